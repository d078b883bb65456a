"""The toolbox's MonoCrown section."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ...mcrown_core.contract.jobs import JOBS
from ..engine.client import Engine
from ..resources import icon
from .job_algorithm import JobAlgorithm
from .layers_algorithm import SIDE_LAYERS, LayersAlgorithm
from .map_algorithm import MapAlgorithm, RemeasureAlgorithm

OWN_ALGORITHMS = {"map": MapAlgorithm, "remeasure": RemeasureAlgorithm}


class Provider(QgsProcessingProvider):
    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine

    def id(self) -> str:
        return "monocrown"

    def name(self) -> str:
        return "MonoCrown"

    def icon(self) -> QIcon:
        return icon()

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return ["gpkg", "geojson", "fgb"]

    def supportsNonFileBasedOutput(self) -> bool:
        return False

    def loadAlgorithms(self) -> None:
        for job in JOBS.values():
            if job.in_toolbox:
                kind = LayersAlgorithm if job.name in SIDE_LAYERS else JobAlgorithm
                self.addAlgorithm(OWN_ALGORITHMS.get(job.name, kind)(job, self._engine))
