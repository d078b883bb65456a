"""One crown's outline from the interpreter's clicks.

Rays run out from the crown's middle, and the outline crosses each of them once. Every place on a ray
gets a score for being that crossing, from the network's maps at several scales and from the image's
colours. Neighbouring rays prefer like radii, and all of them one common size. That is a chain-shaped
random field, so the probability of each radius can be worked out in a few milliseconds. The outline
runs through each ray's median. All lengths are in metres, with y pointing down.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.special import softmax

from .maps import BRIGHTNESS, CENTRE, DEPTH, EDGE, EXTENT, TREE, PredictionMaps

SCALES = (1.0, 1.8, 3.2)  # of the model's pixels; a large crown is whole only in a coarse view
ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
RAYS = np.column_stack([np.cos(ANGLES), np.sin(ANGLES)])
LOG_RADII = np.linspace(np.log(0.3), np.log(20), 64)
SIZES = LOG_RADII[4::3]  # the common log radii that are tried
SIZE_STEP = 1.3  # of the radius, for one step to a larger or smaller outline
BEST_SEEN_CELLS = 7  # the radius of the crowns that the network outlines best

Floats = NDArray[np.float64]

# Each cue's weight in all views alike, and in the view that suits the radius. They come from
# `python -m benchmarks.clicks --fit`, on composed canopies and a plantation.
WEIGHTS: dict[str, tuple[float, float]] = {
    "edge": (3.17, 2.76),
    "edges passed": (-1.35, -0.01),
    "agreement": (-0.06, -0.89),
    "agreement passed": (2.05, 0.5),
    "turning outwards": (0.95, 1.19),
    "outwards passed": (1.26, -1.58),
    "misfit": (1.43, -3.6),
    "misfit at a centre": (3.14, -0.86),
    "canopy": (-0.03, -0.9),
    "canopy passed": (-0.53, -0.22),
    "shade": (-1.97, 2.94),
    "dip": (-8.57, -1.9),
    "colour": (-0.27, 0.71),
    "colours passed": (-0.21, -0.23),
}


@dataclass(frozen=True)
class ClickSettings:
    """The spreads are standard deviations of log radii."""

    sharpness: float = 0.5  # rays are not independent, so their scores count for less than one
    neighbour_spread: float = 0.1
    size_spread: float = 0.5
    click_spread: float = 0.15
    click_reach: float = (
        0.8  # a click lies in the middle of the error, whose far side is this far on
    )
    click_angle: float = 0.3  # radians to either side over which a click counts
    recentring: float = 0.5  # how far the middle moves to the outline's centroid


class View(NamedTuple):
    """What the network and the eye see of one window."""

    cells: PredictionMaps  # the channels of `maps`, up to the species
    lab: PredictionMaps  # each cell's colour
    corner: Floats
    cell_m: float


class Click(NamedTuple):
    x: float
    y: float
    inside: bool = True


def _across(values: Floats, steps: int = 2) -> Floats:
    """Give the rise from just inside each place on a ray to just outside it."""
    places = np.arange(len(LOG_RADII))
    outer, inner = (np.clip(places + sign * steps, 0, places[-1]) for sign in (1, -1))
    return values[:, outer] - values[:, inner]


def _passed(values: Floats) -> Floats:
    """Give the sum over all that an outline through each place would enclose."""
    return np.asarray(values.cumsum(1) * (LOG_RADII[1] - LOG_RADII[0]))


def _cues(view: View, middle: Floats) -> dict[str, Floats]:
    """Give the signs that the crown ends at each place, as (rays, radii)."""
    offsets = RAYS[:, None] * np.exp(LOG_RADII)[:, None]
    places = ((middle + offsets - view.corner) / view.cell_m - 0.5).astype(np.float32)

    def sampled(layers: NDArray) -> Floats:
        each = (
            cv2.remap(layer, places, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
            for layer in cv2.split(np.asarray(layers, np.float32))
        )
        return np.dstack(list(each)).astype(float)

    cells, lab = sampled(view.cells), sampled(view.lab)
    relief = np.dstack([np.log(view.cells[..., BRIGHTNESS] + 0.05), view.cells[..., DEPTH]])
    hollows = sampled(cv2.GaussianBlur(relief, (0, 0), 3) - relief)

    # Each cell predicts the box of its crown. Cells of the clicked crown agree with the middle.
    reach = np.exp(cells[..., EXTENT]) * view.cell_m
    near, far, own = offsets - reach[..., :2], offsets + reach[..., 2:], reach[:, 0].mean(0)
    shared = (np.minimum(far, own[2:]) - np.maximum(near, -own[:2])).clip(0).prod(-1)
    agreement = shared / ((far - near).prod(-1) + (own[:2] + own[2:]).prod() - shared)
    outwards = (((far + near - 2 * offsets) / (far - near)) * RAYS[:, None]).sum(-1)
    expected = 1 / np.hypot(*(RAYS / np.where(RAYS < 0, own[:2], own[2:])).T)
    misfit = np.abs(LOG_RADII - np.log(expected)[:, None]).clip(max=1)

    enclosed = lab.cumsum(1) / np.arange(1, len(LOG_RADII) + 1)[:, None]
    return {
        "edge": cells[..., EDGE],
        "edges passed": _passed(cells[..., EDGE]),
        "agreement": _across(agreement),
        "agreement passed": _passed(agreement),
        "turning outwards": _across(outwards),
        "outwards passed": _passed(outwards),
        "misfit": misfit,
        "misfit at a centre": misfit * cells[:, 0, CENTRE].mean(),
        "canopy": _across(cells[..., TREE]),
        "canopy passed": _passed(cells[..., TREE]),
        "shade": hollows[..., 0],
        "dip": hollows[..., 1],
        "colour": np.log1p(np.linalg.norm(_across(lab), axis=-1)),
        "colours passed": _passed(np.log1p(np.linalg.norm(lab - enclosed, axis=-1))),
    }


def features(views: Sequence[View], middle: Floats) -> tuple[list[str], Floats]:
    """Give the cues' names, and their values as (rays, radii, cues, 2), to go with `WEIGHTS`."""
    best_seen = np.log([BEST_SEEN_CELLS * view.cell_m for view in views])
    suited = softmax(-2 * (LOG_RADII - best_seen[:, None]) ** 2, axis=0)
    cues = [_cues(view, middle) for view in views]
    values = np.array([list(own.values()) for own in cues])
    both = np.stack([values.mean(0), (values * suited[:, None, None]).sum(0)], axis=-1)
    return list(cues[0]), np.moveaxis(both, 0, 2)


def _bell(differences: Floats, spread: float) -> Floats:
    """Give the log of a normal density, less a constant."""
    return np.asarray(-0.5 * (differences / spread) ** 2)


def _median_radii(scores: Floats, settings: ClickSettings) -> Floats:
    """Run the forward-backward algorithm round the rays, for all common sizes at once."""
    sized = scores[:, None] + _bell(LOG_RADII - SIZES[:, None], settings.size_spread)
    local = np.exp(sized - sized.max((1, 2), keepdims=True)) + 1e-100
    onwards = np.exp(_bell(LOG_RADII - LOG_RADII[:, None], settings.neighbour_spread)) + 1e-12
    count, beliefs, evidence = len(RAYS), local.copy(), np.zeros(len(SIZES))
    for direction in (1, -1):
        message = np.ones(local.shape[1:])
        for step in range(-count // 3, count):  # a ring has no start, so take a run-up
            ray = direction * step % count
            if step >= 0:
                beliefs[ray] *= message
            message = (message * local[ray]) @ onwards
            message /= (total := message.sum(1))[:, None]
            evidence += np.log(total) / 2 * (step >= 0)
    shares = beliefs / beliefs.sum(2, keepdims=True) * softmax(evidence)[:, None]
    below = shares.sum(1).cumsum(1) - shares.sum(1) / 2
    return np.exp([np.interp(0.5, ray, LOG_RADII) for ray in below])


def _polar(point: Floats, middle: Floats) -> tuple[Floats, float]:
    """Give each ray's angle to a point, and the point's log distance."""
    x, y = point - middle
    apart = np.abs((ANGLES - np.arctan2(y, x) + np.pi) % (2 * np.pi) - np.pi)
    return apart, float(np.log(max(np.hypot(x, y), 1e-3)))


class _Outliner:
    """Takes the clicks in turn, because each corrects the outline that the one before gave."""

    def __init__(self, views: Sequence[View], first: Click, settings: ClickSettings) -> None:
        self._views, self._settings = views, settings
        self._clicks, self._edges = [first], list[Floats]()
        self._look_from(np.array(first[:2]))

    def _look_from(self, middle: Floats) -> None:
        names, values = features(self._views, middle)
        self._middle, self._seen = middle, np.tensordot(values, [WEIGHTS[name] for name in names])
        self._solve()

    def _solve(self) -> None:
        middle, scores = self._middle, self._seen * self._settings.sharpness
        for edge in self._edges:
            apart, distance = _polar(edge, middle)
            nearness = np.exp(_bell(apart, self._settings.click_angle))[:, None]
            scores += nearness * _bell(LOG_RADII - distance, self._settings.click_spread).clip(-8)
        for click in self._clicks:  # whatever the image says, each click ends up on its own side
            apart, distance = _polar(np.array(click[:2]), middle)
            beyond = (distance - LOG_RADII) * (1 if click.inside else -1)
            scores -= 30 * np.outer(apart <= ANGLES[1], beyond > -0.07)
        self._scores = scores
        self._radii = _median_radii(scores, self._settings)

    def correct(self, click: Click) -> None:
        place = np.array(click[:2])
        apart, log_distance = _polar(place, self._middle)
        distance, ray = np.exp(log_distance), apart.argmin()
        if (distance > self._radii[ray]) == click.inside:
            edge = distance + self._settings.click_reach * (distance - self._radii[ray])
            self._edges.append(
                self._middle + RAYS[ray] * np.clip(edge, distance / 2, distance * 1.6)
            )
        self._clicks.append(click)
        self._solve()
        centroid = shapely.get_coordinates(self.outline().centroid)[0]
        self._look_from(self._middle + self._settings.recentring * (centroid - self._middle))

    def resize(self, steps: int) -> None:
        wanted = np.log(self._radii * SIZE_STEP**steps).clip(*LOG_RADII[[0, -1]])
        pull = _bell(LOG_RADII - wanted[:, None], 0.1)
        self._radii = _median_radii(
            self._scores.clip(self._scores.max(1)[:, None] - 3) + pull, self._settings
        )

    def outline(self) -> shapely.Polygon:
        return shapely.Polygon(self._middle + RAYS * self._radii[:, None])


def outline_from_clicks(
    views: Sequence[View],
    clicks: Sequence[Click],
    steps: int = 0,
    settings: ClickSettings = ClickSettings(),
) -> shapely.Polygon:
    """The first click marks the crown's middle. `steps` makes the outline larger, or smaller."""
    outliner = _Outliner(views, clicks[0], settings)
    for click in clicks[1:]:
        outliner.correct(click)
    if steps:
        outliner.resize(steps)
    return outliner.outline()
