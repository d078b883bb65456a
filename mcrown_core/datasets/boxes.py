"""Model-labelled crown outlines from bounding boxes and the image's own colours.

A network learns the shape of its labels, so the outlines must follow the foliage and not the boxes.
"""

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from ..geo.grid import Geometries

# Distances are measured from a box's centre (0) to the middle of its sides (1).
SURELY_CROWN, SURELY_OUTSIDE = 0.62, 1.12
SQUARENESS = 2.5  # the exponent of that distance: 2 would give ellipses, and infinity the boxes
COLOUR_BINS = 20


def are_boxes(shapes: Geometries) -> NDArray[np.bool_]:
    """Tell which are upright rectangles, allowing for the slight turn that another projection gives them."""
    return np.asarray(shapely.area(shapes) > 0.93 * shapely.area(shapely.envelope(shapes)))


def _nearest_box(
    boxes: NDArray[np.floating], shape: tuple[int, ...]
) -> tuple[NDArray[np.int32], NDArray[np.float32]]:
    """Give each pixel the number of the box whose centre is relatively nearest, and that distance.

    The boxes are painted from the largest to the smallest, and a small one keeps its core, so that a
    small crown survives in the middle of a large one's box.
    """
    numbers, distances = np.zeros(shape, np.int32), np.full(shape, np.inf, np.float32)
    for index in np.argsort(-(boxes[:, 2:] - boxes[:, :2]).prod(1)):
        spans, terms = [], []
        for low, high, size in zip(boxes[index, 1::-1], boxes[index, :1:-1], shape, strict=True):
            middle, radius = (low + high) / 2, max((high - low) / 2, 1)
            span = np.clip([middle - 1.2 * radius, middle + 1.2 * radius + 1], 0, size).astype(int)
            offsets = (np.arange(*span) + 0.5 - middle) / radius
            # A side on the image's border cuts the crown, which is therefore wide there.
            cut = np.where(offsets < 0, abs(low) <= 2, abs(high - size) <= 2)
            spans.append(slice(*span))
            terms.append(np.abs(np.where(cut, offsets / 2, offsets)) ** SQUARENESS)
        own, area = (terms[0][:, None] + terms[1]) ** (1 / SQUARENESS), tuple(spans)
        won = (own < distances[area]) | (own < SURELY_CROWN)
        numbers[area][won], distances[area][won] = index + 1, own[won]
    return numbers, distances


def _foliage(lab: NDArray[np.uint8], distances: NDArray[np.float32]) -> NDArray[np.float32]:
    """Rate from 0 to 1 how much likelier each pixel's colour is in the boxes' cores than between them."""
    colours = np.zeros(distances.shape, np.intp)
    for band in cv2.split(lab):
        low, high = np.percentile(band[::4, ::4], [1, 99])
        level = ((band - low) / max(high - low, 1) * COLOUR_BINS).clip(0, COLOUR_BINS - 1)
        colours = colours * COLOUR_BINS + level.astype(np.intp)
    inside, outside = (
        (np.bincount(colours[part], minlength=COLOUR_BINS**3) + 0.5) / (part.sum() + 4000)
        for part in (distances < SURELY_CROWN, distances > SURELY_OUTSIDE)
    )
    likeness = (inside / (inside + outside)).astype(np.float32)[colours]
    return np.asarray(cv2.GaussianBlur(likeness, (0, 0), 2), np.float32)


def crowns_in_boxes(rgb: NDArray[np.uint8], boxes: NDArray[np.floating]) -> NDArray[np.int32]:
    """Give each pixel's crown, as its box's number from 1, or 0. Boxes are left, top, right and bottom.

    A box's core is its crown. Further out, a pixel must look more and more like foliage to belong.
    Where two crowns meet, a watershed moves their border onto the nearest edge in the image.
    """
    if not len(boxes):
        return np.zeros(rgb.shape[:2], np.int32)
    numbers, distances = _nearest_box(boxes, rgb.shape[:2])
    lab = np.asarray(cv2.cvtColor(cv2.GaussianBlur(rgb, (0, 0), 1.2), cv2.COLOR_RGB2LAB), np.uint8)
    needed = np.interp(distances, [SURELY_CROWN, 0.85, 1.0, SURELY_OUTSIDE], [0, 0.35, 0.5, 1])
    canopy = (_foliage(lab, distances) > needed).astype(np.float32)
    outside = len(boxes) + 1
    markers = np.where(distances < 0.75, numbers, np.where(distances > 1.2, outside, 0))
    flooded = cv2.watershed(lab, markers.astype(np.int32))
    plausible = (flooded > 0) & (flooded < outside) & (distances > 0.75)
    owners = np.where(plausible, flooded, numbers)
    return np.where(cv2.GaussianBlur(canopy, (0, 0), 1.5) > 0.5, owners, 0).astype(np.int32)
