"""An orthophoto's pixels on a coarser grid, kept in a tiled file.

Alignment and comparison each read every block with a wide margin. With the copy, a fine or a striped
orthophoto is still decoded only once.
"""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import rasterio
from numpy.typing import NDArray

from ..files.staging import refuse_if_full, written_whole
from ..geo.coverage import tiles_under
from ..geo.grid import Box, Geometries, Grid
from ..geo.orthophoto import Orthophoto
from ..parallel import CORES, prefetch

THREADS = min(4, CORES)  # that work on tiles or blocks
TILE = 256  # pixels. The rows of a striped file that one tile needs stay in GDAL's cache.
MARGIN = 256  # pixels round the wanted ground, which hold the largest shift and half a crown
LAYOUT = {
    "tiled": True,
    "sparse_ok": True,
    "bigtiff": "if_safer",
    "compress": "zstd",
    "zstd_level": 1,
}


@dataclass(frozen=True)
class CoarseCopy:
    orthophoto: Orthophoto
    grid: Grid
    path: Path

    def make(self, wanted: Geometries, progress: Callable[[float], None]) -> None:
        """Copy the imagery under these shapes and round them, unless that has been done."""
        if self.path.exists():
            return
        imaged = set(tiles_under(self.grid, self.orthophoto.coverage, TILE))
        tiles = [tile for tile in tiles_under(self.grid, wanted, TILE, MARGIN) if tile in imaged]
        read, size = partial(self.orthophoto.read, self.grid), self.grid.box.shape[::-1]
        with written_whole(self.path) as path:
            with (
                rasterio.open(path, "w", "GTiff", *size, 4, dtype="uint8", **LAYOUT) as file,
                closing(prefetch(read, tiles, THREADS, THREADS)) as pieces,
            ):
                for done, (tile, (rgb, valid)) in enumerate(zip(tiles, pieces, strict=True), 1):
                    rgba = np.dstack([rgb, valid * np.uint8(255)])
                    file.write(rgba.transpose(2, 0, 1), window=tile.window)
                    progress(done / len(tiles))
            refuse_if_full(path.parent)

    def read(self, box: Box) -> NDArray[np.uint8]:
        """Red, green, blue, and 255 where there is imagery. Any thread may call it."""
        rgba, part = np.zeros((*box.shape, 4), np.uint8), box.intersection(self.grid.box)
        if not part.empty:
            with closing(rasterio.open(self.path)) as file:
                rgba[part.within(box)] = file.read(window=part.window).transpose(1, 2, 0)
        return rgba
