"""Pick an orthophoto and a region, and press Map."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsProject, QgsRasterLayer
from qgis.gui import (
    QgisInterface,
    QgsCollapsibleGroupBox,
    QgsDoubleSpinBox,
    QgsFileWidget,
)
from qgis.PyQt.QtCore import pyqtSignal, pyqtSlot
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from ...mcrown_core.contract.jobs import CROWN_SCALES, MAP, REMEASURE
from ...mcrown_core.contract.merge import PROJECT
from ...mcrown_core.contract.messages import Message
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..engine.environment import engine_python
from ..layers import show_file, show_results
from ..output_folder import default_folder, lasting_folder, remember_folder
from ..translation import tr
from .earlier_map import EarlierMap
from .estimator import Estimate
from .layer_pickers import OrthophotoPicker, optional_raster_picker
from .model_picker import ModelPicker
from .region_picker import RegionPicker
from .status import Notice, Progress

DECLARED = {parameter.name: parameter for parameter in MAP.parameters}


def _form(parent: QWidget, **fields: QWidget) -> QFormLayout:
    """Rows labelled and explained as the job declares them."""
    form = QFormLayout(parent)
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
    for name, field in fields.items():
        field.setToolTip(tr(DECLARED[name].help))
        form.addRow(tr(DECLARED[name].label), field)
    return form


class MapPage(QWidget):
    mapped = pyqtSignal(Path)

    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        super().__init__()
        self._run: Run | None = None
        self.orthophoto = OrthophotoPicker()
        self.earlier = EarlierMap()
        self.region = RegionPicker(iface.mapCanvas())
        self.model = ModelPicker()
        self.crown_size = QComboBox()
        names = (tr("Automatic"), tr("Smaller"), tr("Usual"), tr("Larger"))
        for size, name in zip(("auto", *CROWN_SCALES), names):
            self.crown_size.addItem(name, size)
        for width_m in (2, 3, 6, 8, 10, 12, 15):
            self.crown_size.addItem(tr("About {width} m wide").format(width=width_m), str(width_m))
        self.folder = QgsFileWidget()
        self.folder.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        self.heights, self.terrain = optional_raster_picker(), optional_raster_picker()
        self.image_gsd = QgsDoubleSpinBox()
        self.image_gsd.setDecimals(3)
        self.image_gsd.setSingleStep(0.01)
        self.image_gsd.setClearValue(0, tr("From its georeferencing"))
        self.estimate = Estimate(engine, self._estimated_parameters)
        self.map_button = QPushButton(tr("Map crowns"))
        self.cancel_button = QPushButton(tr("Cancel"))
        self.progress, self.outcome = Progress(), Notice()
        self._lay_out()

        self.orthophoto.layerChanged.connect(self._orthophoto_chosen)
        self.earlier.maps.layerChanged.connect(self._earlier_chosen)
        QgsProject.instance().layersAdded.connect(self._offer_earlier)
        QgsProject.instance().layersRemoved.connect(self._offer_earlier)
        for signal in (
            self.region.changed,
            self.model.models.currentIndexChanged,
            self.crown_size.currentIndexChanged,
            self.image_gsd.valueChanged,
            self.folder.fileChanged,
        ):
            signal.connect(self._update)
        QgsProject.instance().projectSaved.connect(self._propose_again)
        QgsProject.instance().layersAdded.connect(self._propose_again)
        self.estimate.refused.connect(self._ask_if_needed)
        self.map_button.clicked.connect(self._start)
        self.cancel_button.clicked.connect(self._cancel)
        self._orthophoto_chosen()

    def _lay_out(self) -> None:
        self._inputs = QWidget()
        form = _form(
            self._inputs,
            input=self.orthophoto,
            region=self.region,
            model=self.model,
            output=self.folder,
        )
        form.insertRow(1, self.earlier)
        form.setContentsMargins(0, 0, 0, 0)
        self._more = more = QgsCollapsibleGroupBox(tr("More settings"))
        more.setSaveCollapsedState(False)
        _form(
            more,
            crown_size=self.crown_size,
            height=self.heights,
            terrain=self.terrain,
            image_gsd=self.image_gsd,
        )
        more.setCollapsed(True)
        form.addRow(more)
        buttons = QHBoxLayout()
        buttons.addWidget(self.map_button, 2)
        buttons.addWidget(self.cancel_button, 1)
        layout = QVBoxLayout(self)
        layout.addWidget(self._inputs)
        layout.addWidget(self.estimate)
        layout.addLayout(buttons)
        layout.addWidget(self.progress)
        layout.addWidget(self.outcome)
        layout.addStretch()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._update()

    def _orthophoto_chosen(self) -> None:
        layer = self.orthophoto.currentLayer()
        if (layer and layer.id()) != self.folder.property("for_layer"):
            self.folder.setProperty("for_layer", layer and layer.id())
            self._propose(self._default_folder(layer) if layer else None)
        self._offer_earlier()
        self._update()

    @pyqtSlot()
    def _offer_earlier(self) -> None:
        self.earlier.offer_for(self.orthophoto.currentLayer())

    def _earlier_chosen(self) -> None:
        """The earlier map brings its own model and crown size."""
        following = bool(self.earlier.parameters())
        self.map_button.setText(tr("Follow the trees") if following else tr("Map crowns"))
        self.model.setEnabled(not following)
        self.crown_size.setEnabled(not following)
        self._propose_again()

    def follow_from(self, project: Path, orthophoto: QgsRasterLayer) -> None:
        self.orthophoto.setLayer(orthophoto)
        self.earlier.choose(project)
        self.outcome.say(
            tr(
                "That review is of another flight. Press “Follow the trees” to carry its trees and "
                "labels over to this orthophoto, in a new map."
            )
        )

    def _default_folder(self, layer: QgsRasterLayer) -> Path:
        """Followed trees need a folder that holds no map yet."""
        folder = default_folder(layer)
        taken = self.earlier.parameters() and (folder / PROJECT).exists()
        return lasting_folder(layer.name()) if taken else folder

    @pyqtSlot()
    def _propose_again(self) -> None:
        """A folder that was only proposed moves beside the project, or to a map that is loaded."""
        layer = self.orthophoto.currentLayer()
        if layer and not self._run and self.folder.filePath() == self.folder.property("proposed"):
            self._propose(self._default_folder(layer))

    def _propose(self, folder: Path | None) -> None:
        self.folder.setProperty("proposed", str(folder or ""))
        self.folder.setFilePath(str(folder or ""))

    def try_model(self, path: str) -> None:
        """In a folder of its own: the reviewed map stays until the new one has been seen."""
        self.model.choose(path)
        if layer := self.orthophoto.currentLayer():
            self.folder.setFilePath(str(lasting_folder(f"{layer.name()} {Path(path).stem}")))

    def _ask_if_needed(self, refusal: Message | None) -> None:
        if refusal is Message.IMAGE_NOT_PLACED:
            self._more.setCollapsed(False)
            self.image_gsd.setFocus()
            self.estimate.say(
                tr(
                    "This image has no georeferencing. How wide is a pixel on the ground? Give it "
                    "above."
                ),
                problem=True,
            )

    def _missing(self) -> str:
        if engine_python() is None:
            return tr("Set up the engine first, on the Set-up tab.")
        if self.orthophoto.currentLayer() is None:
            return tr("Add a colour orthophoto to the project.")
        if not self._folder().is_absolute():
            return tr("Choose an output folder.")
        return self.region.missing()

    def _folder(self) -> Path:
        return Path(self.folder.filePath()).expanduser()

    def _update(self) -> None:
        running, missing = self._run is not None, self._missing()
        self._inputs.setEnabled(not running)
        self.map_button.setEnabled(not running and not missing)
        self.cancel_button.setEnabled(running)
        self.progress.setVisible(running)
        if running or missing or not self.isVisible():
            self.estimate.replace_with("" if running else missing)
        else:
            self.estimate.refresh()

    def _estimated_parameters(self) -> dict[str, Any]:
        return {
            "INPUT": self.orthophoto.currentLayer(),
            "REGION": self.region.value(),
            "MODEL": self.model.value(),
            "CROWN_SIZE": self.crown_size.currentData(),
            "IMAGE_GSD": self.image_gsd.value() or None,
        }

    def _start(self) -> None:
        parameters = {
            **self._estimated_parameters(),
            "HEIGHT": self.heights.currentLayer(),
            "TERRAIN": self.terrain.currentLayer(),
            "OUTPUT": str(self._folder()),
        }
        if earlier := self.earlier.parameters():
            parameters |= {
                "IMAGE": parameters["INPUT"],
                "MODEL": None,
                "CROWN_SIZE": None,
                **earlier,
            }
        job = REMEASURE if earlier else MAP
        self._run = Run()
        self.progress.follow(self._run)
        self._run.ended.connect(self._ended)
        self.outcome.say("")
        self._update()
        self._run.start(
            QgsApplication.processingRegistry().algorithmById(f"monocrown:{job.name}"), parameters
        )

    def _cancel(self) -> None:
        if self._run:
            self._run.cancel()

    def _ended(self) -> None:
        run, self._run = self._run, None
        if run and run.results:
            folder = Path(run.results["OUTPUT"])
            if layer := self.orthophoto.currentLayer():
                remember_folder(layer, folder)
            show_results(folder)
            if "CHANGES" in run.results:
                show_file(Path(run.results["CHANGES"]), tr("Changes"))
                self.earlier.put_away()
            self.mapped.emit(folder)
        if run:
            self.outcome.say(*run.outcome())
        self._update()

    def shut_down(self) -> None:
        self.region.shut_down()
        self.estimate.shut_down()
        if self._run:
            self._run.ended.disconnect(self._ended)
            self._run.cancel()
