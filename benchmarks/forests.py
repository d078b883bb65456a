"""Large images for the benchmarks."""

import sys
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio
from affine import Affine

from mcrown_core.geo.grid import Box
from mcrown_core.install.installer import YELLOWSTONE
from tooling.demo import SAMPLES, fetch_samples

PLACE: dict[str, Any] = {
    "crs": "EPSG:32612",
    "transform": Affine(0.1, 0, 541_000, 0, -0.1, 4_978_000),
}


def write_forest(path: Path, side: int, shift: int = 0) -> Path:
    """Write real, dense forest, mirrored to size. `shift` leaves out that many pixels at two edges."""
    fetch_samples(Path(sys.executable))
    bands = np.moveaxis(np.asarray(cv2.imread(SAMPLES / YELLOWSTONE, cv2.IMREAD_COLOR_RGB)), -1, 0)
    rows, columns = (
        np.pad(np.arange(shift, size), (0, side), "reflect") for size in bands.shape[1:]
    )
    packed = {
        "tiled": True,
        "compress": "deflate",
        "num_threads": "all_cpus",
        "bigtiff": "if_safer",
    }
    with rasterio.open(path, "w", "GTiff", side, side, 3, dtype="uint8", **PLACE, **packed) as file:
        for box in Box(0, 0, side, side).tiles(4096):
            part = bands[:, rows[box.top : box.bottom]][..., columns[box.left : box.right]]
            file.write(part, window=box.window)
    return path
