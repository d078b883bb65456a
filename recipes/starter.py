"""Train the starter from the public backbones, through `mcrown train`: python -m recipes.starter DATA"""

from dataclasses import replace

from mcrown_core import Reporter, run
from mcrown_core.model.model_file import read_model, write_model

from . import neon, starter_data, validation
from .command_line import arguments


class Printer(Reporter):
    def plot(self, **figures: float) -> None:
        print(figures, flush=True)


def main() -> None:
    options = arguments(__doc__, "starter", steps=5000)
    folder, trained = options.work / "data", options.work / "trained.safetensors"
    if not (folder / "legend.csv").exists():
        starter_data.write_folder(options.data, folder)
    if not trained.exists():
        recipe = {"recipe": "general", "steps": options.steps, "batch": 6, "fold": 0}
        run(
            "train",
            reporter=Printer(),
            input=folder,
            image_gsd=neon.GSD_M,
            output=trained,
            **recipe,
        )
    file = read_model(trained)
    card = replace(
        file.card,
        description="Finds crowns and tells dead ones from living. It names no species.",
        credits=starter_data.CREDITS,
        scores=validation.scores(options.data, trained),
    )
    write_model(options.output, card, file.tensors)
    print(card.scores)


if __name__ == "__main__":
    main()
