"""Any declared job as a Processing algorithm."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)
from qgis.PyQt.QtGui import QIcon

from ...mcrown_core.contract.jobs import Job, Kind
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import CancelledError, RefusalError, Reporter
from ..engine.client import Engine
from ..engine.environment import refuse_old_qgis
from ..engine.turns import turn
from ..main_thread import outside_the_pool
from ..resources import icon
from ..translation import cancelled_text, message_text, tr
from .parameters import definition
from .released import released
from .runs import Run
from .values import Values, is_cloud_file

PUBLIC_RESULTS = ("output", "recommended")  # the second: a trained model is no worse than its start


class FeedbackReporter(Reporter):
    def __init__(self, feedback: QgsProcessingFeedback) -> None:
        self._feedback = feedback
        self._stage: Message | None = None

    def progress(self, stage: Message, done: float) -> None:
        if stage is not self._stage:
            self._stage = stage
            self._feedback.setProgressText(message_text(stage, {}))
        self._feedback.setProgress(100 * done)

    def note(self, message: Message, **values: object) -> None:
        self._feedback.pushInfo(message_text(message, values))

    def warn(self, message: Message, **values: object) -> None:
        self._feedback.pushWarning(message_text(message, values))

    def plot(self, **figures: float) -> None:
        if isinstance(self._feedback, Run):
            self._feedback.plotted.emit(figures)
        elif "miou" in figures:
            self.note(Message.VALIDATED, **figures)


@contextmanager
def _as_processing_errors(feedback: QgsProcessingFeedback) -> Iterator[None]:
    try:
        yield
    except RefusalError as refusal:
        if isinstance(feedback, Run):
            feedback.refusal, feedback.refusal_values = refusal.message, refusal.values
        raise QgsProcessingException(message_text(refusal.message, refusal.values)) from None
    except CancelledError:
        raise QgsProcessingException(cancelled_text()) from None


class JobAlgorithm(QgsProcessingAlgorithm):
    def __init__(self, job: Job, engine: Engine) -> None:
        super().__init__()
        self.job, self.engine = job, engine

    def createInstance(self) -> JobAlgorithm:
        return type(self)(self.job, self.engine)

    def name(self) -> str:
        return self.job.name

    def displayName(self) -> str:
        return tr(self.job.title)

    def shortHelpString(self) -> str:
        return tr(self.job.help)

    def icon(self) -> QIcon:
        return icon(self.job.name)

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        shown = [parameter for parameter in self.job.parameters if not parameter.internal]
        layer = ""  # the one that a field belongs to
        for parameter in shown:
            self.addParameter(definition(parameter, layer))
            layer = layer if parameter.kind is Kind.FIELD else parameter.name.upper()

    def checkParameterValues(
        self, parameters: dict[str, Any], context: QgsProcessingContext
    ) -> tuple[bool, str]:
        """A folder is no layer to QGIS, and a cloud may be none. The engine checks that job."""
        given = parameters.get("INPUT")
        if is_cloud_file(given) or (isinstance(given, str) and os.path.isdir(given)):  # noqa: PTH112
            return True, ""
        valid, reason = super().checkParameterValues(parameters, context)
        return valid, reason

    def prepareAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> bool:
        self.values = Values(self, parameters, context)
        with _as_processing_errors(feedback):
            refuse_old_qgis()
            for parameter in self.job.parameters:
                self.values.read(parameter)
        return True

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        with _as_processing_errors(feedback), outside_the_pool():
            values = self.values.resolved(context)
            with turn(self.job, values, feedback), released(self.replaced_files()):
                return self.execute(values, feedback)

    def replaced_files(self) -> list[Path]:
        """List the files that QGIS must not hold open while the job runs."""
        if not any(parameter.kind is Kind.OUTPUT_LAYER for parameter in self.job.parameters):
            return []
        layer = self.values.output
        return [layer, layer.with_name(f"{layer.stem}-stems.csv")]

    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        while True:
            try:
                reporter = FeedbackReporter(feedback)
                summary = self.engine.run(self.job.name, values, reporter, feedback.isCanceled)
                if self.job.internal:
                    return summary
                return {key.upper(): summary[key] for key in PUBLIC_RESULTS if key in summary}
            except RefusalError as refusal:
                values.update(self.values.fetched(values, refusal, feedback))
