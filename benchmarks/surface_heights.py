"""How well a surface model alone gives heights: python -m benchmarks.surface_heights DATA [SPLIT]

NEON's canopy height models are laid over made terrain. The settings of geo/ground.py were chosen on
the split `train`; the default is `val`. Lysva's two plots have real surface and terrain models. The
error is taken at the tree tops, which are the canopy's local maxima.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import pandas as pd
import pyproj
import rasterio
from numpy.typing import NDArray
from scipy import ndimage

from mcrown_core.geo.grid import Box, Grid
from mcrown_core.geo.heights import HeightFiles, Heights, possible_heights

WAVES_M = (
    (120, 3.0),
    (60, 1.0),
    (25, 0.3),
)  # the length and the height of the made terrain's hills
STEEPEST, LOWEST_TOP_M, RIM_CELLS = 0.45, 3.0, 25


def made_terrain(shape: tuple[int, ...], random: np.random.Generator) -> NDArray:
    y, x = np.indices(shape) * 0.5

    def along() -> NDArray:
        angle = random.uniform(0, 2 * np.pi)
        return np.asarray(x * np.cos(angle) + y * np.sin(angle) + random.uniform(0, 120))

    hills = sum(height * np.sin(along() * 2 * np.pi / length) for length, height in WAVES_M)
    return np.asarray(200 + random.uniform(0, STEEPEST) * along() + hills)


def forms(canopy: NDArray) -> Iterator[tuple[str, NDArray, int]]:
    """A canopy as different surveys would see it, with the width of its rim."""
    yield "as scanned", canopy, 0
    closed = ndimage.grey_closing(np.nan_to_num(canopy), size=3)
    yield "smoothed", cv2.GaussianBlur(closed, (0, 0), 1), 0
    yield "with a smeared rim", np.pad(canopy, RIM_CELLS, mode="edge"), RIM_CELLS


def top_errors(surface: Path, canopy: NDArray, rim: int = 0) -> NDArray:
    with rasterio.open(surface) as file:
        grid = Grid(pyproj.CRS(file.crs), file.transform, Box(0, 0, file.width, file.height))
    with Heights(HeightFiles(str(surface)), grid) as heights:
        errors = possible_heights(heights.read(grid.box)) - canopy
    tops = (canopy == ndimage.maximum_filter(np.nan_to_num(canopy), 7)) & (canopy > LOWEST_TOP_M)
    inner = grid.box.grown(-rim).within(grid.box)
    return np.asarray(errors[inner][tops[inner]])


def scenes(data: Path, split: str, scratch: Path) -> Iterator[tuple[str, str, NDArray]]:
    random, listed = np.random.default_rng(0), pd.read_csv(data / "neon" / "split.csv")
    for name in listed["plot"][listed["split"] == split]:
        if (path := data / "neon" / "height" / f"{name}.tif").exists():
            with rasterio.open(path) as file:
                scanned, profile = file.read(1, masked=True).filled(np.nan), file.profile
            for form, canopy, rim in forms(scanned):
                surface = canopy + made_terrain(canopy.shape, random)
                size = dict(zip(("height", "width"), canopy.shape, strict=True))
                with rasterio.open(scratch, "w", **{**profile, **size}) as file:
                    file.write(surface + random.normal(0, 0.03, surface.shape), 1)
                yield name[:4], form, top_errors(scratch, canopy, rim)
    for path in sorted((data / "score_only" / "lysva" / "surface").glob("*.tif")):
        terrain = path.parent.with_name("terrain") / path.name
        with rasterio.open(path) as top, rasterio.open(terrain) as bottom:
            yield "Lysva", path.stem, top_errors(path, top.read(1) - bottom.read(1))


def main(data: str, split: str = "val") -> None:
    with TemporaryDirectory() as folder:
        tops = pd.concat(
            pd.DataFrame({"site": site, "form": form, "squared": errors**2})
            for site, form, errors in scenes(Path(data), split, Path(folder, "surface.tif"))
        )
    table = tops.groupby(["site", "form"])["squared"].agg(
        tops="size", with_height="count", rmse_m=lambda squared: squared.mean() ** 0.5
    )
    print(table.round(2).to_string())


if __name__ == "__main__":
    main(*sys.argv[1:])
