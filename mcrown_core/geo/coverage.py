"""Which ground a raster may hold data on, so that work can follow the imagery and not its box.

A coverage is an array of rectangles in the raster's CRS. It comes from the file's index, without
reading a pixel, so it may include ground that turns out to be empty, but never leaves data out.
"""

from itertools import groupby, product
from math import ceil, prod
from xml.etree import ElementTree  # nosec B405 - GDAL has parsed the same text

import numpy as np
import shapely
from rasterio.io import DatasetReader
from rasterio.vrt import WarpedVRT

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .grid import Box, Geometries, Grid, covering

MAX_MEGAPIXELS = 200_000  # of imagery in one job: 2,000 km² at 10 cm
MAX_BLOCKS = 2_000_000  # a longer index of a GeoTIFF would take more than seconds to read
SMALL_MEGAPIXELS = 100  # a box that is gone through in a moment, however empty it is
SCATTERED_SHARE = 0.25


def _vrt_sources(file: DatasetReader) -> list[Box] | None:
    if isinstance(file, WarpedVRT):
        return None
    # The domain vrt_sources would be shorter, but asking for it crashes GDAL 3.10 on a vrt:// name.
    root, boxes = ElementTree.fromstring(file.tags(ns="xml:VRT")["xml:VRT"]), []  # nosec B314
    for source in (
        part for part in root.iterfind("VRTRasterBand/*") if part.tag.endswith("Source")
    ):
        if (place := source.find("DstRect")) is None:
            return None
        x, y, width, height = (float(place.attrib[k]) for k in ("xOff", "yOff", "xSize", "ySize"))
        boxes.append(covering(x, y, x + width, y + height))
    return list(dict.fromkeys(boxes)) or None


def _stored_blocks(file: DatasetReader) -> list[Box] | None:
    """The runs of blocks in each row that a GeoTIFF stores. A sparse one leaves empty blocks out."""
    height, width = file.block_shapes[0]
    rows, columns = ceil(file.height / height), ceil(file.width / width)
    if columns == 1 or rows * columns > MAX_BLOCKS:
        return None
    boxes = []
    for row in range(rows):
        offsets = (file.get_tag_item(f"BLOCK_OFFSET_{x}_{row}", "TIFF", 1) for x in range(columns))
        right = 0
        for stored, run in groupby(offsets, bool):
            left, right = right, right + width * len(list(run))
            if stored:
                boxes.append(Box(left, row * height, right, (row + 1) * height))
    return boxes or None


def coverage_of(file: DatasetReader, grid: Grid) -> Geometries:
    """Give a virtual raster's sources, a GeoTIFF's stored blocks, or else all of the file's grid."""
    index = {"VRT": _vrt_sources, "GTiff": _stored_blocks}.get(file.driver)
    boxes = (box.intersection(grid.box) for box in (index and index(file)) or [grid.box])
    return np.array([grid.outline(box) for box in boxes if not box.empty], object)


def tiles_under(grid: Grid, shapes: Geometries, side: int, margin: int = 0) -> list[Box]:
    """Those of `grid.box.tiles(side)` that come within `margin` pixels of a shape's bounds."""
    west, south, east, north = shapely.bounds(shapes).reshape(-1, 4).T
    sides = np.column_stack([*~grid.transform @ (west, north), *~grid.transform @ (east, south)])
    sides = sides[np.isfinite(sides).all(1)] + np.multiply([-1, -1, 1, 1], margin - 1e-4)
    starts, ends = np.maximum(sides[:, :2], grid.box[:2]), np.minimum(sides[:, 2:], grid.box[2:])
    spans = np.hstack([np.floor(starts / side), np.ceil(ends / side)])
    places: set[tuple[int, int]] = set()
    for left, top, right, bottom in np.unique(spans[(starts < ends).all(1)], axis=0):
        places.update(product(range(int(top), int(bottom)), range(int(left), int(right))))
    tiles = (Box(x, y, x + 1, y + 1).scaled(side).intersection(grid.box) for y, x in sorted(places))
    return [tile for tile in tiles if not tile.empty]


def pixels_under(grid: Grid, shapes: Geometries) -> float:
    return float(shapely.union_all(shapes).area / abs(grid.transform.determinant))


def is_scattered(box: Box, pixels: float) -> bool:
    """Whether a box with so many pixels of data is mostly empty, and large enough for it to matter."""
    return prod(box.shape) > max(SMALL_MEGAPIXELS * 10**6, pixels / SCATTERED_SHARE)


def refuse_if_too_large(grid: Grid, shapes: Geometries) -> None:
    """Apply the limit on pixels that all jobs on rasters share."""
    if (megapixels := round(pixels_under(grid, shapes) / 10**6)) > MAX_MEGAPIXELS:
        raise RefusalError(
            Message.TOO_MANY_PIXELS, count=f"{megapixels:,}", limit=f"{MAX_MEGAPIXELS:,}"
        )


def spread_over(grid: Grid, shapes: Geometries, side: int, count: int) -> list[Box]:
    """About `count` tiles that are spread evenly over the shapes, to judge a raster by.

    They lie in few rows, because a striped file decodes its whole width for each.
    """
    spacing = max(1, ceil((pixels_under(grid, shapes) / count) ** 0.5 / side))
    areas = tiles_under(grid, shapes, side * spacing)
    index, tiles = shapely.STRtree(shapes), []
    for area in areas:
        own = shapes[index.query(grid.outline(area))]
        parts = [grid.box_around(shape.bounds).intersection(area) for shape in own]
        part = max(parts, key=lambda part: prod(part.shape))
        left, top = ((part[axis] + part[axis + 2] - side) // 2 for axis in (0, 1))
        tiles.append(Box(left, top, left + side, top + side).intersection(area))
    return tiles[:: ceil(len(tiles) / (2 * count)) or 1]
