"""Folds of spatial blocks. No ground lies in two folds, and each species is spread over them."""

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ..contract.jobs.training import FOLDS
from ..geo.grid import Geometries
from ..project.truth import overlapping_pairs

Integers = NDArray[np.intp]


def spatial_blocks(footprints: Geometries, worlds: NDArray) -> Integers:
    """Number the groups of footprints that share ground. Those of two worlds never do."""
    pairs = overlapping_pairs(shapely.make_valid(footprints))
    pairs = pairs[:, worlds[pairs[0]] == worlds[pairs[1]]]
    links = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), shape=(len(footprints),) * 2)
    return np.asarray(connected_components(links, directed=False)[1])


def assign_folds(blocks: Integers, amounts: NDArray, earlier: Integers) -> Integers:
    """Give each tile's fold, from 1. `amounts` is (tiles, classes), and `earlier` a fold to keep, or 0.

    The sum of the squared shares that the folds have of each class is brought down, a block at a time.
    """
    shares = np.zeros((blocks.max() + 1, amounts.shape[1] + 1))
    np.add.at(shares, blocks, np.column_stack([amounts, np.full(len(blocks), 1)]))
    shares /= np.maximum(shares.sum(0), 1)
    votes = np.zeros((len(shares), FOLDS + 1), int)
    np.add.at(votes, (blocks, earlier), earlier > 0)
    folds = votes.argmax(1)
    free = sorted(np.flatnonzero(folds == 0), key=lambda block: -shares[block].max())
    loads = np.zeros((FOLDS + 1, shares.shape[1]))
    np.add.at(loads, folds, shares)
    for _ in range(8):
        for block in free:
            loads[folds[block]] -= shares[block]
            # Of equal folds take the last: the first is held out, and cannot teach a rare species.
            folds[block] = FOLDS - (loads[:0:-1] @ shares[block]).round(12).argmin()
            loads[folds[block]] += shares[block]
    if not earlier.any():  # with fewer blocks than folds, number them from 1 all the same
        folds = np.unique(folds, return_inverse=True)[1] + 1
    return np.asarray(folds[blocks])
