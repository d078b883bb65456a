"""What build.py does. Standard library only."""

from __future__ import annotations

import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / "build"


def call(*command: object, **options: Any) -> None:
    print("+", *command, flush=True)
    subprocess.run([str(part) for part in command], check=True, **{"cwd": ROOT, **options})
