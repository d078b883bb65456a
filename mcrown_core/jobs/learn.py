"""Learn: teach from the reviewed crowns, and predict all the others again."""

import json
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..contract.legend import ALIVE, DEAD, Legend
from ..contract.merge import OUTLINES
from ..contract.project import LISTED, PREDICTED, VOUCHED
from ..contract.reporting import Reporter
from ..contract.steps import LEARN
from ..contract.traits import CONDITION_TRAIT, SPECIES_TRAIT, TRAITS, UNNAMED, Trait
from ..model.model import model_path
from ..model.model_file import read_model
from ..project.changes import changing
from ..project.labels import condition_codes, species_codes
from ..project.learning import latest_model, new_model_name
from ..project.project import Project
from ..project.table import CONDITION_FIELDS, species_columns, with_taught_conditions
from ..training.linear_probe import Features
from ..training.species_fit import SpeciesFit, too_few_classes
from ..training.taught_model import kept_gsd_m, summary_of, write_taught
from .project_model import ProjectModel, opened

MARKED = "coalesce(condition, '') != coalesce(predicted_condition, '')"  # by a person


def _labels(project: Project, trait: Trait) -> pd.Series:
    table = project.crowns(where=f"status != '{PREDICTED}' OR {MARKED}", ignore_geometry=True)
    if trait == SPECIES_TRAIT:
        return species_codes(table, trait.field, project.legend).dropna()
    return condition_codes(table, trait.field).dropna()


def examples(
    context: ProjectModel, trait: Trait
) -> tuple[pd.Series, Features, NDArray[np.float64]]:
    """Give the trait's labels by crown id, and those crowns' descriptors and places in metres."""
    codes = _labels(context.project, trait)
    ids = json.dumps(codes.index.tolist())
    crowns, features = context.all_features(f"fid IN {LISTED}", ids, span=(0, 0.1))
    places = np.array([(crown.x, crown.y) for crown in crowns]).reshape(-1, 2)
    unit_m = context.orthophoto.grid.centre_unit_m
    return codes.loc[[crown.id for crown in crowns]], features, places * unit_m


def _teachable(project: Project) -> list[str]:
    """Give the traits that have labels of two classes or more."""
    counts = {name: _labels(project, trait).nunique() for name, trait in TRAITS.items()}
    if max(counts.values()) < 2:
        raise too_few_classes(*max(counts.items(), key=lambda pair: pair[1]))
    return [name for name, count in counts.items() if count > 1]


def _fit(context: ProjectModel, trait: str) -> tuple[SpeciesFit, dict[int, str]]:
    """Give the trait's head, and by crown id the labels that it misses when they are held out."""
    codes, features, places_m = examples(context, TRAITS[trait])
    fit = SpeciesFit.fit(codes.tolist(), features, places_m, trait)
    answers = zip(codes.index.tolist(), codes, fit.held_out, strict=False)
    return fit, {crown_id: given for crown_id, label, given in answers if given != label}


def _probabilities(context: ProjectModel, fits: dict[str, SpeciesFit]) -> dict[str, pd.DataFrame]:
    """Give each head's probabilities by crown id, for the crowns that are open to any of them."""
    open_to = {"species": UNNAMED, "condition": CONDITION_TRAIT.unreviewed}
    ids = list[int]()
    parts = {trait: [np.empty((0, len(fit.examples)), np.float32)] for trait, fit in fits.items()}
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
    """It is one step that can be undone."""
    with opened(reporter, **where) as context, changing(project := context.project) as changes:
        traits = _teachable(project)
        earlier = read_model(model_path(latest_model(project, LEARN, OUTLINES)))
        describing = replace(context, head_gsd_m=kept_gsd_m(earlier, traits))
        fits, mistakes = {}, {}
        for trait in traits:
            fits[trait], mistakes[trait] = _fit(describing, trait)
        shares = _probabilities(describing, fits)
        path = project.folder.path / (name := new_model_name(project, "learnt"))
        write_taught(path, describing.describer, fits, project.legend, earlier)
        legend: Legend = ()
        told_dead = None
        if species := fits.get("species"):
            legend, own = species.legend(project.legend), shares["species"]
            table = species_columns(own.to_numpy(), legend, path.stem).set_axis(own.index)
            changes.update(table.drop(columns=CONDITION_FIELDS).assign(status=PREDICTED))
            told_dead = table[CONDITION_FIELDS] if DEAD in species.examples else None
        if "condition" in fits or told_dead is not None:
            changes.update_conditions(_conditions(project, told_dead, shares.get("condition")))
        summary = {"model": name, **summary_of(fits)}
        changes.finish(LEARN, legend, reviewer or "", **summary, mistakes=mistakes)
    return summary
