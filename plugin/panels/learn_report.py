"""What the last round of learning achieved, and its model."""

from __future__ import annotations

import shutil
from pathlib import Path

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QShowEvent
from qgis.PyQt.QtWidgets import (
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QTabWidget,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...mcrown_core.contract.legend import (
    DEAD,
    ENOUGH_EXAMPLES,
    NOT_A_SPECIES,
    Legend,
    LegendClass,
    class_of,
)
from ...mcrown_core.contract.steps import Row
from ...mcrown_core.contract.traits import SPECIES_TRAIT
from ..algorithms.parameters import model_filter
from ..review import history
from ..review.assistant import Assistant
from ..review.session import Session
from ..translation import tr
from .model_picker import remember_model
from .status import Notice
from .widgets import swatch

WEAK_F1 = 0.6
RIGHT_COLOUR, WRONG_COLOUR = "#3a9ad9", "#e8710a"


def _change(now: float | None, before: float | None) -> str:
    return "" if now is None or before is None else f"{100 * (now - before):+.0f}"


def _of_class(figures: dict[str, float], entry: LegendClass) -> float | None:
    """The class's figure. An earlier round may list it under a code that it has since lost."""
    return next((figures[code] for code in (entry.code, *entry.aliases) if code in figures), None)


def _last_two_scores(rounds: list[Row]) -> list[Row]:
    return [*(each["scores"] or {} for each in rounds), {}, {}][:2]


def summary(rounds: list[Row]) -> str:
    if not rounds:
        return tr(
            "Nothing has been learnt yet. Label crowns of two classes or more, and press Learn."
        )
    scores, before = _last_two_scores(rounds)
    count = sum(rounds[0]["examples"].values())
    if not scores:
        text = tr(
            "The model has learnt from {count} crowns. To know how often it is right, label 20 or "
            "more, spread over the map."
        )
        return text.format(count=count)
    text = tr(
        "The model has learnt from {count} crowns. Tested on places that it did not learn from, it "
        "names {accuracy} right."
    ).format(count=count, accuracy=f"{scores['accuracy']:.0%}")
    if change := _change(scores["accuracy"], before.get("accuracy")):
        text += " " + tr("That is {change} percentage points since the last round.").format(
            change=change
        )
    if "commonest_accuracy" in scores:  # the rounds of version 0.2 lack it
        text += " " + tr("Always saying the commonest class would get {share}.").format(
            share=f"{scores['commonest_accuracy']:.0%}"
        )
    return text


class ConfusionTable(QTableWidget):
    """Each row is a labelled species, and each column what its held-out crowns were taken for."""

    def __init__(self) -> None:
        super().__init__()
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)

    def fill(self, confusion: dict[str, dict[str, int]], legend: Legend) -> None:
        names = [entry.name if (entry := class_of(legend, code)) else code for code in confusion]
        self.clear()
        self.setRowCount(len(names))
        self.setColumnCount(len(names))
        self.setVerticalHeaderLabels(names)
        self.setHorizontalHeaderLabels(names)
        for row, counts in enumerate(confusion.values()):
            for column, code in enumerate(confusion):
                count = counts.get(code, 0)
                item = QTableWidgetItem(str(count or ""))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                colour = QColor(RIGHT_COLOUR if row == column else WRONG_COLOUR)
                colour.setAlphaF(0.7 * count / sum(counts.values()))
                item.setBackground(colour)
                self.setItem(row, column, item)


class LearnReport(QDialog):
    def __init__(self, parent: QWidget, session: Session, assistant: Assistant) -> None:
        super().__init__(parent)
        self._session = session
        self._rounds: list[Row] = []
        self._model: str | None = None
        self.setWindowTitle(tr("What the map has learnt"))
        self.resize(600, 380)
        self.summary, self.table, caveat = Notice(), QTreeWidget(), Notice()
        self.table.setRootIsDecorated(False)
        self.table.setHeaderLabels(
            [tr("Class"), tr("Labels"), tr("Accuracy (F1)"), tr("Change"), ""]
        )
        self.table.header().setStretchLastSection(False)
        self.table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        caveat.say(
            tr(
                "These figures are for the crowns that you chose to label. They guide the work, "
                "and are not the map's accuracy. Another flight, in other light, will score lower."
            )
        )
        self.save_button, close = QPushButton(tr("Save the model…")), QPushButton(tr("Close"))
        buttons = QHBoxLayout()
        buttons.addWidget(self.save_button)
        buttons.addStretch()
        buttons.addWidget(close)
        self.confusion, self.tabs = ConfusionTable(), QTabWidget()
        self.tabs.addTab(self.table, tr("By class"))
        self.tabs.addTab(self.confusion, tr("Labelled (rows), and taken for (columns)"))
        layout = QVBoxLayout(self)
        for widget in (self.summary, self.tabs, caveat):
            layout.addWidget(widget)
        layout.addLayout(buttons)
        close.setDefault(True)
        close.clicked.connect(self.close)
        self.save_button.clicked.connect(self._save_model)
        session.edited.connect(lambda: self.isVisible() and session.guarded(self._fill))
        session.trait_changed.connect(lambda: self.isVisible() and session.guarded(self._fill))
        assistant.learnt.connect(lambda: session.guarded(self._announce))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._session.guarded(self._fill)

    def _announce(self) -> None:
        self._fill()
        self._session.said.emit(summary(self._rounds), False)

    def _fill(self) -> None:
        with self._session.store.reading() as tables:
            trait = self._session.trait
            self._rounds, legend = history.rounds(tables, trait), tables.classes(trait)
            self._model = history.latest_model(tables)
        self.summary.say(summary(self._rounds))
        self.save_button.setEnabled(bool(self._model))
        self.confusion.fill(_last_two_scores(self._rounds)[0].get("confusion", {}), legend)
        self.tabs.setTabEnabled(1, bool(self.confusion.rowCount()))
        self.table.clear()
        now, before = (scores.get("species_f1", {}) for scores in _last_two_scores(self._rounds))
        for entry in legend if self._rounds else ():
            if entry.code in NOT_A_SPECIES or (entry.code == DEAD and trait == SPECIES_TRAIT):
                continue
            count, f1 = _of_class(self._rounds[0]["examples"], entry) or 0, _of_class(now, entry)
            advice = ""
            if count < ENOUGH_EXAMPLES or (f1 is not None and f1 < WEAK_F1):
                advice = tr("Needs more examples")
            elif f1 is None:
                advice = tr("Label it in other places")
            figure = "" if f1 is None else f"{f1:.0%}"
            item = QTreeWidgetItem(
                self.table,
                [entry.name, str(count), figure, _change(f1, _of_class(before, entry)), advice],
            )
            item.setIcon(0, swatch(entry.colour))
            for column in (1, 2, 3):
                item.setTextAlignment(column, Qt.AlignmentFlag.AlignCenter)

    def _save_model(self) -> None:
        folder = self._session.folder
        path, _ = QFileDialog.getSaveFileName(
            self,
            tr("Save the model"),
            str(folder.parent / f"{folder.name}.safetensors"),
            model_filter(),
        )
        if not path:
            return
        try:
            shutil.copyfile(folder / str(self._model), path)
        except OSError as error:
            self.summary.say(
                tr(
                    "The model was not saved ({reason}). Press Learn, and choose another place."
                ).format(reason=error),
                problem=True,
            )
        else:
            remember_model(path)
            self.summary.say(
                tr("Saved. The Map tab now offers {name} for the next flight.").format(
                    name=Path(path).stem
                )
            )
