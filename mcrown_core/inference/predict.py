"""The one place where imagery meets a model: for maps, crown descriptors, validation and the click.

Threads read windows ahead, other threads run the network on batches of them, and the caller's thread
blends and downloads the results. So the device waits neither for the disk nor for the caller.
"""

from collections import Counter
from collections.abc import Container, Generator, Iterable, Iterator
from contextlib import closing, nullcontext

import numpy as np

from ..contract.reporting import is_out_of_memory
from ..crowns.maps import COARSE
from ..geo.grid import Box
from ..geo.orthophoto import Pixels
from ..model.architecture import STRIDE
from ..model.model import Images, Model, Predictions
from ..parallel import CORES, prefetch
from .blend import Blender, WindowPrediction
from .maps import BlendedTile, Maps, assemble, coarse_cells
from .reader import WindowInput, WindowReader
from .windows import WINDOW, tiles_touching, windows_touching

GPU_READERS = min(6, max(1, CORES // 2))


def _stacked(pixels: list[Pixels]) -> Images:
    return np.stack([p.rgb for p in pixels]), np.stack([p.valid for p in pixels])


def _in_place(window: WindowInput, layers: Predictions | None) -> WindowPrediction:
    """Move a prediction back onto its window's own box. What rolls round lands on no imagery."""
    valid, heights = window.pixels.valid, window.heights
    if layers and any(window.moved):
        layers = Predictions._make(
            layer.roll([pixels * layer.shape[-1] // WINDOW for pixels in window.moved], (1, 2))
            for layer in layers
        )
        shared = window.box.intersection(window.box.moved(*window.moved)).within(window.box)
        rolled, valid = np.roll(valid, window.moved, (0, 1)), np.zeros_like(valid)
        valid[shared] = rolled[shared]
        heights = None if heights is None else np.roll(heights, window.moved, (0, 1))
    middles = np.s_[STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
    return WindowPrediction(
        window.box, layers, valid, None if heights is None else heights[middles]
    )


class Predictor:
    """A model on one grid of one orthophoto. Windows are anchored to the grid's origin."""

    def __init__(self, model: Model, reader: WindowReader, inline: bool = False) -> None:
        """With `inline` the network runs in the caller's thread, beside another predictor's workers."""
        self._inline = inline
        self.model, self.reader, self.grid = model, reader, reader.grid
        self.batch_size = model.batch_size  # halves whenever the device runs out of memory

    def _batches(self, windows: Iterable[WindowInput]) -> Iterator[list[WindowInput]]:
        """A window without imagery goes alone, and may overtake the others."""
        batch: list[WindowInput] = []
        for window in windows:
            if not window.imaged:
                yield [window]
            elif len(batch := [*batch, window]) >= self.batch_size:
                yield batch
                batch = []
        if batch:
            yield batch

    def _predicted(self, batch: list[WindowInput]) -> list[WindowPrediction]:
        if not batch[0].imaged:
            return [_in_place(batch[0], None)]
        if len(batch) <= self.batch_size:
            zoomed = [window.zoomed for window in batch if window.zoomed]
            heights = [window.heights for window in batch if window.heights is not None]
            try:
                layers = self.model.predict(
                    _stacked([window.pixels for window in batch]),
                    _stacked(zoomed) if zoomed else None,
                    np.stack(heights) if heights else None,
                )
                return list(map(_in_place, batch, map(Predictions, *layers)))
            except RuntimeError as error:
                if not is_out_of_memory(error) or len(batch) == 1:
                    raise
            self.batch_size = len(batch) // 2  # only now has the error let go of its tensors
        half = len(batch) // 2
        return self._predicted(batch[:half]) + self._predicted(batch[half:])

    def predictions(
        self, windows: Iterable[WindowInput], count: int
    ) -> Generator[list[WindowPrediction], None, None]:
        """Run the network on `count` windows, and give its batches in nearly their order."""
        with nullcontext(0) if self._inline else self.model.device.workers(count) as workers:
            yield from prefetch(self._predicted, self._batches(windows), workers, depth=2 * workers)

    def own_tiles(
        self, tiles: Iterable[Box], windows: Container[Box]
    ) -> Generator[tuple[Box, BlendedTile | None], None, None]:
        """Give each tile of this grid as soon as it is blended from those of `windows` that overlap it.

        A tile without imagery is None. Windows run row by row, so each is predicted once, and a
        striped file is decoded once.
        """
        over = {t: [w for w in windows_touching(t, self.grid.box) if w in windows] for t in tiles}
        needed = sorted({w for own in over.values() for w in own}, key=lambda w: (w.top, w.left))
        blender = Blender({tile: len(own) for tile, own in over.items()})
        threads = 1 if self.model.device.is_cpu else GPU_READERS
        with (
            closing(self.reader.read(needed, self.model.zoom, threads)) as inputs,
            closing(self.predictions(inputs, len(needed))) as batches,
        ):
            for batch in batches:
                yield from blender.add(batch).items()

    def tiles(
        self, tiles: Iterable[Box], windows: Container[Box]
    ) -> Generator[tuple[Box, BlendedTile | None], None, None]:
        """Give the blended tiles, each with its part of the coarse pass if the model makes one.

        The coarse pass has its own lattice of windows, and a tile of it lies over nine fine ones. It is
        predicted when the first of those asks for it, and dropped after the last.
        """
        tiles = list(tiles)
        if not self.model.makes_coarse_pass:
            yield from self.own_tiles(tiles, windows)
            return
        reader = WindowReader(self.reader.orthophoto, self.grid.zoomed(1 / COARSE))
        parts = {tile: tile.scaled(1 / (COARSE * STRIDE)).scaled(STRIDE) for tile in tiles}
        parents = {tile: tiles_touching(part)[0] for tile, part in parts.items()}
        over = {w for part in parts.values() for w in windows_touching(part, reader.grid.box)}
        coarse = Predictor(self.model.without_head(), reader, inline=True)
        uses, held = Counter(parents.values()), dict[Box, BlendedTile | None]()
        with (
            closing(coarse.own_tiles(list(uses), over)) as coming,
            closing(self.own_tiles(tiles, windows)) as fine,
        ):
            for box, tile in fine:
                parent = parents[box]
                while tile and parent not in held:
                    arrived, maps = next(coming)
                    held |= {arrived: maps} if uses[arrived] else {}
                yield (
                    box,
                    tile and tile._replace(coarse=coarse_cells(parent, held[parent], parts[box])),
                )
                uses[parent] -= 1
                if not uses[parent]:
                    held.pop(parent, None)

    def maps(self, box: Box) -> Maps | None:
        """Give the blended prediction maps of a box, or None if it holds no imagery."""
        box = box.scaled(1 / STRIDE).scaled(STRIDE)
        windows = set(windows_touching(box, self.grid.box))
        return assemble(box, self.tiles(tiles_touching(box), windows))
