"""What the set-up must know about this computer."""

from __future__ import annotations

import os
import platform
import shutil
import subprocess  # nosec B404 - asks the graphics driver's own tool
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ..contract.messages import Message
from ..contract.reporting import RefusalError

NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)
OLDEST_CURRENT_CARD = 7.5  # compute capability. Newer CUDA builds of torch drop the cards below
FIRST_CUDA_13_CARD = 10.0  # such as an RTX 50xx, for which the CUDA 12.6 build has no kernels
CUDA_13_DRIVER = 580
# What the wheels of torch and the cloth filter import. Older Redistributables lack the last two.
VISUAL_CPP = (
    *("msvcp140.dll", "vcomp140.dll", "vcruntime140_1.dll"),
    *("msvcp140_atomic_wait.dll", "vcruntime140_threads.dll"),
)


class Card(NamedTuple):
    name: str
    capability: float  # 0 if the driver is too old to say
    driver: str


def nvidia_cards() -> list[Card]:
    if not (tool := shutil.which("nvidia-smi")):
        return []
    for columns in ("name,driver_version,compute_cap", "name,driver_version"):
        command = [tool, f"--query-gpu={columns}", "--format=csv,noheader"]
        try:
            text = subprocess.check_output(command, text=True, timeout=20, creationflags=NO_WINDOW)  # nosec B603
            rows = [[*line.split(", "), "0"] for line in text.strip().splitlines()]
            return [Card(row[0], float(row[2]), row[1]) for row in rows]
        except (OSError, ValueError, IndexError, subprocess.SubprocessError):
            continue
    return []


def torch_backend(cards: list[Card], platform: str = sys.platform) -> str | None:
    """The build of torch to install, or None for the ordinary package.

    uv's `auto` goes by the driver alone. A card that needs CUDA 13 gets it even with an older
    driver, so that it works as soon as the driver is updated.
    """
    if platform == "darwin":
        return None
    if not cards:
        return "cpu"
    card = max(cards, key=lambda card: card.capability)
    driver = int(card.driver.partition(".")[0])
    current = card.capability >= OLDEST_CURRENT_CARD and driver >= CUDA_13_DRIVER
    return "cu130" if current or card.capability >= FIRST_CUDA_13_CARD else "cu126"


def refuse_unsuitable(system: str = sys.platform) -> None:
    """Refuse a computer on which the libraries would not load, before they are downloaded."""
    if system == "darwin" and not mac_suits(*platform.mac_ver()[::2]):
        raise RefusalError(Message.MAC_TOO_OLD)
    if system == "win32":  # QGIS has its own copies, which the engine cannot reach
        folder = Path(os.environ["SYSTEMROOT"], "System32")
        if not all((folder / name).exists() for name in VISUAL_CPP):
            raise RefusalError(Message.NO_VISUAL_CPP)


def mac_suits(release: str, processor: str, kernel: str = platform.version()) -> bool:
    """Say whether torch has wheels for this Mac, which needs Apple silicon and macOS 14.

    A QGIS built for Intel also runs on Apple silicon, where only the kernel's name shows that.
    """
    major = int(release.partition(".")[0] or 0)  # old programs are told 10.16 by every later macOS
    return (processor == "arm64" or "ARM64" in kernel) and not 11 <= major < 14


def default_home(platform: str = sys.platform, variables: Mapping[str, str] = os.environ) -> Path:
    """Give the engine's folder, which is short for Windows' sake and outlasts a plugin upgrade."""
    if named := variables.get("MCROWN_HOME"):
        return Path(named)
    if platform == "win32":
        return Path(variables.get("LOCALAPPDATA") or Path.home(), "MonoCrown")
    if platform == "darwin":
        return Path.home() / "Library" / "Application Support" / "MonoCrown"
    return Path(variables.get("XDG_DATA_HOME") or Path.home() / ".local" / "share", "monocrown")


def own_python(executable: str = sys.executable, prefix: str = sys.prefix) -> Path:
    """The interpreter of this process. On Windows and macOS, `sys.executable` is QGIS itself."""
    program = Path(executable)
    if program.name.lower().startswith("python"):
        return program
    folders = (program.parent, Path(prefix), Path(prefix, "bin"), program.parent / "bin")
    names = ("python3.exe", "python.exe", "python3", "python")
    found = (folder / name for folder in folders for name in names if (folder / name).is_file())
    return next(found, program.with_name("python3"))
