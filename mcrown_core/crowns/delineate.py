"""Detect, segment and prune: the crowns of one block."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from ..geo.grid import Box, Geometries
from .detect import detect
from .fields import SPECIES, TREE, Fields
from .outline import outline
from .segment import segment
from .settings import CrownSettings


@dataclass(frozen=True)
class Crowns:
    outlines: Geometries  # in cells from the grid's corner
    tree: NDArray[np.float32]  # mean probability of being canopy
    evidence: NDArray[np.float32]  # crowns, species channels
    heights_m: NDArray[np.float32]  # the highest measured, or NaN


def crown_share(cells: Fields, owned: NDArray[np.bool_]) -> NDArray[np.float32]:
    """Passes one half where the canopy ends, or a neighbour begins."""
    return np.asarray(owned * (2 * cells[..., TREE] - 0.5).clip(0, 1), np.float32)


def delineate(
    cells: Fields,
    heights_m: NDArray[np.float32] | None,
    extent: Box,
    core: Box,
    cell_m: float,
    settings: CrownSettings,
) -> Crowns:
    """The crowns whose seed lies in `core`. `cells` covers `extent`; both boxes count cells."""
    seeds = detect(cells, cell_m, settings)
    owners = segment(cells, seeds, cell_m, settings)
    in_core = np.zeros(extent.shape, bool)
    in_core[core.within(extent)] = True
    reported = in_core[seeds.rows, seeds.columns] & (seeds.scores >= settings.report_score)
    min_cells = settings.min_area_m2 / cell_m**2

    outlines, means, tops = [], [], []
    areas = ndimage.find_objects(owners + 1)
    for seed in np.flatnonzero(reported):
        area = areas[seed]
        owned = owners[area] == seed
        share = crown_share(cells[area], owned)
        polygon = outline(share, max_hole=min_cells)
        if polygon is None or polygon.area < min_cells:
            continue
        corner = np.array([extent.left + area[1].start, extent.top + area[0].start])
        outlines.append(shapely.transform(polygon, corner.__add__))
        means.append(np.average(cells[area][owned], axis=0, weights=share[owned]))
        tops.append(np.nan if heights_m is None else np.fmax.reduce(heights_m[area][share > 0.5]))
    table = np.array(means, np.float32).reshape(-1, cells.shape[-1])
    return Crowns(
        np.array(outlines, object), table[:, TREE], table[:, SPECIES], np.array(tops, np.float32)
    )
