"""The blocks' crowns, gathered into one layer in an order that does not depend on the blocks."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
import shapely
from affine import Affine
from geopandas import GeoDataFrame

from ..geo.regions import holds
from ..model.architecture import STRIDE
from ..model.model import Model
from ..project.table import append_crowns, crown_table, start_crowns
from .windows import Plan
from .work import BlockCrowns, Work

CHUNK = 384  # cells. Crowns are numbered, and cover is joined, chunk by chunk
AT_ONCE = 20_000  # crowns


def _rows(plan: Plan, work: Work) -> Iterator[tuple[int, list[BlockCrowns]]]:
    """Each row of blocks, with the cell at which it ends."""
    for _, blocks in groupby(plan.blocks, lambda block: block.core.top):
        cores = [block.core for block in blocks]
        yield (
            cores[0].bottom // STRIDE,
            list(filter(None, (work.get(BlockCrowns, c) for c in cores))),
        )


def _tables(plan: Plan, work: Work, model: Model) -> Iterator[GeoDataFrame]:
    to_map, last = plan.grid.transform @ Affine.scale(STRIDE), plan.blocks[-1].core.bottom // STRIDE
    held: list[list[np.ndarray]] = []  # outlines, seeds, tree, evidence and heights
    for bottom, row in _rows(plan, work):
        for crowns in row:
            points = np.column_stack(to_map @ tuple(crowns.points.T))
            ends = (crowns.ring_ends, crowns.crown_ends)
            outlines = shapely.from_ragged_array(shapely.GeometryType.POLYGON, points, ends)
            inside = holds(plan.region, outlines)
            held.append([column[inside] for column in (outlines, *crowns[3:])])
        if not held:
            continue
        columns = [np.concatenate(parts) for parts in zip(*held, strict=True)]
        (x, y), (across, down) = columns[1].T, columns[1].T // CHUNK
        order, due = (
            np.lexsort((x, y, across, down)),
            (down < bottom // CHUNK) | (bottom == last),
        )
        held, order = [[column[~due] for column in columns]], order[due[order]]
        chunks = (down << 32) + across
        cuts = np.unique(np.searchsorted(chunks[order], chunks[order[::AT_ONCE]]))
        for rows in np.split(order, cuts)[1:]:
            outlines, _, _, evidence, heights_m = (column[rows] for column in columns)
            probabilities, own = model.species(evidence), chunks[rows]
            yield crown_table(
                outlines, own, probabilities, heights_m, model.legend, model.name, plan.grid
            )


def write_crowns(
    path: Path, plan: Plan, work: Work, model: Model, check_cancelled: Callable[[], None]
) -> int:
    """Gives their count. They are numbered from 1."""
    start_crowns(path, plan.grid.crs)
    count = 0
    for table in _tables(plan, work, model):
        check_cancelled()
        table["crown_id"] = count + 1 + np.arange(len(table))
        append_crowns(path, table)
        count += len(table)
    return count
