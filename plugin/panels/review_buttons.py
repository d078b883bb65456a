"""The review's buttons, in groups by what they do and in sizes by how often they are needed."""

from __future__ import annotations

from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QLabel, QToolButton, QVBoxLayout

from ..translation import tr

MAIN = ("accept", "gallery", "learn")
SMALL = ("back", "skip", "undo", "redo", "hide", "colleague", "export")  # shown as icons alone


def _row(buttons: list[QToolButton], flat: bool = True) -> QHBoxLayout:
    row = QHBoxLayout()
    for button in buttons:
        button.setAutoRaise(flat)
        row.addWidget(button)
    return row


def _heading(title: str) -> QHBoxLayout:
    row, label, line = QHBoxLayout(), QLabel(title), QFrame()
    font = label.font()
    font.setPointSizeF(0.85 * font.pointSizeF())
    label.setFont(font)
    line.setFrameStyle(QFrame.Shape.HLine | QFrame.Shadow.Sunken)
    row.addWidget(label)
    row.addWidget(line, 1)
    return row


def button_groups(buttons: dict[str, QToolButton]) -> QVBoxLayout:
    groups = {
        tr("Label"): [("reject", "unknown", "dead")],
        tr("Fix outlines"): [("missed", "merge", "split"), ("draw", "redraw", "bad")],
        tr("Teach the model"): [("similar", "complete", "report")],
        "": [(*SMALL, "finish")],
    }
    layout = QVBoxLayout()
    layout.setSpacing(1)
    for button in map(buttons.__getitem__, MAIN):
        font = button.font()
        font.setBold(True)
        button.setFont(font)
        button.setIconSize(QSize(24, 24))
    for name in SMALL:
        buttons[name].setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
    layout.addLayout(_row([buttons[name] for name in MAIN], flat=False))
    for title, rows in groups.items():
        if title:
            layout.addLayout(_heading(title))
        for names in rows:
            layout.addLayout(_row([buttons[name] for name in names], flat=bool(title)))
    return layout
