"""One-to-one matching of predicted and reference trees, be they polygons, pixels or points."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import coo_array, eye_array, hstack
from scipy.sparse.csgraph import min_weight_full_bipartite_matching

from ..geo.grid import Geometries

HIT_IOU = 0.5
BOX_IOU = 0.4  # of the NEON benchmark
INSIDE_SHARE = 0.9  # of a reference tree that must lie in the plot for it to be scored

Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Tally:
    hits: int = 0
    predicted: int = 0
    reference: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.hits + other.hits,
            self.predicted + other.predicted,
            self.reference + other.reference,
        )

    @property
    def precision(self) -> float:
        return self.hits / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.hits / max(self.reference, 1)

    @property
    def f1(self) -> float:
        return 2 * self.hits / max(self.predicted + self.reference, 1)


@dataclass(frozen=True)
class Matching:
    """Indices of trees. Those that are in none of these count neither way."""

    hits: NDArray[np.intp]  # (2, pairs): the predicted, and the reference
    iou: NDArray[np.float64]  # of each hit
    missed: NDArray[np.intp]
    false: NDArray[np.intp]

    @property
    def tally(self) -> Tally:
        hits = len(self.iou)
        return Tally(hits, hits + len(self.false), hits + len(self.missed))


def _iou(shared: NDArray, pairs: NDArray[np.intp], sizes: tuple[NDArray, NDArray]) -> coo_array:
    (mine, theirs), shared = pairs[:, shared > 0], shared[shared > 0]
    iou = shared / (sizes[0][mine] + sizes[1][theirs] - shared)
    return coo_array((iou, (mine, theirs)), shape=tuple(map(len, sizes)))


def overlaps(predicted: Geometries, reference: Geometries) -> coo_array:
    """The IoU of each predicted shape with each reference shape."""
    pairs = shapely.STRtree(reference).query(predicted)
    shared = shapely.area(shapely.intersection(predicted[pairs[0]], reference[pairs[1]]))
    return _iou(shared, pairs, (shapely.area(predicted), shapely.area(reference)))


def label_overlaps(predicted: NDArray[np.integer], reference: NDArray[np.integer]) -> coo_array:
    """The same for two numberings of one set of pixels or points. Trees count from 1."""
    mine, theirs = (labels.ravel().clip(0) for labels in (predicted, reference))
    counts = coo_array((np.ones(len(mine)), (mine, theirs))).tocsr()
    shared = counts[1:, 1:].tocoo()
    return _iou(shared.data, np.array(shared.coords), (counts.sum(1)[1:], counts.sum(0)[1:]))


def set_overlaps(
    predicted: tuple[NDArray[np.intp], NDArray[np.intp]],
    reference: tuple[NDArray[np.intp], NDArray[np.intp]],
) -> coo_array:
    """The same for sets, each side given as (trees, their members). A member may be in several."""
    members = 1 + max(side[1].max(initial=0) for side in (predicted, reference))
    mine, theirs = (
        coo_array((np.ones(len(side[0]), bool), side), (side[0].max(initial=-1) + 1, members))
        .tocsr()
        .astype(np.int32)
        for side in (predicted, reference)
    )
    shared = (mine @ theirs.T).tocoo()
    return _iou(shared.data, np.array(shared.coords), (mine.sum(1), theirs.sum(1)))


def match(
    iou: coo_array, threshold: float, scored: Flags | None = None, inside: Flags | None = None
) -> Matching:
    """Hungarian matching on IoU, with a hit above `threshold`.

    A reference tree that is not `scored` is an edge tree. A prediction that is not `inside` the
    plot, or whose best overlap is an edge tree, is never false.
    """
    table, (predicted, reference) = coo_array(iou).tocsr(), iou.shape
    columns = np.arange(reference) if scored is None else np.flatnonzero(scored)
    countable = np.ones(predicted, bool) if inside is None else inside.copy()
    mine = theirs = np.empty(0, np.intp)
    values = np.empty(0)
    if table.nnz:
        best = table.argmax(axis=1)
        countable &= np.isin(best, columns) | (table.sum(1) == 0)
        # The solver matches every row, so each has a column of its own that stands for no match.
        costs = table[:, columns]
        costs.data = 2 - costs.data
        mine, theirs = min_weight_full_bipartite_matching(
            hstack([costs, 2 * eye_array(predicted)], format="csr")
        )
        mine, theirs = mine[theirs < len(columns)], columns[theirs[theirs < len(columns)]]
        values = table[mine, theirs] if len(mine) else values
    hit = values > threshold
    countable[mine[hit]] = False
    return Matching(
        np.array([mine[hit], theirs[hit]], np.intp),
        values[hit],
        np.setdiff1d(columns, theirs[hit]),
        np.flatnonzero(countable),
    )


def tally(iou: coo_array, threshold: float) -> Tally:
    """With every tree scored."""
    return match(iou, threshold).tally
