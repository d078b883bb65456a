"""Large crowns, from a second pass of the network over imagery that is three times coarser.

At the usual resolution a 20 m crown fills much of a window, and its boughs pass for trees. The coarse
pass sees it whole, at the size that the network knows best. It also takes a clump of small trees for
one, so each of its crowns must be borne out by the fine pass before it joins the pieces under it.
"""

import numpy as np
from numpy.typing import NDArray

from ..geo.grid import Box
from .detect import MIN_TREE, Seeds, detect
from .maps import COARSE, EXTENT, TREE, PredictionMaps
from .segment import UNCLAIMED, segment
from .settings import MAX_REACH_M, CrownSettings

Owners = NDArray[np.int32]


def _candidates(
    coarse: PredictionMaps, extent: Box, cell_m: float, settings: CrownSettings
) -> tuple[Seeds, Owners]:
    """Give the coarse pass's crowns, with their seeds and owners on the fine cells of `extent`."""
    # The network cannot tell how coarse its pixels are, so the distances stay those of a fine cell.
    seeds = detect(coarse, cell_m / settings.scale, settings)
    owners = segment(coarse, seeds, cell_m / settings.scale, settings)
    left, top = (start % COARSE for start in extent[:2])
    rows, columns = (
        (place * COARSE + COARSE // 2 - offset).clip(0, size - 1)
        for place, offset, size in zip(seeds[:2], (top, left), extent.shape, strict=True)
    )
    y, x = np.nonzero(owners != UNCLAIMED)
    mine = owners[y, x]
    far = np.hypot(y - seeds.rows[mine], x - seeds.columns[mine]) > MAX_REACH_M / (COARSE * cell_m)
    owners[y[far], x[far]] = UNCLAIMED  # a block's halo must hold every crown
    enlarged = owners.repeat(COARSE, 0).repeat(COARSE, 1)
    return Seeds(rows, columns, seeds.scores), enlarged[top:, left:][
        : extent.shape[0], : extent.shape[1]
    ]


def _means(owners: Owners, values: NDArray, count: int) -> NDArray[np.float64]:
    sums, cells = (
        np.bincount(owners.ravel() + 1, w, count + 1)[1:] for w in (values.ravel(), None)
    )
    return np.asarray(sums / cells.clip(1))


def with_large_crowns(
    cells: PredictionMaps,
    coarse: PredictionMaps,
    seeds: Seeds,
    owners: Owners,
    extent: Box,
    cell_m: float,
    settings: CrownSettings,
) -> tuple[Seeds, Owners]:
    """Append the large crowns' seeds, and give them each fine crown that lies mostly inside them.

    So their outlines are those of the fine pass. A fine crown that was joined keeps its seed, and no cell.
    """
    large, ground = _candidates(coarse, extent, cell_m, settings)
    count, fine_count = len(large.rows), len(seeds.rows)
    areas = np.bincount(ground.ravel() + 1, minlength=count + 1)[1:]
    widths = 2 * np.sqrt(areas.clip(1) / np.pi)
    # Within a real crown the fine pass expects pieces that are themselves large.
    piece_widths = 2 * np.exp(
        _means(ground, cells[..., EXTENT] @ np.full(4, 0.25, np.float32), count)
    )
    support = large.scores + settings.piece_bonus * np.log(
        piece_widths * cell_m / settings.scale / 4
    )
    accepted = (widths * cell_m >= settings.large_width_m * settings.scale) & (
        support >= settings.large_score
    )
    if not accepted.any():
        return seeds, owners
    numbers = np.append(
        np.where(accepted, fine_count + np.cumsum(accepted) - 1, UNCLAIMED), UNCLAIMED
    )
    ground = numbers[ground]

    both = (ground != UNCLAIMED) & (owners != UNCLAIMED)
    pairs, shared = np.unique(
        (owners[both].astype(np.int64) << 32) + ground[both], return_counts=True
    )
    pairs = pairs[np.argsort(shared, kind="stable")]  # so that the largest overlap is assigned last
    joined = np.append(np.arange(fine_count), UNCLAIMED)
    joined[pairs >> 32] = pairs & 0xFFFFFFFF
    apart = np.flatnonzero(_means(owners, both, fine_count) <= 0.5)
    joined[apart] = apart
    owners = np.where((owners == UNCLAIMED) & (cells[..., TREE] > MIN_TREE), ground, joined[owners])
    together = Seeds(
        np.append(seeds.rows, large.rows[accepted]),
        np.append(seeds.columns, large.columns[accepted]),
        np.append(seeds.scores, np.ones(accepted.sum(), np.float32)),
    )
    return together, owners.astype(np.int32)
