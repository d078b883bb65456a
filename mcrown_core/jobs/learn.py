"""Learn: teach from the reviewed crowns, and predict all the others again."""

import json
from itertools import count
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..contract.legend import ALIVE, DEAD
from ..contract.merge import MODELS
from ..contract.project import LISTED, PREDICTED, VOUCHED
from ..contract.reporting import Reporter
from ..contract.steps import LEARN
from ..contract.traits import CONDITION_TRAIT, SPECIES_TRAIT, TRAITS, Trait
from ..project.changes import changing
from ..project.labels import condition_codes, species_codes
from ..project.project import Project
from ..project.table import CONDITION_FIELDS, species_columns, with_taught_conditions
from ..training.linear_probe import Features
from ..training.species_fit import SpeciesFit, too_few_classes
from .project_model import ProjectModel, opened

MARKED = "coalesce(condition, '') != coalesce(predicted_condition, '')"  # by a person


def examples(
    context: ProjectModel, trait: Trait
) -> tuple[pd.Series, Features, NDArray[np.float64]]:
    """Give the trait's labels by crown id, and those crowns' descriptors and places in metres."""
    project = context.project
    table = project.crowns(where=f"status != '{PREDICTED}' OR {MARKED}", ignore_geometry=True)
    if trait == SPECIES_TRAIT:
        codes = species_codes(table, trait.field, project.legend).dropna()
    else:
        codes = condition_codes(table, trait.field).dropna()
    ids = json.dumps(codes.index.tolist())
    crowns, features = context.all_features(f"fid IN {LISTED}", ids, span=(0, 0.1))
    places = np.array([(crown.x, crown.y) for crown in crowns]).reshape(-1, 2)
    unit_m = context.orthophoto.grid.centre_unit_m
    return codes.loc[[crown.id for crown in crowns]], features, places * unit_m


def _fits(context: ProjectModel) -> tuple[SpeciesFit, SpeciesFit | None]:
    """Fit a head to the species and one to the conditions, where there are two classes or more."""
    fits, counts = {}, {}
    for trait in TRAITS.values():
        codes, features, places_m = examples(context, trait)
        counts[trait.field] = codes.nunique()
        if codes.nunique() > 1:
            fits[trait] = SpeciesFit.fit(codes.tolist(), features, places_m)
    if not fits:
        raise too_few_classes(*max(counts.items(), key=lambda pair: pair[1]))
    return fits.get(SPECIES_TRAIT, SpeciesFit.empty(context.model)), fits.get(CONDITION_TRAIT)


def _probabilities(
    context: ProjectModel, fits: dict[Trait, SpeciesFit]
) -> dict[Trait, pd.DataFrame]:
    """Give each head's probabilities by crown id, for the crowns that are open to any of them."""
    open_to = {
        SPECIES_TRAIT: f"status = '{PREDICTED}'",
        CONDITION_TRAIT: CONDITION_TRAIT.unreviewed,
    }
    ids, parts = (
        list[int](),
        {trait: [np.empty((0, len(fit.examples)), np.float32)] for trait, fit in fits.items()},
    )
    where = " OR ".join(f"({open_to[trait]})" for trait in fits)
    for crowns, features in context.features(where, span=(0.1, 0.95)):
        ids += [crown.id for crown in crowns]
        for trait, fit in fits.items():
            parts[trait].append(fit.head.probabilities(features))
    return {
        trait: pd.DataFrame(np.concatenate(parts[trait]), ids, list(fit.examples))
        for trait, fit in fits.items()
    }


def _conditions(
    project: Project, told_dead: pd.DataFrame | None, head: pd.DataFrame | None
) -> pd.DataFrame:
    """Predict the conditions that nobody has given.

    `told_dead` holds the condition fields from a species head that has `dead` as a class, and `head`
    the probabilities from a condition head.
    """
    columns = [*CONDITION_FIELDS, "status"]
    old = project.crowns(
        where=CONDITION_TRAIT.unreviewed, columns=[*columns, "outline"], ignore_geometry=True
    )
    new = old[CONDITION_FIELDS].copy()
    if told_dead is not None:
        told = told_dead.loc[told_dead.index.intersection(old.index)]
        new.update(
            told[told["condition"].isin([DEAD]) | old["condition"][told.index].isin([DEAD, ALIVE])]
        )
    if head is not None:
        new = new.loc[head.index.intersection(old.index)]
        new = with_taught_conditions(new, head.loc[new.index].to_numpy(), list(head.columns))
    # Whoever named a tree's species saw that it lives.
    return new[~(new["condition"].isin([DEAD]) & old["status"][new.index].isin(VOUCHED))]


def learn(reporter: Reporter, *, reviewer: str | None, **where: str) -> dict[str, Any]:
    """It is one step that can be undone. Each round keeps its model, for an undo to bring back."""
    with opened(reporter, **where) as context, changing(project := context.project) as changes:
        species, condition = _fits(context)
        fits = {SPECIES_TRAIT: species, CONDITION_TRAIT: condition}
        shares = _probabilities(
            context, {trait: fit for trait, fit in fits.items() if fit and fit.examples}
        )
        names = (f"{MODELS}/learnt-{number}.safetensors" for number in count(1))
        name = next(name for name in names if not (project.folder.path / name).exists())
        path, legend, told_dead = project.folder.path / name, species.legend(project.legend), None
        species.save(path, context.describer, project.legend, condition=condition)
        if (own := shares.get(SPECIES_TRAIT)) is not None:
            table = species_columns(own.to_numpy(), legend, path.stem).set_axis(own.index)
            changes.update(table.drop(columns=CONDITION_FIELDS).assign(status=PREDICTED))
            told_dead = table[CONDITION_FIELDS] if DEAD in species.examples else None
        if condition or told_dead is not None:
            changes.update_conditions(_conditions(project, told_dead, shares.get(CONDITION_TRAIT)))
        summary = {"model": name, **species.summary, "condition": condition and condition.summary}
        changes.finish(LEARN, legend, reviewer or "", **summary)
    return summary
