"""Text and progress under a page's buttons."""

from __future__ import annotations

import time

from qgis.PyQt.QtCore import Qt, pyqtSlot
from qgis.PyQt.QtWidgets import QHBoxLayout, QLabel, QProgressBar, QWidget

from ..algorithms.runs import Run
from ..translation import tr
from .widgets import tool_button

PROBLEM_STYLE = "border: 0 solid #e53935; border-left-width: 3px"


def duration_text(seconds: float) -> str:
    if seconds < 90:
        return tr("{count} s").format(count=max(1, round(seconds)))
    if seconds < 90 * 60:
        return tr("{count} min").format(count=round(seconds / 60))
    return tr("{count} h").format(count=f"{seconds / 3600:.1f}")


class Notice(QLabel):
    """Plain text, whatever names it quotes, with a red bar beside a problem."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # a long path must not widen the panel
        self.setText(text)
        if not text:
            self.hide()

    def say(self, text: str, problem: bool = False) -> None:
        self.setText(text)
        self.setStyleSheet(PROBLEM_STYLE if problem else "")
        self.setVisible(bool(text))


class Progress(QProgressBar):
    """Names the stage, and the time left at the pace of that stage so far."""

    def start_stage(self, text: str) -> None:
        self._stage, self._since, self._from = text, time.monotonic(), max(0, self.value())
        self.setFormat(text)

    def follow(self, run: Run) -> None:
        self.setValue(0)
        self.start_stage(tr("Starting the engine"))
        run.staged.connect(self.start_stage)
        run.progressChanged.connect(self.advance)

    def advance(self, percent: float) -> None:
        self.setValue(round(percent))
        elapsed = time.monotonic() - self._since
        if elapsed > 3 and percent > self._from:
            left = duration_text(elapsed * (100 - percent) / (percent - self._from))
            self.setFormat(tr("{stage}: {time} left").format(stage=self._stage, time=left))


class Activity(QWidget):
    """The progress of the run that the engine is on, with Cancel. Hidden when none is under way."""

    def __init__(self) -> None:
        super().__init__()
        self._runs: list[Run] = []
        self.progress = Progress()
        self.cancel_button = tool_button(tr("Cancel"), "", lambda: self._runs[0].cancel())
        self.cancel_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.progress)
        layout.addWidget(self.cancel_button)
        self.hide()

    @property
    def busy(self) -> bool:
        return bool(self._runs)

    def follow(self, run: Run) -> None:
        self._runs.append(run)
        self.progress.follow(run)
        run.ended.connect(self._forget)
        self.show()

    @pyqtSlot()
    def _forget(self) -> None:
        self._runs.remove(self.sender())
        self.setVisible(self.busy)
