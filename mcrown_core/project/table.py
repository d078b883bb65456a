"""Rows of the layer `crowns`."""

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import Legend, current_code
from ..contract.project import CROWN_FIELDS, PREDICTED
from ..geo.grid import Geometries, Grid

SPECIES_FIELDS = ("species", "confidence", "runner_up", "predicted_species", "model")
COVER_GAP_PIXELS = 2
COLUMN_TYPES = {
    name: {int: "Int64", float: "float64", str: "string"}[kind]
    for name, kind in CROWN_FIELDS.items()
}


def species_columns(probabilities: NDArray[np.float32], legend: Legend, model: str) -> pd.DataFrame:
    """What a model says of crowns, from their (crowns, classes) probabilities."""
    codes = np.array([entry.code for entry in legend], object)
    ranks = np.argsort(-probabilities, axis=1, kind="stable")
    columns = {
        "species": codes[ranks[:, 0]],
        "confidence": probabilities.max(1).astype(float).round(4),
        "runner_up": codes[ranks[:, 1]] if len(legend) > 1 else None,
        "predicted_species": codes[ranks[:, 0]],
        "model": model,
    }
    return pd.DataFrame(columns).astype({name: COLUMN_TYPES[name] for name in columns})


def in_legend(table: GeoDataFrame, legend: Legend) -> GeoDataFrame:
    """With codes as this legend spells them today."""
    columns = ["species", "runner_up", "predicted_species"]
    codes = table[columns].stack().dropna().unique()
    current = {code: current_code(legend, code) for code in codes}
    return table.replace(dict.fromkeys(columns, current)) if current else table


def measured(table: GeoDataFrame, grid: Grid, legend: Legend) -> GeoDataFrame:
    """With true ground area and, but for cover, the diameter of a circle of that area."""
    areas = grid.areas_m2(table.geometry.to_numpy())
    is_cover = table["species"].isin([entry.code for entry in legend if entry.cover])
    diameters = np.where(is_cover, np.nan, 2 * np.sqrt(areas / np.pi))
    return table.assign(area_m2=areas.round(3), diameter_m=diameters.round(2))


def _with_cover_joined(table: GeoDataFrame, legend: Legend, grid: Grid) -> GeoDataFrame:
    """Adjoining pieces of a cover type become one area, under the largest piece's row."""
    gap = COVER_GAP_PIXELS * grid.transform.a
    for code in (entry.code for entry in legend if entry.cover):
        pieces, others = table[table["species"] == code], table[table["species"] != code]
        closed = pieces.buffer(gap).union_all().buffer(-gap).union(pieces.union_all())
        near = others.geometry.iloc[others.sindex.query(closed, "intersects")]
        areas = shapely.get_parts(closed.difference(near.union_all()))
        pieces = pieces.iloc[np.argsort(-shapely.area(pieces.geometry.to_numpy()))]
        piece, area = shapely.STRtree(areas).query(
            pieces.representative_point().to_numpy(), "within"
        )
        area, first = np.unique(area, return_index=True)
        table = pd.concat(
            [others, pieces.iloc[piece[first]].set_geometry(areas[area], crs=table.crs)]
        )
    return table


def crown_table(
    outlines: Geometries,
    chunks: NDArray[np.intp],
    probabilities: NDArray[np.float32],
    heights_m: NDArray[np.float32],
    legend: Legend,
    model: str,
    grid: Grid,
) -> GeoDataFrame:
    """Fresh predictions, without ids. Cover is joined within each district."""
    rows = species_columns(probabilities, legend, model).assign(status=PREDICTED, outline=PREDICTED)
    rows["height_m"] = heights_m.astype(float).round(2)
    rows = rows.reindex(columns=list(CROWN_FIELDS)).astype(COLUMN_TYPES)
    table = GeoDataFrame(rows, geometry=outlines, crs=grid.crs)
    if any(entry.cover for entry in legend):
        table = pd.concat(_with_cover_joined(own, legend, grid) for _, own in table.groupby(chunks))
    return measured(table, grid, legend)


def empty_table(grid: Grid) -> GeoDataFrame:
    rows = pd.DataFrame(columns=list(CROWN_FIELDS)).astype(COLUMN_TYPES)
    return GeoDataFrame(rows, geometry=[], crs=grid.crs)
