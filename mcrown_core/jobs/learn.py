"""Learn: teach from the reviewed crowns, and predict all the others again."""

import json
from itertools import count
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..contract.legend import DEAD
from ..contract.merge import MODELS
from ..contract.project import LISTED, PREDICTED
from ..contract.reporting import Reporter
from ..contract.steps import LEARN
from ..contract.traits import SPECIES_TRAIT, Trait
from ..project.changes import changing
from ..project.labels import condition_codes, species_codes
from ..project.table import CONDITION_FIELDS, species_columns
from ..training.linear_probe import Features
from ..training.species_fit import SpeciesFit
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


def _fit(context: ProjectModel) -> SpeciesFit:
    codes, features, places_m = examples(context, SPECIES_TRAIT)
    return SpeciesFit.fit(codes.tolist(), features, places_m)


def learn(reporter: Reporter, *, reviewer: str | None, **where: str) -> dict[str, Any]:
    """It is one step that can be undone. Each round keeps its model, for an undo to bring back."""
    with opened(reporter, **where) as context, changing(project := context.project) as changes:
        fit, ids = _fit(context), list[int]()
        probabilities = [np.empty((0, len(fit.examples)), np.float32)]
        for crowns, features in context.features(f"status = '{PREDICTED}'", span=(0.1, 0.95)):
            ids += [crown.id for crown in crowns]
            probabilities.append(fit.head.probabilities(features))
        names = (f"{MODELS}/learnt-{number}.safetensors" for number in count(1))
        name = next(name for name in names if not (project.folder.path / name).exists())
        path, legend = project.folder.path / name, fit.legend(project.legend)
        fit.save(path, context.describer, project.legend)
        table = species_columns(np.concatenate(probabilities), legend, path.stem).set_axis(ids)
        if DEAD in fit.examples:
            marked = project.crowns(where=MARKED, ignore_geometry=True)
            marked = marked[marked.index.isin(ids)]
            table.loc[marked.index, CONDITION_FIELDS] = marked[CONDITION_FIELDS]
        else:
            table = table.drop(columns=CONDITION_FIELDS)
        changes.update(table.assign(status=PREDICTED))
        summary = {"model": name, "examples": fit.examples, "scores": fit.scores}
        changes.finish(LEARN, legend, reviewer or "", **summary)
    return summary
