"""Step 2: grow the seeds over the canopy along cheapest paths."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from .detect import MIN_TREE, Seeds
from .maps import BRIGHTNESS, DEPTH, EDGE, EXTENT, TREE, Fields
from .settings import MAX_PATH_RADII, MAX_REACH_M, CrownSettings

STEPS = ((0, 1), (1, -1), (1, 0), (1, 1))  # down and across; each is also taken backwards
HOLLOW_M = 1.2  # dips and shade are judged against the mean over about this distance
UNCLAIMED = -1


def _hollows(values: NDArray[np.floating], cell_m: float) -> NDArray[np.float32]:
    """How far each cell lies below its surroundings."""
    values = np.ascontiguousarray(values, np.float32)
    return np.asarray((cv2.GaussianBlur(values, (0, 0), HOLLOW_M / cell_m) - values).clip(0))


def segment(
    cells: Fields, seeds: Seeds, cell_m: float, settings: CrownSettings
) -> NDArray[np.int32]:
    """The index of the seed that owns each cell, or UNCLAIMED.

    Paths are measured in predicted crown radii, so a large crown reaches further than a small
    neighbour. A step is dearer on an edge, in a dip of the prior, in shade, and between two
    cells that disagree about where their crown's centre is.
    """
    owners = np.full(cells.shape[:2], UNCLAIMED, np.int32)
    if not len(seeds.rows):
        return owners
    canopy = cells[..., TREE] > MIN_TREE
    left, top, right, bottom = np.exp(np.moveaxis(cells[..., EXTENT], -1, 0))
    radii = ((left + top + right + bottom) / 4).clip(1, MAX_REACH_M / MAX_PATH_RADII / cell_m)
    resistance = (
        1
        + settings.edge_cost * cells[..., EDGE]
        + settings.dip_cost * _hollows(cells[..., DEPTH], cell_m)
        + settings.shade_cost * _hollows(np.log(cells[..., BRIGHTNESS] + 0.05), cell_m)
    )
    # Flat and with a rim, so that a step is one offset. No path enters the rim or leaves the canopy.
    resistance[~canopy] = np.inf
    resistance = np.pad(resistance / 2, 1, constant_values=np.inf).ravel()
    radii, east, south = (
        np.pad(layer, 1, constant_values=1).ravel()
        for layer in (radii, (right - left) / 2, (bottom - top) / 2)
    )
    places = np.flatnonzero(np.pad(canopy, 1))
    width, nodes = cells.shape[1] + 2, np.zeros(len(radii), np.int32)
    nodes[places] = np.arange(len(places))

    targets, costs = [], []
    for down, across in STEPS:
        step = down * width + across
        here, there = slice(-step), slice(step, None)
        apart = east[there] - east[here] + across, south[there] - south[here] + down
        cost = (resistance[here] + resistance[there]) * math.hypot(down, across)
        cost += settings.dissent_cost * np.sqrt(apart[0] ** 2 + apart[1] ** 2)
        cost /= np.minimum(radii[here], radii[there])
        costs += [cost.take(places), cost.take(places - step)]  # the way back costs the same
        targets += [nodes.take(places + step), nodes.take(places - step)]
    starts = np.arange(len(places) + 1, dtype=np.int32) * len(costs)
    edges = cv2.merge(costs).ravel().astype(float), cv2.merge(targets).ravel(), starts
    graph = csr_array(edges, shape=(len(places),) * 2)

    sources = nodes[(seeds.rows + 1) * width + seeds.columns + 1]
    reached_from = dijkstra(
        graph, indices=sources, return_predecessors=True, limit=MAX_PATH_RADII, min_only=True
    )[2]
    seed_of = np.full(len(places) + 1, UNCLAIMED, np.int32)
    seed_of[sources] = np.arange(len(sources))
    owners[canopy] = seed_of[reached_from.clip(-1)]
    return owners
