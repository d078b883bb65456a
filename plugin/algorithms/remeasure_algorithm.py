"""`monocrown:remeasure`, which offers a map's layers and the layer of changes."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
)

from ...mcrown_core.contract.change_layer import CHANGES_FILE
from ..layers import ResultLayer, group_name, result_layers
from ..translation import tr
from .job_algorithm import JobAlgorithm
from .map_algorithm import load_on_completion


def _results(folder: Path) -> list[ResultLayer]:
    return [
        ResultLayer("CHANGES", folder / CHANGES_FILE, tr("Changes"), True),
        *result_layers(folder),
    ]


class RemeasureAlgorithm(JobAlgorithm):
    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        for result in _results(Path()):
            is_raster = result.file.suffix == ".tif"
            kind = QgsProcessingOutputRasterLayer if is_raster else QgsProcessingOutputVectorLayer
            self.addOutput(kind(result.key, result.title))

    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        outputs, results = super().execute(values, feedback), _results(self.values.output)
        return {**outputs, **{each.key: each.source for each in results if each.file.exists()}}

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        load_on_completion(context, _results(self.values.output), group_name(self.values.output))
        return {}
