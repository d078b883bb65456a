"""Simulated clicks on outlined crowns: python -m benchmarks.clicks DATA [--fit]

The first click falls on the crown's innermost point, and each later one on the innermost point of
the largest error, as is usual for interactive segmentation. A careless interpreter misses each of
these points by up to half its depth. `--fit` chooses the weights of crowns/clicks.py on composed
canopies and the plantation. Without it, the outline is measured on Paracou, and on its
darkest fifth.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import geopandas
import numpy as np
import rasterio
import shapely
from numpy.random import Generator
from numpy.typing import NDArray
from rasterio.features import shapes
from scipy.optimize import minimize
from scipy.special import log_softmax

from mcrown_core.crowns import clicks
from mcrown_core.crowns.clicks import LOG_RADII, RAYS, Click, ClickSettings, View
from mcrown_core.crowns.maps import BRIGHTNESS
from mcrown_core.geo.grid import transformed
from mcrown_core.geo.heights import HeightFiles
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.inference.views import Views
from mcrown_core.model.device import choose_device
from mcrown_core.model.model import load_model
from recipes import canopies, neon
from recipes.starter_data import write_patch

CLICKS = 3
COMPOSED_SCENES, PLANTATION_TILES = 8, 4


class Example(NamedTuple):
    crown: shapely.Polygon  # in the views' metres
    views: list[View]


def innermost(shape: shapely.Geometry, careless: Generator | None) -> tuple[NDArray, float]:
    """Give a place to click on, and the depth of the shape's innermost point."""
    radius = shapely.maximum_inscribed_circle(shape, 0.05)
    point = shapely.get_coordinates(radius)[0]
    if careless:
        point += RAYS[careless.integers(len(RAYS))] * radius.length / 2 * careless.random() ** 0.5
    return point, radius.length


def simulate(example: Example, careless: Generator | None, settings: ClickSettings) -> list[float]:
    """Give the IoU after each click, and the seconds that the last one took."""
    crown, outline, given, scores = example.crown, shapely.Polygon(), [], []
    for _ in range(CLICKS):
        errors = {True: crown - outline, False: outline - crown}
        found = {side: innermost(part, careless) for side, part in errors.items() if part.area}
        inside = max(found, key=lambda side: found[side][1])
        given.append(Click._make((*found[inside][0].tolist(), inside)))
        started = time.process_time()
        outline = clicks.outline_from_clicks(example.views, given, settings=settings)
        seconds = time.process_time() - started
        scores.append((crown & outline).area / (crown | outline).area)
    return [*scores, seconds]


def examples_in(image: Path, crowns: Sequence[shapely.Geometry], model: str) -> Iterator[Example]:
    with Orthophoto(str(image)) as orthophoto:
        views = Views(load_model(model, choose_device()), orthophoto, HeightFiles())
        for crown in transformed(np.array(crowns, object), ~views.to_map):
            yield Example(crown, views.at(*views.to_map @ tuple(innermost(crown, None)[0])))


def whole_crowns(mask: Path, middle: float) -> list[shapely.Geometry]:
    """Give the crowns of an instance mask that are uncut, and centred in this share of its width."""
    with rasterio.open(mask) as file:
        numbers, frame = file.read(1).astype(np.int32), shapely.box(*file.bounds)
        pieces = shapes(numbers, (numbers > 0) & (numbers < 65535), transform=file.transform)
        found = [shapely.geometry.shape(piece) for piece, _ in pieces]
    inner = shapely.affinity.scale(frame, middle, middle)
    return [
        crown
        for crown in found
        if frame.contains_properly(crown) and inner.contains(crown.centroid)
        if crown.area > max(frame.area / 1000, 0.8 * crown.convex_hull.area)
    ]


def tuning_examples(data: Path, models: Sequence[str]) -> list[Example]:
    """The scenes are shared out among the models, so that the weights suit more than one."""
    random, foliage, found = (
        np.random.default_rng(99),
        canopies.drone_foliage(data),
        list[Example](),
    )
    with TemporaryDirectory() as scratch:
        for number in range(COMPOSED_SCENES):
            scene = canopies.closed_canopy(foliage, [], random)
            write_patch(Path(scratch), number, scene, neon.GSD_M)
        scenes = [(path, "instances", 0.6) for path in sorted(Path(scratch).glob("images/*"))]
        tiles = sorted(data.glob("uav_plantation/image/*"))[::3][:PLANTATION_TILES]
        scenes += [(path, "mask", 1) for path in tiles]
        for turn, model in enumerate(models):
            for image, masks, middle in scenes[turn :: len(models)]:
                crowns = whole_crowns(image.parents[1] / masks / image.name, middle)
                found += examples_in(
                    image, [crowns[i] for i in random.permutation(len(crowns))[:20]], model
                )
    return found


def fit_weights(examples: Sequence[Example]) -> dict[str, tuple[float, float]]:
    """Fit a multinomial logit that picks each ray's true crossing."""
    random, rows, crossings = np.random.default_rng(0), [], []
    for crown, views in examples:
        middle, _ = innermost(crown, random)
        names, values = clicks.features(views, middle)
        places = middle + RAYS[:, None] * np.exp(LOG_RADII)[:, None]
        rows.append(values[::3].reshape(-1, len(LOG_RADII), 2 * len(names)))
        crossings.append(shapely.contains_xy(crown, *places.T).T.argmin(1)[::3])
    table, true = np.concatenate(rows).astype(np.float32), np.concatenate(crossings)
    table -= table.mean(1, keepdims=True)
    table /= (spread := table.std((0, 1)))
    observed = table[np.arange(len(true)), true].mean(0)

    def loss(weights: NDArray) -> tuple[float, NDArray]:
        logs = log_softmax(table @ weights.astype(np.float32), axis=1)
        slope = np.tensordot(np.exp(logs), table) / len(true) - observed
        penalty = 0.01 * weights
        return -logs[np.arange(len(true)), true].mean() + penalty @ weights / 2, slope + penalty

    weights = minimize(loss, np.zeros(len(spread)), jac=True, method="L-BFGS-B").x / spread
    return dict(zip(names, map(tuple, weights.reshape(-1, 2).round(2).tolist()), strict=True))


def mean_scores(examples: Sequence[Example], careless: bool, settings: ClickSettings) -> NDArray:
    random = np.random.default_rng(0) if careless else None
    return np.mean([simulate(example, random, settings) for example in examples], axis=0)


def fit_settings(examples: Sequence[Example]) -> ClickSettings:
    """Change one setting at a time for as long as a careless interpreter gains by it."""
    best = ClickSettings()
    score = mean_scores(examples, True, best)[:CLICKS].mean()
    for name in asdict(best):
        for factor in (1.5, 1 / 1.5):
            other = replace(best, **{name: round(getattr(best, name) * factor, 3)})
            if (tried := mean_scores(examples, True, other)[:CLICKS].mean()) > score + 0.001:
                best, score = other, tried
                break
    return best


def brightness(example: Example) -> float:
    view = example.views[-1]  # the coarsest, in which every crown is whole
    centres = (np.indices(view.cells.shape[:2])[::-1].T + 0.5) * view.cell_m + view.corner
    inside = shapely.contains_xy(example.crown.buffer(view.cell_m / 2), *centres.T)
    return float(view.cells[inside, BRIGHTNESS].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--models", nargs="+", default=["starter"])
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    if options.fit:
        examples = tuning_examples(options.data, options.models)
        clicks.WEIGHTS.update(fit_weights(examples))
        print(clicks.WEIGHTS, fit_settings(examples[::4]), sep="\n")
        return
    folder = options.data / "score_only" / "paracou"
    with rasterio.open(folder / "ortho.tif") as file:
        crowns = geopandas.read_file(folder / "crowns.gpkg").to_crs(file.crs).make_valid()
    for model in options.models:
        examples = list(examples_in(folder / "ortho.tif", crowns.tolist(), model))
        shaded = sorted(examples, key=brightness)[: len(examples) // 5]
        for name, own in (("exact", examples), ("careless", examples), ("shaded", shaded)):
            *scores, seconds = mean_scores(own, name == "careless", ClickSettings())
            print(
                f"{model}, {len(own)} crowns, {name}: "
                f"mean IoU {np.round(scores, 3)}, {1000 * seconds:.0f} ms of CPU for the last"
            )


if __name__ == "__main__":
    main()
