"""What the two flights show under each outline. `verdicts` draws the conclusions."""

from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd
from affine import Affine
from numpy.typing import NDArray
from scipy import ndimage

from ..geo.grid import Box, Geometries
from ..geo.orthophoto import Pixels
from ..geo.rasterize import rasterize, rings_of
from .alignment import peak_of
from .patterns import Layer, colours, pattern

LEAN = 7  # pixels by which a tree may be displaced against its neighbours, as tall ones lean
CONTEXT = 8  # pixels round a crown that help to find it again
LEAST_MATCH = 0.3  # the correlation below which a tree stays where the alignment puts it
SURROUNDINGS = 101  # pixels across the ground by which light and blur are judged
MARGIN = SURROUNDINGS // 2 + LEAN

EVIDENCE = (
    *("mapped", "canopy", "dead"),  # shares of the crown, by the map
    *("mapped_before", "canopy_before", "dead_before"),
    *("brightness", "green", "brightness_before", "green_before"),  # as `colours` gives them
    "likeness",  # the correlation of the two flights' patterns of brightness
    *("roughening", "greening_around", "sharpening_around"),  # from the old flight to the new
    "mean_height",
)


class View(NamedTuple):
    """One flight over a box, with what its map says there."""

    pixels: Pixels
    canopy: Layer  # 1 or 0, or NaN where nothing was mapped
    dead: NDArray[np.bool_]
    heights: Layer | None = None


def _around(layer: Layer, weights: NDArray) -> Layer:
    size = (SURROUNDINGS, SURROUNDINGS)
    return np.asarray(cv2.blur(layer * weights, size) / (cv2.blur(weights, size) + 1e-6))


def _detail(brightness: Layer) -> tuple[Layer, Layer]:
    """The strength of fine and of coarse detail. Blur lowers their ratio, and light does not."""
    fine, middle, coarse = (cv2.GaussianBlur(brightness, (0, 0), size) for size in (0.7, 1.5, 4))
    return np.abs(fine - middle) + np.float32(1e-3), np.abs(middle - coarse) + np.float32(1e-3)


def _leans(numbers: NDArray[np.int32], count: int, old: Layer, new: Layer) -> NDArray[np.intp]:
    """For each crown, the x and y by which its pattern has moved."""
    leans, whole = np.zeros((count, 2), np.intp), Box(0, 0, *numbers.shape[::-1])
    for index, found in enumerate(ndimage.find_objects(numbers, count)):
        if found is None:
            continue
        rows, columns = found
        crown = Box(columns.start, rows.start, columns.stop, rows.stop)
        box = crown.grown(CONTEXT).intersection(whole.grown(-LEAN))
        wanted, around = old[box.within(whole)], new[box.grown(LEAN).within(whole)]
        surface = np.asarray(cv2.matchTemplate(around, wanted, cv2.TM_CCORR_NORMED), np.float32)
        if surface.max() >= LEAST_MATCH and (peak := peak_of(surface)) is not None:
            leans[index] = peak.round()
    return leans


def evidence_under(
    outlines: Geometries, is_old: NDArray[np.bool_], box: Box, old: View, new: View
) -> pd.DataFrame:
    """One row for each outline. Outlines count pixels, do not overlap, and lie MARGIN inside `box`.

    Those of the old map are looked for again close by, and `lean_x` and `lean_y` say where they were
    found. Most columns are means under the outline, at the old date (`_before`) or at the new one. The
    middle of a crown counts most, because its rim shows the neighbours after the least error.
    """
    numbers = rasterize(rings_of(outlines, Affine.translation(-box.left, -box.top)), box.shape)
    patterns = [pattern(view.pixels, 0.7, 5) for view in (old, new)]
    leans = _leans(numbers, len(outlines), *patterns) * is_old[:, None]
    rim = cv2.morphologyEx(numbers.astype(np.float32), cv2.MORPH_GRADIENT, np.ones((2, 2))) > 0
    before = np.flatnonzero(numbers)
    crowns = numbers.take(before) - 1
    after = before + leans[crowns] @ (1, box.shape[1])
    depths = 0.1 + cv2.distanceTransform((~rim).view(np.uint8), cv2.DIST_L2, 3).take(before)
    mapped = [view.pixels.valid & np.isfinite(view.canopy) for view in (old, new)]
    seen = old.pixels.valid.take(before) & new.pixels.valid.take(after)

    def mean(values: NDArray, weights: NDArray = depths * seen) -> NDArray[np.float64]:
        sums = (np.bincount(crowns, each, len(outlines)) for each in (values * weights, weights))
        with np.errstate(invalid="ignore"):
            return np.asarray(np.divide(*sums))

    def known_mean(values: NDArray) -> NDArray[np.float64]:
        return mean(np.nan_to_num(values), depths * np.isfinite(values))

    both = cv2.erode((old.pixels.valid & new.pixels.valid).astype(np.float32), np.ones((17, 17)))
    columns: dict[str, NDArray] = {"lean_x": leans[:, 0], "lean_y": leans[:, 1]}
    greens, roughness, sharpness = [], [], []
    for view, shown, places, date in zip(
        (old, new), mapped, (before, after), ("_before", ""), strict=True
    ):
        brightness, green = np.moveaxis(colours(view.pixels.rgb), 2, 0).copy()
        valid = depths * view.pixels.valid.take(places)
        columns["mapped" + date] = mean(shown.take(places), np.ones(len(places)))
        columns["canopy" + date] = known_mean(view.canopy.take(places))
        columns["dead" + date] = mean(view.dead.take(places), depths)
        columns["brightness" + date] = mean(brightness.take(places), valid)
        columns["green" + date] = mean(green.take(places), valid)
        greens.append(green)
        fine, coarse = _detail(brightness)
        roughness.append(np.log(mean(fine.take(places))))
        sharpness.append(np.log((_around(fine, both) + 1e-6) / (_around(coarse, both) + 1e-6)))
    columns["roughening"] = roughness[1] - roughness[0]
    standing = both * (old.canopy != 0) * (new.canopy == 1)
    columns["greening_around"] = mean(_around(greens[1] - greens[0], standing).take(before))
    columns["sharpening_around"] = mean((sharpness[1] - sharpness[0]).take(before))
    a, b = patterns[0][..., 0].take(before), patterns[1][..., 0].take(after)
    variances = (mean(a * a) - mean(a) ** 2) * (mean(b * b) - mean(b) ** 2)
    columns["likeness"] = (mean(a * b) - mean(a) * mean(b)) / np.sqrt(variances.clip(1e-6))
    heights = np.full(len(after), np.nan) if new.heights is None else new.heights.take(after)
    columns["mean_height"] = known_mean(heights)
    return pd.DataFrame(columns)
