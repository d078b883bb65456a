"""Stands of small conifers composed from real crowns, in clumps and under a low sun.

The drone images were taken under cloud, and the airborne boxes seldom part the trees of a clump.
"""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import ndimage

from mcrown_core.training.patches import Patch

from .dead_trees import TREE

SIDE, RIM = 448, 64  # pixels, of 10 cm
Cutout = tuple[NDArray[np.uint8], NDArray[np.bool_]]


def cutouts(patch: Patch) -> list[Cutout]:
    """Give the living crowns that are whole, and large enough to show their shape."""
    found = []
    for number, box in enumerate(ndimage.find_objects(patch.crowns.clip(0)), start=1):
        mask = patch.crowns[box] == number if box else np.zeros((0, 0), bool)
        if min(mask.shape) >= 20 and mask.mean() > 0.66 and max(mask.shape) < 1.3 * min(mask.shape):
            found += [(patch.rgb[box], mask)] * bool((patch.classes[box][mask] == TREE).all())
    return found


def conifer_stand(crowns: list[Cutout], ground: NDArray[np.uint8], rng: Generator) -> Patch:
    whole = SIDE + 2 * RIM
    image = cv2.resize(ground, (whole, whole), interpolation=cv2.INTER_AREA).astype(np.float32)
    for size in (whole // 2, whole // 5, whole // 24):  # stones, tussocks and patches of heath
        mottle = cv2.resize(rng.normal(0, rng.uniform(0, 0.2), (size, size)), (whole, whole))
        image *= 1 + mottle[..., None].astype(np.float32) * rng.uniform(0.8, 1.2, 3).astype(
            np.float32
        )

    typical, trees = rng.uniform(13, 30), list[tuple[int, int, int]]()
    taken = np.zeros((whole, whole), np.uint8)
    density = cv2.resize(rng.random((14, 14)), (whole, whole)) ** rng.uniform(0, 3)
    widths = typical * np.exp(rng.normal(0, 0.33, int(rng.uniform(0.5, 3) * (SIDE / typical) ** 2)))
    for width in widths.clip(8, 60).astype(int).tolist():
        x, y = rng.integers(RIM, RIM + SIDE, 2).tolist()
        near = np.s_[y - width // 3 : y + width // 3, x - width // 3 : x + width // 3]
        if rng.random() < density[y, x] and taken[near].mean() < 0.12:
            cv2.circle(taken, (x, y), width // 2, (1,), -1)
            trees.append((x, y, width))

    turn, length = rng.uniform(0, 2 * np.pi), rng.uniform(0.4, 3.5)
    away = np.array([np.cos(turn), np.sin(turn)])  # from the sun
    shadows = np.zeros((whole, whole), np.float32)
    for x, y, width in trees:
        across = away[::-1] * (1, -1) * width * 0.45
        corners = np.array([across, -across, away * width * length]) + np.array([x, y])
        cv2.fillPoly(shadows, [corners.astype(np.int32)], (1,))
    darkness = rng.uniform(0.35, 0.85) * np.array([1, 0.97, 0.85], np.float32)  # the sky is blue
    image *= 1 - cv2.GaussianBlur(shadows, (0, 0), 1.1)[..., None] * darkness

    numbers, contrast = np.zeros((whole, whole), np.int32), rng.uniform(0.1, 0.7)
    colour = np.multiply((128, 134, 88), np.exp(rng.normal(0, 0.22) + rng.normal(0, 0.07, 3)))
    for number, (x, y, width) in enumerate(sorted(trees, key=lambda tree: tree[2]), start=1):
        rgb, mask = (
            cv2.resize(layer.astype(np.float32), (width, width), interpolation=cv2.INTER_AREA)
            for layer in crowns[rng.integers(len(crowns))]
        )
        down, right = np.mgrid[-1 : 1 : width * 1j, -1 : 1 : width * 1j]
        light = 1.1 - contrast * np.tanh(2 * (right * away[0] + down * away[1]) - 0.5).clip(-0.4)
        light -= 0.3 * (right**2 + down**2)
        tint = colour * np.exp(rng.normal(0, 0.12) + rng.normal(0, 0.03, 3)) / rgb.mean((0, 1))
        area = np.s_[
            y - width // 2 : y - width // 2 + width, x - width // 2 : x - width // 2 + width
        ]
        image[area] += mask[..., None] * (rgb * tint * light.clip(0.15)[..., None] - image[area])
        numbers[area][mask > 0.5] = number

    scene = np.s_[RIM:-RIM, RIM:-RIM]
    pixels = cv2.GaussianBlur(image[scene], (0, 0), 0.5).clip(0, 255).astype(np.uint8)
    nothing = np.full((SIDE, SIDE), np.nan, np.float32)
    classes = (TREE * (numbers[scene] > 0)).astype(np.uint8)
    return Patch(pixels, np.isnan(nothing), classes, numbers[scene], nothing)
