"""Learn outlines: fit the model to the reviewed crowns, and outline the untouched ones anew.

The panel runs the job for the view, and then again for the rest of the map. The history holds the two
as one step.
"""

from contextlib import ExitStack
from dataclasses import asdict
from functools import partial
from typing import Any

import numpy as np
import shapely

from ..contract.merge import OUTLINES
from ..contract.messages import Message
from ..contract.outputs import scratch_in
from ..contract.reporting import Reporter
from ..contract.steps import LEARN
from ..inference.gather import CrownWriter
from ..inference.request import Request
from ..inference.work import Work
from ..model.model import load_model, model_path
from ..model.model_file import on_network, read_model, write_model
from ..project.changes import changing, fit_map_in
from ..project.feature_cache import FeatureCache
from ..project.learning import latest_model, new_model_name, steps_since_map
from ..project.project import Project
from ..project.sources import MapSource, SpeciesRaster
from ..project.truth import placed, read_labels
from ..training.outline_fit import fit_outlines
from ..training.outline_sites import sites_of
from .project_model import ProjectModel, opened

SEAM_M = 20  # crowns this near the view's edge gave way to old ones outside it, and are made again


def _outline_anew(
    context: ProjectModel, region: shapely.Geometry, reviewer: str, details: dict[str, Any]
) -> None:
    """Map the region, and let its crowns replace the untouched ones in a step that can be undone."""
    project, orthophoto, reporter = context.project, context.orthophoto, context.reporter
    model = load_model(str(project.folder.path / details["model"]), context.model.device)
    request = Request("", None, region, "", "auto", project.heights(), False, "", "")
    progress = partial(reporter.progress, Message.MAPPING)
    with ExitStack() as stack:
        scratch = stack.enter_context(scratch_in(project.folder.path))
        mapper, work = request.mapper(orthophoto, model, stack), Work(scratch)
        plan, predicted = mapper.plan, scratch / "predicted.gpkg"
        blocks = mapper.make(plan.blocks, work, reporter, progress, mapper.helpers)
        stack.callback(blocks.close)
        CrownWriter(
            mapper, work, predicted, FeatureCache.for_job(project.path, project.path)
        ).write(blocks)
        bounds = [plan.grid.bounds(block.core) for block in plan.blocks]
        # People go on reviewing meanwhile, so the project is opened anew as late as can be.
        with changing(Project(project.path)) as changes:
            fit_map_in(changes, predicted, region, bounds, plan.grid, partial(progress, 1))
            changes.finish(OUTLINES, model.legend, reviewer, **details)


def _mapped_ground(project: Project) -> shapely.Geometry:
    """A layer that was copied in has no raster, and reaches as far as its crowns do."""
    if not project.raster:
        return shapely.convex_hull(
            shapely.geometrycollections(project.crowns(columns=[]).geometry.to_numpy())
        )
    with SpeciesRaster(MapSource(str(project.path))) as raster:
        return shapely.union_all(raster.overview().mapped_ground())


def _fitted(context: ProjectModel) -> dict[str, Any] | None:
    """Fit the settings and save their model. Give the step's details, or None if there is no gain."""
    project, orthophoto, reporter = context.project, context.orthophoto, context.reporter
    labels = placed(read_labels(str(project.path), None, None), orthophoto.grid)
    progress = partial(reporter.progress, Message.FITTING_OUTLINES)
    sites = sites_of(orthophoto, labels, project.legend)
    fit = fit_outlines(context.model, sites, project.heights(), progress)
    fit.announce(reporter)
    if fit.network is None:
        return None
    # The new crowns get their species from the last Learn, if there was one.
    fitted = on_network(read_model(model_path(latest_model(project, LEARN))), fit.network)
    name = new_model_name(project, "outlines")
    write_model(project.folder.path / name, fitted.card, fitted.tensors)
    return {"model": name, "base_hash": context.model.origin, "settings": asdict(fit.settings)}


def learn_outlines(
    reporter: Reporter, *, view: str | None, rest: bool, reviewer: str | None, **where: str
) -> dict[str, Any]:
    """`view` is a polygon as WKT, in the project's CRS. Without it the whole map is outlined at once.

    With `rest`, the map outside the view follows, unless the view's step has been undone since.
    """
    with opened(reporter, **where) as context:
        steps = steps_since_map(context.project, OUTLINES)
        details = next(iter(steps), None) if rest else _fitted(context)
        if details is None:
            return {"changed": False, "rest": False}
        ground = _mapped_ground(context.project)
        shown = shapely.from_wkt(view) if view else ground
        if rest:
            seam = SEAM_M / np.mean(context.orthophoto.grid.centre_unit_m)
            region = ground.difference(shown.buffer(-seam))
        else:
            region = ground.intersection(shown) if ground.intersection(shown).area else ground
        _outline_anew(context, region, reviewer or "", details)
    return {"changed": True, "rest": not rest and region.area < 0.999 * ground.area}
