"""Step 1: stems, as circles that stand above one another in slices."""

from itertools import chain

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ..parallel import CORES, prefetch
from .circles import RADII_M, Circles, Values, ransac_circles, refine_circles
from .scan import Points
from .voxels import thinned

BREAST_M = 1.3
LOWEST_M, SLICE_M, SLICES = 0.55, 0.3, 12
SHARP_BARK_M, BLURRED_BARK_M = 0.018, 0.035  # how thick a tripod and a walked scanner see it
MIN_SLICES = 3
MIN_ARC, MIN_PURITY = 0.3, 0.72
MIN_EVIDENCE = 27  # slices, times how much denser the bark is than what surrounds it
APART_M = 100  # between slices in the search tree, so that a search stays in one
NEAREST = 48  # points from which an anchor's circle is guessed
ANCHORS_AT_ONCE = 256
COLUMNS = ("x", "y", "lean_x", "lean_y", "radius_m", "slices", "quality")


def _upright(points: Points) -> NDArray[np.bool_]:
    """Mark the points that have others straight above or below them, as bark has and twigs have not."""
    squeezed = points * np.array([1, 1, 0.4])
    tree, found = KDTree(squeezed, balanced_tree=False), np.zeros(len(points), int)
    for step, undecided in ((-0.25, (0,)), (0.25, (0, 1)), (-0.5, (0, 1)), (0.5, (1,))):
        rows = np.flatnonzero(np.isin(found, undecided))  # two of the four steps must find a point
        shifted = squeezed.take(rows, 0) + np.array([0, 0, 0.4 * step])
        found[rows] += np.isfinite(tree.query(shifted, distance_upper_bound=0.05, workers=CORES)[0])
    return found >= 2


def pairs_within(
    tree: KDTree, places: NDArray, reach: NDArray
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Give the indices of each pair of a place and a point within its reach."""
    found = tree.query_ball_point(places, reach)
    sets = np.repeat(np.arange(len(found)), list(map(len, found)))
    return sets, np.fromiter(chain.from_iterable(found), np.intp, len(sets))


def _pairs(places: NDArray, reach: float) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    first, second = KDTree(places).query_pairs(reach, output_type="ndarray").T
    return first, second


def _rings(points: Points, bark_m: float) -> tuple[Circles, NDArray[np.intp]]:
    """Find the circles in all slices, and give the slice of each.

    Each patch of 0.2 m with upright points is an anchor, round which a circle is guessed from those
    points. It is then refined and judged on all points, so that foliage counts against it.
    """
    every = np.column_stack([points[:, :2], (points[:, 2] - LOWEST_M) // SLICE_M * APART_M])
    layered = every[_upright(points)]
    layered = layered[thinned(layered, (0.015, 0.015, APART_M / 2))[0]]
    tree = KDTree(layered, balanced_tree=False)
    anchors, patches = thinned(layered, (0.2, 0.2, APART_M / 2))
    anchors = layered[anchors[np.bincount(patches) >= 3]]
    whole_tree = KDTree(every, balanced_tree=False)

    def fit(own: NDArray) -> Circles:
        distances, nearest = tree.query(own, NEAREST, distance_upper_bound=0.4)
        near = layered[:, :2][nearest.clip(max=len(layered) - 1)]
        centres, radii = ransac_circles(near, np.isfinite(distances), bark_m)
        sets, members = pairs_within(
            whole_tree, np.column_stack([centres, own[:, 2]]), radii + 0.15
        )
        return refine_circles(sets, every[members, :2], centres, radii, bark_m)

    chunks = np.array_split(anchors, 1 + len(anchors) // ANCHORS_AT_ONCE)
    rings = Circles._make(
        map(np.concatenate, zip(*prefetch(fit, chunks, CORES, CORES), strict=True))
    )
    good = (rings.arc >= MIN_ARC) & (rings.support >= 6) & (rings.purity > MIN_PURITY)
    good &= (rings.radii > RADII_M[0]) & (rings.radii < RADII_M[1])
    rings, slices = rings.only(good), (anchors[good, 2] // APART_M).astype(np.intp)
    # Two stems cannot overlap, so the weaker of two such circles goes.
    a, b = _pairs(np.column_stack([rings.centres, APART_M * slices]), RADII_M[1])
    clash = np.hypot(*(rings.centres[a] - rings.centres[b]).T) < 0.8 * (
        rings.radii[a] + rings.radii[b]
    )
    strength = rings.support * rings.purity * np.sqrt(rings.arc)
    kept = np.ones(len(slices), bool)
    kept[np.where(strength[a] >= strength[b], b, a)[clash]] = False
    return rings.only(kept), slices[kept]


def _stacks(rings: Circles, slices: NDArray[np.intp]) -> list[NDArray[np.intp]]:
    """Group circles of like size, each close above the last. Two slices between them may be hidden."""
    a, b = _pairs(rings.centres, 0.4)
    steps, small = np.abs(slices[a] - slices[b]), np.minimum(rings.radii[a], rings.radii[b])
    linked = (
        (steps >= 1) & (steps <= 3) & (np.abs(rings.radii[a] - rings.radii[b]) < 0.02 + 0.3 * small)
    )
    linked &= (
        np.hypot(*(rings.centres[a] - rings.centres[b]).T)
        < 0.04 + 0.3 * small + 0.15 * SLICE_M * steps
    )
    links = coo_array((np.ones(linked.sum()), (a[linked], b[linked])), shape=(len(slices),) * 2)
    stacks = pd.Series(slices).groupby(connected_components(links, directed=False)[1]).indices
    return [rows for rows in stacks.values() if len(set(slices[rows])) >= MIN_SLICES]


def _stem(rings: Circles, slices: NDArray[np.intp], rows: NDArray[np.intp]) -> tuple[float, ...]:
    """Fit a stack's axis at breast height. Quality is the share of slices times mean arc and purity."""
    heights = LOWEST_M + (slices[rows] + 0.5) * SLICE_M - BREAST_M
    weights = rings.arc[rows] * rings.purity[rows]
    lean, place = np.polyfit(heights, rings.centres[rows], 1, w=weights / (1 + np.abs(heights)))
    radius = float(np.median(rings.radii[rows][np.argsort(np.abs(heights))[:5]]))
    count = len(set(slices[rows]))
    return *place, *lean, radius, count, count / SLICES * weights.mean()


def _straightened(band: Points, stems: pd.DataFrame) -> tuple[NDArray[np.intp], Values]:
    """Give the points round each stem: the stem's row, and their offsets from its axis at breast height."""
    centres, leans = (
        stems[names].to_numpy(np.float32) for names in (["x", "y"], ["lean_x", "lean_y"])
    )
    reach = stems["radius_m"].to_numpy() + 0.17 + SLICES * SLICE_M * np.hypot(*leans.T)
    sets, members = pairs_within(KDTree(band[:, :2], balanced_tree=False), centres, reach)
    above = band[members, 2:] - np.float32(BREAST_M)
    return sets, np.hstack([band[members, :2] - centres[sets] - leans[sets] * above, above])


def _measured(band: Points, stems: pd.DataFrame, bark_m: float) -> pd.DataFrame:
    """Keep the stacks that stand out as one straight cylinder, and fit one circle through 1.0 to 1.6 m."""
    (sets, offsets), radii = _straightened(band, stems), stems["radius_m"].to_numpy(np.float32)
    misses = np.hypot(*offsets.T[:2]) - radii[sets]
    bark, gap, rim = bark_m + 0.007 + 0.05 * radii, bark_m + 0.032, bark_m + 0.132
    sides = np.abs(misses) < bark[sets], (misses > gap) & (misses < rim)
    on, off = (np.bincount(sets[side], minlength=len(radii)) for side in sides)
    contrast = on / (4 * radii * bark) / (off + 1) * ((radii + rim) ** 2 - (radii + gap) ** 2)
    breast = np.abs(offsets[:, 2]) < 0.3
    fit = refine_circles(
        sets[breast], offsets[breast, :2], np.zeros((len(radii), 2), np.float32), radii, bark_m
    )
    sound = (
        (fit.arc >= 0.5) & (fit.purity > MIN_PURITY) & (np.abs(fit.radii - radii) < 0.25 * radii)
    )
    return stems.assign(radius_m=np.where(sound, fit.radii, radii))[
        contrast * stems["slices"] >= MIN_EVIDENCE
    ]


def _stems(band: Points, merge_radius_m: float, bark_m: float) -> pd.DataFrame:
    rings, slices = _rings(band, bark_m)
    found = [_stem(rings, slices, rows) for rows in _stacks(rings, slices)]
    stems = pd.DataFrame(found, columns=list(COLUMNS), dtype=float)
    stems = _measured(band, stems, bark_m).sort_values(
        "quality", ascending=False, ignore_index=True
    )
    places, radii = stems[["x", "y"]].to_numpy(), stems["radius_m"].to_numpy()
    a, b = _pairs(places, max(merge_radius_m, RADII_M[1]))
    same = np.hypot(*(places[a] - places[b]).T) < np.maximum(
        merge_radius_m, np.maximum(radii[a], radii[b])
    )
    return stems.drop(np.maximum(a, b)[same]).reset_index(drop=True)


def detect(points: Points, merge_radius_m: float) -> pd.DataFrame:
    """Give the stems, best first. The third coordinate of `points` is the height above the ground."""
    band = points[(points[:, 2] >= LOWEST_M) & (points[:, 2] < LOWEST_M + SLICES * SLICE_M)]
    sharp = _stems(band, merge_radius_m, SHARP_BARK_M)
    if len(sharp) and sharp["quality"].median() > 0.75:
        return sharp
    blurred = _stems(band, merge_radius_m, BLURRED_BARK_M)
    return blurred if blurred["quality"].sum() > 1.15 * sharp["quality"].sum() else sharp
