"""Painting crowns into pixels, and joining a raster's parts into one GeoTIFF."""

import shutil
from pathlib import Path
from xml.etree.ElementTree import tostring  # nosec B405 - only writes

import numpy as np
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import DEAD, NO_DATA, NO_TREE, TREE, Legend, class_of
from ..contract.merge import CONFIDENCE, DEPTH, OTHER_CANOPY, SPECIES
from ..contract.outputs import flush_to_disk
from ..contract.project import PREDICTED, REJECTED
from ..contract.styles import child
from ..files.staging import refuse_if_full
from ..geo.coverage import is_scattered
from ..geo.grid import Box, Grid
from ..geo.mosaic import add_band, add_source, new_vrt
from ..geo.rasterize import rasterize_over, rings_of
from ..geo.rasters import write_cog, write_part
from ..geo.sparse import write_sparse

PAINTED_FIELDS = ["species", "condition", "status"]
RASTER_TYPES = {
    OTHER_CANOPY: ("uint8", NO_DATA),
    SPECIES: ("uint8", NO_DATA),
    CONFIDENCE: ("uint8", NO_DATA),
    DEPTH: ("float32", np.nan),
}


def class_ids(crowns: GeoDataFrame, legend: Legend) -> NDArray[np.uint8]:
    """Give the class that each crown shows: a dead tree as dead, and a rejected one as "no tree"."""
    codes = crowns["species"].fillna("").mask(crowns["condition"] == DEAD, DEAD)
    entries = {code: class_of(legend, code) or class_of(legend, TREE) for code in set(codes)}
    ids = codes.map({code: entry.id if entry else NO_DATA for code, entry in entries.items()})
    return np.where(crowns["status"] == REJECTED, NO_TREE, ids).astype(np.uint8)


def paint_crowns(
    ground: NDArray[np.uint8], grid: Grid, box: Box, crowns: GeoDataFrame, legend: Legend
) -> NDArray[np.uint8]:
    """Give each crown's mapped pixels its one class, so that raster and polygons agree.

    All other crowns lie on top of the rejected ones.
    """
    crowns = crowns[crowns.geometry.notna()]
    if crowns.empty:
        return ground
    ids = class_ids(crowns, legend)
    order = np.argsort(ids != NO_TREE, kind="stable")
    outlines = rings_of(crowns.geometry.to_numpy()[order], ~grid.transform_of(box))
    painted = rasterize_over(outlines, ids[order], ground)
    np.copyto(painted, NO_DATA, where=ground == NO_DATA)
    return painted


def paint_confidence(
    ground: NDArray[np.uint8], grid: Grid, box: Box, crowns: GeoDataFrame
) -> NDArray[np.uint8]:
    """Give each crown's mapped pixels the confidence in its class, which is 100 % after a review."""
    shares = crowns["confidence"].mask(crowns["condition"] == DEAD, crowns["condition_confidence"])
    percent = (100 * shares.astype(float).where(crowns["status"] == PREDICTED, 1)).round()
    known = percent.notna() & crowns.geometry.notna()
    if not known.any():
        return ground
    outlines = rings_of(crowns.geometry[known].to_numpy(), ~grid.transform_of(box))
    painted = rasterize_over(outlines, percent[known].to_numpy(np.uint8), ground)
    np.copyto(painted, NO_DATA, where=ground == NO_DATA)
    return painted


def _parts_of(target: Path) -> Path:
    return target.with_suffix(".parts")


def add_part(target: Path, grid: Grid, box: Box, pixels: NDArray) -> None:
    """Store one box of a raster. Several processes may do so at once."""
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
    pixels = 0
    for part in _parts_of(target).glob("*.tif"):
        box = Box(*map(int, part.stem.split("_")))
        size = box.shape[::-1]
        add_source(band, part, 1, size, (box.left - whole.left, box.top - whole.top, *size))
        pixels += size[0] * size[1]
    write = write_sparse if is_scattered(whole, pixels) else write_cog
    write(tostring(vrt, encoding="unicode"), target)
    refuse_if_full(target.parent)
    flush_to_disk(target)
    shutil.rmtree(_parts_of(target), ignore_errors=True)
