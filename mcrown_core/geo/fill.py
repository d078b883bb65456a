"""Telling the fill that stands for "no imagery" from imagery that is black or overexposed."""

from collections.abc import Callable, Collection
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from rasterio.io import DatasetReader

from .grid import Box
from .rasters import reading

Mask = NDArray[np.bool_]

COLLAR_M2 = 25.0  # one flat value is fill from this area up
RIM_M2 = 2.0  # or from this, where it reaches the image's border
WHITES = (255, 1023, 4095, 10_000, 16_383, 65_535)  # sensors' ranges, and scaled reflectance
NEAR_WHITE = 240  # JPEG leaves a white collar at least this bright
# On NEON's plots, white collars had a bright rim share of up to 0.16 and a raggedness of up to 0.66.
# Nine in ten of the clipped areas had over 0.32 and 1.3.
BRIGHT_RIM_SHARE, RAGGEDNESS = 0.15, 0.7
LOOK_M = 30.0  # white that ends within this is a roof or a rock, and no collar
CORNER = 8  # pixels


def grey(values: NDArray) -> Mask:
    """Where the three bands, along the first axis, are equal. Fill is, and imagery seldom is."""
    return np.asarray((values[0] == values[1]) & (values[1] == values[2]))


def _grown(mask: Mask) -> Mask:
    return np.asarray(cv2.dilate(mask.view(np.uint8), np.ones((3, 3), np.uint8)) > 0)


def corner_fills(file: DatasetReader, bands: list[int]) -> list[float]:
    """The values that fill a corner of the image in all of these bands."""
    whole, fills = Box(0, 0, file.width, file.height), []
    for left, top in product((0, file.width - CORNER), (0, file.height - CORNER)):
        corner = Box(left, top, left + CORNER, top + CORNER).intersection(whole)
        with reading(file.name):
            values = file.read(bands, window=corner.window)
        if values.min() == values.max():
            fills.append(values.min().item())
    return fills


def full_brightness(samples: Collection[np.ma.MaskedArray]) -> float:
    """The least customary white that holds the imagery in these (3, rows, columns) samples.

    Fill of any value takes no part, and nor do its neighbours, which resampling has mixed with it.
    """
    values = np.concatenate([s[:, ~_grown(grey(s.data))].compressed() for s in samples])
    if not np.isfinite(values).any():  # a grey image
        values = np.concatenate([sample.compressed() for sample in samples])
    values = values[np.isfinite(values)]
    bright = float(np.percentile(values, 99.9)) if values.size else 255
    if bright < 16 and values.dtype.kind == "f":  # reflectance, perhaps overexposed
        return 1 if bright <= 2.5 else bright
    return next((white for white in WHITES if bright <= white), bright)


class Piece(NamedTuple):
    """A piece of an image, in which fill is looked for."""

    box: Box
    image: Box
    pixel_m2: float
    is_blank: Callable[[Box], bool]  # whether a box of the image is all white or without data

    @property
    def borders(self) -> Mask:
        """Whether its left, top, right and bottom are the image's own."""
        return np.asarray(np.equal(self.box, self.image))

    def holds_enough(self, flat: Mask) -> bool:
        return bool(np.count_nonzero(flat) * self.pixel_m2 >= RIM_M2)

    def collar(self, flat: Mask, declared: bool = False) -> Mask:
        """The areas of one value that are large and come from outside. A black shadow is imagery."""
        if not self.holds_enough(flat):
            return np.zeros_like(flat)
        _, parts, stats, _ = cv2.connectedComponentsWithStats(flat.view(np.uint8), connectivity=4)
        starts, sizes, areas_m2 = stats[:, :2], stats[:, 2:4], stats[:, 4] * self.pixel_m2
        touches = np.hstack([starts == 0, starts + sizes == flat.shape[::-1]])
        large = (areas_m2 >= COLLAR_M2) & (declared | touches.any(1))
        at_border = (areas_m2 >= RIM_M2) & (touches & self.borders).any(1)
        return np.asarray(flat & (large | at_border)[parts])

    def out_of_range(self, values: NDArray, white: float) -> Mask:
        """Areas far outside the imagery's range, such as -9999, with the rim that resampling gave them."""
        beyond = (values.min(0) > 1.5 * white) | (values.max(0) < -white / 2)
        if not self.holds_enough(flat := beyond & grey(values)):
            return np.zeros_like(flat)
        return np.asarray(beyond & _grown(_grown(flat)))

    def _blank_beyond(self, part: Mask) -> dict[int, float]:
        """The sides from which a white area goes on for LOOK_M, or to the image's border.

        Each of left, top, right and bottom, as 0 to 3, comes with the metres that were looked at.
        """
        found = {}
        reach, (left, top, right, bottom) = round(LOOK_M / self.pixel_m2**0.5), self.box
        for side, edge in enumerate((part[:, 0], part[0], part[:, -1], part[-1])):
            if len(places := np.flatnonzero(edge)):
                x, y = (start + int(places[len(places) // 2]) for start in (left, top))
                ray = (
                    Box(left - reach, y, left, y + 1),
                    Box(x, top - reach, x + 1, top),
                    Box(right, y, right + reach, y + 1),
                    Box(x, bottom, x + 1, bottom + reach),
                )[side].intersection(self.image)
                if ray.empty or self.is_blank(ray):
                    found[side] = 0 if ray.empty else max(ray.shape) * self.pixel_m2**0.5
        return found

    def white_collar(self, rgb: NDArray[np.uint8], declared: bool) -> Mask:
        """The white areas of (3, rows, columns) that were filled in, and not overexposed.

        A collar comes from outside, and has a smooth outline or cuts through imagery of any
        brightness. A clipped area is ragged, and what lies round it is nearly clipped too. A road
        crosses the piece without holding a corner. Where a collar and a clipped area have merged,
        the collar is what can be reached in a straight line from a side that is white all along, or
        beyond which the white goes on.
        """
        darkest = rgb.min(0)
        if not (collar := self.collar(darkest == 255, declared)).any():
            return collar
        near, bright = darkest >= NEAR_WHITE, rgb.max(0) >= NEAR_WHITE
        _, parts, stats, _ = cv2.connectedComponentsWithStats(near.view(np.uint8), connectivity=4)
        kept = np.zeros_like(collar)
        for number in np.unique(parts[collar]):
            part = parts == number
            touching = _grown(part)
            rim = _grown(touching) & ~touching
            smooth = np.count_nonzero(touching & ~part) <= RAGGEDNESS * 2 * stats[number, 2:4].sum()
            abrupt = bright[rim].sum() <= BRIGHT_RIM_SHARE * rim.sum()
            crosses = (part[0].any() and part[-1].any()) or (part[:, 0].any() and part[:, -1].any())
            road = crosses and not (declared or part[[0, 0, -1, -1], [0, -1, 0, -1]].any())
            beyond = self._blank_beyond(part & collar)
            if (smooth or abrupt) and not road and (declared or beyond):
                kept |= part & collar
            elif not road:
                for side, metres in beyond.items():
                    turned = np.rot90(part & collar, side - 1)  # which brings that side to the top
                    if metres >= LOOK_M / 3 or turned[0].all():
                        kept |= np.rot90(np.logical_and.accumulate(turned), 1 - side)
        return kept
