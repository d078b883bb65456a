"""Jobs whose output folder holds layers, which Processing offers as outputs and loads."""

from __future__ import annotations

from pathlib import Path
from typing import Any, ClassVar

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingOutputRasterLayer,
    QgsProcessingOutputVectorLayer,
    QgsProject,
)
from qgis.PyQt.QtCore import QTimer

from ..layers import ResultLayer, group_name, is_loaded, layers_of, result_layers
from ..main_thread import on_main_thread
from .job_algorithm import JobAlgorithm


class PostProcessor(QgsProcessingLayerPostProcessorInterface):
    """Gives a layer that Processing has loaded the style beside its file, and its tick."""

    waiting: ClassVar[list[PostProcessor]] = []  # without a Python reference it would vanish unused

    def __init__(self, result: ResultLayer) -> None:
        super().__init__()
        self._result = result
        self.waiting.append(self)

    def postProcessLayer(self, layer: QgsMapLayer, *context_and_feedback: object) -> None:
        layer.loadDefaultStyle()
        layer_id = layer.id()

        def tick() -> None:
            self.waiting.remove(self)
            if node := QgsProject.instance().layerTreeRoot().findLayer(layer_id):
                node.setItemVisibilityChecked(self._result.visible)

        QTimer.singleShot(0, tick)  # by then it has its place in the tree


def _is_missing(result: ResultLayer) -> bool:
    loaded = is_loaded(result) if result.is_vector else layers_of(result.file)
    return result.file.exists() and not loaded


class ResultsAlgorithm(JobAlgorithm):
    grouped = True  # whether the layers are loaded into a group that is named after their folder

    def results(self, folder: Path) -> list[ResultLayer]:
        """List the layers that the job may write, from the top. By default they are a map's."""
        return result_layers(folder)

    def outputs(self) -> dict[str, str]:
        written = (each for each in self.results(self.values.output) if each.file.exists())
        return {each.key: each.source for each in written}

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        for result in self.results(Path()):
            is_raster = result.file.suffix == ".tif"
            kind = QgsProcessingOutputRasterLayer if is_raster else QgsProcessingOutputVectorLayer
            self.addOutput(kind(result.key, result.title))

    def processAlgorithm(
        self,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
    ) -> dict[str, Any]:
        return super().processAlgorithm(parameters, context, feedback) | self.outputs()

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        """Ask Processing to load what the panel would show. A script's `processing.run` does not."""
        folder = self.values.output
        wanted = on_main_thread(lambda: list(filter(_is_missing, self.results(folder))))
        for depth, result in enumerate(wanted):
            details = QgsProcessingContext.LayerDetails(result.title, context.project(), result.key)
            details.forceName, details.groupName = True, group_name(folder) if self.grouped else ""
            details.layerSortKey = len(wanted) - depth
            details.setPostProcessor(PostProcessor(result))
            context.addLayerToLoadOnCompletion(result.source, details)
        return {}
