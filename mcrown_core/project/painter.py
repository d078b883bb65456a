"""A block of the final rasters: this run in its region, earlier runs outside, and crowns on top."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, Legend
from ..contract.merge import CONFIDENCE, DEPTH, SPECIES, OutputFolder
from ..crowns.maps import pixels_of
from ..geo.grid import Box, Grid
from ..geo.rasters import open_raster, read_nearest
from ..geo.regions import region_mask
from ..inference.work import BlockCells, Work
from ..model.architecture import STRIDE
from .changes import standing_crowns
from .compose import RASTER_TYPES, add_part, paint_crowns
from .project_file import crowns_in


class Canvas(NamedTuple):
    box: Box
    core: Box | None  # of this run's block there
    region: shapely.Geometry  # as far as it matters there


@dataclass(frozen=True)
class Painter:
    folder: OutputFolder
    work: Work
    grid: Grid
    earlier: tuple[str, ...]  # the rasters that the folder holds already
    crowns: Path  # this run's
    merging: bool
    renumber: NDArray[np.uint8]
    legend: Legend

    def _fresh(self, canvas: Canvas) -> dict[str, NDArray]:
        cells = canvas.core and self.work.get(BlockCells, canvas.core)
        if not (canvas.core and cells):
            return {}
        padded, part = Box(*cells.box.tolist()), canvas.core.intersection(canvas.box)
        if part.empty:
            return {}
        cells.verdicts[2] = self.renumber[cells.verdicts[2]]
        layers: dict[str, NDArray] = dict(
            zip((SPECIES, CONFIDENCE), pixels_of(cells.verdicts), strict=True)
        )
        if cells.depth.size:
            layers[DEPTH] = cv2.resize(cells.depth.astype(np.float32), None, fx=STRIDE, fy=STRIDE)
        valid = np.unpackbits(cells.valid, 1).view(bool)[part.within(padded)]
        mapped = valid & region_mask(canvas.region, self.grid, part)
        for name, pixels in layers.items():
            dtype, nodata = RASTER_TYPES[name]
            layers[name] = np.full(canvas.box.shape, nodata, dtype)
            np.copyto(
                layers[name][part.within(canvas.box)], pixels[part.within(padded)], where=mapped
            )
        return layers

    def _with_crowns(self, species: NDArray[np.uint8], box: Box) -> NDArray[np.uint8]:
        bounds = self.grid.bounds(box)
        crowns = crowns_in(self.crowns, bounds, columns=["species", "status"])
        if self.merging:
            crowns = pd.concat([crowns, standing_crowns(self.folder, bounds)], ignore_index=True)
        return paint_crowns(species, self.grid, box, crowns, self.legend)

    def __call__(self, canvas: Canvas) -> int:
        """Gives how many pixels this run mapped there."""
        layers = self._fresh(canvas)
        count = np.count_nonzero(layers[SPECIES] != NO_DATA) if layers else 0
        for name in self.earlier:
            with open_raster(str(self.folder.path / name)) as raster:
                old = read_nearest(raster, self.grid, canvas.box)
            new = layers.get(name, old)
            layers[name] = np.where(np.isnan(new) if name == DEPTH else new == NO_DATA, old, new)
        for name, pixels in layers.items():
            final = self._with_crowns(pixels, canvas.box) if name == SPECIES else pixels
            add_part(self.folder.ready / name, self.grid, canvas.box, final)
        return int(count)
