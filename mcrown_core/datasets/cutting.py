"""Writing one tile's rasters."""

from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import rasterio
from numpy.typing import NDArray
from rasterio.crs import CRS

from ..contract.legend import NO_DATA
from ..geo.grid import Box, Grid
from ..geo.heights import Heights, possible_heights
from ..geo.orthophoto import Orthophoto
from ..parallel import CORES, prefetch
from ..project.truth import NOT_OUTLINED, Truth
from .outlines import Outline, outlines_in
from .relief import DepthPrior
from .tileset import DEPTH, HEIGHTS, IMAGES, INSTANCES, MASKS, NO_INSTANCE, Tile, tile_file

THREADS = min(CORES, 4)  # more would wait for Python's lock


@dataclass(frozen=True)
class Cutter:
    folder: Path
    orthophoto: Orthophoto
    grid: Grid
    truth: Truth

    @cached_property
    def _crs(self) -> CRS | None:
        """Name the CRS by its code if it has one, so that GDAL need not search for it with every file."""
        crs = self.grid.crs
        return crs and (
            CRS.from_epsg(code) if (code := crs.to_epsg(100)) else CRS.from_wkt(crs.to_wkt())
        )

    def write(
        self,
        layer: str,
        tile: Tile,
        pixels: NDArray,
        valid: NDArray[np.bool_] | None,
        **options: object,
    ) -> None:
        bands = pixels[None] if pixels.ndim == 2 else np.stack(cv2.split(pixels))
        count, rows, columns = bands.shape
        path, place = tile_file(self.folder, layer, tile.name), self.grid.transform_of(tile.box)
        path.parent.mkdir(exist_ok=True)
        with rasterio.open(
            path, "w", "GTiff", columns, rows, count, self._crs, place, bands.dtype, **options
        ) as file:
            file.write(bands)
            if valid is not None and not valid.all():
                file.write_mask(valid)

    def cut(self, tile: Tile) -> tuple[Tile, list[Outline]] | None:
        """Give the tile with its counts, and its crowns' outlines. None if it shows no label."""
        rgb, valid = self.orthophoto.read(self.grid, tile.box)
        classes, crowns = self.truth.paint(self.grid, tile.box)
        if not valid.all():
            classes[~valid], crowns[~valid] = NO_DATA, NOT_OUTLINED
        counts = cv2.calcHist([classes], [0], None, [256], [0, 256]).ravel().astype(int)
        rows, instances = _numbered(crowns)
        if counts[NO_DATA] == classes.size and not len(rows):
            return None
        # Forest hardly compresses, and plain pixels are the quickest to write and to train from.
        self.write(IMAGES, tile, rgb, valid, photometric="rgb", blockysize=len(rgb))
        self.write(
            MASKS, tile, classes, None, nodata=NO_DATA, compress="packbits", blockysize=len(rgb)
        )
        packed = {"compress": "zstd", "zstd_level": 1, "blockysize": len(rgb)}
        self.write(INSTANCES, tile, instances, None, nodata=NO_INSTANCE, **packed)
        named = rows[self.truth.ids[rows] != NO_DATA]
        ids, numbers = np.unique(self.truth.ids[named], return_counts=True)
        tile = replace(
            tile,
            complete=bool(counts[NO_DATA] == valid.size - np.count_nonzero(valid)),
            pixels={i: int(counts[i]) for i in np.flatnonzero(counts[:NO_DATA]).tolist()},
            crowns=dict(zip(ids.tolist(), numbers.tolist(), strict=True)),
        )
        shown: Box = tile.box.intersection(self.grid.box)
        return tile, outlines_in(self.truth, named, self.grid, tile.box, shown)

    def cut_all(
        self, planned: list[Tile], on_tile: Callable[[], None]
    ) -> Generator[tuple[Tile, list[Outline]], None, None]:
        with closing(prefetch(self.cut, planned, THREADS, 2 * THREADS)) as results:
            for result in results:
                on_tile()
                if result:
                    yield result

    def write_relief(self, tile: Tile, prior: DepthPrior | None, heights: Heights | None) -> None:
        measured = possible_heights(heights.read(tile.box)).astype(np.float32) if heights else None
        packed = {"nodata": np.nan, "compress": "deflate", "zlevel": 1}
        if measured is not None:
            self.write(HEIGHTS, tile, measured, None, predictor=3, **packed)
        if prior:
            pixels = self.orthophoto.read(self.grid, tile.box)
            self.write(DEPTH, tile, prior(pixels, measured), None, **packed)


def _numbered(crowns: NDArray[np.int32]) -> tuple[NDArray[np.intp], NDArray[np.uint16]]:
    """Give the rows of the crowns that show, and those crowns numbered from 1."""
    flat = crowns.ravel()
    shown = np.unique(np.append(flat[0], flat[1:][flat[1:] != flat[:-1]]))
    shown = shown[shown > 0]
    numbers = np.zeros(shown.max(initial=0) + 2, np.uint16)
    numbers[shown], numbers[NOT_OUTLINED] = np.arange(1, len(shown) + 1), NO_INSTANCE
    return shown - 1, numbers.take(crowns)
