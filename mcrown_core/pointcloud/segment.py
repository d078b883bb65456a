"""Step 2: each point goes to the stem from which the cheapest path reaches it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import KDTree

from ..parallel import CORES
from .detect import BREAST_M
from .scan import Points
from .trunks import NO_STEM, trunks
from .voxels import thinned

FLOOR_M = 0.3  # below this, only a stem's own foot is a tree
UNDERGROWTH_M = 2.0
NEARLY = 0.5  # a neighbour may be this much further than the true one, which is a fifth faster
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
    undergrowth_penalty: float = (
        1.0  # and a step on the ground as this much longer than one above 2 m
    )


def _search_tree(points: Points) -> KDTree:
    return KDTree(points, 24, compact_nodes=False, balanced_tree=False)


def _spread(points: Points, heights: NDArray, owners: Owners, settings: PathSettings) -> Owners:
    """From the points that have an owner, through the graph of nearest neighbours."""
    count, k = len(points), settings.neighbours
    lengths, targets = _search_tree(points).query(
        points, range(2, k + 2), NEARLY, distance_upper_bound=settings.longest_step_m, workers=CORES
    )
    found = targets < count
    starts = np.append(0, np.cumsum(found.sum(1))).astype(np.int32)
    steps = lengths[found].astype(np.float32) + 1e-6, targets[found].astype(np.int32), starts
    del lengths, targets, found
    graph = csr_array(steps, shape=(count, count))
    graph = graph.maximum(graph.T)  # a neighbour's neighbour may be another, but paths go both ways
    z = np.ascontiguousarray(points[:, 2])
    fall = np.repeat(z, np.diff(graph.indptr)) - z.take(graph.indices)
    lowness = 1 + settings.undergrowth_penalty * (1 - heights / UNDERGROWTH_M).clip(0, 1)
    felt = (graph.data + settings.angle_penalty / 2 * (graph.data + fall)) * lowness.take(
        graph.indices
    )
    graph.data = ((felt / np.float32(settings.voxel_m)) ** np.float32(settings.power)).astype(float)
    seeds = np.flatnonzero(owners != NO_STEM)
    sources = dijkstra(graph, indices=seeds, min_only=True, return_predecessors=True)[2]
    return np.where(sources < 0, np.int32(NO_STEM), owners[sources.clip(0)])


def _off_axis(points: Points, heights: NDArray, stems: pd.DataFrame) -> tuple[Owners, NDArray]:
    """The nearest stem to each low point, and the distance from that stem's bark."""
    places, leans = stems[["x", "y"]].to_numpy(), stems[["lean_x", "lean_y"]].to_numpy()
    nearest = KDTree(places).query(points[:, :2], workers=CORES)[1]
    offsets = points[:, :2] - places[nearest] - leans[nearest] * (heights[:, None] - BREAST_M)
    return nearest, np.hypot(*offsets.T) - stems["radius_m"].to_numpy()[nearest]


def segment(
    points: Points, heights: NDArray, stems: pd.DataFrame, settings: PathSettings
) -> Owners:
    """The row in `stems` for each of these thinned points, or NO_STEM."""
    owners = trunks(points, heights, stems)
    low = np.flatnonzero((heights > -0.1) & (heights < BREAST_M + 0.3))
    nearest, outside = _off_axis(points[low], heights[low], stems)
    radii = stems["radius_m"].to_numpy()[nearest]
    in_disc = (heights[low] > BREAST_M - 0.3) & (outside + radii < settings.seed_radius_m)
    seeded = in_disc | (outside < 0.04 + 0.2 * radii)
    owners[low[seeded]] = nearest[seeded]

    above = np.flatnonzero(heights > FLOOR_M)
    points, heights = points[above], heights[above]
    own = _spread(points, heights, owners[above], settings)
    for side, reach in BRIDGES:
        if not (lost := own == NO_STEM).any():
            break
        own[lost] = _bridged(points, heights, own, side, reach)
    owners[above] = own
    return owners


def _bridged(
    points: Points, heights: NDArray, owners: Owners, side_m: float, reach_m: float
) -> Owners:
    """For the points without an owner: a scan's shadows cut many twigs off from their tree."""
    lost, held = np.flatnonzero(owners == NO_STEM), np.flatnonzero(owners != NO_STEM)
    kept, voxels = thinned(points[lost], side_m)
    held = held[thinned(points[held], side_m)[0]]
    shores = _search_tree(points[held]).query(
        points[lost[kept]], distance_upper_bound=reach_m, workers=CORES
    )[1]
    nodes = np.append(lost[kept], held[np.unique(shores[shores < len(held)])])
    coarse = PathSettings(side_m, neighbours=12, longest_step_m=reach_m)
    return _spread(points[nodes], heights[nodes], owners[nodes], coarse)[voxels]
