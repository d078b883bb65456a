"""The layers and reports of the jobs that make no map."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import (
    QgsProcessingOutputHtml,
)

from ...mcrown_core.contract.language import translatable
from ...mcrown_core.contract.outputs import Outputs
from ..layers import ResultLayer
from ..translation import tr
from .results_algorithm import ResultsAlgorithm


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


class LayersAlgorithm(ResultsAlgorithm):
    grouped = False

    def results(self, folder: Path) -> list[ResultLayer]:
        sides = SIDE_LAYERS[self.job.name]
        return [ResultLayer(side.key, folder / side.file, tr(side.title), True) for side in sides]

    def outputs(self) -> dict[str, str]:
        files = {each.key: each.file for each in self.results(self.values.output)}
        if self.job.name in REPORTING:
            files["REPORT"] = self.values.output / "report.html"
        return {key: str(file) for key, file in files.items() if file.exists()}

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        if self.job.name in REPORTING:
            self.addOutput(QgsProcessingOutputHtml("REPORT", tr("Report")))

    def replaced_files(self) -> list[Path]:
        written = Outputs(self.values.output, self.job.name).written()
        tables = [file for file in written if file.suffix == ".csv"]
        return [*tables, *(each.file for each in self.results(self.values.output))]
