"""Canopy gaps: stretches of imaged ground without canopy, as polygons within each stand."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
import pandas as pd
import rasterio.features
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE
from ..geo.grid import Box, Geometries, Grid
from ..geo.regions import region_mask
from ..project.sources import Overview

LEAST_WIDTH_M = 3  # The cracks between crowns are narrower. They would join all gaps into one.
PIXEL_M = 0.25  # Finer pixels would only add vertices.


def _stretches(overview: Overview) -> Iterator[tuple[Grid, NDArray[np.uint8]]]:
    """The map in one piece or, if it is of scattered plots, each plot in its finer pixels."""
    if overview.pieces_grid is overview.grid:
        yield overview.grid, overview.ids
        return
    grid, boxes = overview.pieces_grid, list(overview.pieces)
    index = shapely.STRtree(shapely.box(*np.array(boxes).T))
    for plot in shapely.get_parts(shapely.union_all(index.geometries)):
        whole = Box(*map(int, plot.bounds))
        ids = np.full(whole.shape, NO_DATA, np.uint8)
        for box in (boxes[number] for number in index.query(plot, "covers")):
            ids[box.within(whole)] = overview.pieces[box]
        yield (
            replace(grid, transform=grid.transform_of(whole), box=Box(0, 0, *ids.shape[::-1])),
            ids,
        )


def _open_ground(
    grid: Grid, ids: NDArray[np.uint8], least_m2: float
) -> tuple[Grid, NDArray[np.uint8]]:
    """1 in every gap of at least this size, wherever the stands' boundaries run."""
    step = max(1, int(PIXEL_M / grid.pixel_m.max()))
    grid, bare = grid.zoomed(1 / step), ids[::step, ::step] == NO_TREE
    disc = cv2.getStructuringElement(
        cv2.MORPH_ELLIPSE, (LEAST_WIDTH_M / grid.pixel_m // 2 * 2 + 1).astype(int).tolist()
    )
    wide = cv2.morphologyEx(bare.view(np.uint8), cv2.MORPH_OPEN, disc)
    # The disc has rounded the gaps' corners off. Growing them a little within bare ground mends that.
    corner = cv2.getStructuringElement(cv2.MORPH_RECT, [n // 6 * 2 + 1 for n in disc.shape[::-1]])
    _, labels, sizes, _ = cv2.connectedComponentsWithStats(
        cv2.dilate(wide, corner) & bare, connectivity=4
    )
    large = sizes[:, cv2.CC_STAT_AREA] * grid.pixel_m.prod() >= least_m2
    large[0] = False
    return grid, large.view(np.uint8).take(labels)


def shows_gaps(overview: Overview) -> bool:
    """False if the map is so large that a pixel of its overview is wider than a gap."""
    return bool(overview.pieces_grid.pixel_m.max() <= LEAST_WIDTH_M)


def find_gaps(overview: Overview, stands: Geometries, least_m2: float) -> GeoDataFrame:
    """With the number of each gap's `stand`, and its `area_m2` there."""
    rings: list[NDArray[np.float64]] = []
    numbers, counts, index = [], [], shapely.STRtree(stands)
    for stretch in _stretches(overview) if shows_gaps(overview) else ():
        grid, ground = _open_ground(*stretch, least_m2)
        for number in np.sort(index.query(grid.outline(grid.box))):
            box = grid.box_around(shapely.bounds(stands[number])).intersection(grid.box)
            if box.empty or not (gaps := ground[box.within(grid.box)]).any():
                continue
            gaps = gaps & region_mask(stands[number], grid, box)
            for outline, _ in rasterio.features.shapes(
                gaps, gaps, transform=grid.transform_of(box)
            ):
                rings += map(np.array, outline["coordinates"])
                counts.append(len(outline["coordinates"]))
                numbers.append(number)
    grid = overview.grid
    shapes = np.array([], object)
    if rings:
        ends = np.cumsum([0, *map(len, rings)]), np.cumsum([0, *counts])
        shapes = shapely.from_ragged_array(shapely.GeometryType.POLYGON, np.vstack(rings), ends)
    fields: dict[str, object] = {
        "stand": np.array(numbers, int),
        "area_m2": grid.areas_m2(shapes) if rings else [],
    }
    return GeoDataFrame(pd.DataFrame(fields), geometry=shapes, crs=grid.crs)
