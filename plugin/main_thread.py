"""Touching layers from a task. Only the main thread may."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, TypeVar

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QObject, QThread, pyqtSignal, pyqtSlot

Result = TypeVar("Result")
# A main thread that waits for us, as when QGIS closes, must not hang for ever.
PATIENCE_SECONDS = 120


class _Dispatcher(QObject):
    sent = pyqtSignal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self.moveToThread(QCoreApplication.instance().thread())
        self.sent.connect(self._deliver)

    @pyqtSlot(object, object)
    def _deliver(self, work: Callable[[], Any], answer: Future[Any]) -> None:
        try:
            answer.set_result(work())
        except Exception as error:  # it is raised again in the caller's thread
            answer.set_exception(error)


_dispatcher = _Dispatcher()


def on_main_thread(work: Callable[[], Result]) -> Result:
    answer: Future[Result] = Future()
    _dispatcher.sent.emit(work, answer)
    return answer.result(PATIENCE_SECONDS)


@contextmanager
def outside_the_pool() -> Iterator[None]:
    """QGIS runs one task for each core. One that only waits for the engine should not count."""
    pool = QgsApplication.taskManager().threadPool()
    pool.releaseThread()
    try:
        yield
    finally:
        pool.reserveThread()


def serve_waiting_tasks() -> None:
    """Call this while the main thread waits for a task, which may in turn be waiting for it."""
    if QThread.currentThread() == _dispatcher.thread():
        QCoreApplication.sendPostedEvents(_dispatcher)
