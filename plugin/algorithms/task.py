"""Any work of the plugin's own as an algorithm, so that it runs and reports as a job does."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsProcessingFeedback

from ...mcrown_core.contract.jobs import Job
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import CancelledError
from ..engine.client import Engine
from ..engine.setup import Setup
from .job_algorithm import FeedbackReporter, JobAlgorithm


class _Cancellable(FeedbackReporter):
    """The engine is told of Cancel by its client. The installer learns of it here."""

    def progress(self, stage: Message, done: float) -> None:
        if self._feedback.isCanceled() and stage not in (Message.TESTING, Message.LOADING):
            raise CancelledError
        super().progress(stage, done)


class Task(JobAlgorithm):
    def __init__(self, engine: Engine, title: str, work: Callable[[Setup], None]) -> None:
        super().__init__(Job("task", title, "", "", (), internal=True), engine)
        self._work = work

    def createInstance(self) -> Task:
        return Task(self.engine, self.job.title, self._work)

    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        self._work(Setup(self.engine, _Cancellable(feedback), feedback.isCanceled))
        return {}
