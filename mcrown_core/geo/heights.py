"""Measured heights: a canopy height model, or a surface less a terrain model."""

from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path
from threading import Lock
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from rasterio.enums import Resampling
from rasterio.vrt import WarpedVRT
from rasterio.warp import transform_bounds
from rasterio.windows import Window

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .grid import Box, Grid
from .rasters import open_raster, reading

HIGHEST_FLOOR_M = 45.0  # no canopy is higher than this even in its gaps
TALLEST_TREE_M = 130.0
LOCAL_CRS = 'LOCAL_CS["image",UNIT["metre",1]]'


class Heights:
    """Use it in a `with` block."""

    def __init__(self, surface: str, terrain: str | None, grid: Grid) -> None:
        self._grid, self._rasters, self._turn = grid, [], Lock()
        with ExitStack() as stack:
            for path in filter(None, (surface, terrain)):
                file = stack.enter_context(open_raster(path))
                crs = grid.crs or LOCAL_CRS
                warped = WarpedVRT(
                    file,
                    src_crs=(grid.crs and file.crs) or crs,
                    crs=crs,
                    transform=grid.transform_of(grid.box),
                    width=grid.box.shape[1],
                    height=grid.box.shape[0],
                    resampling=Resampling.bilinear,
                    dtype="float32",
                    nodata=np.nan,
                )
                self._rasters.append((path, stack.enter_context(warped)))
            self._check(surface)
            self._open = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.close()

    def _check(self, surface: str) -> None:
        """Judge the heights by a lattice of patches over the ground that all the rasters share."""
        shared = self._grid.box
        for path, raster in self._rasters:
            bounds = transform_bounds(raster.src_crs, raster.crs, *raster.src_dataset.bounds)
            if np.isfinite(bounds).all():
                shared = shared.intersection(self._grid.box_around(bounds))
            if shared.empty or not np.isfinite(bounds).all():
                raise RefusalError(Message.HEIGHT_ELSEWHERE, path=path)
        columns, rows = (
            np.linspace(shared[axis], shared[axis + 2], 6, endpoint=False, dtype=int)
            for axis in (0, 1)
        )
        sample = np.array(
            [self.read(Box(x, y, x + 64, y + 64)) for x in columns.tolist() for y in rows.tolist()]
        )
        if np.isfinite(sample).any():
            lowest, middle = np.nanpercentile(sample, [1, 50])
            if lowest > HIGHEST_FLOOR_M or middle > TALLEST_TREE_M:
                raise RefusalError(Message.HEIGHT_ELEVATIONS, path=surface, lowest=round(lowest))

    def read(self, box: Box) -> NDArray[np.float32]:
        """Metres above the ground, or NaN."""
        heights = np.full(box.shape, np.nan, np.float32)
        inside = box.intersection(self._grid.box)
        layers = []
        for path, raster in self._rasters:
            with self._turn, reading(path):
                stored = raster.read(1, window=Window.from_slices(*inside.within(self._grid.box)))
                layers.append(stored * raster.src_dataset.scales[0])
        heights[inside.within(box)] = layers[0] - sum(layers[1:])
        return heights


class HeightFiles(NamedTuple):
    """What a user gave, which may be nothing."""

    surface: str | None = None
    terrain: str | None = None

    def on(self, grid: Grid) -> AbstractContextManager[Heights | None]:
        return Heights(self.surface, self.terrain, grid) if self.surface else nullcontext()

    @property
    def version(self) -> list[tuple[str, int]]:
        files = map(Path, filter(None, self))
        return [(file.name, file.stat().st_mtime_ns) for file in files if file.exists()]
