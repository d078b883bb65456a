"""Turn a raw prediction into the files of a run, ready to be published."""

import shutil
from dataclasses import replace
from pathlib import Path

import pandas as pd
from numpy.typing import NDArray

from ..contract.legend import Legend, extended
from ..contract.merge import CONFIDENCE, DEPTH, PROJECT, SPECIES, OutputFolder
from ..contract.messages import Message, Reporter
from ..contract.styles import write_styles
from ..crowns.project_file import complete_project, crowns_in
from ..geo.grid import Box, Grid
from ..geo.orthophoto import Orthophoto
from .changes import Changes, stage_changes, standing_crowns
from .compose import compose, paint_crowns, renumbering
from .folder import existing_project
from .windows import Plan

PREDICTING_SHARE = 0.95  # of the progress bar


def finish_run(
    folder: OutputFolder,
    plan: Plan,
    orthophoto: Orthophoto,
    model_legend: Legend,
    reporter: Reporter,
) -> Changes | None:
    """Fill `folder.ready`. Gives the changes to the folder's project, if it has one already."""
    state, raw = existing_project(folder, orthophoto), folder.raw
    folder.clear_stage()
    if state:
        legend = extended(state.legend, model_legend, state.last_class_id)
        changes = stage_changes(
            folder, raw / PROJECT, plan, replace(state, image=orthophoto.identity, legend=legend)
        )
    else:
        legend, changes = model_legend, None
        shutil.copyfile(raw / PROJECT, folder.ready / PROJECT)
        complete_project(folder.ready / PROJECT, plan.grid, orthophoto.identity, legend)

    def as_it_is(pixels: NDArray, box: Box) -> NDArray:
        reporter.progress(Message.WRITING, PREDICTING_SHARE)
        return pixels

    def with_crowns(species: NDArray, box: Box) -> NDArray:
        bounds = plan.grid.bounds(box)
        crowns = crowns_in(folder.changes if changes else raw / PROJECT, bounds)
        if changes:
            standing = standing_crowns(folder.project, bounds, changes.replaced)
            crowns = pd.concat([crowns, standing], ignore_index=True)
        return paint_crowns(as_it_is(species, box), plan.grid, box, crowns, legend)

    def files(name: str) -> tuple[Path, Grid, Path, Path | None]:
        earlier = folder.path / name
        return (
            folder.ready / name,
            plan.grid,
            raw / name,
            earlier if state and earlier.exists() else None,
        )

    compose(*files(SPECIES), with_crowns, renumbering(model_legend, legend), legend)
    for name in (CONFIDENCE, DEPTH):
        if (raw / name).exists():
            compose(*files(name), as_it_is)
    write_styles(folder.ready, legend)
    return changes
