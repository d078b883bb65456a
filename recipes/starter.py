"""Train the starter from the public backbones, through `mcrown train`: python -m recipes.starter DATA

The first round learns from people's boxes and composed scenes. The second goes on from its weights,
and also learns from what it says about the images that have few labels or none.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mcrown_core import Reporter, run
from mcrown_core.model.model import start_model
from mcrown_core.model.model_file import read_model, write_model

from . import neon, second_round, starter_data, validation
from .command_line import arguments

SECOND_ROUND = 1.3  # its steps, as a multiple of the first round's


class Printer(Reporter):
    def plot(self, **figures: float) -> None:
        print(figures, flush=True)


def _train(images: starter_data.Labelled, output: Path, **choices: Any) -> None:
    """Whatever an earlier run finished is kept, and `train` resumes from its own checkpoint."""
    folder = output.with_suffix("")
    if output.exists():
        return
    if not (folder / "legend.csv").exists():
        starter_data.write_folder(images, folder)
    recipe = {"recipe": "general", "batch": 6, "fold": 0, "image_gsd": neon.GSD_M}
    run("train", reporter=Printer(), input=folder, output=output, **recipe, **choices)


def main() -> None:
    options = arguments(__doc__, "starter", steps=5000)
    first, second = (options.work / f"{name}.safetensors" for name in ("first", "second"))
    images = starter_data.labelled_images(options.data, np.random.default_rng(0))
    _train(images, first, steps=options.steps)
    teacher = start_model(str(first), "auto", "auto", Reporter())
    images = second_round.labelled_images(options.data, teacher, np.random.default_rng(1))
    steps = round(SECOND_ROUND * options.steps)
    _train(images, second, model=first, warm_start=True, steps=steps, learning_rate=1.5e-3, seed=1)
    file = read_model(second)
    card = replace(
        file.card,
        description="Finds crowns and tells dead ones from living. It names no species.",
        credits=starter_data.CREDITS,
        scores=validation.scores(options.data, second),
    )
    write_model(options.output, card, file.tensors)
    print(card.scores)


if __name__ == "__main__":
    main()
