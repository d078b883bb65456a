"""Shapes at 180 degrees, where longitude jumps from one end of the map to the other."""

import math

import numpy as np
import pyproj
import shapely

from .grid import Geometries

NEAR = 1 / 6  # of a full turn. A shape with all its points this near the jump lies across it.


def _full_turn(crs: pyproj.CRS | None) -> float:
    """The step in x that goes once round the earth, or NaN where the map has no such edge."""
    if crs and crs.is_geographic:
        return 2 * math.pi / crs.axis_info[0].unit_conversion_factor
    method = crs.coordinate_operation.method_name if crs and crs.coordinate_operation else ""
    return 2 * math.pi * 6378137 if "Pseudo Mercator" in method else math.nan


def _moved(shapes: Geometries, points: np.ndarray, steps: np.ndarray) -> Geometries:
    points[:, 0] += steps
    return np.asarray(shapely.set_coordinates(shapes.copy(), points))


def unwrapped(shapes: Geometries, crs: pyproj.CRS | None) -> Geometries:
    """Shapes on both sides of the jump, joined up east of it: 179.9 to -179.9 becomes 179.9 to 180.1.

    Other shapes come back as the same array. So does a box round the whole earth.
    """
    turn = _full_turn(crs)
    if (
        math.isnan(turn)
        or not (np.nan_to_num(shapely.bounds(shapes)[:, 2]) > (0.5 - NEAR) * turn).any()
    ):
        return shapes
    points = shapely.get_coordinates(shapes, include_z=bool(shapely.has_z(shapes).any()))
    from_jump = 0.5 - np.abs(points[:, 0]) / turn
    if points[:, 0].min() > 0 or not 1e-9 < from_jump.max() < NEAR:
        return shapes
    return _moved(shapes, points, turn * (points[:, 0] < 0))


def beside(shapes: Geometries, crs: pyproj.CRS | None, x: float) -> Geometries:
    """Move 2D shapes near 180 degrees to the side on which a grid with its centre at `x` lies."""
    turn = _full_turn(crs)
    if not abs(x) > (0.5 - NEAR) * turn:
        return shapes
    points, owners = shapely.get_coordinates(shapes, return_index=True)
    turns = np.round((x - points[:, 0]) / turn)
    far = np.abs(points[:, 0] + turns * turn - x) > NEAR * turn
    inland = np.abs(np.abs(points[:, 0]) / turn - 0.5) > 1e-9
    stays = np.isin(owners, owners[far]) | ~np.isin(owners, owners[inland])
    return _moved(shapes, points, turn * turns * ~stays) if turns.any() else shapes
