"""`mcrown doctor`. The report is in English, for a bug tracker, and holds no variable's value."""

import os
import platform
import sys
import time
from importlib.metadata import PackageNotFoundError, version
from typing import Any

import numpy as np
import psutil
import rasterio
import torch

from .. import __version__
from ..contract.messages import Message
from ..contract.reporting import Reporter
from ..inference.windows import WINDOW
from ..install.commands import without_secrets
from ..install.machine import Card, nvidia_cards
from ..model.device import Device, choose_device
from ..model.model import load_model, starter_answers
from ..model.self_check import real_window, trusted
from ..parallel import CORES

PACKAGES = (
    "torch",
    "transformers",
    "numpy",
    "rasterio",
    "shapely",
    "pyogrio",
    "distributed",
)
VARIABLES = ("https_proxy", "HTTPS_PROXY", "HF_HUB_OFFLINE", "HF_ENDPOINT", "CUDA_VISIBLE_DEVICES")


def why_unused(cards: list[Card]) -> tuple[Message, dict[str, object]] | None:
    """Say why the engine does not run on the best of these NVIDIA cards, if there are any."""
    if not cards:
        return None
    card = max(cards, key=lambda card: card.capability)
    values: dict[str, object] = {
        "name": card.name,
        "driver": card.driver,
        "cuda": torch.version.cuda,
    }
    built = [
        int(name[3:].rstrip("af")) for name in torch.cuda.get_arch_list() if name.startswith("sm_")
    ]
    if not torch.version.cuda or (built and card.capability >= max(built) // 10 + 1):
        return Message.GPU_NO_BUILD, values
    if os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1"):
        return Message.GPU_HIDDEN, values
    if built and 0 < round(10 * card.capability) < min(built):
        return Message.GPU_TOO_OLD, values
    return Message.GPU_DRIVER, values


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "not installed"


def _timed(device: Device) -> float:
    """Measure the seconds in which the starter predicts one window."""
    model, rgb = load_model("starter", device), real_window(WINDOW)[None]
    for _ in range(2):  # the first chooses kernels
        started = time.perf_counter()
        model.predict((rgb, np.ones(rgb.shape[:3], bool))).cells.cpu()
    return time.perf_counter() - started


def doctor(reporter: Reporter, *, device: str, precision: str, benchmark: bool) -> dict[str, Any]:
    """Describe and test the engine. The description is sent first, in case the test is refused."""
    cards = nvidia_cards()
    facts = {
        "MonoCrown": __version__,
        "system": f"{platform.platform()}, {CORES} cores, {psutil.virtual_memory().total / 1e9:.0f} GB",
        "Python": f"{platform.python_version()} in {sys.prefix}",
        **{package: _version(package) for package in PACKAGES},
        "GDAL": rasterio.__gdal_version__,
        "torch's CUDA": torch.version.cuda or "none",
        "NVIDIA cards": "; ".join(f"{c.name} ({c.capability}), driver {c.driver}" for c in cards)
        or "none",
        "variables set": ", ".join(name for name in VARIABLES if name in os.environ) or "none",
    }
    report = without_secrets("\n".join(f"{name}: {value}" for name, value in facts.items()))
    reporter.note(Message.AS_IT_IS, text=report)
    reporter.progress(Message.TESTING, 0)
    working = choose_device(device, precision)
    chosen = trusted(working, starter_answers, reporter)
    seconds = _timed(chosen)
    reporter.note(
        Message.TESTED, device=chosen.name, precision=chosen.precision, seconds=f"{seconds:.2f}"
    )
    if device == "auto" and working.is_cpu and (cause := why_unused(cards)):
        reporter.warn(cause[0], **cause[1])
    if benchmark:
        from .benchmark import measurements  # noqa: PLC0415 - it imports nearly all the engine

        for line in measurements(reporter, chosen):
            reporter.note(Message.AS_IT_IS, text=line)
            report += f"\n{line}"
    return {
        "report": report,
        "device": chosen.name,
        "precision": chosen.precision,
        "seconds": seconds,
    }
