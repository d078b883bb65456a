"""Rebuilding the species raster while QGIS has it open."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingFeedback

from ...mcrown_core.contract.merge import OutputFolder
from ..algorithms.job_algorithm import JobAlgorithm
from ..algorithms.publishing import publish_rasters


class RepaintAlgorithm(JobAlgorithm):
    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        if super().execute({**values, "hand_over": True}, feedback)["staged"]:
            publish_rasters(OutputFolder(self.values.output))
        return {}
