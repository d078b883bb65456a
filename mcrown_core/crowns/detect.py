"""Step 1: one seed for each crown."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from .maps import CENTRE, TREE, PredictionMaps, predicted_boxes
from .settings import MAX_RADIUS_M, CrownSettings

MIN_TREE = 0.3  # a seed stands on canopy at least this likely


class Seeds(NamedTuple):
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]
    scores: NDArray[np.float32]


def detect(cells: PredictionMaps, cell_m: float, settings: CrownSettings) -> Seeds:
    """Give peaks of the centre map, less those that a stronger peak claims for its own crown.

    A peak is judged against its neighbours alone, never by a chain of earlier choices,
    so the answer does not depend on where a block ends.
    """
    centre = np.ascontiguousarray(cells[..., CENTRE])
    peaks = centre == cv2.dilate(centre, np.ones((3, 3), np.uint8))
    rows, columns = np.nonzero(
        peaks & (centre >= settings.seed_score) & (cells[..., TREE] > MIN_TREE)
    )
    scores, boxes = centre[rows, columns], predicted_boxes(cells, rows, columns)
    neighbours = KDTree(np.column_stack([rows, columns]))
    first, second = neighbours.query_pairs(MAX_RADIUS_M / 2 / cell_m, output_type="ndarray").T
    sides = np.minimum(boxes[first, 2:], boxes[second, 2:]) - np.maximum(
        boxes[first, :2], boxes[second, :2]
    )
    shared, areas = sides.clip(0).prod(1), (boxes[:, 2:] - boxes[:, :2]).prod(1)
    same_crown = shared > settings.seed_overlap * (areas[first] + areas[second] - shared)
    kept = np.ones(len(rows), bool)
    kept[np.where(scores[first] >= scores[second], second, first)[same_crown]] = False
    return Seeds(rows[kept], columns[kept], scores[kept])
