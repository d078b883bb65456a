"""What a key or a button of a panel does."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from qgis.core import QgsApplication
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QSizePolicy, QToolButton

from ..resources import icon


class Command(NamedTuple):
    title: str
    help: str
    action: Callable[[], object]
    keys: tuple[str, ...] = ()
    icon: str = ""  # one of the plugin's own, or a file of QGIS's theme


def command_button(command: Command, canvas: QgsMapCanvas) -> QToolButton:
    key = next(iter(command.keys), "")
    shown = {"Left": "←", "Right": "→"}.get(key, key if len(key) == 1 else "")
    button = QToolButton()
    button.setText(f"{command.title}  {shown}".strip())
    button.setToolTip(f"{command.help} ({', '.join(command.keys)})" if key else command.help)
    if name := command.icon:
        button.setIcon(QgsApplication.getThemeIcon(name) if "." in name else icon(name))
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    button.clicked.connect(lambda: canvas.setFocus())
    button.clicked.connect(lambda: command.action())
    return button
