"""Plots composed from single scanned trees, so that every point's tree is known."""

from collections.abc import Sequence
from pathlib import Path

import laspy
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

Cloud = NDArray[np.float64]


def single_trees(data: Path) -> list[Cloud]:
    """Each with its foot at the origin, and without the ground round it."""
    trees = []
    for name in ("pine", "spruce"):
        points = laspy.read(data / "point_clouds" / f"{name}.laz").xyz
        trees.append(points[(points[:, 2] > 0.3) | (np.hypot(*points[:, :2].T) < 0.22)])
    return trees


def _places(count: int, spacing_m: float, random: Generator) -> Cloud:
    """At random, never closer than `spacing_m`, and nearly as dense as that allows."""
    side, places = 1.3 * spacing_m * np.sqrt(count), np.empty((0, 2))
    while len(places) < count:
        place = random.uniform(0, side, 2)
        if np.hypot(*(places - place).T).min(initial=np.inf) >= spacing_m:
            places = np.vstack([places, place])
    return places


def composed(
    trees: Sequence[Cloud], count: int, spacing_m: float, seed: int
) -> tuple[Cloud, NDArray[np.uint32]]:
    """Turned, tilted and scaled, on uneven ground with a slope of up to 35 %. Ground is tree 0."""
    random = np.random.default_rng(seed)
    places, slope = _places(count, spacing_m, random), random.uniform(-0.25, 0.25, 2)

    def on_ground(xy: Cloud) -> Cloud:
        return np.column_stack([xy, xy @ slope + 0.15 * np.sin(xy / 2.5).sum(1)])

    side = places.max() + 4
    ground = on_ground(random.uniform(-2, side - 2, (round(250 * side**2), 2)))
    parts = [ground + random.normal(0, 0.015, ground.shape)]
    for foot in on_ground(places):
        turn = Rotation.from_euler(
            "zxy", [random.uniform(0, 360), *random.normal(0, 1.5, 2)], degrees=True
        )
        parts.append(
            foot + random.uniform(0.7, 1.2) * turn.apply(trees[int(random.integers(len(trees)))])
        )
    return np.concatenate(parts), np.repeat(
        np.arange(len(parts), dtype=np.uint32), list(map(len, parts))
    )


def write_cloud(path: Path, points: Cloud, trees: NDArray[np.uint32] | None = None) -> Path:
    las = laspy.create(point_format=0, file_version="1.2")
    las.header.scales, las.header.offsets = np.full(3, 0.001), points.min(0).round()
    las.x, las.y, las.z = points.T
    if trees is not None:
        las.add_extra_dim(laspy.ExtraBytesParams("tree_id", "u4"))
        las["tree_id"] = trees
    las.write(path)
    return path
