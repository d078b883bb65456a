"""What a model says about each cell of 4 x 4 pixels, as the channels of one array."""

import numpy as np
from numpy.typing import NDArray

PredictionMaps = NDArray[np.float32]  # rows, columns, channels

COARSE = 3  # cells along one side of a cell of the coarse pass, which finds the large crowns

TREE = 0  # probability that the cell is canopy
EDGE = 1  # probability that it is on a crown's edge
CENTRE = 2  # how like a crown's centre it is, 0..1
EXTENT = slice(3, 7)  # log cells from its middle to its crown's left, top, right and bottom
DEPTH = 7  # the normalised prior
BRIGHTNESS = 8  # of the image itself, 0..1
SPECIES = slice(9, None)  # class probabilities, whose means over a crown `Model.species` reads


def predicted_boxes(
    cells: PredictionMaps, rows: NDArray[np.intp], columns: NDArray[np.intp]
) -> PredictionMaps:
    """Give left, top, right and bottom of the crown that each of these cells believes it is in."""
    reach = np.exp(cells[rows, columns, EXTENT]) * np.array([-1, -1, 1, 1], np.float32)
    return np.asarray(np.column_stack([columns, rows, columns, rows]) + reach)
