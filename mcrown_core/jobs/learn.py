"""Learn: teach from the reviewed crowns, and predict all the others again."""

from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from ..contract.legend import DEAD, NOT_A_SPECIES, class_of, current_code
from ..contract.project import BAD, PREDICTED, VOUCHED
from ..contract.reporting import Reporter
from ..project.labels import tidy_codes
from ..project.table import species_columns
from ..project.workbench import Workbench, opened
from ..training.species_fit import SpeciesFit

MODELS = "models"


def _species_fit(bench: Workbench) -> SpeciesFit:
    no_species = tuple(NOT_A_SPECIES)
    crowns, features = bench.all_features(
        f"status IN {VOUCHED} AND outline IS NOT '{BAD}' AND trim(species) != '' "
        f"AND lower(trim(species)) NOT IN {no_species}",
        span=(0, 0.1),
    )
    typed = tidy_codes(pd.Series([crown.species for crown in crowns], dtype="string"))
    current = {code: current_code(bench.state.legend, code) for code in set(typed)}
    grid = bench.orthophoto.grid
    positions_m = (
        np.array([(crown.x, crown.y) for crown in crowns]).reshape(-1, 2) * grid.centre_unit_m
    )
    return SpeciesFit.fit([current[code] for code in typed], features, positions_m)


def _next_model(project: Path) -> Path:
    """Each round keeps its model, so that undoing a round brings the earlier one back."""
    paths = (project.parent / MODELS / f"learnt-{number}.safetensors" for number in count(1))
    return next(path for path in paths if not path.exists())


def learn(reporter: Reporter, **where: str) -> dict[str, Any]:
    """The summary holds the new predictions, for QGIS to apply as one step that can be undone."""
    with opened(reporter, **where) as bench:
        species_fit, path = _species_fit(bench), _next_model(bench.project)
        # Until someone labels a dead tree, those that the base model found stay dead.
        dead = class_of(bench.state.legend, DEAD)
        spared = dead.code if dead and dead.code not in species_fit.examples else ""
        ids, probabilities = [], [np.empty((0, len(species_fit.examples)), np.float32)]
        others = f"status = '{PREDICTED}' AND species IS NOT ?"
        for crowns, features in bench.features(others, spared, span=(0.1, 0.95)):
            ids += [crown.id for crown in crowns]
            probabilities.append(species_fit.head.probabilities(features))
        species_fit.save(path, bench.model, bench.zoom, bench.state.legend)
        table = species_columns(np.concatenate(probabilities), species_fit.legend(()), path.stem)
    return {
        "model": f"{MODELS}/{path.name}",
        "examples": species_fit.examples,
        "scores": species_fit.scores,
        "ids": ids,
        "columns": {name: column.tolist() for name, column in table.items()},
    }
