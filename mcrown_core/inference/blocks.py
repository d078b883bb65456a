"""One block of the map, from its squares. It needs no torch, so it runs in light processes."""

from dataclasses import dataclass

import cv2
import numpy as np
import shapely

from ..crowns.delineate import Crowns, delineate
from ..crowns.maps import DEPTH, TREE
from ..crowns.settings import CrownSettings
from ..geo.grid import Box
from ..model.architecture import STRIDE
from .windows import Block
from .work import BlendedTile, BlockCells, BlockCrowns, Work


def _packed(crowns: Crowns) -> BlockCrowns | None:
    if not len(crowns.outlines):
        return None
    _, points, (rings, polygons) = shapely.to_ragged_array(crowns.outlines)
    return BlockCrowns(
        points, rings, polygons, crowns.seeds, crowns.tree, crowns.evidence, crowns.heights_m
    )


@dataclass(frozen=True)
class BlockMaker:
    work: Work
    channels: int
    cell_m: float
    settings: CrownSettings
    save_depth: bool

    def __call__(self, task: tuple[Block, list[Box]]) -> Block:
        block, squares = task
        extent = block.extent.scaled(1 / STRIDE)
        fields = np.zeros((self.channels, *extent.shape), np.float16)
        verdicts, valid = np.zeros((3, *extent.shape), np.uint8), np.zeros(block.extent.shape, bool)
        heights = None
        for box in squares:
            if square := self.work.get(BlendedTile, box):
                part = box.intersection(block.extent)
                cells = part.scaled(1 / STRIDE)
                source, target = cells.within(box.scaled(1 / STRIDE)), cells.within(extent)
                fields[:, *target], verdicts[:, *target] = (
                    square.fields[:, *source],
                    square.verdicts[:, *source],
                )
                valid[part.within(block.extent)] = np.unpackbits(square.valid, 1)[part.within(box)]
                if square.heights.size:
                    heights = (
                        np.full(extent.shape, np.nan, np.float32) if heights is None else heights
                    )
                    heights[target] = square.heights[source]
        raster = crowns = None
        if valid.any():
            if not valid.all():
                shown = cv2.resize(
                    valid.view(np.uint8) * 255, extent.shape[::-1], interpolation=cv2.INTER_AREA
                )
                fields[TREE] *= shown / np.float32(255)
            core = block.core.scaled(1 / STRIDE)
            found = delineate(
                np.moveaxis(fields, 0, -1), heights, extent, core, self.cell_m, self.settings
            )
            padded = block.core.grown(STRIDE).intersection(block.extent)
            around = padded.scaled(1 / STRIDE).within(extent)
            depth = fields[DEPTH][around] if self.save_depth else np.empty(0)
            bits = np.packbits(valid[padded.within(block.extent)], 1)
            raster = BlockCells(
                np.array(padded), verdicts[:, *around], bits, depth.astype(np.float16)
            )
            crowns = _packed(found)
        self.work.put(BlockCells, block.core, raster)
        self.work.put(BlockCrowns, block.core, crowns)
        return block
