"""The engine's Python environment, and a QGIS to test in. Both are made once, under .envs."""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from . import ROOT, call

ENVIRONMENTS = ROOT / ".envs"
QGIS_PACKAGES = ("qgis=3.44", "python=3.11", "pytest", "pytest-qt")


def _recent_python() -> str:
    if sys.version_info >= (3, 11):
        return sys.executable
    for minor in (13, 12, 11):
        if found := shutil.which(f"python3.{minor}"):
            return found
    sys.exit("The engine needs Python 3.11 or later. Install one, and run build.py with it.")


def engine_python() -> Path:
    """MCROWN_PYTHON if it is set, or else our own environment, brought up to date."""
    if named := os.environ.get("MCROWN_PYTHON"):
        return Path(named)
    folder, constraints = ENVIRONMENTS / "engine", ROOT / "tooling" / "constraints.txt"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + constraints.read_bytes())
    stamp = folder / "installed.txt"
    if not stamp.exists() or stamp.read_text() != wanted.hexdigest():
        call(_recent_python(), "-m", "venv", folder)
        call(python, "-m", "pip", "install", "--constraint", constraints, "--editable", ".[dev]")
        stamp.write_text(wanted.hexdigest())
    return python


def setup() -> None:
    """Install the engine, and say where its Python is."""
    print(f"\nThe engine's Python, for the plugin's settings: {engine_python()}")


def qgis_python() -> list[str]:
    """The command for a Python with PyQGIS and pytest-qt: conda-forge's, or the user's own."""
    if named := os.environ.get("MCROWN_QGIS_PYTHON"):
        return [named]
    if conda := next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None):
        folder = ENVIRONMENTS / "qgis"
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
