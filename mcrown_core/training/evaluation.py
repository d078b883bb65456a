"""A model's answer to a tile, and its scores on many."""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np
from affine import Affine
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE
from ..crowns.delineate import delineate
from ..crowns.maps import TREE, pixels_of
from ..datasets.examples import Example, Examples
from ..datasets.tileset import HEIGHTS
from ..geo.grid import Box
from ..geo.orthophoto import Pixels
from ..geo.rasterize import rasterize, rings_of
from ..metrics.matching import HIT_IOU, Tally, label_overlaps, match
from ..metrics.pixels import PixelScore
from ..model.architecture import STRIDE
from ..model.model import Images, Model
from ..project.truth import NOT_OUTLINED

Answer = tuple[NDArray[np.uint8], NDArray[np.int32]]  # ids of the model's legend, and crown numbers
SIDE_MULTIPLE = 32


def _fitted(layer: NDArray, scale: float, size: NDArray[np.intp], fill: float = 0) -> NDArray:
    """A batch of one: the layer scaled, in the corner of `size`."""
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    scaled = cv2.resize(
        layer,
        np.ceil(np.multiply(layer.shape[1::-1], scale)).astype(int).tolist(),
        interpolation=method,
    )
    whole = np.full((1, *size, *layer.shape[2:]), fill, layer.dtype)
    whole[0, : len(scaled), : scaled.shape[1]] = scaled
    return whole


def answer(model: Model, example: Example, pixels: Pixels, gsd_m: float) -> Answer:
    """On the example's own pixels, though the model sees them at its own resolution."""

    def images(scale: float) -> tuple[Images, NDArray[np.intp]]:
        size = (
            np.ceil(np.multiply(example.box.shape, scale) / SIDE_MULTIPLE).astype(int)
            * SIDE_MULTIPLE
        )
        valid = _fitted(pixels.valid.view(np.uint8), scale, size) > 0
        return (_fitted(pixels.rgb, scale, size), valid), size

    scale = gsd_m / model.gsd_m
    plain, size = images(scale)
    zoomed = None
    if model.zoom != 1:
        wanted = (
            np.maximum(1, np.round(size * model.zoom / SIDE_MULTIPLE)).astype(int) * SIDE_MULTIPLE
        )
        extent = np.ceil(size / scale).astype(int)
        rgb, valid = (
            cv2.resize(
                _fitted(layer, 1, extent)[0], wanted[::-1].tolist(), interpolation=cv2.INTER_AREA
            )[None]
            for layer in (pixels.rgb, pixels.valid.view(np.uint8))
        )
        zoomed = np.asarray(rgb, np.uint8), valid > 0
    measured = model.card.prior.kind == "measured"
    heights = _fitted(example.heights(HEIGHTS), scale, size, np.nan) if measured else None
    fields = model.predict(plain, zoomed, heights).float()
    cells = np.moveaxis(fields[0].contiguous().cpu().numpy().copy(), 0, -1)
    cells[..., TREE] *= plain[1][0, STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
    rows, columns = np.ceil(np.multiply(example.box.shape, scale)).astype(int)
    classes = pixels_of(model.verdicts(fields)[0].cpu().numpy())[0][:rows, :columns]
    everywhere = Box(0, 0, *cells.shape[1::-1])
    found = delineate(cells, None, everywhere, everywhere, STRIDE * model.gsd_m, model.card.crowns)
    crowns = rasterize(rings_of(found.outlines, Affine.scale(STRIDE / scale)), example.box.shape)
    classes = np.asarray(
        cv2.resize(classes, crowns.shape[::-1], interpolation=cv2.INTER_NEAREST_EXACT), np.uint8
    )
    if len(found.outlines):  # as on the map, a crown has one species
        likeliest = model.species(found.evidence).argmax(1)
        ids = np.array([NO_TREE, *(model.legend[index].id for index in likeliest)], np.uint8)
        classes = np.where(crowns > 0, ids[crowns], classes)
    classes[~pixels.valid] = NO_DATA
    return classes, crowns


def _whole(crowns: NDArray[np.int32], valid: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """By crown number: whether the crown keeps clear of the imagery's border."""
    rim = cv2.erode(valid.view(np.uint8), np.ones((3, 3), np.uint8), borderValue=(0,)) == 0
    whole = np.bincount(crowns.ravel().clip(0)) > 0
    whole[crowns[rim].clip(0)] = False
    return whole


def scores_on(
    model: Model, examples: Examples, items: list[Example], on_tile: Callable[[], None]
) -> dict[str, Any]:
    """The pixel measures, and the crowns' F1. A crown that a tile's border cuts is an edge tree."""
    legend = examples.classes_in(items)
    score = PixelScore([e.code for e in legend], [e.code for e in model.legend])
    true_numbers, said_numbers, trees = (
        score.numbering(legend),
        score.numbering(model.legend),
        Tally(),
    )
    for piece, example in enumerate(items):
        on_tile()
        pixels, ids = example.imagery(), examples.class_ids(example)
        crowns = example.crowns(ids)
        classes, found = answer(model, example, pixels, examples.gsd_m)
        whole = _whole(crowns, pixels.valid)
        score.add(
            true_numbers[ids], said_numbers[classes], crowns * whole[crowns.clip(0)], piece=piece
        )
        inside = np.bincount(found.ravel(), crowns.ravel() != NOT_OUTLINED) * 2 >= np.bincount(
            found.ravel()
        )
        inside &= np.bincount(found.ravel()) > 0
        trees += match(label_overlaps(found, crowns), HIT_IOU, whole[1:], inside[1:]).tally
    figures = score.measures() | {"crown_f1": trees.f1 if trees.reference else None}
    return {
        **{name: round(value, 4) for name, value in figures.items() if value is not None},
        "iou_by_species": {row["species"]: round(row["iou"], 4) for row in score.by_class()},
    }
