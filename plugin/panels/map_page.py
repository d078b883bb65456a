"""The Map tab: pick an orthophoto and a region, and map its crowns or follow an earlier map's."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import QgsProject, QgsRasterLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal, pyqtSlot
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QFileDialog, QMenu, QToolButton

from ...mcrown_core.contract.jobs import CROWN_SCALES, JOBS, MAP, REMEASURE
from ...mcrown_core.contract.merge import PROJECT
from ...mcrown_core.contract.messages import Message
from ..algorithms.job_algorithm import JobAlgorithm
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..engine.environment import engine_python
from ..layers import show_file, show_orthophoto, show_results, zoom_to
from ..output_folder import default_folder, home_folder, lasting_folder, remember_folder
from ..translation import tr
from .earlier_map import EarlierMap
from .estimator import Estimate
from .fields import Field, choice_field
from .job_form import JobForm
from .layer_pickers import OrthophotoPicker, raster_filter
from .region_picker import RegionPicker
from .widgets import PAGE_MARGINS

CROWN_WIDTHS_M = (2, 3, 6, 8, 10, 12, 15)
OLD_IMAGE = next(parameter for parameter in REMEASURE.parameters if parameter.name == "old_image")


def _crown_sizes() -> Field:
    names = (tr("Automatic"), tr("Smaller"), tr("Usual"), tr("Larger"))
    widths = {tr("About {width} m wide").format(width=each): str(each) for each in CROWN_WIDTHS_M}
    return choice_field({**dict(zip(names, ("auto", *CROWN_SCALES))), **widths})


class MapPage(JobForm):
    mapped = pyqtSignal(Path)

    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        orthophoto, region = OrthophotoPicker(), RegionPicker(iface.mapCanvas())
        browse = QToolButton(text=tr("Open"))
        super().__init__(
            replace(MAP, parameters=(*MAP.parameters, OLD_IMAGE)),
            tr("Map crowns"),
            more=("crown_size", "height", "terrain"),
            own={
                "input": Field(orthophoto, orthophoto.currentLayer, browse=browse),
                "region": Field(region, region.value),
                "crown_size": _crown_sizes(),
            },
        )
        self._canvas, self._engine = iface.mapCanvas(), engine
        self.orthophoto, self.region, self.earlier = orthophoto, region, EarlierMap()
        self.model, self.folder = self.widget("model"), self.widget("output")
        self.estimate = Estimate(engine, self._estimated_values)
        browse.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        browse.setMenu(QMenu(browse))
        browse.menu().addAction(tr("An orthophoto…"), self.browse_file)
        browse.menu().addAction(tr("A folder of tiles or plots…"), self.browse_folder)
        self.inputs.layout().insertWidget(1, self.earlier)
        self.column.insertWidget(1, self.estimate)
        self.column.setContentsMargins(*PAGE_MARGINS)

        orthophoto.layerChanged.connect(self._orthophoto_chosen)
        self.earlier.maps.layerChanged.connect(self._earlier_chosen)
        QgsProject.instance().layersAdded.connect(self._offer_earlier)
        QgsProject.instance().layersRemoved.connect(self._offer_earlier)
        for signal in (
            region.changed,
            self.model.models.currentIndexChanged,
            self.widget("crown_size").currentIndexChanged,
            self.widget("image_gsd").valueChanged,
            self.widget("bands").editingFinished,
            self.folder.fileChanged,
            self.started,
            self.ended,
        ):
            signal.connect(self._update)
        QgsProject.instance().projectSaved.connect(self._propose_again)
        QgsProject.instance().layersAdded.connect(self._propose_again)
        self.estimate.refused.connect(self._ask_if_needed)
        self._orthophoto_chosen()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._update()

    # The orthophoto

    def open_image(self, path: Path, title: str = "") -> None:
        """Add it to the QGIS project, unless it is there, and choose it."""
        if layer := show_orthophoto(path, title or path.stem):
            self.orthophoto.setLayer(layer)
            zoom_to(self._canvas, layer)
        if layer is None or self.orthophoto.currentLayer() is not layer:
            text = tr("{path} is not a colour image that QGIS can open. Choose the orthophoto.")
            self.outcome.say(text.format(path=path), problem=True)

    def open_example(self, image: Path) -> None:
        self.open_image(image, tr("Example: Florida pine and oak (NEON)"))
        self.region.kinds.setCurrentIndex(0)
        self.model.models.setCurrentIndex(self.model.models.findData("florida-example"))

    def browse_file(self) -> None:
        home = QgsProject.instance().homePath()
        if path := QFileDialog.getOpenFileName(self, tr("Orthophoto"), home, raster_filter())[0]:
            self.open_image(Path(path))

    def browse_folder(self) -> None:
        """QGIS cannot show a folder, so the engine first joins its images into a virtual raster."""
        title, home = tr("A folder of tiles or plots…"), QgsProject.instance().homePath()
        if not (folder := QFileDialog.getExistingDirectory(self, title, home)):
            return
        run = Run()
        run.ended.connect(self._folder_joined)
        self.outcome.say("")
        self.activity.follow(run)
        values = {"INPUT": folder, "OUTPUT": str(home_folder())}
        run.start(JobAlgorithm(JOBS["mosaic"], self._engine), values, hidden=True)

    @pyqtSlot()
    def _folder_joined(self) -> None:
        run = self.sender()
        if run.results:
            self.open_image(Path(run.results["path"]))
        else:
            self.outcome.say(*run.outcome())

    def _orthophoto_chosen(self) -> None:
        layer = self.orthophoto.currentLayer()
        if (layer and layer.id()) != self.folder.property("for_layer"):
            self.folder.setProperty("for_layer", layer and layer.id())
            self._propose(self._default_folder(layer) if layer else None)
            self.outcome.say("")
        self._offer_earlier()
        self._update()

    def _ask_if_needed(self, refusal: Message | None) -> None:
        self.reveal(self.estimate.text())
        if refusal is Message.IMAGE_NOT_PLACED:
            self.widget("image_gsd").setFocus()
            text = tr(
                "This image has no georeferencing. How wide is a pixel on the ground? Give it above."
            )
            self.estimate.say(text, problem=True)

    # An earlier map

    @pyqtSlot()
    def _offer_earlier(self) -> None:
        self.earlier.offer_for(self.orthophoto.currentLayer())

    def _earlier_chosen(self) -> None:
        """The earlier map brings its own model and crown size."""
        following = bool(self.earlier.values())
        self.button.setText(tr("Follow the trees") if following else tr("Map crowns"))
        self.rows["model"].setVisible(not following)
        self.rows["crown_size"].setEnabled(not following)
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

    # The output folder

    def _default_folder(self, layer: QgsRasterLayer) -> Path:
        """Followed trees need a folder that holds no map yet."""
        folder = default_folder(layer)
        taken = self.earlier.values() and (folder / PROJECT).exists()
        return lasting_folder(layer.name()) if taken else folder

    @pyqtSlot()
    def _propose_again(self) -> None:
        """A folder that was only proposed moves beside the project, or to a map that is loaded."""
        layer = self.orthophoto.currentLayer()
        if layer and not self.run and self.folder.filePath() == self.folder.property("proposed"):
            self._propose(self._default_folder(layer))

    def _propose(self, folder: Path | None) -> None:
        self.folder.setProperty("proposed", str(folder or ""))
        self.folder.setFilePath(str(folder or ""))

    def try_model(self, path: str) -> None:
        """Choose the model and a new folder, so that the reviewed map stays until it has been seen."""
        self.model.choose(path)
        if layer := self.orthophoto.currentLayer():
            self.folder.setFilePath(str(lasting_folder(f"{layer.name()} {Path(path).stem}")))

    # Running

    def _missing(self) -> str:
        """What the user has yet to do before the job can start, or nothing."""
        if engine_python() is None:
            return tr("Set up the engine first, on the Set-up tab.")
        if self.orthophoto.currentLayer() is None:
            return tr("Add a colour orthophoto to the project.")
        if self.fields["output"].value() is None:
            return tr("Choose an output folder.")
        return self.region.missing()

    def _update(self) -> None:
        missing = self._missing()
        self.button.setEnabled(not self.run and not missing)
        if self.run or missing or not self.isVisible():
            self.estimate.replace_with("" if self.run else missing)
        else:
            self.estimate.refresh()

    def _estimated_values(self) -> dict[str, Any]:
        return {name.upper(): value for name, value in self.values().items()}

    def start(self, **extra: object) -> None:
        values = self.values()
        if earlier := self.earlier.values():
            changed = {"image": values["input"], "model": None, "crown_size": None}
            self._launch(REMEASURE, values | changed | earlier)
        else:
            self._launch(MAP, values)

    def _show(self, results: dict[str, Any]) -> None:
        folder = Path(results["OUTPUT"])
        if layer := self.orthophoto.currentLayer():
            remember_folder(layer, folder)
        show_results(folder)
        if "CHANGES" in results:
            show_file(Path(results["CHANGES"]), tr("Changes"))
            self.earlier.put_away()
        self.mapped.emit(folder)

    def shut_down(self) -> None:
        self.region.shut_down()
        self.estimate.shut_down()
        super().shut_down()
