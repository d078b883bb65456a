"""Gathering the blocks' crowns into one layer, while later blocks are still being made.

A crown's number, and which pieces of a cover type are joined, must not depend on the size of the
blocks. So both follow a fixed lattice of chunks: a crown belongs to the chunk that holds its seed,
chunks are written row by row, and within one the crowns go by their seeds, row by row too.

Blocks arrive a row at a time. A row of chunks can be written once the blocks reach down past it.
The crowns of a row of chunks that the blocks have only begun are held back for the next row of
blocks. So memory follows the map's width, and never its height.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..geo.grid import Box, Geometries
from ..geo.heights import HeightFiles
from ..geo.regions import holds
from ..model.architecture import STRIDE
from ..parallel import prefetch
from ..project.feature_cache import FeatureCache
from ..project.table import append_crowns, crown_table, start_crowns
from .pooling import feature_context
from .stream import Mapper
from .windows import Block
from .work import BlockCrowns, Work

CHUNK = 384  # cells along a side
AT_ONCE = 20_000  # crowns in one write, roughly: a chunk is never divided


class _Crowns(NamedTuple):
    outlines: Geometries  # on the map
    seeds: NDArray[np.intp]  # each one's column and row, in cells
    probabilities: NDArray[np.float32]
    conditions: NDArray[np.float32]  # their probabilities, if the model was taught any
    heights_m: NDArray[np.float32]

    def where(self, rows: NDArray) -> "_Crowns":
        return _Crowns._make(column[rows] for column in self)


@dataclass
class CrownWriter:
    """Writes the layer `crowns` to `path`, and the crowns' descriptors to `cache`."""

    mapper: Mapper
    work: Work
    path: Path
    cache: FeatureCache
    count: int = 0
    _held: list[_Crowns] = field(default_factory=list)

    def _leave_descriptors(self, outlines: Geometries, features: NDArray[np.float32]) -> None:
        """They calibrate the stand table, and Learn uses them if it teaches at this resolution."""
        model, orthophoto = self.mapper.model, self.mapper.reader.orthophoto
        describer = model.for_teaching(orthophoto.gsd_m, model.gsd_m / model.zoom)
        self.cache.put_mapped(
            feature_context(describer, orthophoto, HeightFiles()),
            shapely.to_wkb(outlines),
            features[:, -model.descriptor_width :].astype(np.float16),
        )

    def _in_region(self, crowns: BlockCrowns) -> _Crowns:
        plan = self.mapper.plan
        points = np.column_stack(
            plan.grid.transform @ Affine.scale(STRIDE) @ tuple(crowns.points.T)
        )
        ends = crowns.ring_ends, crowns.crown_ends, np.arange(len(crowns.crown_ends))
        outlines = shapely.from_ragged_array(shapely.GeometryType.MULTIPOLYGON, points, ends)
        inside = holds(plan.region, outlines)
        self._leave_descriptors(outlines[inside], crowns.features[inside])
        model = self.mapper.model
        probabilities = model.species(crowns.features), model.conditions(crowns.features)
        return _Crowns(outlines, crowns.seeds, *probabilities, crowns.heights_m).where(inside)

    def _write(self, crowns: _Crowns) -> None:
        """Append the crowns of whole chunks, in their order."""
        model, grid = self.mapper.model, self.mapper.plan.grid
        x, y = crowns.seeds.T
        chunks = (y // CHUNK << 32) + x // CHUNK
        order = np.lexsort((x, y, chunks))
        starts = np.unique(np.searchsorted(chunks[order], chunks[order[::AT_ONCE]]))
        for rows in np.split(order, starts)[1:]:
            outlines, _, probabilities, conditions, heights_m = crowns.where(rows)
            table = crown_table(
                outlines,
                chunks[rows],
                probabilities,
                heights_m,
                model.legend,
                model.name,
                grid,
                (conditions, model.condition_codes),
            )
            table["crown_id"] = self.count + 1 + np.arange(len(table))
            append_crowns(self.path, table)
            self.count += len(table)

    def _add_row(self, cores: list[Box]) -> None:
        stored = filter(None, (self.work.get(BlockCrowns, core) for core in cores))
        self._held += map(self._in_region, stored)
        if self._held:
            crowns = _Crowns._make(map(np.concatenate, zip(*self._held, strict=True)))
            complete = crowns.seeds[:, 1] // CHUNK < cores[0].bottom // STRIDE // CHUNK
            complete |= cores[-1] == self.mapper.plan.blocks[-1].core
            self._write(crowns.where(complete))
            self._held = [crowns.where(~complete)]

    def write(self, blocks: Iterable[Block]) -> None:
        """Write all the plan's blocks as they come, in a thread for which they never have to wait."""
        plan = self.mapper.plan
        start_crowns(self.path, plan.grid.crs)
        rows = [list(row) for _, row in groupby((b.core for b in plan.blocks), lambda c: c.top)]
        ended_by = {row[-1]: row for row in rows}
        finished = (ended_by[block.core] for block in blocks if block.core in ended_by)
        list(prefetch(self._add_row, finished, threads=1, depth=len(rows)))
