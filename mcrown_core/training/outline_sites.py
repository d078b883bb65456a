"""The outlines that people drew, changed or confirmed, and how well predicted crowns match them.

A few scattered outlines say nothing of the ground between them, so a predicted crown counts only
where it meets a label.
"""

import hashlib
from typing import NamedTuple

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import Legend
from ..geo.grid import Geometries
from ..geo.orthophoto import Orthophoto
from ..project.truth import Role

SITE_M = 90  # the labels in one square of this side are looked at together


class Site(NamedTuple):
    """Labels that lie together, in their orthophoto's CRS."""

    orthophoto: Orthophoto
    crowns: Geometries
    rejected: Geometries
    complete: shapely.Geometry  # ground on which there is no tree but these crowns
    width_m: NDArray[np.float64]  # of each crown

    @property
    def bounds(self) -> NDArray[np.float64]:
        return np.asarray(shapely.total_bounds([*self.crowns, *self.rejected]))

    @property
    def keys(self) -> list[str]:
        """Give a short hash of each crown, by which a model remembers those that it was fitted to."""
        return [hashlib.sha256(wkb).hexdigest()[:12] for wkb in shapely.to_wkb(self.crowns)]


def sites_of(orthophoto: Orthophoto, labels: GeoDataFrame, legend: Legend) -> list[Site]:
    """Group a table with `role`, as `truth.placed` gives it. Cover types have no crowns."""
    grid = orthophoto.grid
    labels = labels[labels.representative_point().intersects(grid.outline(grid.box))]
    labels = labels[~labels["code"].isin([entry.code for entry in legend if entry.cover])]
    complete = labels[labels["role"] == Role.COMPLETE].union_all()
    judged = labels[labels["role"].isin([Role.CROWN, Role.REJECTED])]
    centres = shapely.get_coordinates(shapely.centroid(judged.geometry.to_numpy()))
    squares, sites = pd.DataFrame(centres * grid.centre_unit_m // SITE_M), []
    for rows in squares.groupby([0, 1]).indices.values():
        shapes, is_crown = judged.geometry.to_numpy()[rows], judged["role"].iloc[rows] == Role.CROWN
        if is_crown.any():
            widths = 2 * np.sqrt(grid.areas_m2(shapes[is_crown]) / np.pi)
            # Beyond the site's own labels, a complete area's trees belong to another site.
            own = complete & shapely.multipoints(shapely.centroid(shapes[is_crown])).convex_hull
            sites.append(Site(orthophoto, shapes[is_crown], shapes[~is_crown], own, widths))
    return sites


def judge(site: Site, found: Geometries) -> NDArray[np.float64]:
    """Give two columns for the labelled crowns: each one's best IoU, and its share of predicted crowns.

    A predicted crown counts if it lies mostly on labelled ground, or swallows most of a labelled crown.
    It is charged to the nearest labelled crown, so that any subset of those can be scored alone.
    """
    labelled, areas = np.append(site.crowns, site.rejected), shapely.area(found)
    mine, theirs = shapely.STRtree(labelled).query(found)
    shared, sizes = (
        shapely.area(shapely.intersection(found[mine], labelled[theirs])),
        shapely.area(labelled),
    )
    best, is_crown = np.zeros(len(labelled)), theirs < len(site.crowns)
    np.maximum.at(best, theirs, shared / (areas[mine] + sizes[theirs] - shared))
    counted = np.bincount(mine, shared, len(found)) > areas / 2
    counted[mine[is_crown & (shared > sizes[theirs] / 2)]] = True
    centres = shapely.centroid(found)
    counted |= shapely.intersects(site.complete, centres)
    nearest = shapely.STRtree(site.crowns).nearest(centres[counted])
    charged = np.bincount(np.asarray(nearest, np.intp), minlength=len(site.crowns))
    return np.column_stack([best[: len(site.crowns)], charged])
