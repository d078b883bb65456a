"""Asks what the statuses in a table of field stems mean, where MonoCrown does not know them."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ...mcrown_core.contract.statuses import MEANINGS, SEPARATOR, answers_text
from ..translation import tr

Button = QDialogButtonBox.StandardButton


class StatusDialog(QDialog):
    """No meaning is preselected, and OK waits until each status has one."""

    def __init__(self, parent: QWidget, values: str, answered: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("What do these statuses mean?"))
        self.choices = {value.strip(): QComboBox() for value in values.split(SEPARATOR)}
        self.buttons = QDialogButtonBox(Button.Ok | Button.Cancel)
        rows, scroller = QFormLayout(QWidget(self)), QScrollArea()
        for value, choice in self.choices.items():
            choice.addItems([tr("Alive"), tr("Dead, and standing"), tr("Felled or fallen")])
            choice.setCurrentIndex(-1)
            choice.currentIndexChanged.connect(self._check)
            label = QLabel(value)
            label.setTextFormat(Qt.TextFormat.PlainText)
            rows.addRow(label, choice)
        scroller.setWidget(rows.parentWidget())
        scroller.setWidgetResizable(True)
        layout = QVBoxLayout(self)
        layout.addWidget(QLabel(tr("Say what a stem with each of these statuses is.")))
        layout.addWidget(scroller)
        layout.addWidget(self.buttons)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: answered(self._answers()))
        self._check()

    def _check(self) -> None:
        complete = all(choice.currentIndex() >= 0 for choice in self.choices.values())
        self.buttons.button(Button.Ok).setEnabled(complete)

    def _answers(self) -> str:
        return answers_text({v: MEANINGS[box.currentIndex()] for v, box in self.choices.items()})
