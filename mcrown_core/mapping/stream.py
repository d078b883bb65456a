"""Stream a plan's blocks to disk, with reading, the network, outlining and writing overlapped."""

import os
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ..contract.legend import NO_DATA
from ..contract.merge import CONFIDENCE, DEPTH, PROJECT, SPECIES
from ..contract.project import CROWNS
from ..crowns.table import empty_table
from ..geo.grid import Box
from ..geo.rasters import create_scratch
from ..geo.vectors import write_layer
from ..network.model import Model
from ..overlap import ahead
from .blocks import MappedBlock, map_block
from .predict import Prediction, WindowReader, predict_windows
from .windows import Block, Plan

RASTER_TYPES = {
    SPECIES: ("uint8", NO_DATA),
    CONFIDENCE: ("uint8", NO_DATA),
    DEPTH: ("float32", np.nan),
}
BLOCK_THREADS = min(6, max(1, (os.cpu_count() or 1) // 2))

Gathered = tuple[Block, dict[Box, Prediction]]


@dataclass
class Totals:
    crowns: int = 0
    pixels: int = 0


def _gathered(
    plan: Plan, model: Model, read: WindowReader, on_window: Callable[[], None]
) -> Generator[Gathered, None, None]:
    """Each block with its windows. Neighbours in a strip share windows, which are predicted once."""
    for strip in plan.strips:
        uses = Counter(
            window for block in strip for window in block.windows
        )  # in order of first use
        held: dict[Box, Prediction] = {}
        with (
            closing(ahead(read, list(uses), depth=2 * model.batch_size)) as inputs,
            closing(predict_windows(model, inputs, len(uses))) as predictions,
        ):
            for block in strip:
                for window in block.windows:
                    while window not in held:
                        held.update([next(predictions)])
                        on_window()
                yield block, {window: held[window] for window in block.windows}
                uses.subtract(block.windows)
                held = {window: prediction for window, prediction in held.items() if uses[window]}


def stream_blocks(
    plan: Plan,
    model: Model,
    read: WindowReader,
    folder: Path,
    save_depth: bool,
    on_window: Callable[[], None],
) -> Totals:
    """Write the raw prediction into `folder`: scratch rasters, and crowns numbered from 1."""
    totals = Totals()
    write_layer(empty_table(plan.grid), folder / PROJECT, CROWNS, geometry_type="MultiPolygon")
    with ExitStack() as stack:
        rasters = {
            name: stack.enter_context(create_scratch(folder / name, plan.grid, plan.box, *kind))
            for name, kind in RASTER_TYPES.items()
            if save_depth or name != DEPTH
        }

        def write(mapped: MappedBlock) -> None:
            part = mapped.box.intersection(plan.box)
            layers = {SPECIES: mapped.species, CONFIDENCE: mapped.confidence, DEPTH: mapped.depth}
            for name, pixels in layers.items():
                if pixels is not None and not part.empty:
                    rasters[name].write(
                        pixels[part.within(mapped.box)], 1, window=part.within(plan.box)
                    )
            totals.pixels += int(np.count_nonzero(mapped.species != NO_DATA))
            if count := len(mapped.crowns):
                ids = pd.array(totals.crowns + 1 + np.arange(count), "Int64")
                crowns = mapped.crowns.assign(crown_id=ids)
                write_layer(crowns, folder / PROJECT, CROWNS, append=True, promote_to_multi=True)
                totals.crowns += count

        def make(gathered: Gathered) -> MappedBlock | None:
            return map_block(*gathered, plan, model, save_depth)

        gathered = stack.enter_context(closing(_gathered(plan, model, read, on_window)))
        mapped = stack.enter_context(closing(ahead(make, gathered, BLOCK_THREADS, BLOCK_THREADS)))
        for _ in ahead(write, filter(None, mapped), depth=1):
            pass
    return totals
