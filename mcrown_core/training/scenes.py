"""Scenes for a model that is to find crowns in any forest, at any scale and from any camera."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

import cv2
import numpy as np
from numpy.random import Generator

from ..contract.legend import NO_DATA
from .augment import jpeg_compressed, random_view, strong_colour_jitter
from .patches import NOT_OUTLINED, Patch

# A labelled image, and the zoom that brings it to the model's resolution.
Source = Callable[[Generator], tuple[Patch, float]]

OCTAVES = (-1.7, 1.3)  # of zoom. The lower end is beyond what the coarse pass sees
MAX_ENLARGEMENT = 1.9  # beyond it, blur would tell the network that a crown is large
NEARLY_FILLED = 0.85
LAYERS = ("rgb", "valid", "classes", "crowns", "heights")


def _random_zoom(rng: Generator) -> float:
    """Most scenes are near their true scale, since size also tells a tree from a shrub."""
    return float(2 ** (rng.normal(0, 0.22) if rng.random() < 0.6 else rng.uniform(*OCTAVES)))


def _mosaic(source: Source, side: int, zoom: float, rng: Generator) -> Patch:
    """Give a view of one image or, where that is too small at this zoom, of four side by side."""
    patch, scale = source(rng)
    scale = min(scale * zoom, MAX_ENLARGEMENT)
    if min(patch.valid.shape) * scale >= NEARLY_FILLED * side or side <= 128:
        return random_view(patch, side, 1, rng, scale=scale)
    quarters, last = [], 0
    for _ in product(range(2), repeat=2):
        quarter = _mosaic(source, side // 2, zoom, rng)
        crowns = np.where(quarter.crowns > 0, quarter.crowns + last, quarter.crowns)
        quarters.append(replace(quarter, crowns=crowns))
        last = max(last, crowns.max())
    layers = ([getattr(quarter, name) for quarter in quarters] for name in LAYERS)
    return Patch(*(np.vstack([np.hstack(own[:2]), np.hstack(own[2:])]) for own in layers))


def copy_paste(donor: Patch, patch: Patch, rng: Generator) -> Patch:
    """Lay some of the donor's crowns over the patch. Where they meet others, the edge is exact."""
    chosen = np.append(False, rng.random(max(0, donor.crowns.max())) < rng.uniform(0.15, 0.6))
    moved = chosen[donor.crowns.clip(0)] & patch.valid
    own = patch.crowns.clip(0)
    hidden = np.bincount(own.ravel(), moved.ravel()) / np.bincount(own.ravel()).clip(1)
    remains = np.where((own > 0) & (hidden[own] > 0.4), NOT_OUTLINED, patch.crowns)
    opacity = cv2.GaussianBlur(moved.astype(np.float32), (0, 0), 1.0)
    return replace(
        patch,
        rgb=np.asarray(cv2.blendLinear(donor.rgb, patch.rgb, opacity, 1 - opacity), np.uint8),
        classes=np.where(moved, donor.classes, patch.classes),
        crowns=np.where(moved, donor.crowns + own.max(), remains),
        heights=np.where(moved, donor.heights, patch.heights),
    )


def _at_an_edge(patch: Patch, rng: Generator) -> Patch:
    """Blank two sides, as where a window reaches beyond the orthophoto."""
    valid = np.zeros_like(patch.valid)
    rows, columns = (rng.uniform(0.65, 1, 2) * len(valid)).astype(int)
    valid[:rows, :columns] = True
    valid = np.rot90(valid, int(rng.choice([0, 0, 0, 1, 2, 3]))) & patch.valid
    return replace(
        patch,
        valid=valid,
        classes=np.where(valid, patch.classes, np.uint8(NO_DATA)),
        crowns=np.where(valid, patch.crowns, np.int32(NOT_OUTLINED)),
    )


def varied_scene(source: Source, anywhere: Source, side: int, rng: Generator) -> Patch:
    """Show images of `source` at a random scale, perhaps with crowns of other sizes and forests on top."""
    patch = _mosaic(source, side, _random_zoom(rng), rng)
    if rng.random() < 0.25:
        donors = source if rng.random() < 0.6 else anywhere
        patch = copy_paste(_mosaic(donors, side, 2 ** rng.uniform(-0.6, 1.2), rng), patch, rng)
    if rng.random() < (0.6 if side > 384 else 0.15):
        patch = _at_an_edge(patch, rng)
    patch = strong_colour_jitter(patch, rng)
    return jpeg_compressed(patch, rng) if rng.random() < 0.3 else patch
