"""The review's jobs whose results QGIS writes, still in the background."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingException, QgsProcessingFeedback

from ...mcrown_core.contract import jobs
from ...mcrown_core.contract.merge import OutputFolder
from ..engine.client import Engine
from ..review import history, labels
from ..review.store import ReviewError, Store
from .job_algorithm import JobAlgorithm
from .publishing import publish_rasters


class LearnAlgorithm(JobAlgorithm):
    def __init__(self, engine: Engine, store: Store) -> None:
        super().__init__(jobs.LEARN, engine)
        self._store = store

    def createInstance(self) -> LearnAlgorithm:
        return LearnAlgorithm(self.engine, self._store)

    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        summary = super().execute(values, feedback)
        ids, columns = summary.pop("ids"), summary.pop("columns")
        try:
            with self._store.step(history.LEARN, **summary) as step:
                labels.apply_predictions(step, ids, columns)
                step.worth_recording = (
                    True  # its scores and its model count even if no crown is left
                )
        except ReviewError as error:
            raise QgsProcessingException(str(error)) from None
        return {}


class RepaintAlgorithm(JobAlgorithm):
    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        with self.engine.reserved(feedback.isCanceled):
            if super().execute({**values, "hand_over": True}, feedback)["staged"]:
                publish_rasters(OutputFolder(self.values.output))
        return {}
