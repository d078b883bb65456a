"""Which overlapping windows the network sees, and which blocks are made from them."""

from dataclasses import dataclass
from itertools import compress
from math import ceil, prod

import numpy as np
import shapely

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..crowns.settings import MAX_RADIUS_M, MAX_REACH_M
from ..geo.grid import Box, Grid
from ..model.architecture import STRIDE

WINDOW = 512
OVERLAP = 64
SPACING = WINDOW - OVERLAP
BLOCK, SMALL_BLOCK = 3072, 1536  # the small one keeps a model of many species in memory
MANY_CHANNELS = 48
MAX_MEGAPIXELS = 200_000  # in the box round a region: 2,000 km² at 10 cm


def windows_touching(box: Box, image: Box) -> list[Box]:
    """Windows are anchored to the grid's origin, so a place gets one answer whatever the region."""

    def starts(low: int, high: int, begin: int, end: int) -> range:
        first = max(begin // SPACING, (low - WINDOW) // SPACING + 1) * SPACING
        return range(first, min(high, max(1, end - OVERLAP)), SPACING)

    box = box.intersection(image)
    return [
        Box(left, top, left + WINDOW, top + WINDOW)
        for top in starts(box.top, box.bottom, image.top, image.bottom)
        for left in starts(box.left, box.right, image.left, image.right)
        if not box.empty
    ]


def tiles_touching(box: Box) -> list[Box]:
    """Tiles cover the ground without overlap. Each is a window less its right and lower overlap."""
    return list(box.scaled(1 / SPACING).scaled(SPACING).tiles(SPACING))


@dataclass(frozen=True)
class Block:
    """A piece of the map that can be made on its own."""

    core: Box  # it owns these pixels, and the crowns whose seed lies here
    extent: Box  # the core with enough round it for those crowns and their rivals; whole cells


@dataclass(frozen=True)
class Plan:
    grid: Grid
    region: shapely.Geometry
    box: Box  # of the output rasters
    side: int  # of a block
    blocks: list[Block]  # row by row
    windows: frozenset[Box]

    def windows_over(self, tile: Box) -> list[Box]:
        return [w for w in windows_touching(tile, self.grid.box) if w in self.windows]

    def tiles_of(self, block: Block) -> list[Box]:
        return list(filter(self.windows_over, tiles_touching(block.extent)))


def plan_blocks(grid: Grid, region: shapely.Geometry, channels: int = 0) -> Plan:
    side, pixel_m = SMALL_BLOCK if channels > MANY_CHANNELS else BLOCK, grid.pixel_m.min()
    margin = ceil(MAX_RADIUS_M / pixel_m)  # a crown on the region's boundary is seen whole
    halo = ceil(2 * MAX_REACH_M / pixel_m)
    box = grid.box_around(region.bounds).intersection(grid.box)
    if (megapixels := prod(box.shape) // 10**6) > MAX_MEGAPIXELS:
        raise RefusalError(
            Message.TOO_MANY_PIXELS, count=f"{megapixels:,}", limit=f"{MAX_MEGAPIXELS:,}"
        )
    shapely.prepare(region)

    def near(boxes: list[Box]) -> list[Box]:
        left, top, right, bottom = np.reshape(boxes, (-1, 4)).T + np.c_[[-1, -1, 1, 1]] * margin
        outlines = shapely.box(*grid.transform @ (left, bottom), *grid.transform @ (right, top))
        return list(compress(boxes, shapely.intersects(region, outlines)))

    def whole_cells(box: Box) -> Box:
        return box.intersection(grid.box).scaled(1 / STRIDE).scaled(STRIDE)

    cores = near(list(whole_cells(box.grown(margin)).tiles(side)))
    windows = near(list({window for core in cores for window in windows_touching(core, grid.box)}))
    blocks = [Block(core, whole_cells(core.grown(halo))) for core in cores]
    return Plan(grid, region, box, side, blocks, frozenset(windows))
