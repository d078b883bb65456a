"""The trees of a scan as map layers: their stems, and their crowns as seen from above."""

import cv2
import numpy as np
import pandas as pd
import shapely
from affine import Affine
from geopandas import GeoDataFrame
from numpy.typing import NDArray
from scipy import ndimage

from ..contract.legend import ALIVE, TREE
from ..contract.project import CROWN_FIELDS, PREDICTED, SCANNED
from ..crowns.outline import OwnedCells, outlines
from ..geo.grid import transformed
from ..project.table import COLUMN_TYPES
from .scan import Points, Scan

SCANNED_FIELDS = (*CROWN_FIELDS, "dbh_cm")
CELL_M = 0.2
MIN_CROWN_M2 = 0.25
GAP_CELLS = 5  # between branches, or in a scan's shadow, and still part of the crown
RIM = GAP_CELLS


def _from_above(points: Points, trees: NDArray[np.integer]) -> NDArray[np.int32]:
    """Give the number of the tree that is seen in each cell, or 0. Rows run north."""
    columns, rows = (points[:, :2].T / CELL_M).astype(np.int32) + RIM
    shape = rows.max() + 1 + RIM, columns.max() + 1 + RIM
    tops = np.zeros(shape, np.int64)  # the height in cm above the tree's number
    np.maximum.at(
        tops.ravel(),
        rows * shape[1] + columns,
        ((100 * points[:, 2]).astype(np.int64) + 1 << 32) + trees,
    )
    heights, seen = (tops >> 32).astype(np.float32), tops.astype(np.int32)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (GAP_CELLS, GAP_CELLS))
    canopy = cv2.morphologyEx(heights, cv2.MORPH_CLOSE, disc)
    glimpses = (seen == 0) | (heights < canopy - 300)  # down through a gap in a higher crown
    nearest = ndimage.distance_transform_edt(glimpses, None, False, True)
    return np.where(canopy > 0, seen[tuple(nearest)], 0)


def stem_layer(scan: Scan, stems: pd.DataFrame) -> GeoDataFrame:
    """Make the layer of stems. `stems` is indexed by the trees' numbers."""
    fields = {
        "tree_id": stems.index,
        "species": pd.array([None] * len(stems), "string"),
        "dbh_cm": (200 * stems["radius_m"].astype(float)).round(1),
        "height_m": stems["height_m"].astype(float).round(2),
        "quality": stems["quality"].round(2),
    }
    places = transformed(shapely.points(stems[["x", "y"]].to_numpy()), scan.to_map)
    return GeoDataFrame(fields, geometry=places, crs=scan.crs and scan.crs.to_2d())


def crown_layer(
    scan: Scan, stems: GeoDataFrame, points: Points, trees: NDArray[np.integer]
) -> GeoDataFrame:
    """Make the layer of crowns. A tree that stands wholly under others has no crown."""
    seen = _from_above(points[trees > 0], trees[trees > 0])
    rows, columns = np.nonzero(seen)
    numbers, crowns = np.unique(seen[rows, columns], return_inverse=True)
    cells = OwnedCells(rows, columns, crowns, np.ones(len(rows), np.float32))
    shapes = transformed(outlines(cells, (-RIM, -RIM), 1 / CELL_M**2), Affine.scale(CELL_M))
    areas = shapely.area(shapes)
    table = stems.loc[numbers].assign(
        crown_id=numbers,
        species=TREE,
        predicted_species=TREE,
        confidence=stems["quality"],
        area_m2=areas.round(3),
        diameter_m=(2 * np.sqrt(areas / np.pi)).round(2),
        status=PREDICTED,
        outline=PREDICTED,
        model=SCANNED,
        condition=ALIVE,
        predicted_condition=ALIVE,
    )
    fields = pd.DataFrame(table).reindex(columns=list(SCANNED_FIELDS)).astype(COLUMN_TYPES)
    return GeoDataFrame(fields, geometry=transformed(shapes, scan.to_map), crs=stems.crs)[
        areas >= MIN_CROWN_M2
    ]
