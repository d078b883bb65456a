"""What a key or a button of a panel does."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from qgis.core import QgsApplication
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from ..resources import icon
from ..translation import tr

COLUMNS = 3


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


def button_grid(buttons: Mapping[str, QToolButton]) -> QGridLayout:
    grid = QGridLayout()
    for index, button in enumerate(buttons.values()):
        grid.addWidget(button, *divmod(index, COLUMNS))
    return grid


def action_for(commands: Mapping[str, Command], key: str) -> Callable[[], object] | None:
    return next((each.action for each in commands.values() if key in each.keys), None)


def queue_commands(
    back: Callable[[], object],
    skip: Callable[[], object],
    undo: Callable[[], object],
    redo: Callable[[], object],
) -> dict[str, Command]:
    """The commands that move through a queue of crowns, and through the history."""
    next_crown, last_step = (
        tr("The next crown, without deciding"),
        tr("Take back the last step, even one from another day"),
    )
    return {
        "back": Command(
            tr("Back"), tr("The crown before"), back, ("Left",), "mActionArrowLeft.svg"
        ),
        "skip": Command(tr("Skip"), next_crown, skip, ("Right", "Space"), "mActionArrowRight.svg"),
        "undo": Command(tr("Undo"), last_step, undo, ("Ctrl+Z",), "mActionUndo.svg"),
        "redo": Command(
            tr("Redo"), tr("Make an undone step again"), redo, ("Ctrl+Y",), "mActionRedo.svg"
        ),
    }


def finish_command(finish: Callable[[], object]) -> Command:
    return Command(tr("Finish"), tr("End the review. Everything is saved already"), finish)
