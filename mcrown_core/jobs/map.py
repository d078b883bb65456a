"""`mcrown map`."""

import json
import shutil
import time
from contextlib import ExitStack
from dataclasses import asdict
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from .. import __version__
from ..contract.jobs import BUNDLED_MODELS
from ..contract.jobs.mapping import crown_scale
from ..contract.merge import (
    MAP_MODEL,
    MODELS,
    MOSAIC,
    OUTLINES,
    RASTERS,
    RECORD,
    OutputFolder,
    publish,
)
from ..contract.messages import Message
from ..contract.project import refuse_if_being_edited
from ..contract.reporting import RefusalError, Reporter
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..geo.regions import read_region
from ..inference.finish import Totals
from ..inference.request import Request
from ..inference.run import stage_map
from ..inference.stream import Mapper
from ..model.model import Model, model_path, start_model
from ..model.model_file import base_of, on_network, read_model, write_model
from ..project.feature_cache import FeatureCache
from ..project.folder import claimed, existing_project
from ..project.learning import kept_settings, latest_model
from ..project.project import Project

RECORD_VERSION = 2
COARSE_RATIO, FINE_RATIO = 1.8, 3.0
NOTABLE_CLIPPED_PCT = 1  # well exposed NEON plots have a tenth of that at most


def _compare_resolutions(image_gsd_m: float, model: Model, reporter: Reporter) -> None:
    trained_m = model.gsd_m / max(1, model.zoom)
    sizes = {"image_cm": f"{100 * image_gsd_m:.2g}", "model_cm": f"{100 * trained_m:.2g}"}
    if image_gsd_m > COARSE_RATIO * trained_m:
        reporter.warn(Message.COARSE, **sizes)
    elif image_gsd_m < trained_m / FINE_RATIO:
        reporter.note(Message.FINE, **sizes)


def _record(request: Request, mapper: Mapper, totals: Totals, seconds: float) -> dict[str, Any]:
    plan, model, orthophoto = mapper.plan, mapper.model, mapper.reader.orthophoto
    return {
        "format_version": RECORD_VERSION,
        "monocrown": __version__,
        "finished_at": datetime.now(UTC).isoformat(timespec="seconds"),
        "image": orthophoto.identity.path,
        "image_gsd_m": round(orthophoto.gsd_m, 4),
        "bands": orthophoto.bands,
        "clipped_pct": round(100 * orthophoto.clipped_share(plan.grid, plan.region), 1),
        "region_bounds": plan.region.bounds,
        "height": request.heights.surface,
        "terrain": request.heights.terrain,
        "height_unit": request.heights.unit,
        "height_kind": request.heights.kind,
        "model": model.name,
        "model_source": request.model,
        "model_hash": model.hash,
        "base_hash": model.origin,
        "crown_size": request.crown_size,
        "crown_settings": asdict(model.card.crowns),
        "depth_prior": model.card.prior.kind,
        "gsd_m": model.gsd_m,
        "device": model.device.name,
        "precision": model.device.precision,
        "windows": len(plan.windows),
        "pixels": totals.pixels,
        "hectares": round(totals.pixels * plan.grid.pixel_m.prod() / 10_000, 4),
        "crowns": totals.crowns,
        "crowns_kept": totals.kept,
        "seconds": round(seconds, 2),
    }


def _absolute(source: str | None) -> Any:
    """Workers have other working folders."""
    return str(Path(source).resolve()) if source and Path(source).exists() else source


def _with_learnt_outlines(model: str, project: Project) -> str:
    """Give the model with the outlines that its network has learnt here, so that regions agree."""
    given = read_model(model_path(model))
    try:
        learnt = base_of(read_model(model_path(latest_model(project, OUTLINES))))
    except RefusalError:  # the last map's model is lost, and mapping again is the remedy
        return model
    network = base_of(given)
    origins = [getattr(each.card, "tuned_from", None) for each in (learnt, network)]
    if origins != [network.hash, None]:  # It is another network, or has learnt outlines of its own.
        return model
    joined = on_network(given, learnt)
    path = project.folder.path / MODELS / f"{given.path.stem}-outlined.safetensors"
    write_model(path, joined.card, joined.tensors)
    return str(path)


def map_orthophoto(
    reporter: Reporter,
    *,
    input: str,
    output: str,
    region: str | None,
    model: str,
    crown_size: str,
    height: str | None,
    terrain: str | None,
    height_unit: str | None,
    height_kind: str | None,
    save_depth: bool,
    image_gsd: float | None,
    device: str,
    precision: str,
    scheduler: str | None,
    hand_over: bool,
    settings: dict[str, Any] | None = None,
) -> dict[str, Any]:
    """`settings` are another project's `kept_settings`, for a folder that has none of its own."""
    started = time.perf_counter()
    crown_scale(crown_size)  # refuses a wrong one before the model is loaded
    folder = OutputFolder(Path(output).resolve())
    with ExitStack() as stack:
        orthophoto = stack.enter_context(Orthophoto(input, image_gsd))
        if orthophoto.mosaic and Path(orthophoto.path).resolve() == folder.path:
            raise RefusalError(Message.OUTPUT_IS_INPUT, path=folder.path)
        area = read_region(region, orthophoto.grid, input)
        merging = existing_project(folder, orthophoto)
        if merging and not hand_over:
            refuse_if_being_edited(folder.project)
        folder.outputs.refuse_losses(
            *RASTERS, RECORD, MAP_MODEL, *[MOSAIC] * bool(orthophoto.mosaic)
        )
        if merging:
            model = _with_learnt_outlines(model, Project(folder.project))
        request = Request(
            input.replace(orthophoto.path, _absolute(orthophoto.path), 1),
            image_gsd,
            None if area.equals(orthophoto.grid.outline(orthophoto.grid.box)) else area,
            model if model in BUNDLED_MODELS else _absolute(model),
            crown_size,
            HeightFiles(_absolute(height), _absolute(terrain), height_unit, height_kind),
            save_depth,
            device,
            precision,
            kept_settings(Project(folder.project)) if merging else settings,
        )
        # With a scheduler, the device is the workers'.
        here = start_model(
            model, *(("cpu", "fp32", Reporter()) if scheduler else (device, precision, reporter))
        )
        mapper = request.mapper(orthophoto, here, stack)
        if orthophoto.metres_assumed:
            reporter.warn(Message.METRES_ASSUMED, path=input)
        _compare_resolutions(orthophoto.gsd_m, here, reporter)

        stack.enter_context(claimed(folder))
        totals = stage_map(request, mapper, folder, scheduler, reporter)
        record = _record(request, mapper, totals, time.perf_counter() - started)
        if scheduler:
            record |= {"device": f"{device}, on {scheduler}", "precision": precision}
        if orthophoto.mosaic:
            (folder.ready / MOSAIC).write_text(orthophoto.mosaic, encoding="utf-8")
        if model not in BUNDLED_MODELS:  # so that the folder can be reviewed anywhere
            (folder.ready / MAP_MODEL).parent.mkdir()
            shutil.copyfile(model_path(model), folder.ready / MAP_MODEL)
        (folder.ready / RECORD).write_text(json.dumps(record, indent=2), encoding="utf-8")
        reporter.progress(Message.WRITING, 1)  # the last chance to cancel
        FeatureCache.staged(folder).move_to(folder.path)
        if not hand_over:
            if merging:
                refuse_if_being_edited(folder.project)
            publish(folder)
    if record["clipped_pct"] >= NOTABLE_CLIPPED_PCT:
        reporter.warn(Message.CLIPPED, percent=round(record["clipped_pct"]))
    if totals.kept:
        reporter.note(Message.KEPT, count=totals.kept)
    reporter.note(
        Message.MAPPED,
        crowns=record["crowns"],
        hectares=f"{record['hectares']:.2f}",
        seconds=f"{record['seconds']:.1f}",
    )
    return record | {"output": str(folder.path)}
