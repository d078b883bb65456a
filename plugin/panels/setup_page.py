"""The Set-up tab: install the engine, try the example, and ask for diagnostics."""

from __future__ import annotations

import os
import platform
from collections.abc import Callable
from functools import partial
from pathlib import Path

from qgis.core import Qgis, QgsSettings
from qgis.gui import QgsFileWidget
from qgis.PyQt.QtCore import QT_VERSION_STR, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)
from qgis.utils import pluginMetadata

from ...mcrown_core.install.commands import without_secrets
from ...mcrown_core.install.home import State
from ...mcrown_core.install.installer import FLORIDA
from ..algorithms.runs import Run
from ..algorithms.task import Task
from ..engine.client import Engine
from ..engine.environment import (
    MIRROR_SETTINGS,
    MIRRORS,
    PYTHON_SETTING,
    engine_python,
    home,
    named_python,
)
from ..engine.setup import Setup
from ..resources import ROOT
from ..translation import tr
from .status import Activity, Notice
from .widgets import folded, push_button


def _mirror_fields() -> QWidget:
    hint = tr("Where the usual servers are slow or blocked, as in China, give nearer addresses.")
    widgets: list[QWidget] = [Notice(hint)]
    for name, title in MIRRORS.items():
        field = QLineEdit(QgsSettings().value(MIRROR_SETTINGS + name, "", str), objectName=name)
        field.textChanged.connect(partial(_remember, MIRROR_SETTINGS + name))
        widgets += [Notice(tr(title)), field]
    return folded(tr("Download mirrors"), *widgets)


def _remember(setting: str, value: str) -> None:
    QgsSettings().setValue(setting, value)


class SetupPage(QWidget):
    example_ready = pyqtSignal(Path)
    changed = pyqtSignal()

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self._engine = engine
        self.run: Run | None = None
        self.status, self.activity, self.outcome = Notice(), Activity(), Notice()
        self.report = QPlainTextEdit(readOnly=True)
        self.report.hide()
        self.python = QgsFileWidget()
        self.python.setFilePath(str(named_python() or ""))
        self.python.setToolTip(tr("A Python in which the engine's libraries are installed already"))
        self.python.setEnabled(not os.environ.get("MCROWN_PYTHON"))
        self.python.fileChanged.connect(self._python_chosen)
        self.install_button = push_button(
            "", tr("Fetch what is missing, and test it on this computer"), self._install
        )
        self.example_button = push_button(
            tr("Try the example"),
            tr("Go through a whole survey on a small forest"),
            self.try_example,
        )
        self.doctor_button = push_button(
            tr("Diagnostics"),
            tr("Test the engine, and copy a report for a bug tracker"),
            self._diagnose,
        )
        self.benchmark_button = push_button(
            tr("Benchmark"),
            tr("Add this computer's speed and memory to the diagnostics. It takes a minute or two"),
            lambda: self._diagnose(benchmark=True),
        )
        self.offline_button = push_button(
            tr("Install from an offline bundle…"),
            tr("A folder that a connected computer has prepared"),
            self._install_offline,
        )
        self.bundle_button = push_button(
            tr("Prepare an offline bundle…"),
            tr("For a computer of the same kind without a connection"),
            self._prepare_bundle,
        )
        self.remove_button = push_button(
            tr("Remove the engine…"), tr("Your maps, labels and models stay"), self._remove
        )

        self._more = folded(
            tr("Other ways"),
            QLabel(tr("Use an existing Python")),
            self.python,
            self.offline_button,
            self.bundle_button,
            self.remove_button,
        )
        layout = QVBoxLayout(self)
        for widget in (
            self.status,
            self.install_button,
            self.example_button,
            self.doctor_button,
            self.benchmark_button,
            self.activity,
            self.outcome,
            self.report,
            _mirror_fields(),
            self._more,
        ):
            layout.addWidget(widget)
        layout.addStretch()
        self.refresh()

    def refresh(self) -> None:
        state, named, idle = home().state, named_python(), self.run is None
        status, verb = {
            State.MISSING: (
                tr(
                    "MonoCrown needs its engine: a download of up to 3 GB, which takes up to 8 GB "
                    "in {path}. After that it works with no network, and it never sends "
                    "anything."
                ),
                tr("Set up the engine"),
            ),
            State.UNFINISHED: (
                tr("The set-up did not finish. What has arrived is kept."),
                tr("Continue the set-up"),
            ),
            State.OUTDATED: (
                tr("This version needs newer libraries. Only those are fetched."),
                tr("Update the engine"),
            ),
            State.READY: (tr("The engine is ready, in {path}."), tr("Check and repair")),
        }[state]
        status = tr("The engine runs in {path}.") if named else status
        self.status.say(status.format(path=named or home().path) if idle else "")
        self.install_button.setText(verb)
        self.install_button.setVisible(not named)
        for widget in (self.install_button, self.doctor_button, self.benchmark_button, self._more):
            widget.setEnabled(idle)
        self.example_button.setEnabled(idle and engine_python() is not None)
        self.remove_button.setEnabled(state is not State.MISSING)
        self.changed.emit()

    def _start(
        self, title: str, work: Callable[[Setup], None], then: Callable[[Run], object] | None = None
    ) -> None:
        self.run = run = Run()

        def ended() -> None:
            if self.run is run:  # else the plugin was unloaded
                self.run = None
                self.outcome.say(*run.outcome(last_note_only=True))
                self.refresh()
                if then:
                    then(run)

        self.report.hide()
        self.outcome.say("")
        self.activity.follow(run)
        run.noted.connect(self.outcome.say)
        run.ended.connect(ended)
        self.refresh()
        run.start(Task(self._engine, title, work), {})

    def _install(self) -> None:
        self._start(tr("Set up the engine"), Setup.install)

    def add_extra(self, name: str, then: Callable[[], None]) -> None:
        if self.run is None:
            self._start(
                tr("Update the engine"),
                lambda setup: setup.add_extra(name),
                lambda run: None if run.results is None else then(),
            )

    def _folder(self, title: str) -> Path | None:
        return Path(path) if (path := QFileDialog.getExistingDirectory(self, title)) else None

    def _install_offline(self) -> None:
        if folder := self._folder(title := tr("Install from an offline bundle…")):
            self._start(title, lambda setup: setup.install_offline(folder))

    def _prepare_bundle(self) -> None:
        if folder := self._folder(title := tr("Prepare an offline bundle…")):
            self._start(title, lambda setup: setup.prepare_bundle(folder / "monocrown-bundle"))

    def _remove(self) -> None:
        question = tr("Remove the engine from {path}? Your maps, labels and models stay.")
        answer = QMessageBox.question(self, "MonoCrown", question.format(path=home().path))
        if answer == QMessageBox.StandardButton.Yes:
            self._start(tr("Remove the engine…"), Setup.remove)

    def _python_chosen(self, path: str) -> None:
        _remember(PYTHON_SETTING, path)
        self.refresh()

    def try_example(self) -> None:
        image, python = home().samples / FLORIDA, engine_python()
        if image.exists():
            self.example_ready.emit(image)
        elif python:
            self._start(
                tr("Try the example"),
                lambda setup: setup.fetch_example(python),
                lambda run: self.try_example() if image.exists() else None,
            )

    def _diagnose(self, benchmark: bool = False) -> None:
        def show(run: Run) -> None:
            lines = [
                f"plugin: {pluginMetadata(ROOT.name, 'version')}",
                f"QGIS: {Qgis.version()} with Qt {QT_VERSION_STR}",
                f"QGIS's Python: {platform.python_version()} on {platform.platform()}",
                f"set-up: {'own Python' if named_python() else home().state.name.lower()}",
                *run.notes,
                *run.warnings,
                run.error,
                *self._engine.last_words,
            ]
            self.report.setPlainText(text := without_secrets("\n".join(filter(None, lines))))
            self.report.show()
            QApplication.clipboard().setText(text)
            self.outcome.say(
                "\n".join([*run.warnings, tr("The report is on the clipboard.")]),
                bool(run.warnings),
            )

        self._start(tr("Diagnostics"), lambda setup: setup.diagnose(benchmark), show)

    def shut_down(self) -> None:
        run, self.run = self.run, None
        if run:
            run.cancel()
