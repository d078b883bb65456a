"""Step 2: grow the seeds over the canopy along cheapest paths."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from .detect import MIN_TREE, Seeds
from .maps import BRIGHTNESS, DEPTH, EDGE, EXTENT, TREE, PredictionMaps
from .settings import MAX_PATH_RADII, MAX_REACH_M, CrownSettings

STEPS = ((0, 1), (1, -1), (1, 0), (1, 1))  # down and across; each is also taken backwards
HOLLOW_M = 1.2  # dips and shade are judged against the mean over about this distance
UNCLAIMED = -1


def _hollows(values: NDArray[np.floating], cell_m: float) -> NDArray[np.float32]:
    """Give how far each cell lies below its surroundings."""
    values = np.ascontiguousarray(values, np.float32)
    return np.asarray((cv2.GaussianBlur(values, (0, 0), HOLLOW_M / cell_m) - values).clip(0))


def _nearest_source(
    costs: dict[int, NDArray[np.float32]], sources: NDArray[np.intp], size: int
) -> NDArray[np.int32]:
    """Give each node the source with the cheapest path to it, if one is within MAX_PATH_RADII.

    `costs[step][node]` is the price between `node` and `node + step`, either way. All nodes whose path
    has just become cheaper offer it to their neighbours at once (Bellman-Ford). That gives what
    Dijkstra's algorithm gives, and as most nodes are reached only once, in a sixth of SciPy's time.
    """
    paths = np.full(size, np.nextafter(MAX_PATH_RADII, np.inf))
    owners, improved = np.full(size, UNCLAIMED, np.int32), np.zeros(size, bool)
    paths[sources], owners[sources], improved[sources] = 0, np.arange(len(sources)), True
    while len(front := np.flatnonzero(improved)):
        improved[front] = False
        so_far, own = paths.take(front), owners.take(front)
        for step, cost in costs.items():
            for targets, first in ((front + step, front), (front - step, front - step)):
                offered = so_far + cost.take(first)
                better = np.flatnonzero(offered < paths.take(targets))
                won = targets.take(better)
                paths[won], owners[won], improved[won] = offered[better], own[better], True
    return owners


def segment(
    cells: PredictionMaps, seeds: Seeds, cell_m: float, settings: CrownSettings
) -> NDArray[np.int32]:
    """Give the index of the seed that owns each cell, or UNCLAIMED.

    Paths are measured in predicted crown radii, so a large crown reaches further than a small
    neighbour. A step is dearer on an edge, in a dip of the prior, in shade, and between two
    cells that disagree about where their crown's centre is.
    """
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
    width, costs = cells.shape[1] + 2, {}
    for down, across in STEPS:
        step = down * width + across
        here, there = slice(-step), slice(step, None)
        apart = east[there] - east[here] + across, south[there] - south[here] + down
        cost = (resistance[here] + resistance[there]) * math.hypot(down, across)
        cost += settings.dissent_cost * np.sqrt(apart[0] ** 2 + apart[1] ** 2)
        costs[step] = cost / np.minimum(radii[here], radii[there])
    sources = (seeds.rows + 1) * width + seeds.columns + 1
    return _nearest_source(costs, sources, len(radii)).reshape(-1, width)[1:-1, 1:-1]
