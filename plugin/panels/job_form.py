"""One job as a form in the dock: its declared fields, a button, progress and the outcome."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt, QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...mcrown_core.contract.details import DETAILS
from ...mcrown_core.contract.jobs import QUOTED, Job, Kind, Parameter
from ...mcrown_core.contract.messages import Message
from ..algorithms.layers_algorithm import SIDE_LAYERS
from ..algorithms.runs import Run
from ..layers import show_file
from ..resources import icon
from ..translation import tr
from .fields import Field, field_for
from .status import Activity, Notice
from .status_dialog import StatusDialog
from .widgets import column, folded, push_button


def _row(parameter: Parameter, field: Field) -> QWidget:
    """The field under its label."""
    row, line = QWidget(), QHBoxLayout()
    row.setToolTip(f"<p>{tr(parameter.help)}</p>")
    layout = column(row, *[QLabel(tr(parameter.label))] * (parameter.kind is not Kind.FLAG))
    layout.setSpacing(2)
    layout.addLayout(line)
    line.addWidget(field.widget, 1)
    if field.browse:
        line.addWidget(field.browse)
    return row


class JobForm(QWidget):
    """The job's ordinary parameters are in view, and those in `more` under "More settings".

    Other advanced ones, and those in `rare`, appear only when a message names them. `own` fields
    replace the declared ones. `shared` fields are laid out elsewhere, and only give their values.
    """

    started = pyqtSignal(Run)
    ended = pyqtSignal()
    succeeded = pyqtSignal(dict)
    lacks_cloud_libraries = pyqtSignal()

    def __init__(
        self,
        job: Job,
        verb: str,
        *,
        more: Sequence[str] = (),
        rare: Sequence[str] = (),
        own: Mapping[str, Field] = {},
        shared: Mapping[str, Field] = {},
    ) -> None:
        super().__init__()
        self.job, self.fields, self.rows = job, dict[str, Field](), dict[str, QWidget]()
        self.run: Run | None = None
        self.inputs, widget = QWidget(), None
        inputs = column(self.inputs)
        for parameter in (each for each in job.parameters if not each.internal):
            name = parameter.name
            field = self.fields[name] = {**own, **shared}.get(name) or field_for(parameter, widget)
            widget = field.widget
            if name not in shared:
                row = self.rows[name] = _row(parameter, field)
                if name not in (*more, *DETAILS):
                    inputs.addWidget(row)
                    row.setVisible(not parameter.advanced and name not in rare)
        self._groups = []
        for title, names in ((tr("Report details"), DETAILS), (tr("More settings"), more)):
            if rows := [self.rows[name] for name in names if name in self.rows]:
                self._groups.append(folded(title, *rows))
                inputs.addWidget(self._groups[-1])

        self.button = push_button(verb, "", self.start)
        self.report_button = push_button(tr("Open the report"), "", self._open_report)
        self.activity, self.outcome, self.buttons = Activity(), Notice(), QHBoxLayout()
        self.buttons.addWidget(self.button, 1)
        self.buttons.addWidget(self.report_button)
        self.column = column(self, self.inputs)
        self.column.addLayout(self.buttons)
        self.column.addWidget(self.activity)
        self.column.addWidget(self.outcome)
        self.column.addStretch()
        self.offer_report(None)

    def widget(self, name: str) -> Any:
        return self.fields[name].widget

    def values(self) -> dict[str, Any]:
        return {name: field.value() for name, field in self.fields.items()}

    def reveal(self, text: str) -> None:
        """Show the settings that a message quotes, so that its remedy can be followed."""
        for parameter in filter(None, map(self.job.labelled, QUOTED.findall(text))):
            self.show_setting(parameter.name)

    def show_setting(self, name: str) -> None:
        if row := self.rows.get(name):
            for group in self._groups:
                if group.isAncestorOf(row):
                    group.setCollapsed(False)
            row.show()

    def start(self, **extra: object) -> None:
        values = {**self.values(), **extra}
        for parameter in self.job.parameters:
            if parameter.required and values[parameter.name] is None:
                text = tr("Fill in “{name}” first.").format(name=tr(parameter.label))
                self.outcome.say(text, problem=True)
                self.reveal(text)
                return
        self._launch(self.job, values)

    def _launch(self, job: Job, values: dict[str, Any]) -> None:
        self.run = run = Run()
        self._enable(False)
        self.outcome.say("")
        self.activity.follow(run)
        run.noted.connect(self.outcome.say)
        run.ended.connect(self._ended)
        self.started.emit(run)
        algorithm = QgsApplication.processingRegistry().algorithmById(f"monocrown:{job.name}")
        run.start(algorithm, {name.upper(): value for name, value in values.items()})

    def _enable(self, enabled: bool) -> None:
        self.inputs.setEnabled(enabled)
        for index in range(self.buttons.count()):
            self.buttons.itemAt(index).widget().setEnabled(enabled)

    def _ended(self) -> None:
        run, self.run = self.run, None
        self._enable(True)
        if run:
            self.outcome.say(*run.outcome())
            self.reveal(self.outcome.text())
            if run.results is not None:
                self._show(run.results)
                self.succeeded.emit(run.results)
            elif run.refusal is Message.CLOUD_MISSING:
                self.lacks_cloud_libraries.emit()
            elif run.refusal is Message.STATUS_UNKNOWN and "statuses" in self.fields:
                StatusDialog(self, run.refusal_values["values"], self._take_answers).open()
        self.ended.emit()

    def _take_answers(self, answers: str) -> None:
        """The answers stay in the form, where they can be corrected."""
        field = self.widget("statuses")
        field.setText("; ".join(filter(None, (field.text(), answers))))
        self.start()

    def _show(self, results: dict[str, Any]) -> None:
        for side in SIDE_LAYERS.get(self.job.name, ()):
            if side.key in results:
                show_file(Path(results[side.key]), tr(side.title))
        self.offer_report(Path(results["REPORT"]) if "REPORT" in results else None)

    def offer_report(self, report: Path | None) -> None:
        self.report = report
        self.report_button.setVisible(report is not None and report.exists())

    def _open_report(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self.report)))

    def shut_down(self) -> None:
        if self.run:
            self.run.ended.disconnect(self._ended)
            self.run.cancel()


class Steps(QWidget):
    """A row of buttons, each of which opens one job's form below it."""

    turned = pyqtSignal()

    def __init__(self, forms: dict[str, JobForm]) -> None:
        """`forms` are by the short titles of their buttons."""
        super().__init__()
        self.forms = {form.job.name: form for form in forms.values()}
        self._buttons, self._about, row = QButtonGroup(self), Notice(), QHBoxLayout()
        row.setSpacing(0)
        self.column = QVBoxLayout(self)
        self.column.addLayout(row)
        self.column.addWidget(self._about)
        for number, (title, form) in enumerate(forms.items()):
            button = QToolButton(text=title, icon=icon(form.job.name), checkable=True)
            button.setToolTip(tr(form.job.title))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.setAutoRaise(True)
            self._buttons.addButton(button, number)
            row.addWidget(button)
            self.column.addWidget(form, 1)
        self._buttons.idClicked.connect(lambda number: self.open(list(self.forms)[number]))
        self.open(next(iter(self.forms)))

    def open(self, name: str) -> None:
        """Show the form of the job with this name."""
        self._buttons.button(list(self.forms).index(name)).setChecked(True)
        self._about.say(tr(self.forms[name].job.help))
        for form in self.forms.values():
            form.hide()
        self.forms[name].show()
        self.turned.emit()

    def shut_down(self) -> None:
        for form in self.forms.values():
            form.shut_down()
