"""The legend as a list to label from: by digit, by click, or by typing part of a name."""

from __future__ import annotations

import unicodedata

from qgis.PyQt.QtCore import QEvent, QObject, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QWidget,
)

from ...mcrown_core.contract.codes import tidy_code
from ...mcrown_core.contract.legend import NOT_A_SPECIES, Legend, LegendClass, class_named
from ..translation import tr
from .widgets import column, swatch

DIGITS = "1234567890"
CODE, NEW_CODE = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


def _plain(text: str) -> str:
    return "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )


def _rank(entry: LegendClass, typed: str) -> int | None:
    """Lower is better: 0 for the exact code, and more for each typed word that begins no word.

    It is None if the class does not match.
    """
    text, words = _plain(f"{entry.code} {entry.name}"), _plain(typed).split()
    if not all(word in text for word in words):
        return None
    return (
        0
        if _plain(entry.code) == _plain(typed.strip())
        else 1 + sum(f" {word}" not in f" {text}" for word in words)
    )


class SpeciesKeys(QWidget):
    chosen = pyqtSignal(str)
    added = pyqtSignal(str)  # a code that the legend lacks
    typing_ended = pyqtSignal()

    def __init__(self, can_add: bool = False) -> None:
        super().__init__()
        self._can_add = can_add
        self._species: list[LegendClass] = []
        self.search, self.list = QLineEdit(), QListWidget()
        self.search.setPlaceholderText(tr("Press / and type a name"))
        self.search.installEventFilter(self)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.list.setMinimumHeight(40)  # two rows, which leaves room on a small screen
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        column(self, self.search, self.list).setSpacing(2)
        self.search.textChanged.connect(self._fill)
        self.list.itemClicked.connect(self._choose)

    def set_legend(self, legend: Legend) -> None:
        """Digits follow the legend's order. A new class comes last, so it moves no key."""
        self._species = [entry for entry in legend if entry.code not in NOT_A_SPECIES]
        self._fill()

    def code_for(self, digit: str) -> str | None:
        return dict(zip(DIGITS, (entry.code for entry in self._species))).get(digit)

    def _fill(self) -> None:
        typed, digits = self.search.text(), dict(zip(self._species, DIGITS))
        ranks = {
            entry: rank for entry in self._species if (rank := _rank(entry, typed)) is not None
        }
        self.list.clear()
        for entry in sorted(ranks, key=ranks.__getitem__):
            code = "" if entry.code == entry.name else f"  ({entry.code})"
            item = QListWidgetItem(
                swatch(entry.colour), f"{digits.get(entry, '  ')}  {entry.name}{code}", self.list
            )
            item.setData(CODE, entry.code)
        new = tidy_code(typed)
        if self._can_add and new and not class_named(tuple(self._species), new):
            title = tr("Add “{name}” to the legend").format(name=new)
            QListWidgetItem(title, self.list).setData(NEW_CODE, new)
        self.list.setCurrentRow(0 if typed else -1)

    def _choose(self, item: QListWidgetItem | None) -> None:
        code, new = (item.data(CODE), item.data(NEW_CODE)) if item else (None, None)
        self.search.clear()
        self.list.setCurrentRow(-1)
        self.typing_ended.emit()
        if code:
            self.chosen.emit(code)
        elif new:
            self.added.emit(new)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if self.list.currentItem():
                self._choose(self.list.currentItem())
        elif event.key() == Qt.Key.Key_Escape:
            self._choose(None)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            row = self.list.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self.list.setCurrentRow(min(max(row, 0), self.list.count() - 1))
        else:
            return False
        return True
