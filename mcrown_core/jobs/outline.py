"""Outline the tree that the interpreter clicked on."""

from dataclasses import replace
from typing import Any

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..crowns import maps
from ..crowns.delineate import owned_cells
from ..crowns.detect import Seeds
from ..crowns.outline import outlines
from ..crowns.segment import segment
from ..geo.grid import Box, transformed
from ..geo.regions import region_mask
from ..inference.predict import Predictor
from ..inference.reader import WindowReader
from ..inference.windows import WINDOW
from ..model.architecture import STRIDE
from .project_model import opened

MIDDLE = WINDOW // STRIDE // 2
COLOUR_SPREAD = 14.0  # in 8-bit Lab


def _like_the_middle(rgb: NDArray[np.uint8], cells: maps.Fields) -> NDArray[np.float32]:
    """The network may have seen no tree here. Then colour decides, within the size that it expects."""
    small = cv2.resize(rgb, cells.shape[1::-1], interpolation=cv2.INTER_AREA)
    lab = cv2.blur(cv2.cvtColor(small, cv2.COLOR_RGB2LAB) * np.array([0.5, 1, 1]), (2, 2))
    difference = np.linalg.norm(lab - lab[MIDDLE, MIDDLE], axis=-1) / COLOUR_SPREAD
    radius = np.exp(cells[MIDDLE, MIDDLE, maps.EXTENT]).mean()
    distance = np.hypot(*(np.indices(cells.shape[:2]) - MIDDLE)) / (1.5 * radius)
    return np.asarray(np.exp(-(difference**2) - distance**4), np.float32)


def outline_at(reporter: Reporter, *, x: float, y: float, **where: str) -> dict[str, Any]:
    with opened(reporter, **where) as bench:
        model, image = bench.model.without_head(), bench.orthophoto
        whole = image.grid.at_gsd(model.gsd_m)
        left, top = (int(place) - WINDOW // 2 - STRIDE // 2 for place in ~whole.transform @ (x, y))
        # On a grid of its own, the click lies in the middle of a single window.
        window = Box(0, 0, WINDOW, WINDOW)
        grid = replace(whole, transform=whole.transform_of(window.moved(top, left)), box=window)
        with bench.project.heights().on(whole) as heights:
            read_heights = heights and (lambda box: heights.read(box.moved(top, left)))
            predicted = Predictor(model, WindowReader(image, grid, read_heights)).maps(window)
        pixels = image.read(grid, window)
        mapped = bench.project.crowns(grid.bounds(window), where="status != 'rejected'")
    if predicted is None:
        raise RefusalError(Message.NO_CROWN_HERE)
    cells = np.moveaxis(predicted.cells.astype(np.float32), 0, -1)
    free = pixels.valid & ~region_mask(mapped.make_valid().union_all(), grid, window)
    if cells[MIDDLE, MIDDLE, maps.TREE] < 0.5:
        cells[..., maps.TREE] = np.maximum(
            cells[..., maps.TREE], _like_the_middle(pixels.rgb, cells)
        )
    cells[..., maps.TREE] *= free[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
    if cells[MIDDLE, MIDDLE, maps.TREE] < 0.5:
        raise RefusalError(Message.NO_CROWN_HERE)
    cell_m, settings = STRIDE * model.gsd_m, model.card.crowns
    seed = Seeds(np.array([MIDDLE]), np.array([MIDDLE]), np.ones(1, np.float32))
    owned = owned_cells(cells, segment(cells, seed, cell_m, settings))
    (polygon,) = outlines(owned, (0, 0), max_hole=np.inf)
    if polygon is None:
        raise RefusalError(Message.NO_CROWN_HERE)
    (placed,) = transformed(np.array([polygon]), grid.transform @ Affine.scale(STRIDE))
    return {"wkt": shapely.to_wkt(placed, rounding_precision=-1)}
