"""One raster of heights or elevations, read in metres, with its fill as missing data."""

import re
from math import ceil
from threading import Lock

import numpy as np
import pyproj
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.crs import CRS
from rasterio.enums import Resampling
from rasterio.io import DatasetReader
from rasterio.warp import reproject
from rasterio.windows import Window

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .coverage import coverage_of
from .grid import Box, Grid, covering, transformed
from .rasters import LOCAL_CRS, placement, reading

UNITS_M = {
    r"us[ _-]?(survey[ _-]?)?f(oo|ee)?t|f(oo|ee)?t[ _-]?us": 1200 / 3937,
    r"(international[ _-]?)?f(oo|ee)?t": 0.3048,
    r"mm|millimet(er|re)s?": 0.001,
    r"cm|centimet(er|re)s?": 0.01,
    r"dm|decimet(er|re)s?": 0.1,
    r"m|met(er|re)s?": 1.0,
}
FILLS = (-32768, -32767, -9999, -999, -99, 9999, 32767, 65535)  # as programs write "no data"
ON_EARTH_M = (-500, 9000)


def unit_named(name: str | None) -> float | None:
    """Give the length in metres of a unit such as "ft", or None if the name is not known."""
    name = (name or "").strip().casefold()
    return next((metres for unit, metres in UNITS_M.items() if re.fullmatch(unit, name)), None)


def declared_unit_m(file: DatasetReader) -> float | None:
    """Give the unit that the band or the vertical CRS declares, if any does.

    Under a CRS in feet, undeclared heights may be feet, or metres that were reprojected.
    """
    tags = {key.casefold(): text for key, text in (file.tags() | file.tags(1)).items()}
    names = (file.units[0], *map(tags.get, ("units", "unit", "z_units", "vertical_units")))
    crs = pyproj.CRS(file.crs) if file.crs else None
    axes = crs.axis_info if crs else []
    declared = [*filter(None, map(unit_named, names))]
    declared += [axis.unit_conversion_factor for axis in axes if axis.direction == "up"]
    if declared and np.allclose(declared, declared[0], rtol=1e-4):
        return declared[0]
    if declared or (crs and crs.is_projected and axes[0].unit_conversion_factor != 1):
        raise RefusalError(Message.HEIGHT_UNIT_UNCLEAR, path=file.name)
    return None


def read_metres(
    file: DatasetReader, window: Window, unit_m: float = 1.0, shape: tuple[int, int] | None = None
) -> NDArray[np.float32]:
    """The first band with its scale and offset, and NaN for fill, whether it is declared or not."""
    with reading(file.name):
        stored = file.read(1, window=window, out_shape=shape, masked=True)
    fill = np.isin(stored.data, (*FILLS, 255) if stored.dtype == np.uint8 else FILLS)
    metres = (stored.astype(np.float64).filled(np.nan) * file.scales[0] + file.offsets[0]) * unit_m
    real = (metres > ON_EARTH_M[0]) & (metres < ON_EARTH_M[1]) & ~fill
    return np.where(real, metres, np.nan).astype(np.float32)


class Elevations:
    """An open raster, read on grids that have the CRS `crs`. Any number of threads may read at once."""

    def __init__(self, file: DatasetReader, crs: pyproj.CRS | None, unit: str | None) -> None:
        self.path, self.zero_is_fill = file.name, False
        self._file, self._turn = file, Lock()
        unit_m = unit_named(unit) or declared_unit_m(file)
        self._unit_m, self.metres_assumed = unit_m or 1.0, unit_m is None
        self._place = placement(file)
        own = pyproj.CRS(file.crs).to_2d() if crs and file.crs else None
        self._to_file = None
        self._systems = dict.fromkeys(("src_crs", "dst_crs"), CRS.from_wkt(LOCAL_CRS))
        if own and crs and not own.equals(crs.to_2d(), ignore_axis_order=True):
            self._to_file = pyproj.Transformer.from_crs(crs.to_2d(), own, always_xy=True)
            self._systems = {"src_crs": own, "dst_crs": crs.to_2d()}

    def covered(self) -> shapely.Geometry:
        """The ground that may have values, in the grids' CRS."""
        pixels = Grid(None, Affine.scale(1, -1), Box(0, 0, self._file.width, self._file.height))
        shapes = transformed(coverage_of(self._file, pixels), self._place @ ~pixels.transform)
        ground = shapely.union_all(shapes)
        if to_file := self._to_file:
            ground = shapely.transform(
                ground.segmentize(ground.length / 64),
                lambda x, y: to_file.transform(x, y, direction="INVERSE"),
                interleaved=False,
            )
        return shapely.make_valid(ground) if np.isfinite(ground.bounds).all() else shapely.Polygon()

    def read(self, grid: Grid, box: Box) -> NDArray[np.float32]:
        """Resample to a box. Fill is taken out first, or it would mix into the values beside it."""
        metres = np.full(box.shape, np.nan, np.float32)
        x, y = shapely.get_coordinates(grid.outline(box.grown(1))).T
        columns, rows = ~self._place @ (self._to_file.transform(x, y) if self._to_file else (x, y))
        if not np.isfinite([columns, rows]).all():
            return metres
        under = covering(columns.min(), rows.min(), columns.max(), rows.max())
        # Much finer pixels are thinned, so that memory follows the box and not the file.
        step = max(1, int(max(under.shape) / max(box.grown(1).shape) / 2))
        under = under.grown(2 * step).intersection(Box(0, 0, self._file.width, self._file.height))
        if under.empty:
            return metres
        shape = ceil(under.shape[0] / step), ceil(under.shape[1] / step)
        with self._turn:
            source = read_metres(self._file, under.window, self._unit_m, shape)
        if self.zero_is_fill:
            source[source == 0] = np.nan
        scale = Affine.scale(*np.divide(under.shape, shape)[::-1])
        reproject(
            source,
            metres,
            src_transform=self._place @ Affine.translation(under.left, under.top) @ scale,
            dst_transform=grid.transform_of(box),
            src_nodata=np.nan,
            dst_nodata=np.nan,
            resampling=Resampling.bilinear,
            **self._systems,
        )
        return metres
