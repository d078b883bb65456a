"""Opening and writing raster files."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import rasterio
import rasterio.shutil
from affine import Affine
from numpy.typing import NDArray
from rasterio.crs import CRS
from rasterio.enums import ColorInterp
from rasterio.errors import CRSError, NotGeoreferencedWarning, RasterioIOError
from rasterio.io import DatasetReader
from rasterio.windows import Window

from ..contract.merge import SPECIES
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..parallel import CORES
from .grid import Box, Grid

CACHE_BYTES, MAX_CACHE_BYTES = 96 << 20, 1 << 30  # GDAL's own would grow with the machine
GDAL_OPTIONS = {"GDAL_CACHEMAX": CACHE_BYTES, "GTIFF_IGNORE_READ_ERRORS": False}
LOCAL_CRS = 'LOCAL_CS["image",UNIT["metre",1]]'  # GDAL cannot warp without a CRS
FEWEST_COLOURS = 16  # a palette with fewer is a map of classes, and no photograph

# We have our own message for this. rasterio also raises it by mistake when threads rasterize.
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


def open_raster(path: str) -> DatasetReader:
    try:
        return rasterio.open(path)
    except RasterioIOError as error:
        cause = Message.IMAGE_UNREADABLE if Path(path).exists() else Message.FILE_MISSING
        raise RefusalError(cause, path=path) from error


def open_image(path: str) -> DatasetReader:
    """Open an image. A photograph with a palette opens as red, green, blue and alpha."""
    file = open_raster(path)
    if file.colorinterp != (ColorInterp.palette,) or Path(path).name == SPECIES:
        return file
    if len(set(file.colormap(1).values())) < FEWEST_COLOURS:
        return file
    file.close()
    return open_raster(f"vrt://{path}?expand=rgba")


def placement(file: DatasetReader) -> Affine:
    """Give a file's transform. An image that has none hangs below the origin, as it does in QGIS."""
    return Affine.scale(1, -1) if file.transform.is_identity else file.transform


def is_north_up(place: Affine) -> bool:
    return bool(place.b == place.d == 0 and place.a > 0 > place.e)


def crs_beside(image: Path) -> CRS | None:
    """Read the .prj file that ArcGIS puts beside a world file, which GDAL ignores."""
    try:
        return CRS.from_wkt(image.with_suffix(".prj").read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, CRSError):
        return None


@contextmanager
def reading(path: str) -> Iterator[None]:
    try:
        yield
    except RasterioIOError as error:
        raise RefusalError(Message.IMAGE_DAMAGED, path=path) from error


def read_nearest(raster: DatasetReader, grid: Grid, box: Box) -> NDArray:
    """One band of a north-up raster in the grid's CRS, and its no-data value beyond it."""
    pixels = np.full(box.shape, raster.nodata, raster.dtypes[0])
    part = box.intersection(grid.box_around(raster.bounds))
    if not part.empty:
        window = Window(*np.round(raster.window(*grid.bounds(part)).flatten(), 3))
        with reading(raster.name):
            pixels[part.within(box)] = raster.read(1, window=window, out_shape=part.shape)
    return pixels


def write_part(path: Path, grid: Grid, box: Box, pixels: NDArray) -> None:
    """Write one band of a box to a scratch file that is quick to write and to read."""
    size, packed = box.shape[::-1], {"tiled": True, "compress": "zstd", "zstd_level": 1}
    place = {"transform": grid.transform_of(box), "blockxsize": 512, "blockysize": 512}
    with rasterio.open(path, "w", "GTiff", *size, 1, dtype=pixels.dtype, **place, **packed) as file:
        file.write(pixels, 1)


def write_cog(source: str, target: Path) -> None:
    # GDAL would pack its temporary overviews so hard that the file took half as long again.
    with rasterio.Env(COG_TMP_COMPRESSION="PACKBITS"):
        rasterio.shutil.copy(
            source,
            target,
            driver="COG",
            compress="deflate",
            level=1,
            predictor="yes",
            resampling="nearest",
            num_threads=max(1, CORES // 2),  # two rasters are written at once
            bigtiff="if_safer",
            sparse_ok=True,
        )
