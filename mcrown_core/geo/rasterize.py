"""Polygons as flat arrays of points, and rasterized."""

from typing import NamedTuple

import numpy as np
import shapely
from affine import Affine
from numpy.typing import ArrayLike, NDArray

from .grid import Geometries


class Rings(NamedTuple):
    points: NDArray[np.float64]  # points, 2; each ring ends where it starts
    ring_ends: NDArray[np.integer]  # in points, after a leading 0
    part_ends: NDArray[np.integer]  # in rings likewise; a part is a shell and then its holes
    owners: NDArray[np.intp]  # the shape of each part


def rings_of(shapes: Geometries, transform: Affine) -> Rings:
    """The shapes' polygons, moved by `transform`. Points and lines among them are left out."""
    parts, owners = shapely.get_parts(shapes, return_index=True)
    areal = (shapely.get_type_id(parts) == shapely.GeometryType.POLYGON) & ~shapely.is_empty(parts)
    if not areal.any():
        return Rings(np.empty((0, 2)), np.zeros(1, int), np.zeros(1, int), owners[areal])
    _, points, (ring_ends, part_ends) = shapely.to_ragged_array(parts[areal], include_z=False)
    return Rings(np.column_stack(transform @ tuple(points.T)), ring_ends, part_ends, owners[areal])


def _runs(rings: Rings, rows: int, columns: int) -> tuple[NDArray[np.int64], ...]:
    """The part, start and end of each stretch of a row whose centres lie inside, part by part."""
    x, y = rings.points.T - 0.5
    levels = np.ceil(y).clip(0, rows).astype(np.int64)
    counts = np.abs(np.diff(levels))
    counts[rings.ring_ends[1:-1] - 1] = 0  # no side joins one ring to the next
    side = np.repeat(np.arange(len(counts)), counts)
    row = (
        np.minimum(levels[side], levels[side + 1])
        + np.arange(len(side))
        - (counts.cumsum() - counts)[side]
    )
    crossing = x[side] + (row - y[side]) * (x[side + 1] - x[side]) / (y[side + 1] - y[side])
    part = np.searchsorted(rings.ring_ends[rings.part_ends], side, "right") - 1
    places = np.sort(
        (part * rows + row) * (columns + 1) + np.ceil(crossing).clip(0, columns).astype(np.int64)
    )
    line, column = np.divmod(places, columns + 1)
    flat = line % rows * columns + column
    return line[::2] // rows, flat[::2], flat[1::2]


def pixels_in(rings: Rings, size: tuple[int, int]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """List the pixels of shapes that may overlap: each one's shape, and its flat index."""
    parts, starts, ends = _runs(rings, *size)
    lengths = ends - starts
    places = np.arange(lengths.sum()) + np.repeat(ends - lengths.cumsum(), lengths)
    return np.repeat(rings.owners[parts], lengths), places


def rasterize_over(rings: Rings, values: ArrayLike, pixels: NDArray) -> NDArray:
    """Copy `pixels`, and give each the value of the last shape that holds its centre.

    The rule is GDAL's. Handing rasterio many small crowns takes several times as long as this.
    """
    flat = pixels.flatten()
    parts, starts, ends = _runs(rings, *pixels.shape)
    runs = starts.tolist(), ends.tolist(), np.asarray(values)[rings.owners[parts]].tolist()
    for start, end, value in zip(*runs, strict=True):
        flat[start:end] = value
    return flat.reshape(pixels.shape)


def rasterize(rings: Rings, size: tuple[int, int]) -> NDArray[np.int32]:
    """The shapes numbered from 1, and 0 elsewhere."""
    return rasterize_over(
        rings, np.arange(rings.owners.max(initial=0) + 1) + 1, np.zeros(size, np.int32)
    )
