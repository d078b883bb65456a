"""Measuring time and memory."""

import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import NamedTuple

import psutil
import rasterio

from mcrown_core.geo.grid import Box

MCROWN = (sys.executable, "-m", "mcrown_core")


class Measured(NamedTuple):
    output: str
    seconds: float
    peak_gb: float  # of the proportional set sizes of all its processes together


def measured(*command: object) -> Measured:
    """Run a command to its end. Its memory is looked at twice a second."""
    peaks, ended, started = [0], Event(), time.perf_counter()
    process = psutil.Popen(list(map(str, command)), stdout=subprocess.PIPE, text=True)

    def watch() -> None:
        while not ended.wait(0.5):
            with suppress(psutil.Error):
                infos = (each.memory_full_info() for each in (process, *process.children(True)))
                peaks.append(sum(getattr(info, "pss", info.rss) for info in infos))

    Thread(target=watch, daemon=True).start()
    output = process.communicate()[0]
    ended.set()
    if process.returncode:
        raise SystemExit(process.returncode)
    return Measured(output, time.perf_counter() - started, max(peaks) / 1e9)


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def decode_seconds(path: Path) -> float:
    """Time one thread that reads every pixel once."""

    def decode() -> None:
        with rasterio.Env(GDAL_CACHEMAX=64 << 20), rasterio.open(path) as file:
            for box in Box(0, 0, file.width, file.height).tiles(1024):
                file.read(window=box.window)

    return min(seconds(decode) for _ in range(2))
