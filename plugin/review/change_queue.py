"""The queue of changes between two flights, and the gestures that settle them. No widgets."""

from __future__ import annotations

import json
from collections.abc import Callable
from enum import Enum

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...mcrown_core.contract.change_layer import (
    CHANGES,
    CHANGES_FILE,
    DIED,
    GONE,
    NEW,
    NOT_IMAGED,
    SAME,
    UNCERTAIN,
)
from ...mcrown_core.contract.steps import Row, Step
from ..layers import layers_of
from .history import next_step
from .session import Session

ACTION = "change"  # in the history
# The changes that count in the stand table come first, and among them the least sure.
ORDER = f"change = '{UNCERTAIN}', change, confidence, id"


class Wanted(Enum):
    """Each value is its SQL."""

    CHANGED = f"predicted_change NOT IN ('{SAME}', '{NOT_IMAGED}')"
    DIED = f"predicted_change = '{DIED}'"
    GONE = f"predicted_change = '{GONE}'"
    NEW = f"predicted_change = '{NEW}'"
    UNCERTAIN = f"predicted_change = '{UNCERTAIN}'"
    SAME = f"predicted_change = '{SAME}'"


class ChangeQueue(QObject):
    moved = pyqtSignal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.session, self.wanted = session, Wanted.CHANGED
        self.file = session.store.path.with_name(CHANGES_FILE)
        self.current: Row | None = None
        self.settled = self.total = 0
        self._ids: list[int] = []
        self._place = 0

    def line_up(self, wanted: Wanted) -> None:
        def build() -> None:
            with self.session.store.reading() as tables:
                where = f"{wanted.value} AND reviewer IS NULL ORDER BY {ORDER}"
                self._ids = [row["id"] for row in tables.rows(CHANGES, where, columns="id")]
            self.wanted, self._place = wanted, -1

        if self.session.guarded(build):
            self.move(1)

    def move(self, step: int) -> None:
        """Going forward passes over what is settled. Going back shows it again."""

        def look() -> None:
            with self.session.store.reading() as tables:
                end = -1 if step < 0 else len(self._ids)
                for place in range(self._place + step, end, step or 1):
                    row = tables.row(CHANGES, self._ids[place])
                    if row and (step <= 0 or row["reviewer"] is None):
                        self._place, self.current = place, row
                        break
                else:
                    if step >= 0:
                        self._place, self.current = end, None
                self.total = tables.count(CHANGES, self.wanted.value)
                self.settled = tables.count(
                    CHANGES, f"{self.wanted.value} AND reviewer IS NOT NULL"
                )
            self.moved.emit()

        self.session.guarded(look)

    def skip(self) -> None:
        """Past the end, the queue starts again with what was skipped."""
        if self.current:
            self.move(1)
        else:
            self.line_up(self.wanted)

    def visit(self, crown_id: int) -> None:
        if not self.current or self.current["id"] != crown_id:
            self._ids.insert(self._place, crown_id)
        self.move(0)

    def decide(self, verdict: Callable[[Step, list[int]], object]) -> None:
        """Save a verdict on the changes that are selected on the map, or else on the current one."""
        layers = layers_of(self.file)
        selected = [each for layer in layers for each in layer.selectedFeatureIds()]
        current = [self.current["id"]] if self.current else []
        ids = selected or current
        if ids and self.session.edit(
            ACTION, lambda step: verdict(step, ids), crown=ids[0], count=len(ids)
        ):
            for layer in layers:
                layer.removeSelection()
            self.move(int(bool(set(current) & set(ids))))

    def replay(self, backwards: bool) -> None:
        """Undo or redo a step, and show the tree that it was about."""
        (self.session.undo if backwards else self.session.redo)()

        def show() -> None:
            with self.session.store.reading() as tables:
                step = next_step(tables, not backwards)
            if step and step["action"] == ACTION:
                self.visit(json.loads(step["details"])["crown"])

        self.session.guarded(show)
