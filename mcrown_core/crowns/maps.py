"""What a model says about each cell of 4 x 4 pixels, as the channels of one array."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ..model.architecture import STRIDE

Fields = NDArray[np.float32]  # rows, columns, channels
Verdicts = NDArray[np.uint8]  # 3, rows, columns: P(canopy), P(the likeliest species), and its id

TREE = 0  # probability that the cell is canopy
EDGE = 1  # probability that it is on a crown's edge
CENTRE = 2  # how like a crown's centre it is, 0..1
EXTENT = slice(3, 7)  # log cells from its middle to its crown's left, top, right and bottom
DEPTH = 7  # the normalised prior
BRIGHTNESS = 8  # of the image itself, 0..1
SPECIES = slice(9, None)  # evidence, which is averaged before `Model.species` reads it


def predicted_boxes(cells: Fields, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> Fields:
    """Left, top, right and bottom of the crown that each of these cells believes it is in."""
    reach = np.exp(cells[rows, columns, EXTENT]) * np.array([-1, -1, 1, 1], np.float32)
    return np.asarray(np.column_stack([columns, rows, columns, rows]) + reach)


def pixels_of(verdicts: Verdicts) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Class ids and confidence in percent. Canopy ends smoothly, and has its cell's species."""
    methods = (cv2.INTER_LINEAR_EXACT, cv2.INTER_LINEAR_EXACT, cv2.INTER_NEAREST)
    tree, best, ids = (
        cv2.resize(layer, None, fx=STRIDE, fy=STRIDE, interpolation=method)
        for layer, method in zip(verdicts, methods, strict=True)
    )
    canopy = cv2.threshold(tree, 127, 255, cv2.THRESH_BINARY)[1]
    chance = cv2.copyTo(best, canopy, cv2.bitwise_not(tree))
    return np.asarray(ids & canopy, np.uint8), np.asarray(
        cv2.convertScaleAbs(chance, alpha=100 / 255), np.uint8
    )
