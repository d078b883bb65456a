"""crowns.gpkg, the interpreter's whole project: its fields, its tables and how it is opened."""

from __future__ import annotations

import json
import sqlite3
import struct
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Any

from .legend import FIRST_CONDITIONS, Legend, LegendClass
from .messages import Message
from .reporting import RefusalError

FORMAT_VERSION = 2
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
    "outline": str,  # predicted, confirmed, edited, drawn or bad
    "reviewer": str,
    "reviewed_at": str,
    "model": str,
    "condition": str,  # alive, dead, or a class of the user's own
    "predicted_condition": str,
    "condition_confidence": float,
}
PREDICTED, CONFIRMED, CORRECTED, REJECTED = "predicted", "confirmed", "corrected", "rejected"
EDITED, DRAWN, BAD = "edited", "drawn", "bad"
CLEAR, DOUBTFUL = "clear", "doubtful"  # in `stem_match`, which `stems` adds
SCANNED = "laser scan"  # the `model` of crowns that `cloud` measured
VOUCHED = (CONFIRMED, CORRECTED)
VOUCHED_OUTLINES = (CONFIRMED, EDITED, DRAWN)
UNREVIEWED = "status = 'predicted' AND outline IS NOT 'bad'"  # as SQL
UNPAINTED = -1  # the `painted_revision` of a raster that shows no known revision
LISTED = "(SELECT value FROM json_each(?))"  # any number of ids, bound as one JSON list

_CLASSES = """code TEXT NOT NULL UNIQUE, name TEXT NOT NULL, colour TEXT NOT NULL,
    cover BOOLEAN NOT NULL DEFAULT 0, aliases TEXT NOT NULL DEFAULT '[]', position INTEGER"""
_TABLES = {  # docs/development/formats.md explains them
    "project": """format_version INTEGER NOT NULL, image_path TEXT, image_fingerprint TEXT,
        image_gsd_m REAL, unit_m REAL, revision INTEGER NOT NULL DEFAULT 0,
        painted_revision INTEGER NOT NULL""",
    "legend": _CLASSES,
    "conditions": _CLASSES,
    "history": """at TEXT NOT NULL, reviewer TEXT, action TEXT NOT NULL, state TEXT NOT NULL,
        details TEXT""",
    "disputes": """crown_id INTEGER NOT NULL, species TEXT, status TEXT, reviewer TEXT,
        reviewed_at TEXT, condition TEXT""",
}
_INTERNALS = (
    """CREATE TABLE history_rows (
    step INTEGER NOT NULL, target TEXT NOT NULL, row INTEGER NOT NULL, before TEXT, after TEXT)""",
    "CREATE INDEX history_rows_by_step ON history_rows (step)",
    "CREATE INDEX history_by_state ON history (state)",
    "CREATE INDEX disputes_by_crown ON disputes (crown_id)",
)

# The indexes and triggers of the crowns, by their kind and name. They live in the file, so the
# triggers hold for any program that edits it. SQL cannot measure an outline, so one that changes
# loses its area until MonoCrown next opens the project.
RULES = {
    "INDEX crowns_by_review": """ON crowns (status, species, confidence, outline,
        condition, predicted_condition, condition_confidence)""",
    "INDEX crowns_unmeasured": "ON crowns (fid) WHERE area_m2 IS NULL",
    # A new row that brings a `crown_id` is a copy, such as a piece that QGIS has split off.
    "TRIGGER crowns_number": """AFTER INSERT ON crowns WHEN NEW.crown_id IS NOT NEW.fid BEGIN
        UPDATE crowns SET
            crown_id = fid,
            status = coalesce(status, 'predicted'),
            outline = CASE WHEN crown_id IS NULL THEN coalesce(outline, 'drawn') ELSE 'edited' END,
            area_m2 = CASE WHEN crown_id IS NULL THEN area_m2 END,
            condition = coalesce(condition, 'alive'),
            predicted_condition = coalesce(predicted_condition, 'alive')
        WHERE fid = NEW.fid; END""",
    "TRIGGER crowns_reshaped": """AFTER UPDATE OF geom ON crowns WHEN NEW.geom IS NOT OLD.geom BEGIN
        UPDATE crowns SET
            outline = CASE outline WHEN 'predicted' THEN 'edited' ELSE outline END,
            area_m2 = NULL,
            diameter_m = NULL
        WHERE fid = NEW.fid; END""",
    "TRIGGER crowns_relabelled": """AFTER UPDATE OF species ON crowns
        WHEN NEW.status = 'predicted' AND NEW.species IS NOT NEW.predicted_species BEGIN
        UPDATE crowns SET status = 'corrected' WHERE fid = NEW.fid; END""",
    **{
        f"TRIGGER {table}_revised_by_{event}": f"AFTER {event} ON {table} "  # nosec B608
        "BEGIN UPDATE project SET revision = revision + 1; END"
        for table in (CROWNS, "legend", COMPLETE_AREAS)
        for event in ("insert", "update", "delete")
    },
}


def same_image(first: str, second: str) -> bool:
    """Compare two orthophotos by their `geo.orthophoto.Orthophoto.signature`.

    Windows and Linux decode a JPEG to slightly different pixels, and so to different digests. Then
    the same grid and nearly the same mean colours count. Version 0.2 stored only the digest.
    """
    (digest, *ours), (their_digest, *theirs) = first.split("-"), second.split("-")
    if digest == their_digest or not ours or ours[:1] != theirs[:1]:
        return digest == their_digest
    return all(abs(a - b) <= 1 for a, b in zip(bytes.fromhex(ours[1]), bytes.fromhex(theirs[1])))


@dataclass(frozen=True)
class ProjectImage:
    path: str  # where it was last seen
    fingerprint: str  # Compare it with `same_image`.
    gsd_m: float | None  # as the user gave it, for an image without a CRS
    unit_m: float  # of such an image's coordinates


@dataclass(frozen=True)
class ProjectState:
    image: ProjectImage
    revision: int  # grows with every change to the crowns, the legend or the complete areas
    painted_revision: int  # the one that species.tif shows
    legend: Legend
    last_class_id: int  # no id up to this one is given out again

    @property
    def is_painted(self) -> bool:
        """Whether species.tif shows the crowns as they are now."""
        return self.painted_revision == self.revision


def quoted(column: str) -> str:
    return '"{}"'.format(column.replace('"', '""'))


def columns_of(database: sqlite3.Connection) -> list[str]:
    return [row[1] for row in database.execute("PRAGMA main.table_info(crowns)")]


def added_fields(names: Iterable[str]) -> list[str]:
    """Keep the fields that the user has added, or that came with field stems."""
    return [name for name in names if name not in {"fid", "geom", *CROWN_FIELDS}]


def replaceable(database: sqlite3.Connection) -> str:
    """SQL that is true of a crown on which nobody has worked, in any field of ours or their own."""
    added = added_fields(columns_of(database))
    empty = (f"{quoted(name)} IS NULL" for name in ["reviewer", *added])
    untouched = (
        "status = 'predicted' AND outline = 'predicted' AND condition IS predicted_condition"
    )
    return " AND ".join([untouched, *empty])


def yielding(database: sqlite3.Connection) -> str:
    """SQL that is true of the crowns that a person's outline may take ground from."""
    return f"coalesce(({replaceable(database)}) OR status = '{REJECTED}', 0)"


def wkb_of(geometry: bytes) -> bytes:
    """A GeoPackage geometry without its header."""
    return geometry[8 + (0, 32, 48, 48, 64)[geometry[3] >> 1 & 7] :]


def legend_row(entry: LegendClass) -> dict[str, Any]:
    aliases = json.dumps(entry.aliases, ensure_ascii=False)
    return {**asdict(entry), "cover": int(entry.cover), "aliases": aliases}


def _envelope(side: int, geometry: bytes) -> float:
    """Min x, max x, min y or max y, from the header of a GeoPackage polygon."""
    order = "<" if geometry[3] & 1 else ">"
    return float(struct.unpack_from(f"{order}d", geometry, 8 + 8 * side)[0])


def _leave_in_one_file(database: sqlite3.Connection) -> None:
    """Empty the write-ahead log into the file, and stop using one if nobody else has the file open.

    QGIS switches a file that it edits to such a log, and the file remembers that. The log does not
    work on a network drive, and OneDrive copies the file without it: sqlite.org/howtocorrupt.html.
    """
    with suppress(sqlite3.OperationalError):
        database.execute("PRAGMA busy_timeout = 0")  # A key press must not wait for a reader.
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        database.execute("PRAGMA journal_mode = DELETE")


@contextmanager
def connected(path: Path, patience_s: float = 10) -> Iterator[sqlite3.Connection]:
    """Open a GeoPackage that exists, with the functions that its spatial index calls."""
    # On Windows a mapped drive becomes a share, which SQLite spells otherwise.
    path = path.resolve()
    uri = f"{path.as_uri()}?mode=rw".replace("file://", "file:////", path.drive[:2] == "\\\\")
    with closing(
        sqlite3.connect(uri, uri=True, isolation_level=None, timeout=patience_s)
    ) as database:
        database.create_function("ST_IsEmpty", 1, lambda blob: blob and bool(blob[3] & 0x10))
        for side, name in enumerate(("ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY")):
            database.create_function(name, 1, partial(_envelope, side))
        yield database
        if database.total_changes:
            _leave_in_one_file(database)


def hindrance(error: sqlite3.DatabaseError) -> Message | None:
    """Say why a file cannot be read, or give None if it is only another kind of file."""
    causes = {"locked": Message.PROJECT_IN_USE, "malformed": Message.PROJECT_DAMAGED}
    return next((cause for word, cause in causes.items() if word in str(error)), None)


def add_table(database: sqlite3.Connection, name: str, classes: Legend = ()) -> None:
    """Make one of the project's tables. A legend begins with these classes."""
    database.execute(f"CREATE TABLE {name} (id INTEGER PRIMARY KEY AUTOINCREMENT, {_TABLES[name]})")
    database.execute(
        "INSERT INTO gpkg_contents (table_name, data_type, identifier) VALUES (?, 'attributes', ?)",
        (name, name),
    )
    for entry in classes:
        query = f"INSERT INTO {name} VALUES (:id, :code, :name, :colour, :cover, :aliases, NULL)"  # nosec B608
        database.execute(query, legend_row(entry))


def add_tables(path: Path, image: ProjectImage, legend: Legend) -> None:
    """Make a project of a GeoPackage that holds the crowns and the complete areas."""
    with connected(path) as database:
        database.execute("BEGIN")
        for name in _TABLES:
            add_table(
                database, name, {"legend": legend, "conditions": FIRST_CONDITIONS}.get(name, ())
            )
        for statement in (*_INTERNALS, *(f"CREATE {name} {body}" for name, body in RULES.items())):
            database.execute(statement)
        row = (FORMAT_VERSION, *astuple(image), UNPAINTED)
        database.execute("INSERT INTO project VALUES (1, ?, ?, ?, ?, ?, 0, ?)", row)
        database.execute("COMMIT")


def version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("SELECT format_version FROM project").fetchone()[0])


def classes_of(database: sqlite3.Connection, table: str, order: str = "id") -> Legend:
    query = f"SELECT id, code, name, colour, cover, aliases FROM {table} ORDER BY {order}"  # nosec B608
    return tuple(
        LegendClass(number, code, name, colour, bool(cover), tuple(json.loads(aliases)))
        for number, code, name, colour, cover, aliases in database.execute(query)
    )


def last_id_of(database: sqlite3.Connection, table: str) -> int:
    query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = ?"
    return int(database.execute(query, (table,)).fetchone()[0])


def state_of(database: sqlite3.Connection) -> ProjectState:
    *image, revision, painted = database.execute(
        """SELECT image_path, image_fingerprint, image_gsd_m, unit_m, revision, painted_revision
        FROM project"""
    ).fetchone()
    legend, last_id = classes_of(database, "legend"), last_id_of(database, "legend")
    return ProjectState(ProjectImage(*image), revision, painted, legend, last_id)


def read_state(path: Path) -> ProjectState:
    try:
        with connected(path) as database:
            if version_of(database) > FORMAT_VERSION:
                raise RefusalError(Message.NEWER_FORMAT, path=path)
            return state_of(database)
    except sqlite3.DatabaseError as error:
        raise RefusalError(hindrance(error) or Message.FOLDER_FOREIGN, path=path) from error


def is_project(path: Path) -> bool:
    """A locked or damaged file counts as one, so that `read_state` then says what is wrong."""
    try:
        with connected(path) as database:
            return bool(database.execute("SELECT format_version, revision FROM project").fetchone())
    except sqlite3.DatabaseError as error:
        return hindrance(error) is not None


def refuse_if_being_edited(path: Path) -> None:
    """QGIS edits through a write-ahead log. One that outlasts our own visit has a living owner."""
    read_state(path)
    if path.with_name(path.name + "-wal").exists():
        raise RefusalError(Message.PROJECT_IN_USE, path=path)
