"""The Inventory tab: field stems, the stand table, the map's accuracy, the delivery, and laser scans."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsMapLayer, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QLabel, QPushButton

from ...mcrown_core.contract.details import DETAILS, read_details, updated_details
from ...mcrown_core.contract.jobs import JOBS
from ...mcrown_core.contract.messages import Message
from ..algorithms.job_algorithm import JobAlgorithm
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..layers import file_of, layers_of, project_of, refresh_crowns, show_file
from ..print_layout import add_layout
from ..review.repainting import RepaintAlgorithm
from ..translation import message_text, tr
from .job_form import JobForm, Steps

OUTPUT_NAMES = {
    "stems": "matched.gpkg",
    "stands": "stands",
    "sample": "sample.gpkg",
    "assess": "accuracy",
    "deliver": "delivery",
}


class InventoryPage(Steps):
    labelled = pyqtSignal(Path)  # a project's folder
    scanned = pyqtSignal(QgsMapLayer)
    sampled = pyqtSignal(QgsVectorLayer)

    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        verbs = {
            "stems": tr("Match"),
            "stands": tr("Sum up"),
            "sample": tr("Draw the sample"),
            "assess": tr("Assess"),
            "deliver": tr("Deliver"),
            "cloud": tr("Find the trees"),
        }
        # These are entered once, under the stand table, and the later steps use them from there.
        of_stands = {parameter.name for parameter in JOBS["stands"].parameters}
        shared = {"assess": list(DETAILS), "deliver": sorted(of_stands - {"input", "output"})}
        forms = {
            name: JobForm(JOBS[name], verb, shared.get(name, ())) for name, verb in verbs.items()
        }
        super().__init__(*forms.values())
        self.forms, self._engine = forms, engine
        for name in OUTPUT_NAMES:
            crowns = forms[name].widget("input")
            crowns.layerChanged.connect(partial(self._name_output, forms[name]))
            self._name_output(forms[name], crowns.currentLayer())
        for name, hidden in shared.items():
            forms[name].borrowed = partial(self._of_stand_form, forms[name], hidden)
        forms["stands"].widget("input").layerChanged.connect(self._show_details)
        self._show_details()
        for name in DETAILS:
            forms["stands"].widget(name).editingFinished.connect(partial(self._keep_detail, name))
        hint = QLabel(
            tr("The stands, field plots and report details are those of the stand table above.")
        )
        hint.setWordWrap(True)
        forms["deliver"].column.insertWidget(0, hint)
        forms["cloud"].widget("input").fileChanged.connect(self._name_trees)
        self.layout_button = QPushButton(tr("Print layout"))
        self.layout_button.setToolTip(
            tr("A page with the map in view, its legend, a grid, scales and the stand table")
        )
        forms["stands"].buttons.addWidget(self.layout_button)
        self.layout_button.clicked.connect(
            lambda: iface.openLayoutDesigner(add_layout(iface.mapCanvas()))
        )
        forms["stems"].succeeded.connect(self._take_stems)
        forms["cloud"].succeeded.connect(
            lambda results: self.scanned.emit(layers_of(Path(results["CROWNS"]))[0])
        )
        forms["assess"].succeeded.connect(
            lambda: forms["deliver"].widget("sample").setLayer(forms["assess"].values()["sample"])
        )
        forms["sample"].succeeded.connect(self._offer_sample)

    def _project(self) -> Path | None:
        return project_of(self.forms["stands"].widget("input").currentLayer())

    def _show_details(self) -> None:
        details = read_details(project) if (project := self._project()) else {}
        for name in DETAILS:
            self.forms["stands"].widget(name).setText(details.get(name, ""))

    def _keep_detail(self, name: str) -> None:
        updated_details(self._project(), {name: self.forms["stands"].widget(name).text()})

    def _of_stand_form(self, form: JobForm, names: list[str]) -> dict[str, object]:
        """Another map has details of its own."""
        values = self.forms["stands"].values()
        same_map = values["input"] is form.widget("input").currentLayer()
        return {name: values[name] for name in names if same_map or name not in DETAILS}

    def _name_trees(self, cloud: str) -> None:
        if cloud:
            folder = Path(cloud).parent / f"{Path(cloud).stem}-trees"
            self.forms["cloud"].widget("output").setFilePath(str(folder))

    def _name_output(self, form: JobForm, layer: QgsMapLayer | None) -> None:
        if layer and (file := file_of(layer)):
            form.widget("output").setFilePath(str(file.parent / OUTPUT_NAMES[form.job.name]))

    def _offer_sample(self, results: dict[str, Any]) -> None:
        layer = show_file(Path(results["OUTPUT"]), tr("Accuracy sample"))
        self.forms["assess"].widget("input").setLayer(
            self.forms["sample"].widget("input").currentLayer()
        )
        self.forms["assess"].widget("sample").setLayer(layer)
        self.sampled.emit(layer)

    def _take_stems(self, results: dict[str, Any]) -> None:
        """Into the project itself, as one step that can be undone."""
        form, path = self.forms["stems"], Path(results["OUTPUT"])
        crowns, said = form.widget("input").currentLayer(), form.outcome.text()
        if (project := project_of(crowns)) is None:
            show_file(path, tr("Labelled crowns"))
            return

        if crowns.isModified():
            unsaved = message_text(Message.PROJECT_IN_USE, {"path": project})
            form.outcome.say(f"{said}\n{unsaved}", problem=True)
            return
        run = Run()

        def done() -> None:
            if sip.isdeleted(self):
                return
            text = tr(
                "{taken} crowns of the project got their label, and {disputed} come first in the "
                "review."
            )
            outcome = text.format_map(run.results) if run.results else run.error
            form.outcome.say(f"{said}\n{outcome}", problem=not run.results)
            refresh_crowns(project, legend_changed=True)
            self.labelled.emit(project.parent)
            repaint = RepaintAlgorithm(JOBS["repaint"], self._engine)
            Run().start(repaint, {"OUTPUT": str(project.parent)}, hidden=True)

        run.ended.connect(done)
        files = {"PROJECT": str(project), "CROWNS": str(path)}
        parameters = {**files, "REVIEWER": QgsApplication.userFullName(), "STEMS_ONLY": True}
        run.start(JobAlgorithm(JOBS["import"], self._engine), parameters, hidden=True)
