"""Thinning points to one in each cube."""

import numpy as np
from numpy.typing import NDArray

from .scan import Points

Indices = NDArray[np.integer]


def thinned(points: Points, side_m: float | tuple[float, ...]) -> tuple[Indices, Indices]:
    """Give a point of each voxel, and each point's voxel. Voxels that are near in space are near in order."""
    keys = np.zeros(len(points), np.int64)
    for values, side in zip(points.T, np.broadcast_to(side_m, points.shape[1]), strict=True):
        cells = (values * np.float32(1 / side)).astype(np.int32)
        keys *= int(cells.max(initial=0)) + 1
        keys += cells
    if int(keys.max(initial=0)) * len(keys) < 2**62:  # sorting values is much faster than argsort
        keys, order = np.divmod(np.sort(keys * len(keys) + np.arange(len(keys))), max(1, len(keys)))
    else:
        keys = keys[order := np.argsort(keys, kind="stable")]
    first = np.diff(keys, prepend=-1) > 0
    voxels = np.empty(len(points), np.int32)
    voxels[order] = np.cumsum(first, dtype=np.int32) - 1
    return order[first], voxels
