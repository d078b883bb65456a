"""The ground under a surface model, as far as the open ground in it shows.

Under a closed canopy the lowest parts of a surface are lower crowns, so a plain morphological ground
is metres wrong. Here only flat, low patches count as ground. Kriging carries their elevation
under the trees, and its standard error says how far that can be trusted.
benchmarks/surface_heights.py measures the settings.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.distance import cdist

Surface = NDArray[np.float32]  # metres in cells of CELL_M, or NaN

CELL_M = 0.5
OPENING_CELLS = 81  # wider than any crown
ON_DATA = 0.9  # how much of the opening's square must hold values
WIDE_CELLS = 800  # so much flat ground gives the slope of the land
LOW_M = 1.5  # open ground lies this near to the opened surface
STEEPEST = 1.0  # rise over run
GAP_CELLS, GAP_DEPTH_M = 21, 10.0  # a gap is narrower than this, and deeper than this
POINT_CELLS = 10  # the side of the squares that each give one point of ground
# A gap's floor may be undergrowth. It counts if so many points this near put the ground there too.
WITNESSES, WITNESS_M, AGREEMENT_M = 3, (3.0, 20.0), 1.0
OUTLIER = 3.0  # standard errors above the other points: a roof or a thicket
# The terrain that kriging expects: any level, a slope, hills of some height and width, and herbs.
LEVEL_M, SLOPE, HILL_M, HILL_WIDTH_M, NOISE_M = 100.0, 0.2, 3.0, 30.0, 0.3
TRUSTED_M = 1.5  # standard error


class Flatness(NamedTuple):
    side: int  # in cells, of the square round each cell that must lie on a plane
    roughness_m: float  # about that plane
    least_cells: int  # that must do so together


CLEARING, GAP_FLOOR = Flatness(5, 0.06, 30), Flatness(3, 0.12, 2)


class Ground(NamedTuple):
    """Points of open ground."""

    places_m: NDArray[np.float64]  # points, 2: down and across from the surface's centre
    elevations_m: NDArray[np.float64]
    in_clearing: NDArray[np.bool_]  # or else in a gap


def _squares(surface: Surface, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray:
    """A number for the square of POINT_CELLS that each of these cells lies in."""
    return rows // POINT_CELLS * surface.shape[1] + columns // POINT_CELLS


def _lower_plane(surface: Surface) -> Surface:
    """A plane along the lowest point of each square, by quantile regression.

    Wide flat ground decides alone if there is any, or a forest beside it would tilt the plane.
    """
    known = np.isfinite(surface)
    flat = _flat(surface, known, CLEARING)
    rows, columns = np.nonzero(flat if flat.sum() >= WIDE_CELLS else known)
    rising = np.argsort(surface[rows, columns])
    _, firsts = np.unique(_squares(surface, rows, columns)[rising], return_index=True)
    rows, columns = rows[rising[firsts]], columns[rising[firsts]]
    terms, lows = np.c_[rows, columns, np.ones(len(rows))], surface[rows, columns]
    weights = np.ones(len(lows))
    for _ in range(20):
        plane = np.linalg.lstsq(terms * weights[:, None], lows * weights)[0]
        above = lows - terms @ plane
        weights = np.sqrt(np.where(above > 0, 0.1, 0.9) / np.maximum(np.abs(above), NOISE_M))
    down, across = np.indices(surface.shape)
    return np.asarray(plane[0] * down + plane[1] * across + plane[2], np.float32)


def relief(surface: Surface) -> Surface:
    """How high the surface stands above its morphological opening, which has no crowns.

    The opening's square stays on the data, because the smeared rim of a surface model would pass
    for ground in one that stood outside. So the slope is taken out first, or its top would be cut.
    """
    level, size = surface - _lower_plane(surface), (OPENING_CELLS, OPENING_CELLS)
    square, known = np.ones(size, np.uint8), np.isfinite(surface).astype(np.float32)
    on_data = cv2.blur(known, size, borderType=cv2.BORDER_CONSTANT)
    lowest = cv2.erode(np.nan_to_num(level, nan=1e9), square)
    opening = cv2.dilate(np.where(on_data >= ON_DATA * on_data.max(), lowest, -1e9), square)
    return np.where(opening > -1e9, level - opening, np.nan).astype(np.float32)


def _flat(surface: Surface, low: NDArray[np.bool_], flatness: Flatness) -> NDArray[np.bool_]:
    """The patches of `low` cells where a least-squares plane fits well, and is not too steep."""
    side = flatness.side
    steps, even = np.arange(side) - side // 2.0, np.full(side, 1 / side)
    values = np.pad(surface.astype(np.float64), side, constant_values=np.nan)

    def mean(values: NDArray, across: NDArray = even, down: NDArray = even) -> NDArray:
        return np.asarray(cv2.sepFilter2D(values, -1, across, down))[side:-side, side:-side]

    tilt = steps / (steps**2).sum()
    rise = np.hypot(mean(values, across=tilt), mean(values, down=tilt))  # per cell
    off_plane = mean(values**2) - mean(values) ** 2 - rise**2 * steps.var()
    cells = low & (off_plane <= flatness.roughness_m**2) & (rise <= STEEPEST * CELL_M)
    _, patches, stats, _ = cv2.connectedComponentsWithStats(cells.view(np.uint8))
    return np.asarray(cells & (stats[:, cv2.CC_STAT_AREA] >= flatness.least_cells)[patches])


def _metres(surface: Surface, cells: NDArray) -> NDArray[np.float64]:
    return np.asarray((cells - np.divide(surface.shape, 2)) * CELL_M)


def _candidates(surface: Surface) -> Ground:
    """The mean of the clearings and the gaps' floors in each square."""
    low, square = relief(surface) <= LOW_M, np.ones((GAP_CELLS, GAP_CELLS), np.uint8)
    depth = cv2.morphologyEx(np.nan_to_num(surface, nan=-1e9), cv2.MORPH_CLOSE, square) - surface
    clearings = _flat(surface, low, CLEARING)
    rows, columns = np.nonzero(clearings | _flat(surface, low & (depth >= GAP_DEPTH_M), GAP_FLOOR))
    squares = _squares(surface, rows, columns)
    _, members, counts = np.unique(squares, return_inverse=True, return_counts=True)
    y, x, z, clear = (
        np.bincount(members, values) / counts
        for values in (rows, columns, surface[rows, columns], clearings[rows, columns])
    )
    return Ground(_metres(surface, np.column_stack([y, x])), z, clear > 0)


def _covariance(a: NDArray[np.float64], b: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of the terrain at places in metres: a level, a plane, and Matérn 3/2 hills."""
    apart = cdist(a, b) * 3**0.5 / HILL_WIDTH_M
    return np.asarray(LEVEL_M**2 + SLOPE**2 * a @ b.T + HILL_M**2 * (1 + apart) * np.exp(-apart))


def _kriging(ground: Ground) -> tuple[NDArray, NDArray]:
    """The inverse of the points' covariance, and the weights that give elevations about their mean."""
    places, elevations, _ = ground
    inverse = np.linalg.inv(_covariance(places, places) + NOISE_M**2 * np.eye(len(places)))
    return inverse, inverse @ (elevations - elevations.mean())


def open_ground(surface: Surface) -> Ground:
    """The points at which the surface shows the ground, and which agree with one another."""
    ground = _candidates(surface)
    while len(ground.elevations_m):
        inverse, weights = _kriging(ground)
        # How far each point lies above what all the others say of its place, and how surely.
        above_m, errors_m = weights / inverse.diagonal(), inverse.diagonal() ** -0.5
        allowed_m = np.where(ground.in_clearing, np.inf, AGREEMENT_M).clip(max=OUTLIER * errors_m)
        excess, apart = above_m / allowed_m, cdist(ground.places_m, ground.places_m)
        witnesses = ((apart > WITNESS_M[0]) & (apart < WITNESS_M[1])).sum(1)
        # The worst go first, since they make the points beyond their neighbours look high too.
        kept = (excess < max(1, 0.7 * excess.max())) & (
            ground.in_clearing | (witnesses >= WITNESSES)
        )
        if kept.all():
            break
        ground = Ground(*(column[kept] for column in ground))
    return ground


def ground_at(surface: Surface, cells: NDArray) -> NDArray[np.float64]:
    """The ground's elevation at these rows and columns, or NaN where it cannot be trusted."""
    ground, wanted = open_ground(surface), _metres(surface, cells)
    if not len(ground.elevations_m):
        return np.full(len(cells), np.nan)
    (inverse, weights), between = _kriging(ground), _covariance(wanted, ground.places_m)
    unseen = LEVEL_M**2 + SLOPE**2 * (wanted**2).sum(1) + HILL_M**2  # the variance without points
    variance = unseen - (between @ inverse * between).sum(1)
    elevations = ground.elevations_m.mean() + between @ weights
    return np.where(variance <= TRUSTED_M**2, elevations, np.nan)
