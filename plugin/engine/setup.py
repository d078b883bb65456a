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
    """Passes on the engine's test as the end of the set-up, without the doctor's report."""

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
    """What the buttons of the Set-up tab do. It runs as a task that has the engine to itself."""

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
        """Install an optional group of libraries. If that fails, the engine stays ready for all else."""
        installer = self._installer
        with installer.explained():
            self._engine.stop()
            installer.install_libraries([name])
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
        """Fetch the example's image, which is missing if the engine is the user's own Python."""
        installer = self._installer
        with installer.explained():
            installer.fetch_samples([FLORIDA], installer.home.samples, python)

    def diagnose(self, benchmark: bool) -> None:
        self._engine.run("doctor", {"benchmark": benchmark}, self._reporter, self._is_cancelled)
