"""Where the starter errs, and how it does elsewhere: python -m benchmarks.starter_errors DATA [MODEL]"""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import geopandas
import numpy as np
import pandas as pd
import shapely
from sklearn.metrics import precision_score, recall_score, roc_auc_score

from mcrown_core import run
from mcrown_core.crowns.maps import SPECIES
from mcrown_core.geo.grid import Geometries
from mcrown_core.metrics.matching import BOX_IOU, match, overlaps, tally
from mcrown_core.model.architecture import STRIDE
from mcrown_core.model.device import choose_device
from mcrown_core.model.model import load_model
from mcrown_core.training.patches import Patch
from recipes import dead_trees, neon
from tooling.demo import SAMPLES
from tooling.environments import installer

from .crown_accuracy import in_pixels

YELLOWSTONE = ("2019_YELL_2_541000_4977000_image_crop", "2019_YELL_2_528000_4978000_image_crop2")
DATA, MODEL = Path(sys.argv[1]), (*sys.argv, "starter")[2]


def mapped(image: Path, **options: Any) -> Geometries:
    """Give the crowns' boxes, in the image's pixels."""
    with TemporaryDirectory() as folder:
        run("map", input=image, model=MODEL, output=folder, **options)
        crowns = geopandas.read_file(Path(folder, "crowns.gpkg"), layer="crowns").envelope
    return in_pixels(crowns.to_numpy(), image)


def errors() -> None:
    """Merged: a crown holds half of it and of another. Split: it holds half of several crowns."""
    counts = Counter[tuple[str, str]]()
    for plot in neon.read_plots(DATA, "val"):
        if plot.boxes is None:
            continue
        said, true = mapped(plot.path), shapely.box(*plot.boxes.T)
        found = match(overlaps(said, true), BOX_IOU)
        shared = shapely.area(shapely.intersection(said[:, None], true))
        holds, within = shared > shapely.area(true) / 2, shared > shapely.area(said)[:, None] / 2
        kinds = np.select(
            [
                np.isin(np.arange(len(true)), found.hits[1]),
                holds[holds.sum(1) > 1].any(0),
                within.sum(0) > 1,
                (holds | within).any(0),
            ],
            ["hit", "merged", "split", "wrong extent"],
            "missed",
        )
        false = [
            ("false", box)
            for box in said[found.false]
            if not shapely.intersects(true, box.centroid).any()
        ]
        for kind, box in [*zip(kinds, true, strict=True), *false]:
            width_m = neon.GSD_M * np.sqrt(box.area)
            counts[
                "under 2.5 m" if width_m < 2.5 else "to 5 m" if width_m < 5 else "wider", str(kind)
            ] += 1
    print(pd.Series(counts).unstack(fill_value=0))


def elsewhere() -> None:
    names = [f"{name}.{ending}" for name in YELLOWSTONE for ending in ("png", "xml")]
    installer().fetch_samples(names, SAMPLES, Path(sys.executable))
    for name in YELLOWSTONE:
        true = shapely.box(*neon.read_boxes(SAMPLES / f"{name}.xml").T)
        score = tally(overlaps(mapped(SAMPLES / f"{name}.png", image_gsd=0.1), true), BOX_IOU)
        print(f"{name}: {score}, F1 {score.f1:.2f}")


def dead() -> None:
    """Each held-out crop is pasted on the bare ground of a validation plot."""
    model, random = load_model(MODEL, choose_device()), np.random.default_rng(0)
    rgb = next(p for p in neon.read_plots(DATA, "val") if p.path.stem == "SJER_004").rgb[
        -128:, -128:
    ]
    zeros = np.zeros(rgb.shape[:2], np.uint8)
    ground = Patch(rgb, zeros == 0, zeros, zeros.astype(np.int32), zeros.astype(np.float32))
    true, probabilities = [], []
    for crop in dead_trees.read_crops(DATA, "val"):
        scene = dead_trees.with_crop_pasted(ground, crop, random)
        cells = model.predict((scene.rgb[None], scene.valid[None])).cells[0].float().cpu().numpy()
        true.append(crop.label == dead_trees.DEAD)
        probabilities.append(
            cells[SPECIES][1][scene.classes[::STRIDE, ::STRIDE] == crop.label].mean()
        )
    said = np.greater(probabilities, 0.5)
    print(
        f"{sum(true)} dead of {len(true)} crops: precision {precision_score(true, said):.2f}, "
        f"recall {recall_score(true, said):.2f}, AUC {roc_auc_score(true, probabilities):.2f}"
    )


if __name__ == "__main__":
    errors()
    elsewhere()
    dead()
