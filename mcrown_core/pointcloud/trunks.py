"""The height prior: a stem goes on upwards, so its trunk is followed and seeds the paths all the way.

Without this, one shadow across a stem hands all of the tree above it to a neighbour.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.spatial import KDTree

from .detect import BREAST_M, pairs_within
from .scan import Points

NO_STEM = -1
LEVEL_M = 0.5
SWAY_M, SURROUNDINGS_M = 0.08, 0.45  # beyond the bark
DENSER = 2.5  # than its surroundings, for a tube of points to be a trunk
HIDDEN_LEVELS = 4


def trunks(points: Points, heights: NDArray, stems: pd.DataFrame) -> NDArray[np.int32]:
    """Give each point above breast height the row of the stem whose trunk holds it, or NO_STEM.

    All trunks climb together, a level at a time. Each takes the points in a tube round its axis if
    they are denser than its surroundings, and its centre and lean then move towards their mean.
    """
    owners = np.full(len(points), NO_STEM, np.int32)
    centres, leans = (
        stems[names].to_numpy(copy=True) for names in (["x", "y"], ["lean_x", "lean_y"])
    )
    radii, hidden = stems["radius_m"].to_numpy(copy=True), np.zeros(len(stems), int)
    levels = ((heights - BREAST_M) / LEVEL_M + 0.5).clip(0).astype(np.int16)
    order = np.argsort(levels, kind="stable")
    for rows in np.split(order, np.cumsum(np.bincount(levels))[:-1])[1:]:
        if not len(alive := np.flatnonzero(hidden <= HIDDEN_LEVELS)):
            break
        centres += LEVEL_M * leans
        radii *= 0.98  # the taper
        level, inner, outer = points[rows, :2], radii + SWAY_M, radii + SURROUNDINGS_M
        tree = KDTree(level, 64, compact_nodes=False, balanced_tree=False)
        stem, members = pairs_within(tree, centres[alive], outer[alive])
        stem = alive[stem]
        offsets = level[members] - centres[stem]
        in_tube = np.hypot(*offsets.T) < inner[stem]
        within, around = (
            np.bincount(stem[side], minlength=len(stems)) for side in (in_tube, ~in_tube)
        )
        seen = (within >= 2) & (within / inner**2 > DENSER * around / (outer**2 - inner**2))
        own = in_tube & seen[stem]
        owners[rows[members[own]]] = stem[own]
        pull = np.column_stack(
            [np.bincount(stem[own], axis, len(stems)) for axis in offsets[own].T]
        )
        drift = pull / (within[:, None] + 2)
        centres += 0.6 * drift
        leans += 0.15 * drift / LEVEL_M
        hidden = np.where(seen, 0, hidden + 1)
    return owners
