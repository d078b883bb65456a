"""Cutting field plots into cells, each of which holds a few crowns and the stems under them."""

import numpy as np
import shapely
from numpy.typing import NDArray

from ..geo.grid import Geometries, Grid
from .field_plots import FieldPlots

CELL_M = 10


def _cut(outline: shapely.Geometry, step: NDArray[np.float64]) -> Geometries:
    """Cut an outline by an even grid, whose cells are about `step` wide and high."""
    west, south, east, north = outline.bounds
    across, up = np.round([east - west, north - south] / step).clip(1).astype(int)
    x, y = np.meshgrid(np.linspace(west, east, across + 1), np.linspace(south, north, up + 1))
    boxes = shapely.box(x[:-1, :-1], y[:-1, :-1], x[1:, 1:], y[1:, 1:]).ravel()
    pieces = shapely.intersection(boxes, outline)
    return np.asarray(pieces[shapely.area(pieces) > 1e-4 * step.prod()])


def cells_of(
    plots: FieldPlots, grid: Grid
) -> tuple[Geometries, NDArray[np.intp], NDArray[np.intp]]:
    """Give the cells, the plot of each cell, and the cell of each stem.

    A plot stays one cell if the position of one of its stems is missing or far outside it.
    """
    cells: list[shapely.Geometry] = []
    owners, homes = [], np.zeros(len(plots.stems), np.intp)
    step, points = CELL_M / grid.centre_unit_m, plots.stems.geometry.to_numpy()
    for number, outline in enumerate(plots.outlines):
        own, pieces = (plots.stems["plot"] == number).to_numpy(), np.array([outline])
        if own.any() and shapely.dwithin(points[own], outline, step.min()).all():
            pieces = _cut(outline, step)
            homes[own] = shapely.STRtree(pieces).nearest(points[own])
        homes[own] += len(cells)
        cells += list(pieces)
        owners += [number] * len(pieces)
    return np.array(cells), np.array(owners), homes
