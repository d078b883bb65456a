"""The merge rule: how a finished run enters an output folder, from the engine or from QGIS.

The engine never replaces a project. It stages a run: the crowns to add, the ids of the untouched
predictions that they replace, and the project's revision that both were worked out against.
"""

from __future__ import annotations

import json
import shutil
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from .messages import Message
from .outputs import SQLITE_LOGS, Outputs
from .project import CROWN_FIELDS, PREDICTED, connected
from .reporting import RefusalError

PROJECT = "crowns.gpkg"
SPECIES = "species.tif"
CONFIDENCE = "confidence.tif"
DEPTH = "depth.tif"
RECORD = "run.json"
MOSAIC = "orthophoto.vrt"  # of a folder of tiles, for QGIS to show
RASTERS = (SPECIES, CONFIDENCE, DEPTH)


@dataclass(frozen=True)
class OutputFolder:
    path: Path

    @property
    def project(self) -> Path:
        return self.path / PROJECT

    @property
    def outputs(self) -> Outputs:
        """Every file of a map but the project, which is merged into and never replaced."""
        return Outputs(self.path, "map", self._recognised)

    def _recognised(self) -> list[Path]:
        names = [f"{Path(name).stem}.qml" for name in (PROJECT, SPECIES, CONFIDENCE)]
        with suppress(OSError, ValueError, TypeError):
            if "model_hash" in json.loads((self.path / RECORD).read_bytes()):
                names += [*RASTERS, f"{SPECIES}.aux.xml", MOSAIC, RECORD]
        return [self.path / name for name in names]

    @property
    def staging(self) -> Path:
        """Holds a run until it is published."""
        return self.path / ".mcrown-run"

    @property
    def ready(self) -> Path:
        """The run's files, as they will appear."""
        return self.staging / "ready"

    @property
    def predicted(self) -> Path:
        """The run's own crowns, before they are fitted into a project that exists already."""
        return self.staging / "predicted.gpkg"

    @property
    def changes(self) -> Path:
        """What the run does to a project that exists already."""
        return self.staging / "changes.gpkg"

    @property
    def painted(self) -> Path:
        """Names the revision that a repainted species raster shows."""
        return self.staging / "painted"

    @property
    def work(self) -> Path:
        """What an unfinished map has done so far, for the same job to go on from."""
        return self.path / ".mcrown-work"

    def discard_stage(self) -> None:
        shutil.rmtree(self.ready, ignore_errors=True)
        for file in (self.predicted, self.changes, self.painted):
            file.unlink(missing_ok=True)

    def clear_stage(self) -> None:
        """Start with an empty `ready`."""
        self.discard_stage()
        self.ready.mkdir()


def quoted(column: str) -> str:
    return '"{}"'.format(column.replace('"', '""'))


def replaceable(database: sqlite3.Connection) -> str:
    """SQL that is true of a crown on which nobody has worked, in any field of ours or their own."""
    columns = [row[1] for row in database.execute("PRAGMA table_info(crowns)")]
    added = [name for name in columns if name not in {"fid", "geom", *CROWN_FIELDS}]
    empty = (f"{quoted(name)} IS NULL" for name in ["reviewer", *added])
    return " AND ".join([f"status = '{PREDICTED}'", f"outline = '{PREDICTED}'", *empty])


def _apply_changes(folder: OutputFolder) -> None:
    fields = ", ".join(["geom", *(name for name in CROWN_FIELDS if name != "crown_id")])
    with connected(folder.project) as database:
        database.execute("ATTACH ? AS run", (str(folder.changes),))
        database.execute("BEGIN IMMEDIATE")
        if database.execute(
            "SELECT now.revision != seen.revision FROM main.project now, run.project seen"
        ).fetchone()[0]:
            raise RefusalError(Message.PROJECT_CHANGED, path=folder.project)
        for statement in (
            "DELETE FROM main.crowns WHERE fid IN (SELECT id FROM run.replaced)",
            f"INSERT INTO main.crowns ({fields}) SELECT {fields} FROM run.crowns ORDER BY fid",  # nosec B608
            "INSERT OR IGNORE INTO main.legend SELECT * FROM run.legend",
            """INSERT INTO main.history (at, action, state)
                VALUES (strftime('%Y-%m-%dT%H:%M:%SZ'), 'map', 'barrier')""",
            """UPDATE main.project SET image_path = (SELECT image_path FROM run.project),
                painted_revision = CASE painted_revision WHEN (SELECT revision FROM run.project)
                    THEN revision ELSE painted_revision END""",
            """UPDATE main.gpkg_contents SET (min_x, min_y, max_x, max_y, last_change) = (
                SELECT min(minx), min(miny), max(maxx), max(maxy), strftime('%Y-%m-%dT%H:%M:%fZ')
                FROM main.rtree_crowns_geom) WHERE table_name = 'crowns'""",
            "COMMIT",
        ):
            database.execute(statement)


def _mark_painted(folder: OutputFolder) -> None:
    with connected(folder.project) as database:
        database.execute(
            "UPDATE project SET painted_revision = ?", (int(folder.painted.read_text()),)
        )


def publish(folder: OutputFolder) -> None:
    """Apply the staged crowns in one transaction, then move the other files in, the record last."""
    is_map = (folder.ready / RECORD).exists()
    try:
        if folder.changes.exists():
            folder.outputs.refuse_losses(*(file.name for file in folder.ready.iterdir()))
            _apply_changes(folder)
        elif (folder.ready / PROJECT).exists():
            if folder.project.exists():
                raise RefusalError(Message.PROJECT_CHANGED, path=folder.project)
            # The log of a deleted project would be played into the new one.
            for ending in SQLITE_LOGS:
                (folder.path / (PROJECT + ending)).unlink(missing_ok=True)
            (folder.ready / PROJECT).replace(folder.project)
        folder.outputs.publish(folder.ready, last=RECORD)
        if folder.painted.exists():
            _mark_painted(folder)
    except sqlite3.OperationalError as error:
        raise RefusalError(Message.CANNOT_WRITE, path=folder.project, reason=error) from error
    except OSError as error:
        raise RefusalError(Message.CANNOT_WRITE, path=folder.path, reason=error.strerror) from error
    if is_map:
        shutil.rmtree(folder.work, ignore_errors=True)
    shutil.rmtree(folder.staging, ignore_errors=True)
