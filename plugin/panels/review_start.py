"""Choosing what to review, and making a project of it in a folder that lasts."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from pathlib import Path

from qgis.core import Qgis, QgsApplication, QgsRasterLayer, QgsSettings, QgsVectorLayer
from qgis.gui import QgsFieldComboBox
from qgis.PyQt import sip
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QInputDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from ...mcrown_core.contract.change_layer import CHANGES_FILE, flights_of
from ...mcrown_core.contract.jobs import ADOPT, IDENTIFY
from ...mcrown_core.contract.merge import PROJECT
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.project import connected
from ...mcrown_core.contract.reporting import RefusalError
from ...mcrown_core.contract.sample import SAMPLE_FIELDS, Design, read_design
from ...mcrown_core.contract.upgrade import bring_up_to_date
from ..algorithms.imagery import Imagery
from ..algorithms.job_algorithm import JobAlgorithm
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..layers import file_of, main_layers_of, project_of, refresh_crowns, show_results
from ..loaded_maps import maps_among
from ..output_folder import lasting_folder
from ..review.blind import BlindRound, Role
from ..review.relocate import move_project
from ..review.store import ReviewError, Store
from ..translation import message_text, tr
from .layer_pickers import CrownsPicker, OrthophotoPicker
from .status import Notice
from .widgets import PAGE_MARGINS, column

REVIEWER_SETTING = "monocrown/reviewer"


def _is_sample(layer: QgsVectorLayer | None) -> bool:
    return layer is not None and set(SAMPLE_FIELDS) <= set(layer.fields().names())


class ReviewStart(QWidget):
    ready = pyqtSignal(QgsVectorLayer, QgsRasterLayer, Store, str)  # and what to tell the user
    blind = pyqtSignal(QgsVectorLayer, QgsRasterLayer, Design, BlindRound)

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self.crowns = CrownsPicker(Qgis.LayerFilter.PolygonLayer | Qgis.LayerFilter.PointLayer)
        self.orthophoto = OrthophotoPicker()
        self.orthophoto.follow(self.crowns)
        self.role = QComboBox()
        self.role.addItem(tr("I am the first interpreter"), Role.FIRST)
        self.role.addItem(tr("I am the second interpreter"), Role.SECOND)
        self.role.addItem(tr("Show our agreement, and settle disputes"), Role.SETTLE)
        self.field, self._field_label = QgsFieldComboBox(), QLabel(tr("Species field"))
        self.field.setAllowEmptyFieldName(True)
        self.reviewer = QLineEdit(
            QgsSettings().value(REVIEWER_SETTING, "", str) or QgsApplication.userFullName()
        )
        self.button, self.notice = QPushButton(), Notice()
        self.changes_button = QPushButton(tr("Review the changes"))
        self.changes_button.setToolTip(tr("Settle which trees died, are gone or are new"))
        self.of_changes = False  # which of the two buttons was pressed
        layout = column(
            self,
            *(QLabel(tr("Crowns, or an accuracy sample")), self.crowns, self.role),
            *(self._field_label, self.field),
            *(QLabel(tr("Orthophoto")), self.orthophoto),
            *(QLabel(tr("Your name, saved with each edit")), self.reviewer),
            *(self.button, self.changes_button, self.notice),
        )
        layout.setContentsMargins(*PAGE_MARGINS)
        layout.addStretch()
        self.crowns.layerChanged.connect(self._crowns_chosen)
        self.button.clicked.connect(lambda: self.start(of_changes=False))
        self.changes_button.clicked.connect(lambda: self.start(of_changes=True))
        self._crowns_chosen()

    @property
    def knows_reviewer(self) -> bool:
        return bool(QgsSettings().contains(REVIEWER_SETTING))

    def _crowns_chosen(self) -> None:
        layer = self.crowns.currentLayer()
        project, blind = project_of(layer), _is_sample(layer)
        foreign = layer is not None and project is None and not blind
        self.role.setVisible(blind)
        self.changes_button.setVisible(bool(project and project.with_name(CHANGES_FILE).exists()))
        self.field.setLayer(layer if foreign else None)
        self.field.setField("species")
        for widget in (self.field, self._field_label):
            widget.setVisible(foreign)
        self.button.setText(tr("Copy and review") if foreign else tr("Start reviewing"))
        self.notice.say(
            tr("The review works on a copy. Your layer is not changed.") if foreign else ""
        )
        if blind:
            self.button.setText(tr("Label the sample"))
            self.notice.say(tr("The map is hidden meanwhile, and never learns from these labels."))

    def start(self, of_changes: bool) -> None:
        self.of_changes = of_changes
        layer, image = self.crowns.currentLayer(), self.orthophoto.currentLayer()
        if layer is None or image is None or not self.reviewer.text().strip():
            self.notice.say(
                tr("Choose the crowns and their orthophoto, and give your name."), problem=True
            )
            return
        QgsSettings().setValue(REVIEWER_SETTING, self.reviewer.text().strip())
        if _is_sample(layer):
            self._open_sample(layer, image)
            return
        if project := project_of(layer):
            self._open_if_same_image(layer, image, project)
            return
        self._copy(layer, image, None)

    def _open_if_same_image(
        self, layer: QgsVectorLayer, image: QgsRasterLayer, project: Path
    ) -> None:
        """If the orthophoto is not where the project last saw it, the engine looks at its pixels."""
        seen = [Path(each.image.path) for each in maps_among([layer])]
        if not seen or seen[0] == file_of(image) or Imagery.is_copy(seen[0], image):
            self._open(layer, project, "")
            return
        if image.providerType() != "gdal":
            values = {"path": image.name(), "name": seen[0].name}
            self.notice.say(message_text(Message.PROJECT_OTHER_IMAGE, values), problem=True)
            return
        run = Run()

        def identified() -> None:
            if sip.isdeleted(self):  # the plugin was unloaded meanwhile
                return
            self.setEnabled(True)
            # Without an engine, or with an image that only QGIS reads, nobody can tell.
            wrong = run.refusal in (Message.PROJECT_OTHER_IMAGE, Message.IMAGE_NOT_PLACED)
            self.notice.say(run.error if wrong else "", problem=True)
            if run.results:
                with suppress(sqlite3.Error), connected(project) as database:
                    database.execute("UPDATE project SET image_path = ?", [run.results["path"]])
            if not wrong and not sip.isdeleted(layer):
                self._open(layer, project, "")

        run.ended.connect(identified)
        self.setEnabled(False)
        self.notice.say(tr("Checking that this is the map's orthophoto…"))
        parameters = {"INPUT": image, "PROJECT": str(project)}
        run.start(JobAlgorithm(IDENTIFY, self._engine), parameters, hidden=True)

    def _open_sample(self, layer: QgsVectorLayer, image: QgsRasterLayer) -> None:
        path = file_of(layer) or Path()
        try:
            if layer.isModified():
                raise RefusalError(Message.PROJECT_IN_USE, path=path)
            if layer.isTemporary():
                raise ReviewError(
                    tr(
                        "This sample is in a temporary folder, where its labels would be lost. "
                        "Draw it again into a folder that you keep."
                    )
                )
            if (design := read_design(path)) is None:
                raise ReviewError(
                    tr(
                        "This is only a copy of the sample's points. Choose the file that “Draw "
                        "the sample” wrote."
                    )
                )
            work = BlindRound(path, design, self.role.currentData(), self.reviewer.text().strip())
        except RefusalError as refusal:
            self.notice.say(message_text(refusal.message, refusal.values), problem=True)
        except ReviewError as error:
            self.notice.say(str(error), problem=True)
        else:
            self.blind.emit(layer, image, design, work)

    def _copy(self, layer: QgsVectorLayer, image: QgsRasterLayer, image_gsd: float | None) -> None:
        run, folder = Run(), lasting_folder(layer.name())
        run.ended.connect(lambda: self._copied(run, folder))
        self.setEnabled(False)
        self.notice.say(tr("Copying the layer…"))
        parameters = {
            "INPUT": image,
            "CROWNS": layer,
            "FIELD": self.field.currentField(),
            "IMAGE_GSD": image_gsd,
            "OUTPUT": str(folder),
        }
        run.start(JobAlgorithm(ADOPT, self._engine), parameters, hidden=True)

    def _copied(self, run: Run, folder: Path) -> None:
        if sip.isdeleted(self):  # the plugin was unloaded meanwhile
            return
        self.setEnabled(True)
        self.notice.say(run.error, problem=True)
        if run.refusal is Message.IMAGE_NOT_PLACED:
            question = tr(
                "This image has no georeferencing. How wide is a pixel on the ground, in metres?"
            )
            width, given = QInputDialog.getDouble(self, "MonoCrown", question, 0.05, 0.001, 10, 3)
            if given:
                self._copy(self.crowns.currentLayer(), self.orthophoto.currentLayer(), width)
        if run.results is not None:
            show_results(folder)
            (layer,) = main_layers_of(folder / PROJECT)
            self.crowns.setLayer(layer)
            self._open(layer, folder / PROJECT, "\n".join(run.notes))

    def _open(self, layer: QgsVectorLayer, project: Path, news: str) -> None:
        try:
            bring_up_to_date(project)
            flights_of(project)  # refuses changes of a later version
            if "predicted_condition" not in layer.fields().names():  # it was of version 1
                refresh_crowns(project, legend_changed=True)
            if layer.isTemporary():
                if layer.isModified():
                    raise RefusalError(Message.PROJECT_IN_USE, path=project)
                image = file_of(self.orthophoto.currentLayer()) or project
                project = move_project(project, lasting_folder(image.stem))
                news = tr("The map was in a temporary folder. It is now in {path}.").format(
                    path=project.parent
                )
        except RefusalError as refusal:
            self.notice.say(message_text(refusal.message, refusal.values), problem=True)
            return
        if image := self.orthophoto.currentLayer():
            self.ready.emit(layer, image, Store(project, self.reviewer.text().strip()), news)
