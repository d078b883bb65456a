"""Everything that CI runs."""

import os

from . import BUILD, ROOT, call
from .demo import fetch_samples
from .environments import engine_python, qgis_python, virtual_screen
from .plugin_zip import STAGED, package, stage


def in_qgis(*arguments: object) -> None:
    """Run pytest or a script inside the real QGIS, with today's zip installed."""
    variables = {**os.environ, "MCROWN_PYTHON": str(engine_python()), "MCROWN_ZIP": str(package())}
    call(*virtual_screen(), *qgis_python(), "tooling/in_qgis.py", *arguments, env=variables)


def test() -> None:
    """Run the linter, the type checker, the engine's tests, and the plugin's tests in QGIS."""
    python = engine_python()
    fetch_samples(python)
    stage()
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
    call(
        *mypy, "--package", "monocrown", cwd=STAGED
    )  # the plugin's imports need its installed name
    call(*mypy, "build.py", "tooling", "recipes", "benchmarks")
    call(python, "-m", "pytest", "tests/engine")
    in_qgis("pytest", "tests/plugin")
