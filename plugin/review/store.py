"""Edits to a project. Each gesture is one transaction, which also records how to take it back.

Edits go straight to the file, and not through QGIS's edit buffer: committing that clears its
undo stack, and not committing it would lose a day's work in a crash.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ...mcrown_core.contract.change_layer import attach_changes
from ...mcrown_core.contract.project import connected
from ...mcrown_core.contract.steps import Step, Tables
from ..translation import tr

PATIENCE_S = 3


class ReviewError(Exception):
    """A gesture that was not carried out. Its text is ready for the user."""


@dataclass(frozen=True)
class Store:
    """Holds no connection, so any thread may use it, and the file is whole between gestures."""

    path: Path
    reviewer: str

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with connected(self.path, PATIENCE_S) as database:
                database.execute("PRAGMA cache_spill = off")  # so others can read until the commit
                attach_changes(database, self.path)
                database.execute(begin)
                yield database
                database.execute("COMMIT")
        except sqlite3.DatabaseError as error:
            if "locked" in str(error):
                text = tr(
                    "Nothing was saved: another program has locked {path}. Close it there, and "
                    "repeat this."
                )
            elif "readonly" in str(error):
                text = tr(
                    "Nothing was saved: {path} is read-only. Make it writable, or review a copy."
                )
            else:
                text = tr(
                    "Nothing was saved: {path} cannot be used ({reason}). Check its drive, and "
                    "repeat this."
                )
            raise ReviewError(text.format(path=self.path, reason=error)) from error

    @contextmanager
    def reading(self) -> Iterator[Tables]:
        with self._transaction("BEGIN") as database:
            yield Tables(database)

    @contextmanager
    def writing(self) -> Iterator[Tables]:
        with self._transaction("BEGIN IMMEDIATE") as database:
            yield Tables(database)

    @contextmanager
    def step(self, action: str, **details: object) -> Iterator[Step]:
        with self._transaction("BEGIN IMMEDIATE") as database:
            step = Step(database, self.reviewer)
            yield step
            if step.changes:
                step.record(action, details)
