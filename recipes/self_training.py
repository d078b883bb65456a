"""Pseudo-labels for the starter's second round, from the network of its first (Xie et al. 2020).

The teacher has two advantages over its student. It sees each image at the scale at which it finds
those crowns best, and its answers for four mirror images are averaged. The student must find the
same crowns in one view, at any scale and in any light.
"""

from dataclasses import replace

import cv2
import numpy as np
from affine import Affine
from numpy.typing import NDArray

from mcrown_core.contract.legend import NO_DATA, NO_TREE
from mcrown_core.crowns import maps
from mcrown_core.crowns.delineate import delineate
from mcrown_core.crowns.settings import CrownSettings
from mcrown_core.geo.grid import Box
from mcrown_core.geo.rasterize import rasterize, rings_of
from mcrown_core.model.architecture import SIDE_MULTIPLE, STRIDE
from mcrown_core.model.model import Model
from mcrown_core.training.patches import NOT_OUTLINED, Patch

from .dead_trees import DEAD, TREE

SURELY_GROUND, SURELY_CANOPY = 0.2, 0.7  # probabilities of canopy. Nothing is taught between them
# These stand apart from GENERAL_CROWNS, so that tuning those does not change the training data.
# The score to report is lower than a map's, because averaging flattens the peaks.
SETTINGS = CrownSettings(
    canopy_odds=1.5,
    seed_score=0.24,
    report_score=0.45,
    size_bonus=0.09,
    seed_overlap=0.34,
    edge_cost=1.7,
    dip_cost=4.0,
    shade_cost=28.0,
    min_area_m2=0.7,
)
CONTESTED = 0.2  # a teacher's crown with this share under people's boxes is left out


def _averaged_cells(teacher: Model, rgb: NDArray[np.uint8]) -> NDArray[np.float32]:
    views = []
    for down, across in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
        image = np.ascontiguousarray(rgb[None, ::down, ::across])
        cells = teacher.predict((image, np.ones(image.shape[:3], bool))).cells[0].float().numpy()
        cells = np.moveaxis(cells, 0, -1)[::down, ::across].copy()
        extent = cells[..., maps.EXTENT]  # left, top, right and bottom
        extent[..., 0::2], extent[..., 1::2] = (
            extent[..., 0::2][..., ::across].copy(),
            extent[..., 1::2][..., ::down].copy(),
        )
        views.append(cells)
    return np.asarray(np.mean(views, axis=0), np.float32)


def pseudo_labelled(teacher: Model, rgb: NDArray[np.uint8], zoom: float) -> Patch:
    """Label an image, which the teacher sees enlarged by `zoom`. Every crown is a living tree."""
    size = rgb.shape[1::-1]
    seen = [SIDE_MULTIPLE * round(side * zoom / SIDE_MULTIPLE) for side in size]
    resampling = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
    shown = np.asarray(cv2.resize(rgb, seen, interpolation=resampling), np.uint8)
    cells = _averaged_cells(teacher, shown)
    whole = Box(0, 0, *cells.shape[1::-1])
    found = delineate(cells, None, whole, whole, STRIDE * teacher.gsd_m, SETTINGS)
    to_pixels = Affine.scale(*np.divide(size, cells.shape[1::-1]))
    crowns = rasterize(rings_of(found.outlines, to_pixels), rgb.shape[:2])
    canopy = cv2.resize(cells[..., maps.TREE], size)
    # Gaps beside a crown are ground too, or nothing would teach where that crown ends.
    beside = cv2.dilate((crowns > 0).view(np.uint8), np.ones((7, 7), np.uint8)) > 0
    ground = (crowns == 0) & (canopy < np.where(beside, 0.5, SURELY_GROUND))
    classes = np.select([(crowns > 0) | (canopy > SURELY_CANOPY), ground], [TREE, NO_TREE], NO_DATA)
    crowns[(crowns == 0) & ~ground] = NOT_OUTLINED
    nothing = np.full(crowns.shape, np.nan, np.float32)
    return Patch(rgb, np.isnan(nothing), classes.astype(np.uint8), crowns, nothing)


def under_boxes(pseudo: Patch, boxed: Patch, doubted: NDArray[np.bool_]) -> Patch:
    """Lay people's crowns over the teacher's, whose labels are dropped where they are `doubted`."""
    drawn, own = boxed.crowns > 0, pseudo.crowns.clip(0)
    shares = np.bincount(own.ravel(), drawn.ravel()) / np.bincount(own.ravel()).clip(1)
    crowns = np.where((own > 0) & (shares[own] > CONTESTED), NOT_OUTLINED, pseudo.crowns)
    classes = np.where(doubted, np.uint8(NO_DATA), pseudo.classes)
    crowns = np.where(doubted, NOT_OUTLINED, crowns)
    return replace(
        pseudo,
        classes=np.where(drawn, np.uint8(TREE), classes),
        crowns=np.where(drawn, boxed.crowns + own.max(), crowns).astype(np.int32),
    )


def dead_by_colour(patch: Patch, greenest_dead: float) -> Patch:
    """Call the crowns dead that are redder than this in CIELAB's a*. Those near it are any tree."""
    redness = cv2.cvtColor(patch.rgb, cv2.COLOR_RGB2LAB)[..., 1].astype(np.float32) - 128
    own = patch.crowns.clip(0)
    means = (np.bincount(own.ravel(), redness.ravel()) / np.bincount(own.ravel()).clip(1))[own]
    named = np.select([means > greenest_dead, means < greenest_dead - 4], [DEAD, TREE], NO_DATA)
    unnamed = np.where(patch.classes == NO_TREE, NO_TREE, NO_DATA)
    return replace(patch, classes=np.where(own > 0, named, unnamed).astype(np.uint8))
