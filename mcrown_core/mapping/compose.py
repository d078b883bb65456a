"""The final rasters: this run inside its region, earlier runs outside, and the crowns on top."""

from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import numpy as np
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, NOT_A_SPECIES, Legend, class_of
from ..contract.project import REJECTED
from ..geo.burning import burnt, rings_of
from ..geo.grid import Box, Grid
from ..geo.rasters import create_scratch, open_raster, read_nearest, write_cog
from .windows import BLOCK


def paint_crowns(
    species: NDArray[np.uint8], grid: Grid, box: Box, crowns: GeoDataFrame, legend: Legend
) -> NDArray[np.uint8]:
    """Give each crown's mapped pixels its one species, so that raster and polygons agree."""
    # A crown without a listed species is still a tree: "tree" or "unknown", or else not labelled.
    unnamed = next((entry.id for entry in legend if entry.code in NOT_A_SPECIES), NO_DATA)
    codes = crowns["species"].fillna("")
    known = {
        code: entry.id if (entry := class_of(legend, code)) else unnamed for code in set(codes)
    }
    ids = codes.map(known).mask(crowns["status"] == REJECTED, NO_TREE)[crowns.geometry.notna()]
    if ids.empty:
        return species
    outlines = rings_of(crowns.geometry[ids.index].to_numpy(), ~grid.transform_of(box))
    numbers = burnt(outlines, box.shape)
    painted = np.append(0, ids.to_numpy()).astype(np.uint8).take(numbers)
    np.copyto(painted, species, where=(numbers == 0) | (species == NO_DATA))
    return painted


def renumbering(source: Legend, target: Legend) -> NDArray[np.uint8]:
    """A table from one legend's ids to another's, by code."""
    table = np.arange(256, dtype=np.uint8)
    for entry in source:
        table[entry.id] = (class_of(target, entry.code) or entry).id
    return table


def compose(
    target: Path,
    grid: Grid,
    fresh: Path,
    earlier: Path | None,
    finish: Callable[[NDArray, Box], NDArray],
    renumber: NDArray[np.uint8] | None = None,
    legend: Legend | None = None,
) -> None:
    """Lay `fresh` over `earlier` block by block, and write a Cloud Optimized GeoTIFF."""
    scratch = target.with_suffix(".scratch.tif")
    with ExitStack() as stack:
        new, *old = (stack.enter_context(open_raster(str(p))) for p in (fresh, earlier) if p)
        whole = grid.box_around(new.bounds)
        if old:
            whole = whole.hull(grid.box_around(old[0].bounds)).intersection(grid.box)
        out = stack.enter_context(create_scratch(scratch, grid, whole, new.dtypes[0], new.nodata))
        if legend:
            colours = {entry.id: (*entry.rgb, 255) for entry in legend}
            out.write_colormap(1, {NO_TREE: (0, 0, 0, 0), NO_DATA: (0, 0, 0, 0)} | colours)
        for box in whole.tiles(BLOCK):
            pixels = read_nearest(new, grid, box)
            if renumber is not None:
                pixels = renumber[pixels]
            if old:
                unmapped = np.isnan(pixels) | (pixels == new.nodata)
                pixels = np.where(unmapped, read_nearest(old[0], grid, box), pixels)
            out.write(finish(pixels, box), 1, window=box.within(whole))
    write_cog(scratch, target, categorical=legend is not None)
    scratch.unlink()
