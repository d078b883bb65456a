"""Reading windows and running the network on them, in batches."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..crowns.fields import Fields
from ..geo.grid import Box, Grid
from ..geo.heights import Heights
from ..geo.orthophoto import Orthophoto, Pixels
from ..network.model import Images, Model


class WindowInput(NamedTuple):
    box: Box
    pixels: Pixels
    zoomed: Pixels | None
    heights: NDArray[np.float32] | None


class Prediction(NamedTuple):
    fields: Fields | None  # None where the window holds no imagery
    valid: NDArray[np.bool_]
    heights: NDArray[np.float32] | None


@dataclass(frozen=True)
class WindowReader:
    orthophoto: Orthophoto
    grid: Grid
    zoom: float = 1.0
    heights: Heights | None = None

    def __call__(self, box: Box) -> WindowInput:
        pixels, zoomed = self.orthophoto.read(self.grid, box), None
        if self.zoom != 1 and pixels.valid.any():
            zoomed = self.orthophoto.read(self.grid.zoomed(self.zoom), box.scaled(self.zoom))
        return WindowInput(box, pixels, zoomed, self.heights.read(box) if self.heights else None)


def stacked(pixels: list[Pixels]) -> Images:
    return np.stack([p.rgb for p in pixels]), np.stack([p.valid for p in pixels])


def predict_windows(
    model: Model, windows: Iterable[WindowInput]
) -> Iterator[tuple[Box, Prediction]]:
    """Windows without imagery cost nothing, and may overtake the others."""

    def predicted(batch: list[WindowInput]) -> Iterator[tuple[Box, Prediction]]:
        zoomed = [window.zoomed for window in batch if window.zoomed]
        heights = [window.heights for window in batch if window.heights is not None]
        fields = model.predict(
            stacked([window.pixels for window in batch]),
            stacked(zoomed) if zoomed else None,
            np.stack(heights) if heights else None,
        )
        for window, own in zip(batch, fields, strict=True):
            yield window.box, Prediction(own, window.pixels.valid, window.heights)

    batch: list[WindowInput] = []
    batch_size = model.batch_size
    for window in windows:
        if window.pixels.valid.any():
            batch.append(window)
        else:
            yield window.box, Prediction(None, np.broadcast_to(False, window.box.shape), None)
        if len(batch) == batch_size:
            yield from predicted(batch)
            batch = []
    if batch:
        yield from predicted(batch)
