"""The NEON plots: 10 cm RGB, with LiDAR heights and crown boxes on some."""

import csv
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import cv2
import numpy as np
import rasterio
from numpy.typing import NDArray

GSD_M = 0.1
CREDIT = "NEON; NeonTreeEvaluation, Weinstein et al. 2021; CC BY 4.0"


@dataclass(frozen=True)
class Plot:
    path: Path
    rgb: NDArray[np.uint8]
    lidar: NDArray[np.float32] | None  # metres, on its own 0.5 m grid
    boxes: NDArray[np.int_] | None  # left, top, right, bottom in pixels

    @property
    def heights(self) -> NDArray[np.float32]:
        """Give the LiDAR heights on the image's pixels, or NaN."""
        if self.lidar is None:
            return np.full(self.rgb.shape[:2], np.nan, np.float32)
        return np.asarray(cv2.resize(self.lidar, self.rgb.shape[1::-1]), np.float32)

    def correlation_with(self, depth: NDArray[np.float32]) -> float:
        """Give Pearson's r between the LiDAR heights and a prior that is averaged to their grid."""
        assert self.lidar is not None
        coarse = cv2.resize(depth, self.lidar.shape[::-1], interpolation=cv2.INTER_AREA)
        known = np.isfinite(self.lidar + coarse)
        return float(np.corrcoef(coarse[known], self.lidar[known])[0, 1])


def read_boxes(path: Path) -> NDArray[np.int_]:
    """Read the boxes of a Pascal VOC file."""
    sides = ("xmin", "ymin", "xmax", "ymax")
    boxes = ElementTree.parse(path).iter("bndbox")
    return np.array([[round(float(box.findtext(side, ""))) for side in sides] for box in boxes])


def read_plots(data: Path, split: str) -> list[Plot]:
    folder, plots = data / "neon", []
    with (folder / "split.csv").open() as table:
        names = [row["plot"] for row in csv.DictReader(table) if row["split"] == split]
    for name in names:
        path, lidar = folder / "rgb" / f"{name}.tif", None
        with rasterio.open(path) as image:
            rgb = np.ascontiguousarray(image.read().transpose(1, 2, 0))
        if (heights := folder / "height" / f"{name}.tif").exists():
            with rasterio.open(heights) as raster:
                lidar = raster.read(1, masked=True).filled(np.nan)
        boxes = folder / "boxes" / f"{name}.xml"
        plots.append(Plot(path, rgb, lidar, read_boxes(boxes) if boxes.exists() else None))
    return plots
