"""The part of an image that a job works on."""

import numpy as np
import shapely
from numpy.typing import NDArray
from rasterio.features import geometry_mask

from ..contract.messages import Message, RefusalError
from .grid import Box, Geometries, Grid
from .vectors import geometries_on, read_layer


def read_region(source: str | None, grid: Grid, image: str) -> shapely.Geometry:
    """The polygons of `source` as far as they lie on the grid, or else the whole grid."""
    region = grid.outline(grid.box)
    if source:
        table = read_layer(source)
        table = table[shapely.get_dimensions(table.geometry.to_numpy()) == 2]
        if table.empty:
            raise RefusalError(Message.VECTOR_NO_POLYGONS, path=source)
        parts = shapely.get_parts(shapely.intersection(geometries_on(grid, table, source), region))
        region = shapely.union_all(parts[shapely.area(parts) > 0])
        if region.is_empty:
            raise RefusalError(Message.REGION_OUTSIDE, path=image)
    return region


def _own_copy(region: shapely.Geometry) -> shapely.Geometry:
    """GEOS builds a prepared geometry's index on first use, so threads must not share one."""
    copy = shapely.from_wkb(region.wkb)
    shapely.prepare(copy)
    return copy


def holds(region: shapely.Geometry, crowns: Geometries) -> NDArray[np.bool_]:
    """A crown is in a region, whole, if its inner point is."""
    return np.asarray(shapely.intersects(_own_copy(region), shapely.point_on_surface(crowns)), bool)


def region_mask(region: shapely.Geometry, grid: Grid, box: Box) -> NDArray[np.bool_]:
    """The pixels whose centre is in the region."""
    region, outline = _own_copy(region), grid.outline(box)
    if region.covers(outline) or not region.intersects(outline):
        return np.broadcast_to(region.intersects(outline), box.shape)
    return np.asarray(geometry_mask([region], box.shape, grid.transform_of(box), invert=True))
