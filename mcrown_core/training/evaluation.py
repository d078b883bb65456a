"""What a model maps on a training tile, and its scores on many."""

from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import Any

import cv2
import numpy as np
from affine import Affine
from numpy.typing import NDArray
from rasterio.io import MemoryFile

from ..contract.legend import (
    CANOPY,
    CANOPY_CLASS,
    NO_DATA,
    NO_TREE,
    NOT_A_SPECIES,
    Legend,
    class_of,
    extended,
)
from ..datasets.examples import Example, Examples
from ..datasets.tileset import HEIGHTS
from ..geo.grid import Box
from ..geo.orthophoto import Orthophoto, Pixels
from ..geo.rasterize import rasterize, rings_of
from ..inference.blocks import canopy_of, find_crowns
from ..inference.maps import Maps
from ..inference.predict import Predictor
from ..inference.reader import WindowReader
from ..metrics.matching import HIT_IOU, Tally, label_overlaps, match
from ..metrics.pixels import PixelScore
from ..model.architecture import STRIDE
from ..model.model import Model
from ..project.truth import NOT_OUTLINED


def mapped_legend(model: Model) -> Legend:
    """Give the model's classes, and the one for canopy outside crowns."""
    return extended(model.legend, [CANOPY_CLASS])


def _resampled(values: NDArray, to_values: Affine, shape: tuple[int, int]) -> NDArray:
    """Interpolate onto other pixels, whose coordinates `to_values` turns into those of `values`."""
    centres = Affine.translation(-0.5, -0.5) @ to_values @ Affine.translation(0.5, 0.5)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    matrix = np.reshape(centres[:6], (2, 3))
    return cv2.warpAffine(values, matrix, shape[::-1], None, flags, cv2.BORDER_REPLICATE)


def _read_heights(heights: NDArray, to_tile: Affine, box: Box) -> NDArray[np.float32]:
    return _resampled(heights, to_tile @ Affine.translation(*box[:2]), box.shape)


def tile_maps(
    model: Model, example: Example, pixels: Pixels, gsd_m: float
) -> tuple[Maps, Affine] | None:
    """Predict a tile as `map` would. The transform turns the maps' pixels into the tile's."""
    size = pixels.valid.shape[::-1]
    with MemoryFile() as memory:
        with memory.open("GTiff", *size, 4, dtype="uint8", photometric="RGB", alpha="YES") as file:
            file.write(np.stack([*np.moveaxis(pixels.rgb, -1, 0), pixels.valid * np.uint8(255)]))
        with Orthophoto(memory.name, gsd_m) as image:
            grid, heights = image.model_grid(model.gsd_m), None
            to_tile = ~image.grid.transform @ grid.transform
            if model.card.prior.kind == "measured":
                heights = partial(_read_heights, example.heights(HEIGHTS), to_tile)
            maps = Predictor(model, WindowReader(image, grid, heights)).maps(grid.box)
    return (maps, to_tile) if maps else None


def predict_tile(
    model: Model, example: Example, pixels: Pixels, gsd_m: float
) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
    """Map a tile as `map` would. Give ids of `mapped_legend` and crown numbers, on the tile's pixels."""
    shape = pixels.valid.shape
    if not (mapped := tile_maps(model, example, pixels, gsd_m)):
        return np.full(shape, NO_DATA, np.uint8), np.zeros(shape, np.int32)
    maps, to_tile = mapped
    found, features = find_crowns(maps, maps.box, model.gsd_m, model.card.crowns)
    crowns = rasterize(rings_of(found.outlines, to_tile @ Affine.scale(STRIDE)), shape)
    ids = np.array([entry.id for entry in model.legend])[model.species(features).argmax(1)]
    to_cells = ~(to_tile @ Affine.translation(*maps.box[:2]) @ Affine.scale(STRIDE))
    is_canopy = _resampled(canopy_of(maps, maps.box), to_cells, shape) > 127
    canopy = np.where(is_canopy, class_of(mapped_legend(model), CANOPY).id, NO_TREE)  # type: ignore[union-attr]
    classes = np.where(crowns > 0, np.append(NO_TREE, ids)[crowns], canopy)
    return np.where(pixels.valid, classes, NO_DATA).astype(np.uint8), crowns


def commonest_in(crowns: NDArray[np.int32], classes: NDArray[np.uint8]) -> NDArray[np.intp]:
    """Give, by crown number, the class of most of that crown's pixels."""
    pairs = crowns.clip(0).astype(np.intp) * 256 + classes
    counts = np.bincount(pairs.ravel(), minlength=256 * (max(0, crowns.max()) + 1))
    return np.asarray(counts.reshape(-1, 256).argmax(1))


def _whole(crowns: NDArray[np.int32], valid: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Tell, by crown number, whether the crown keeps clear of the imagery's border."""
    rim = cv2.erode(valid.view(np.uint8), np.ones((3, 3), np.uint8), borderValue=(0,)) == 0
    whole = np.bincount(crowns.ravel().clip(0)) > 0
    whole[crowns[rim].clip(0)] = False
    return whole


def scores_on(
    model: Model, examples: Examples, items: list[Example], on_tile: Callable[[], None]
) -> dict[str, Any]:
    """Give the pixel measures, the crowns' F1, and the share of labelled crowns in the right species.

    For the F1, a crown that a tile's border cuts is an edge tree.
    """
    legend = examples.classes_in(items)
    score = PixelScore([e.code for e in legend], [e.code for e in mapped_legend(model)])
    true_numbers, mapped_numbers = score.numbering(legend), score.numbering(mapped_legend(model))
    trees, named_right = Tally(), list[bool]()
    species = [true_numbers[entry.id] for entry in legend if entry.code not in NOT_A_SPECIES]
    for piece, example in enumerate(items):
        on_tile()
        pixels, ids = example.imagery(), examples.class_ids(example)
        crowns = example.crowns(ids)
        classes, found = predict_tile(model, example, pixels, example.gsd_m or examples.gsd_m)
        whole = _whole(crowns, pixels.valid)
        score.add(
            true_numbers[ids], mapped_numbers[classes], crowns * whole[crowns.clip(0)], piece=piece
        )
        true = commonest_in(crowns, true_numbers[ids])[1:]
        mapped = commonest_in(crowns, mapped_numbers[classes])[1:]
        # The sliver that a tile's border leaves of a crown is not found, and is no wrong species.
        named_right += (true == mapped)[np.isin(true, species) & whole[1:]].tolist()
        inside = np.bincount(found.ravel(), crowns.ravel() != NOT_OUTLINED) * 2 >= np.bincount(
            found.ravel()
        )
        inside &= np.bincount(found.ravel()) > 0
        trees += match(label_overlaps(found, crowns), HIT_IOU, whole[1:], inside[1:]).tally
    figures = score.measures() | {
        "crown_f1": trees.f1 if trees.reference else None,
        "species_accuracy": fmean(named_right) if named_right else None,
    }
    return {
        **{name: round(value, 4) for name, value in figures.items() if value is not None},
        "iou_by_species": {row["species"]: round(row["iou"], 4) for row in score.by_class()},
    }
