"""Does the depth prior help? python -m benchmarks.depth_prior DATA

The same short training from scratch, with each prior and several seeds, on NEON's train plots that
have boxes and LiDAR. Each model then maps the val plots that have both.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from mcrown_core import run
from recipes import neon, starter_data, validation

PRIORS = ("none", "canopy", "measured")


def write_tiles(data: Path, folder: Path) -> None:
    """A plain folder of images and masks. Its outlines are model-labelled, from the boxes."""
    for number, plot in enumerate(neon.read_plots(data, "train")):
        if plot.boxes is not None and plot.lidar is not None:
            starter_data.write_patch(folder, number, starter_data.neon_patch(plot), neon.GSD_M)
    (folder / "legend.csv").write_text("id,code\n1,tree\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, nargs="+", default=[0, 1, 2])
    parser.add_argument("--steps", type=int, default=500)
    options = parser.parse_args()
    rows = []
    with TemporaryDirectory() as scratch:
        write_tiles(options.data, Path(scratch))
        for seed in options.seeds:
            for prior in PRIORS:
                model = Path(scratch, f"{prior}-{seed}.safetensors")
                recipe = {"recipe": "light", "steps": options.steps, "seed": seed, "fold": 0}
                run("train", input=scratch, output=model, prior=prior, **recipe)
                scores = validation.scores(options.data, model, with_lidar=True)
                rows.append({"prior": prior, "seed": seed, "F1": scores["box_f1"]})
                print(rows[-1], scores, flush=True)
    table = pd.DataFrame(rows).pivot_table("F1", "prior", "seed", sort=False)
    print(table.assign(mean=table.mean(axis=1), deviation=table.std(axis=1)).round(3))


if __name__ == "__main__":
    main()
