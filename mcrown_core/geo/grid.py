"""Pixel rectangles, and north-up grids with their true size on the ground."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np
import pyproj
import shapely
from affine import Affine
from numpy.typing import ArrayLike, NDArray
from rasterio.windows import Window

from ..contract.messages import Message
from ..contract.reporting import RefusalError

if TYPE_CHECKING:  # helper processes start sooner without it
    from geopandas import GeoDataFrame

Geometries = NDArray[np.object_]
Bounds = tuple[float, float, float, float]

SAME_SCALE = 0.01  # pixels within this share of the wanted size are not resampled
SPATIAL_BLOCK_M = 50  # the side of the squares that are held out together in cross-validation


class Box(NamedTuple):
    """Pixels from `left` and `top` up to, but without, `right` and `bottom`."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def shape(self) -> tuple[int, int]:
        return max(0, self.bottom - self.top), max(0, self.right - self.left)

    @property
    def empty(self) -> bool:
        return 0 in self.shape

    @property
    def window(self) -> Window:
        return Window(self.left, self.top, *self.shape[::-1])

    def intersection(self, other: "Box") -> "Box":
        return Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def hull(self, other: "Box") -> "Box":
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def grown(self, margin: int) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def moved(self, down: int, across: int) -> "Box":
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def scaled(self, factor: float) -> "Box":
        return covering(*(side * factor for side in self))

    def within(self, outer: "Box") -> tuple[slice, slice]:
        """This box's place in an array that holds `outer`."""
        return (
            slice(self.top - outer.top, self.bottom - outer.top),
            slice(self.left - outer.left, self.right - outer.left),
        )

    def tiles(self, side: int) -> Iterator["Box"]:
        """This box cut at the multiples of `side`, row by row."""
        for top in range(self.top // side * side, self.bottom, side):
            for left in range(self.left // side * side, self.right, side):
                yield self.intersection(Box(left, top, left + side, top + side))


def covering(left: float, top: float, right: float, bottom: float) -> Box:
    """The least box that holds these pixel coordinates, forgiving rounding errors."""
    return Box(floor(left + 1e-4), floor(top + 1e-4), ceil(right - 1e-4), ceil(bottom - 1e-4))


def transformed(geometry: Geometries, transform: Affine) -> Geometries:
    matrix = np.array(transform).reshape(3, 3)[:2]
    moved: Geometries = shapely.transform(geometry, lambda xy: xy @ matrix[:, :2].T + matrix[:, 2])
    return moved


@dataclass(frozen=True)
class Grid:
    crs: pyproj.CRS | None
    transform: Affine  # north up
    box: Box
    unit_m: float = 1.0  # of the coordinates, where no CRS ties them to the earth

    @cached_property
    def _to_degrees(self) -> pyproj.Transformer | None:
        if self.crs is None or self.crs.geodetic_crs is None:
            return None
        geographic = pyproj.crs.GeographicCRS(datum=self.crs.geodetic_crs.datum)
        return pyproj.Transformer.from_crs(self.crs, geographic, always_xy=True)

    def metres_per_unit(self, x: ArrayLike, y: ArrayLike) -> NDArray[np.float64]:
        """True ground metres in one map unit along x and along y, as (2, points)."""
        x, y = np.atleast_1d(x).astype(float), np.atleast_1d(y).astype(float)
        if self.crs is None or self._to_degrees is None:
            unit_m = self.crs.axis_info[0].unit_conversion_factor if self.crs else self.unit_m
            return np.full((2, len(x)), unit_m)
        earth, step = self.crs.get_geod() or pyproj.Geod(ellps="WGS84"), 10 * self.transform.a
        lon, lat = self._to_degrees.transform(np.r_[x, x + step, x], np.r_[y, y, y + step])
        start = np.tile(lon[: len(x)], 2), np.tile(lat[: len(x)], 2)
        metres = earth.inv(
            start[0].tolist(), start[1].tolist(), lon[len(x) :].tolist(), lat[len(x) :].tolist()
        )[2]
        return np.reshape(metres, (2, -1)) / step

    @cached_property
    def centre_unit_m(self) -> NDArray[np.float64]:
        """True ground metres in one map unit along x and y, at the grid's centre."""
        centre = self.outline(self.box).centroid
        return self.metres_per_unit(centre.x, centre.y)[:, 0]

    @cached_property
    def pixel_m(self) -> NDArray[np.float64]:
        """A pixel's true width and height at the grid's centre."""
        return np.asarray(self.centre_unit_m * np.abs([self.transform.a, self.transform.e]))

    def areas_m2(self, polygons: Geometries) -> NDArray[np.float64]:
        corners = shapely.bounds(polygons).reshape(-1, 4)
        scale = self.metres_per_unit(corners[:, ::2].mean(1), corners[:, 1::2].mean(1))
        return np.asarray(shapely.area(polygons) * scale.prod(0))

    def at_gsd(self, gsd_m: float) -> Self:
        """The grid from the same corner whose pixels are `gsd_m` wide on the ground."""
        growth = gsd_m / self.pixel_m
        for axis, size in enumerate((self.transform.a, -self.transform.e)):
            round_sizes = (1.0, gsd_m / size)  # keep the pixels, or else a round size in metres
            near = (g for g in round_sizes if abs(g / growth[axis] - 1) < SAME_SCALE)
            growth[axis] = next(near, growth[axis])
        box = covering(*np.divide(self.box, np.tile(growth, 2)))
        return replace(self, transform=self.transform @ Affine.scale(*growth), box=box)

    def zoomed(self, factor: float) -> Self:
        transform = self.transform @ Affine.scale(1 / factor)
        return replace(self, transform=transform, box=self.box.scaled(factor))

    def transform_of(self, box: Box) -> Affine:
        return self.transform @ Affine.translation(box.left, box.top)

    def bounds(self, box: Box) -> Bounds:
        return *(self.transform @ (box.left, box.bottom)), *(self.transform @ (box.right, box.top))

    def outline(self, box: Box) -> shapely.Polygon:
        return shapely.box(*self.bounds(box))

    def box_around(self, bounds: Bounds) -> Box:
        west, south, east, north = bounds
        return covering(*(~self.transform @ (west, north)), *(~self.transform @ (east, south)))


def crs_named(name: str | None) -> pyproj.CRS | None:
    try:
        return pyproj.CRS(name) if name else None
    except pyproj.exceptions.CRSError as error:
        raise RefusalError(Message.CRS_UNKNOWN, value=name) from error


def ground_of(table: "GeoDataFrame", unit_m: float = 1.0) -> Grid:
    """A coarse grid round a layer that has no raster."""
    west, south, east, north = np.nan_to_num(table.total_bounds)
    size = max(east - west, north - south, 1e-6) / 1000
    box = covering(0, 0, max(1, (east - west) / size), max(1, (north - south) / size))
    return Grid(table.crs, Affine(size, 0, west, 0, -size, north), box, unit_m)
