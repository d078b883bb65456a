"""A raster of class ids, such as species.tif or a mask, with the legend that lies beside it."""

from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import Self
from xml.etree import ElementTree  # nosec B405 - GDAL has parsed the same file

import numpy as np
import pyproj
from numpy.typing import NDArray
from rasterio.vrt import WarpedVRT

from ..contract.legend import NO_DATA, NO_TREE, Legend, LegendClass
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..files.legend_tables import allows_canopy_masks, legend_file, legend_in
from .coverage import coverage_of, is_scattered, pixels_under, refuse_if_too_large, tiles_under
from .grid import Box, Grid
from .rasters import LOCAL_CRS, open_raster, placement, reading


def attribute_legend(path: Path) -> Legend:
    """Read the attribute table that MonoCrown writes beside species.tif, if there is one."""
    table = path.with_name(path.name + ".aux.xml")
    if not table.is_file():
        return ()
    root = ElementTree.parse(table)  # nosec B314
    names = [field.findtext("Name") for field in root.iter("FieldDefn")]
    rows = (dict(zip(names, (f.text or "" for f in row), strict=False)) for row in root.iter("Row"))
    return tuple(
        LegendClass(
            int(row["value"]),
            row["code"],
            row["name"],
            "#" + bytes(int(row[part]) for part in ("red", "green", "blue")).hex(),
        )
        for row in rows
        if {"value", "code", "name", "red", "green", "blue"} <= row.keys()
        and int(row["value"]) != NO_TREE
    )


class ClassRaster:
    """An open raster of class ids. Use it in a `with` block, and from one thread at a time."""

    def __init__(self, path: Path, gsd_m: float | None = None) -> None:
        self.path = path
        self._legend_folders = list(path.resolve().parents)[: 1 + (path.parent.name == "masks")]
        with ExitStack() as stack:
            self._file = file = stack.enter_context(open_raster(str(path)))
            if file.count != 1 or not np.issubdtype(file.dtypes[0], np.integer):
                raise RefusalError(Message.MASK_VALUES, path=path)
            self.placed = not file.transform.is_identity
            self._place = placement(file)
            crs, unit_m = file.crs and pyproj.CRS(file.crs), gsd_m / self._place.a if gsd_m else 1.0
            self.grid = Grid(crs or None, self._place, Box(0, 0, file.width, file.height), unit_m)
            # What a file leaves out reads as its no-data value, or else as "no tree".
            whole = np.array([self.grid.outline(self.grid.box)])
            with reading(str(path)):
                self.coverage = coverage_of(file, self.grid) if file.nodata else whole
            refuse_if_too_large(self.grid, self.coverage)
            self._open = stack.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.close()

    def tiles(self, side: int) -> list[Box]:
        """All of the raster's tiles, row by row, or only those with data if it is mostly empty."""
        if is_scattered(self.grid.box, pixels_under(self.grid, self.coverage)):
            return tiles_under(self.grid, self.coverage, side)
        return list(self.grid.box.tiles(side))

    @cached_property
    def _only_0_and_255(self) -> bool:
        """Whether it has 255 and no class besides. The search ends at the first other value."""
        found = False
        with reading(str(self.path)):
            for box in self.tiles(2048):
                ids = self._file.read(1, window=box.window)
                if ((ids != NO_TREE) & (ids != NO_DATA) & (ids != self._file.nodata)).any():
                    return False
                found |= bool((ids == NO_DATA).any())
        return found

    @cached_property
    def _is_canopy_mask(self) -> bool:
        """Image tools write a mask with 255 for tree. It is read as if it had 1."""
        binary = self._file.nodata != NO_DATA and self._only_0_and_255
        return binary and allows_canopy_masks(self._legend_folders)

    @cached_property
    def legend(self) -> Legend:
        """The attribute table or a legend.csv beside it. Without either, a value is its own code."""
        if legend := attribute_legend(self.path):
            return legend
        folders, values = self._legend_folders, self.values()
        if not values and self._only_0_and_255 and not legend_file(folders):
            raise RefusalError(Message.MASK_AMBIGUOUS, path=self.path)
        return legend_in(folders, values)

    def read(self, grid: Grid, box: Box) -> NDArray[np.uint8]:
        """The nearest ids on any grid, and NO_DATA where there are none."""
        file, crs = self._file, grid.crs or LOCAL_CRS
        # In a canopy mask 255 is taken, so another value marks what is missing until the end.
        missing = NO_DATA - 1 if self._is_canopy_mask else NO_DATA
        with reading(str(self.path)):
            if (grid.crs, grid.transform) == (self.grid.crs, self._place):
                ids = np.full(box.shape, missing, np.promote_types(file.dtypes[0], np.uint8))
                part = box.intersection(self.grid.box)
                if not part.empty:
                    ids[part.within(box)] = file.read(1, window=part.window)
                if file.nodata not in (None, NO_DATA, NO_TREE):
                    ids[ids == file.nodata] = missing
            else:
                with WarpedVRT(
                    file,
                    src_crs=(grid.crs and file.crs) or crs,
                    src_transform=self._place,
                    src_nodata=file.nodata or None,
                    crs=crs,
                    transform=grid.transform_of(box),
                    width=box.shape[1],
                    height=box.shape[0],
                    nodata=missing,
                    dtype=np.promote_types(file.dtypes[0], np.uint8).name,
                ) as warped:
                    ids = warped.read(1)
        if ids.dtype != np.uint8 and (ids != ids.astype(np.uint8)).any():
            raise RefusalError(Message.MASK_VALUES, path=self.path)
        if self._is_canopy_mask:
            ids = np.where(ids == missing, NO_DATA, ids > 0)
        return np.asarray(ids, np.uint8)

    def values(self) -> set[int]:
        counts = sum(
            np.bincount(self.read(self.grid, box).ravel(), minlength=256)
            for box in self.tiles(2048)
        )
        return set(np.flatnonzero(counts).tolist()) - {NO_TREE, NO_DATA}
