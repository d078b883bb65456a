"""Where the networks run, in which precision, and how many windows at a time."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass

import torch
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError

PRECISIONS = {"bf16": torch.bfloat16, "fp16": torch.float16, "fp32": torch.float32}
MAX_WORKERS = 4  # each needs its own working memory
MAX_BATCH = 16  # a guess, which nobody has measured on a GPU
# Turing cards without tensor cores, on which fp16 is known to give NaNs.
NO_FP16 = re.compile(r"GTX 16|\bT\d{3,4}\b|MX ?[45]50")
WINDOW_BYTES_PER_VALUE_BYTE = 48 << 20  # working memory of one window, with room to spare


@dataclass(frozen=True)
class Device:
    torch_device: torch.device
    precision: str

    @property
    def dtype(self) -> torch.dtype:
        return PRECISIONS[self.precision]

    @property
    def is_cpu(self) -> bool:
        return self.torch_device.type == "cpu"

    def upload(self, array: NDArray) -> torch.Tensor:
        """Copy to the device. From pinned memory, CUDA does so while the host goes on."""
        tensor, cuda = torch.from_numpy(array), self.torch_device.type == "cuda"
        return (tensor.pin_memory() if cuda else tensor).to(self.torch_device, non_blocking=cuda)

    @property
    def name(self) -> str:
        if self.torch_device.type == "cuda":
            return f"{self.torch_device} ({torch.cuda.get_device_name(self.torch_device)})"
        return str(self.torch_device)

    def autocast(self) -> AbstractContextManager[object]:
        """Give the context in which training uses mixed precision."""
        half = self.precision != "fp32"
        return torch.autocast(self.torch_device.type, self.dtype if half else None, enabled=half)

    @contextmanager
    def workers(self, windows: int) -> Iterator[int]:
        """How many threads should run the network side by side. Start them inside this block.

        A CPU's cores do more on a window each than together on one, where all wait for the slowest.
        MPS crashes when two threads use it, so it gets none, and the caller's thread does the work.
        """
        cores = torch.get_num_threads()
        workers = min(cores, MAX_WORKERS, windows) if self.is_cpu else 1
        torch.set_num_threads(cores // max(1, workers))
        try:
            yield 0 if self.torch_device.type == "mps" or windows < 2 else workers
        finally:
            torch.set_num_threads(cores)

    def batch_size(self, cost: float = 1.0) -> int:
        """Windows that fit in half the free memory, when each costs `cost` plain windows."""
        if self.torch_device.type == "cuda":
            free = torch.cuda.mem_get_info(self.torch_device)[0]
        elif self.torch_device.type == "mps":
            free = torch.mps.recommended_max_memory() - torch.mps.driver_allocated_memory()
        else:
            return 1  # a single window stays in the processor's cache
        window_bytes = WINDOW_BYTES_PER_VALUE_BYTE * self.dtype.itemsize * cost
        return max(1, int(min(MAX_BATCH / cost, free / 2 / window_bytes)))


def _fastest_precision(device: torch.device) -> str:
    """Choose half precision only where the hardware computes in it. Emulation is slower than fp32."""
    if device.type == "cuda":
        capability = torch.cuda.get_device_capability(device)
        if capability >= (8, 0):
            return "bf16"
        suits = capability >= (7, 0) and not NO_FP16.search(torch.cuda.get_device_name(device))
        return "fp16" if suits else "fp32"
    if device.type == "mps":
        return "fp16"
    features = torch.cpu.get_capabilities()
    native = features.get("avx512_bf16") or features.get("amx_bf16")
    return "bf16" if native and torch.backends.mkldnn.is_available() else "fp32"


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0][:160]


def _working(name: str, precision: str) -> Device:
    """Run a real convolution: a GPU can be listed although no kernel was built for it."""
    try:
        target = torch.device(name)
        device = Device(target, _fastest_precision(target) if precision == "auto" else precision)
        ones = torch.ones(1, 1, 8, 8, device=target, dtype=device.dtype)
        torch.nn.functional.conv2d(ones, ones).item()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise RefusalError(
            Message.DEVICE_UNUSABLE, device=name, reason=first_line(error)
        ) from error
    return device


def listed_gpus() -> list[str]:
    listed = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    return list(filter(listed.get, listed))


def choose_device(name: str = "auto", precision: str = "auto") -> Device:
    """The named device, or for "auto" the first that works of CUDA, Apple's MPS and the CPU."""
    if name != "auto":
        return _working(name, precision)
    for candidate in listed_gpus():
        try:
            return _working(candidate, precision)
        except RefusalError:
            continue
    return _working("cpu", precision)
