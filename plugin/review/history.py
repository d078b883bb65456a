"""Undo and redo, from the history in the file. Neither overwrites what has changed since."""

from __future__ import annotations

import json
from itertools import groupby
from typing import NamedTuple

from ...mcrown_core.contract.merge import OUTLINES
from ...mcrown_core.contract.steps import (
    BARRIER,
    DONE,
    DROPPED,
    LEARN,
    LOGGED,
    UNDONE,
    Row,
    Tables,
    decode,
)
from ...mcrown_core.contract.traits import SPECIES_TRAIT, Trait
from ..translation import tr
from .store import ReviewError, Store


class Change(NamedTuple):
    table: str
    key: int
    old: Row | None
    new: Row | None

    @property
    def shape(self) -> tuple[str, list[str] | None]:
        """The table, and the columns that it sets. None if it adds or removes the row."""
        return self.table, list(self.new) if self.old and self.new else None

    @property
    def is_structural(self) -> bool:
        table, columns = self.shape
        return table in ("legend", "conditions") or (
            table != "disputes" and (columns is None or "geom" in columns)
        )


def _apply(tables: Tables, changes: list[Change]) -> bool:
    """Make the changes whose rows are as they expect, and say whether all were."""
    whole = True
    for (table, columns), group in groupby(changes, lambda change: change.shape):
        run = list(group)
        if columns is None:
            for change in run:
                found = tables.row(table, change.key)
                # A field that the user has added since is empty, and is no difference.
                if found and change.old and found == {**dict.fromkeys(found), **change.old}:
                    tables.remove(table, change.key)
                elif change.new and not found:
                    tables.put(table, change.new)
                else:
                    whole = False
            continue
        current = tables.values_of(table, [change.key for change in run], columns)
        applied = {}
        for change in run:
            if change.new and current.get(change.key) == change.old:
                current[change.key] = applied[change.key] = change.new
            else:
                whole = False
        tables.assign(table, applied)
    return whole


def next_step(tables: Tables, backwards: bool) -> Row | None:
    """Give the step that undo would take back, or that redo would make again."""
    state, order = (DONE, "DESC") if backwards else (UNDONE, "ASC")
    return next(iter(tables.rows("history", f"state = ? ORDER BY id {order} LIMIT 1", state)), None)


def _step_to_replay(tables: Tables, backwards: bool) -> Row:
    if step := next_step(tables, backwards):
        return step
    raise ReviewError(
        tr("There is nothing to undo.") if backwards else tr("There is nothing to redo.")
    )


def last_step(tables: Tables) -> int:
    """Give the id of the step that undo would take back, or 0."""
    return int(tables.rows("history", "state = ?", DONE, columns="max(id) AS id")[0]["id"] or 0)


def rows_to_replay(store: Store, backwards: bool) -> int:
    with store.reading() as tables:
        return tables.count("history_rows", "step = ?", _step_to_replay(tables, backwards)["id"])


def replay(store: Store, backwards: bool) -> Row:
    """Undo or redo one step, and give its details."""
    target, order = (UNDONE, "DESC") if backwards else (DONE, "ASC")
    with store.writing() as tables:
        step = _step_to_replay(tables, backwards)
        old, new = ("after", "before") if backwards else ("before", "after")
        changes = [
            Change(row["target"], row["row"], decode(row[old]), decode(row[new]))
            for row in tables.rows("history_rows", f"step = ? ORDER BY rowid {order}", step["id"])
        ]
        structural = any(change.is_structural for change in changes)
        outdated = structural and tables.count(
            "history", "state = ? AND id > ?", BARRIER, step["id"]
        )
        tables.database.execute("SAVEPOINT replay")
        # Half a split is no use. Half of a selection's labels, or of a round of learning, is.
        failed = outdated or (not _apply(tables, changes) and (structural or len(changes) == 1))
        if failed:
            tables.database.execute("ROLLBACK TO replay")
        else:
            tables.log(
                "undo" if backwards else "redo", LOGGED, store.reviewer, {"step": step["id"]}
            )
        tables.assign("history", {step["id"]: {"state": DROPPED if failed else target}})
    if failed:
        raise ReviewError(
            tr("That step was passed over: the map has been changed in another way since.")
        )
    return dict(json.loads(step["details"]))


def latest_model(tables: Tables) -> str | None:
    """Give the model of the last Learn or Learn outlines that stands, within the map's folder."""
    where = "action IN (?, ?) AND state = ? ORDER BY id DESC LIMIT 1"
    steps = tables.rows("history", where, LEARN, OUTLINES, DONE)
    return next((json.loads(step["details"])["model"] for step in steps), None)


def rounds(tables: Tables, trait: Trait = SPECIES_TRAIT) -> list[Row]:
    """Give what the last two rounds of learning that stand have made of a trait, the latest first."""
    steps = tables.rows("history", "action = ? AND state = ? ORDER BY id DESC LIMIT 2", LEARN, DONE)
    details = [json.loads(step["details"]) for step in steps]
    if trait != SPECIES_TRAIT:
        details = [{**each, **(each.get(trait.field) or {"examples": {}})} for each in details]
    return [each for each in details if each["examples"]]
