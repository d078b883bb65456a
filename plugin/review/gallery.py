"""Groups of crowns that are judged a page at a time. No widgets."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...mcrown_core.contract import jobs
from ...mcrown_core.contract.project import CROWNS, LISTED
from ...mcrown_core.contract.steps import DONE, LEARN, Row, Step, Tables
from ...mcrown_core.contract.traits import Trait
from ..translation import tr
from . import history, labels
from .assistant import Assistant, Results
from .labels import Answer
from .session import Session

MAX_GROUP = 2000  # crowns. The next ones are fetched when these are done.


class View(Enum):
    """The values of those that the engine works out are its names for them."""

    UNSURE = 1
    SURE = 2
    ALIKE = "alike"
    SIMILAR = "similar"
    CHANGED = 3
    DOUBTED = "doubted"
    LABELLED = 4


class Group(NamedTuple):
    code: str | None  # the class that its crowns have, if that is what they share
    ids: list[int]


def _by_class(tables: Tables, trait: Trait, where: str, order: str) -> list[Group]:
    """Group the crowns in the legend's order, with the crowns that have no class first."""
    present = {
        row["code"] for row in tables.rows(CROWNS, where, columns=f"DISTINCT {trait.field} AS code")
    }
    places = {entry.code: place for place, entry in enumerate(tables.classes(trait))}
    query = f"({where}) AND {trait.field} IS ? ORDER BY {order} LIMIT {MAX_GROUP}"
    return [
        Group(code, [row["fid"] for row in tables.rows(CROWNS, query, code, columns="fid")])
        for code in sorted(present, key=lambda code: places.get(code, -1))
    ]


def _changed(tables: Tables, trait: Trait) -> str:
    """Give SQL for the crowns to which the last Learn gave another class, read from its undo history."""
    before, after = (f"json_extract({side}, '$.{trait.field}')" for side in ("before", "after"))
    tables.database.execute(
        f"""CREATE TEMP TABLE changed AS SELECT row FROM history_rows
        WHERE step = (SELECT max(id) FROM history WHERE action = ? AND state = ?)
        AND target = ? AND {before} IS NOT {after}""",  # nosec B608
        (LEARN, DONE, CROWNS),
    )
    return "+fid IN changed"  # the plus makes SQLite read the index, and not every outline


class Gallery(QObject):
    changed = pyqtSignal()  # the groups, the crowns of the one that is shown, or their answers

    def __init__(self, session: Session, assistant: Assistant) -> None:
        super().__init__(session)
        self._session, self._assistant = session, assistant
        self.view, self.groups, self.index = View.UNSURE, list[Group](), 0
        self.ids: list[int] = []  # those of the shown group that are still to be judged
        self.waiting = False  # for the engine
        self.unticked: set[int] = set()
        self.suggestions: dict[int, str] = {}  # the model's class for a label that it doubts
        self._answers: dict[int, Answer] = {}  # given, and not saved yet
        self._passed: dict[int, list[int]] = defaultdict(list)  # pages, by the step that saved them
        self._asked = 0

    @property
    def _where(self) -> str:
        trait = self._session.trait
        return trait.labelled if self.view in (View.DOUBTED, View.LABELLED) else trait.unreviewed

    def show(self, view: View, crown_id: int | None = None) -> None:
        """`crown_id` is the crown to find look-alikes of, by default the current one."""
        session, self._asked = self._session, self._asked + 1
        self.view, self.groups, self.index = view, [], 0
        for state in (self.unticked, self.suggestions, self._answers, self._passed):
            state.clear()
        self.waiting = isinstance(view.value, str)
        if self.waiting:
            crown_id = crown_id or session.crown_id or 0
            self._assistant.ask(
                jobs.GROUP,
                partial(self._grouped, self._asked),
                otherwise=partial(self._grouped, self._asked, {"groups": []}),
                VIEW=view.value,
                TRAIT=session.trait.field,
                CROWN_ID=crown_id,
            )
        self.regroup()

    def _grouped(self, asked: int, results: Results) -> None:
        if asked != self._asked:
            return
        self.waiting, self.groups = False, [Group(*group) for group in results["groups"]]
        self.suggestions = dict(results.get("suggestions", ()))
        if self.view is View.SIMILAR and results.get("code"):  # the crown's own label is proposed
            self._answers = dict.fromkeys(self.groups[0].ids, results["code"])
        self.refresh()

    def regroup(self) -> None:
        """Sort the crowns into their classes again, and stay with the class that is shown."""
        trait, shown = self._session.trait, self.groups[self.index :][:1]

        def fetch() -> None:
            with self._session.store.reading() as tables:
                where = self._where
                if self.view is View.CHANGED:
                    where += f" AND {_changed(tables, trait)}"
                order = {View.SURE: f"{trait.confidence} DESC", View.LABELLED: "reviewed_at DESC"}
                self.groups = _by_class(
                    tables, trait, where, order.get(self.view, trait.confidence)
                )
            codes = [group.code for group in self.groups]
            self.index = codes.index(shown[0].code) if shown and shown[0].code in codes else 0

        if not isinstance(self.view.value, str):
            self._session.guarded(fetch)
        self.refresh()

    def refresh(self) -> None:
        """Leave out the crowns that were judged meanwhile. A page that is undone comes back."""

        def look() -> None:
            ids = self.groups[self.index].ids if self.groups else []
            with self._session.store.reading() as tables:
                where = f"fid IN {LISTED} AND geom NOT NULL AND {self._where}"
                rows = tables.rows(f"{CROWNS} NOT INDEXED", where, json.dumps(ids), columns="fid")
                last = history.last_step(tables)
            for step in [step for step in self._passed if step > last]:
                del self._passed[step]
            left = {row["fid"] for row in rows}.difference(*self._passed.values())
            self.ids = [crown_id for crown_id in ids if crown_id in left]

        self._session.guarded(look)
        self.changed.emit()

    def turn_to(self, index: int) -> None:
        self.index = index % max(1, len(self.groups))
        self.refresh()

    def rows(self, ids: Sequence[int]) -> list[Row]:
        listed = json.dumps(list(ids))
        rows = self._session.read(lambda tables: tables.rows(CROWNS, f"fid IN {LISTED}", listed))
        found = {row["fid"]: row for row in rows}
        return [found[crown_id] for crown_id in ids if crown_id in found]

    def answer(self, crown: Row) -> Answer:
        """Give what confirming would save for this crown."""
        return self._answers.get(crown["fid"], crown[self._session.trait.field])

    def name(self, ids: Sequence[int], answer: Answer) -> None:
        self._answers.update(dict.fromkeys(ids, answer))
        self.unticked.difference_update(ids)
        self.changed.emit()

    def toggle(self, crown_id: int) -> None:
        self.unticked ^= {crown_id}
        self.changed.emit()

    def _save(self, step: Step, crowns: Sequence[Row]) -> None:
        by_answer = defaultdict(list)
        for crown in crowns:
            by_answer[self.answer(crown)].append(crown["fid"])
        for answer, ids in by_answer.items():
            labels.save(step, ids, self._session.ground, answer, self._session.trait)

    def confirm(self, page: Sequence[Row]) -> None:
        """Save the ticked crowns as one step. The others go to the head of the queue on the map."""
        session = self._session
        ticked = [crown for crown in page if crown["fid"] not in self.unticked]
        if not session.edit("page", partial(self._save, crowns=ticked), count=len(ticked)):
            return
        ids = [crown["fid"] for crown in page]
        with session.store.reading() as tables:
            self._passed[history.last_step(tables)] += ids
        if session.queue:
            session.queue.put_first([crown_id for crown_id in ids if crown_id in self.unticked])
        judged = any(crown["fid"] == session.crown_id for crown in ticked)
        session.go((lambda queue, tables: queue.advance(tables)) if judged else None)
        self.refresh()
        if not self.ids and len(self.groups[self.index].ids) == MAX_GROUP:
            self.regroup()
        if not self.ids and self.index + 1 < len(self.groups):
            self.turn_to(self.index + 1)
        text = tr("Saved {count} crowns. Ctrl+Z takes the page back.")
        session.said.emit(text.format(count=len(ticked)) if ticked else "", False)
