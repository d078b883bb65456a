"""Where the old flight's ground lies in the new one.

Tie points come from correlating the flights' patterns in two rounds. Large patches are searched far
and wide, and then small ones close to what those found. The shift anywhere is a weighted mean of the
nearest tie points, so it may differ from place to place.
"""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..files.staging import written_whole
from ..geo.coverage import tiles_under
from ..geo.grid import Box, Geometries
from ..geo.orthophoto import Pixels
from ..parallel import prefetch
from .coarse_copy import THREADS
from .flights import BLOCK, PIXEL_M, Flights, Points, resampled
from .patterns import Layer, pattern

CELL = 2  # pixels. Patterns are matched in cells of 40 cm
MAX_SHIFT_M = 20
NEIGHBOURS = 6  # tie points
LEAST_TIED = 0.15  # of the ground that both flights show. Felling or leaf fall may leave little


class Search(NamedTuple):
    side: int  # of a patch, in cells
    reach: int  # how far it is moved, in cells
    least_peak: float  # in standard deviations of the correlation under all shifts
    stray: float  # pixels by which a tie point may differ from its neighbours


# Among unrelated plots of forest, the highest peak that WIDE found was 4.6.
WIDE = Search(128, round(MAX_SHIFT_M / PIXEL_M / CELL), 6, 5 / PIXEL_M)
CLOSE = Search(40, 8, 5, 2 / PIXEL_M)
MARGIN = CELL * (WIDE.reach + CLOSE.reach + 8)  # pixels round a block that its matching reads


@dataclass(frozen=True)
class Alignment:
    """Tie points, in pixels of `Flights.grid`."""

    places: Points  # in the new flight
    shifts: Points  # from the old flight to the new

    @cached_property
    def _index(self) -> KDTree:
        return KDTree(self.places)

    def _nearest(self, positions: Points) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
        return self._index.query(positions, range(1, 1 + min(NEIGHBOURS, len(self.places))))

    def shift_at(self, positions: Points) -> Points:
        distances, ties = self._nearest(positions)
        weights = (distances**2 + (CELL * CLOSE.side / 2) ** 2)[..., None] ** -3
        return np.asarray((weights * self.shifts[ties]).sum(1) / weights.sum(1))

    def back(self, positions: Points) -> Points:
        return positions - self.shift_at(positions)

    def forward(self, positions: Points) -> Points:
        return positions + self.shift_at(positions + self.shift_at(positions))

    def distance_m(self, positions: Points) -> NDArray[np.float64]:
        """How far the nearest tie point is."""
        return np.asarray(self._index.query(positions)[0] * PIXEL_M)

    def without_strays(self, stray: float) -> "Alignment":
        if len(self.places) < 3:
            return self
        usual = np.median(self.shifts[self._nearest(self.places)[1]], axis=1)
        kept = np.hypot(*(self.shifts - usual).T) <= stray
        return Alignment(self.places[kept], self.shifts[kept])

    def summary(self) -> dict[str, float]:
        """The median shift, and the distance from it within which 95 % of the tie points' shifts lie."""
        east, south = usual = np.median(self.shifts, axis=0)
        figures = {
            "shift_m": np.hypot(east, south),
            "shift_east_m": east,
            "shift_north_m": -south,
            "shift_spread_m": np.percentile(np.hypot(*(self.shifts - usual).T), 95),
        }
        return {name: round(float(size) * PIXEL_M, 1) + 0.0 for name, size in figures.items()}


def _joined(ties: list[Points]) -> Alignment:
    """Each row holds a place and its shift."""
    rows = np.concatenate([np.empty((0, 4)), *ties])
    return Alignment(rows[:, :2], rows[:, 2:])


def peak_of(surface: Layer) -> Points | None:
    """The highest point's x and y from the middle, to a fraction of a step. None on the rim."""
    row, column = np.unravel_index(surface.argmax(), surface.shape)
    if not (0 < row < surface.shape[0] - 1 and 0 < column < surface.shape[1] - 1):
        return None
    before, top, after = np.array(
        [surface[row, column - 1 : column + 2], surface[row - 1 : row + 2, column]]
    ).T
    vertex = (after - before) / (4 * top - 2 * before - 2 * after + 1e-9)  # of a parabola
    return np.asarray(np.add((column, row), vertex) - len(surface) // 2)


def _in_cells(pixels: Pixels) -> Layer:
    rgb, valid = (
        cv2.resize(layer, None, fx=1 / CELL, fy=1 / CELL, interpolation=cv2.INTER_AREA)
        for layer in (pixels.rgb, pixels.valid * np.uint8(255))
    )
    return pattern(Pixels(np.asarray(rgb, np.uint8), valid == 255), 0.5, 2.5)


def _ties(
    old: Layer, new: Layer, extent: Box, core: Box, search: Search
) -> Iterator[tuple[int, Points | None]]:
    """For each patch of `core`: the cells that both flights show, and its tie point if it has one."""
    for patch in core.tiles(search.side):
        wanted, around = new[patch.within(extent)], old[patch.grown(search.reach).within(extent)]
        shown, searched = ((layer[..., 0] != 0).astype(np.float32) for layer in (wanted, around))
        shared = cv2.matchTemplate(searched, shown, cv2.TM_CCORR)
        if shared.max() < CLOSE.side**2 / 4:
            continue
        # Noise grows with the root of the overlap, so this is as noisy under every shift.
        surface = cv2.matchTemplate(around, wanted, cv2.TM_CCORR) / np.sqrt(shared.clip(1))
        enough = shared > shared.max() / 4
        noise = 1.48 * np.median(np.abs(surface[enough]))
        peak = peak_of(surface := surface * enough)
        if peak is None or surface.max() <= search.least_peak * noise:
            yield round(shared.max()), None
        else:
            middle = np.argwhere(shown).mean(0)[::-1] + 0.5 + patch[:2]
            yield round(shared.max()), CELL * np.array([[*middle, *-peak]])


def _align_block(flights: Flights, block: Box) -> tuple[int, int, list[Points]]:
    """Give the cells that both flights show, those of them in a tied patch, and the tie points."""
    core = block.scaled(1 / CELL)
    extent = core.grown(MARGIN // CELL)
    old, new = (
        _in_cells(read(extent.scaled(CELL))) for read in (flights.old_pixels, flights.new_pixels)
    )
    patches = list(_ties(old, new, extent, core, WIDE))
    rough = _joined([tie for _, tie in patches if tie is not None]).without_strays(WIDE.stray)
    shared = sum(cells for cells, _ in patches)
    if not len(rough.places):
        return shared, 0, []

    def read(box: Box) -> Layer:
        part, cells = box.intersection(extent), np.zeros((*box.shape, 2), np.float32)
        cells[part.within(box)] = old[part.within(extent)]
        return cells

    near = core.grown(CLOSE.reach)
    moved = resampled(read, near, lambda cells: rough.back(CELL * cells) / CELL)
    found = _ties(moved, new[near.within(extent)], near, core, CLOSE)
    rest = _joined([tie for _, tie in found if tie is not None])
    close = np.hstack([rest.places, rest.shifts + rough.shift_at(rest.places)])
    tied = sum(cells for cells, tie in patches if tie is not None)
    return shared, tied, [close if len(close) else np.hstack([rough.places, rough.shifts])]


def _tie_points(
    flights: Flights, blocks: list[Box], progress: Callable[[float], None]
) -> Alignment:
    shared, tied, ties = 0, 0, list[Points]()
    with closing(prefetch(partial(_align_block, flights), blocks, THREADS, THREADS)) as results:
        for done, (own_shared, own_tied, own_ties) in enumerate(results, 1):
            shared, tied = shared + own_shared, tied + own_tied
            ties += own_ties
            progress(done / len(blocks))
    if not shared:
        raise RefusalError(Message.FLIGHTS_APART, **flights.names)
    alignment = _joined(ties).without_strays(CLOSE.stray)
    if tied < LEAST_TIED * shared or not len(alignment.places):
        sizes = {"percent": round(100 * tied / shared), "limit": MAX_SHIFT_M}
        raise RefusalError(Message.FLIGHTS_UNALIGNED, **flights.names, **sizes)
    return alignment


def align(flights: Flights, ground: Geometries, progress: Callable[[float], None]) -> Alignment:
    """Align this ground of the new flight, or refuse the pair. The result is kept in its `work`."""
    flights.copy_imagery(ground, lambda done: progress(done / 2))
    stored = flights.work / "ties.npy"
    if not stored.exists():
        blocks = tiles_under(flights.grid, ground, BLOCK)
        found = _tie_points(flights, blocks, lambda done: progress((1 + done) / 2))
        with written_whole(stored) as path:
            np.save(path, [found.places, found.shifts])
    return Alignment(*np.load(stored))
