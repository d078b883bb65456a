"""Single keys for reviewing, taken before QGIS's own shortcuts can claim them."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import QEvent, QObject, Qt, pyqtSignal
from qgis.PyQt.QtGui import QKeyEvent, QKeySequence
from qgis.PyQt.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QTextEdit

TEXT_FIELDS = (QLineEdit, QTextEdit, QPlainTextEdit, QAbstractSpinBox)
# Only these keys repeat, so that a key held too long labels no row of crowns.
MAY_REPEAT = ("Space", "Right", "Left", "Up", "Down")
NAMED = {
    Qt.Key.Key_Return: "Enter",
    Qt.Key.Key_Enter: "Enter",
    Qt.Key.Key_Space: "Space",
    Qt.Key.Key_Delete: "Del",
    Qt.Key.Key_Escape: "Esc",
    Qt.Key.Key_Left: "Left",
    Qt.Key.Key_Right: "Right",
    Qt.Key.Key_Up: "Up",
    Qt.Key.Key_Down: "Down",
    Qt.Key.Key_PageUp: "PgUp",
    Qt.Key.Key_PageDown: "PgDown",
}


def key_name(event: QKeyEvent) -> str:
    """Name a key by its character, so that digits work on the number pad and where they need Shift."""
    if event.matches(QKeySequence.StandardKey.Undo):
        return "Ctrl+Z"
    held = event.modifiers()
    if event.matches(QKeySequence.StandardKey.Redo) or (
        event.key() == Qt.Key.Key_Y and held == Qt.KeyboardModifier.ControlModifier
    ):
        return "Ctrl+Y"
    if held & (
        Qt.KeyboardModifier.ControlModifier
        | Qt.KeyboardModifier.AltModifier
        | Qt.KeyboardModifier.MetaModifier
    ):
        return ""
    return NAMED.get(event.key()) or str(event.text()).upper()


class Keys(QObject):
    """An event filter for the canvas and the panel."""

    released = pyqtSignal()  # a key is no longer held, or its release can no longer be seen

    def __init__(
        self, parent: QObject, action_for: Callable[[str], Callable[[], object] | None]
    ) -> None:
        super().__init__(parent)
        self._action_for = action_for

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusOut, QEvent.Type.WindowDeactivate) or (
            event.type() == QEvent.Type.KeyRelease and not event.isAutoRepeat()
        ):
            self.released.emit()
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        name = key_name(event)
        action = (
            None if isinstance(QApplication.focusWidget(), TEXT_FIELDS) else self._action_for(name)
        )
        if action is None:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress and (
            name in MAY_REPEAT or not event.isAutoRepeat()
        ):
            action()
        return True
