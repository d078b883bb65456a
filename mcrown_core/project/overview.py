"""A species raster at a size that fits in memory: to show it, and to see what was mapped."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import rasterio.features
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..contract.legend import NO_DATA
from ..geo.class_rasters import ClassRaster
from ..geo.grid import Box, Geometries, Grid
from ..geo.rasters import open_raster, reading
from ..jobs.repaint import repainted
from .crown_source import CrownSource

MAX_PIXELS = 16_000_000
PIECE = 256  # pixels. The mapped ground is outlined in pieces, which are quick to cut


@dataclass(frozen=True)
class Overview:
    grid: Grid
    ids: NDArray[np.uint8]

    @classmethod
    def of(cls, path: Path, unit_m: float) -> Self:
        """From the file's own overviews."""
        with ClassRaster(path) as raster:
            full = replace(raster.grid, unit_m=unit_m)
        shrink = max(1, (np.prod(full.box.shape) / MAX_PIXELS) ** 0.5)
        rows, columns = (max(1, round(side / shrink)) for side in full.box.shape)
        with open_raster(str(path)) as file, reading(str(path)):
            ids = file.read(
                1, out_shape=(rows, columns), masked=file.nodata not in (None, 0, NO_DATA)
            )
        scale = Affine.scale(full.box.right / columns, full.box.bottom / rows)
        grid = replace(full, transform=full.transform @ scale, box=Box(0, 0, columns, rows))
        return cls(grid, np.ma.filled(ids, NO_DATA).astype(np.uint8))

    def showing(self, source: CrownSource) -> Self:
        """With the edits since the raster was painted."""
        state, ids = source.state, self.ids.copy()
        if state and state.painted_revision != state.revision:
            for box in self.grid.box.tiles(4 * PIECE):
                part = box.within(self.grid.box)
                ids[part] = repainted(ids[part], self.grid, box, source.file, state.legend)
        return replace(self, ids=ids)

    def mapped_share(self, shapes: Geometries) -> NDArray[np.float64]:
        pieces = []
        for box in self.grid.box.tiles(PIECE):
            mapped = self.ids[box.within(self.grid.box)] != NO_DATA
            if mapped.all():
                pieces.append(self.grid.outline(box))
            elif mapped.any():
                traced = rasterio.features.shapes(
                    mapped.view(np.uint8), mapped, transform=self.grid.transform_of(box)
                )
                pieces += [shapely.geometry.shape(outline) for outline, _ in traced]
        ground = shapely.make_valid(np.array(pieces, object))
        shape, piece = shapely.STRtree(ground).query(shapes)
        shared = shapely.area(shapely.intersection(shapes[shape], ground[piece]))
        return np.asarray(np.bincount(shape, shared, len(shapes)) / shapely.area(shapes)).clip(0, 1)
