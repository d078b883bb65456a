"""The arguments that every recipe takes."""

import argparse
from pathlib import Path


def arguments(description: str | None, name: str, steps: int | None = None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="the data folder: see docs/models.md")
    bundled = Path(__file__).parents[1] / "mcrown_core" / "weights" / f"{name}.safetensors"
    parser.add_argument("--output", type=Path, default=bundled)
    if steps:
        parser.add_argument("--steps", type=int, default=steps)
        parser.add_argument("--work", type=Path, default=Path("build", name), help="to resume from")
    parsed = parser.parse_args()
    if steps:
        parsed.work.mkdir(parents=True, exist_ok=True)
    return parsed
