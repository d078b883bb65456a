"""Step 2: each point goes to the stem from which the cheapest path reaches it."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from ..parallel import CORES, prefetch
from .detect import BREAST_M
from .scan import Points
from .trunks import NO_STEM, trunks
from .voxels import thinned

FLOOR_M = 0.3  # below this, only a stem's own foot is a tree
UNDERGROWTH_M = 2.0
KNN_EPSILON = 0.5  # a neighbour may be this share further than the true one, which is faster
CHUNK = 16_384  # points that a thread takes at once, so that its arrays stay in the cache
BRIDGES = ((0.1, 0.4), (0.3, 1.2))  # coarser voxels and their longest step, for what is cut off

Owners = NDArray[np.int32]


@dataclass(frozen=True)
class PathSettings:
    voxel_m: float = 0.03
    neighbours: int = 6
    power: float = 6.0
    seed_radius_m: float = 0.25
    merge_radius_m: float = 0.2
    longest_step_m: float = 1.0
    angle_penalty: float = 0.3  # a step down counts as this much longer than a step up
    undergrowth_penalty: float = 1.0  # the same for a step on the ground, against one above 2 m


def _search_tree(points: Points) -> KDTree:
    return KDTree(points, 24, compact_nodes=False, balanced_tree=False)


def _neighbour_graph(points: Points, settings: PathSettings) -> csr_array:
    """Join each point to its nearest neighbours, in both directions. The weights are metres."""
    tree, count, k = _search_tree(points), len(points), settings.neighbours
    lengths, targets = np.empty((count, k), np.float32), np.empty((count, k), np.int32)

    def query(start: int) -> None:
        rows = tree.indices[start : start + CHUNK]  # in the tree's order, searches are fastest
        lengths[rows], targets[rows] = tree.query(
            tree.data.take(rows, 0),
            range(2, k + 2),
            KNN_EPSILON,
            distance_upper_bound=settings.longest_step_m,
        )

    list(prefetch(query, range(0, count, CHUNK), CORES, 2 * CORES))
    found = targets < count
    starts = np.append(0, np.cumsum(found.sum(1))).astype(np.int32)
    graph = csr_array((lengths[found] + 1e-6, targets[found], starts), shape=(count, count))
    return graph.maximum(graph.T)


def _cost_graph(points: Points, heights: NDArray, settings: PathSettings) -> csr_array:
    """Give the neighbour graph with each step's cost: its penalised length in voxels, to a power."""
    graph, z = _neighbour_graph(points, settings), np.ascontiguousarray(points[:, 2])
    lowness = 1 + settings.undergrowth_penalty * (1 - heights / UNDERGROWTH_M).clip(0, 1)
    costs = np.empty(graph.nnz)

    def weigh(start: int) -> None:
        ends = graph.indptr[start : start + CHUNK + 1]
        steps = slice(ends[0], ends[-1])
        lengths, targets = graph.data[steps], graph.indices[steps]
        fall = np.repeat(z[start : start + CHUNK], np.diff(ends)) - z.take(targets)
        penalised = (lengths + settings.angle_penalty / 2 * (lengths + fall)) * lowness.take(
            targets
        )
        costs[steps] = (penalised / np.float32(settings.voxel_m)) ** np.float32(settings.power)

    list(prefetch(weigh, range(0, len(points), CHUNK), CORES, 2 * CORES))
    graph.data = costs
    return graph


def _spread(graph: csr_array, owners: Owners) -> Owners:
    """Give each point the owner of the seed with the cheapest path to it. Seeds have owners already."""
    seeds = np.flatnonzero(owners != NO_STEM)
    sources = dijkstra(graph, indices=seeds, min_only=True, return_predecessors=True)[2]
    return np.where(sources < 0, np.int32(NO_STEM), owners[sources.clip(0)])


def _off_axis(points: Points, heights: NDArray, stems: pd.DataFrame) -> tuple[Owners, NDArray]:
    """Find the nearest stem to each low point, and the distance from that stem's bark."""
    places, leans = stems[["x", "y"]].to_numpy(), stems[["lean_x", "lean_y"]].to_numpy()
    nearest = KDTree(places).query(points[:, :2], workers=CORES)[1]
    offsets = points[:, :2] - places[nearest] - leans[nearest] * (heights[:, None] - BREAST_M)
    return nearest, np.hypot(*offsets.T) - stems["radius_m"].to_numpy()[nearest]


def _seeds(points: Points, heights: NDArray, stems: pd.DataFrame, settings: PathSettings) -> Owners:
    """Give each stem the points of its trunk and its foot, and a disc at breast height."""
    owners = trunks(points, heights, stems)
    low = np.flatnonzero((heights > -0.1) & (heights < BREAST_M + 0.3))
    nearest, outside = _off_axis(points[low], heights[low], stems)
    radii = stems["radius_m"].to_numpy()[nearest]
    in_disc = (heights[low] > BREAST_M - 0.3) & (outside + radii < settings.seed_radius_m)
    seeded = in_disc | (outside < 0.04 + 0.2 * radii)
    owners[low[seeded]] = nearest[seeded]
    return owners


def segment(
    points: Points, heights: NDArray, stems: pd.DataFrame, settings: PathSettings
) -> Owners:
    """Give the row in `stems` for each of these thinned points, or NO_STEM."""
    with ThreadPoolExecutor(1) as pool:
        seeding = pool.submit(_seeds, points, heights, stems, settings)
        above = np.flatnonzero(heights > FLOOR_M)
        points, heights = points.take(above, 0), heights[above]
        graph = _cost_graph(points, heights, settings)
    owners = seeding.result()
    own = _spread(graph, owners[above])
    del graph
    for side, reach in BRIDGES:
        if not (lost := own == NO_STEM).any():
            break
        own[lost] = _bridged(points, heights, own, side, reach)
    owners[above] = own
    return owners


def _bridged(
    points: Points, heights: NDArray, owners: Owners, side_m: float, reach_m: float
) -> Owners:
    """Give owners to the points that lack one, through a coarser graph that crosses a scan's shadows."""
    lost, held = np.flatnonzero(owners == NO_STEM), np.flatnonzero(owners != NO_STEM)
    kept, voxels = thinned(points[lost], side_m)
    held = held[thinned(points[held], side_m)[0]]
    nearest = _search_tree(points[held]).query(
        points[lost[kept]], distance_upper_bound=reach_m, workers=CORES
    )[1]
    nodes = np.append(lost[kept], held[np.unique(nearest[nearest < len(held)])])
    coarse = PathSettings(side_m, neighbours=12, longest_step_m=reach_m)
    return _spread(_cost_graph(points[nodes], heights[nodes], coarse), owners[nodes])[voxels]
