"""Reading windows and running the network on them, in batches."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from torch import Tensor

from ..geo.grid import Box, Grid
from ..geo.heights import Heights
from ..geo.orthophoto import Orthophoto, Pixels
from ..model.architecture import STRIDE
from ..model.model import Images, Model
from ..parallel import CORES, prefetch
from ..runner import is_out_of_memory
from .windows import SPACING

RUN = 8  # neighbouring windows that one thread reads together
MOVE_STEP, LEAST_MOVE = 32, 128  # pixels; a whole step keeps the trunk on its lattice
GPU_READERS = min(6, max(1, CORES // 2))


class WindowInput(NamedTuple):
    box: Box
    pixels: Pixels
    zoomed: Pixels | None
    heights: NDArray[np.float32] | None
    imaged: bool = True
    moved: tuple[int, int] = (0, 0)  # down and across from `box` to the pixels that were read


def _towards_imagery(valid: NDArray[np.bool_], axis: int) -> int:
    """How far a window can move along one axis, away from its empty side, and lose no imagery."""
    imaged = np.asarray(valid.any(1 - axis))
    before, after = int(imaged.argmax()), int(imaged[::-1].argmax())
    room = 0 if before and after else before - after
    return int(room / MOVE_STEP) * MOVE_STEP if abs(room) >= LEAST_MOVE else 0


class Prediction(NamedTuple):
    window: Box
    fields: Tensor | None  # on the device; None where the window holds no imagery
    valid: NDArray[np.bool_]
    heights: NDArray[np.float32] | None  # in cells


@dataclass(frozen=True)
class WindowReader:
    orthophoto: Orthophoto
    grid: Grid
    zoom: float = 1.0
    heights: Heights | None = None

    def _completed(self, box: Box, pixels: Pixels) -> WindowInput:
        # What only the overlap shows is left to the next window, if there is one.
        last = box.bottom >= self.grid.box.bottom, box.right >= self.grid.box.right
        if not pixels.valid[*(slice(None if end else SPACING) for end in last)].any():
            return WindowInput(box, pixels, None, None, imaged=False)
        # The network misses trees on a strip of imagery in an empty window, so show it the rest.
        seen, zoomed = box, None
        down, across = (_towards_imagery(pixels.valid, axis) for axis in (0, 1))
        if down or across:
            other = box.moved(down, across)
            if (fuller := self.orthophoto.read(self.grid, other)).valid.sum() > pixels.valid.sum():
                seen, pixels = other, fuller
        if self.zoom != 1:
            zoomed = self.orthophoto.read(self.grid.zoomed(self.zoom), seen.scaled(self.zoom))
        heights = self.heights.read(seen) if self.heights else None
        return WindowInput(
            box, pixels, zoomed, heights, moved=(seen.top - box.top, seen.left - box.left)
        )

    def _run(self, boxes: Sequence[Box]) -> list[WindowInput]:
        return list(map(self._completed, boxes, self.orthophoto.read_many(self.grid, boxes)))

    def all_of(self, windows: Sequence[Box], threads: int) -> Generator[WindowInput, None, None]:
        runs = (windows[start : start + RUN] for start in range(0, len(windows), RUN))
        with closing(prefetch(self._run, runs, threads, depth=threads + 1)) as read:
            yield from chain.from_iterable(read)


def stacked(pixels: list[Pixels]) -> Images:
    return np.stack([p.rgb for p in pixels]), np.stack([p.valid for p in pixels])


def _in_place(window: WindowInput, fields: Tensor | None) -> Prediction:
    """Back on the window's own box. What rolls round lands where that has no imagery."""
    valid, heights = window.pixels.valid, window.heights
    if fields is not None and any(window.moved):
        fields = fields.roll([pixels // STRIDE for pixels in window.moved], (1, 2))
        shared = window.box.intersection(window.box.moved(*window.moved)).within(window.box)
        rolled, valid = np.roll(valid, window.moved, (0, 1)), np.zeros_like(valid)
        valid[shared] = rolled[shared]
        heights = None if heights is None else np.roll(heights, window.moved, (0, 1))
    middles = np.s_[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
    return Prediction(window.box, fields, valid, None if heights is None else heights[middles])


class Predictor:
    """Halves its batch whenever the device runs out of memory, and tells `on_shrink`."""

    def __init__(self, model: Model, on_shrink: Callable[[int], None] = lambda size: None) -> None:
        self._model, self._size, self._on_shrink = model, model.batch_size, on_shrink

    def _batches(self, windows: Iterable[WindowInput]) -> Iterator[list[WindowInput]]:
        """A window without imagery goes alone, and may overtake the others."""
        batch: list[WindowInput] = []
        for window in windows:
            if not window.imaged:
                yield [window]
            elif len(batch := [*batch, window]) >= self._size:
                yield batch
                batch = []
        if batch:
            yield batch

    def _fields(self, batch: list[WindowInput]) -> list[Tensor]:
        if len(batch) <= self._size:
            zoomed = [window.zoomed for window in batch if window.zoomed]
            heights = [window.heights for window in batch if window.heights is not None]
            images = (
                stacked([window.pixels for window in batch]),
                stacked(zoomed) if zoomed else None,
            )
            try:
                return list(self._model.predict(*images, np.stack(heights) if heights else None))
            except RuntimeError as error:
                if not is_out_of_memory(error) or len(batch) == 1:
                    raise
            self._size = len(batch) // 2  # only now has the error let go of its tensors
            self._on_shrink(self._size)
        return [*self._fields(batch[: len(batch) // 2]), *self._fields(batch[len(batch) // 2 :])]

    def _predicted(self, batch: list[WindowInput]) -> list[Prediction]:
        fields = self._fields(batch) if batch[0].imaged else [None]
        return list(map(_in_place, batch, fields))

    def batches(
        self, windows: Iterable[WindowInput], count: int
    ) -> Generator[list[Prediction], None, None]:
        """Predictions for `count` windows, in nearly their order."""
        with self._model.device.workers(count) as workers:
            yield from prefetch(self._predicted, self._batches(windows), workers, depth=2 * workers)
