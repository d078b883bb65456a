"""Polygons as plain rings of points, and burnt into pixels."""

from itertools import pairwise

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.features import rasterize

from .grid import Geometries

Ring = NDArray[np.float64]  # points, 2; it ends where it starts
Parts = list[list[Ring]]  # each is a shell and then its holes


def rings_of(shapes: Geometries, transform: Affine) -> list[Parts]:
    """Each shape's polygons, moved by `transform`. Points and lines among them are left out."""
    parts, owners = shapely.get_parts(shapes, return_index=True)
    areal = (shapely.get_type_id(parts) == shapely.GeometryType.POLYGON) & ~shapely.is_empty(parts)
    listed: list[Parts] = [[] for _ in shapes]
    if areal.any():
        _, points, (ring_ends, part_ends) = shapely.to_ragged_array(parts[areal], include_z=False)
        points = np.column_stack(transform @ tuple(points.T))
        rings = [points[start:end] for start, end in pairwise(ring_ends.tolist())]
        for owner, (start, end) in zip(owners[areal], pairwise(part_ends.tolist()), strict=True):
            listed[owner].append(rings[start:end])
    return listed


def burnt(shapes: list[Parts], size: tuple[int, int]) -> NDArray[np.int32]:
    """The number, from 1, of the last shape that holds each pixel's centre. Shapes are in pixels.

    Handing rasterio lists is several times faster than letting it ask each shapely object.
    """
    polygons = [
        ({"type": "Polygon", "coordinates": [ring.tolist() for ring in part]}, number)
        for number, parts in enumerate(shapes, start=1)
        for part in parts
    ]
    numbers = np.zeros(size, np.int32)
    if polygons:
        rasterize(polygons, out=numbers)
    return numbers
