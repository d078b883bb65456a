"""The review's buttons, in groups by what they do and in sizes by how often they are needed."""

from __future__ import annotations

from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtWidgets import QFrame, QHBoxLayout, QToolButton, QVBoxLayout

MAIN = ("accept", "gallery", "learn")
GROUPS = (  # of rows: for labels, for outlines, and for the model
    [("reject", "unknown", "dead")],
    [("missed", "merge", "split"), ("draw", "redraw", "bad")],
    [("complete", "outlines", "report")],
)
SMALL = ("back", "skip", "undo", "redo", "similar", "hide", "colleague", "export")  # icons alone


def _row(buttons: list[QToolButton], flat: bool = True) -> QHBoxLayout:
    row = QHBoxLayout()
    for button in buttons:
        button.setAutoRaise(flat)
        row.addWidget(button)
    return row


def button_groups(buttons: dict[str, QToolButton]) -> QVBoxLayout:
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
    for rows in GROUPS:
        for names in rows:
            layout.addLayout(_row([buttons[name] for name in names]))
        line = QFrame()
        line.setFrameShape(QFrame.Shape.HLine)
        line.setFrameShadow(QFrame.Shadow.Sunken)
        layout.addWidget(line)
    layout.addLayout(_row([buttons[name] for name in (*SMALL, "finish")], flat=False))
    return layout
