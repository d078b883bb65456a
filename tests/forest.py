"""A generated forest with exact labels. It tests the plumbing: its scores say nothing of accuracy."""

from dataclasses import dataclass

import cv2
import geopandas
import numpy as np
import rasterio
import shapely
from affine import Affine

from mcrown_core.metrics.matching import overlaps, tally
from mcrown_core.training.patches import Patch

CRS = "EPSG:32633"
TRANSFORM = Affine(0.1, 0, 500_000, 0, -0.1, 6_000_000)
COLOURS = {"pine": (40, 110, 60), "oak": (120, 170, 50), "dead": (200, 190, 200)}


@dataclass
class Forest:
    patch: Patch
    trees: geopandas.GeoDataFrame

    def write(self, path, bands=None, **profile):
        bands = self.patch.rgb.transpose(2, 0, 1) if bands is None else bands
        count, height, width = bands.shape
        profile = {
            "driver": "GTiff",
            "crs": CRS,
            "transform": TRANSFORM,
            "dtype": bands.dtype,
        } | profile
        with rasterio.open(path, "w", count=count, height=height, width=width, **profile) as file:
            file.write(bands)
        return path

    def f1(self, crowns, reference=None):
        reference = self.trees if reference is None else reference
        shapes = (table.to_crs(CRS).geometry.to_numpy() for table in (crowns, reference))
        return tally(overlaps(*shapes), 0.5).f1


def grow(rows, columns, seed):
    random = np.random.default_rng(seed)
    rgb = np.full((rows, columns, 3), (120, 90, 70), np.uint8)
    classes, crowns = np.zeros((rows, columns), np.uint8), np.zeros((rows, columns), np.int32)
    heights, trees = np.zeros((rows, columns), np.float32), []
    for top in range(35, rows - 30, 62):
        for left in range(35, columns - 30, 62):
            centre = (left + int(random.integers(-7, 8)), top + int(random.integers(-7, 8)))
            radius, species = int(random.integers(14, 23)), str(random.choice(list(COLOURS)))
            outline = shapely.Point(TRANSFORM @ np.add(centre, 0.5)).buffer(radius / 10)
            trees.append({"kind": species, "top_m": radius, "geometry": outline})
            layers = (
                (rgb, COLOURS[species]),
                (classes, 1 + (species == "dead")),
                (crowns, len(trees)),
                (heights, radius),
            )
            for layer, value in layers:
                cv2.circle(layer, centre, radius, value, -1)
    rgb = (rgb + random.normal(0, 5, rgb.shape)).clip(1, 254).astype(np.uint8)
    patch = Patch(rgb, np.ones((rows, columns), bool), classes, crowns, heights)
    return Forest(patch, geopandas.GeoDataFrame(trees, crs=CRS))


def write_region(path, *bounds_m):
    """Rectangles in metres east and south of the forest's corner."""
    boxes = [
        shapely.box(*TRANSFORM @ (10 * w, 10 * s), *TRANSFORM @ (10 * e, 10 * n))
        for w, n, e, s in bounds_m
    ]
    geopandas.GeoDataFrame(geometry=boxes, crs=CRS).to_file(path)
    return path


def read_crowns(folder):
    return geopandas.read_file(folder / "crowns.gpkg", layer="crowns")


def read_band(path):
    with rasterio.open(path) as raster:
        return raster.read(1)


def snapshot(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}
