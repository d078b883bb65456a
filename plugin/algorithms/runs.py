"""Running an algorithm for a panel, in the background."""

from __future__ import annotations

from typing import Any, ClassVar

from qgis.core import (
    QgsApplication,
    QgsProcessingAlgorithm,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProject,
    QgsTask,
)
from qgis.PyQt.QtCore import pyqtSignal

from ...mcrown_core.contract.messages import Message
from ..translation import cancelled_text


class Run(QgsProcessingFeedback):
    """One run, and the feedback that hears it. Its signals arrive on the main thread."""

    staged = pyqtSignal(str)
    noted = pyqtSignal(str)
    plotted = pyqtSignal(dict)
    ended = pyqtSignal()

    # A task borrows its context and feedback, and may outlive a panel.
    _alive: ClassVar[set[Run]] = set()

    def __init__(self) -> None:
        super().__init__(logFeedback=False)
        self.notes: list[str] = []
        self.warnings: list[str] = []
        self.error = ""
        self.refusal: Message | None = None
        self.refusal_values: dict[str, str] = {}
        self.results: dict[str, Any] | None = None  # stays None unless it succeeds
        self._context = QgsProcessingContext()
        self._context.setProject(QgsProject.instance())

    def start(
        self, algorithm: QgsProcessingAlgorithm, parameters: dict[str, Any], hidden: bool = False
    ) -> None:
        self._parameters = parameters  # a memory layer among them must last too
        flags = QgsTask.Flag.CanCancel
        if hidden:
            flags |= QgsTask.Flag.Hidden | QgsTask.Flag.Silent | QgsTask.Flag.CancelWithoutPrompt
        self._task = QgsProcessingAlgRunnerTask(algorithm, parameters, self._context, self, flags)
        if self._task.algorithmCanceled():  # it was refused while being prepared
            self.ended.emit()
            return
        self._alive.add(self)
        self._task.executed.connect(self._executed)
        QgsApplication.taskManager().addTask(self._task)

    def _executed(self, successful: bool, results: dict[str, Any]) -> None:
        self.results = results if successful else None
        self.ended.emit()
        self._task.destroyed.connect(lambda: self._alive.discard(self))

    def outcome(self, last_note_only: bool = False) -> tuple[str, bool]:
        """Give what to say once it has ended, and whether that is a problem."""
        if self.results is None:
            return self.error or cancelled_text(), bool(self.error) and not self.isCanceled()
        notes = self.notes[-1:] if last_note_only else self.notes
        return "\n".join(dict.fromkeys(self.warnings + notes)), bool(self.warnings)

    def setProgressText(self, text: str) -> None:
        self.staged.emit(text)

    def pushInfo(self, info: str) -> None:
        self.notes.append(info)
        self.noted.emit(info)

    def pushWarning(self, warning: str) -> None:
        self.warnings.append(warning)

    def reportError(self, error: str, fatalError: bool = False) -> None:
        self.error = self.error or error
