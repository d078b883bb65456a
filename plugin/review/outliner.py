"""Clicks that outline trees. They wait their turn at the engine, so that none is lost."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from qgis.core import QgsGeometry, QgsPointXY, QgsRectangle

from ...mcrown_core.contract import jobs
from ...mcrown_core.contract.project import CROWNS
from ...mcrown_core.contract.steps import Step
from . import history, shapes
from .assistant import Assistant, Results
from .session import Session

MAX_STEPS = 8


@dataclass(eq=False)
class Tree:
    middle: QgsPointXY
    current: int | None  # the crown that was current at the first click
    clicks: list[tuple[float, float, bool]] = field(default_factory=list)  # True for "on the tree"
    steps: int = 0  # to a larger outline, or a smaller one
    crown_id: int = 0
    saved_as: int = 0  # the step in the history


class Outliner:
    """Points and rectangles are in the crowns' CRS."""

    def __init__(
        self, session: Session, assistant: Assistant, reshape: Callable[..., bool]
    ) -> None:
        self._session, self._assistant, self._reshape = session, assistant, reshape
        self._tree: Tree | None = None  # the one that further clicks correct
        self._waiting: list[Tree] = []
        self._unprepared: QgsRectangle | None = None
        self.busy = False

    def begin(self, point: QgsPointXY) -> None:
        self._tree = Tree(point, self._session.crown_id)
        self._queue(self._tree)

    def correct(self, point: QgsPointXY, inside: bool) -> None:
        if self._tree:
            self._tree.clicks.append((point.x(), point.y(), inside))
            self._queue(self._tree)
        elif inside:
            self.begin(point)

    def resize(self, steps: int) -> None:
        if self._tree:
            self._tree.steps = max(-MAX_STEPS, min(MAX_STEPS, self._tree.steps + steps))
            self._queue(self._tree)

    def prepare(self, view: QgsRectangle) -> None:
        """Have the network look at this view whenever no click is waiting."""
        self._unprepared = view
        self._queue()

    def rest(self) -> None:
        """Clicks that are waiting are still answered."""
        self._tree = self._unprepared = None

    def _queue(self, *trees: Tree) -> None:
        self._waiting += [tree for tree in trees if tree not in self._waiting]
        if not self.busy:
            self._ask_next()

    def _ask_next(self) -> None:
        self.busy = bool(self._waiting) or self._unprepared is not None
        if self._waiting:
            tree = self._waiting.pop(0)
            self._assistant.ask(
                jobs.OUTLINE,
                partial(self._outlined, tree),
                otherwise=self._ask_next,
                X=tree.middle.x(),
                Y=tree.middle.y(),
                CLICKS=json.dumps(tree.clicks),
                STEPS=tree.steps,
            )
        elif (view := self._unprepared) is not None:
            bounds = view.xMinimum(), view.yMinimum(), view.xMaximum(), view.yMaximum()
            self._assistant.ask(
                jobs.PREPARE,
                partial(self._prepared, view),
                otherwise=partial(self._prepared, view, {"ready": True}),
                BOUNDS=json.dumps(bounds),
            )

    def _prepared(self, view: QgsRectangle, results: Results) -> None:
        if results["ready"] and view is self._unprepared:
            self._unprepared = None
        self._ask_next()

    def _outlined(self, tree: Tree, results: Results) -> None:
        self._session.guarded(partial(self._save, tree, QgsGeometry.fromWkt(results["wkt"])))
        self._ask_next()

    def _last_step(self) -> int:
        with self._session.store.reading() as tables:
            return history.last_step(tables)

    def _save(self, tree: Tree, shape: QgsGeometry) -> None:
        """A correction takes the place of the step before, so that neighbours get their ground back."""
        session = self._session
        session.refuse_unless_free()
        if replacing := 0 < tree.saved_as == self._last_step():
            history.replay(session.store, backwards=True)

        def change(step: Step) -> list[int]:
            if not replacing and step.row(CROWNS, tree.crown_id):  # it has been labelled since
                tree.crown_id = shapes.redraw(step, session.ground, tree.crown_id, shape)
            else:
                tree.crown_id = shapes.draw(step, session.ground, shape)
            return [tree.crown_id]

        # If the user has moved on by the time the outline comes, the current crown stays.
        attentive = session.crown_id in (tree.current, tree.crown_id)
        if self._reshape("draw", change, stay=attentive):
            tree.saved_as = self._last_step()
            for later in self._waiting if attentive else ():
                later.current = tree.crown_id
        elif replacing:
            history.replay(session.store, backwards=False)
