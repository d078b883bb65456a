"""Which overlapping windows the network sees, and which blocks are made from them."""

from dataclasses import dataclass
from functools import cache
from math import ceil

import numpy as np
import shapely
from numpy.typing import NDArray

from ..crowns.settings import MAX_RADIUS_M, MAX_REACH_M
from ..geo.grid import Box, Grid
from ..network.architecture import STRIDE

WINDOW = 512
OVERLAP = 64
SPACING = WINDOW - OVERLAP
BLOCK = 3072
STRIP_BLOCKS = (
    12  # blocks are walked in strips this wide, so memory does not follow the image's width
)


@cache
def blend_weights() -> NDArray[np.float32]:
    """A window's weight in each cell: a raised cosine across the overlap, and never quite zero."""
    middles = (np.arange(WINDOW // STRIDE) + 0.5) * STRIDE
    ramp = np.sin(np.minimum(np.minimum(middles, WINDOW - middles) / OVERLAP, 1) * np.pi / 2) ** 2
    return np.outer(ramp, ramp).astype(np.float32)


def windows_touching(box: Box, image: Box) -> list[Box]:
    """Windows are anchored to the image's corner, so a place gets one answer whatever the region."""

    def starts(low: int, high: int, size: int) -> range:
        first = max(0, (low - WINDOW) // SPACING + 1) * SPACING
        return range(first, min(high, max(1, size - OVERLAP)), SPACING)

    box = box.intersection(image)
    return [
        Box(left, top, left + WINDOW, top + WINDOW)
        for top in starts(box.top, box.bottom, image.bottom)
        for left in starts(box.left, box.right, image.right)
        if not box.empty
    ]


@dataclass(frozen=True)
class Block:
    """A piece of the map that can be made on its own, from its windows alone."""

    core: Box  # it owns these pixels, and the crowns whose seed lies here
    extent: Box  # the core with enough round it for those crowns and their rivals; whole cells
    windows: tuple[Box, ...]


@dataclass(frozen=True)
class Plan:
    grid: Grid
    region: shapely.Geometry
    box: Box  # of the output rasters
    strips: list[list[Block]]

    @property
    def window_count(self) -> int:
        return sum(len({w for block in strip for w in block.windows}) for strip in self.strips)


def plan_blocks(grid: Grid, region: shapely.Geometry, block_side: int = BLOCK) -> Plan:
    pixel_m = grid.pixel_m.min()
    margin = ceil(MAX_RADIUS_M / pixel_m)  # a crown on the region's boundary is seen whole
    halo = ceil(2 * MAX_REACH_M / pixel_m)
    shapely.prepare(region)

    def near(box: Box) -> bool:
        return bool(region.intersects(grid.outline(box.grown(margin))))

    def whole_cells(box: Box) -> Box:
        return box.intersection(grid.box).scaled(1 / STRIDE).scaled(STRIDE)

    box = grid.box_around(region.bounds).intersection(grid.box)
    strips: dict[int, list[Block]] = {}
    for core in filter(near, whole_cells(box.grown(margin)).tiles(block_side)):
        extent = whole_cells(core.grown(halo))
        windows = tuple(filter(near, windows_touching(extent, grid.box)))
        strip = core.left // (block_side * STRIP_BLOCKS)
        strips.setdefault(strip, []).append(Block(core, extent, windows))
    return Plan(grid, region, box, list(strips.values()))
