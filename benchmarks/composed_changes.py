"""A second flight composed from the first, so that every tree's change is known."""

from pathlib import Path

import cv2
import numpy as np
import PIL.Image
from numpy.random import Generator
from numpy.typing import NDArray

Image = NDArray[np.uint8]

SHIFT_M, WARP_M, WARP_SPAN_M = 3.0, 0.6, 30.0  # the warp is a standard deviation along each axis
GROUNDS = ("train/garfield_drygrass.jpg", "val/caliterra_9411.jpg")
OPEN_GROUND_M = 4.0
DEAD_TINTS = ((1.0, 1.0, 1.0), (1.05, 0.98, 1.0), (1.2, 0.95, 0.85))  # grey, bleached and brown


def read_rgb(path: Path) -> Image:
    with PIL.Image.open(path) as image:
        return np.asarray(image.convert("RGB"))


def _blended(rgb: Image, paint: NDArray, mask: NDArray[np.bool_], gsd_m: float) -> Image:
    """The paint reaches 30 cm past the mask, and fades out there."""
    outside_m = gsd_m * cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3)
    alpha = (2 - outside_m / 0.2).clip(0, 1)[..., None]
    return np.asarray((rgb * (1 - alpha) + paint * alpha).clip(1, 254), np.uint8)


def _tiled(patch: Image, shape: tuple[int, ...]) -> NDArray[np.float32]:
    tiled = np.pad(patch, [(0, shape[0]), (0, shape[1]), (0, 0)], "reflect")
    return tiled[: shape[0], : shape[1]].astype(np.float32)


def painted_out(rgb: Image, numbers: NDArray, trees: NDArray, gsd_m: float, data: Path) -> Image:
    """Cover a third of these crowns each with the scene's most open ground, with grass and with soil.

    The grass and the soil come from other images, and take the mean colour of that open ground.
    """
    half = round(OPEN_GROUND_M / gsd_m / 2)
    lit = (numbers == 0) & (rgb.mean(2) > np.percentile(rgb.mean(2), 15)) & (rgb.min(2) < 250)
    openness = cv2.blur(lit.astype(np.float32), (2 * half,) * 2)[half:-half, half:-half]
    top, left = np.unravel_index(openness.argmax(), openness.shape)
    paints = [_tiled(rgb[top : top + 2 * half, left : left + 2 * half], rgb.shape)]
    for name in GROUNDS:
        ground = cv2.resize(
            read_rgb(data / "treeless" / name), None, fx=0.06 / gsd_m, fy=0.06 / gsd_m
        )
        paint = _tiled(ground.astype(np.uint8), rgb.shape)
        paints.append(paint * paints[0].mean((0, 1)) / paint.mean((0, 1)))
    for paint, own in zip(paints, np.array_split(trees, len(paints)), strict=True):
        rgb = _blended(rgb, paint, np.isin(numbers, own), gsd_m)
    return rgb


def greyed(rgb: Image, numbers: NDArray, trees: NDArray, gsd_m: float) -> Image:
    for tint, own in zip(DEAD_TINTS, np.array_split(trees, len(DEAD_TINTS)), strict=True):
        grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)[..., None]
        rgb = _blended(rgb, grey * np.array(tint), np.isin(numbers, own), gsd_m)
    return rgb


def flown_again(rgb: Image, gsd_m: float, random: Generator) -> tuple[Image, NDArray[np.float32]]:
    """Shift, warp and relight. Also gives the place in `rgb` that each pixel shows."""
    rows, columns = rgb.shape[:2]

    def smooth(channels: int) -> NDArray:
        knots = [2 + round(side * gsd_m / WARP_SPAN_M) for side in (rows, columns)]
        noise = random.normal(size=(*knots, channels))
        return np.atleast_3d(cv2.resize(noise, (columns, rows), interpolation=cv2.INTER_CUBIC))

    angle = random.uniform(0, 2 * np.pi)
    moves_m = SHIFT_M * np.array([np.cos(angle), np.sin(angle)]) + WARP_M * smooth(2)
    sources = (np.dstack(np.meshgrid(range(columns), range(rows))) + moves_m / gsd_m).astype(
        np.float32
    )
    light = random.uniform(0.75, 1.15) * random.uniform(0.92, 1.08, 3) * np.exp(0.12 * smooth(1))
    relit = 255 * (rgb / 255) ** random.uniform(0.8, 1.25) * light + random.normal(0, 3, rgb.shape)
    moved = cv2.remap(
        relit.clip(1, 254).astype(np.uint8), sources[..., 0], sources[..., 1], cv2.INTER_LINEAR
    )
    return np.asarray(moved, np.uint8), sources
