"""Painting crowns into pixels, and joining a raster's parts into a Cloud Optimized GeoTIFF."""

import shutil
from pathlib import Path
from xml.etree.ElementTree import tostring  # nosec B405 - only writes

import numpy as np
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, NOT_A_SPECIES, Legend, class_of
from ..contract.merge import CONFIDENCE, DEPTH, SPECIES
from ..contract.outputs import flush_to_disk
from ..contract.project import REJECTED
from ..contract.styles import child
from ..files.staging import refuse_if_full
from ..geo.grid import Box, Grid
from ..geo.mosaic import add_band, add_source, new_vrt
from ..geo.rasterize import rasterize_over, rings_of
from ..geo.rasters import write_cog, write_part

RASTER_TYPES = {
    SPECIES: ("uint8", NO_DATA),
    CONFIDENCE: ("uint8", NO_DATA),
    DEPTH: ("float32", np.nan),
}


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
    painted = rasterize_over(outlines, ids.to_numpy(), species)
    np.copyto(painted, NO_DATA, where=species == NO_DATA)
    return painted


def renumbering(source: Legend, target: Legend) -> NDArray[np.uint8]:
    """A table from one legend's ids to another's, by code."""
    table = np.arange(256, dtype=np.uint8)
    for entry in source:
        table[entry.id] = (class_of(target, entry.code) or entry).id
    return table


def _parts_of(target: Path) -> Path:
    return target.with_suffix(".parts")


def add_part(target: Path, grid: Grid, box: Box, pixels: NDArray) -> None:
    """From any process."""
    _parts_of(target).mkdir(exist_ok=True)
    write_part(_parts_of(target) / "{}_{}_{}_{}.tif".format(*box), grid, box, pixels)
    refuse_if_full(target.parent)


def join_parts(target: Path, grid: Grid, whole: Box, legend: Legend) -> None:
    """Ground without a part holds no data."""
    crs = grid.crs.to_wkt() if grid.crs else ""
    vrt, (dtype, nodata) = (
        new_vrt(whole.shape, crs, grid.transform_of(whole).to_gdal()),
        RASTER_TYPES[target.name],
    )
    band = add_band(vrt, dtype, "palette" if target.name == SPECIES else "gray", nodata)
    if target.name == SPECIES:
        table, colours = child(band, "ColorTable"), {e.id: (*e.rgb, 255) for e in legend}
        for colour in (colours.get(id_, (0, 0, 0, 0)) for id_ in range(256)):
            child(table, "Entry", **{f"c{index}": value for index, value in enumerate(colour, 1)})
    for part in _parts_of(target).glob("*.tif"):
        box = Box(*map(int, part.stem.split("_")))
        size = box.shape[::-1]
        add_source(band, part, 1, size, (box.left - whole.left, box.top - whole.top, *size))
    write_cog(tostring(vrt, encoding="unicode"), target)
    refuse_if_full(target.parent)
    flush_to_disk(target)
    shutil.rmtree(_parts_of(target), ignore_errors=True)
