"""Turn a map's blocks into the files of a run, ready to be published."""

from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np

from ..contract.legend import CANOPY_CLASS, extended
from ..contract.merge import CONFIDENCE, DEPTH, OTHER_CANOPY, PROJECT, SPECIES, OutputFolder
from ..contract.messages import Message
from ..contract.outputs import move_file
from ..contract.reporting import Reporter
from ..contract.steps import MAP
from ..contract.styles import write_styles
from ..crowns.measuring import warn_of_shift
from ..geo.coverage import coverage_of, tiles_under
from ..geo.grid import Bounds, Box, Geometries, Grid
from ..geo.heights import Heights
from ..geo.rasters import open_raster
from ..geo.regions import part_near
from ..geo.sparse import refuse_if_too_wide
from ..parallel import prefetch, prefetch_in_processes
from ..project.changes import Changes, fit_map_in
from ..project.compose import join_parts
from ..project.folder import existing_project
from ..project.table import complete_project, crowns_in
from .rasters import Canvas, Painter
from .stream import Mapper
from .windows import Plan
from .work import Work

PREDICTING_SHARE = 0.95  # of the progress bar


@dataclass(frozen=True)
class Totals:
    pixels: int
    crowns: int
    kept: int  # crowns in the region that a person has worked on


def _check_heights(
    crowns: Path, count: int, heights: Heights, grid: Grid, reporter: Reporter
) -> None:
    def within(bounds: Bounds) -> Geometries:
        return np.asarray(crowns_in(crowns, bounds, columns=[]).geometry.to_numpy())

    missing = crowns_in(crowns, where="height_m IS NULL", columns=["crown_id"], read_geometry=False)
    heights.report(len(missing), count, reporter)
    some = f"fid % {1 + count // 2000} = 0"
    spread = crowns_in(crowns, where=some, columns=[]).geometry.to_numpy()
    warn_of_shift(within, heights, grid, spread, reporter)


def output_extent(folder: OutputFolder, plan: Plan) -> tuple[Box, Geometries]:
    """Give the box of the new rasters, which holds earlier runs too, and the ground that those cover."""
    whole, covered = plan.box, np.empty(0, object)
    for name in (SPECIES, CONFIDENCE, DEPTH):
        if folder.project.exists() and (folder.path / name).exists():
            with open_raster(str(folder.path / name)) as raster:
                own = Grid(None, raster.transform, Box(0, 0, raster.width, raster.height))
                whole = whole.hull(plan.grid.box_around(raster.bounds)).intersection(plan.grid.box)
                covered = np.append(covered, coverage_of(raster, own))
    refuse_if_too_wide(plan.grid, whole)
    return whole, covered


def finish_run(
    folder: OutputFolder, mapper: Mapper, work: Work, count: int, reporter: Reporter
) -> Totals:
    """Fill `folder.ready`, and `folder.changes` if the folder has a project already.

    `folder.predicted` holds the run's `count` crowns.
    """
    plan, model, orthophoto = mapper.plan, mapper.model, mapper.reader.orthophoto
    check_cancelled = partial(reporter.progress, Message.WRITING, PREDICTING_SHARE)
    project, changes, kept = existing_project(folder, orthophoto), None, 0
    check_cancelled()
    crowns = folder.predicted
    if not project:
        move_file(folder.predicted, crowns := folder.ready / PROJECT)
    if mapper.heights:
        _check_heights(crowns, count, mapper.heights, plan.grid, reporter)
    names = [SPECIES, CONFIDENCE, *[DEPTH] * mapper.save_depth]
    earlier = tuple(name for name in names if project and (folder.path / name).exists())
    if project:
        legend = project.legend = extended(
            project.legend, model.whole_legend, project.state.last_class_id
        )
        changes, blocks = Changes(project, folder.changes), [b.core for b in plan.blocks]
        bounds = list(map(plan.grid.bounds, blocks))
        count, kept = fit_map_in(changes, crowns, plan.region, bounds, plan.grid, check_cancelled)
        changes.finish(MAP, legend, image=orthophoto.identity.path)
        names.append(OTHER_CANOPY)
    else:
        legend = extended(model.whole_legend, [CANOPY_CLASS])
        complete_project(crowns, plan.grid, orthophoto.identity, legend)

    whole, covered = output_extent(folder, plan)
    cores = {
        (block.core.top // plan.side, block.core.left // plan.side): block.core
        for block in plan.blocks
    }
    ground = np.append(covered, [plan.grid.outline(core) for core in cores.values()])
    canvases = (
        Canvas(
            box,
            cores.get((box.top // plan.side, box.left // plan.side)),
            part_near(plan.region, plan.grid.bounds(box)),
        )
        for box in tiles_under(replace(plan.grid, box=whole), ground, plan.side)
    )
    painter = Painter(folder, work, plan.grid, earlier, crowns, legend, changes)
    pixels = 0
    with closing(
        prefetch_in_processes(painter, canvases, mapper.helpers, 2 * mapper.helpers)
    ) as counts:
        for mapped in counts:
            pixels += mapped
            check_cancelled()
    join = partial(join_parts, grid=plan.grid, whole=whole, legend=legend)
    for _ in prefetch(join, [folder.ready / name for name in names], len(names), len(names)):
        check_cancelled()
    write_styles(folder.ready, legend)
    return Totals(pixels, count, kept)
