"""How the engine's changes enter a project, and a finished run its folder.

A map, Learn, stems and an import all take one route. The engine stages what they change in a file
of its own, and `apply_changes` carries that into the project in one transaction. This runs in QGIS
too, which must let go of a map's rasters before they can be replaced.
"""

from __future__ import annotations

import json
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from .legend import LegendClass
from .messages import Message
from .outputs import Outputs, move_file, remove_file, remove_logs
from .project import CONFIRMED, CROWN_FIELDS, CROWNS, UNPAINTED, connected
from .reporting import RefusalError
from .steps import BARRIER, DONE, LEARN, MAP, Row, Step
from .traits import ACCEPTED_OUTLINE, CONDITION_TRAIT, UNNAMED

PROJECT = "crowns.gpkg"
SPECIES = "species.tif"
CONFIDENCE = "confidence.tif"
DEPTH = "depth.tif"
OTHER_CANOPY = "other-canopy.tif"  # what lies under the crowns of species.tif
MODELS = "models"
MAP_MODEL = f"{MODELS}/map.safetensors"  # a copy of the last map's model, unless that is bundled
RECORD = "run.json"
MOSAIC = "orthophoto.vrt"  # of a folder of tiles, for QGIS to show
RASTERS = (SPECIES, CONFIDENCE, DEPTH, OTHER_CANOPY)
OUTLINES = "outlines"  # the action of Learn outlines
OUTLINE_FIELDS = ("geom", "area_m2", "diameter_m", "outline")


class OutputFolder:
    def __init__(self, path: Path) -> None:
        self.path, self.project = path, path / PROJECT
        self.work = path / ".mcrown-work"  # what an unfinished map has done, to go on from
        self.staging = path / ".mcrown-run"  # holds a run until it is published
        self.ready = self.staging / "ready"  # the run's files, as they will appear
        self.painted = self.staging / "painted"  # names the revision that a repainted raster shows
        # For a project that exists already: the run's own crowns, and what fitting them in changes.
        self.predicted = self.staging / "predicted.gpkg"
        self.changes = self.staging / "changes.gpkg"

    @property
    def outputs(self) -> Outputs:
        """Every file of a map but the project, which is merged into and never replaced."""
        return Outputs(self.path, "map", self._recognised)

    def _recognised(self) -> list[Path]:
        names = [f"{Path(name).stem}.qml" for name in (PROJECT, SPECIES, CONFIDENCE)]
        with suppress(OSError, ValueError, TypeError):
            if "model_hash" in json.loads((self.path / RECORD).read_bytes()):
                names += [*RASTERS, f"{SPECIES}.aux.xml", MOSAIC, MAP_MODEL, RECORD]
        return [self.path / name for name in names]

    def discard_stage(self) -> None:
        shutil.rmtree(self.ready, ignore_errors=True)
        for file in (self.predicted, self.changes, self.painted):
            remove_file(file)

    def clear_stage(self) -> None:
        """Start with an empty `ready`."""
        self.discard_stage()
        self.ready.mkdir()


def _apply_map(step: Step, plan: Row) -> None:
    """Put a map's crowns in. They can be too many for the history, so the step is only logged."""
    fields = ", ".join(["geom", *(name for name in CROWN_FIELDS if name != "crown_id")])
    for statement in (
        "DELETE FROM main.crowns WHERE fid IN (SELECT fid FROM run.removed)",
        f"INSERT INTO main.crowns ({fields}) SELECT {fields} FROM run.crowns ORDER BY fid",  # nosec B608
        """UPDATE main.gpkg_contents SET (min_x, min_y, max_x, max_y, last_change) = (
            SELECT min(minx), min(miny), max(maxx), max(maxy), strftime('%Y-%m-%dT%H:%M:%fZ')
            FROM main.rtree_crowns_geom) WHERE table_name = 'crowns'""",
    ):
        step.database.execute(statement)
    image = plan["details"]["image"]
    step.assign("project", {1: {"image_path": image, "painted_revision": UNPAINTED}})
    step.log(MAP, BARRIER, "")


def _join_last_steps(step: Step) -> None:
    """Learn outlines does the view first and then the rest. One undo takes back both."""
    last, *before = step.rows("history", "state = ? ORDER BY id DESC LIMIT 2", DONE) or [{}]
    if before and all(last[name] == before[0][name] for name in ("action", "details")):
        moved = (before[0]["id"], last["id"])
        step.database.execute("UPDATE history_rows SET step = ? WHERE step = ?", moved)
        step.remove("history", last["id"])


def _apply_step(step: Step, plan: Row) -> None:
    for row in step.rows("run.removed"):
        step.delete(CROWNS, row["fid"])
    for row in step.rows("run.crowns", columns=", ".join(["geom", *CROWN_FIELDS])):
        if key := row.pop("crown_id"):  # a new outline for a crown that exists
            step.update(CROWNS, {key: {name: row[name] for name in OUTLINE_FIELDS}})
        else:
            step.insert(CROWNS, row)
    # People go on labelling while Learn runs, and what they have touched since stays theirs.
    where = f"""? != '{LEARN}' OR fid IN (SELECT fid FROM main.crowns
        WHERE {UNNAMED} AND coalesce(reviewed_at, '') < ?)"""  # nosec B608
    updated = step.rows("run.updated", where, plan["action"], plan["started"])
    if plan["action"] == LEARN:
        accepted = {row["fid"] for row in step.rows(CROWNS, ACCEPTED_OUTLINE, columns="fid")}
        named = accepted & {row["fid"] for row in updated}
        step.update(CROWNS, {fid: {"outline": CONFIRMED} for fid in named})
    step.update(CROWNS, {row.pop("fid"): row for row in updated})
    where = f"""fid IN (SELECT fid FROM main.crowns WHERE {CONDITION_TRAIT.unreviewed}
        AND coalesce(reviewed_at, '') < ?)"""  # nosec B608
    conditioned = step.rows("run.conditioned", where, plan["started"])
    step.update(CROWNS, {row.pop("fid"): row for row in conditioned})
    for row in step.rows("run.disputed"):
        step.insert("disputes", row)
    step.follow_cover()
    if step.changes or plan["action"] == LEARN:  # its scores count even if no crown is left
        step.record(plan["action"], plan["details"])
    if plan["action"] == OUTLINES:
        _join_last_steps(step)


def apply_changes(project: Path, changes: Path) -> int:
    """Apply a file that `project.changes.Changes` has staged, and give the new revision."""
    try:
        with connected(project) as database:
            database.execute("ATTACH ? AS run", (str(changes),))
            plan = json.loads(database.execute("SELECT * FROM run.plan").fetchone()[0])
            if plan["action"] != MAP:  # QGIS can read on for as long as the changes stay in memory
                database.execute("PRAGMA cache_spill = off")
            database.execute("BEGIN IMMEDIATE")
            step = Step(database, plan["reviewer"])
            if plan["action"] != LEARN and plan["revision"] != step.state.revision:
                raise RefusalError(Message.PROJECT_CHANGED, path=project)
            step.add_classes(LegendClass(**entry) for entry in plan["classes"])
            (_apply_map if plan["action"] == MAP else _apply_step)(step, plan)
            revision = step.state.revision
            database.execute("COMMIT")
    except sqlite3.OperationalError as error:
        raise RefusalError(Message.CANNOT_WRITE, path=project, reason=error) from error
    return revision


def publish(folder: OutputFolder) -> None:
    """Apply the staged crowns, and move the other files in.

    species.tif is marked as current last, so a failure on the way leaves it marked as stale.
    """
    staged = [file.name for file in folder.ready.iterdir() if file.is_file()]
    revision, dropped = int(folder.painted.read_text()) if folder.painted.exists() else 0, []
    try:
        if folder.changes.exists():
            folder.outputs.refuse_losses(*staged)
            folder.outputs.fail_if_open(*staged)
            revision = apply_changes(folder.project, folder.changes)
        elif PROJECT in staged:
            if folder.project.exists():
                raise RefusalError(Message.PROJECT_CHANGED, path=folder.project)
            remove_logs(folder.project)
            move_file(folder.ready / PROJECT, folder.project)
            dropped = [OTHER_CANOPY]
        folder.outputs.publish(folder.ready, last=RECORD, dropped=dropped)
        if SPECIES in staged:
            with connected(folder.project) as database:
                database.execute("UPDATE project SET painted_revision = ?", (revision,))
    except sqlite3.OperationalError as error:
        raise RefusalError(Message.CANNOT_WRITE, path=folder.project, reason=error) from error
    except OSError as error:
        raise RefusalError(Message.CANNOT_WRITE, path=folder.path, reason=error.strerror) from error
    if RECORD in staged:
        shutil.rmtree(folder.work, ignore_errors=True)
    shutil.rmtree(folder.staging, ignore_errors=True)
