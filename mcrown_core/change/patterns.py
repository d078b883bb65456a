"""What stays the same in a forest's image when the light, the season and the camera change."""

import cv2
import numpy as np
from numpy.typing import NDArray

from ..geo.orthophoto import Pixels

Layer = NDArray[np.float32]

DARK = 12  # grey levels that are added before a logarithm, so that noise in the shade stays small
FLAT = 0.01  # contrast that is too faint to be stretched
TO_COLOURS = np.array([[1, 1, 1], [-1.5, 3, -1.5]], np.float32) / 3
_LOGARITHMS = np.log(np.arange(256, dtype=np.float32) + DARK)


def colours(rgb: NDArray[np.uint8]) -> Layer:
    """Brightness and greenness, as two channels of logarithms.

    Exposure and white balance then only add a constant to each. Grey has a greenness of 0.
    """
    return np.asarray(cv2.transform(cv2.LUT(rgb, _LOGARITHMS), TO_COLOURS), np.float32)


def pattern(pixels: Pixels, fine: float, coarse: float) -> Layer:
    """The detail of `colours` between two sizes in pixels, at one contrast everywhere.

    It is 0 where there is no imagery, so the rim of a flight is no feature.
    """
    valid = np.dstack([pixels.valid.astype(np.float32)] * 2)
    whole = pixels.valid.all()

    def mean(layer: Layer, size: float) -> Layer:
        if whole:
            return np.asarray(cv2.GaussianBlur(layer, (0, 0), size))
        weights = cv2.GaussianBlur(valid, (0, 0), size)
        return np.asarray(cv2.GaussianBlur(layer * valid, (0, 0), size) / (weights + 1e-6))

    layers = colours(pixels.rgb)
    detail = mean(layers, fine) - mean(layers, coarse)
    return np.asarray(valid * detail / (np.sqrt(mean(detail**2, coarse)) + FLAT), np.float32)
