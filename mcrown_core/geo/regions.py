"""The part of an image that a job works on."""

import numpy as np
import shapely
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .grid import Bounds, Box, Geometries, Grid
from .rasterize import rasterize, rings_of
from .vectors import geometries_on, read_layer


def read_region(source: str | None, grid: Grid, image: str) -> shapely.Geometry:
    """The polygons of `source` as far as they lie on the grid, or else the whole grid."""
    region = grid.outline(grid.box)
    if source:
        table = read_layer(source, fields=())
        table = table[shapely.get_dimensions(table.geometry.to_numpy()) == 2]
        if table.empty:
            raise RefusalError(Message.VECTOR_NO_POLYGONS, path=source)
        parts = shapely.get_parts(shapely.intersection(geometries_on(grid, table, source), region))
        region = shapely.union_all(parts[shapely.area(parts) > 0])
        if region.is_empty:
            raise RefusalError(Message.REGION_OUTSIDE, path=image)
    return region


def part_near(region: shapely.Geometry, bounds: Bounds) -> shapely.Geometry:
    """Cut out the part of a region round these bounds, and prepare it for quick queries.

    It is a copy, because threads must not share the index that GEOS builds.
    """
    west, south, east, north = bounds
    slack = max(east - west, north - south, 1e-6)
    part = shapely.clip_by_rect(region, west - slack, south - slack, east + slack, north + slack)
    shapely.prepare(part)
    return part


def holds(region: shapely.Geometry, crowns: Geometries) -> NDArray[np.bool_]:
    """Say which crowns are in a region. A crown counts whole if its inner point lies there."""
    bounds: Bounds = tuple(shapely.total_bounds(crowns)) if len(crowns) else (np.nan,) * 4
    if np.isnan(bounds).any():
        return np.zeros(len(crowns), bool)
    region = part_near(region, bounds)
    inside = shapely.contains_properly(region, shapely.envelope(crowns))
    inside[~inside] = shapely.intersects(region, shapely.point_on_surface(crowns[~inside]))
    return np.asarray(inside, bool)


def region_mask(region: shapely.Geometry, grid: Grid, box: Box) -> NDArray[np.bool_]:
    """The pixels whose centre is in the region."""
    region, outline = part_near(region, grid.bounds(box)), grid.outline(box)
    if region.covers(outline) or not region.intersects(outline):
        return np.broadcast_to(region.intersects(outline), box.shape)
    return rasterize(rings_of(np.array([region]), ~grid.transform_of(box)), box.shape) > 0
