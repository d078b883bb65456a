"""Reading and changing a project's rows, with a history from which each step can be taken back."""

from __future__ import annotations

import json
import math
import sqlite3
from collections.abc import Iterable, Mapping
from datetime import datetime, timezone
from typing import Any

from .legend import Legend, LegendClass, class_of, extended
from .project import (
    COMPLETE_AREAS,
    CROWNS,
    LISTED,
    ProjectState,
    classes_of,
    last_id_of,
    legend_row,
    quoted,
    state_of,
)
from .traits import SPECIES_TRAIT, Trait

Row = dict[str, Any]

# A step in the history is done, undone (and can be redone) or dropped. The others are only logged.
DONE, UNDONE, DROPPED, LOGGED = "done", "undone", "dropped", "logged"
BARRIER = "barrier"  # outlines changed outside the history, so earlier ones may no longer fit
MAP, LEARN, IMPORT = "map", "learn", "import"  # the actions of the engine's steps

encode = json.JSONEncoder(default=lambda blob: {"hex": blob.hex()}).encode


def decode(text: str | None) -> Row | None:
    row = json.loads(text or "null")
    return row and {
        k: bytes.fromhex(v["hex"]) if isinstance(v, dict) else v for k, v in row.items()
    }


def key_of(table: str) -> str:
    return "fid" if table in (CROWNS, COMPLETE_AREAS) else "id"


def now() -> str:
    return datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def diameter_m(area_m2: float | None, species: str | None, legend: Legend) -> float | None:
    """The diameter of a circle of that area. A cover type has none."""
    entry = class_of(legend, species)
    if area_m2 is None or (entry and entry.cover):
        return None
    return round(2 * math.sqrt(area_m2 / math.pi), 2)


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

    def classes(self, trait: Trait) -> Legend:
        """The trait's legend in the order that the user gave it. Newer classes come last."""
        return classes_of(self.database, trait.legend, "position NULLS LAST, id")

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
        """Set the same columns in each row. The geometry goes first, as a trigger marks it as edited."""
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
    """One gesture or job. What it changes through `insert`, `update` and `delete` can be undone."""

    def __init__(self, database: sqlite3.Connection, reviewer: str) -> None:
        super().__init__(database)
        self.signature = {"reviewer": reviewer, "reviewed_at": now()}
        self.changes: list[tuple[str, int, Row | None, Row | None]] = []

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

    def add_classes(self, classes: Iterable[LegendClass], trait: Trait = SPECIES_TRAIT) -> None:
        """Add those whose code is new to the trait's legend."""
        known, last_id = self.classes(trait), last_id_of(self.database, trait.legend)
        for entry in extended(known, classes, last_id)[len(known) :]:
            self.insert(trait.legend, legend_row(entry))

    def follow_cover(self) -> None:
        """Give a diameter to crowns that lack one, and take it from cover types."""
        legend = self.legend
        wrong = self.rows(
            CROWNS,
            f"(coalesce(species, '') IN {LISTED}) = (diameter_m IS NOT NULL)",
            json.dumps([entry.code for entry in legend if entry.cover]),
            columns="fid, species, area_m2",
        )
        sizes = {row["fid"]: diameter_m(row["area_m2"], row["species"], legend) for row in wrong}
        self.update(CROWNS, {key: {"diameter_m": size} for key, size in sizes.items()})

    def record(self, action: str, details: object) -> None:
        """Put the step into the history. Steps that were undone can no longer be redone."""
        self.database.execute("UPDATE history SET state = ? WHERE state = ?", (DROPPED, UNDONE))
        number = self.log(action, DONE, self.signature["reviewer"], details)
        self.database.executemany(
            "INSERT INTO history_rows VALUES (?, ?, ?, ?, ?)",
            (
                (number, table, key, old and encode(old), new and encode(new))
                for table, key, old, new in self.changes
            ),
        )
