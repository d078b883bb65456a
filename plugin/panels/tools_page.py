"""The Tools tab: export tiles, train on them, score a map, and find trees in a laser scan."""

from __future__ import annotations

from itertools import count
from pathlib import Path
from typing import Any

from qgis.core import QgsFileUtils, QgsMapLayer, QgsRasterLayer, QgsSettings, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal

from ...mcrown_core.contract.jobs import JOBS
from ..algorithms.runs import Run
from ..layers import file_of, layers_of, project_of, zoom_to
from ..output_folder import home_folder
from ..translation import tr
from .curves import Curves
from .job_form import JobForm, Steps
from .model_picker import remember_model
from .widgets import push_button

LAST_MODEL_SETTING = "monocrown/last_trained"


class ToolsPage(Steps):
    trained = pyqtSignal(str)

    def __init__(self, iface: QgisInterface) -> None:
        export = JobForm(
            JOBS["export"], tr("Export"), more=("complete", "size", "gsd", "height", "terrain")
        )
        train = JobForm(
            JOBS["train"], tr("Train"), more=("recipe", "steps", "classes", "cross_validate")
        )
        score = JobForm(JOBS["score"], tr("Score"), more=("boxes",))
        cloud = JobForm(JOBS["cloud"], tr("Find the trees"), more=("min_quality", "crs", "unit"))
        super().__init__(
            {tr("Export"): export, tr("Train"): train, tr("Score"): score, tr("Laser scan"): cloud}
        )
        self.export, self.train, self.score, self.curves = export, train, score, Curves()
        self.estimate_button = push_button(
            tr("How long?"),
            tr("Time a step on this computer, without training"),
            lambda: train.start(estimate=True),
        )
        train.buttons.insertWidget(1, self.estimate_button)
        train.column.insertWidget(2, self.curves)
        if Path(last := QgsSettings().value(LAST_MODEL_SETTING, "")).is_file():
            train.widget("model").choose(last)

        export.succeeded.connect(
            lambda results: train.widget("input").setFilePath(results["OUTPUT"])
        )
        train.widget("input").fileChanged.connect(self._name_next_model)
        export.widget("labels").layerChanged.connect(self._name_tiles)
        export.widget("input").follow(export.widget("labels"))
        train.started.connect(self._follow)
        train.succeeded.connect(self._trained)
        score.widget("input").layerChanged.connect(self._name_report)
        cloud.widget("input").fileChanged.connect(self._name_trees)
        cloud.succeeded.connect(
            lambda results: zoom_to(iface.mapCanvas(), layers_of(Path(results["CROWNS"]))[0])
        )

    def _name_trees(self, cloud: str) -> None:
        if cloud:
            folder = Path(cloud).parent / f"{Path(cloud).stem}-trees"
            self.forms["cloud"].widget("output").setFilePath(str(folder))

    def _name_tiles(self, layer: QgsMapLayer | None) -> None:
        """Each forest has its own set, unless the user chooses one for several."""
        if layer:
            project = project_of(layer)
            name = QgsFileUtils.stringToSafeFilename(f"{layer.name()}-tiles")
            self.export.widget("output").setFilePath(
                str(project.with_name("tiles") if project else home_folder() / name)
            )

    def export_review(self, crowns: QgsVectorLayer, orthophoto: QgsRasterLayer) -> None:
        self.open("export")
        self.export.widget("input").setLayer(orthophoto)
        self.export.widget("labels").setLayer(crowns)
        self.export.widget("field").setField("species")
        if not self.export.widget("output").filePath():
            self._name_tiles(crowns)

    def _name_next_model(self) -> None:
        """The first name without a model, so that a training that was stopped is found again."""
        if tiles := self.train.fields["input"].value():
            folder = Path(str(tiles))
            paths = (folder.parent / f"{folder.name}-model-{n}.safetensors" for n in count(1))
            self.train.widget("output").setFilePath(str(next(p for p in paths if not p.exists())))

    def _name_report(self, layer: QgsMapLayer | None) -> None:
        if layer and (file := file_of(layer)):
            self.score.widget("output").setFilePath(str(file.parent / "scores"))

    def _follow(self, run: Run) -> None:
        self.curves.clear()
        run.plotted.connect(self.curves.add)

    def _trained(self, results: dict[str, Any]) -> None:
        """A model is chosen for the user only if held-out tiles show that it is no worse."""
        if "RECOMMENDED" in results:  # an estimate has no model
            remember_model(results["OUTPUT"])
            self._name_next_model()
        if results.get("RECOMMENDED"):
            QgsSettings().setValue(LAST_MODEL_SETTING, results["OUTPUT"])
            self.train.widget("model").choose(results["OUTPUT"])
            self.trained.emit(results["OUTPUT"])
