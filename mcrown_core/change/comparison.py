"""Moving the old crowns onto the new flight, and gathering the evidence on every tree.

The result is a scratch layer with a row for each old crown, and for each crown of the new flight's own
map that no old one accounts for. It is made block by block, so memory does not follow the area.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.legend import DEAD, NO_DATA, NO_TREE, class_of
from ..contract.project import CROWNS, DRAWN, EDITED, REJECTED, VOUCHED, VOUCHED_OUTLINES
from ..geo.coverage import tiles_under
from ..geo.grid import Box, Geometries, Grid, transformed
from ..geo.heights import Heights
from ..metrics.matching import overlaps
from ..parallel import prefetch
from ..project.changes import PAGE, giving_way
from ..project.project import Project
from ..project.table import crowns_in
from .alignment import Alignment
from .coarse_copy import THREADS
from .evidence import EVIDENCE, MARGIN, View, evidence_under
from .flights import BLOCK, PIXEL_M, Flights, resampled
from .layers import TreeLayer

WIDEST = round(48 / PIXEL_M)  # pixels. A wider polygon is moved, but is no tree that can be judged
MATCH_IOU = 0.6  # above which an old crown takes the outline that the new map drew
ACCOUNTED_FOR = 0.3  # of a new crown, if old crowns cover that much
COLUMNS = {
    "old_id": "Int64",  # in the old project, if it is there
    "mapped_id": "Int64",  # in the new flight's own map: this crown, or the old crown's match
    "is_tree": "bool",  # and not a cover type or a rejected crown
    "by_hand": "bool",  # a person shaped it
    "vouched": "bool",  # a person has said that it is a tree
    "species": "string",
    "condition_before": "string",
    "area_before_m2": "float64",
    "height_before_m": "float64",
    "x_before": "float64",
    "y_before": "float64",
    "block_x": "int64",
    "block_y": "int64",
    "tie_distance_m": "float64",
    **dict.fromkeys(EVIDENCE, "float64"),
}


def _classes(project: Project, grid: Grid, box: Box) -> np.ndarray:
    """Whether each pixel is mapped, is canopy and is dead, as three channels of 0 and 255."""
    if not project.raster:
        return np.zeros((*box.shape, 3), np.uint8)
    ids, dead = project.species(grid, box), class_of(project.legend, DEAD)
    layers = ids != NO_DATA, ids != NO_TREE, ids == (dead.id if dead else NO_DATA + 1)
    return np.dstack(layers) * np.uint8(255)


def canopy_in(classes: np.ndarray) -> np.ndarray:
    return np.where(classes[..., 0] == 255, classes[..., 1] > 127, np.float32("nan"))


def _is_cover(crowns: GeoDataFrame, project: Project) -> pd.Series:
    return crowns["species"].isin([entry.code for entry in project.legend if entry.cover])


def in_block(table: pd.DataFrame, block: Box) -> pd.Series:
    return (table["block_x"] == block.left) & (table["block_y"] == block.top)


@dataclass(frozen=True)
class Comparison:
    flights: Flights
    alignment: Alignment
    old: Project
    mapped: Project  # the new flight's own map
    heights: Heights | None  # of the new flight, on `flights.grid`
    scratch: Path

    @property
    def layer(self) -> Path:
        return self.scratch / "trees.gpkg"

    @property
    def _moved(self) -> Path:
        return self.scratch / "moved.gpkg"

    def in_pixels(self, table: GeoDataFrame) -> Geometries:
        return transformed(table.geometry.to_numpy(), ~self.flights.grid.transform)

    def new_classes(self, grid: Grid, box: Box) -> np.ndarray:
        return _classes(self.mapped, grid, box)

    def placed(self, table: GeoDataFrame) -> GeoDataFrame:
        """Add the block that holds each crown's middle, and that middle's place in the old flight."""
        corners = shapely.bounds(self.in_pixels(table)).reshape(-1, 4)
        middles = (corners[:, :2] + corners[:, 2:]) / 2
        x, y = self.flights.to_old_map(self.alignment.back(middles)).T
        left, top = (middles // BLOCK * BLOCK).astype(int).T
        distances = self.alignment.distance_m(middles)
        return table.assign(
            block_x=left, block_y=top, x_before=x, y_before=y, tie_distance_m=distances
        )

    def _old_pages(self) -> Iterator[GeoDataFrame]:
        query = "SELECT max(fid) FROM (SELECT fid FROM crowns WHERE fid > ? ORDER BY fid LIMIT ?)"
        last = 0
        while end := self.old.query(query, last, PAGE)[0][0]:
            fields = ["species", "condition", "status", "outline", "area_m2", "height_m"]
            yield self.old.crowns(where=f"fid > {last} AND fid <= {end}", columns=fields)
            last = end

    def _move_old_crowns(self, check_cancelled: Callable[[], None]) -> set[tuple[int, int]]:
        """Give the corners of the blocks in which they land."""
        grid, corners = self.flights.grid, set[tuple[int, int]]()
        for crowns in self._old_pages():
            check_cancelled()
            shapes = shapely.transform(
                crowns.geometry.to_numpy(),
                lambda xy: self.alignment.forward(self.flights.from_old_map(xy)),
            )
            shapes = shapely.make_valid(shapes, method="structure", keep_collapsed=False)
            rows = {
                "old_id": crowns.index,
                "is_tree": ~(_is_cover(crowns, self.old) | crowns["status"].isin([REJECTED])),
                "by_hand": crowns["outline"].isin([EDITED, DRAWN]),
                "vouched": crowns["status"].isin(VOUCHED)
                | crowns["outline"].isin(VOUCHED_OUTLINES),
                "species": crowns["species"],
                "condition_before": crowns["condition"],
                "area_before_m2": crowns["area_m2"],
                "height_before_m": crowns["height_m"],
            }
            table = GeoDataFrame(rows, geometry=transformed(shapes, grid.transform), crs=grid.crs)
            table = self.placed(table[shapely.area(shapes) > 0])
            TreeLayer(self._moved, CROWNS, COLUMNS).append(table)
            corners.update(zip(table["block_x"], table["block_y"], strict=True))
        return corners

    def _views(self, box: Box) -> tuple[View, View]:
        flights, back = self.flights, self.alignment.back
        old = resampled(
            partial(_classes, self.old, flights.old_grid),
            box,
            lambda positions: flights.to_old_grid(back(positions)),
        )
        new = self.new_classes(flights.grid, box)
        heights = self.heights.read(box) if self.heights else None
        return (
            View(flights.old_pixels(box, back), canopy_in(old), old[..., 2] > 127),
            View(flights.new_pixels(box), canopy_in(new), new[..., 2] > 127, heights),
        )

    def _unaccounted(self, fresh: GeoDataFrame, block: Box) -> GeoDataFrame:
        """The block's crowns in the new map that lie beside the old crowns."""
        rows = {"mapped_id": fresh.index, "is_tree": ~_is_cover(fresh, self.mapped)}
        table = self.placed(fresh.assign(**rows, by_hand=False, vouched=False))
        own = table[in_block(table, block)]
        if own.empty:
            return own
        return giving_way(
            own, crowns_in(self._moved, own.total_bounds, columns=[]), 1 - ACCOUNTED_FOR
        )

    def _compare_block(self, block: Box) -> GeoDataFrame:
        grid = self.flights.grid
        bounds = grid.bounds(block.grown(WIDEST // 2))
        old = crowns_in(self._moved, bounds)
        fresh = self.mapped.crowns(bounds, columns=["species"])
        table = pd.concat(
            [old[in_block(old, block)], self._unaccounted(fresh, block)], ignore_index=True
        )
        shapes = self.in_pixels(table)
        corners = shapely.bounds(shapes).reshape(-1, 4)
        judged = table["is_tree"].to_numpy(bool) & (corners[:, 2:] - corners[:, :2] < WIDEST).all(1)
        if not judged.any():
            return table
        box = grid.box_around(table[judged].total_bounds).grown(MARGIN)
        if box.intersection(grid.box).empty:
            return table.assign(mapped=0.0)
        is_old = table["old_id"].notna().to_numpy()
        evidence = evidence_under(shapes[judged], is_old[judged], box, *self._views(box))
        leans = np.zeros((len(table), 2))
        leans[judged] = evidence[["lean_x", "lean_y"]]
        points, owners = shapely.get_coordinates(shapes, return_index=True)
        shapes = shapely.set_coordinates(shapes, points + leans[owners])
        table = table.set_geometry(transformed(shapes, grid.transform), crs=grid.crs)
        table.loc[judged, list(EVIDENCE)] = evidence[list(EVIDENCE)].to_numpy()

        free = np.flatnonzero(is_old & judged & ~table["by_hand"].to_numpy(bool))
        pairs = overlaps(shapes[free], self.in_pixels(fresh))
        good = pairs.data > MATCH_IOU
        table.loc[free[pairs.row[good]], "mapped_id"] = fresh.index[pairs.col[good]]
        return table

    def gather(self, ground: Geometries, progress: Callable[[float], None]) -> list[Box]:
        """Write `layer`, and give its blocks. `ground` is what the new flight shows."""
        corners = self._move_old_crowns(partial(progress, 0))
        imaged = tiles_under(self.flights.grid, ground, BLOCK)
        corners |= {(box.left // BLOCK * BLOCK, box.top // BLOCK * BLOCK) for box in imaged}
        blocks = [Box(x, y, x + BLOCK, y + BLOCK) for y, x in sorted(xy[::-1] for xy in corners)]
        with closing(prefetch(self._compare_block, blocks, THREADS, THREADS)) as tables:
            for done, table in enumerate(tables, 1):
                TreeLayer(self.layer, CROWNS, COLUMNS).append(table)
                progress(done / len(blocks))
        return blocks
