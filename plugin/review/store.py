"""Edits to a project. Each gesture is one transaction, which also records how to take it back.

Edits go straight to the file, and not through QGIS's edit buffer: committing that clears its
undo stack, and not committing it would lose a day's work in a crash.
"""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from ...mcrown_core.contract.legend import Legend
from ...mcrown_core.contract.merge import quoted
from ...mcrown_core.contract.project import (
    COMPLETE_AREAS,
    CROWNS,
    LISTED,
    ProjectState,
    connected,
    state_of,
)
from ..translation import tr

Row = dict[str, Any]
PATIENCE_S = 3


# A step in the history is done, undone (and can be redone) or dropped. The others are only logged.
DONE, UNDONE, DROPPED, LOGGED = "done", "undone", "dropped", "logged"
BARRIER = "barrier"  # outlines changed outside the panel, so earlier ones may no longer fit

encode = json.JSONEncoder(default=lambda blob: {"hex": blob.hex()}).encode


def decode(text: str | None) -> Row | None:
    row = json.loads(text or "null")
    return row and {
        k: bytes.fromhex(v["hex"]) if isinstance(v, dict) else v for k, v in row.items()
    }


class ReviewError(Exception):
    """A gesture that was not carried out. Its text is ready for the user."""


def key_of(table: str) -> str:
    return "fid" if table in (CROWNS, COMPLETE_AREAS) else "id"


def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


class Tables:
    """Reading and writing rows. Table names and SQL fragments are ours, and values are bound."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    @property
    def state(self) -> ProjectState:
        return state_of(self.database)

    @property
    def legend(self) -> Legend:
        return self.state.legend

    def rows(self, table: str, where: str = "1", *values: object, columns: str = "*") -> list[Row]:
        cursor = self.database.execute(f"SELECT {columns} FROM {table} WHERE {where}", values)  # nosec B608
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row)) for row in cursor]

    def row(self, table: str, key: int) -> Row | None:
        return next(iter(self.rows(table, f"{key_of(table)} = ?", key)), None)

    def count(self, table: str, where: str = "1", *values: object) -> int:
        return int(self.rows(table, where, *values, columns="count(*) AS n")[0]["n"])

    def values_of(self, table: str, keys: list[int], names: list[str]) -> dict[int, Row]:
        key = key_of(table)
        rows = self.rows(
            table,
            f"{key} IN {LISTED}",
            json.dumps(keys),
            columns=", ".join([f"{key} AS _key", *map(quoted, names)]),
        )
        return {row.pop("_key"): row for row in rows}

    def put(self, table: str, row: Row) -> int:
        names, marks = ", ".join(map(quoted, row)), ", ".join("?" * len(row))
        query = f"INSERT INTO {table} ({names}) VALUES ({marks})"  # nosec B608
        return int(self.database.execute(query, list(row.values())).lastrowid or 0)

    def assign(self, table: str, changes: Mapping[int, Row]) -> None:
        """All rows set the same columns. The geometry goes first: a trigger marks it as edited."""
        names = list(next(iter(changes.values()), ()))
        for group in ([n for n in names if n == "geom"], [n for n in names if n != "geom"]):
            if group:
                settings = ", ".join(f"{quoted(name)} = ?" for name in group)
                self.database.executemany(
                    f"UPDATE {table} SET {settings} WHERE {key_of(table)} = ?",  # nosec B608
                    ([*(row[name] for name in group), key] for key, row in changes.items()),
                )

    def remove(self, table: str, key: int) -> None:
        self.database.execute(f"DELETE FROM {table} WHERE {key_of(table)} = ?", (key,))  # nosec B608

    def log(self, action: str, state: str, reviewer: str, details: object = None) -> int:
        entry = {"at": now(), "reviewer": reviewer, "action": action, "state": state}
        return self.put("history", {**entry, "details": encode(details)})


class Step(Tables):
    """One gesture. What it changes through `insert`, `update` and `delete` can be undone."""

    def __init__(self, database: sqlite3.Connection, reviewer: str) -> None:
        super().__init__(database)
        self.signature = {"reviewer": reviewer, "reviewed_at": now()}
        self.changes: list[tuple[str, int, Row | None, Row | None]] = []
        self.worth_recording = False

    def insert(self, table: str, row: Row) -> int:
        key = self.put(table, row)
        self.changes.append((table, key, None, self.row(table, key)))
        return key

    def update(self, table: str, changes: Mapping[int, Row]) -> None:
        before = self.values_of(table, list(changes), list(next(iter(changes.values()), ())))
        after = {key: changes[key] for key, old in before.items() if old != changes[key]}
        self.assign(table, after)
        self.changes += [(table, key, before[key], row) for key, row in after.items()]

    def delete(self, table: str, key: int) -> None:
        self.changes.append((table, key, self.row(table, key), None))
        self.remove(table, key)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A part of the gesture that, if refused, leaves no trace and does not stop the rest."""
        made = len(self.changes)
        self.database.execute("SAVEPOINT attempt")
        try:
            yield
        except ReviewError:
            self.database.execute("ROLLBACK TO attempt")
            del self.changes[made:]
        self.database.execute("RELEASE attempt")


@dataclass(frozen=True)
class Store:
    """Holds no connection, so any thread may use it, and the file is whole between gestures."""

    path: Path
    reviewer: str

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            with connected(self.path, PATIENCE_S) as database:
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
            if step.changes or step.worth_recording:
                database.execute("UPDATE history SET state = ? WHERE state = ?", (DROPPED, UNDONE))
                number = step.log(action, DONE, self.reviewer, details)
                database.executemany(
                    "INSERT INTO history_rows VALUES (?, ?, ?, ?, ?)",
                    (
                        (number, table, key, old and encode(old), new and encode(new))
                        for table, key, old, new in step.changes
                    ),
                )
