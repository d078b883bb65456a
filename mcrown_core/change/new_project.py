"""Making a project of the followed crowns: all that the old one knew of them, and their raster."""

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..contract import change_layer
from ..contract.change_layer import ABSENT, CHANGES, CHANGES_FILE, DIED, FLIGHTS, GONE, NOT_IMAGED
from ..contract.legend import DEAD, DEAD_CLASS
from ..contract.merge import OTHER_CANOPY, PROJECT, SPECIES, OutputFolder
from ..contract.messages import Message
from ..contract.project import CROWN_FIELDS, CROWNS, connected, quoted
from ..contract.reporting import Reporter
from ..contract.steps import LOGGED, Step
from ..contract.styles import categories_style, write_style, write_styles
from ..geo.class_rasters import ClassRaster
from ..project.compose import add_part, join_parts
from ..project.project import Project
from ..project.sources import BLOCK
from ..project.table import complete_project
from .comparison import Comparison
from .growth import note_growth

REMEASURED_FIELDS = {"fid", "geom", "crown_id", "area_m2", "diameter_m", "height_m"}
CARRIED_TABLES = ("legend", "conditions", "disputes")
# The crowns have outlines in all colours, so the changes are also filled.
TINT = {"fillStyle": "'solid'", "fillColor": "set_color_part(@value, 'alpha', 70)"}


def _carry_fields(project: Path, old: Project) -> None:
    """Copy the old crowns' labels and the users' own fields, before there are triggers to see it."""
    with connected(project) as database:
        database.execute("ATTACH ? AS old", (str(old.readable),))
        kinds = {row[1]: row[2] for row in database.execute("PRAGMA old.table_info(crowns)")}
        for name, kind in kinds.items():
            if name not in {"fid", "geom", *CROWN_FIELDS}:
                database.execute(f"ALTER TABLE main.crowns ADD {quoted(name)} {kind}")
        fields = ", ".join(quoted(name) for name in kinds if name not in REMEASURED_FIELDS)
        database.execute(
            f"""UPDATE main.crowns SET ({fields}) =
                (SELECT {fields} FROM old.crowns AS earlier WHERE earlier.fid = main.crowns.fid)
            WHERE fid IN (SELECT fid FROM old.crowns)"""  # nosec B608
        )


def _carry_table(database: sqlite3.Connection, table: str) -> None:
    """Its counter comes along too, so the id of a deleted class is not given out again."""
    fields = ", ".join(row[1] for row in database.execute(f"PRAGMA main.table_info({table})"))
    for statement in (
        f"DELETE FROM main.{table}",  # nosec B608
        f"INSERT INTO main.{table} ({fields}) SELECT {fields} FROM old.{table}",  # nosec B608
        f"""UPDATE main.sqlite_sequence AS ours SET seq = max(seq, coalesce(
            (SELECT seq FROM old.sqlite_sequence WHERE name = ours.name), 0))
        WHERE name = '{table}'""",  # nosec B608
    ):
        database.execute(statement)


def _complete_changes(path: Path, summary: dict[str, Any]) -> dict[str, Any]:
    """Add the growth, the other tables and the style. Gives the summary with the limits of growth."""
    with connected(path) as database:
        database.execute("BEGIN")
        summary = {**summary, **note_growth(database)}
        database.execute(f"CREATE TABLE {ABSENT} (id INTEGER PRIMARY KEY, crown TEXT NOT NULL)")
        database.execute(f"CREATE TABLE {FLIGHTS} (format_version INTEGER, summary TEXT)")
        row = change_layer.FORMAT_VERSION, json.dumps(summary)
        database.execute(f"INSERT INTO {FLIGHTS} VALUES (?, ?)", row)  # nosec B608
        database.execute("COMMIT")
    style = categories_style("change", change_layer.change_classes(), TINT)
    for category in style.iterfind(f".//category[@value='{change_layer.SAME}']"):
        category.set("render", "false")  # so that the changes stand out among the crowns
    write_style(style, path.with_suffix(".qml"))
    return summary


def _apply_verdicts(database: sqlite3.Connection) -> None:
    database.execute(
        """UPDATE main.crowns SET condition = :dead, predicted_condition = :dead,
            condition_confidence = (SELECT confidence FROM changes WHERE id = fid)
        WHERE fid IN (SELECT id FROM changes WHERE change = :died)""",
        {"dead": DEAD, "died": DIED},
    )
    absent = "SELECT id FROM changes WHERE change IN (?, ?) AND area_before_m2 IS NOT NULL"
    for (crown_id,) in database.execute(absent, (GONE, NOT_IMAGED)):
        change_layer.set_aside(Step(database, ""), crown_id)


def complete_files(
    folder: Path, comparison: Comparison, summary: dict[str, Any], reporter: Reporter
) -> dict[str, Any]:
    """Finish the two files whose rows `Assembly` has written. Gives the summary with their counts."""
    project, flights = folder / PROJECT, comparison.flights
    _carry_fields(project, comparison.old)
    complete_project(project, flights.grid, flights.new.identity, ())
    summary = _complete_changes(folder / CHANGES_FILE, summary)
    with connected(project) as database:
        change_layer.attach_changes(database, project)
        database.execute("ATTACH ? AS old", (str(comparison.old.readable),))
        database.execute("BEGIN")
        for table in CARRIED_TABLES:
            _carry_table(database, table)
        step = Step(database, "")
        step.add_classes([*comparison.mapped.legend, DEAD_CLASS])
        _apply_verdicts(database)
        step.log("remeasure", LOGGED, "", summary)
        database.execute("COMMIT")
        if doubted := step.count(CHANGES, "reason = ?", change_layer.SEASON):
            reporter.warn(Message.SEASON_DIFFERS, count=doubted)
        counts = {each: step.count(CHANGES, "change = ?", each) for each in change_layer.LOOKS}
        return {**summary, "crowns": step.count(CROWNS), "changes": counts}


def paint_species(folder: OutputFolder, mapped: Project, progress: Callable[[float], None]) -> None:
    """Paint the staged project's crowns over the canopy of the new flight's own map."""
    project = Project(folder.ready / PROJECT)
    with ClassRaster(mapped.folder.path / SPECIES) as raster:
        grid, boxes = raster.grid, raster.tiles(BLOCK)
        for done, box in enumerate(boxes):
            progress(done / len(boxes))
            canopy = project.without_crowns(raster.read(grid, box), all_canopy=True)
            add_part(folder.ready / OTHER_CANOPY, grid, box, canopy)
            add_part(folder.ready / SPECIES, grid, box, project.painted(canopy, grid, box))
    for name in (OTHER_CANOPY, SPECIES):
        join_parts(folder.ready / name, grid, grid.box, project.legend)
    write_styles(folder.ready, project.legend)
    folder.painted.write_text(str(project.state.revision))
