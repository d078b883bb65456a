"""Which crown is each stem's? docs/development/inventory-methods.md gives the method.

All lengths are metres.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.spatial import KDTree
from scipy.special import softmax

from ..metrics.matching import match

MAX_SHIFT, SHIFT_STEP, USUAL_SHIFT = 12.0, 0.4, 5.0
SHIFTS = np.arange(-MAX_SHIFT, MAX_SHIFT + SHIFT_STEP / 2, SHIFT_STEP)
NOISES = np.array([0.5, 0.9, 1.5, 2.4])  # of a stem's position, after the shift
LEAN = 0.2  # a crown's centre is about this share of its radius from its stem
UNSEEN = 0.25  # the chance that a stem has no mapped crown
TALLER, THICKER = 1.3, 1.7  # than a stem, for a neighbour to overtop it
CLEAR = 0.75  # the chance that its label is right, for a match to be clear

Floats = NDArray[np.float64]


class Trees(NamedTuple):
    places: Floats  # trees, 2
    heights: Floats  # or NaN
    sizes: Floats  # a stem's diameter in any unit, or NaN; a crown's radius


@dataclass(frozen=True)
class PlotMatch:
    shift: Floats
    noise: float
    overtopped: NDArray[np.bool_]  # by stem, as are the others
    crowns: NDArray[np.intp]  # or -1
    distances: Floats
    probabilities: coo_array  # stems, crowns


def overtopped(stems: Trees, crown_radius: float) -> NDArray[np.bool_]:
    """Under a much taller neighbour or, where a height is missing, a much thicker one."""
    pairs = KDTree(stems.places).query_pairs(crown_radius, output_type="ndarray")
    own, other = np.vstack([pairs, pairs[:, ::-1]]).T
    by_height = stems.heights[other] > TALLER * stems.heights[own]
    unmeasured = np.isnan(stems.heights[own] + stems.heights[other])
    hidden = np.zeros(len(stems.places), bool)
    hidden[own[by_height | unmeasured & (stems.sizes[other] > THICKER * stems.sizes[own])]] = True
    return hidden


class _Candidates:
    """One stem's possible crowns, and how likely its position is for each under every shift."""

    def __init__(
        self, place: Floats, height: float, crowns: Trees, near: list[int], density: float
    ) -> None:
        rows = np.array(near, np.intp)
        self.rows = rows[~(crowns.heights[rows] > TALLER * height + 3)]
        self._offsets, self._radii = crowns.places[self.rows] - place, crowns.sizes[self.rows]
        self._density = density

    def _bells(self, noise: float) -> tuple[Floats, Floats]:
        """(crowns, shifts) along x and along y. Their product is the odds against no crown."""
        variance = (noise**2 + (LEAN * self._radii) ** 2)[:, None]
        across, down = (
            np.exp(-((self._offsets[:, [k]] - SHIFTS) ** 2) / (2 * variance)) for k in (0, 1)
        )
        return across * (1 - UNSEEN) / UNSEEN / (2 * np.pi * variance * self._density), down

    def evidence(self, noise: float) -> Floats:
        across, down = self._bells(noise)
        return np.asarray(np.log1p(across.T @ down))

    def odds(self, noise: float, belief: Floats) -> Floats:
        """For each crown against none, over all shifts as far as the other stems believe in them."""
        across, down = self._bells(noise)
        others = belief / (1 + across.T @ down)
        return np.asarray(((across @ others) * down).sum(1) / others.sum())


def _one_each(stems: NDArray[np.intp], crowns: NDArray[np.intp], odds: Floats) -> Floats:
    """Each pair's chance, when a crown has one stem at most: belief propagation (Williams and Lau 2014)."""
    free = np.ones(len(odds))
    for _ in range(30):
        claims = odds / (1 + np.bincount(stems, odds * free)[stems] - odds * free)
        free = 1 / (1 + np.bincount(crowns, claims)[crowns] - claims)
    return np.asarray(odds * free / (1 + np.bincount(stems, odds * free)[stems]))


def match_plot(stems: Trees, crowns: Trees, tolerance: float) -> PlotMatch:
    count, shape = len(stems.places), (len(stems.places), len(crowns.places))
    found, distances = np.full(count, -1), np.full(count, np.nan)
    reach = MAX_SHIFT + 2 * NOISES[-1]
    near = KDTree(crowns.places).query_ball_point(stems.places, reach, p=np.inf)
    around = np.unique(np.concatenate([*near, []])).astype(np.intp)
    if not len(around):
        return PlotMatch(
            np.zeros(2), np.nan, np.zeros(count, bool), found, distances, coo_array(shape)
        )
    hidden = overtopped(stems, float(np.median(crowns.sizes[around])))
    density = max(1, np.mean([len(own) for own in near])) / (2 * reach) ** 2
    seen = np.flatnonzero(~hidden)
    candidates = [
        _Candidates(stems.places[i], stems.heights[i], crowns, near[i], density) for i in seen
    ]
    prior = -(SHIFTS[:, None] ** 2 + SHIFTS**2) / (2 * USUAL_SHIFT**2)
    beliefs = softmax(
        [prior + sum(each.evidence(noise) for each in candidates) for noise in NOISES]
    )
    level = int(beliefs.sum((1, 2)).argmax())
    noise, belief = float(NOISES[level]), beliefs[level] / beliefs[level].sum()
    shift = SHIFTS[list(np.unravel_index(belief.argmax(), belief.shape))]

    mine = np.repeat(seen, [len(each.rows) for each in candidates])
    theirs = np.concatenate([each.rows for each in candidates])
    probabilities = _one_each(
        mine, theirs, np.concatenate([each.odds(noise, belief) for each in candidates])
    )
    apart = np.hypot(*(crowns.places[theirs] - stems.places[mine] - shift).T)
    allowed = (apart <= tolerance) & (probabilities > 0.02)
    pairs = match(
        coo_array((probabilities[allowed], (mine[allowed], theirs[allowed])), shape=shape), 0
    ).hits
    found[pairs[0]] = pairs[1]
    distances[pairs[0]] = np.hypot(*(crowns.places[pairs[1]] - stems.places[pairs[0]] - shift).T)
    return PlotMatch(
        shift,
        noise,
        hidden,
        found,
        distances,
        coo_array((probabilities, (mine, theirs)), shape=shape),
    )
