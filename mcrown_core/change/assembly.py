"""From the evidence to the new flight's project, its layer of changes and its species raster."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyogrio
import shapely
from geopandas import GeoDataFrame

from ..contract import change_layer
from ..contract.change_layer import (
    ABSENT,
    CHANGE_FIELDS,
    CHANGES,
    CHANGES_FILE,
    DIED,
    FLIGHTS,
    GONE,
    NOT_IMAGED,
    SAME,
    SEASON,
    attach_changes,
    change_classes,
    set_aside,
)
from ..contract.legend import DEAD, DEAD_CLASS
from ..contract.merge import OTHER_CANOPY, PROJECT, SPECIES, OutputFolder
from ..contract.messages import Message
from ..contract.project import CROWN_FIELDS, CROWNS, connected, quoted
from ..contract.reporting import Reporter
from ..contract.steps import LOGGED, Step
from ..contract.styles import categories_style, write_style, write_styles
from ..crowns.measuring import crown_heights
from ..geo.class_rasters import ClassRaster
from ..geo.grid import Box, transformed
from ..parallel import prefetch
from ..project.compose import add_part, join_parts
from ..project.project import Project
from ..project.sources import BLOCK
from ..project.table import (
    COLUMN_TYPES,
    complete_project,
    crowns_in,
    in_legend,
    measured,
)
from .alignment import CELL, THREADS
from .comparison import WIDEST, Comparison, canopy_in, in_block
from .growth import note_growth
from .layers import TreeLayer
from .outlines import Trees, followed_outlines
from .verdicts import Usual, judged

SAMPLE = 50_000  # trees by which the two flights as a whole are judged
CHANGE_TYPES = {
    name: {int: "Int64", float: "float64", str: "string"}[kind]
    for name, kind in CHANGE_FIELDS.items()
}
REMEASURED_FIELDS = {"fid", "geom", "crown_id", "area_m2", "diameter_m", "height_m"}
CARRIED_TABLES = ("legend", "conditions", "disputes")
CLEAR_CANOPY = 0.6  # of a tree that the new map must show before its rim may follow that map


def _is_absent(trees: pd.DataFrame) -> pd.Series:
    return trees["old_id"].notna() & trees["change"].isin([GONE, NOT_IMAGED])


@dataclass(frozen=True)
class Assembly:
    comparison: Comparison
    folder: OutputFolder

    @property
    def _project(self) -> Path:
        return self.folder.ready / PROJECT

    @property
    def _changes(self) -> Path:
        return self.folder.ready / CHANGES_FILE

    @property
    def _crown_rows(self) -> TreeLayer:
        return TreeLayer(self.comparison.scratch / "crown-rows.gpkg", CROWNS, COLUMN_TYPES)

    @property
    def _change_rows(self) -> TreeLayer:
        return TreeLayer(self.comparison.scratch / "change-rows.gpkg", CHANGES, CHANGE_TYPES)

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
        traced = standing["canopy"].notna().to_numpy() & ~shapely.is_missing(shapes)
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

    def write_trees(self, blocks: list[Box], progress: Callable[[float], None]) -> None:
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
        self._crown_rows.copy_by_id(self._project, "fid")
        self._change_rows.copy_by_id(self._changes, "id")
        with connected(self._project) as database:
            query = "UPDATE sqlite_sequence SET seq = ? WHERE name = 'crowns'"
            database.execute(query, (last_id,))

    def _carry_fields(self) -> None:
        """Copy the old crowns' labels, and the fields that users have added. No trigger sees this."""
        with connected(self._project) as database:
            database.execute("ATTACH ? AS old", (str(self.comparison.old.readable),))
            kinds = {row[1]: row[2] for row in database.execute("PRAGMA old.table_info(crowns)")}
            for name, kind in kinds.items():
                if name not in {"fid", "geom", *CROWN_FIELDS}:
                    database.execute(f"ALTER TABLE main.crowns ADD {quoted(name)} {kind}")
            fields = ", ".join(quoted(name) for name in kinds if name not in REMEASURED_FIELDS)
            database.execute(
                f"""UPDATE main.crowns SET ({fields}) =
                    (SELECT {fields} FROM old.crowns AS o WHERE o.fid = main.crowns.fid)
                WHERE fid IN (SELECT fid FROM old.crowns)"""  # nosec B608
            )

    def _carry_tables(self, database: sqlite3.Connection) -> None:
        for table in CARRIED_TABLES:
            fields = ", ".join(
                row[1] for row in database.execute(f"PRAGMA main.table_info({table})")
            )
            for statement in (
                f"DELETE FROM main.{table}",  # nosec B608
                f"INSERT INTO main.{table} ({fields}) SELECT {fields} FROM old.{table}",  # nosec B608
                f"""UPDATE main.sqlite_sequence AS ours SET seq = max(seq, coalesce(
                    (SELECT seq FROM old.sqlite_sequence WHERE name = ours.name), 0))
                WHERE name = '{table}'""",  # nosec B608
            ):
                database.execute(statement)

    def complete(self, summary: dict[str, Any], reporter: Reporter) -> dict[str, Any]:
        """Give both files their other tables, and the crowns what the changes say of them."""
        comparison = self.comparison
        self._carry_fields()
        complete_project(
            self._project, comparison.flights.grid, comparison.flights.new.identity, ()
        )
        with connected(self._changes) as database:
            database.execute("BEGIN")
            summary = {**summary, **note_growth(database)}
            database.execute(f"CREATE TABLE {ABSENT} (id INTEGER PRIMARY KEY, crown TEXT NOT NULL)")
            database.execute(f"CREATE TABLE {FLIGHTS} (format_version INTEGER, summary TEXT)")
            row = change_layer.FORMAT_VERSION, json.dumps(summary)
            database.execute(f"INSERT INTO {FLIGHTS} VALUES (?, ?)", row)  # nosec B608
            database.execute("COMMIT")
        with connected(self._project) as database:
            attach_changes(database, self._project)
            database.execute("ATTACH ? AS old", (str(comparison.old.readable),))
            database.execute("BEGIN")
            self._carry_tables(database)
            step = Step(database, "")
            step.add_classes([*comparison.mapped.legend, DEAD_CLASS])
            database.execute(
                f"""UPDATE main.crowns SET condition = :dead, predicted_condition = :dead,
                    condition_confidence = (SELECT confidence FROM changes WHERE id = fid)
                WHERE fid IN (SELECT id FROM changes WHERE change = '{DIED}')""",  # nosec B608
                {"dead": DEAD},
            )
            absent = f"change IN ('{GONE}', '{NOT_IMAGED}') AND area_before_m2 IS NOT NULL"
            for (crown_id,) in database.execute(f"SELECT id FROM changes WHERE {absent}"):  # nosec B608
                set_aside(Step(database, ""), crown_id)
            step.log("remeasure", LOGGED, "", summary)
            crowns = step.count(CROWNS)
            doubted = step.count(CHANGES, "reason = ?", SEASON)
            counts = database.execute(
                "SELECT change, count(*) FROM changes GROUP BY change"
            ).fetchall()
            database.execute("COMMIT")
        style = categories_style("change", change_classes())
        for category in style.iterfind(f".//category[@value='{SAME}']"):
            category.set("render", "false")  # so that the changes stand out among the crowns
        write_style(style, self._changes.with_suffix(".qml"))
        if doubted:
            reporter.warn(Message.SEASON_DIFFERS, count=doubted)
        return {
            **summary,
            "crowns": crowns,
            "changes": dict.fromkeys(change_layer.LOOKS, 0) | dict(counts),
        }

    def paint(self, progress: Callable[[float], None]) -> None:
        """Paint the followed crowns over the canopy of the new flight's own map."""
        project, ready = Project(self._project), self.folder.ready
        with ClassRaster(self.comparison.mapped.folder.path / SPECIES) as raster:
            grid, boxes = raster.grid, raster.tiles(BLOCK)
            for done, box in enumerate(boxes):
                progress(done / len(boxes))
                canopy = project.without_crowns(raster.read(grid, box), all_canopy=True)
                add_part(ready / OTHER_CANOPY, grid, box, canopy)
                add_part(ready / SPECIES, grid, box, project.painted(canopy, grid, box))
        for name in (OTHER_CANOPY, SPECIES):
            join_parts(ready / name, grid, grid.box, project.legend)
        write_styles(ready, project.legend)
        self.folder.painted.write_text(str(project.state.revision))
