"""Everything that CI runs."""

import os

from . import BUILD, ROOT, call
from .demo import fetch_samples
from .environments import engine_python, qgis_python, virtual_screen
from .packaging import STAGED, package


def test() -> None:
    """Run the linter, the type checker, the engine's tests, and the plugin's tests in QGIS."""
    python, in_qgis = engine_python(), [*virtual_screen(), *qgis_python()]
    fetch_samples(python)
    archive = package()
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
    variables = {**os.environ, "MCROWN_PYTHON": str(python), "MCROWN_ZIP": str(archive)}
    call(*in_qgis, "tests/plugin/in_qgis.py", env=variables)
