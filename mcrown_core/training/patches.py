"""Labelled patches, and the batches of targets that training reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from scipy import ndimage
from torch import Tensor

from ..contract.legend import NO_DATA, NO_TREE
from ..model.architecture import STRIDE
from ..project.truth import NOT_OUTLINED

ANY_TREE = 254  # in `Patch.classes`: a tree, species not given
PSEUDO_SHARE = 0.5  # what all of a batch's pseudo-labels may weigh, beside all its labels
CENTRE_SPREAD = 0.2  # of the centre's bell, as a share of the crown's width


@dataclass(frozen=True)
class Patch:
    """An image with its labels, all (rows, columns) but `rgb`, which has three bands last."""

    rgb: NDArray[np.uint8]
    valid: NDArray[np.bool_]
    classes: NDArray[np.uint8]  # 0 no tree, then the legend in order; NO_DATA is not labelled
    crowns: NDArray[np.int32]  # one number a crown, 0 between crowns, or NOT_OUTLINED
    heights: NDArray[np.float32]  # metres or a stored prior, or NaN
    is_pseudo: NDArray[np.bool_] | None = None  # where the labels are a model's, and not a person's


class Batch(NamedTuple):
    rgb: Tensor
    valid: Tensor
    heights: Tensor
    classes: Tensor
    sample_weight: Tensor  # 1 for a person's label, and less for a pseudo-label
    # The rest is in cells. A weight of 0 marks what is not labelled.
    edge: Tensor
    edge_weight: Tensor
    centre: Tensor
    centre_weight: Tensor
    extent: Tensor
    extent_weight: Tensor

    def pinned(self) -> "Batch":
        return Batch(*(tensor.pin_memory() for tensor in self))

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device, non_blocking=True) for tensor in self))


def _per_cell(pixels: NDArray) -> NDArray[np.float32]:
    """Give the mean of each cell's pixels."""
    shares = cv2.resize(
        pixels.astype(np.float32), None, fx=1 / STRIDE, fy=1 / STRIDE, interpolation=cv2.INTER_AREA
    )
    return np.asarray(shares, np.float32)


def _borders(labels: NDArray[np.integer], known: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Give pixels within two of a known pixel that has another label."""
    square, values = np.ones((5, 5), np.uint8), labels.astype(np.float32)
    highest = cv2.dilate(np.where(known, values, np.float32(-1e9)), square)
    lowest = cv2.erode(np.where(known, values, np.float32(1e9)), square)
    return np.asarray(known & (highest > lowest))


def _edge_targets(patch: Patch) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Edges lie between classes, and between two crowns of one class."""
    outlined, classed = patch.crowns != NOT_OUTLINED, patch.classes != NO_DATA
    edge = _borders(patch.crowns, outlined) | _borders(patch.classes, classed)
    # Canopy whose crowns nobody outlined may hide edges, so it cannot say "no edge".
    return np.minimum(1.5 * _per_cell(edge), 1), _per_cell(outlined | edge)


def _crown_targets(crowns: NDArray[np.int32]) -> tuple[NDArray[np.float32], ...]:
    """Give a bell on each crown's centre, and from its cells the distances to its four sides."""
    cells = crowns[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
    centre, extent_weight = np.zeros((2, *cells.shape), np.float32)
    centre_weight = (cells != NOT_OUTLINED).astype(np.float32)
    extent = np.ones((4, *cells.shape), np.float32)
    for number, box in enumerate(ndimage.find_objects(np.maximum(crowns, 0)), start=1):
        if box is None:
            continue
        first = [side.start // STRIDE for side in box]
        around = cells[first[0] : box[0].stop // STRIDE + 1, first[1] : box[1].stop // STRIDE + 1]
        rows, columns = np.add(np.nonzero(around == number), np.array(first)[:, None])
        if len(rows) < 3:  # a sliver at the patch's border
            centre_weight[rows, columns] = 0
            continue
        top, bottom, left, right = (e / STRIDE for side in box for e in (side.start, side.stop))
        y, x = rows + 0.5, columns + 0.5
        across = (x - (left + right) / 2) / max(CENTRE_SPREAD * (right - left), 0.8)
        down = (y - (top + bottom) / 2) / max(CENTRE_SPREAD * (bottom - top), 0.8)
        bell = np.exp(-(across**2 + down**2) / 2)
        centre[rows, columns] = bell / bell.max()
        extent[:, rows, columns] = np.maximum([x - left, y - top, right - x, bottom - y], 0.25)
        # Small crowns have few cells: weigh those up, so that they are not drowned by large ones.
        emphasis = np.clip(np.sqrt(100 / len(rows)), 0.5, 3)
        centre_weight[rows, columns] = emphasis
        extent_weight[rows, columns] = emphasis * (bell + 0.2)
    return centre, centre_weight, extent, extent_weight


def _sample_weights(patches: Sequence[Patch]) -> NDArray[np.float32]:
    """Weigh a person's label as 1, and a pseudo-label as less.

    However sparse the labels are, a correction outweighs the pseudo-labels that contradict it. But people
    label trees and seldom ground, so pseudo-labelled ground weighs enough to keep the two in proportion.
    """
    classes = np.stack([patch.classes for patch in patches])
    is_pseudo = np.stack(
        [np.zeros_like(p.valid) if p.is_pseudo is None else p.is_pseudo for p in patches]
    )
    ground, trees = classes == NO_TREE, (classes != NO_TREE) & (classes != NO_DATA)
    (given_ground, pseudo_ground), (given_trees, pseudo_trees) = (
        (int(np.count_nonzero(kind & ~is_pseudo)), int(np.count_nonzero(kind & is_pseudo)))
        for kind in (ground, trees)
    )
    weight = PSEUDO_SHARE * min(
        1, (given_ground + given_trees) / max(pseudo_ground + pseudo_trees, 1)
    )
    tree_share = (given_trees + weight * pseudo_trees) / max(given_trees + pseudo_trees, 1)
    lacking = tree_share * (given_ground + pseudo_ground) - given_ground
    ground_weight = max(weight, lacking / max(pseudo_ground, 1))
    return np.where(
        is_pseudo, np.where(ground, np.float32(ground_weight), np.float32(weight)), np.float32(1)
    )


def batch_of(patches: Sequence[Patch]) -> Batch:
    examples = []
    for patch, sample_weight in zip(patches, _sample_weights(patches), strict=True):
        targets = [*_edge_targets(patch), *_crown_targets(patch.crowns)]
        for weights in targets[1::2]:
            weights *= _per_cell(sample_weight)  # noqa: PLW2901 - in place
        examples.append(
            (patch.rgb, patch.valid, patch.heights, patch.classes, sample_weight, *targets)
        )
    return Batch(*(torch.from_numpy(np.stack(arrays)) for arrays in zip(*examples, strict=True)))
