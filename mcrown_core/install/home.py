"""The folder that holds the engine's environment."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from ..contract.messages import Message
from ..contract.reporting import RefusalError

PROJECT = Path(__file__).resolve().parents[2]  # the plugin's folder, or a checkout
REQUIREMENTS = ("pyproject.toml", "constraints.txt")
PROGRAMS = ("env", "python", "uv", "cache")
PARTS = (*PROGRAMS, "backbones", "samples")


class State(Enum):
    MISSING = auto()
    UNFINISHED = auto()
    OUTDATED = auto()  # it was made for other requirements
    READY = auto()


@dataclass(frozen=True)
class Home:
    path: Path
    project: Path = PROJECT

    @property
    def python(self) -> Path:
        return self.path / "env" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

    @property
    def uv(self) -> Path:
        return self.path / "uv" / "bin" / ("uv.exe" if os.name == "nt" else "uv")

    @property
    def backbones(self) -> Path:
        return self.path / "backbones"

    @property
    def samples(self) -> Path:
        return self.path / "samples"

    @property
    def stamp(self) -> Path:
        return self.path / "installed.json"

    @property
    def requirements(self) -> str:
        texts = (self.project.joinpath(name).read_text(encoding="utf-8") for name in REQUIREMENTS)
        return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]

    @property
    def record(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.stamp.read_bytes()))
        except (OSError, ValueError):
            return {}

    @property
    def torch_build(self) -> str | None:
        """Name the build of torch that is installed, such as cu130 or cpu."""
        for pattern in ("Lib", "lib/python*"):
            for file in self.path.glob(f"env/{pattern}/site-packages/torch/version.py"):
                cuda = re.search(r"^cuda\b.*= .(\d+)\.(\d+)", file.read_text(), re.MULTILINE)
                return "cu{}{}".format(*cuda.groups()) if cuda else "cpu"
        return None

    def update_record(self, **facts: object) -> None:
        self.path.mkdir(parents=True, exist_ok=True)
        self.stamp.write_text(json.dumps({**self.record, **facts}), encoding="utf-8")

    @property
    def state(self) -> State:
        record = self.record
        if not record:
            return State.MISSING
        if not record.get("finished") or not self.python.is_file():
            return State.UNFINISHED
        return State.READY if record["requirements"] == self.requirements else State.OUTDATED

    def claim(self) -> None:
        """Mark the set-up as begun. A folder that holds someone else's environment is refused."""
        if not self.stamp.exists() and any((self.path / part).exists() for part in PROGRAMS):
            raise RefusalError(Message.FOLDER_NOT_EMPTY, path=self.path)
        self.update_record(finished=False)

    def remove(self) -> None:
        if self.stamp.exists():
            self.update_record(finished=False)
            for part in filter(Path.exists, map(self.path.joinpath, PARTS)):
                shutil.rmtree(part)
            self.stamp.unlink()
            if not any(self.path.iterdir()):
                self.path.rmdir()
