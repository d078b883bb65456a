"""The network's maps round a place at several scales, kept for the next click nearby."""

from collections import OrderedDict
from dataclasses import replace
from itertools import product

import cv2
import numpy as np
from affine import Affine
from numpy.typing import NDArray

from ..crowns.clicks import SCALES, View
from ..crowns.maps import SPECIES
from ..geo.grid import Bounds, Box
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..model.architecture import STRIDE
from ..model.model import Model
from .predict import Predictor
from .reader import WindowReader
from .windows import WINDOW

MARGIN = 128  # pixels of a window that lie round the clicks which it serves
MAX_KEPT = 96  # views, of 0.8 MB each

Place = tuple[float, int, int]  # a window's scale, column and row

_kept: OrderedDict[tuple[str, Place], View | None] = OrderedDict()


class Views:
    """Views and clicks count metres to the right and down from the corner of the model's grid."""

    def __init__(self, model: Model, orthophoto: Orthophoto, heights: HeightFiles) -> None:
        self._model, self._orthophoto, self._heights = model.without_head(), orthophoto, heights
        self._grid = orthophoto.grid.at_gsd(model.gsd_m)
        self._context = repr((self._model.identity, orthophoto.version, heights.version))
        self.to_map = self._grid.transform @ Affine.scale(1 / model.gsd_m)

    def places(self, bounds: Bounds) -> list[Place]:
        """Give the windows that serve clicks within these map bounds, the middle ones first."""
        corners = np.array([~self.to_map @ bounds[:2], ~self.to_map @ bounds[2:]])
        found: dict[Place, float] = {}
        for scale in SCALES:
            side_m = (WINDOW - 2 * MARGIN) * scale * self._model.gsd_m
            first, last = np.sort(corners // side_m, axis=0).astype(int).tolist()
            for place in product(*(range(a, b + 1) for a, b in zip(first, last, strict=True))):
                found[scale, place[0], place[1]] = np.hypot(
                    *(np.add(place, 0.5) - corners.mean(0) / side_m)
                )
        return sorted(found, key=found.__getitem__)

    def _predicted(self, scale: float, column: int, row: int) -> View | None:
        whole, window = self._grid.zoomed(1 / scale), Box(0, 0, WINDOW, WINDOW)
        left, top = (index * (WINDOW - 2 * MARGIN) - MARGIN for index in (column, row))
        grid = replace(whole, transform=whole.transform_of(window.moved(top, left)), box=window)
        with self._heights.on(whole) as heights:
            read_heights = (lambda box: heights.read(box.moved(top, left))) if heights else None
            reader = WindowReader(self._orthophoto, grid, read_heights)
            (seen,) = reader.read([window], zoom=1, threads=1)
        ((predicted,),) = Predictor(self._model, reader).predictions([seen], 1)
        if predicted.layers is None:
            return None
        cells = predicted.layers.cells[: SPECIES.start].permute(1, 2, 0).float().contiguous().cpu()
        rgb = self._orthophoto.read(grid, window).rgb
        small = cv2.resize(rgb, (WINDOW // STRIDE,) * 2, interpolation=cv2.INTER_AREA)
        lab: NDArray = cv2.cvtColor(small.astype(np.float32) / 255, cv2.COLOR_RGB2LAB)
        lab[..., 0] /= 2  # light and shade say less than hue of where a tree ends
        pixel_m = scale * self._model.gsd_m
        return View(cells.numpy(), lab, np.array([left, top]) * pixel_m, STRIDE * pixel_m)

    def lacks(self, place: Place) -> bool:
        return (self._context, place) not in _kept

    def view(self, place: Place) -> View | None:
        """Give a window's view, or None if it holds no imagery."""
        key = self._context, place
        _kept[key] = view = _kept.pop(key) if key in _kept else self._predicted(*place)
        if len(_kept) > MAX_KEPT:
            _kept.popitem(last=False)
        return view

    def at(self, x: float, y: float) -> list[View]:
        """Give the views that serve a click at these map coordinates."""
        return list(filter(None, map(self.view, self.places((x, y, x, y)))))
