"""From the evidence to the rows of the new crowns and of the changes, block by block."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyogrio
import shapely
from geopandas import GeoDataFrame

from ..contract.change_layer import (
    CHANGE_FIELDS,
    CHANGES,
    CHANGES_FILE,
    DIED,
    GONE,
    NOT_IMAGED,
    SAME,
)
from ..contract.merge import PROJECT
from ..contract.project import CROWNS, connected
from ..crowns.measuring import crown_heights
from ..geo.grid import Box, transformed
from ..parallel import prefetch
from ..project.table import COLUMN_TYPES, column_types, crowns_in, in_legend, measured
from .alignment import CELL
from .coarse_copy import THREADS
from .comparison import WIDEST, Comparison, canopy_in, in_block
from .layers import TreeLayer
from .outlines import Trees, followed_outlines
from .verdicts import Usual, judged

SAMPLE = 50_000  # trees by which the two flights as a whole are judged
CLEAR_CANOPY = 0.6  # of a tree that the new map must show before its rim may follow that map


def _is_absent(trees: pd.DataFrame) -> pd.Series:
    return trees["old_id"].notna() & trees["change"].isin([GONE, NOT_IMAGED])


@dataclass(frozen=True)
class Assembly:
    comparison: Comparison

    @property
    def _crown_rows(self) -> TreeLayer:
        return TreeLayer(self.comparison.scratch / "crown-rows.gpkg", CROWNS, COLUMN_TYPES)

    @property
    def _change_rows(self) -> TreeLayer:
        return TreeLayer(
            self.comparison.scratch / "change-rows.gpkg", CHANGES, column_types(CHANGE_FIELDS)
        )

    def _usual(self) -> Usual:
        layer = self.comparison.layer
        step = 1 + pyogrio.read_info(layer)["features"] // SAMPLE
        return Usual.of(crowns_in(layer, where=f"fid % {step} = 0", ignore_geometry=True))

    def _outlined(self, trees: GeoDataFrame, box: Box) -> GeoDataFrame:
        """Give the standing trees their new outlines. `box` counts cells."""
        comparison = self.comparison
        grid = comparison.flights.grid.zoomed(1 / CELL)
        standing = trees[~_is_absent(trees)]
        order = standing.assign(is_old=standing["old_id"].notna())
        standing = order.sort_values(["is_tree", "is_old", "by_hand", "old_id", "mapped_id"])
        fresh = comparison.mapped.crowns(grid.bounds(box), columns=[])
        free = standing["change"].isin([SAME, DIED]) & (standing["canopy"] >= CLEAR_CANOPY)
        matches = fresh.index.get_indexer(standing["mapped_id"].fillna(0)) + 1
        free = (free & standing["is_old"]).to_numpy(bool)
        moved, mapped = (
            transformed(t.geometry.to_numpy(), ~grid.transform) for t in (standing, fresh)
        )
        fixed = standing["by_hand"].to_numpy(bool) | ~free
        bare = canopy_in(comparison.new_classes(grid, box)) == 0
        shapes = followed_outlines(Trees(moved, free, matches * free, fixed), mapped, bare, box)
        # Areas, and crowns that a person has joined across a gap, keep the outline that was moved.
        traced = standing["canopy"].notna().to_numpy() & (shapely.get_num_geometries(moved) == 1)
        traced &= ~shapely.is_missing(shapes)
        trees = trees.copy()
        trees.loc[standing.index[traced], "geometry"] = transformed(shapes[traced], grid.transform)
        return trees

    def _block(self, usual: Usual, block: Box) -> GeoDataFrame:
        """The block's trees, with their verdicts, outlines and sizes."""
        comparison = self.comparison
        grid, extent = comparison.flights.grid, block.grown(WIDEST // 2)
        trees = judged(crowns_in(comparison.layer, grid.bounds(extent)), usual)
        if not (shown := extent.intersection(grid.box.grown(WIDEST))).empty and len(trees):
            shown = shown.intersection(grid.box_around(trees.total_bounds).grown(4 * CELL))
            trees = self._outlined(trees, shown.scaled(1 / CELL))
        trees = trees[in_block(trees, block)].assign(height_m=np.nan)
        if len(trees):  # A new outline has another middle.
            trees[["x_before", "y_before"]] = comparison.placed(trees)[["x_before", "y_before"]]
        if comparison.heights and len(trees):
            near = replace(grid, box=extent)
            tops = crown_heights(trees.geometry.to_numpy(), comparison.heights, near, lambda: None)
            trees["height_m"] = tops.round(2)
        return trees

    def _append(self, trees: GeoDataFrame, last_id: int) -> int:
        """Write a block's rows. Trees that are new to the project are numbered on from `last_id`."""
        comparison, fresh = self.comparison, trees["old_id"].isna()
        legend = (*comparison.old.legend, *comparison.mapped.legend)
        ids = trees["old_id"].fillna(last_id + fresh.cumsum()).astype("int64")
        trees = measured(trees.assign(crown_id=ids), comparison.flights.grid, legend)
        crowns = trees[["crown_id", "area_m2", "diameter_m", "height_m", "geometry"]]
        if fresh.any():
            said = comparison.mapped.crowns(trees[fresh].total_bounds)
            said = in_legend(said.loc[trees["mapped_id"][fresh]], comparison.old.legend)
            crowns = crowns.join(said.set_axis(trees.index[fresh]).drop(columns=crowns.columns))
        self._crown_rows.append(crowns)

        present = ~_is_absent(trees)
        rows = trees.assign(
            predicted_change=trees["change"],
            area_after_m2=trees["area_m2"].where(present),
            height_after_m=trees["height_m"].where(present),
        )
        self._change_rows.append(rows[rows["is_tree"]])
        return last_id + int(fresh.sum())

    def write(self, folder: Path, blocks: list[Box], progress: Callable[[float], None]) -> None:
        """Write both layers. The crowns still lack their labels, and include the absent trees."""
        ((last_id,),) = self.comparison.old.query(
            """SELECT max((SELECT max(fid) FROM crowns),
                (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'crowns'))"""
        )
        with closing(
            prefetch(partial(self._block, self._usual()), blocks, THREADS, THREADS)
        ) as tables:
            for done, trees in enumerate(tables, 1):
                if len(trees):
                    last_id = self._append(trees, last_id)
                progress(done / len(blocks))
        self._crown_rows.copy_by_id(folder / PROJECT, "fid")
        self._change_rows.copy_by_id(folder / CHANGES_FILE, "id")
        with connected(folder / PROJECT) as database:
            query = "UPDATE sqlite_sequence SET seq = ? WHERE name = 'crowns'"
            database.execute(query, (last_id,))
