"""Jobs whose output folder holds a layer to look at, and perhaps a report."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    QgsDataProvider,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputHtml,
    QgsProcessingOutputVectorLayer,
)
from qgis.PyQt import sip

from ...mcrown_core.contract.language import translatable
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import RefusalError
from ..layers import ResultLayer, layers_of
from ..main_thread import on_main_thread
from ..translation import tr
from .job_algorithm import JobAlgorithm
from .map_algorithm import PostProcessor


class SideLayer(NamedTuple):
    key: str  # as a Processing output
    file: str
    title: str


SIDE_LAYERS = {
    "export": [SideLayer("TILES", "tiles.gpkg", translatable("Training tiles"))],
    "score": [SideLayer("MATCHES", "matches.gpkg", translatable("Hits and misses"))],
    "stands": [SideLayer("STAND_LAYER", "stands.gpkg", translatable("Stand table"))],
    "assess": [SideLayer("AREAS", "areas.csv", translatable("Corrected areas"))],
    "cloud": [
        SideLayer("CROWNS", "crowns.gpkg", translatable("Scanned crowns")),
        SideLayer("STEMS", "stems.gpkg", translatable("Scanned stems")),
    ],
}
REPORTING = ("score", "stands", "assess")


@contextmanager
def _released(files: list[Path]) -> Iterator[None]:
    """Windows cannot replace an open file, and elsewhere QGIS would go on showing the old one."""

    def point_at(sources: dict[Any, str]) -> None:
        for layer, source in sources.items():
            layer.setDataSource(source, layer.name(), "ogr", QgsDataProvider.ProviderOptions())
            layer.triggerRepaint()

    def refuse_unsaved() -> None:
        for file in files:
            if any(layer.isModified() for layer in layers_of(file)):
                raise RefusalError(Message.PROJECT_IN_USE, path=file)

    on_main_thread(refuse_unsaved)
    sources = on_main_thread(
        lambda: {layer: layer.source() for file in files for layer in layers_of(file)}
    )
    on_main_thread(lambda: point_at(dict.fromkeys(sources, "")))
    try:
        yield
    finally:
        on_main_thread(lambda: point_at({k: sources[k] for k in sources if not sip.isdeleted(k)}))


class LayersAlgorithm(JobAlgorithm):
    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        for side in SIDE_LAYERS[self.job.name]:
            self.addOutput(QgsProcessingOutputVectorLayer(side.key, tr(side.title)))
        if self.job.name in REPORTING:
            self.addOutput(QgsProcessingOutputHtml("REPORT", tr("Report")))

    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        files = {side.key: self.values.output / side.file for side in SIDE_LAYERS[self.job.name]}
        with _released(list(files.values())):
            outputs = super().execute(values, feedback)
        if self.job.name in REPORTING:
            files["REPORT"] = self.values.output / "report.html"
        return {**outputs, **{key: str(file) for key, file in files.items() if file.exists()}}

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        for side in SIDE_LAYERS[self.job.name]:
            file = self.values.output / side.file
            if file.exists() and not on_main_thread(partial(layers_of, file)):
                details = QgsProcessingContext.LayerDetails(
                    tr(side.title), context.project(), side.key
                )
                details.forceName = True
                details.setPostProcessor(
                    PostProcessor(ResultLayer(side.key, file, side.title, True))
                )
                context.addLayerToLoadOnCompletion(str(file), details)
        return {}
