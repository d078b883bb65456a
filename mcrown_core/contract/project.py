"""crowns.gpkg, the interpreter's whole project: its fields, its tables and how it is opened."""

from __future__ import annotations

import sqlite3
import struct
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path

from .legend import Legend, LegendClass
from .messages import Message, RefusalError

FORMAT_VERSION = 1
CROWNS = "crowns"
COMPLETE_AREAS = "complete_areas"

CROWN_FIELDS: dict[str, type] = {
    "crown_id": int,
    "species": str,
    "confidence": float,
    "runner_up": str,
    "predicted_species": str,
    "area_m2": float,
    "diameter_m": float,
    "height_m": float,
    "status": str,  # of the species: predicted, confirmed, corrected or rejected
    "outline": str,  # predicted, edited, drawn or bad
    "reviewer": str,
    "reviewed_at": str,
    "model": str,
}
PREDICTED = "predicted"
REJECTED = "rejected"

_TABLES = {
    "project": """format_version INTEGER NOT NULL, image_name TEXT, image_fingerprint TEXT,
        revision INTEGER NOT NULL DEFAULT 0""",
    "legend": "code TEXT NOT NULL UNIQUE, name TEXT NOT NULL, colour TEXT NOT NULL",
    "history": "at TEXT NOT NULL, reviewer TEXT, action TEXT NOT NULL, details TEXT",
}

# These live in the file, so they hold for any program that edits it, with or without the plugin.
_TRIGGERS = """
CREATE TRIGGER crowns_number AFTER INSERT ON crowns WHEN NEW.crown_id IS NOT NEW.fid BEGIN
    UPDATE crowns SET
        crown_id = fid,
        status = coalesce(status, 'predicted'),
        outline = CASE WHEN crown_id IS NULL THEN coalesce(outline, 'drawn') ELSE 'edited' END
    WHERE fid = NEW.fid;
END;
CREATE TRIGGER crowns_reshaped AFTER UPDATE OF geom ON crowns
WHEN NEW.geom IS NOT OLD.geom AND OLD.outline = 'predicted' AND NEW.outline = 'predicted' BEGIN
    UPDATE crowns SET outline = 'edited' WHERE fid = NEW.fid;
END;
CREATE TRIGGER crowns_relabelled AFTER UPDATE OF species ON crowns
WHEN NEW.status = 'predicted' AND NEW.species IS NOT NEW.predicted_species BEGIN
    UPDATE crowns SET status = 'corrected' WHERE fid = NEW.fid;
END;
""" + "".join(
    f"CREATE TRIGGER {table}_revised_by_{event} AFTER {event} ON {table} "  # nosec B608
    "BEGIN UPDATE project SET revision = revision + 1; END;"
    for table in (CROWNS, "legend")
    for event in ("insert", "update", "delete")
)


@dataclass(frozen=True)
class ProjectState:
    image_name: str
    image_fingerprint: str
    revision: int  # grows with every change to the crowns or the legend
    legend: Legend


def _envelope(side: int, geometry: bytes) -> float:
    """Min x, max x, min y or max y, from the header of a GeoPackage polygon."""
    order = "<" if geometry[3] & 1 else ">"
    return float(struct.unpack_from(f"{order}d", geometry, 8 + 8 * side)[0])


@contextmanager
def connected(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection with the functions that a GeoPackage's spatial index calls. It never creates."""
    uri = f"{path.resolve().as_uri()}?mode=rw".replace(
        "file://", "file:////", path.drive[:2] == "\\\\"
    )
    with closing(sqlite3.connect(uri, uri=True, isolation_level=None, timeout=10)) as database:
        database.create_function("ST_IsEmpty", 1, lambda blob: blob and bool(blob[3] & 0x10))
        for side, name in enumerate(("ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY")):
            database.create_function(name, 1, partial(_envelope, side))
        yield database


def add_tables(path: Path, image_name: str, image_fingerprint: str, legend: Legend) -> None:
    """Make a project of a GeoPackage that holds the crowns."""
    with connected(path) as database:
        tables = (
            f"CREATE TABLE {name} (id INTEGER PRIMARY KEY AUTOINCREMENT, {columns});"
            "INSERT INTO gpkg_contents (table_name, data_type, identifier) "
            f"VALUES ('{name}', 'attributes', '{name}');"
            for name, columns in _TABLES.items()
        )
        database.executescript("BEGIN;" + "".join(tables) + _TRIGGERS)
        database.execute(
            "INSERT INTO project (format_version, image_name, image_fingerprint) VALUES (?, ?, ?)",
            (FORMAT_VERSION, image_name, image_fingerprint),
        )
        database.executemany(
            "INSERT INTO legend (id, code, name, colour) VALUES (?, ?, ?, ?)", map(astuple, legend)
        )
        database.execute("COMMIT")


def read_state(path: Path) -> ProjectState:
    try:
        with connected(path) as database:
            if (
                database.execute("SELECT format_version FROM project").fetchone()[0]
                > FORMAT_VERSION
            ):
                raise RefusalError(Message.NEWER_FORMAT, path=path)
            name, fingerprint, revision = database.execute(
                "SELECT image_name, image_fingerprint, revision FROM project"
            ).fetchone()
            rows = database.execute("SELECT id, code, name, colour FROM legend ORDER BY id")
            return ProjectState(name, fingerprint, revision, tuple(LegendClass(*r) for r in rows))
    except sqlite3.DatabaseError as error:
        cause = Message.PROJECT_IN_USE if "locked" in str(error) else Message.FOLDER_FOREIGN
        raise RefusalError(cause, path=path) from error


def is_project(path: Path) -> bool:
    try:
        with connected(path) as database:
            return bool(database.execute("SELECT format_version, revision FROM project").fetchone())
    except sqlite3.DatabaseError:
        return False


def refuse_if_being_edited(path: Path) -> None:
    """QGIS edits through a write-ahead log. One that outlasts our own visit has a living owner."""
    read_state(path)
    if path.with_name(path.name + "-wal").exists():
        raise RefusalError(Message.PROJECT_IN_USE, path=path)
