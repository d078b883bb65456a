"""Everything that CI runs."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from mcrown_core.install.installer import FLORIDA

from . import BUILD, ROOT, call
from .demo import SAMPLES, fetch_samples
from .environments import engine_python, qgis_python, virtual_screen
from .plugin_zip import STAGED, package

# These run the bundled networks, so they are slow and need none of the other tests' training.
APART = ("tests/engine/test_file_forms.py", "tests/engine/test_bundled_models.py")


def in_qgis(*arguments: object, archive: Path | None = None) -> None:
    """Run pytest or a script inside the real QGIS, with today's zip installed."""
    own = {"MCROWN_PYTHON": str(engine_python()), "MCROWN_ZIP": str(archive or package())}
    call(
        *virtual_screen(),
        *qgis_python(),
        "tooling/in_qgis.py",
        *arguments,
        env={**os.environ, **own},
    )


def _check_code(python: Path) -> None:
    call(python, "-m", "ruff", "check")
    call(python, "-m", "ruff", "format", "--check")
    mypy = (
        python,
        "-m",
        "mypy",
        "--config-file",
        ROOT / "pyproject.toml",
        "--cache-dir",
        BUILD / "mypy",
    )
    # The plugin's imports need its installed name.
    call(*mypy, "--package", "monocrown", cwd=STAGED)
    linter = "from importlinter.cli import lint_imports_command as main; main()"
    call(python, "-c", linter, "--no-cache", "--no-logo", ROOT / "pyproject.toml", cwd=STAGED)
    call(*mypy, "build.py", "tooling", "recipes", "benchmarks")


def _check_zip(python: Path) -> None:
    """The scans that QGIS's plugin repository runs, and the rules for Qt 6."""
    call(
        python,
        "-m",
        "bandit",
        "--quiet",
        "--recursive",
        "monocrown",
        cwd=STAGED,
        stderr=subprocess.DEVNULL,
    )
    call(python, "-m", "flake8", "--isolated", "--select=QGS4", "monocrown", cwd=STAGED)
    scan = [str(python), "-m", "detect_secrets", "scan", "--all-files", "--no-verify", "monocrown"]
    if found := json.loads(subprocess.check_output(scan, cwd=STAGED))["results"]:
        sys.exit(f"detect-secrets objects to:\n{json.dumps(found, indent=2)}")


def _ready_engine() -> Path:
    fetch_samples(python := engine_python())
    call(python, "-m", "mcrown_core", "doctor")  # also fetches the backbones
    return python


def test_engine() -> None:
    """Run the engine's tests alone, which need no QGIS. Those for a GPU run if there is one."""
    call(_ready_engine(), "-m", "pytest", "tests/engine", "-q")


def test() -> None:
    """Run the linters, the type checker, the engine's tests, and the plugin's tests in QGIS."""
    # Two lanes, each with half the cores. More threads would only wait for each other.
    os.environ.setdefault("OMP_NUM_THREADS", str(max(1, (os.cpu_count() or 1) // 2)))
    with ThreadPoolExecutor(2) as pool:
        qgis = pool.submit(lambda: (qgis_python(), virtual_screen()))
        python, archive = _ready_engine(), package()
        qgis.result()
        pytest = (python, "-m", "pytest", "-q")
        # The longest parts go first, and the short ones fill whichever lane is free.
        parts = [
            pool.submit(call, *pytest, "tests/engine", *(f"--ignore={name}" for name in APART)),
            pool.submit(in_qgis, "pytest", "tests/plugin", "-q", archive=archive),
            pool.submit(_check_code, python),
            *(pool.submit(call, *pytest, name) for name in APART),
            pool.submit(_check_zip, python),
        ]
        for part in parts:
            part.result()


def screenshots() -> None:
    """Take the manual's pictures anew, in the real QGIS."""
    fetch_samples(engine_python())
    with TemporaryDirectory(prefix="survey-") as folder:
        in_qgis("tooling/screenshots.py", SAMPLES / FLORIDA, ROOT / "docs" / "images", folder)
