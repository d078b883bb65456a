"""Crowns against measured heights."""

from collections.abc import Callable

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import Reporter
from ..geo.coverage import tiles_under
from ..geo.grid import Bounds, Box, Geometries, Grid
from ..geo.heights import Heights, possible_heights
from ..geo.rasterize import rasterize, rings_of

BLOCK = 1024
MAX_SHIFT_M, NOTABLE_SHIFT_M = 10.0, 1.5  # tall trees lean by about a metre in any orthophoto
PATCH_M, PATCHES = 80.0, 12
LEAST_FIT, LEAST_GAIN = 0.25, 0.08  # in correlation, for a shift to be believed


def crown_heights(
    shapes: Geometries, heights: Heights, grid: Grid, check_cancelled: Callable[[], None]
) -> NDArray[np.float64]:
    """Give the highest measured point in each crown, or NaN."""
    tops, index = np.full(len(shapes), np.nan), shapely.STRtree(shapes)
    for box in tiles_under(grid, shapes, BLOCK):
        check_cancelled()
        if len(rows := index.query(grid.outline(box))):
            numbers = rasterize(rings_of(shapes[rows], ~grid.transform_of(box)), box.shape)
            np.fmax.at(tops, rows[numbers[numbers > 0] - 1], heights.read(box)[numbers > 0])
    return possible_heights(tops)


def _fit(
    shapes: Geometries, heights: Heights, grid: Grid, box: Box, reach: int
) -> NDArray[np.float32] | None:
    """Give the correlation of the crowns, taken as domes, with the heights under each shift."""
    numbers = rasterize(rings_of(shapes, ~grid.transform_of(box)), box.shape).astype(np.float32)
    inner = (numbers > 0) & (cv2.morphologyEx(numbers, cv2.MORPH_GRADIENT, np.ones((2, 2))) == 0)
    domes = np.sqrt(cv2.distanceTransform(inner.view(np.uint8), cv2.DIST_L2, 3) + (numbers > 0))
    measured = heights.read(box.grown(reach))
    if not inner.any() or inner.all() or np.isfinite(measured).mean() < 0.25:
        return None
    measured = np.where(np.isfinite(measured), measured, np.nanmean(measured)).astype(np.float32)
    return np.asarray(cv2.matchTemplate(measured, domes, cv2.TM_CCOEFF_NORMED), np.float32)


def warn_of_shift(
    crowns_in: Callable[[Bounds], Geometries],
    heights: Heights,
    grid: Grid,
    spread: Geometries,
    reporter: Reporter,
) -> None:
    """Compare patches round some of the crowns `spread`. `grid` is that of `heights`."""
    reach, side = (round(length / grid.pixel_m.mean()) for length in (MAX_SHIFT_M, PATCH_M))
    if not len(spread):
        return
    chosen = spread[np.linspace(0, len(spread) - 1, PATCHES).astype(int)]
    mapped = grid.box_around(shapely.total_bounds(spread)).intersection(grid.box)
    patches = {next(grid.box_around(shape.bounds).tiles(1))[:2] for shape in chosen}
    boxes = {
        Box(
            x // side * side, y // side * side, x // side * side + side, y // side * side + side
        ).intersection(mapped)
        for x, y in patches
    }
    fits = [
        _fit(crowns_in(grid.bounds(box)), heights, grid, box, reach)
        for box in boxes
        if min(box.shape) > reach
    ]
    if not (found := [fit for fit in fits if fit is not None]):
        return
    fit = np.mean(found, axis=0)
    down, across = np.subtract(np.unravel_index(fit.argmax(), fit.shape), reach)
    east, north = across * grid.pixel_m[0], -down * grid.pixel_m[1]
    believed = fit.max() > max(LEAST_FIT, fit[reach, reach] + LEAST_GAIN)
    if believed and np.hypot(east, north) >= NOTABLE_SHIFT_M:
        sizes = {"size": np.hypot(east, north), "east": east, "north": north + 0.0}
        reporter.warn(
            Message.HEIGHTS_SHIFTED, **{name: f"{value:.1f}" for name, value in sizes.items()}
        )
