"""A block of the final rasters: this run in its region, earlier runs outside, and crowns on top."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from ..contract.legend import CANOPY, DEAD, NO_DATA, Legend, class_of
from ..contract.merge import CONFIDENCE, DEPTH, OTHER_CANOPY, SPECIES, OutputFolder
from ..geo.grid import Box, Grid
from ..geo.rasterize import rasterize_over, rings_of
from ..geo.rasters import open_raster, read_nearest
from ..geo.regions import region_mask
from ..model.architecture import STRIDE
from ..project.changes import Changes
from ..project.compose import PAINTED_FIELDS, RASTER_TYPES, add_part, class_ids
from ..project.table import crowns_in
from .work import BlockCells, Work


class Canvas(NamedTuple):
    box: Box
    core: Box | None  # the core of this run's block there, if it has one
    region: shapely.Geometry  # the part of the region that lies near the box


@dataclass(frozen=True)
class Painter:
    folder: OutputFolder
    work: Work
    grid: Grid
    earlier: tuple[str, ...]  # the rasters that the folder holds already
    crowns: Path  # as this run predicted them
    legend: Legend
    changes: Changes | None  # to the project that the folder holds already

    def _classes(self, canopy: NDArray[np.uint8], box: Box) -> Sequence[NDArray]:
        """Give each pixel's class and that class's probability, from the cells' canopy and the crowns.

        The two bytes are painted together, as one number of 16 bits.
        """

        def paired(ids: NDArray, probabilities: NDArray) -> NDArray[np.uint16]:
            pairs = np.column_stack([ids, np.round(100 * probabilities)]).astype(np.uint8)
            return pairs.view(np.uint16).ravel()

        shares, canopy_id = np.arange(256) / 255, class_of(self.legend, CANOPY).id  # type: ignore[union-attr]
        table = paired(canopy_id * (shares > 0.5), np.maximum(shares, 1 - shares))
        smooth = cv2.resize(canopy, box.shape[::-1], interpolation=cv2.INTER_LINEAR_EXACT)
        fields = [*PAINTED_FIELDS, "confidence", "condition_confidence"]
        crowns = crowns_in(self.crowns, self.grid.bounds(box), columns=fields)
        of_species = crowns["confidence"].mask(crowns["condition"] == DEAD, 1)
        probabilities = (of_species * crowns["condition_confidence"]).to_numpy(float)
        outlines = rings_of(crowns.geometry.to_numpy(), ~self.grid.transform_of(box))
        values = paired(class_ids(crowns, self.legend), probabilities)
        painted = rasterize_over(outlines, values, cv2.LUT(smooth, table))
        return cv2.split(painted.view(np.uint8).reshape(*box.shape, 2))

    def _this_run(self, canvas: Canvas) -> dict[str, NDArray]:
        """Give each raster's pixels by its name, with no data where this run mapped nothing."""
        cells = canvas.core and self.work.get(BlockCells, canvas.core)
        if not (canvas.core and cells):
            return {}
        padded, part = Box(*cells.box.tolist()), canvas.core.intersection(canvas.box)
        if part.empty:
            return {}
        layers = dict(zip((SPECIES, CONFIDENCE), self._classes(cells.canopy, padded), strict=True))
        if cells.depth.size:
            layers[DEPTH] = cv2.resize(cells.depth.astype(np.float32), None, fx=STRIDE, fy=STRIDE)
        valid = np.unpackbits(cells.valid, 1).view(bool)[part.within(padded)]
        mapped = valid & region_mask(canvas.region, self.grid, part)
        whole = mapped.all()  # copying without a mask is several times as fast
        for name, pixels in layers.items():
            dtype, nodata = RASTER_TYPES[name]
            layers[name] = np.full(canvas.box.shape, nodata, dtype)
            target = layers[name][part.within(canvas.box)]
            np.copyto(target, pixels[part.within(padded)], where=bool(whole) or mapped)
        return layers

    def _merge(self, layers: dict[str, NDArray], box: Box, changes: Changes) -> None:
        """Fill in what this run has not mapped, and show the crowns that the project will have."""
        project, bounds = changes.project, self.grid.bounds(box)
        for name in self.earlier:
            if name == SPECIES:
                old = project.other_canopy(self.grid, box)
            else:
                with open_raster(str(self.folder.path / name)) as raster:
                    old = read_nearest(raster, self.grid, box)
            new = layers.get(name, old)
            layers[name] = np.where(np.isnan(new) if name == DEPTH else new == NO_DATA, old, new)
        if SPECIES in layers:
            crowns = (
                changes.standing(bounds),
                crowns_in(changes.path, bounds, columns=PAINTED_FIELDS),
            )
            layers[OTHER_CANOPY] = canopy = project.without_crowns(layers[SPECIES])
            layers[SPECIES] = project.painted(canopy, self.grid, box, pd.concat(crowns))

    def __call__(self, canvas: Canvas) -> int:
        """Store one box of each raster, and give how many pixels this run mapped there."""
        layers, box = self._this_run(canvas), canvas.box
        count = int(np.count_nonzero(layers[SPECIES] != NO_DATA)) if layers else 0
        if self.changes:
            self._merge(layers, box, self.changes)
        for name, pixels in layers.items():
            add_part(self.folder.ready / name, self.grid, box, pixels)
        return count
