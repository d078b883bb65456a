"""Two orthophotos of one forest, read on one grid whatever their resolutions and coordinate systems."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import pyproj
import shapely
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.coverage import tiles_under
from ..geo.grid import Box, Geometries, Grid, covering, transformed
from ..geo.orthophoto import Orthophoto, Pixels
from .coarse_copy import CoarseCopy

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


def _pixels(rgba: NDArray[np.uint8]) -> Pixels:
    return Pixels(np.ascontiguousarray(rgba[..., :3]), rgba[..., 3] == 255)


@dataclass(frozen=True)
class Flights:
    """Positions count pixels of `grid`, which lies on the new orthophoto."""

    old: Orthophoto
    new: Orthophoto
    work: Path  # the folder that keeps what has been done for this pair

    def __post_init__(self) -> None:
        if bool(self.old.grid.crs) != bool(self.new.grid.crs):
            raise RefusalError(Message.ONE_FLIGHT_PLACED, **self.names)

    @property
    def names(self) -> dict[str, str]:
        """For messages."""
        return {"old": Path(self.old.path).name, "new": Path(self.new.path).name}

    @cached_property
    def _copies(self) -> tuple[CoarseCopy, CoarseCopy]:
        return (
            CoarseCopy(self.old, self.old_grid, self.work / "old.tif"),
            CoarseCopy(self.new, self.grid, self.work / "new.tif"),
        )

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
        x, y = self.grid.transform @ tuple(positions.T)
        return np.column_stack(self._to_new.transform(x, y, direction="INVERSE"))

    def to_old_grid(self, positions: Points) -> Points:
        return np.column_stack(~self.old_grid.transform @ tuple(self.to_old_map(positions).T))

    def copy_imagery(self, ground: Geometries, progress: Callable[[float], None]) -> None:
        """Call it before any pixels are read. `ground` is in the new flight's coordinates."""
        rims = shapely.segmentize(shapely.envelope(ground), BLOCK * self.grid.transform.a)
        old_ground = shapely.transform(transformed(rims, ~self.grid.transform), self.to_old_map)
        if not tiles_under(self.old_grid, old_ground, BLOCK):
            raise RefusalError(Message.FLIGHTS_APART, **self.names)
        self._copies[0].make(old_ground, lambda done: progress(done / 2))
        self._copies[1].make(ground, lambda done: progress((1 + done) / 2))

    def old_pixels(self, box: Box, back: Move = np.asarray) -> Pixels:
        """The old imagery. `back` takes a position to where the old flight shows that ground."""
        return _pixels(resampled(self._copies[0].read, box, lambda at: self.to_old_grid(back(at))))

    def new_pixels(self, box: Box) -> Pixels:
        return _pixels(self._copies[1].read(box))
