"""Polygons as plain rings of points, and burnt into pixels."""

from collections.abc import Iterable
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


def burn(shapes: list[Parts], values: Iterable[int], pixels: NDArray) -> NDArray:
    """Give each pixel the value of the last shape that holds its centre. Shapes are in pixels.

    Handing rasterio tuples is several times faster than letting it ask each shapely object.
    """
    polygons = [
        (
            {"type": "Polygon", "coordinates": [[*zip(*r.T.tolist(), strict=True)] for r in part]},
            value,
        )
        for parts, value in zip(shapes, values, strict=True)
        for part in parts
    ]
    if polygons:
        rasterize(polygons, out=pixels)
    return pixels


def burnt(shapes: list[Parts], size: tuple[int, int]) -> NDArray[np.int32]:
    """The shapes numbered from 1, and 0 elsewhere."""
    return burn(shapes, range(1, len(shapes) + 1), np.zeros(size, np.int32))
