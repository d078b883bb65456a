"""Turn a raw prediction into the files of a run, ready to be published."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import Legend, extended
from ..contract.merge import CONFIDENCE, DEPTH, PROJECT, SPECIES, OutputFolder
from ..contract.messages import Message, Reporter
from ..contract.project import COMPLETE_AREAS, add_tables
from ..contract.styles import write_styles
from ..geo.grid import Box, Grid
from ..geo.orthophoto import Orthophoto
from ..geo.vectors import write_layer
from .changes import Changes, crowns_in, stage_changes
from .compose import compose, paint_crowns, renumbering
from .folder import existing_project
from .windows import Plan

PREDICTING_SHARE = 0.95  # of the progress bar


def complete_project(path: Path, grid: Grid, orthophoto: Orthophoto, legend: Legend) -> None:
    """Add a project's other tables to a file of crowns."""
    fields = pd.DataFrame(columns=["reviewer", "reviewed_at"], dtype="string")
    areas = GeoDataFrame(fields, geometry=[], crs=grid.crs)
    write_layer(areas, path, COMPLETE_AREAS, geometry_type="MultiPolygon")
    add_tables(path, orthophoto.name, orthophoto.fingerprint, legend)


def finish_run(
    folder: OutputFolder,
    raw: Path,
    plan: Plan,
    orthophoto: Orthophoto,
    model_legend: Legend,
    reporter: Reporter,
) -> Changes | None:
    """Fill `folder.ready`. Gives the changes to the folder's project, if it has one already."""
    state = existing_project(folder, orthophoto)
    shutil.rmtree(folder.ready, ignore_errors=True)
    folder.changes.unlink(missing_ok=True)
    folder.ready.mkdir()
    if state:
        legend = extended(state.legend, model_legend)
        changes = stage_changes(folder, raw / PROJECT, plan, state, legend)
    else:
        legend, changes = model_legend, None
        shutil.copyfile(raw / PROJECT, folder.ready / PROJECT)
        complete_project(folder.ready / PROJECT, plan.grid, orthophoto, legend)

    def as_it_is(pixels: NDArray, box: Box) -> NDArray:
        reporter.progress(Message.WRITING, PREDICTING_SHARE)
        return pixels

    def with_crowns(species: NDArray, box: Box) -> NDArray:
        bounds = plan.grid.bounds(box)
        crowns = crowns_in(folder.changes if changes else raw / PROJECT, bounds)
        if changes:
            old = crowns_in(folder.project, bounds)
            standing = old[np.array([fid not in changes.replaced for fid in old.index], bool)]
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
