"""What a report says of the survey besides its figures. A project keeps these details."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from .codes import tidy_text
from .language import translatable
from .project import connected

DETAILS = {
    "title": translatable("Title"),
    "client": translatable("Client"),
    "site": translatable("Site"),
    "flight_date": translatable("Flight date"),
    "author": translatable("Author"),
}
CLEARED = "-"


def read_details(project: Path) -> dict[str, str]:
    """Read the details that are set. The table exists only once one has been."""
    with suppress(sqlite3.OperationalError), connected(project) as database:
        rows = database.execute("SELECT name, value FROM gpkgext_monocrown_details")
        return {name: value for name, value in rows if value and name in DETAILS}
    return {}


def updated_details(project: Path | None, given: Mapping[str, str | None]) -> dict[str, str]:
    """The project's details, changed by those that are given and not None. "-" clears one.

    The changes are stored, unless the project cannot be written.
    """
    kept = read_details(project) if project else {}
    typed = {name: tidy_text(text) for name, text in given.items() if text is not None}
    details = {name: text for name, text in {**kept, **typed}.items() if text not in ("", CLEARED)}
    if project and details != kept:
        with suppress(sqlite3.OperationalError), connected(project) as database:
            database.execute("BEGIN IMMEDIATE")
            database.execute(
                "CREATE TABLE IF NOT EXISTS gpkgext_monocrown_details (name TEXT, value TEXT)"
            )
            database.execute("DELETE FROM gpkgext_monocrown_details")
            database.executemany(
                "INSERT INTO gpkgext_monocrown_details VALUES (?, ?)", details.items()
            )
            database.execute("COMMIT")
    return details
