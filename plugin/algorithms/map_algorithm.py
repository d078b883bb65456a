"""`monocrown:map`, which also publishes its run and offers its layers."""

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

from ...mcrown_core.contract.merge import OutputFolder
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import RefusalError
from ..layers import ResultLayer, group_name, is_loaded, layers_of, result_layers
from ..main_thread import on_main_thread
from .job_algorithm import JobAlgorithm
from .publishing import publish_into_qgis, refuse_unsaved_edits

ATTEMPTS = 3  # at fitting a run into a project that is being edited meanwhile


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


def load_on_completion(
    context: QgsProcessingContext, results: list[ResultLayer], group: str = ""
) -> None:
    """Ask Processing to load what the panel would show. A script's `processing.run` does not."""

    def is_missing(result: ResultLayer) -> bool:
        loaded = is_loaded(result) if result.is_vector else layers_of(result.file)
        return result.file.exists() and not loaded

    wanted = on_main_thread(lambda: list(filter(is_missing, results)))
    for depth, result in enumerate(wanted):
        details = QgsProcessingContext.LayerDetails(result.title, context.project(), result.key)
        details.forceName, details.groupName = True, group
        details.layerSortKey = len(wanted) - depth
        details.setPostProcessor(PostProcessor(result))
        context.addLayerToLoadOnCompletion(result.source, details)


class MapAlgorithm(JobAlgorithm):
    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        for result in result_layers(Path()):
            kind = (
                QgsProcessingOutputVectorLayer
                if result.is_vector
                else QgsProcessingOutputRasterLayer
            )
            self.addOutput(kind(result.key, result.title))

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
        return {
            **outputs,
            **{r.key: r.source for r in result_layers(folder.path) if r.file.exists()},
        }

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        folder = self.values.output
        load_on_completion(context, result_layers(folder), group_name(folder))
        return {}
