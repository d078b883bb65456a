"""Measured heights: a canopy height model, a surface less a terrain model, or a surface alone."""

from contextlib import AbstractContextManager, ExitStack, nullcontext
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple, Self

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import ArrayLike, NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from .coverage import spread_over
from .elevations import Elevations
from .grid import Box, Grid
from .ground import CELL_M, GAP_DEPTH_M, NOISE_M, Surface, ground_at, open_ground, relief
from .rasters import open_raster

TALLEST_TREE_M = 120.0
TALLEST_CANOPY_M = 100.0  # no forest has a hundredth of its ground covered above this
TALL_CANOPY_M = 70.0  # so few forests do above this that undeclared feet are the likelier cause
HIGHEST_FLOOR_M = 25.0  # no canopy is higher than this even in its deepest gaps
LEVEL_M = 2.0  # open ground has a height of zero, give or take this
UNDERGROWTH_M = 6.0  # the floors of gaps may be this high
SAMPLE_CELLS, SAMPLES = 160, 12  # the patches by which the rasters are judged
# The ground under a surface is found at every so many cells, in tiles of so many such nodes.
NODE_CELLS, TILE_NODES, MARGIN_CELLS = 4, 32, 48
CANOPY, SURFACE = "canopy", "surface"


def possible_heights(heights_m: ArrayLike) -> NDArray[np.float64]:
    """Put NaN in place of each value that cannot be a tree's height."""
    heights_m = np.asarray(heights_m, float)
    return np.where((heights_m >= 0) & (heights_m <= TALLEST_TREE_M), heights_m, np.nan)


def stored_heights(values: ArrayLike, path: object, reporter: Reporter) -> NDArray[np.float64]:
    """The values of a field `height_m`, without the impossible ones.

    If many are too tall, the field is not in metres, and the possible ones are wrong too.
    """
    values = np.asarray(values, float)
    heights_m, given = possible_heights(values), np.count_nonzero(~np.isnan(values))
    too_tall = np.unique(values[values > TALLEST_TREE_M])  # a code for "none" counts once
    if len(too_tall) > max(2, 0.01 * given):
        heights_m[:] = np.nan
    if count := given - np.count_nonzero(~np.isnan(possible_heights(values))):
        dropped = given - np.count_nonzero(~np.isnan(heights_m))
        reporter.warn(Message.HEIGHT_FIELD_IMPOSSIBLE, path=path, count=count, dropped=dropped)
    return heights_m


def _known(patches: list[Surface]) -> NDArray[np.float32]:
    return np.concatenate([patch[np.isfinite(patch)] for patch in patches] or [np.empty(0, "f4")])


def _zero_is_fill(patches: list[Surface]) -> bool:
    """Whether zeros are a collar or holes: solid areas, with no values near zero beside them.

    Resampling has given them a rim of all values, which is left out.
    """
    square = np.ones((5, 5), np.uint8)
    away = [np.where(cv2.dilate((p == 0).view(np.uint8), square), np.nan, p) for p in patches]
    values, inner = _known(patches), _known(away)
    solid = 0.8 * np.count_nonzero(values) < len(inner) < len(values)
    return bool(solid and np.abs(inner).min() > LEVEL_M)


def _ground_level(patches: list[Surface], levelled: bool) -> float:
    """The ground's elevation in these patches, or 0 if they may be heights above the ground.

    If a terrain model has `levelled` them, the ground also shows as many equal values at the bottom.
    """
    if not (values := _known(patches)).size:
        return 0
    floor, above_floor, low, middle = np.percentile(values, [0.1, 1, 10, 50])
    flat_floor = levelled and above_floor - floor < NOISE_M and middle - floor > GAP_DEPTH_M
    if floor > (LEVEL_M if flat_floor else HIGHEST_FLOOR_M) or low < -LEVEL_M:
        return float(floor)
    _, levels, in_clearing = map(np.concatenate, zip(*map(open_ground, patches), strict=True))
    allowed = LEVEL_M if in_clearing.any() else UNDERGROWTH_M
    level = float(np.median(levels)) if len(levels) else 0
    return level if abs(level) > allowed else 0


class HeightFiles(NamedTuple):
    """What a user gave, which may be nothing. The unit and the kind are found out unless given."""

    surface: str | None = None
    terrain: str | None = None
    unit: str | None = None
    kind: str | None = None  # CANOPY or SURFACE

    def on(self, grid: Grid, as_prior: bool = False) -> AbstractContextManager["Heights | None"]:
        """Open the heights for a grid, or give None if there are no files.

        A network that takes them `as_prior` needs them everywhere, so a surface alone is refused.
        """
        return Heights(self, grid, as_prior) if self.surface else nullcontext()

    @property
    def version(self) -> list[object]:
        files = map(Path, filter(None, (self.surface, self.terrain)))
        stamps = [(file.name, file.stat().st_mtime_ns) for file in files if file.exists()]
        return [*stamps, self.unit, self.kind] if stamps else []


class Heights:
    """Heights above the ground on one grid. Use it in a `with` block, from any number of threads."""

    def __init__(self, files: HeightFiles, grid: Grid, as_prior: bool = False) -> None:
        self._grid, self._cells = grid, grid.at_gsd(CELL_M)
        self._ground_tile = lru_cache(4096)(self._find_ground)
        with ExitStack() as stack:
            self._rasters = [
                Elevations(stack.enter_context(open_raster(path)), grid.crs, files.unit)
                for path in filter(None, (files.surface, files.terrain))
            ]
            self.path = self._rasters[0].path
            self._judge(files, as_prior)
            self._open = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.close()

    def _stored(self, grid: Grid, box: Box) -> Surface:
        surface, *terrain = (raster.read(grid, box) for raster in self._rasters)
        return surface - terrain[0] if terrain else surface

    def _judge(self, files: HeightFiles, as_prior: bool) -> None:
        """Find out from patches of the rasters what they hold, and refuse what cannot be right."""
        shared = self._grid.outline(self._grid.box)
        for raster in self._rasters:
            if not (shared := shared.intersection(raster.covered())).area:
                raise RefusalError(Message.HEIGHT_ELSEWHERE, path=raster.path)
        parts = shapely.get_parts(shared)
        boxes = spread_over(self._cells, parts[shapely.area(parts) > 0], SAMPLE_CELLS, SAMPLES)
        for raster in self._rasters:
            raster.zero_is_fill = _zero_is_fill([raster.read(self._cells, box) for box in boxes])
        patches = [self._stored(self._cells, box) for box in boxes]
        level = 0.0 if files.kind == CANOPY else _ground_level(patches, bool(files.terrain))
        self.ground_unknown = not files.terrain and (bool(level) or files.kind == SURFACE)
        if level and files.terrain:
            where = {"path": self.path, "terrain": files.terrain}
            raise RefusalError(Message.HEIGHT_DATUM, **where, offset=f"{level:+.0f}")
        heights = _known(list(map(relief, patches)) if self.ground_unknown else patches)
        self._top_m = np.percentile(heights, 99) if heights.size else 0
        if self._top_m > (TALL_CANOPY_M if self._rasters[0].metres_assumed else TALLEST_CANOPY_M):
            raise RefusalError(Message.HEIGHT_TOO_TALL, path=self.path, top=f"{self._top_m:,.0f}")
        if self.ground_unknown and as_prior:
            raise RefusalError(Message.HEIGHT_ELEVATIONS, path=self.path, lowest=round(level))

    def _find_ground(self, nodes: Box) -> NDArray[np.float32]:
        around = nodes.scaled(NODE_CELLS).grown(MARGIN_CELLS)
        cells = np.indices(nodes.shape).reshape(2, -1).T * NODE_CELLS + (NODE_CELLS - 1) / 2
        ground = ground_at(self._stored(self._cells, around), cells + MARGIN_CELLS)
        return ground.reshape(nodes.shape).astype(np.float32)

    def _ground(self, box: Box) -> NDArray[np.float32]:
        """Estimate the ground under a surface alone.

        It is found in fixed tiles, so a place gets one answer whichever box it is read in.
        """
        lattice = self._cells.zoomed(1 / NODE_CELLS)
        nodes = lattice.box_around(self._grid.bounds(box)).grown(1)
        nodes = nodes.scaled(1 / TILE_NODES).scaled(TILE_NODES)
        ground = np.empty(nodes.shape, np.float32)
        for tile in nodes.tiles(TILE_NODES):
            ground[tile.within(nodes)] = self._ground_tile(tile)
        centre = Affine.translation(0.5, 0.5)  # OpenCV counts from a pixel's centre
        to_nodes = ~(lattice.transform_of(nodes) @ centre) @ self._grid.transform_of(box) @ centre
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        matrix = np.reshape(to_nodes[:6], (2, 3))
        return np.asarray(cv2.warpAffine(ground, matrix, box.shape[::-1], flags=flags), np.float32)

    def read(self, box: Box) -> NDArray[np.float32]:
        """Metres above the ground, or NaN where nothing possible was measured.

        It is infinite where a surface is known and the ground under it is not. The highest point of
        a crown that reaches there is then infinite too, which `possible_heights` leaves out.
        """
        heights = self._stored(self._grid, box)
        known = np.isfinite(heights)
        if self.ground_unknown and known.any():
            heights -= self._ground(box)
        unmeasured = known & np.isnan(heights)
        heights[(heights < -LEVEL_M) | (heights > TALLEST_TREE_M)] = np.nan
        heights[unmeasured] = np.inf
        return heights.clip(0)

    def report(self, missing: int, total: int, reporter: Reporter) -> None:
        """Say how many of the crowns got no height, and why.

        A low forest in feet looks like a tall one in metres. Only the user can tell, by its height.
        """
        if self._rasters[0].metres_assumed and self._top_m:
            reporter.note(Message.HEIGHTS_IN_METRES, path=self.path, top=f"{self._top_m:.0f}")
        if self.ground_unknown or missing:
            cause = Message.HEIGHTS_FROM_SURFACE if self.ground_unknown else Message.HEIGHTS_MISSING
            reporter.warn(cause, path=self.path, count=missing, total=total)
