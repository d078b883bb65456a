"""An untried device must never give a wrong map, so its first use is checked against the CPU.

The known answer is the CPU's own in fp32, worked out when it is needed, so it suits any starter.
"""

import hashlib
import platform
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

import cv2
import numpy as np
import torch
from huggingface_hub.constants import HF_HUB_CACHE
from numpy.typing import NDArray
from torch import Tensor

from .. import __version__
from ..contract.messages import Message
from ..contract.reporting import Reporter, is_out_of_memory
from ..install.machine import nvidia_cards
from .device import Device, choose_device, first_line
from .model_file import BUNDLED

REFERENCE = Device(torch.device("cpu"), "fp32")
TOLERANCE = 0.15  # bf16 on a CPU differs by about 0.015, and unrelated numbers by 1 or more
PASSED = Path(HF_HUB_CACHE, ".monocrown-checked")  # an empty file for each device that has passed

Predict = Callable[[Device], list[Tensor]]  # maps of (batch, channels, rows, columns), on the CPU


def real_window(side: int) -> NDArray[np.uint8]:
    """A square of NEON's imagery at 10 cm, mirrored out to this size."""
    stored = np.fromfile(BUNDLED / "forest.jpg", np.uint8)
    picture = np.asarray(cv2.imdecode(stored, cv2.IMREAD_COLOR_RGB), np.uint8)
    more = side - len(picture)
    return np.pad(picture, ((0, more), (0, more), (0, 0)), "symmetric")


def difference(predict: Predict, device: Device, expected: list[Tensor]) -> float:
    """The largest mean error of any map, as a share of that map's own variation. It may be NaN."""
    shares = [
        (got - known).abs().mean() / (known - known.mean((2, 3), keepdim=True)).abs().mean()
        for got, known in zip(predict(device), expected, strict=True)
    ]
    return float(torch.stack(shares).max())


def _mark_of(device: Device) -> Path:
    """Name the file that records a pass. A new driver, torch or MonoCrown changes the name."""
    cards = nvidia_cards() if device.torch_device.type == "cuda" else []
    facts = platform.node(), platform.release(), cards, torch.__version__, __version__
    return PASSED / hashlib.sha256(repr((facts, device)).encode()).hexdigest()[:16]


@cache
def _fault_of(device: Device, predict: Predict) -> str | None:
    """Check a device, and say what is wrong with it or give None.

    Only a pass is kept on disk, so a device that failed is tried again in the next process.
    """
    expected = predict(REFERENCE)
    try:
        share = difference(predict, device, expected)
    except RuntimeError as error:
        if is_out_of_memory(error):
            raise
        return first_line(error)
    if not share <= TOLERANCE:
        return f"{share:.0%} > {TOLERANCE:.0%}"
    with suppress(OSError):
        PASSED.mkdir(parents=True, exist_ok=True)
        _mark_of(device).touch()
    return None


def trusted(device: Device, predict: Predict, reporter: Reporter) -> Device:
    """Give the device if it agrees with the CPU. Otherwise step down to fp32, and then to the CPU."""
    if device == REFERENCE or _mark_of(device).exists():
        return device
    reporter.progress(Message.CHECKING_DEVICE, 0)
    if (fault := _fault_of(device, predict)) is None:
        return device
    reporter.warn(
        Message.DEVICE_FAILED, device=device.name, precision=device.precision, reason=fault
    )
    lower = Device(device.torch_device, "fp32")
    return trusted(choose_device("cpu") if lower == device else lower, predict, reporter)
