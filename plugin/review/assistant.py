"""What the engine does for a review, in the background."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from ...mcrown_core.contract import jobs
from ...mcrown_core.contract.legend import LegendClass
from ...mcrown_core.contract.merge import SPECIES
from ...mcrown_core.contract.ordering import Order
from ...mcrown_core.contract.project import read_state
from ..algorithms.job_algorithm import JobAlgorithm
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..translation import tr
from .repainting import RepaintAlgorithm
from .session import Session

PAUSE_MS = 20_000  # without an edit, after which a small raster is rebuilt
SMALL_RASTER_BYTES = 5 << 20  # a larger one takes long enough to hold up the engine's other work

Results = dict[str, Any]


class Assistant(QObject):
    started = pyqtSignal(Run)  # one that the user waits for
    learnt = pyqtSignal()
    outlined = pyqtSignal()  # the untouched crowns were made anew

    def __init__(self, session: Session, engine: Engine) -> None:
        super().__init__(session)
        self._session, self._engine = session, engine
        self._runs: dict[str, Run] = {}
        self._next: dict[str, Callable[[], None]] = {}
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self._repaint_if_small)
        session.edited.connect(lambda: self._pause.start(PAUSE_MS))

    def _run(
        self,
        algorithm: JobAlgorithm,
        parameters: dict[str, Any],
        then: Callable[[Results], object],
        quiet: bool = False,
        otherwise: Callable[[], object] | None = None,
    ) -> None:
        """A job that is under way is not started again, unless the caller waits for any outcome.

        Such a caller gives `otherwise`, for a job that fails, and its latest question is asked next.
        """
        name = algorithm.name()
        if name in self._runs:
            if otherwise:
                self._next[name] = partial(self._run, algorithm, parameters, then, quiet, otherwise)
            return
        run = self._runs[name] = Run()

        def ended() -> None:
            if self._runs.pop(name, None) is None:  # the review has ended
                return
            if name == jobs.IMPORT.name:
                self._session.busy = False
            if run.results is not None:
                then(run.results)
            elif not run.isCanceled():
                self._session.said.emit(run.error, True)
            if run.results is None and otherwise:
                otherwise()
            if name in self._next:
                self._next.pop(name)()

        run.ended.connect(ended)
        if not quiet:
            self.started.emit(run)
        run.start(algorithm, parameters, hidden=True)

    def ask(
        self,
        job: jobs.Job,
        then: Callable[[Results], object],
        otherwise: Callable[[], object] | None = None,
        **parameters: object,
    ) -> None:
        where = {"INPUT": self._session.orthophoto, "PROJECT": str(self._session.store.path)}
        self._run(
            JobAlgorithm(job, self._engine), {**where, **parameters}, then, otherwise=otherwise
        )

    def learn(self) -> None:
        session = self._session

        def learnt(results: Results) -> None:
            session.after_edit()
            self.learnt.emit()
            self._repaint_if_small()

        if session.guarded(session.refuse_unless_free):
            self.ask(jobs.LEARN, learnt, REVIEWER=session.store.reviewer)

    def learn_outlines(self, view: str, rest: bool = False) -> None:
        """Fit the outlines to the reviewed crowns. The view, as WKT, comes first, and then the rest."""
        session = self._session

        def outlined(results: Results) -> None:
            if results["changed"]:
                session.after_edit()
                session.line_up_again()
                self.outlined.emit()
            if results["rest"]:
                self.learn_outlines(view, rest=True)
            else:
                self._repaint_if_small()

        if session.guarded(session.refuse_unless_free):
            job = jobs.LEARN_OUTLINES
            self.ask(job, outlined, VIEW=view, REST=rest, REVIEWER=session.store.reviewer)
            # The first run says what was learnt, and the second must not talk over it.
            if not rest and (run := self._runs.get(job.name)):
                run.noted.connect(self._say)

    def _say(self, note: str) -> None:
        self._session.said.emit(note, False)

    def take_in(self, path: str) -> None:
        """Import a colleague's review. No edit is saved meanwhile."""
        session, store = self._session, self._session.store

        def taken(counts: Results) -> None:
            session.after_edit()
            session.line_up(session.order, session.filter)
            text = tr(
                "{taken} crowns taken over, {same} agreed already, {disputed} conflicts. Conflicts "
                "come first in the queue."
            )
            session.said.emit(text.format_map(counts), False)

        if session.guarded(session.refuse_unless_free):
            session.busy = True
            session.said.emit(tr("Importing…"), False)
            parameters = {"PROJECT": str(store.path), "CROWNS": path, "REVIEWER": store.reviewer}
            self._run(JobAlgorithm(jobs.IMPORT, self._engine), parameters, taken)

    def vary(self) -> None:
        """Until the engine has looked at the crowns, the queue runs in a scattered order."""
        session = self._session

        def put_first(results: Results) -> None:
            if session.queue and session.order is Order.VARIED:
                session.queue.put_first(results["ids"])

        self.ask(jobs.VARIED, put_first)

    def read_species(self, path: str, then: Callable[[list[LegendClass]], object]) -> None:
        def read(results: Results) -> None:
            then([LegendClass(**{**fields, "aliases": ()}) for fields in results["classes"]])

        self._run(JobAlgorithm(jobs.SPECIES_LIST, self._engine), {"TABLE": path}, read)

    def _repaint_if_small(self) -> None:
        raster = self._session.folder / SPECIES
        if raster.exists() and raster.stat().st_size < SMALL_RASTER_BYTES:
            self.repaint()

    def repaint(self) -> None:
        """Rebuild the species raster if it is behind the crowns."""

        def start() -> None:
            folder = self._session.folder
            if (folder / SPECIES).exists() and not read_state(self._session.store.path).is_painted:
                algorithm = RepaintAlgorithm(jobs.REPAINT, self._engine)
                self._run(algorithm, {"OUTPUT": str(folder)}, lambda results: None, quiet=True)

        self._session.guarded(start)

    def close(self, repaint: bool) -> None:
        self._pause.stop()
        running, self._runs = self._runs, {}
        for name, run in running.items():
            if not (repaint and name == jobs.REPAINT.name):
                run.cancel()
        if repaint:  # also after one that is under way, which may lack the last edits
            self.repaint()
        self._runs = {}
