"""More kinds of scene from few plots: crowns moved beside others, and the wear of file formats."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from mcrown_core.training.patches import NOT_OUTLINED, Patch


def with_crowns_of(donor: Patch, patch: Patch, random: Generator) -> Patch:
    """Lay some of the donor's crowns over the patch. Where they meet others, the edge is exact."""
    numbers = np.unique(donor.crowns[donor.crowns > 0])
    moved = np.isin(donor.crowns, numbers[random.random(len(numbers)) < 0.4]) & patch.valid
    own = patch.crowns.clip(0)
    hidden = np.bincount(own.ravel(), moved.ravel()) / np.bincount(own.ravel()).clip(1)
    remains = np.where((own > 0) & (hidden[own] > 0.4), NOT_OUTLINED, patch.crowns)
    opacity = cv2.GaussianBlur(moved.astype(np.float32), (0, 0), 1.2)[..., None]
    return replace(
        patch,
        rgb=(opacity * donor.rgb + (1 - opacity) * patch.rgb).round().astype(np.uint8),
        classes=np.where(moved, donor.classes, patch.classes),
        crowns=np.where(moved, donor.crowns + own.max(), remains),
    )


def jpeg_compressed(patch: Patch, random: Generator) -> Patch:
    """As JPEG leaves an image, so that a compressed orthophoto gives the same crowns."""
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(55, 95))]
    stored = cv2.imencode(".jpg", patch.rgb[..., ::-1], quality)[1]
    return replace(patch, rgb=np.asarray(cv2.imdecode(stored, cv2.IMREAD_COLOR_RGB), np.uint8))
