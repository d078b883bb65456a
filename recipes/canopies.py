"""Closed canopies composed from real foliage. No training set at hand outlines a closed broadleaf forest.

Each crown is cut from a photograph of foliage along its own clumps, tinted, shaded as a dome and laid over
the lower ones. So the outlines are exact, and a large crown holds many clumps that are not trees.
"""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from mcrown_core.contract.legend import NO_TREE
from mcrown_core.training.patches import NOT_OUTLINED, Patch

from .dead_trees import DEAD, TREE

SIDE = 640  # pixels, of 10 cm
# Parts of the unlabelled drone images that hold nothing but living canopy: left, top, right and
# bottom as shares of the image. These choices are model-labelled. Garfield's trees are in autumn.
LIVING = {
    "brighton_00": (0.0, 0.0, 0.62, 1.0),
    "brighton_01": (0.0, 0.0, 0.6, 1.0),
    **{f"cerrado_0{n}": (0.55, 0.0, 1.0, 1.0) for n in range(6)},
    "deadtrees_11": (0.45, 0.35, 1.0, 1.0),
    "deadtrees_19": (0.0, 0.0, 1.0, 1.0),
    "garfield_01": (0.2, 0.4, 0.55, 0.95),
    "garfield_02": (0.1, 0.38, 0.5, 0.72),
}
DEAD_PART = {"deadtrees_00": (0.25, 0.25, 0.75, 0.75)}
CLOSED_SITES = ("BART", "BLAN", "DELA", "GRSM", "LENO")


@dataclass(frozen=True)
class Foliage:
    rgb: NDArray[np.uint8]
    label: int


def read_rgb(path: Path) -> NDArray[np.uint8]:
    return np.asarray(cv2.imread(path, cv2.IMREAD_COLOR_RGB), np.uint8)


def drone_foliage(data: Path) -> list[Foliage]:
    found = []
    for label, parts in ((TREE, LIVING), (DEAD, DEAD_PART)):
        for name, shares in parts.items():
            rgb = read_rgb(data / "drone_unlabelled" / f"{name}.jpg")
            left, top, right, bottom = np.multiply(shares, rgb.shape[1::-1] * 2).astype(int)
            found.append(Foliage(rgb[top:bottom, left:right], label))
    return found


def _blurred(image: NDArray, sigma: float) -> NDArray[np.float32]:
    return np.asarray(cv2.GaussianBlur(image.astype(np.float32), (0, 0), sigma), np.float32)


def _crown(
    foliage: Foliage, side: int, sun: NDArray[np.float64], rng: Generator
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """Give a square picture, and the crown's part of it, which is about three quarters as wide."""
    source = int(np.clip(side * 2 ** rng.uniform(0, 1.6), 8, min(foliage.rgb.shape[:2])))
    top, left = (rng.integers(size - source + 1) for size in foliage.rgb.shape[:2])
    piece = np.rot90(foliage.rgb[top : top + source, left : left + source], int(rng.integers(4)))
    rgb = cv2.resize(piece, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32)
    # One tree has one colour, so most of the photograph's broad variation is taken out.
    small = cv2.resize(rgb, (5, 5), interpolation=cv2.INTER_AREA)
    rgb *= ((small.mean((0, 1)) + 12) / (cv2.resize(small, (side, side)) + 12)) ** 0.85

    y, x = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j].astype(np.float32)
    angle = np.arctan2(y, x)
    lobes = sum(
        rng.normal(0, 0.16 / k) * np.cos(k * angle + rng.uniform(0, 7)) for k in range(2, 8)
    )
    radius = np.hypot(x, y) / (0.75 * (1 + lobes))
    clumps = _blurred(rgb.mean(2), max(1, side / 45))
    inside = radius - 0.09 * (clumps - clumps.mean()) / (clumps.std() + 1) < 1
    _, parts = cv2.connectedComponents(inside.view(np.uint8))
    mask = (parts == parts[side // 2, side // 2]) & inside

    dome = 1.08 - rng.uniform(0.05, 0.4) * radius.clip(0, 1.1) ** 3 + x * sun[0] + y * sun[1]
    return rgb * dome[..., None].astype(np.float32), mask


def closed_canopy(drone: list[Foliage], airborne: list[Foliage], rng: Generator) -> Patch:
    """Compose crowns from 3 m to 30 m wide. What shows between them is dark understorey.

    Airborne foliage, if any is given, makes only crowns of the size that it has. A larger piece of it
    would hold several real trees, and teach the network to merge them.
    """
    sun = rng.normal(0, 0.11, 2)
    living = airborne or [each for each in drone if each.label == TREE]
    count = 40 if airborne else rng.choice([2, 4, 12])
    few = [living[index] for index in rng.integers(len(living), size=count)]
    typical, variety = 2 ** rng.uniform(5.5, 7), rng.uniform(0.3, 1)
    if airborne:
        typical, variety = rng.uniform(36, 52), variety / 2
    colour = np.multiply((88, 106, 62), np.exp(rng.normal(0, 0.1, 3)))

    rim = 200  # crowns may hang over the scene's border
    whole = SIDE + 2 * rim
    image = cv2.resize(drone[0].rgb, (whole, whole)).astype(np.float32) * rng.uniform(0.2, 0.55)
    crowns, labels = np.zeros((whole, whole), np.int32), [NO_TREE]
    placed: list[tuple[int, int, int]] = []
    taken = np.zeros((whole, whole), np.uint8)
    spread, tries = (0.25, 2500) if airborne else (0.5, 900)
    widths = np.sort(np.clip(typical * np.exp(rng.normal(-0.15, spread, tries)), 26, 295))[::-1]
    for width in widths.astype(int).tolist():  # the large find their places first
        x, y = rng.integers(rim, rim + SIDE, 2).tolist()
        reach = width // 3
        if taken[y - reach : y + reach, x - reach : x + reach].mean() < 0.25:
            cv2.circle(taken, (x, y), width // 2, (1,), -1)
            placed.append((x, y, width))

    for x, y, width in sorted(placed, key=lambda crown: crown[2] * rng.uniform(0.6, 1.6)):
        foliage = drone[-1] if rng.random() < 0.02 else few[rng.integers(len(few))]
        side = width * 4 // 3
        rgb, mask = _crown(foliage, side, sun, rng)
        if foliage.label == TREE:
            tint = colour * np.exp(
                variety * (rng.normal(0, 0.2) + rng.normal(0, (0.13, 0.04, 0.17)))
            )
            rgb *= (tint / rgb.mean((0, 1))) ** 0.8
        area = np.s_[y - side // 2 :, x - side // 2 :]
        below, numbers = image[area][:side, :side], crowns[area][:side, :side]
        shadow = np.roll(_blurred(mask, 1 + side / 40), (-sun[::-1] * side / 4).astype(int), (0, 1))
        below *= 1 - rng.uniform(0.2, 0.85) * shadow[..., None]
        below += _blurred(mask, 0.8)[..., None] * (rgb - below)
        numbers[mask] = len(labels)
        labels.append(foliage.label)

    scene = np.s_[rim:-rim, rim:-rim]
    crowns, picture = crowns[scene], image[scene].clip(0, 255).astype(np.uint8)
    classes = np.array(labels, np.uint8)[crowns]
    # The wider spaces between the crowns show lower trees, which nobody could outline.
    spaces = cv2.morphologyEx((crowns == 0).view(np.uint8), cv2.MORPH_OPEN, np.ones((9, 9))) > 0
    crowns[spaces], classes[spaces] = NOT_OUTLINED, 255
    nothing = np.full(crowns.shape, np.nan, np.float32)
    return Patch(picture, np.ones(crowns.shape, bool), classes, crowns, nothing)
