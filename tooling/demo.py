"""The demo, and the real imagery that it and the tests use."""

from __future__ import annotations

from pathlib import Path

from mcrown_core.install.installer import FLORIDA, YELLOWSTONE

from . import BUILD, ROOT, call
from .environments import engine_python, installer, setup

SAMPLES = BUILD / "samples"


def fetch_samples(python: Path) -> None:
    """Fetch NEON's imagery and its crown boxes, unless they are there."""
    names = [
        Path(name).with_suffix(ending).name
        for name in (FLORIDA, YELLOWSTONE)
        for ending in (Path(name).suffix, ".xml")
    ]
    with (ours := installer()).explained():
        ours.fetch_samples(names, SAMPLES, python)


def demo() -> None:
    """Map real imagery, and leave the layers and previews in demo/."""
    python = engine_python()
    fetch_samples(python)
    for name, image, model, gsd in (
        ("florida", FLORIDA, "starter", ()),
        ("florida-species", FLORIDA, "florida-example", ()),
        ("yellowstone", YELLOWSTONE, "starter", ("0.1",)),
    ):
        folder = ROOT / "demo" / name
        options = ("--model", model, *(f"--image-gsd={value}" for value in gsd))
        call(python, "-m", "mcrown_core", "map", SAMPLES / image, "-o", folder, *options)
        call(
            python,
            "-m",
            "mcrown_core.preview",
            SAMPLES / image,
            folder,
            folder / "preview.png",
            *gsd,
        )
    print(f"\nLook at {ROOT / 'demo' / 'florida' / 'preview.png'} and the folders beside it.")
    print("The species in florida-species show the workflow, and are not fit for an inventory.")
    setup()
