"""Step 2: grow the seeds over the canopy along cheapest paths."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from .detect import MIN_TREE, Seeds
from .fields import BRIGHTNESS, DEPTH, EDGE, TREE, Fields, predicted_boxes
from .settings import MAX_PATH_RADII, MAX_REACH_M, CrownSettings

STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]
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
    rows, columns = np.nonzero(cells[..., TREE] > MIN_TREE)
    nodes = np.full(np.add(owners.shape, 2), -1, np.int32)
    nodes[rows + 1, columns + 1] = own = np.arange(len(rows), dtype=np.int32)

    boxes = predicted_boxes(cells, rows, columns)
    centres = (boxes[:, 0] + boxes[:, 2] + 1j * (boxes[:, 1] + boxes[:, 3])) / 2
    radii = ((boxes[:, 2:] - boxes[:, :2]).sum(1) / 4).clip(
        1, MAX_REACH_M / MAX_PATH_RADII / cell_m
    )
    resistance = (
        1
        + settings.edge_cost * cells[rows, columns, EDGE]
        + settings.dip_cost * _hollows(cells[..., DEPTH], cell_m)[rows, columns]
        + settings.shade_cost
        * _hollows(np.log(cells[..., BRIGHTNESS] + 0.05), cell_m)[rows, columns]
    )

    targets, costs = np.empty((len(own), len(STEPS)), np.int32), np.empty((len(own), len(STEPS)))
    for index, (down, across) in enumerate(STEPS):
        other = nodes[rows + 1 + down, columns + 1 + across]
        targets[:, index] = other = np.where(other < 0, own, other)  # a dead end loops back
        length = np.hypot(down, across) * (resistance + resistance[other]) / 2
        dissent = settings.dissent_cost * np.abs(centres - centres[other])
        costs[:, index] = (length + dissent) / np.minimum(radii, radii[other])
    starts = np.arange(0, targets.size + 1, len(STEPS), dtype=np.int32)
    graph = csr_array((costs.ravel(), targets.ravel(), starts), shape=(len(own), len(own)))

    sources = nodes[seeds.rows + 1, seeds.columns + 1]
    reached_from = dijkstra(
        graph, indices=sources, return_predecessors=True, limit=MAX_PATH_RADII, min_only=True
    )[2]
    reached = reached_from >= 0
    owners[rows[reached], columns[reached]] = np.searchsorted(sources, reached_from[reached])
    return owners
