"""Fits circles to many small sets of points at once. A point within `bark_m` of one lies on it."""

from itertools import combinations_with_replacement
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RADII_M = (0.025, 1.0)
SURROUNDINGS_M = 0.12
SECTORS = 16
TRIALS = 48

Values = NDArray[np.float32]


class Circles(NamedTuple):
    centres: Values  # (sets, 2)
    radii: Values
    support: NDArray[np.intp]  # points on it
    arc: Values  # the share of its sectors that hold one
    purity: Values  # 1 if no other point is inside it or just round it, and 0 in even clutter

    def only(self, kept: NDArray[np.bool_]) -> "Circles":
        return Circles._make(column[kept] for column in self)


def _misses(points: Values, centres: Values, radii: Values) -> Values:
    """Give each point's distance outwards from its circle. `points` is (..., 2, points)."""
    x, y = points[..., 0, :] - centres[..., :1], points[..., 1, :] - centres[..., 1:]
    return np.asarray(np.sqrt(x * x + y * y) - radii[..., None])


def _through(triples: Values) -> tuple[Values, Values]:
    """Give the circles through (..., 3, 2) points. Three in a line give NaN or infinity."""
    first = triples[..., 0, :]
    (bx, by), (cx, cy) = (np.moveaxis(triples[..., n, :] - first, -1, 0) for n in (1, 2))
    b, c, twice = bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)
    x, y = (cy * b - by * c) / twice, (bx * c - cx * b) / twice
    return first + np.stack([x, y], -1), np.hypot(x, y)


def ransac_circles(
    points: Values, present: NDArray[np.bool_], bark_m: float
) -> tuple[Values, Values]:
    """Guess each set's circle by RANSAC. `points` is (sets, points, 2), sorted by nearness.

    The first trials draw only from the nearest points. Wood is solid, so points inside a circle
    count against it. A set without a possible circle gets the radius 0.
    """
    shares = np.random.default_rng(0).random((TRIALS, 3)) * np.linspace(0.3, 1, TRIALS)[:, None]
    picks = (shares * present.sum(1)[:, None, None]).astype(np.intp)
    rows = np.arange(len(points))
    with np.errstate(all="ignore"):
        centres, radii = _through(points[rows[:, None, None], picks])
        flat = np.where(present[:, None], points.transpose(0, 2, 1), np.float32("nan"))
        misses = _misses(flat[:, None], centres, radii)
    scores = np.count_nonzero(np.abs(misses) < bark_m, -1) - 2 * np.count_nonzero(
        misses < -2 * bark_m, -1
    )
    possible = (radii > RADII_M[0]) & (radii < RADII_M[1])
    best = np.where(possible, scores - 10 * radii, -np.inf).argmax(1)
    radii = np.where(possible[rows, best], radii[rows, best], 0)
    return np.nan_to_num(centres[rows, best], posinf=0, neginf=0), radii


def _bark(radii: Values, bark_m: float) -> Values:
    """Widen the tolerance for thick stems, which are less round."""
    return np.maximum(bark_m, 0.08 * radii)


def refine_circles(
    sets: NDArray[np.intp], points: Values, centres: Values, radii: Values, bark_m: float
) -> Circles:
    """Refine circles by Gauss-Newton steps, with Tukey's weights in a band that narrows.

    `sets` gives the number of the circle that each of the (points, 2) belongs to.
    """

    def sums(values: NDArray) -> NDArray:
        return np.bincount(sets, values, len(radii))

    def offsets() -> tuple[Values, ...]:
        x, y = (points - centres.take(sets, 0)).T
        distances = np.hypot(x, y) + 1e-6
        return x, y, distances, distances - radii.take(sets), _bark(radii, bark_m).take(sets)

    for reach in (3, 2, 2, 1.5):
        x, y, distances, misses, bark = offsets()
        weights = (1 - (misses / (reach * bark)) ** 2).clip(0) ** 2
        terms = (x / distances, y / distances, 1)
        normal = np.empty((len(radii), 3, 3))
        for a, b in combinations_with_replacement(range(3), 2):
            normal[:, a, b] = normal[:, b, a] = sums(weights * terms[a] * terms[b])
        wanted = np.array([sums(weights * term * misses) for term in terms]).T[..., None]
        step = np.linalg.solve(normal + 0.05 * np.eye(3), wanted)[..., 0].astype(np.float32)
        centres, radii = centres + step[:, :2], radii + step[:, 2]
    x, y, _, misses, bark = offsets()
    on = np.abs(misses) < bark
    sectors = np.zeros((len(radii), SECTORS), bool)
    turns = np.arctan2(y[on], x[on]) / (2 * np.pi) % 1
    sectors[sets[on], (turns * SECTORS).astype(int) % SECTORS] = True
    support = sums(on)
    ring_area, whole_area = 4 * radii * _bark(radii, bark_m), (radii + SURROUNDINGS_M) ** 2
    clutter = sums(~on & (misses < SURROUNDINGS_M)) * ring_area / (whole_area - ring_area)
    purity = 1 - clutter / support.clip(1)
    return Circles(
        centres,
        radii,
        support.astype(np.intp),
        sectors.mean(1, np.float32),
        purity.astype(np.float32),
    )
