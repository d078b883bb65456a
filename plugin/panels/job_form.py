"""One job as a form in the dock: its declared fields, a button, progress and the outcome."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication
from qgis.gui import QgsCollapsibleGroupBox
from qgis.PyQt.QtCore import QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QToolBox,
    QVBoxLayout,
    QWidget,
)

from ...mcrown_core.contract.details import DETAILS
from ...mcrown_core.contract.jobs import Job
from ...mcrown_core.contract.messages import Message
from ..algorithms.layers_algorithm import SIDE_LAYERS
from ..algorithms.runs import Run
from ..layers import show_file
from ..resources import icon
from ..translation import tr
from .fields import Field, field_for
from .status import Activity, Notice
from .status_dialog import StatusDialog


class JobForm(QWidget):
    started = pyqtSignal(Run)
    succeeded = pyqtSignal(dict)
    lacks_cloud_libraries = pyqtSignal()

    def __init__(self, job: Job, verb: str, hidden: Sequence[str] = ()) -> None:
        super().__init__()
        self.job, self.fields = job, dict[str, Field]()
        self.run: Run | None = None
        self.borrowed: Callable[[], dict[str, object]] = dict  # gives values for hidden parameters
        self._inputs = QWidget()
        groups = [
            QgsCollapsibleGroupBox(tr("Report details")),
            QgsCollapsibleGroupBox(tr("More settings")),
        ]
        forms = QFormLayout(self._inputs), *map(QFormLayout, groups)
        widget = None
        for parameter in job.parameters:
            if not parameter.internal and parameter.name not in hidden:
                self.fields[parameter.name] = field_for(parameter, widget)
                widget = self.widget(parameter.name)
                widget.setToolTip(tr(parameter.help))
                if isinstance(widget, QComboBox):  # a long name must not widen the panel
                    widget.setSizeAdjustPolicy(
                        QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
                    )
                label = () if isinstance(widget, QCheckBox) else (tr(parameter.label),)
                forms[1 if parameter.name in DETAILS else 2 * parameter.advanced].addRow(
                    *label, widget
                )
        for form in forms:
            form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        forms[0].setContentsMargins(0, 0, 0, 0)
        for group in groups:
            if group.layout().rowCount():
                group.setSaveCollapsedState(False)
                forms[0].addRow(group)
                group.setCollapsed(True)

        self.button, self.report_button = QPushButton(verb), QPushButton(tr("Open the report"))
        self.activity, self.outcome, self.buttons = Activity(), Notice(), QHBoxLayout()
        self.buttons.addWidget(self.button, 1)
        self.buttons.addWidget(self.report_button)
        self.report_button.hide()
        self.column = QVBoxLayout(self)
        self.column.addWidget(self._inputs)
        self.column.addLayout(self.buttons)
        self.column.addWidget(self.activity)
        self.column.addWidget(self.outcome)
        self.column.addStretch()
        self._report = ""
        self.button.clicked.connect(lambda: self.start())
        self.report_button.clicked.connect(
            lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(self._report))
        )

    def widget(self, name: str) -> Any:
        return self.fields[name].widget

    def values(self) -> dict[str, object]:
        return {**self.borrowed(), **{name: field.value() for name, field in self.fields.items()}}

    def start(self, **extra: object) -> None:
        values = self.values()
        for parameter in self.job.parameters:
            if parameter.required and values[parameter.name] is None:
                text = tr("Choose a value for {name}.").format(name=tr(parameter.label))
                self.outcome.say(text, problem=True)
                return
        self.run = run = Run()
        self._enable(False)
        self.outcome.say("")
        self.activity.follow(run)
        run.noted.connect(self.outcome.say)
        run.ended.connect(self._ended)
        self.started.emit(run)
        algorithm = QgsApplication.processingRegistry().algorithmById(f"monocrown:{self.job.name}")
        run.start(algorithm, {name.upper(): value for name, value in {**values, **extra}.items()})

    def _enable(self, enabled: bool) -> None:
        self._inputs.setEnabled(enabled)
        for index in range(self.buttons.count()):
            self.buttons.itemAt(index).widget().setEnabled(enabled)

    def _ended(self) -> None:
        run, self.run = self.run, None
        self._enable(True)
        if run:
            self.outcome.say(*run.outcome())
            if run.results is not None:
                self._show(run.results)
                self.succeeded.emit(run.results)
            elif run.refusal is Message.CLOUD_MISSING:
                self.lacks_cloud_libraries.emit()
            elif run.refusal is Message.STATUS_UNKNOWN and "statuses" in self.fields:
                StatusDialog(self, run.refusal_values["values"], self._take_answers).open()

    def _take_answers(self, answers: str) -> None:
        """They stay in the form, where they can be corrected."""
        field = self.widget("statuses")
        field.setText("; ".join(filter(None, (field.text(), answers))))
        self.start()

    def _show(self, results: dict[str, Any]) -> None:
        for side in SIDE_LAYERS.get(self.job.name, ()):
            if side.key in results:
                show_file(Path(results[side.key]), tr(side.title))
        self._report = results.get("REPORT", "")
        self.report_button.setVisible(bool(self._report))

    def shut_down(self) -> None:
        if self.run:
            self.run.ended.disconnect(self._ended)
            self.run.cancel()


class Steps(QToolBox):
    """Forms that follow one another, of which one is open."""

    def __init__(self, *forms: JobForm) -> None:
        super().__init__()
        self._forms = forms
        for number, form in enumerate(forms):
            self.addItem(form, icon(form.job.name), tr(form.job.title))
            self.setItemToolTip(number, f"<p>{tr(form.job.help)}</p>")

    def shut_down(self) -> None:
        for form in self._forms:
            form.shut_down()
