"""Writing one tile's rasters."""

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
from ..geo.orthophoto import Orthophoto
from ..project.truth import NOT_OUTLINED, Truth
from .outlines import Outline, outlines_in
from .tileset import IMAGES, INSTANCES, MASKS, NO_INSTANCE, Tile, tile_file


@dataclass(frozen=True)
class Cutter:
    folder: Path
    orthophoto: Orthophoto
    grid: Grid
    truth: Truth

    @cached_property
    def _crs(self) -> CRS | None:
        """By its code where it has one: GDAL then need not search for it with every file."""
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
        """The tile with its counts, and its crowns' outlines. None if it shows no label."""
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


def _numbered(crowns: NDArray[np.int32]) -> tuple[NDArray[np.intp], NDArray[np.uint16]]:
    """The rows of the crowns that show, and those crowns numbered from 1."""
    flat = crowns.ravel()
    shown = np.unique(np.append(flat[0], flat[1:][flat[1:] != flat[:-1]]))
    shown = shown[shown > 0]
    numbers = np.zeros(shown.max(initial=0) + 2, np.uint16)
    numbers[shown], numbers[NOT_OUTLINED] = np.arange(1, len(shown) + 1), NO_INSTANCE
    return shown - 1, numbers.take(crowns)
