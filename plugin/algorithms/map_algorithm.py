"""The two jobs that make a map."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingFeedback

from ...mcrown_core.contract.change_layer import CHANGES_FILE
from ...mcrown_core.contract.merge import OutputFolder
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import RefusalError
from ..layers import ResultLayer
from ..translation import tr
from .publishing import publish_into_qgis, refuse_unsaved_edits
from .results_algorithm import ResultsAlgorithm

ATTEMPTS = 3  # at fitting a run into a project that is being edited meanwhile


class MapAlgorithm(ResultsAlgorithm):
    """QGIS may have the folder's layers open, so it publishes the run in the engine's place."""

    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        folder = OutputFolder(self.values.output)
        refuse_unsaved_edits(folder)
        values["hand_over"] = True
        for attempt in range(1, ATTEMPTS + 1):
            outputs = super().execute(values, feedback)
            try:
                publish_into_qgis(folder)
                break
            except RefusalError as refusal:
                if refusal.message is not Message.PROJECT_CHANGED or attempt == ATTEMPTS:
                    raise
        return outputs


class RemeasureAlgorithm(ResultsAlgorithm):
    def results(self, folder: Path) -> list[ResultLayer]:
        changes = ResultLayer("CHANGES", folder / CHANGES_FILE, tr("Changes"), True)
        return [changes, *super().results(folder)]
