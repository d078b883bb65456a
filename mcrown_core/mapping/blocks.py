"""One block of the map: blend its windows, then make its pixels and its crowns."""

from collections.abc import Mapping
from dataclasses import dataclass

import cv2
import numpy as np
from affine import Affine
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE
from ..crowns.delineate import delineate
from ..crowns.fields import DEPTH, SPECIES, TREE, Fields
from ..crowns.table import crown_table
from ..geo.grid import Box, transformed
from ..geo.regions import holds, region_mask
from ..network.architecture import STRIDE
from ..network.model import Model
from .predict import Prediction
from .windows import Block, Plan, blend_weights


@dataclass(frozen=True)
class Blended:
    cells: Fields
    valid: NDArray[np.bool_]  # in pixels
    heights_m: NDArray[np.float32] | None  # in cells


@dataclass(frozen=True)
class MappedBlock:
    box: Box
    species: NDArray[np.uint8]  # ids of the model's legend
    confidence: NDArray[np.uint8]  # percent
    depth: NDArray[np.float32] | None
    crowns: GeoDataFrame


def blend(extent: Box, predictions: Mapping[Box, Prediction]) -> Blended | None:
    """The cosine-weighted mean of the windows over `extent`, or None if none holds imagery."""
    imaged = {box: p.fields for box, p in predictions.items() if p.fields is not None}
    if not imaged:
        return None
    in_cells = extent.scaled(1 / STRIDE)
    cells = np.zeros((*in_cells.shape, next(iter(imaged.values())).shape[-1]), np.float32)
    total = np.zeros(in_cells.shape, np.float32)
    seen, masked = np.zeros((2, *extent.shape), bool)
    heights = None
    for window, prediction in predictions.items():
        part = window.intersection(extent)
        seen[part.within(extent)] = True
        masked[part.within(extent)] |= ~prediction.valid[part.within(window)]
        if window in imaged:
            source = part.scaled(1 / STRIDE).within(window.scaled(1 / STRIDE))
            target = part.scaled(1 / STRIDE).within(in_cells)
            cells[target] += imaged[window][source] * blend_weights()[source][..., None]
            total[target] += blend_weights()[source]
            if prediction.heights is not None:
                heights = np.full_like(total, np.nan) if heights is None else heights
                heights[target] = prediction.heights[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE][
                    source
                ]
    cells /= np.maximum(total, 1e-12)[..., None]
    return Blended(cells, seen & ~masked, heights)


def _pixels(cells: NDArray[np.float32], crop: tuple[slice, slice]) -> NDArray[np.float32]:
    """Bilinear, as the network's own upsampling would be."""
    return np.asarray(
        cv2.resize(np.ascontiguousarray(cells), None, fx=STRIDE, fy=STRIDE)[crop], np.float32
    )


def classes_of(
    cells: Fields, crop: tuple[slice, slice], model: Model
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Each pixel is canopy or not, and canopy takes its likeliest species."""
    chances = model.species(cells[..., SPECIES])
    first, *others = np.flatnonzero(np.bincount(chances.argmax(-1).ravel()))
    best = _pixels(chances[..., first], crop)
    species = np.full(best.shape, model.legend[first].id, np.uint8)
    for index in others:
        chance = _pixels(chances[..., index], crop)
        np.copyto(species, model.legend[index].id, where=chance > best)
        np.maximum(best, chance, out=best)
    tree = _pixels(cells[..., TREE], crop)
    bare = tree <= 0.5
    np.copyto(species, NO_TREE, where=bare)
    return species, np.asarray(
        cv2.convertScaleAbs(np.where(bare, 1 - tree, tree * best), alpha=100), np.uint8
    )


def _crowns(block: Block, blended: Blended, plan: Plan, model: Model) -> GeoDataFrame:
    cells = blended.cells.copy()
    imaged = cv2.resize(
        blended.valid.view(np.uint8) * 255, cells.shape[1::-1], interpolation=cv2.INTER_AREA
    )
    cells[..., TREE] *= imaged / 255
    extent, core = (box.scaled(1 / STRIDE) for box in (block.extent, block.core))
    found = delineate(
        cells, blended.heights_m, extent, core, STRIDE * model.gsd_m, model.card.crowns
    )
    outlines = transformed(found.outlines, plan.grid.transform @ Affine.scale(STRIDE))
    chances = model.species(found.evidence) * found.tree[:, None]
    inside = holds(plan.region, outlines)
    return crown_table(
        outlines[inside],
        chances[inside],
        found.heights_m[inside],
        model.legend,
        model.name,
        plan.grid,
    )


def map_block(
    block: Block, predictions: Mapping[Box, Prediction], plan: Plan, model: Model, save_depth: bool
) -> MappedBlock | None:
    blended = blend(block.extent, predictions)
    if blended is None:
        return None
    # One more cell all round, so that interpolation does not notice the block's border.
    padded = block.core.grown(STRIDE).intersection(block.extent)
    cells = blended.cells[padded.scaled(1 / STRIDE).within(block.extent.scaled(1 / STRIDE))]
    crop = block.core.within(padded)
    species, confidence = classes_of(cells, crop, model)
    depth = _pixels(cells[..., DEPTH], crop) if save_depth else None
    unmapped = ~(
        blended.valid[block.core.within(block.extent)]
        & region_mask(plan.region, plan.grid, block.core)
    )
    species[unmapped] = confidence[unmapped] = NO_DATA
    if depth is not None:
        depth[unmapped] = np.nan
    return MappedBlock(block.core, species, confidence, depth, _crowns(block, blended, plan, model))
