"""The ground under a plot: from its classes, from a cloth, or from the feet of its stems."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from threadpoolctl import threadpool_limits

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .scan import Points
from .voxels import thinned

CELL_M = 0.25
STEEPEST = 1.0  # rise over run, beyond the plot's own tilt
GROUND_SHARE = 0.15  # of the cells with points: with fewer on the floor, the ground was removed
ROUGHNESS_M = 0.5
HIGH_M = 1e6  # stands for an empty cell where the lowest is wanted

Raster = NDArray[np.float32]  # indexed by x, then y, with NaN where nothing is known


@dataclass(frozen=True)
class Terrain:
    elevations: Raster
    seen: bool  # false if the cloud holds no ground

    def under(self, points: Points) -> NDArray[np.float32]:
        places = points[:, :2].T / CELL_M - 0.5
        return np.asarray(ndimage.map_coordinates(self.elevations, places, order=1, mode="nearest"))


def _lowest(points: Points, shape: tuple[int, int]) -> Raster:
    x, y = (points[:, :2].T / CELL_M).astype(np.int32)
    lowest = np.full(shape, np.inf, np.float32)
    np.minimum.at(lowest.ravel(), x * shape[1] + y, points[:, 2])
    return np.where(np.isfinite(lowest), lowest, np.float32("nan"))


def _not_isolated(points: Points) -> NDArray[np.bool_]:
    """Leave out lone returns, such as reflections below the ground."""
    cubes = thinned(points, 1.0)[1]
    accompanied = np.bincount(cubes)[cubes] >= 5
    return np.asarray(accompanied | (accompanied.mean() < 0.5))


def _filled(known: Raster) -> Raster:
    nearest = ndimage.distance_transform_edt(np.isnan(known), None, False, True)
    return np.asarray(known[tuple(nearest)])


def _smooth(known: Raster, median_cells: int, blur_cells: float) -> Raster:
    steady = ndimage.median_filter(_filled(known), median_cells)
    return np.asarray(ndimage.gaussian_filter(steady, blur_cells))


def _least_within(values: Raster, cells: int) -> Raster:
    return np.asarray(ndimage.minimum_filter(np.nan_to_num(values, nan=HIGH_M), 2 * cells + 1))


def _tilt(values: Raster) -> Raster:
    """Fit a plane through the lower of these values."""
    x, y = np.nonzero(np.isfinite(values))
    terms, z = np.column_stack([x - x.mean(), y - y.mean(), np.ones(len(x))]), values[x, y]
    errors = np.zeros(len(z))
    for _ in range(8):
        kept = errors <= np.median(errors) + 0.5
        plane = np.linalg.lstsq(terms[kept], z[kept], rcond=1e-2 / max(values.shape))[0]
        errors = z - terms @ plane
    across, along = np.indices(values.shape)
    return np.asarray(plane[0] * (across - x.mean()) + plane[1] * (along - y.mean()), np.float32)


def _on_floor(lowest: Raster) -> NDArray[np.bool_]:
    """Mark the cells that a slope could reach from all lower ones. The underside of a crown is none."""
    floor = np.nan_to_num(lowest, nan=HIGH_M)
    for _ in range(round(10 / CELL_M)):
        floor = np.minimum(floor, cv2.erode(floor, np.ones((3, 3))) + STEEPEST * CELL_M)
    return np.asarray(lowest < floor + ROUGHNESS_M)


def _without_pits(lowest: Raster) -> Raster:
    """Remove clusters of reflections, which lie under a surface that is smooth all round them."""
    usual = _smooth(lowest, 9, 0)
    smooth = ndimage.uniform_filter((np.abs(lowest - usual) < 0.25).astype(np.float32), 13)
    return np.where((lowest < usual - ROUGHNESS_M) & (smooth > 0.4), np.nan, lowest)


@contextmanager
def _silenced() -> Iterator[None]:
    """Hide the steps that the cloth library prints from C++."""
    sys.stdout.flush()
    kept, nowhere = os.dup(1), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    try:
        yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)
        os.close(nowhere)


def _under_cloth(lowest: Raster) -> Raster:
    """Keep the cells that a cloth touches when it is pressed against them from below (Zhang et al. 2016)."""
    try:
        import CSF  # noqa: PLC0415
    except ImportError as error:
        raise RefusalError(Message.CLOUD_MISSING) from error
    x, y = np.nonzero(np.isfinite(lowest))
    cloth, touched = CSF.CSF(), CSF.VecInt()
    cloth.params.cloth_resolution, cloth.params.class_threshold = 2 * CELL_M, 0.2
    cloth.params.rigidness, cloth.params.bSloopSmooth = 2, True
    cloth.setPointCloud(np.column_stack([x * CELL_M, y * CELL_M, lowest[x, y]]))
    with _silenced(), threadpool_limits(1, "openmp"):  # its threads race, and change the answer
        cloth.do_filtering(touched, CSF.VecInt(), exportCloth=False)
    ground, cells = np.full_like(lowest, np.nan), np.array(touched, np.intp)
    ground[x[cells], y[cells]] = lowest[x[cells], y[cells]]
    return ground if len(cells) else lowest


def terrain_of(points: Points, classed: NDArray[np.bool_]) -> Terrain:
    """Model the ground. `classed` marks the points that the file calls ground."""
    shape = int(points[:, 0].max() / CELL_M) + 1, int(points[:, 1].max() / CELL_M) + 1
    lowest, ground = _lowest(points[_not_isolated(points)], shape), _lowest(points[classed], shape)
    enough = GROUND_SHARE * np.isfinite(lowest).sum()
    if not enough / 3 < np.isfinite(ground).sum():  # a few are no use
        ground[:] = np.nan
    lowest = _without_pits(lowest)
    plane = _tilt(np.where(_on_floor(lowest), lowest, np.nan))
    floor = _on_floor(level := lowest - plane)
    if floor.sum() <= enough and np.isnan(ground).all():
        feet = np.where(floor & (level <= _least_within(level, 4)), level, np.nan)
        return Terrain(_smooth(feet, 3, 4) + plane, seen=False)
    # A cloth cannot follow a steep bank, so it is given only what a smooth surface leaves over.
    found = np.where(floor | _on_floor(lowest), lowest, np.nan)
    trend = _smooth(found - plane, 9, 3) + plane
    unclassed = _least_within(ground, round(2 / CELL_M)) >= HIGH_M
    ground = ground - trend
    if (unclassed & np.isfinite(found)).any():
        ground = np.where(unclassed, _under_cloth(found - trend), ground)
    return Terrain(_smooth(ground, 3, 1) + trend, seen=True)
