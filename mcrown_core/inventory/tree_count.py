"""How right the model's count of trees is, where somebody has counted them too.

A model splits some crowns, merges others and misses some. In an area that is marked complete, a
person has mended all of that. Taking their edits back gives the crowns that the model had found.
"""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.special import stdtrit

from ..contract.legend import class_of
from ..contract.project import CROWNS, DRAWN, REJECTED, wkb_of
from ..contract.steps import DONE, MAP, decode
from ..geo.grid import Geometries, Grid
from ..project.project import Project
from .estimators import Estimate
from .stand_table import M2_PER_HA

LEAST_PLACES = 3  # for an interval


@dataclass(frozen=True)
class CountCheck:
    mapped: NDArray[np.intp]  # the crowns in each place
    counted: NDArray[np.intp]  # the trees there
    hectares: float

    @property
    def error(self) -> Estimate:
        """The share by which the crowns outnumber the trees. It is a ratio estimate over the places."""
        ratio, places = self.mapped.sum() / self.counted.sum(), len(self.mapped)
        if places < LEAST_PLACES:
            return Estimate(ratio - 1, np.nan)
        spread = np.std(self.mapped - ratio * self.counted, ddof=1) / self.counted.mean()
        width = stdtrit(places - 1, 0.975) * spread / np.sqrt(places)
        return Estimate(ratio - 1, max(width, 1 / self.counted.sum()))


def _counts(crowns: Geometries, places: Geometries) -> NDArray[np.intp]:
    found = shapely.STRtree(shapely.centroid(crowns)).query(places, "intersects")[0]
    return np.bincount(found, minlength=len(places))


def _edits(project: Project) -> tuple[set[int], Geometries]:
    """The ids of the crowns that people have added, and the outlines of the model's that they removed."""
    added, removed = set(), []
    for row, before in project.query(
        """SELECT row, before FROM history_rows JOIN history ON history.id = step
        WHERE target = ? AND state = ? AND action != ? AND (before IS NULL OR after IS NULL)
        ORDER BY step""",
        *(CROWNS, DONE, MAP),
    ):
        if not (crown := decode(before)):
            added.add(row)
        elif row not in added and crown["geom"] and crown["outline"] != DRAWN:
            removed.append(wkb_of(crown["geom"]))
    return added, shapely.from_wkb(np.array(removed, object))


def check_in_complete_areas(project: Project, grid: Grid) -> CountCheck | None:
    """None if there are no such areas, or if no model has mapped them."""
    places = shapely.get_parts(project.complete_areas().make_valid().union_all())
    places = places[shapely.area(places) > 0]
    if not (len(places) and project.record):
        return None
    crowns = project.crowns(shapely.total_bounds(places), columns=["species", "status", "outline"])
    entries = {code: class_of(project.legend, code) for code in crowns["species"].dropna().unique()}
    crowns = crowns[~crowns["species"].isin([c for c, e in entries.items() if e and e.cover])]
    (added, removed), shapes = _edits(project), crowns.geometry.to_numpy()
    found = ~crowns.index.isin(added) & (crowns["outline"] != DRAWN).to_numpy(bool)
    counted = _counts(shapes[(crowns["status"] != REJECTED).to_numpy(bool)], places)
    mapped = _counts(np.append(shapes[found], removed), places)
    hectares = grid.areas_m2(places).sum() / M2_PER_HA
    return CountCheck(mapped, counted, hectares) if counted.any() else None
