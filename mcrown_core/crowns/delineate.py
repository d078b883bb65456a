"""Detect, segment and prune: the crowns of one block."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from ..geo.grid import Box, Geometries
from .detect import detect
from .large import with_large_crowns
from .maps import SPECIES, TREE, PredictionMaps
from .outline import OwnedCells, outlines
from .segment import UNCLAIMED, segment
from .settings import TYPICAL_AREA_M2, CrownSettings


@dataclass(frozen=True)
class Crowns:
    outlines: Geometries  # in cells from the grid's corner
    seeds: NDArray[np.intp]  # crowns, 2: the column and the row, counted likewise
    tree: NDArray[np.float32]  # mean probability of being canopy
    class_outputs: NDArray[np.float32]  # crowns, species channels
    heights_m: NDArray[np.float32]  # the highest measured, or NaN


def owned_cells(cells: PredictionMaps, owners: NDArray[np.integer]) -> OwnedCells:
    """A crown's share passes one half where the canopy ends, or a neighbour begins."""
    rows, columns = np.nonzero(owners != UNCLAIMED)
    shares = (2 * cells[rows, columns, TREE] - 0.5).clip(0, 1)
    return OwnedCells(rows, columns, owners[rows, columns].astype(np.intp), shares)


def delineate(
    cells: NDArray[np.floating],
    heights_m: NDArray[np.float32] | None,
    extent: Box,
    core: Box,
    cell_m: float,
    settings: CrownSettings,
    coarse: NDArray[np.floating] | None = None,
) -> Crowns:
    """Give the crowns whose seed lies in `core`. Both boxes count cells.

    `cells` covers `extent`, and `coarse` holds the cells of the coarse pass that touch it.
    """
    class_outputs, cells = cells[..., SPECIES], cells[..., : SPECIES.start].astype(np.float32)
    if (odds := settings.canopy_odds) != 1:
        cells[..., TREE] *= odds / (1 + (odds - 1) * cells[..., TREE])
    seeds = detect(cells, cell_m / max(1, settings.scale), settings)
    owners = segment(cells, seeds, cell_m, settings)
    if coarse is not None and settings.large_width_m:
        coarse = coarse.astype(np.float32)
        seeds, owners = with_large_crowns(cells, coarse, seeds, owners, extent, cell_m, settings)
    in_core = np.zeros(extent.shape, bool)
    in_core[core.within(extent)] = True
    # A wide crown has a flat peak, and a speck that is unsure of itself is seldom a tree.
    sizes = np.bincount(owners.ravel() - UNCLAIMED, minlength=len(seeds.rows) + 1)[1:]
    unit_m2 = (cell_m / settings.scale) ** 2  # a cell's area, as the network takes it to be
    scores = seeds.scores + settings.size_bonus * np.log(sizes.clip(1) * unit_m2 / TYPICAL_AREA_M2)
    reported = in_core[seeds.rows, seeds.columns] & (scores >= settings.report_score) & (sizes > 0)
    min_cells = settings.min_area_m2 / unit_m2

    numbers = np.append(np.where(reported, np.cumsum(reported) - 1, UNCLAIMED), UNCLAIMED)
    owned = owned_cells(cells, numbers[owners])
    shapes = outlines(owned, extent[:2], max_hole=min_cells)
    places = owned.rows * cells.shape[1] + owned.columns

    def sums(values: NDArray | float) -> NDArray:
        return np.bincount(owned.crowns, owned.shares * values, len(shapes))

    layers = (cells[..., TREE], *np.moveaxis(class_outputs, -1, 0))
    means = np.array([sums(layer.take(places)) for layer in layers]) / sums(1)
    tops = np.full(len(shapes), np.nan, np.float32)
    if heights_m is not None:
        inner = owned.shares > 0.5
        np.fmax.at(tops, owned.crowns[inner], heights_m.take(places[inner]))
    origins = np.column_stack([seeds.columns + extent.left, seeds.rows + extent.top])[reported]
    kept = shapely.area(shapes) >= min_cells
    means = means.T.astype(np.float32)[kept]
    return Crowns(shapes[kept], origins[kept], means[:, 0], means[:, 1:], tops[kept])
