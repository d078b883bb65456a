"""The legend as a table. Every change is saved at once, and can be undone like any other."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from qgis.gui import QgsColorDialog
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import (
    QAbstractItemView,
    QDialog,
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QInputDialog,
    QPushButton,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...mcrown_core.contract.codes import tidy_code
from ...mcrown_core.contract.legend import LegendClass, class_of
from ...mcrown_core.contract.steps import Step
from ...mcrown_core.contract.traits import SPECIES_TRAIT
from ..algorithms.parameters import table_filter
from ..resources import ROOT
from ..review import legends
from ..review.assistant import Assistant
from ..review.session import Session
from ..translation import tr
from .status import Notice
from .widgets import swatch

CODE, NAME, COLOUR, COVER = range(4)
EXAMPLE = ROOT / "resources" / "example-legend.csv"


class LegendEditor(QDialog):
    def __init__(self, parent: QWidget, session: Session, assistant: Assistant) -> None:
        super().__init__(parent)
        self._session, self._assistant = session, assistant
        self.resize(720, 440)
        self.table, self.notice = QTableWidget(0, 4), Notice()
        self.table.setHorizontalHeaderLabels(
            [tr("Code"), tr("Name"), tr("Colour"), tr("Cover type")]
        )
        self.table.horizontalHeaderItem(COVER).setToolTip(
            tr("Mapped as an area, such as bamboo or tea, and not as crowns")
        )
        self.table.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().hide()
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        actions: dict[str, Callable[[], object]] = {
            tr("Add"): self._add,
            tr("Up"): lambda: self._move(-1),
            tr("Down"): lambda: self._move(1),
            tr("Merge into…"): self._merge,
            tr("Import list…"): self._browse,
            tr("Example"): lambda: self.import_list(str(EXAMPLE)),
            tr("Undo"): session.undo,
            tr("Close"): self.close,
        }
        self.buttons = {title: QPushButton(title) for title in actions}
        row = QHBoxLayout()
        for title, button in self.buttons.items():
            button.setAutoDefault(False)
            button.clicked.connect(lambda _, action=actions[title]: action())
            row.addWidget(button)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table)
        layout.addWidget(self.notice)
        layout.addLayout(row)
        self.table.itemChanged.connect(self._cell_edited)
        self.table.cellDoubleClicked.connect(self._pick_colour)
        session.legend_changed.connect(self._fill)
        session.trait_changed.connect(self._fill)
        session.said.connect(self.notice.say)
        self._fill()

    def _fill(self) -> None:
        legend, of_species = self._session.classes, self._session.trait == SPECIES_TRAIT
        self.setWindowTitle(tr("Legend of species") if of_species else tr("Legend of conditions"))
        self.table.setColumnHidden(COVER, not of_species)
        self.buttons[tr("Example")].setVisible(of_species)
        self.table.blockSignals(True)
        self.table.setRowCount(len(legend))
        for row, entry in enumerate(legend):
            for column, text in enumerate((entry.code, entry.name, entry.colour, "")):
                if self.table.item(row, column) is None:  # an item may be mid-edit, so it is reused
                    self.table.setItem(row, column, QTableWidgetItem())
                self.table.item(row, column).setText(text)
            colour, cover = self.table.item(row, COLOUR), self.table.item(row, COVER)
            colour.setIcon(swatch(entry.colour))
            colour.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
            cover.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable)
            cover.setCheckState(Qt.CheckState.Checked if entry.cover else Qt.CheckState.Unchecked)
        self.table.blockSignals(False)

    def _save(self, change: Callable[..., object], *arguments: object) -> None:
        self._session.edit("legend", lambda step: change(step, *arguments, self._session.trait))
        self._session.go()
        self._fill()

    def _cell_edited(self, item: QTableWidgetItem) -> None:
        code, name, _, cover = (self.table.item(item.row(), column) for column in range(4))
        changed = replace(
            self._session.classes[item.row()],
            code=code.text(),
            name=name.text(),
            cover=cover.checkState() == Qt.CheckState.Checked,
        )
        self._save(legends.change_class, changed)

    def _pick_colour(self, row: int, column: int) -> None:
        entry = self._session.classes[row]
        if (
            column == COLOUR
            and (colour := QgsColorDialog.getColor(QColor(entry.colour), self)).isValid()
        ):
            self._save(legends.change_class, replace(entry, colour=colour.name()))

    def _move(self, rows: int) -> None:
        classes, row = self._session.classes, self.table.currentRow()
        if row < 0:
            self.notice.say(tr("First click on the class to move."), problem=True)
        elif 0 <= row + rows < len(classes):
            self._save(legends.move_class, classes[row].id, row + rows)
            self.table.setCurrentCell(row + rows, NAME)

    def _add(self) -> None:
        code, given = QInputDialog.getText(
            self, tr("Add a class"), tr("Type a short code for the new class.")
        )
        if given and (code := tidy_code(code)):
            self._save(Step.add_classes, [LegendClass.of_code(code)])
            if entry := class_of(self._session.classes, code):
                self.table.setCurrentCell(self._session.classes.index(entry), NAME)
                self.table.setFocus()

    def _merge(self) -> None:
        legend, row = self._session.classes, self.table.currentRow()
        if row < 0 or len(legend) < 2:
            self.notice.say(tr("First click on the class to merge away."), problem=True)
            return
        others = {
            f"{entry.code}: {entry.name}": entry for entry in legend if entry is not legend[row]
        }
        title, given = QInputDialog.getItem(
            self,
            tr("Merge classes"),
            tr("Which class do its crowns become?"),
            list(others),
            editable=False,
        )
        if given:
            self._save(legends.merge_classes, legend[row].id, others[title].id)

    def _browse(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, tr("Species list"), "", table_filter())
        if path:
            self.import_list(path)

    def import_list(self, path: str) -> None:
        self.notice.say(tr("Reading the list…"))

        def take(classes: list[LegendClass]) -> None:
            codes = ", ".join(entry.code for entry in classes[:12]) + " …" * (len(classes) > 12)
            self._save(legends.import_classes, classes)
            if all(class_of(self._session.classes, entry.code) for entry in classes):
                self.notice.say(tr("The list has these codes: {codes}").format(codes=codes))

        self._assistant.read_species(path, take)
