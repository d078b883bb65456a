"""Jobs whose output folder holds a layer to look at, and perhaps a report."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputHtml,
    QgsProcessingOutputVectorLayer,
)

from ...mcrown_core.contract.language import translatable
from ...mcrown_core.contract.outputs import Outputs
from ..layers import ResultLayer
from ..translation import tr
from .job_algorithm import JobAlgorithm
from .map_algorithm import load_on_completion


class SideLayer(NamedTuple):
    key: str  # as a Processing output
    file: str
    title: str


SIDE_LAYERS = {
    "export": [SideLayer("TILES", "tiles.gpkg", translatable("Training tiles"))],
    "score": [SideLayer("MATCHES", "matches.gpkg", translatable("Hits and misses"))],
    "stands": [
        SideLayer("GAPS", "gaps.gpkg", translatable("Canopy gaps")),
        SideLayer("STAND_LAYER", "stands.gpkg", translatable("Stand table")),
    ],
    "assess": [SideLayer("AREAS", "areas.csv", translatable("Corrected areas"))],
    "cloud": [
        SideLayer("CROWNS", "crowns.gpkg", translatable("Scanned crowns")),
        SideLayer("STEMS", "stems.gpkg", translatable("Scanned stems")),
    ],
}
REPORTING = ("score", "stands", "assess")


class LayersAlgorithm(JobAlgorithm):
    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        for side in SIDE_LAYERS[self.job.name]:
            self.addOutput(QgsProcessingOutputVectorLayer(side.key, tr(side.title)))
        if self.job.name in REPORTING:
            self.addOutput(QgsProcessingOutputHtml("REPORT", tr("Report")))

    def replaced_files(self) -> list[Path]:
        written = Outputs(self.values.output, self.job.name).written()
        tables = [file for file in written if file.suffix == ".csv"]
        return [*tables, *(self.values.output / side.file for side in SIDE_LAYERS[self.job.name])]

    def execute(self, values: dict[str, Any], feedback: QgsProcessingFeedback) -> dict[str, Any]:
        files = {side.key: self.values.output / side.file for side in SIDE_LAYERS[self.job.name]}
        outputs = super().execute(values, feedback)
        if self.job.name in REPORTING:
            files["REPORT"] = self.values.output / "report.html"
        return {**outputs, **{key: str(file) for key, file in files.items() if file.exists()}}

    def postProcessAlgorithm(
        self, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        sides, folder = SIDE_LAYERS[self.job.name], self.values.output
        results = [ResultLayer(s.key, folder / s.file, tr(s.title), True) for s in sides]
        load_on_completion(context, results)
        return {}
