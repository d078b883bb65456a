"""Smooth outlines from the cells that each crown owns."""

import cv2
import numpy as np
import shapely
from contourpy import contour_generator
from numpy.typing import NDArray

LEVEL = 0.501
KERNEL = np.array([0.2, 0.6, 0.2], np.float32)


def outline(share: NDArray[np.float32], max_hole: float) -> shapely.Polygon | None:
    """The largest area where a crown's share of the cells passes one half, in cell coordinates.

    Neighbours' shares add up to one at most, and smoothing keeps that so. Their outlines therefore
    never overlap, although each is traced alone. Holes of less than `max_hole` cells are filled.
    """
    smooth = cv2.sepFilter2D(np.pad(share, 1), -1, KERNEL, KERNEL, borderType=cv2.BORDER_CONSTANT)
    tracer = contour_generator(z=smooth, name="serial", fill_type="OuterOffset")
    largest = None
    for points, offsets in zip(*tracer.filled(LEVEL, 2), strict=True):
        shell, *holes = np.split(points - 0.5, offsets[1:-1])
        piece = shapely.Polygon(shell, [h for h in holes if shapely.Polygon(h).area >= max_hole])
        if largest is None or piece.area > largest.area:
            largest = piece
    return largest
