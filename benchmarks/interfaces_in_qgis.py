"""The part of interfaces.py that runs inside QGIS. It replaces the plan with the times."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication
from qgis.PyQt.QtTest import QTest


def as_the_panel_does(job: str, values: dict[str, Any]) -> None:
    run, ended = import_module("monocrown.plugin.algorithms.runs").Run(), []
    run.ended.connect(lambda: ended.append(True))
    run.start(QgsApplication.processingRegistry().algorithmById(f"monocrown:{job}"), values)
    while not ended:
        QTest.qWait(5)
    if run.results is None:
        raise RuntimeError(run.error)


def with_qgis_process(job: str, values: dict[str, Any]) -> None:
    options = (f"{name}={value}" for name, value in values.items())
    subprocess.run(
        ["qgis_process", "run", f"monocrown:{job}", "--", *options], check=True, capture_output=True
    )


if __name__ == "__main__":
    file, times = Path(sys.argv[1]), {}
    plan = json.loads(file.read_text())
    subprocess.run(
        ["qgis_process", "plugins", "enable", "monocrown"], check=False, capture_output=True
    )
    as_the_panel_does("map", {**plan[0][2], "OUTPUT": str(file.with_name("warm-up"))})
    for key, job, values in plan:
        started = time.perf_counter()
        (as_the_panel_does if "panel" in key else with_qgis_process)(job, values)
        times[key] = time.perf_counter() - started
    file.write_text(json.dumps(times))
