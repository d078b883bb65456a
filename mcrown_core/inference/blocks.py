"""One block of the map, from its tiles. It needs no torch, so it runs in light processes."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from ..crowns.delineate import Crowns, delineate
from ..crowns.maps import DEPTH, TREE
from ..crowns.settings import CrownSettings
from ..geo.grid import Box
from ..model.architecture import STRIDE
from .maps import BlendedTile, Maps, assemble, crown_features, crown_sums
from .windows import Block
from .work import BlockCells, BlockCrowns, Work


def find_crowns(
    maps: Maps, core: Box, gsd_m: float, settings: CrownSettings
) -> tuple[Crowns, NDArray[np.float32]]:
    """Give the crowns whose seed lies in the pixels `core`, and the features that name their species."""
    extent, cell_m = maps.box.scaled(1 / STRIDE), STRIDE * gsd_m
    cells = np.moveaxis(maps.cells, 0, -1)
    crowns = delineate(
        cells, maps.heights, extent, core.scaled(1 / STRIDE), cell_m, settings, maps.coarse
    )
    sums = crown_sums(maps, crowns.outlines, species=False)
    descriptors = crown_features(sums, shapely.area(crowns.outlines) * cell_m**2)
    return crowns, np.hstack([crowns.class_outputs, descriptors])


def canopy_of(maps: Maps, box: Box) -> NDArray[np.uint8]:
    """Give the probability of canopy, from 0 to 255, in each cell of a box of pixels."""
    cells = box.scaled(1 / STRIDE).within(maps.box.scaled(1 / STRIDE))
    return np.asarray((maps.cells[TREE][cells] * np.float32(255)).round(), np.uint8)


@dataclass(frozen=True)
class BlockMaker:
    work: Work
    gsd_m: float
    settings: CrownSettings
    save_depth: bool

    def _cells(self, maps: Maps, core: Box) -> BlockCells:
        padded = core.grown(STRIDE).intersection(maps.box)
        cells = padded.scaled(1 / STRIDE).within(maps.box.scaled(1 / STRIDE))
        depth = maps.cells[DEPTH][cells] if self.save_depth else np.empty(0, np.float16)
        bits = np.packbits(maps.valid[padded.within(maps.box)], 1)
        return BlockCells(np.array(padded), canopy_of(maps, padded), bits, depth)

    def _crowns(self, maps: Maps, core: Box) -> BlockCrowns | None:
        crowns, features = find_crowns(maps, core, self.gsd_m, self.settings)
        if not len(features):
            return None
        _, points, (rings, polygons) = shapely.to_ragged_array(crowns.outlines)
        return BlockCrowns(points, rings, polygons, crowns.seeds, features, crowns.heights_m)

    def __call__(self, task: tuple[Block, list[Box]]) -> Block:
        block, tiles = task
        maps = assemble(block.extent, ((box, self.work.get(BlendedTile, box)) for box in tiles))
        self.work.put(BlockCells, block.core, maps and self._cells(maps, block.core))
        self.work.put(BlockCrowns, block.core, maps and self._crowns(maps, block.core))
        return block
