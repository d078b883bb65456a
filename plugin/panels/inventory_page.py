"""The Inventory tab: one map's field stems, stand table, accuracy and delivery."""

from __future__ import annotations

import json
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsApplication, QgsProject, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import pyqtSignal, pyqtSlot
from qgis.PyQt.QtWidgets import QHBoxLayout, QLabel

from ...mcrown_core.contract.details import DETAILS, read_details, updated_details
from ...mcrown_core.contract.jobs import JOBS
from ...mcrown_core.contract.messages import Message
from ..algorithms.job_algorithm import JobAlgorithm
from ..algorithms.runs import Run
from ..engine.client import Engine
from ..layers import file_of, layers_of, project_of, refresh_crowns, show_file, zoom_to
from ..print_layout import add_layout
from ..review.repainting import RepaintAlgorithm
from ..translation import message_text, tr
from .fields import Field
from .job_form import JobForm, Steps
from .layer_pickers import CrownsPicker
from .saved_forms import restore_form, saved_form
from .status import Notice
from .widgets import push_button

OUTPUT_NAMES = {  # in the map's folder
    "stems": "matched.gpkg",
    "stands": "stands",
    "sample": "sample.gpkg",
    "assess": "accuracy",
    "deliver": "delivery",
}
REPORT = "report.html"
FORMS_PROPERTY = "monocrown/inventory"  # of the crowns layer, so it is saved with the QGIS project
# What `stems` calls each setting for reading a stem table, and what `stands` calls it.
STEM_SETTINGS = {
    "stems": "stems",
    "field": "species_column",
    "crs": "stems_crs",
    "statuses": "statuses",
}


def _forms(crowns: CrownsPicker) -> dict[str, JobForm]:
    """Stands, plots and report details are entered once, for the stand table and the later steps."""
    the_map = {"input": Field(crowns, crowns.currentLayer)}
    stands = JobForm(
        JOBS["stands"],
        tr("Make the table"),
        more=("height", "terrain", "coefficients", "least_gap", "output"),
        shared=the_map,
    )
    entered = {name: field for name, field in stands.fields.items() if name != "output"}
    details = {name: entered[name] for name in DETAILS}
    return {
        tr("Stems"): JobForm(
            JOBS["stems"], tr("Match"), more=("tolerance", "output"), shared=the_map
        ),
        tr("Stands"): stands,
        tr("Sample"): JobForm(
            JOBS["sample"], tr("Draw the sample"), more=("size", "output"), shared=the_map
        ),
        tr("Accuracy"): JobForm(
            JOBS["assess"],
            tr("Assess"),
            more=("field", "output"),
            rare=("stands",),
            shared=the_map | details,
        ),
        tr("Delivery"): JobForm(
            JOBS["deliver"], tr("Deliver"), more=("crs", "history"), shared=entered
        ),
    }


class InventoryPage(Steps):
    labelled = pyqtSignal(Path)  # a project's folder
    sampled = pyqtSignal(QgsVectorLayer)

    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        crowns = CrownsPicker(Qgis.LayerFilter.PolygonLayer)
        super().__init__(_forms(crowns))
        self.crowns, self._engine, self._canvas = crowns, engine, iface.mapCanvas()
        self._shown_id: str | None = None  # of the crowns layer that the forms are filled in for
        forms, heading, self.contents = self.forms, QHBoxLayout(), Notice()
        heading.addWidget(QLabel(tr("Crowns")))
        heading.addWidget(crowns, 1)
        self.column.insertLayout(0, heading)
        forms["deliver"].column.insertWidget(1, self.contents)
        self.layout_button = push_button(
            tr("Print layout"),
            tr("A page with the map in view, its legend, a grid, scales and the stand table"),
            lambda: iface.openLayoutDesigner(add_layout(self._canvas)),
        )
        forms["stands"].buttons.addWidget(self.layout_button)

        crowns.layerChanged.connect(self._crowns_chosen)
        QgsProject.instance().readProject.connect(self._fill_in)
        QgsProject.instance().writeProject.connect(self._save_forms)
        for name in DETAILS:
            forms["stands"].widget(name).editingFinished.connect(partial(self._keep_detail, name))
        forms["stands"].widget("plots").layerChanged.connect(self._reuse_stems)
        for name in ("stands", "plots"):
            forms["stands"].widget(name).layerChanged.connect(self._describe_delivery)
        forms["stems"].succeeded.connect(self._take_stems)
        forms["stands"].succeeded.connect(self._show_stands)
        forms["sample"].succeeded.connect(self._offer_sample)
        forms["assess"].succeeded.connect(self._add_accuracy)
        forms["deliver"].succeeded.connect(self._offer_reports)
        for form in forms.values():
            form.succeeded.connect(self._save_forms)
            form.succeeded.connect(lambda: QgsProject.instance().setDirty(True))
        forms["deliver"].ended.connect(
            lambda: forms["stands"].reveal(forms["deliver"].outcome.text())
        )
        self._fill_in()

    @property
    def project(self) -> Path | None:
        return project_of(self.crowns.currentLayer())

    def result_of(self, job: str) -> Path | None:
        """The job's report, layer or zip file, if it has run to its end for this map."""
        path = self.forms[job].fields["output"].value()
        written = (Path(path, REPORT), Path(path), Path(f"{path}.zip")) if path else ()
        return next(filter(Path.is_file, written), None)

    # Filling in the forms

    def _crowns_chosen(self) -> None:
        layer = self.crowns.currentLayer()
        if (layer and layer.id()) != self._shown_id:
            self._fill_in()

    @pyqtSlot()
    def _fill_in(self) -> None:
        """Give each form what it last had for this map, or else its defaults."""
        layer, project = self.crowns.currentLayer(), self.project
        self._shown_id = layer and layer.id()
        saved = json.loads(layer.customProperty(FORMS_PROPERTY, "{}")) if layer else {}
        details, file = read_details(project) if project else {}, layer and file_of(layer)
        for name, form in self.forms.items():
            restore_form(form, saved.get(name, {}))
            form.fields["output"].set(str(file.with_name(OUTPUT_NAMES[name])) if file else "")
            form.outcome.say("")
        for name in DETAILS:
            self.forms["stands"].fields[name].set(details.get(name, ""))
        self._offer_reports()
        self._describe_delivery()

    @pyqtSlot()
    def _save_forms(self) -> None:
        """Until a form is filled in, the layer may be any of the user's, and is left alone."""
        layer = self.crowns.currentLayer()
        saved = {name: saved_form(form) for name, form in self.forms.items()}
        if layer and (any(saved.values()) or layer.customProperty(FORMS_PROPERTY)):
            layer.setCustomProperty(FORMS_PROPERTY, json.dumps(saved))

    def _keep_detail(self, name: str) -> None:
        updated_details(self.project, {name: self.forms["stands"].widget(name).text()})

    def _reuse_stems(self) -> None:
        """Field plots need their stems, which are most likely those that were matched."""
        matched, stands = self.forms["stems"].values(), self.forms["stands"]
        if stands.fields["plots"].value() and not stands.fields["stems"].value():
            for name, name_for_stands in STEM_SETTINGS.items():
                stands.fields[name_for_stands].set(matched[name])
                if matched[name]:
                    stands.show_setting(name_for_stands)

    def _describe_delivery(self) -> None:
        values = self.forms["stands"].values()
        sentences = [tr("The stands, field plots and report details are those under “Stands”.")]
        if not values["stands"]:
            sentences.append(tr("No stands are chosen, so the whole map is one stand."))
        if not values["plots"]:
            sentences.append(tr("No field plots are chosen, so there will be no basal area."))
        self.contents.say(" ".join(sentences))

    # After a job

    def _offer_reports(self) -> None:
        for name in ("stands", "assess", "deliver"):
            self.forms[name].offer_report(self.result_of(name))

    def _show_stands(self, results: dict[str, Any]) -> None:
        zoom_to(self._canvas, layers_of(Path(results["STAND_LAYER"]))[0])

    def _offer_sample(self, results: dict[str, Any]) -> None:
        layer = show_file(Path(results["OUTPUT"]), tr("Accuracy sample"))
        self.forms["assess"].fields["sample"].set(layer)
        self.sampled.emit(layer)

    def _add_accuracy(self) -> None:
        self.forms["deliver"].fields["sample"].set(self.forms["assess"].fields["sample"].value())

    def _take_stems(self, results: dict[str, Any]) -> None:
        """Take the matched labels into the project itself, as one step that can be undone."""
        form, path, project = self.forms["stems"], Path(results["OUTPUT"]), self.project
        if project is None:
            show_file(path, tr("Labelled crowns"))
        elif self.crowns.currentLayer().isModified():
            unsaved = message_text(Message.PROJECT_IN_USE, {"path": project})
            form.outcome.say(f"{form.outcome.text()}\n{unsaved}", problem=True)
        else:
            run, self._importing_into = Run(), project
            run.ended.connect(self._stems_taken)
            form.activity.follow(run)
            files = {"PROJECT": str(project), "CROWNS": str(path)}
            parameters = {**files, "REVIEWER": QgsApplication.userFullName(), "STEMS_ONLY": True}
            run.start(JobAlgorithm(JOBS["import"], self._engine), parameters, hidden=True)

    @pyqtSlot()
    def _stems_taken(self) -> None:
        run, project, notice = self.sender(), self._importing_into, self.forms["stems"].outcome
        text = tr(
            "{taken} crowns got their species from a stem. {disputed} doubtful matches come first "
            "in the review."
        )
        outcome = text.format_map(run.results) if run.results else run.error
        notice.say(f"{outcome}\n{notice.text()}", problem=not run.results)
        refresh_crowns(project, legend_changed=True)
        self.labelled.emit(project.parent)
        repaint = RepaintAlgorithm(JOBS["repaint"], self._engine)
        Run().start(repaint, {"OUTPUT": str(project.parent)}, hidden=True)
