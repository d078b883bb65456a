"""Canopy gaps: stretches of imaged ground without canopy, as polygons within each stand."""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE
from ..geo.grid import Box, Geometries, Grid
from ..geo.rasterize import rasterize, rings_of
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


def _traced(mask: NDArray[np.bool_]) -> list[list[NDArray[np.int32]]]:
    """Each patch's outer ring and holes, along the edges of its pixels, in half pixels.

    OpenCV is many times as fast as GDAL here, but it follows the centres of pixels. So it is given a
    lattice that has a point at every corner, edge and centre of the patch's pixels.
    """
    centres = np.zeros(2 * np.array(mask.shape) + 1, np.uint8)
    centres[1::2, 1::2] = mask
    rings, tree = cv2.findContours(
        cv2.dilate(centres, np.ones((3, 3), np.uint8)), cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE
    )
    parents = tree[0, :, 3].tolist() if rings else []
    patches = {number: [rings[number]] for number, parent in enumerate(parents) if parent < 0}
    for ring, parent in zip(rings, parents, strict=True):
        if parent >= 0:
            patches[parent].append(ring)
    return list(patches.values())  # type: ignore[arg-type]


def _gaps_on(grid: Grid, ground: NDArray[np.uint8], stands: Geometries) -> pd.DataFrame:
    """The `geometry` of the open ground's pieces in each stand, with that stand's place as `stand`."""
    owners, patches, corners = rasterize(rings_of(stands, ~grid.transform), grid.box.shape), [], []
    pixels, numbers = shapely.area(stands) / abs(grid.transform.determinant), []
    for number, bounds in enumerate(shapely.bounds(stands).tolist()):
        box = grid.box_around(bounds).intersection(grid.box)
        if box.empty or not (window := ground[box.within(grid.box)]).any():
            continue
        inside = owners[box.within(grid.box)] == number + 1
        if np.count_nonzero(inside) < 0.99 * pixels[number]:  # Another stand may lie over this one.
            inside = region_mask(stands[number], grid, box)
        found = _traced(inside & window.view(bool))
        patches += found
        numbers += [number] * len(found)
        corners += [box[:2]] * len(found)
    if not patches:
        return pd.DataFrame()
    rings = [ring for patch in patches for ring in patch]
    ring_of = np.repeat(range(len(rings)), list(map(len, rings)))
    patch_of = np.repeat(range(len(patches)), list(map(len, patches)))
    points = np.concatenate(rings)[:, 0] / 2 + np.array(corners)[patch_of[ring_of]]
    outlines = shapely.linearrings(
        np.column_stack(grid.transform @ tuple(points.T)), indices=ring_of
    )
    return pd.DataFrame(
        {"stand": numbers, "geometry": shapely.polygons(outlines, indices=patch_of)}
    )


def find_gaps(overview: Overview, stands: Geometries, least_m2: float) -> GeoDataFrame:
    """With the number of each gap's `stand`, and its `area_m2` there."""
    index, numbers, shapes = shapely.STRtree(stands), [np.zeros(0, int)], [np.zeros(0, object)]
    for stretch in _stretches(overview) if shows_gaps(overview) else ():
        grid, ground = _open_ground(*stretch, least_m2)
        near = np.sort(index.query(grid.outline(grid.box)))
        if len(found := _gaps_on(grid, ground, stands[near])):
            numbers.append(near[found["stand"]])
            shapes.append(found["geometry"].to_numpy())
    stand, gaps, grid = np.concatenate(numbers), np.concatenate(shapes), overview.grid
    areas = shapely.area(gaps) * (grid.areas_m2(stands) / shapely.area(stands))[stand]
    return GeoDataFrame({"stand": stand, "area_m2": areas}, geometry=gaps, crs=grid.crs)
