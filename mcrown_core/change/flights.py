"""Two orthophotos of one forest, read on one grid whatever their resolutions and coordinate systems."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import pyproj
import shapely
from numpy.typing import NDArray

from ..geo.coverage import refuse_if_too_large, tiles_under
from ..geo.grid import Box, Grid, covering
from ..geo.orthophoto import Orthophoto, Pixels

PIXEL_M = 0.2  # of the grid on which the flights are compared; finer detail never repeats
BLOCK = 1024  # pixels
KNOT = 16  # pixels between the places that are transformed exactly

Points = NDArray[np.float64]  # points, 2: x and y
Move = Callable[[Points], Points]


def resampled(read: Callable[[Box], NDArray], box: Box, source_of: Move) -> NDArray:
    """Fill a box from another raster. `source_of` says where in it each pixel position lies."""
    knots = box.scaled(1 / KNOT).grown(1)
    rows, columns = np.mgrid[knots.top : knots.bottom, knots.left : knots.right]
    places = source_of((np.column_stack([columns.ravel(), rows.ravel()]) + 0.5) * KNOT)
    source = covering(*places.min(0), *places.max(0))
    sparse = (places - source[:2] - 0.5).reshape(*knots.shape, 2).astype(np.float32)
    dense = cv2.resize(sparse, None, fx=KNOT, fy=KNOT)[box.within(knots.scaled(KNOT))]
    return np.asarray(cv2.remap(read(source), dense[..., 0], dense[..., 1], cv2.INTER_LINEAR))


@dataclass(frozen=True)
class Flights:
    """Positions count pixels of `grid`, which lies on the new orthophoto."""

    old: Orthophoto
    new: Orthophoto

    @cached_property
    def grid(self) -> Grid:
        return self.new.grid.at_gsd(PIXEL_M)

    @cached_property
    def old_grid(self) -> Grid:
        return self.old.grid.at_gsd(PIXEL_M)

    @cached_property
    def _to_new(self) -> pyproj.Transformer:
        old, new = self.old.grid, self.new.grid
        if old.crs and new.crs:
            return pyproj.Transformer.from_crs(old.crs, new.crs, always_xy=True)
        scale = old.unit_m / new.unit_m  # images without a place share their origin
        return pyproj.Transformer.from_pipeline(f"+proj=affine +s11={scale} +s22={scale}")

    def from_old_map(self, coordinates: Points) -> Points:
        """Where the old flight's coordinates lie if both flights are placed without error."""
        return np.column_stack(~self.grid.transform @ self._to_new.transform(*coordinates.T))

    def to_old_map(self, positions: Points) -> Points:
        coordinates = self.grid.transform @ tuple(positions.T)
        return np.column_stack(self._to_new.transform(*coordinates, direction="INVERSE"))

    def to_old_grid(self, positions: Points) -> Points:
        return np.column_stack(~self.old_grid.transform @ tuple(self.to_old_map(positions).T))

    def blocks_in(self, region: shapely.Geometry) -> list[Box]:
        """The blocks of the new flight that may hold imagery in a region of it."""
        shown = shapely.intersection(self.new.coverage, region)
        refuse_if_too_large(self.new.grid, shown)
        return tiles_under(self.grid, shown[shapely.area(shown) > 0], BLOCK)

    def overlap_in(self, box: Box) -> bool:
        """Whether the old orthophoto's rectangle reaches into a box."""
        corners = self.to_old_grid(np.array([box[:2], box[2:], box[::3], box[2:0:-1]], float))
        if not np.isfinite(corners).all():  # the old CRS has no place for this ground
            return False
        return not covering(*corners.min(0), *corners.max(0)).intersection(self.old_grid.box).empty

    def old_pixels(self, box: Box, back: Move = np.asarray) -> Pixels:
        """The old imagery. `back` takes a position to where the old flight shows that ground."""

        def read(source: Box) -> NDArray[np.uint8]:
            rgb, valid = self.old.read(self.old_grid, source)
            return np.dstack([rgb, valid * np.uint8(255)])

        moved = resampled(read, box, lambda positions: self.to_old_grid(back(positions)))
        return Pixels(np.ascontiguousarray(moved[..., :3]), moved[..., 3] == 255)

    def new_pixels(self, box: Box) -> Pixels:
        return self.new.read(self.grid, box)
