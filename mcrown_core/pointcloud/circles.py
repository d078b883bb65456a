"""Circles in many small sets of points at once. A point within `bark_m` of one lies on it."""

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
        return Circles(
            self.centres[kept],
            self.radii[kept],
            self.support[kept],
            self.arc[kept],
            self.purity[kept],
        )


def _misses(points: Values, centres: Values, radii: Values) -> Values:
    """(..., points) distances from the circle, outwards. `points` is (..., 2, points)."""
    x, y = points[..., 0, :] - centres[..., :1], points[..., 1, :] - centres[..., 1:]
    return np.asarray(np.sqrt(x * x + y * y) - radii[..., None])


def _through(triples: Values) -> tuple[Values, Values]:
    """The circles through (..., 3, 2) points. Three in a line give NaN or infinity."""
    first = triples[..., 0, :]
    (bx, by), (cx, cy) = (np.moveaxis(triples[..., n, :] - first, -1, 0) for n in (1, 2))
    b, c, twice = bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)
    x, y = (cy * b - by * c) / twice, (bx * c - cx * b) / twice
    return first + np.stack([x, y], -1), np.hypot(x, y)


def guessed(points: Values, present: NDArray[np.bool_], bark_m: float) -> tuple[Values, Values]:
    """RANSAC on (sets, points, 2), nearest first. Wood is solid, so points inside count against."""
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
    return np.nan_to_num(centres[rows, best], posinf=0, neginf=0), np.where(
        possible[rows, best], radii[rows, best], 0
    )


def _bark(radii: Values, bark_m: float) -> Values:
    """Thick stems are less round."""
    return np.maximum(bark_m, 0.08 * radii)


def refined(
    sets: NDArray[np.intp], points: Values, centres: Values, radii: Values, bark_m: float
) -> Circles:
    """Least squares on the distances of the points near each circle. `sets` numbers the (points, 2)."""

    def sums(values: NDArray) -> NDArray:
        return np.bincount(sets, values, len(radii))

    for reach in (3, 2, 2, 1.5, 0):
        x, y = (points - centres[sets]).T
        distances = np.hypot(x, y) + 1e-6
        misses, bark = distances - radii[sets], _bark(radii, bark_m)[sets]
        if not reach:
            break
        weights = (1 - (misses / (reach * bark)) ** 2).clip(0) ** 2
        terms = (x / distances, y / distances, 1)
        normal = np.array([[sums(weights * a * b) for a in terms] for b in terms]).T
        wanted = np.array([sums(weights * a * misses) for a in terms]).T
        step = np.linalg.solve(normal + 0.05 * np.eye(3), wanted[..., None])[..., 0].astype(
            np.float32
        )
        centres, radii = centres + step[:, :2], radii + step[:, 2]
    on = np.abs(misses) < bark
    sectors = np.zeros((len(radii), SECTORS), bool)
    sectors[
        sets[on], (np.arctan2(y[on], x[on]) / (2 * np.pi) % 1 * SECTORS).astype(int) % SECTORS
    ] = True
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
