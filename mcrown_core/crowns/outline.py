"""Smooth outlines from the cells that each crown owns, traced for all crowns at once."""

from typing import NamedTuple

import cv2
import numpy as np
import shapely
from contourpy import contour_generator
from numpy.typing import NDArray

from ..geo.grid import Geometries

LEVEL = 0.501
KERNEL = np.array([0.2, 0.6, 0.2], np.float32)
SHELF = 512  # cells along a row of the sheet

Indices = NDArray[np.intp]


class OwnedCells(NamedTuple):
    rows: Indices
    columns: Indices
    crowns: Indices  # from 0, and none is left out
    shares: NDArray[np.float32]


def _sheet(cells: OwnedCells, count: int) -> tuple[NDArray[np.float32], NDArray[np.int32], Indices]:
    """Lay each crown alone on a sheet, with a margin. Give its shares, its owners, and each one's shift."""
    places = np.array([cells.columns, cells.rows])
    low, high = np.full((2, count), places.max()), np.zeros((2, count), np.intp)
    for axis in (0, 1):
        np.minimum.at(low[axis], cells.crowns, places[axis])
        np.maximum.at(high[axis], cells.crowns, places[axis])
    order = np.argsort(low[1] - high[1], kind="stable")  # tall before short
    widths, heights = (high - low + 3)[:, order]
    shelves, lefts = np.divmod(np.cumsum(widths) - widths, max(SHELF, widths.max()))
    shelf_heights = heights[np.unique(shelves, return_index=True)[1]]
    shifts = np.empty((2, count), np.intp)
    shifts[:, order] = lefts, (np.cumsum(shelf_heights) - shelf_heights)[shelves]
    shifts += 1 - low
    shape = shelf_heights.sum(), (lefts + widths).max()
    shares, owners = np.zeros(shape, np.float32), np.zeros(shape, np.int32)
    x, y = places + shifts[:, cells.crowns]
    shares[y, x], owners[y, x] = cells.shares, cells.crowns
    return shares, owners, shifts.T


def _spans(starts: Indices, ends: Indices) -> tuple[Indices, Indices]:
    """Give all the indices of these ranges, and where each range then starts and ends."""
    offsets = np.append(0, np.cumsum(ends - starts))
    return np.arange(offsets[-1]) + np.repeat(starts - offsets[:-1], ends - starts), offsets


def outlines(cells: OwnedCells, corner: tuple[int, int], max_hole: float) -> Geometries:
    """Give each crown the largest area where its share of the cells passes one half, or None.

    Neighbours' shares add up to one at most, and smoothing keeps that so. Their outlines therefore
    never overlap, although each is traced alone. Holes of less than `max_hole` cells are filled.
    Coordinates count cells, and `corner` is where the first one lies.
    """
    found = np.full(cells.crowns.max(initial=-1) + 1, None, object)
    if not len(found):
        return found
    shares, owners, shifts = _sheet(cells, len(found))
    smooth = cv2.sepFilter2D(shares, -1, KERNEL, KERNEL, borderType=cv2.BORDER_CONSTANT)
    tracer = contour_generator(z=smooth, name="serial", fill_type="ChunkCombinedOffsetOffset")
    (points,), (ring_ends,), (piece_ends,) = tracer.filled(LEVEL, 2)  # type: ignore[misc]
    if points is None:
        return found
    rings, pieces = np.asarray(ring_ends, np.intp), np.asarray(piece_ends, np.intp)
    x, y = points.T
    swept = np.append(x[:-1] * y[1:] - x[1:] * y[:-1], 0) / 2
    swept[rings[1:] - 1] = 0
    areas = np.add.reduceat(swept, rings[:-1])  # holes run the other way, and are negative
    kept = (areas > 0) | (areas <= -max_hole)
    kept[pieces[:-1]] = True

    # A piece's first point lies between two cells, of which its crown owns at least one.
    first = points[rings[pieces[:-1]]]
    sides = (tuple(side(first).astype(int).T[::-1]) for side in (np.floor, np.ceil))
    crowns = np.maximum(*(owners[side] for side in sides))
    by_size = np.lexsort((-np.add.reduceat(areas * kept, pieces[:-1]), crowns))
    best = by_size[np.unique(crowns[by_size], return_index=True)[1]]

    chosen, _ = _spans(pieces[best], pieces[best + 1])
    chosen = chosen[kept[chosen]]
    ring_counts = np.add.reduceat(kept.astype(np.intp), pieces[:-1])[best]
    indices, offsets = _spans(rings[chosen], rings[chosen + 1])
    moves = np.add(corner, 0.5) - shifts[np.repeat(crowns[best], ring_counts)]
    placed = (points[indices] + np.repeat(moves, np.diff(offsets), axis=0)).round(8)
    ends = (offsets, np.append(0, np.cumsum(ring_counts)))
    found[crowns[best]] = shapely.from_ragged_array(shapely.GeometryType.POLYGON, placed, ends)
    return found
