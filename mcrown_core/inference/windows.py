"""Which overlapping windows the network sees, and which blocks are made from them."""

from dataclasses import dataclass, replace
from itertools import compress
from math import ceil

import numpy as np
import shapely

from ..crowns.settings import MAX_RADIUS_M, MAX_REACH_M
from ..geo.coverage import refuse_if_too_large, tiles_under
from ..geo.grid import Box, Geometries, Grid
from ..model.architecture import STRIDE

WINDOW = 512
OVERLAP = 64
SPACING = WINDOW - OVERLAP
BLOCK, SMALL_BLOCK = 3072, 1536  # the small one keeps a model of many species in memory
MANY_CHANNELS = 48


def windows_touching(box: Box, image: Box) -> list[Box]:
    """List the windows over a box. They are anchored to the grid's origin, whatever the region."""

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


def plan_blocks(
    grid: Grid, region: shapely.Geometry, channels: int = 0, imaged: Geometries | None = None
) -> Plan:
    """Plan a region's map. `imaged` are its parts that may hold imagery, by default all."""
    imaged = shapely.get_parts(region) if imaged is None else imaged
    refuse_if_too_large(grid, imaged)
    side, pixel_m = SMALL_BLOCK if channels > MANY_CHANNELS else BLOCK, grid.pixel_m.min()
    margin = ceil(MAX_RADIUS_M / pixel_m)  # a crown on the region's boundary is seen whole
    halo = ceil(2 * MAX_REACH_M / pixel_m)
    box = grid.box_around(region.bounds).intersection(grid.box)

    def near(boxes: list[Box], ground: shapely.Geometry, reach: int) -> list[Box]:
        left, top, right, bottom = np.reshape(boxes, (-1, 4)).T + np.c_[[-1, -1, 1, 1]] * reach
        outlines = shapely.box(*grid.transform @ (left, bottom), *grid.transform @ (right, top))
        shapely.prepare(ground)
        return list(compress(boxes, shapely.intersects(ground, outlines)))

    def whole_cells(box: Box) -> Box:
        return box.intersection(grid.box).scaled(1 / STRIDE).scaled(STRIDE)

    around = replace(grid, box=whole_cells(box.grown(margin)))
    cores = near(tiles_under(around, imaged, side, margin), region, margin)
    windows = near(
        list({w for core in cores for w in windows_touching(core, grid.box)}), region, margin
    )
    # The neighbours of a window with imagery stay, as only they can say that their tiles are empty.
    windows = near(windows, shapely.union_all(imaged), margin + WINDOW)
    blocks = [Block(core, whole_cells(core.grown(halo))) for core in cores]
    return Plan(grid, region, box, side, blocks, frozenset(windows))
