"""Blended prediction maps, and their means over crowns. No torch is needed, so light processes use it."""

from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..crowns.maps import COARSE, SPECIES, TREE
from ..geo.grid import Box, Geometries
from ..geo.rasterize import pixels_in, rings_of
from ..model.architecture import DESCRIPTOR_STRIDE, STRIDE
from .windows import SPACING

# Descriptor maps are whole numbers of this unit, which NumPy converts faster than it does fp16.
DESCRIPTOR_UNIT = 2**-10
SIZES_M2 = (2, 100)  # a crown's size counts within these, so that a large area of cover is no class


class BlendedTile(NamedTuple):
    """The maps of one tile, in the form in which they are stored."""

    cells: NDArray[np.float16]
    descriptors: NDArray[np.int16]  # rows, columns, channels, on the lattice of DESCRIPTOR_STRIDE
    valid: NDArray[np.uint8]  # a bit a pixel
    heights: NDArray[np.float32]  # or empty
    coarse: NDArray[np.float16] = np.empty(0, np.float16)  # that pass's cells here, if there is one


class Maps(NamedTuple):
    box: Box  # in pixels, and of whole cells
    cells: NDArray[np.float16]  # channels, rows, columns; the channels are those of `crowns.maps`
    descriptors: dict[Box, NDArray[np.int16]]  # by tile; they are too large to be worth joining
    valid: NDArray[np.bool_]  # of each pixel
    heights: NDArray[np.float32] | None  # of each cell, in metres
    coarse: NDArray[np.float16] | None = None  # the cells of the coarse pass that touch the box


def assemble(box: Box, tiles: Iterable[tuple[Box, BlendedTile | None]]) -> Maps | None:
    """Join tiles into the maps of a box, or give None if they show no imagery there."""
    maps, shape = None, box.scaled(1 / STRIDE).shape
    coarse_shape = box.scaled(1 / (COARSE * STRIDE)).shape
    for place, tile in tiles:
        if tile is None:
            continue
        maps = maps or Maps(
            box,
            np.zeros((len(tile.cells), *shape), np.float16),
            {},
            np.zeros(box.shape, bool),
            None if not tile.heights.size else np.full(shape, np.nan, np.float32),
            None if not tile.coarse.size else np.zeros((*coarse_shape, SPECIES.start), np.float16),
        )
        maps.descriptors[place] = tile.descriptors
        for whole, own, stride in (
            (np.moveaxis(maps.cells, 0, -1), np.moveaxis(tile.cells, 0, -1), STRIDE),
            (maps.valid, np.unpackbits(tile.valid, 1).view(bool), 1),
            (maps.heights, tile.heights, STRIDE),
            (maps.coarse, tile.coarse, COARSE * STRIDE),
        ):
            if whole is not None:
                outer, source = box.scaled(1 / stride), place.scaled(1 / stride)
                part = source.intersection(outer)
                whole[part.within(outer)] = own[part.within(source)]
    if maps is None or not maps.valid.any():
        return None
    if len(maps.cells) and not maps.valid.all():  # there is no canopy where there is no imagery
        shown = cv2.resize(
            maps.valid.view(np.uint8) * 255, shape[::-1], interpolation=cv2.INTER_AREA
        )
        maps.cells[TREE] *= shown / np.float32(255)
    return maps


def coarse_cells(place: Box, tile: BlendedTile | None, part: Box) -> NDArray[np.float16]:
    """Cut a part out of a tile of the coarse pass, as (rows, columns, the channels that outline crowns)."""
    cells = np.zeros((*part.scaled(1 / STRIDE).shape, SPECIES.start), np.float16)
    if maps := assemble(part, [(place, tile)]):
        cells[:] = np.moveaxis(maps.cells[: SPECIES.start], 0, -1)
    return cells


def _crown_cells(maps: Maps, outlines: Geometries) -> tuple[NDArray[np.intp], ...]:
    """Give the crown, row and column of each imaged cell whose middle lies in a crown.

    A crown that is too small to hold any cell's middle gets the cell that it lies in.
    """
    extent = maps.box.scaled(1 / STRIDE)
    rings = rings_of(outlines, Affine.translation(-extent.left, -extent.top))
    crowns, places = pixels_in(rings, extent.shape)
    rows, columns = np.divmod(places, extent.shape[1])
    tiny = np.flatnonzero(np.bincount(crowns, minlength=len(outlines)) == 0)
    x, y = (shapely.get_coordinates(shapely.point_on_surface(outlines[tiny])) - extent[:2]).T
    inside = (x >= 0) & (y >= 0) & (x < extent.shape[1]) & (y < extent.shape[0])
    crowns, rows, columns = (
        np.append(found, extra[inside].astype(np.intp))
        for found, extra in ((crowns, tiny), (rows, y), (columns, x))
    )
    imaged = maps.valid[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE][rows, columns]
    return crowns[imaged], rows[imaged], columns[imaged]


def _descriptor_sums(
    maps: Maps, count: int, crowns: NDArray[np.intp], rows: NDArray, columns: NDArray
) -> NDArray[np.float32]:
    """Each cell of a crown adds the descriptor of the lattice square that it lies in.

    For each tile that is one matrix product: its crowns' cells in each square, times the squares.
    """
    side, step = SPACING // DESCRIPTOR_STRIDE, DESCRIPTOR_STRIDE // STRIDE
    down, row = np.divmod((rows + maps.box.top // STRIDE) // step, side)
    across, column = np.divmod((columns + maps.box.left // STRIDE) // step, side)
    tiles, squares = (down << 32) + across, row * side + column
    order = np.argsort(tiles, kind="stable")
    sums = np.zeros((count, next(iter(maps.descriptors.values())).shape[2]), np.float32)
    for own in np.split(order, np.flatnonzero(np.diff(tiles[order])) + 1) if len(order) else ():
        tile = Box(0, 0, SPACING, SPACING).moved(down[own[0]] * SPACING, across[own[0]] * SPACING)
        present, numbers = np.unique(crowns[own], return_inverse=True)
        cells = np.bincount(numbers * side**2 + squares[own], minlength=len(present) * side**2)
        descriptors = maps.descriptors[tile].reshape(side**2, -1).astype(np.float32)
        sums[present] += cells.reshape(-1, side**2).astype(np.float32) @ descriptors
    return sums * np.float32(DESCRIPTOR_UNIT)


def crown_sums(maps: Maps, outlines: Geometries, species: bool = True) -> NDArray[np.float32]:
    """Sum the species channels, if wanted, and the descriptors over each crown's cells.

    Outlines count cells from the grid's origin. The last column is the number of cells, so the sums
    of several boxes can be added before `crown_features` divides them.
    """
    crowns, rows, columns = _crown_cells(maps, outlines)
    channels = maps.cells[SPECIES][:, rows, columns] if species else ()
    return np.column_stack(
        [
            *(np.bincount(crowns, channel, len(outlines)) for channel in channels),
            _descriptor_sums(maps, len(outlines), crowns, rows, columns),
            np.bincount(crowns, minlength=len(outlines)),
        ]
    ).astype(np.float32)


def crown_features(sums: NDArray[np.float32], areas_m2: NDArray[np.float64]) -> NDArray[np.float16]:
    """Turn `crown_sums` into means, with each crown's log size in the last column."""
    features = sums / sums[:, -1:].clip(1)
    features[:, -1] = np.log(areas_m2.clip(*SIZES_M2))
    return features.astype(np.float16)
