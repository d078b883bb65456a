"""The part of interfaces.py that runs inside QGIS. It starts the other three interfaces from there."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from qgis.core import QgsApplication
from qgis.PyQt.QtTest import QTest

# Runs the job on each line of its input, and answers with an empty line.
SCRIPT = """
import json, sys, mcrown_core
for job, values in map(json.loads, sys.stdin):
    mcrown_core.run(job, **values)
    print(flush=True)
"""


class Interfaces:
    """Each method runs one job to its end, and is named as its column."""

    def __init__(self) -> None:
        self._python = os.environ["MCROWN_PYTHON"]
        environment = import_module("monocrown.plugin.engine.environment")
        self._variables = environment.engine_environment(Path(self._python))
        self._script = subprocess.Popen(
            [self._python, "-c", SCRIPT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=self._variables,
            text=True,
        )
        self.longest_wait = 0.0  # of QGIS's main thread, while the dock's jobs ran

    def python(self, job: str, values: dict[str, Any]) -> None:
        print(json.dumps([job, values]), file=self._script.stdin, flush=True)
        if not (self._script.stdout and self._script.stdout.readline()):
            raise RuntimeError(f"{job} failed in Python.")

    def mcrown(self, job: str, values: dict[str, Any]) -> None:
        options = (
            value if name == "input" else f"--{name}" if value is True else f"--{name}={value}"
            for name, value in values.items()
        )
        command = [self._python, "-m", "mcrown_core", job, *options]
        subprocess.run(command, env=self._variables, check=True, stdout=subprocess.DEVNULL)

    def dock(self, job: str, values: dict[str, Any]) -> None:
        """Start the job as the dock's buttons do. Its results are not drawn."""
        run, ended = import_module("monocrown.plugin.algorithms.runs").Run(), []
        run.ended.connect(lambda: ended.append(True))
        algorithm = QgsApplication.processingRegistry().algorithmById(f"monocrown:{job}")
        last = time.perf_counter()
        run.start(algorithm, {name.upper(): value for name, value in values.items()})
        while not ended:
            QTest.qWait(10)
            self.longest_wait = max(self.longest_wait, time.perf_counter() - last)
            last = time.perf_counter()
        if run.results is None:
            raise RuntimeError(run.error)

    def qgis_process(self, job: str, values: dict[str, Any]) -> None:
        options = (f"{name.upper()}={value}" for name, value in values.items())
        command = ["qgis_process", "run", f"monocrown:{job}", "--", *options]
        if (ended := subprocess.run(command, capture_output=True, check=False)).returncode:
            raise RuntimeError(ended.stderr.decode())


def main() -> None:
    file, interfaces = Path(sys.argv[1]), Interfaces()
    plan = json.loads(file.read_text())
    names = plan["interfaces"]

    def seconds(interface: str, job: str, ending: str, values: dict[str, Any]) -> float:
        """Each run writes to a new folder, so that none finds another's cache."""
        output, started = Path(mkdtemp(dir=file.parent), f"result{ending}"), time.perf_counter()
        getattr(interfaces, interface.lower())(job, {**values, "output": str(output)})
        return time.perf_counter() - started

    def cell(interface: str, job: str, ending: str, sizes: list[dict[str, Any]]) -> str:
        return ", ".join(f"{seconds(interface, job, ending, values):.1f}" for values in sizes)

    if "qgis_process" in names:
        enabling = ["qgis_process", "plugins", "enable", "monocrown"]
        subprocess.run(enabling, check=False, capture_output=True)
    for warm in {"Python", "dock"}.intersection(names):
        for row in plan["warm_up"]:
            cell(warm, *row)
    print("| job |", " | ".join(names), "| QGIS's longest wait |")
    print("|---" * (len(names) + 2) + "|")
    for title, row in plan["rows"].items():
        interfaces.longest_wait = 0
        cells = " | ".join(cell(name, *row) for name in names)
        print(f"| {title} | {cells} | {interfaces.longest_wait:.2f} |", flush=True)


if __name__ == "__main__":
    main()
