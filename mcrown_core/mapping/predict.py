"""Reading windows and running the network on them, in batches."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..crowns.fields import Fields
from ..geo.grid import Box, Grid
from ..geo.heights import Heights
from ..geo.orthophoto import Orthophoto, Pixels
from ..network.model import Images, Model
from ..overlap import ahead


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


def _batches(windows: Iterable[WindowInput], size: int) -> Iterator[list[WindowInput]]:
    """A window without imagery goes alone, and may overtake the others."""
    batch: list[WindowInput] = []
    for window in windows:
        if not window.pixels.valid.any():
            yield [window]
        elif len(batch := [*batch, window]) == size:
            yield batch
            batch = []
    if batch:
        yield batch


def _predicted(model: Model, batch: list[WindowInput]) -> list[tuple[Box, Prediction]]:
    if not batch[0].pixels.valid.any():
        return [(batch[0].box, Prediction(None, np.broadcast_to(False, batch[0].box.shape), None))]
    zoomed = [window.zoomed for window in batch if window.zoomed]
    heights = [window.heights for window in batch if window.heights is not None]
    fields = model.predict(
        stacked([window.pixels for window in batch]),
        stacked(zoomed) if zoomed else None,
        np.stack(heights) if heights else None,
    )
    return [
        (window.box, Prediction(own, window.pixels.valid, window.heights))
        for window, own in zip(batch, fields, strict=True)
    ]


def predict_windows(
    model: Model, windows: Iterable[WindowInput], count: int
) -> Generator[tuple[Box, Prediction], None, None]:
    """Predictions for `count` windows, in nearly their order."""
    with model.device.lanes(count) as lanes:
        batches = _batches(windows, model.batch_size)
        with closing(ahead(partial(_predicted, model), batches, lanes, depth=2 * lanes)) as done:
            yield from chain.from_iterable(done)
