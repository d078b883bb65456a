"""Rows of the layer `crowns`."""

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import Legend
from ..contract.project import CROWN_FIELDS, PREDICTED
from ..geo.grid import Geometries, Grid

COLUMN_TYPES = {
    name: {int: "Int64", float: "float64", str: "string"}[kind]
    for name, kind in CROWN_FIELDS.items()
}


def species_columns(chances: NDArray[np.float32], legend: Legend, model: str) -> pd.DataFrame:
    """What a model says of crowns, from their (crowns, classes) probabilities."""
    codes = np.array([entry.code for entry in legend], object)
    ranks = np.argsort(-chances, axis=1, kind="stable")
    columns = {
        "species": codes[ranks[:, 0]],
        "confidence": chances.max(1).astype(float).round(4),
        "runner_up": codes[ranks[:, 1]] if len(legend) > 1 else None,
        "predicted_species": codes[ranks[:, 0]],
        "model": model,
    }
    return pd.DataFrame(columns).astype({name: COLUMN_TYPES[name] for name in columns})


def measured(table: GeoDataFrame, grid: Grid) -> GeoDataFrame:
    """With true ground area, and the diameter of a circle of that area."""
    areas = grid.areas_m2(table.geometry.to_numpy())
    return table.assign(area_m2=areas.round(3), diameter_m=(2 * np.sqrt(areas / np.pi)).round(2))


def crown_table(
    outlines: Geometries, chances: NDArray[np.float32], legend: Legend, model: str, grid: Grid
) -> GeoDataFrame:
    """Fresh predictions, without ids."""
    rows = species_columns(chances, legend, model).assign(status=PREDICTED, outline=PREDICTED)
    rows = rows.reindex(columns=list(CROWN_FIELDS)).astype(COLUMN_TYPES)
    return measured(GeoDataFrame(rows, geometry=outlines, crs=grid.crs), grid)


def empty_table(grid: Grid) -> GeoDataFrame:
    rows = pd.DataFrame(columns=list(CROWN_FIELDS)).astype(COLUMN_TYPES)
    return GeoDataFrame(rows, geometry=[], crs=grid.crs)
