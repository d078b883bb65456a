"""Reading the windows that the network sees."""

from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..geo.grid import Box, Grid
from ..geo.orthophoto import Orthophoto, Pixels
from ..parallel import prefetch
from .windows import SPACING

RUN = 8  # neighbouring windows that one thread reads together
MOVE_STEP, LEAST_MOVE = 32, 128  # pixels; a whole step keeps the trunk on its lattice

ReadHeights = Callable[[Box], NDArray[np.float32]]


class WindowInput(NamedTuple):
    box: Box
    pixels: Pixels
    zoomed: Pixels | None = None  # the same ground at a species head's own resolution
    heights: NDArray[np.float32] | None = None
    imaged: bool = True
    moved: tuple[int, int] = (0, 0)  # down and across from `box` to the pixels that were read


def _towards_imagery(valid: NDArray[np.bool_], axis: int) -> int:
    """Find how far a window can move along one axis, away from its empty side, and lose no imagery."""
    imaged = np.asarray(valid.any(1 - axis))
    before, after = int(imaged.argmax()), int(imaged[::-1].argmax())
    room = 0 if before and after else before - after
    return int(room / MOVE_STEP) * MOVE_STEP if abs(room) >= LEAST_MOVE else 0


@dataclass(frozen=True)
class WindowReader:
    orthophoto: Orthophoto
    grid: Grid
    heights: ReadHeights | None = None  # on the same grid

    def _completed(self, box: Box, pixels: Pixels, zoom: float) -> WindowInput:
        # What only the overlap shows is left to the next window, if there is one.
        last = box.bottom >= self.grid.box.bottom, box.right >= self.grid.box.right
        if not pixels.valid[*(slice(None if end else SPACING) for end in last)].any():
            return WindowInput(box, pixels, imaged=False)
        # The network misses trees on a strip of imagery in an empty window, so show it the rest.
        seen, zoomed = box, None
        down, across = (_towards_imagery(pixels.valid, axis) for axis in (0, 1))
        if down or across:
            other = box.moved(down, across)
            if (fuller := self.orthophoto.read(self.grid, other)).valid.sum() > pixels.valid.sum():
                seen, pixels = other, fuller
        if zoom != 1:
            zoomed = self.orthophoto.read(self.grid.zoomed(zoom), seen.scaled(zoom))
        heights = self.heights(seen) if self.heights else None
        return WindowInput(
            box, pixels, zoomed, heights, moved=(seen.top - box.top, seen.left - box.left)
        )

    def read(
        self, windows: Sequence[Box], zoom: float, threads: int
    ) -> Generator[WindowInput, None, None]:
        """Give the windows in their order, while threads read ahead."""

        def run(boxes: Sequence[Box]) -> list[WindowInput]:
            pairs = zip(boxes, self.orthophoto.read_many(self.grid, boxes), strict=True)
            return [self._completed(box, pixels, zoom) for box, pixels in pairs]

        runs = (windows[start : start + RUN] for start in range(0, len(windows), RUN))
        with closing(prefetch(run, runs, threads, depth=threads + 1)) as read:
            yield from chain.from_iterable(read)
