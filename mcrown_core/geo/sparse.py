"""Writing a raster that is mostly empty, such as the map of plots that lie far apart.

GDAL visits every pixel of the box to build overviews or a Cloud Optimized GeoTIFF, which takes
minutes for a few plots in a county. Here only the blocks that hold data are written, at each level.
"""

import struct
from collections.abc import Sequence
from math import ceil
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from rasterio.enums import ColorInterp
from rasterio.io import DatasetReader
from rasterio.windows import Window

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .coverage import coverage_of, tiles_under
from .grid import Box, Grid

BLOCK = 1024
MAX_MEGAPIXELS = 2_000_000  # in the box: 141 km square at 10 cm. The file's index grows with it
OVERVIEW_STEP = 4
ENTRY = struct.Struct("<HHQQ")  # of a BigTIFF's directory: tag, type, count and value
REDUCED_IMAGE = ENTRY.pack(254, 4, 1, 1)  # NewSubfileType, which marks an overview
PLANAR_CONFIGURATION = 284


def refuse_if_too_wide(grid: Grid, box: Box) -> None:
    if (pixels := box.shape[0] * box.shape[1]) > MAX_MEGAPIXELS * 10**6:
        pixel_km2 = grid.pixel_m.prod() / 10**6
        count, limit = (f"{size * pixel_km2:,.0f}" for size in (pixels, MAX_MEGAPIXELS * 10**6))
        raise RefusalError(Message.TOO_FAR_APART, count=count, limit=limit)


def _mark_as_overviews(path: Path) -> None:
    """Turn every page of a BigTIFF but the first into an overview.

    rasterio can append a page but cannot set its NewSubfileType. That entry takes the room of
    PlanarConfiguration, which means nothing for one band, and goes first, as tags must ascend.
    """
    with path.open("r+b") as file:

        def number() -> int:
            return int.from_bytes(file.read(8), "little")

        file.seek(8)
        first = page = number()
        while page:
            file.seek(page)
            entries = [file.read(ENTRY.size) for _ in range(number())]
            following = number()
            if page != first:
                others = (e for e in entries if ENTRY.unpack(e)[0] != PLANAR_CONFIGURATION)
                file.seek(page + 8)
                file.write(b"".join([REDUCED_IMAGE, *others][: len(entries)]))
            page = following


def _append_page(source: DatasetReader, target: Path, level: Grid, tiles: Sequence[Box]) -> None:
    profile = source.meta | {"driver": "GTiff", "transform": level.transform}
    profile["height"], profile["width"] = level.box.shape
    layout = {"tiled": True, "blockxsize": BLOCK, "blockysize": BLOCK, "sparse_ok": True}
    packing = {"compress": "deflate", "zlevel": 1, "bigtiff": "yes", "endianness": "little"}
    with rasterio.open(
        target, "w", **profile, **layout, **packing, append_subdataset=target.exists()
    ) as page:
        if source.colorinterp[0] == ColorInterp.palette:
            page.write_colormap(1, source.colormap(1))
        for tile in tiles:
            window = Window(*np.round(source.window(*level.bounds(tile)).flatten(), 3))
            page.write(source.read(1, window=window, out_shape=tile.shape), 1, window=tile.window)


def write_sparse(virtual: str, target: Path) -> None:
    """Copy a virtual raster of one band into a sparse GeoTIFF with overviews."""
    target.unlink(missing_ok=True)
    with rasterio.open(virtual) as source:
        level = full = Grid(None, source.transform, Box(0, 0, source.width, source.height))
        coverage = coverage_of(source, full)
        while True:
            _append_page(source, target, level, tiles_under(level, coverage, BLOCK))
            if max(level.box.shape) <= BLOCK:
                break
            rows, columns = (ceil(side / OVERVIEW_STEP) for side in level.box.shape)
            scale = Affine.scale(source.width / columns, source.height / rows)
            level = Grid(None, full.transform @ scale, Box(0, 0, columns, rows))
    _mark_as_overviews(target)
