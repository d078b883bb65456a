"""A species raster as it stands: with every edit to its crowns, even if it has not been repainted."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, NO_TREE_CODE, Legend
from ..contract.merge import CONFIDENCE
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.class_rasters import ClassRaster
from ..geo.grid import Box
from ..jobs.repaint import repainted
from ..metrics.inputs import raster_legend
from .crown_source import CrownSource

BLOCK = 2048  # a sample's places depend on it


@dataclass(frozen=True)
class Census:
    pixels: NDArray[np.int64]  # blocks, 256
    hectares: NDArray[np.float64]  # by id
    digest: str  # of the pixels and their place


def raster_of(source: str) -> Path:
    found = CrownSource(source)
    if found.state and not found.raster:
        raise RefusalError(Message.NO_SPECIES_RASTER, path=source)
    return found.raster or Path(source)


class CurrentMap:
    def __init__(self, raster: ClassRaster) -> None:
        self._raster, self.source = raster, CrownSource(str(raster.path))
        if raster.path.name == CONFIDENCE or not (raster.placed or self.source.state):
            raise RefusalError(Message.NOT_A_SPECIES_RASTER, path=raster.path)
        self.grid = replace(raster.grid, unit_m=self.source.unit_m)
        self.legend: Legend = self.source.legend or raster_legend(raster)
        self.blocks = list(self.grid.box.tiles(BLOCK))
        self.codes = {NO_TREE: NO_TREE_CODE} | {entry.id: entry.code for entry in self.legend}

    def read(self, box: Box) -> NDArray[np.uint8]:
        ids, state = self._raster.read(self.grid, box), self.source.state
        if state and state.painted_revision != state.revision:
            return repainted(ids, self.grid, box, self.source.file, state.legend)
        return ids

    def survey(self, progress: Callable[[float], None]) -> Iterator[tuple[Box, NDArray[np.uint8]]]:
        for done, box in enumerate(self.blocks):
            progress(done / len(self.blocks))
            yield box, self.read(box)

    def census(self, progress: Callable[[float], None]) -> Census:
        digest, counts = hashlib.sha256(repr((self.grid.transform[:6], self.grid.box)).encode()), []
        for _, ids in self.survey(progress):
            digest.update(ids.tobytes())
            counts.append(cv2.calcHist([ids], [0], None, [256], [0, 256]).ravel())
        pixels = np.array(counts, np.int64)
        pixels[:, NO_DATA] = 0
        for value in set(np.flatnonzero(pixels.sum(0)).tolist()) - self.codes.keys():
            raise RefusalError(Message.MASK_CLASS, path=self._raster.path, value=value)
        if not pixels.any():
            raise RefusalError(Message.IMAGE_EMPTY, path=self._raster.path)
        outlines = np.array([self.grid.outline(box) for box in self.blocks])
        pixel_ha = (
            self.grid.areas_m2(outlines) / [np.prod(box.shape) for box in self.blocks] / 10_000
        )
        return Census(pixels, pixel_ha @ pixels, digest.hexdigest())

    def ids_at(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.uint8]:
        columns, rows = np.floor(~self.grid.transform @ (x, y)).clip(-1, 2**30).astype(int).tolist()
        boxes = (Box(c, r, c + 1, r + 1) for c, r in zip(columns, rows, strict=True))
        return np.array([self.read(box)[0, 0] for box in boxes], np.uint8)
