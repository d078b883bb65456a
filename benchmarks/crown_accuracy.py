"""Crowns right in each reference set, with default settings.

python -m benchmarks.crown_accuracy DATA [--model FILE] [--pictures DIR] [SET ...]
"""

import argparse
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import geopandas
import numpy as np
import pandas as pd
import rasterio
import shapely
from affine import Affine
from rasterio.features import shapes

from mcrown_core import run
from mcrown_core.geo.grid import Geometries, transformed
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.metrics.matching import BOX_IOU, HIT_IOU, Tally, match, overlaps, tally
from mcrown_core.preview import draw_crowns
from recipes import neon
from recipes.starter_data import DRONE_GSD_M, LARCH_GSD_M, SIDES, SITES_GSD_M

DRAWS, OUTLINES = 5, 20


def mapped(image: Path, gsd_m: float | None = None, **given: Any) -> tuple[Geometries, float]:
    """Give the crowns in the image's own pixels, and the hectares that were mapped."""
    with TemporaryDirectory() as folder:
        job = {"input": image, "image_gsd": gsd_m, "model": options.model, "output": folder}
        summary = run("map", **job | given)
        crowns = geopandas.read_file(Path(folder, "crowns.gpkg"), layer="crowns")
        if options.pictures:
            with Orthophoto(str(image), gsd_m) as orthophoto:
                picture = draw_crowns(orthophoto, Path(folder))
            cv2.imwrite(options.pictures / f"{image.stem}.png", picture[..., ::-1])
    return in_pixels(crowns.geometry.to_numpy(), image), summary["hectares"]


def in_pixels(outlines: Geometries, image: Path) -> Geometries:
    with rasterio.open(image) as file:
        return transformed(outlines, ~file.transform if file.crs else Affine.scale(1, -1))


def shown(score: Tally) -> str:
    rates = f"precision {score.precision:.2f}, recall {score.recall:.2f}"
    return f"F1 {score.f1:.3f}, {rates}, of {score.reference}"


def box_score(images: Iterator[tuple[Path, Any]], gsd_m: float | None = None, **given: Any) -> str:
    scores = (
        tally(
            overlaps(shapely.envelope(mapped(image, gsd_m, **given)[0]), shapely.box(*boxes.T)),
            BOX_IOU,
        )
        for image, boxes in images
    )
    return shown(sum(scores, Tally()))


def listed(name: str, where: str = "xmin == xmin") -> Iterator[tuple[Path, Any]]:
    for image, own in pd.read_csv(options.data / name / "boxes.csv").query(where).groupby("image"):
        yield options.data / name / "images" / image, own[SIDES].to_numpy()


def neon_plots() -> str:
    plots = neon.read_plots(options.data, "val")
    return box_score((plot.path, plot.boxes) for plot in plots if plot.boxes is not None)


def plantation() -> str:
    """Crowns that a tile's border cuts are often unlabelled, so those count only as hits."""
    score = Tally()
    for image in sorted((options.data / "uav_plantation" / "image").glob("*.tif")):
        with rasterio.open(image.parents[1] / "mask" / image.name) as file:
            mask = file.read(1).astype(np.int32)
        pieces = (
            {"geometry": shape, "properties": {"n": n}} for shape, n in shapes(mask, mask > 0)
        )
        true = geopandas.GeoDataFrame.from_features(pieces).dissolve("n").envelope.to_numpy()
        found = shapely.envelope(mapped(image)[0])
        inner = shapely.contains_properly(shapely.box(4, 4, 252, 252), found)
        score += match(overlaps(found, true), BOX_IOU, inside=inner).tally
    return shown(score)


def treeless() -> str:
    results = [
        mapped(image, DRONE_GSD_M) for image in (options.data / "treeless" / "val").iterdir()
    ]
    return f"{sum(len(found) for found, _ in results) / sum(ha for _, ha in results):.1f} crowns a hectare"


def rainforest(taught_on: int = 0, draw: int = 0) -> tuple[Tally, str]:
    """Half of the canopy has no outlines, so a crown counts only if it lies mostly on the scored ones."""
    folder = options.data / "score_only" / "paracou"
    image, table = folder / "ortho.tif", geopandas.read_file(folder / "crowns.gpkg")[["geometry"]]
    given, model, started = (
        table.sample(taught_on, random_state=draw),
        options.model,
        time.perf_counter(),
    )
    with TemporaryDirectory() as scratch:
        if taught_on:
            given.to_file(labels := Path(scratch, "outlines.gpkg"))
            job = {
                "input": image,
                "labels": labels,
                "model": model,
                "output": Path(scratch, "taught"),
            }
            taught = run("teach", **job, outlines=True)
            model, remark = (
                taught["output"],
                f"scale {taught['scale']} in {time.perf_counter() - started:.0f} s",
            )
        found, hectares = mapped(image, model=model)
    if not taught_on:
        with Orthophoto(str(image)) as orthophoto:
            remark = f"{shapely.area(found).sum() * orthophoto.gsd_m**2 / 1e4 / hectares:.0%} under crowns"
    true = in_pixels(table.drop(given.index).make_valid().to_numpy(), image)
    counted = (
        shapely.area(shapely.intersection(found, shapely.union_all(true))) > shapely.area(found) / 2
    )
    return tally(overlaps(found[counted], true), HIT_IOU), remark


def paracou() -> str:
    score, cover = rainforest()
    return f"{shown(score)}; {cover}"


def paracou_taught() -> str:
    draws = [rainforest(OUTLINES, draw) for draw in range(DRAWS)]
    each = "; ".join(f"{score.f1:.2f} at {remark}" for score, remark in draws)
    return f"mean F1 {np.mean([score.f1 for score, _ in draws]):.3f} ({each})"


SETS = {
    "paracou": paracou,
    "paracou-taught": paracou_taught,
    "larch": lambda: box_score(listed("larch", "split == 'val'"), LARCH_GSD_M),
    "neon-sites": lambda: box_score(listed("neon_sites"), SITES_GSD_M),
    "neon": neon_plots,
    "plantation": plantation,
    "treeless": treeless,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("sets", nargs="*", default=list(SETS))
    parser.add_argument("--model", default="starter")
    parser.add_argument(
        "--pictures", type=Path, help="a folder for the crowns drawn over each image"
    )
    options = parser.parse_intermixed_args()
    for name in options.sets:
        print(f"{name}: {SETS[name]()}", flush=True)
