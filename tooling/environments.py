"""The engine's Python environment, and a QGIS to test in. Both are made once, under .envs."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from mcrown_core.contract.messages import Message
from mcrown_core.contract.reporting import Reporter
from mcrown_core.install.home import Home, State
from mcrown_core.install.installer import Installer

from . import ROOT, call

ENVIRONMENTS = ROOT / ".envs"
QGIS_VERSION = os.environ.get("MCROWN_QGIS_VERSION", "3.44")
QGIS_PACKAGES = (f"qgis={QGIS_VERSION}", "python=3.11", "pytest", "pytest-qt")


class Printer(Reporter):
    _stage: Message | None = None

    def progress(self, stage: Message, done: float) -> None:
        if stage is not self._stage:
            self._stage = stage
            print(stage.text(), flush=True)

    def note(self, message: Message, **values: object) -> None:
        print(" ", message.text(**values), flush=True)

    warn = note


def installer() -> Installer:
    return Installer(Home(ENVIRONMENTS / "monocrown"), Printer())


def engine_python() -> Path:
    """MCROWN_PYTHON if it is set, or else our own environment, brought up to date."""
    if named := os.environ.get("MCROWN_PYTHON"):
        return Path(named)
    if (ours := installer()).home.state is not State.READY:
        ours.install(extras=["dev"], options=["--editable", ROOT])
        ours.finish()
    return ours.home.python


def setup() -> None:
    """Install the engine, and say where its Python is."""
    print(f"\nThe engine's Python, which the plugin can use too: {engine_python()}")


def qgis_python() -> list[str]:
    """The command for a Python with PyQGIS and pytest-qt: conda-forge's, or the user's own."""
    if named := os.environ.get("MCROWN_QGIS_PYTHON"):
        return [named]
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        folder = ENVIRONMENTS / f"qgis-{QGIS_VERSION}"
        stamp = folder / "installed.txt"
        if not stamp.exists() or stamp.read_text() != " ".join(QGIS_PACKAGES):
            shutil.rmtree(folder, ignore_errors=True)
            channel = ("--override-channels", "--channel", "conda-forge")
            call(conda, "create", "--yes", "--quiet", "--prefix", folder, *channel, *QGIS_PACKAGES)
            stamp.write_text(" ".join(QGIS_PACKAGES))
        return [conda, "run", "--prefix", str(folder), "python"]
    for python in filter(shutil.which, (sys.executable, "/usr/bin/python3")):
        if (
            subprocess.run(
                [python, "-c", "import qgis.core"], capture_output=True, check=False
            ).returncode
            == 0
        ):
            extras = ENVIRONMENTS / "own-qgis"
            call(python, "-m", "venv", "--system-site-packages", extras)
            call(extras / "bin" / "python", "-m", "pip", "install", "pytest-qt")
            return [str(extras / "bin" / "python")]
    sys.exit(
        "The plugin's tests need QGIS. Install micromamba, mamba or conda, "
        "or set MCROWN_QGIS_PYTHON to the Python of your QGIS, with pytest-qt in it."
    )


def virtual_screen() -> list[str]:
    """What to put before a command so that its windows open on no one's desktop."""
    if sys.platform != "linux":
        return []
    if not (shutil.which("xvfb-run") and shutil.which("xauth")):
        if os.geteuid() != 0 or not shutil.which("apt-get"):
            sys.exit("The plugin's tests need Xvfb. Install the packages xvfb and xauth.")
        call("apt-get", "update", "-qq")
        call("apt-get", "install", "-y", "-qq", "xvfb", "xauth", "libgl1", "libegl1")
    return ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1366x768x24"]
