"""The layer `crowns`: its rows from a model's predictions, and its file."""

from collections.abc import Mapping, Sequence
from itertools import compress
from pathlib import Path
from typing import Any

import geopandas
import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import ALIVE, DEAD, TREE, Legend, class_of, current_code
from ..contract.project import (
    COMPLETE_AREAS,
    CROWN_FIELDS,
    CROWNS,
    PREDICTED,
    ProjectImage,
    add_tables,
)
from ..geo.grid import Bounds, Geometries, Grid
from ..geo.heights import possible_heights
from ..geo.vectors import write_layer

CONDITION_FIELDS = ["condition", "predicted_condition", "condition_confidence"]
SPECIES_FIELDS = ("species", "confidence", "runner_up", "predicted_species", "model")
COVER_GAP_PIXELS = 2


def column_types(fields: Mapping[str, type]) -> dict[str, str]:
    """Give the pandas type of each field, in which it can be empty."""
    return {
        name: {int: "Int64", float: "float64", str: "string"}[kind] for name, kind in fields.items()
    }


COLUMN_TYPES = column_types(CROWN_FIELDS)


def species_columns(probabilities: NDArray[np.float32], legend: Legend, model: str) -> pd.DataFrame:
    """What a model says of crowns, from their (crowns, classes) probabilities given a tree.

    A model has `dead` as one of its classes. A crown is dead if that is the likeliest, and its
    species is the likeliest of the others, whose probabilities are scaled to add up to one.
    """
    is_dead = np.array([entry is class_of(legend, DEAD) for entry in legend])
    codes = np.array([entry.code for entry in compress(legend, ~is_dead)] or [TREE], object)
    shares = probabilities.astype(float) + 1e-12
    shares /= shares.sum(1, keepdims=True)
    dead, dead_share = is_dead[shares.argmax(1)], shares[:, is_dead].sum(1)
    shares = shares if is_dead.all() else shares[:, ~is_dead]
    ranks = np.argsort(-shares, axis=1, kind="stable")
    columns = {
        "species": codes[ranks[:, 0]],
        "confidence": (shares.max(1) / shares.sum(1)).round(4),
        "runner_up": codes[ranks[:, 1]] if len(codes) > 1 else None,
        "predicted_species": codes[ranks[:, 0]],
        "model": model,
        **dict.fromkeys(CONDITION_FIELDS[:2], np.where(dead, DEAD, ALIVE)),
        "condition_confidence": np.where(dead, dead_share, 1 - dead_share).round(4),
    }
    return pd.DataFrame(columns).astype({name: COLUMN_TYPES[name] for name in columns})


def with_taught_conditions(
    table: pd.DataFrame, probabilities: NDArray[np.float32], codes: Sequence[str]
) -> pd.DataFrame:
    """Give the rows a condition head's answers. The dead stay dead, unless it was taught them too."""
    if not codes:
        return table
    table, rows = table.copy(), ~table["condition"].isin([DEAD]).to_numpy() | (DEAD in codes)
    for field in CONDITION_FIELDS[:2]:
        table.loc[rows, field] = np.array(codes, object)[probabilities[rows].argmax(1)]
    table.loc[rows, "condition_confidence"] = probabilities[rows].max(1).astype(float).round(4)
    return table


def in_legend(table: GeoDataFrame, legend: Legend) -> GeoDataFrame:
    """Spell the codes as this legend spells them today."""
    columns = ["species", "runner_up", "predicted_species"]
    codes = table[columns].stack().dropna().unique()
    current = {code: current_code(legend, code) for code in codes}
    return table.replace(dict.fromkeys(columns, current)) if current else table


def measured(table: GeoDataFrame, grid: Grid, legend: Legend) -> GeoDataFrame:
    """Add the true ground area and, but for cover, the diameter of a circle of that area."""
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
    conditions: tuple[NDArray[np.float32], Sequence[str]] | None = None,
) -> GeoDataFrame:
    """Fresh predictions, without ids. Cover is joined within each chunk."""
    rows = species_columns(probabilities, legend, model).assign(status=PREDICTED, outline=PREDICTED)
    rows = with_taught_conditions(rows, *conditions) if conditions else rows
    rows["height_m"] = possible_heights(heights_m).round(2)
    rows = rows.reindex(columns=list(CROWN_FIELDS)).astype(COLUMN_TYPES)
    table = GeoDataFrame(rows, geometry=outlines, crs=grid.crs)
    if any(entry.cover for entry in legend):
        table = pd.concat(_with_cover_joined(own, legend, grid) for _, own in table.groupby(chunks))
    return measured(table, grid, legend)


def crowns_in(path: Path, bounds: Bounds | None = None, **options: Any) -> GeoDataFrame:
    """The crowns that meet `bounds`, indexed by their row's id. Options are `where` and `columns`."""
    options = {"layer": CROWNS, "bbox": None if bounds is None else tuple(bounds), **options}
    return geopandas.read_file(path, fid_as_index=True, on_invalid="fix", **options)


def _start_layer(path: Path, layer: str, types: dict[str, str], crs: object) -> None:
    table = GeoDataFrame(pd.DataFrame(columns=list(types)).astype(types), geometry=[], crs=crs)
    write_layer(table, path, layer, geometry_type="MultiPolygon")


def start_crowns(path: Path, crs: object) -> None:
    _start_layer(path, CROWNS, COLUMN_TYPES, crs)


def append_crowns(path: Path, table: GeoDataFrame) -> None:
    rows = table.reindex(columns=[*CROWN_FIELDS, "geometry"]).astype(COLUMN_TYPES)
    write_layer(rows, path, CROWNS, append=True, promote_to_multi=True)


def complete_project(path: Path, grid: Grid, image: ProjectImage, legend: Legend) -> None:
    """Add a project's other tables to a file of crowns."""
    _start_layer(path, COMPLETE_AREAS, {"reviewer": "string", "reviewed_at": "string"}, grid.crs)
    add_tables(path, image, legend)
