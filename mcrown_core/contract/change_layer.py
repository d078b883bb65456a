"""changes.gpkg: what became of each tree between two flights, and how a change is settled.

The file lies beside the later flight's project. It is attached to that project's connection, so one
step of the history changes both, and one undo takes both back.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .language import translatable, translated
from .legend import ALIVE, DEAD, DEAD_CLASS, LegendClass
from .merge import PROJECT
from .messages import Message
from .project import CROWNS, REJECTED, connected, hindrance
from .reporting import RefusalError
from .steps import Row, Step, decode, encode

FORMAT_VERSION = 1
CHANGES_FILE, CHANGES = "changes.gpkg", "changes"
# QGIS does not list tables with this prefix.
FLIGHTS = "gpkgext_monocrown_flights"  # the format's version, and a summary as JSON
ABSENT = "gpkgext_monocrown_absent"  # the whole rows of crowns that have left the project, as JSON

SAME, DIED, GONE, NEW = "same", "died", "gone", "new"
UNCERTAIN, NOT_IMAGED = "uncertain", "not imaged"
CHANGE_FIELDS: dict[str, type] = {
    "crown_id": int,
    "change": str,
    "confidence": float,
    "reason": str,
    "species": str,
    "area_before_m2": float,
    "area_after_m2": float,
    "growth_m2": float,
    "height_before_m": float,
    "height_after_m": float,
    "growth_m": float,
    "condition_before": str,
    "predicted_change": str,
    "reviewer": str,
    "reviewed_at": str,
    "x_before": float,
    "y_before": float,
}
LOOKS = {
    DIED: (translatable("Died"), "#ff3d9a"),
    GONE: (translatable("Gone"), "#ff6d00"),
    NEW: (translatable("New"), "#00e5ff"),
    UNCERTAIN: (translatable("Uncertain"), "#ffea00"),
    SAME: (translatable("Same"), "#e0e0e0"),
    NOT_IMAGED: (translatable("Not imaged"), "#757575"),
}
SHADOW, BLUR, SEASON, UNALIGNED, MIXED = "shadow", "blur", "season", "not aligned", "mixed evidence"
MISSED, NOT_MAPPED = "missed before", "not mapped before"
REASONS = {
    SHADOW: translatable("One flight has it in deep shadow."),
    BLUR: translatable("One flight is blurred here."),
    SEASON: translatable("So many trees look changed that it may be the season."),
    UNALIGNED: translatable("The flights could not be aligned here."),
    MIXED: translatable("The model and the imagery disagree."),
    MISSED: translatable("It stood there before, but the earlier map had no crown for it."),
    NOT_MAPPED: translatable("The earlier map did not cover this ground."),
}


def change_classes() -> list[LegendClass]:
    return [
        LegendClass(0, code, translated(name), colour) for code, (name, colour) in LOOKS.items()
    ]


def flights_of(project: Path) -> dict[str, Any] | None:
    """The summary of the remeasurement that made a project, or None if none did."""
    path = project.with_name(CHANGES_FILE)
    if project.name != PROJECT or not path.exists():
        return None
    try:
        with connected(path) as database:
            version, summary = database.execute(f"SELECT * FROM {FLIGHTS}").fetchone()  # nosec B608
    except sqlite3.DatabaseError as error:
        if cause := hindrance(error):
            raise RefusalError(cause, path=path) from error
        return None
    if version > FORMAT_VERSION:
        raise RefusalError(Message.NEWER_FORMAT, path=path)
    return dict(json.loads(summary))


def attach_changes(database: sqlite3.Connection, project: Path) -> bool:
    """Make the project's changes a table of this connection, and say whether it has any."""
    if found := flights_of(project) is not None:
        database.execute("ATTACH ? AS flights", (str(project.with_name(CHANGES_FILE)),))
    return found


def set_aside(step: Step, crown_id: int) -> None:
    """Take a crown out of the project, and keep all that is known of it."""
    if crown := step.row(CROWNS, crown_id):
        step.insert(ABSENT, {"id": crown_id, "crown": encode(crown)})
        step.delete(CROWNS, crown_id)


def stored_crown(step: Step, crown_id: int) -> Row | None:
    """A crown that was set aside, without the fields that the project has lost since."""
    stored = step.row(ABSENT, crown_id)
    crown = stored and decode(stored["crown"])
    fields = {row["name"] for row in step.rows("pragma_table_info('crowns')")}
    return crown and {name: value for name, value in crown.items() if name in fields}


def _bring_back(step: Step, crown_id: int) -> None:
    if crown := stored_crown(step, crown_id):
        step.insert(CROWNS, crown)
        step.delete(ABSENT, crown_id)


def settle(step: Step, ids: Iterable[int], change: str | None) -> None:
    """Sign what became of these trees, and make the crowns agree. None accepts what is proposed."""
    confirmed = {"predicted_condition": None}  # This marks a condition as a person's.
    for row in filter(None, (step.row(CHANGES, crown_id) for crown_id in ids)):
        crown_id, settled = row["id"], change or row["change"]
        if settled == GONE:
            set_aside(step, crown_id)
        elif settled != NOT_IMAGED:
            _bring_back(step, crown_id)
        crown = step.row(CROWNS, crown_id) or {}
        if settled == DIED:
            step.add_classes([DEAD_CLASS])
            step.update(CROWNS, {crown_id: {"condition": DEAD, **confirmed}})
        elif row["change"] == DIED or row["predicted_change"] == DIED:
            step.update(
                CROWNS, {crown_id: {"condition": row["condition_before"] or ALIVE, **confirmed}}
            )
        sizes = {"area_after_m2": crown.get("area_m2"), "height_after_m": crown.get("height_m")}
        growth = {} if settled == SAME else {"growth_m2": None, "growth_m": None}
        step.update(CHANGES, {crown_id: {"change": settled, **sizes, **growth, **step.signature}})


def dismiss(step: Step, ids: Iterable[int]) -> None:
    """Say that these were trees at neither date."""
    for row in filter(None, (step.row(CHANGES, crown_id) for crown_id in ids)):
        _bring_back(step, row["id"])
        step.update(CROWNS, {row["id"]: {"status": REJECTED, **step.signature}})
        step.delete(CHANGES, row["id"])
