"""The followed trees' outlines on the new imagery.

The old crowns say which trees there are and where they meet, and the new flight's own map says where
the canopy ends. So a split or a merge that a person made lasts, whatever the model makes of it now.
"""

from typing import NamedTuple

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from scipy import ndimage

from ..crowns.outline import OwnedCells, outlines
from ..geo.grid import Box, Geometries
from ..geo.rasterize import rasterize, rings_of

REACH = 2.5  # cells by which a crown may grow into free canopy
LEAST_KEPT = 0.5  # of a crown's cells; if it would lose more, it keeps its old outline
MAIN_PIECE = 0.7  # of the cells that a crown is left with must hang together, likewise
MAX_HOLE = 10  # cells

Flags = NDArray[np.bool_]


class Trees(NamedTuple):
    """Where two overlap, the later one wins."""

    shapes: Geometries  # in cells
    free: Flags  # its rim may follow the canopy
    matches: NDArray[np.intp]  # the mapped crown whose outline it takes, counted from 1, or 0
    fixed: Flags  # no neighbour takes ground from it


def _traced(owners: NDArray[np.integer], count: int, box: Box) -> Geometries:
    rows, columns = np.nonzero(owners)
    present, numbers = np.unique(owners[rows, columns], return_inverse=True)
    cells = OwnedCells(rows, columns, numbers, np.ones(len(rows), np.float32))
    shapes = np.full(count, None, object)
    shapes[present - 1] = outlines(cells, box[:2], MAX_HOLE)
    return shapes


def followed_outlines(trees: Trees, mapped: Geometries, bare: Flags, box: Box) -> Geometries:
    """Outlines that do not overlap, or None for a tree that is left without a cell.

    `mapped` are the crowns of the new flight's own map, and `bare` is where that has no canopy.
    """
    to_box = Affine.translation(-box.left, -box.top)
    moved, crowns = (
        rasterize(rings_of(each, to_box), box.shape) for each in (trees.shapes, mapped)
    )
    # Place 0 stands for "no tree".
    free, fixed = np.insert(trees.free, 0, False), np.insert(trees.fixed, 0, False)
    matches = np.insert(trees.matches, 0, 0)
    taker = np.zeros(len(mapped) + 1, np.int32)
    taker[matches[matches > 0]] = np.flatnonzero(matches)

    owners = np.where((free[moved] & bare) | (matches[moved] > 0), 0, moved)
    owners = np.where((taker[crowns] > 0) & ~fixed[owners], taker[crowns], owners)
    # What is left of a mapped crown goes to the nearest tree that has a share in that crown.
    sharing = free[owners] & (crowns > 0)
    if sharing.any():
        distances, (rows, columns) = ndimage.distance_transform_edt(~sharing, return_indices=True)
        grown = (owners == 0) & (distances <= REACH) & (crowns == crowns[rows, columns])
        owners = np.where(grown, owners[rows, columns], owners)
    shapes = _traced(owners, len(trees.shapes), box)
    # An outline is one piece, so a crown that a gap in the canopy has cut would lose the others.
    before, after = (np.bincount(each.ravel(), minlength=len(free))[1:] for each in (moved, owners))
    areas = np.nan_to_num(shapely.area(shapes))
    spoilt = np.insert((areas < LEAST_KEPT * before) | (areas < MAIN_PIECE * after), 0, False)
    return (
        _traced(np.where(spoilt[moved], moved, owners), len(shapes), box)
        if spoilt.any()
        else shapes
    )
