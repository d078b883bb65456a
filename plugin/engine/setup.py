"""The set-up's work, for a background task: install, test the engine, and repair it if need be."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import RefusalError, Reporter
from ...mcrown_core.install.bundle import install_bundle, prepare_bundle
from ...mcrown_core.install.home import State
from ...mcrown_core.install.installer import FLORIDA, Installer
from .client import Engine
from .environment import clean_environment, home

BROKEN = (Message.ENGINE_UNUSABLE, Message.ENGINE_CRASHED)


class _LastStep(Reporter):
    """The engine's own news, at the end of the set-up's progress bar, and without its report."""

    def __init__(self, reporter: Reporter) -> None:
        self._reporter = reporter

    def progress(self, stage: Message, done: float) -> None:
        self._reporter.progress(Message.TESTING, 0.9)

    def note(self, message: Message, **values: object) -> None:
        if message is not Message.AS_IT_IS:
            self._reporter.note(message, **values)

    def warn(self, message: Message, **values: object) -> None:
        self._reporter.warn(message, **values)


class Setup:
    """It runs as a task that has the engine to itself."""

    def __init__(
        self, engine: Engine, reporter: Reporter, is_cancelled: Callable[[], bool]
    ) -> None:
        self._engine, self._reporter, self._is_cancelled = engine, reporter, is_cancelled
        self._installer = Installer(home(), reporter, clean_environment())

    def _test(self) -> None:
        python = self._installer.home.python
        self._engine.run("doctor", {}, _LastStep(self._reporter), self._is_cancelled, python)

    def install(self) -> None:
        installer = self._installer
        self._engine.stop()  # Windows cannot replace a library that is in use
        installer.install()
        try:
            self._test()
        except RefusalError as refusal:
            if refusal.message not in BROKEN:
                raise
            installer.install(repair=True)
            self._test()
        with installer.explained():
            installer.fetch_samples([FLORIDA], installer.home.samples)
        installer.finish()

    def add_extra(self, name: str) -> None:
        """If this fails, the engine stays ready for all else."""
        installer = self._installer
        with installer.explained():
            self._engine.stop()
            installer.install_libraries(sorted({name, *installer.home.record["extras"]}))
            installer.finish()

    def install_offline(self, folder: Path) -> None:
        self._engine.stop()
        install_bundle(self._installer, folder)
        self._test()
        self._installer.finish()

    def prepare_bundle(self, folder: Path) -> None:
        if self._installer.home.state is not State.READY:
            self.install()
        self.add_extra("cloud")  # the other computer could not fetch it
        prepare_bundle(self._installer, folder)
        self._reporter.note(Message.BUNDLED, path=folder)

    def remove(self) -> None:
        with self._installer.explained():
            self._engine.stop()
            self._installer.home.remove()

    def fetch_example(self, python: Path) -> None:
        """For someone whose engine is a Python of their own."""
        installer = self._installer
        with installer.explained():
            installer.home.path.mkdir(parents=True, exist_ok=True)
            installer.home.note()
            installer.get_uv()
            installer.fetch_samples([FLORIDA], installer.home.samples, python)

    def diagnose(self, benchmark: bool) -> None:
        self._engine.run("doctor", {"benchmark": benchmark}, self._reporter, self._is_cancelled)
