"""What people have said about the ground: the one rule for training tiles and for scoring."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import CANOPY, DEAD, MAX_CLASSES, NO_DATA, NO_TREE, TREE, Legend, class_of
from ..contract.messages import Message
from ..contract.project import (
    BAD,
    COMPLETE_AREAS,
    REJECTED,
    SCANNED,
    VOUCHED,
    VOUCHED_OUTLINES,
    is_project,
    read_state,
)
from ..contract.reporting import RefusalError
from ..geo.grid import Box, Geometries, Grid
from ..geo.rasterize import rasterize, rings_of
from ..geo.trees import read_trees
from ..geo.vectors import LAYER_NAME, field_named, file_of, geometries_on, read_layer
from .labels import outline_status, refuse_sample, review_status, vouched_classes, vouched_codes

NOT_OUTLINED = -1  # among crown numbers: nobody said whether, or which, crown is here
REAL_OVERLAP = 1e-3  # of the smaller polygon; less is rounding


class Role(IntEnum):
    """Where two meet, the later one counts."""

    COMPLETE = 0  # an area in which all that has no crown is "no tree"
    IGNORED = 1  # unreviewed, or a bad outline
    REJECTED = 2
    CROWN = 3  # with a code, or an outline alone


@dataclass(frozen=True)
class LabelLayer:
    """Polygons in their own CRS, with a `role`, a `species`, and the `code` of their class."""

    source: str
    table: GeoDataFrame
    legend: Legend  # of their project, if they are one

    def on(self, grid: Grid) -> GeoDataFrame:
        shapes = geometries_on(grid, self.table, self.source)
        table = GeoDataFrame(self.table[["role", "code", "species"]], geometry=shapes, crs=grid.crs)
        return table[shapely.area(shapes) > 0]


def _with_roles(
    table: GeoDataFrame, role: object, code: object = None, species: object = None
) -> GeoDataFrame:
    fields = pd.DataFrame({"code": code, "species": species}, table.index, dtype="string")
    return GeoDataFrame(fields.assign(role=role).astype({"role": int}), geometry=table.geometry)


def _polygons(table: GeoDataFrame, source: str) -> GeoDataFrame:
    refuse_sample(table, source)
    if not (shapely.get_dimensions(table.geometry.to_numpy()) == 2).any():
        raise RefusalError(Message.VECTOR_NO_POLYGONS, path=source)
    return table


def read_labels(
    source: str, field: str | None, complete: str | None, scans_count: bool = False
) -> list[LabelLayer]:
    """The crowns, then any layers of complete areas. Without `field`, `species` if there is one.

    With `scans_count`, a crown from a laser scan needs no person to vouch for its outline.
    """
    table, project = _polygons(read_trees(source), source), file_of(source)
    legend = read_state(project).legend if is_project(project) else ()
    legend = tuple(entry for entry in legend if entry.code != CANOPY)
    if not field and "species" not in table.columns.str.casefold():
        table = table.assign(species=None)
    species = vouched_codes(table, field_named(table, field or "species", source), legend)
    codes = vouched_classes(table, species)
    if codes.nunique() > MAX_CLASSES:
        raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
    status, outline = review_status(table), outline_status(table)
    outlined = codes.notna() | status.isin(VOUCHED) | outline.isin(VOUCHED_OUTLINES)
    if scans_count and "model" in table:
        outlined |= table["model"].isin([SCANNED])
    rules = (outline == BAD, status == REJECTED, outlined)
    roles = np.select(
        [rule.to_numpy(bool) for rule in rules],
        [Role.IGNORED, Role.REJECTED, Role.CROWN],
        Role.IGNORED,
    )
    layers = [
        LabelLayer(source, _with_roles(table, roles, codes, species.replace(DEAD, TREE)), legend)
    ]
    if is_project(project):
        areas = read_layer(f"{project}{LAYER_NAME}{COMPLETE_AREAS}")
        layers.append(LabelLayer(source, _with_roles(areas, Role.COMPLETE), ()))
    if complete:
        areas = _polygons(read_layer(complete), complete)
        layers.append(LabelLayer(complete, _with_roles(areas, Role.COMPLETE), ()))
    return layers


def placed(layers: Iterable[LabelLayer], grid: Grid) -> GeoDataFrame:
    """All in one table, in which `row` is a crown's place in its file."""
    crowns, *areas = (layer.on(grid) for layer in layers)
    return pd.concat([crowns.assign(row=crowns.index), *areas], ignore_index=True)


def flaws(layer: LabelLayer) -> Counter[str]:
    shapes = layer.table.geometry[layer.table["role"] == Role.CROWN].dropna().to_numpy()
    return Counter(
        invalid=int((~shapely.is_valid(shapes)).sum()),
        multipart=int((shapely.get_num_geometries(shapes) > 1).sum()),
    )


def overlapping_pairs(shapes: Geometries) -> NDArray[np.intp]:
    """(2, pairs) of valid polygons that share ground, the lower index first."""
    pairs = shapely.STRtree(shapes).query(shapes)
    pairs = pairs[:, pairs[0] < pairs[1]]
    pairs = pairs[:, shapely.intersects(*shapes[pairs])]
    shared = shapely.area(shapely.intersection(*shapes[pairs]))
    return np.asarray(pairs[:, shared > REAL_OVERLAP * shapely.area(shapes)[pairs].min(0)])


class Truth:
    """Placed labels in the order in which they are painted: by role, and then large before small."""

    def __init__(self, table: GeoDataFrame, legend: Legend) -> None:
        self.table = table.iloc[
            np.lexsort((-shapely.area(table.geometry.to_numpy()), table["role"]))
        ]
        self.shapes = self.table.geometry.to_numpy().copy()
        self.roles = self.table["role"].to_numpy()
        codes = self.table["code"].fillna("")
        entries = {code: class_of(legend, code) for code in codes.unique()}
        ids = codes.map({code: entry.id if entry else NO_DATA for code, entry in entries.items()})
        bare = np.isin(self.roles, (Role.COMPLETE, Role.REJECTED))
        self.ids = np.where(bare, NO_TREE, ids).astype(np.uint8)
        cover = np.isin(self.ids, [entry.id for entry in legend if entry.cover])
        self.is_crown = (self.roles == Role.CROWN) & ~cover
        self._numbers = np.where(
            self.is_crown, np.arange(1, len(bare) + 1), np.where(bare, 0, NOT_OUTLINED)
        )

    def trim_overlaps(self) -> int:
        """Cut each crown to what is painted of it. Gives how many crowns overlap another."""
        crowns = np.flatnonzero(self.roles == Role.CROWN)
        pairs, whole = crowns[overlapping_pairs(self.shapes[crowns])], self.shapes.copy()
        for larger, smaller in pairs.T:
            self.shapes[larger] = self.shapes[larger].difference(whole[smaller])
        return len(np.unique(pairs))

    @cached_property
    def _index(self) -> shapely.STRtree:
        return shapely.STRtree(self.shapes)

    def rows_in(self, grid: Grid, box: Box) -> NDArray[np.intp]:
        return np.sort(self._index.query(grid.outline(box)))

    def paint(self, grid: Grid, box: Box) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
        """Class ids, and crown numbers: a row's place here from 1, 0 for no tree, or NOT_OUTLINED."""
        rows, to_pixels = self.rows_in(grid, box), ~grid.transform_of(box)
        top = rasterize(rings_of(self.shapes[rows], to_pixels), box.shape)
        return (
            np.append(NO_DATA, self.ids[rows]).astype(np.uint8).take(top),
            np.append(NOT_OUTLINED, self._numbers[rows]).astype(np.int32).take(top),
        )
