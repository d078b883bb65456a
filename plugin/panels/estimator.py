"""Keeps an estimate of the mapping time in step with the form. It also warms the engine."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from qgis.PyQt.QtCore import QTimer, pyqtSignal

from ...mcrown_core.contract.jobs import ESTIMATE
from ...mcrown_core.contract.language import translatable
from ...mcrown_core.contract.messages import Message
from ..algorithms.job_algorithm import JobAlgorithm
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..translation import tr
from .status import Notice, duration_text

SETTLE_MS = 400
ESTIMATING = translatable("Estimating the time…")


class Estimate(Notice):
    refused = pyqtSignal(object)

    def __init__(self, engine: Engine, parameters: Callable[[], dict[str, Any]]) -> None:
        super().__init__()
        self._algorithm = JobAlgorithm(replace(ESTIMATE, title=ESTIMATING), engine)
        self._parameters = parameters
        self._run: Run | None = None
        self._wanted = False
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self._start)

    def refresh(self) -> None:
        self.say(tr(ESTIMATING))
        self._timer.start(SETTLE_MS)

    def replace_with(self, text: str) -> None:
        self._timer.stop()
        self._wanted = False
        self.say(text)

    def _start(self) -> None:
        if self._run:  # cancelling it could end an engine that is just starting
            self._timer.start(SETTLE_MS)
            return
        self._run, self._wanted = Run(), True
        self._run.staged.connect(self._show_stage)
        self._run.ended.connect(self._show)
        self._run.start(self._algorithm, self._parameters(), hidden=True)

    def _show_stage(self, text: str) -> None:
        if self._wanted:
            self.say(text)

    def _show(self) -> None:
        run, self._run = self._run, None
        if not run or not self._wanted or self._timer.isActive():
            return
        if run.results is None:
            self.say(run.error, problem=run.refusal is not Message.FETCHED_FIRST)
            self.refused.emit(run.refusal)
            return
        self.say(
            tr("{hectares} ha will take about {time} on this computer's {device}.").format(
                hectares=f"{run.results['hectares']:.2f}",
                time=duration_text(run.results["seconds"]),
                device=run.results["device"],
            )
        )

    def shut_down(self) -> None:
        self.replace_with("")
        if self._run:
            self._run.ended.disconnect(self._show)
            self._run.cancel()
