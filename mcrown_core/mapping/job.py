"""`mcrown map`."""

import hashlib
import json
import shutil
import time
from contextlib import ExitStack
from dataclasses import asdict
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import Any

from .. import __version__
from ..contract.jobs import BUNDLED_MODELS
from ..contract.merge import RECORD, OutputFolder, publish
from ..contract.messages import Message, RefusalError, Reporter
from ..contract.project import refuse_if_being_edited
from ..geo.heights import Heights
from ..geo.orthophoto import Orthophoto
from ..geo.regions import read_region
from ..network.model import Model, start_model
from .finish import PREDICTING_SHARE, finish_run
from .folder import claimed, existing_project
from .predict import WindowReader
from .stream import Totals, stream_blocks
from .windows import Plan, plan_blocks

RECORD_VERSION = 1
COARSE_RATIO, FINE_RATIO = 1.8, 3.0


def _compare_resolutions(image_gsd_m: float, model: Model, reporter: Reporter) -> None:
    trained_m = model.gsd_m / max(1, model.zoom)
    sizes = {"image_cm": f"{100 * image_gsd_m:.2g}", "model_cm": f"{100 * trained_m:.2g}"}
    if image_gsd_m > COARSE_RATIO * trained_m:
        reporter.warn(Message.COARSE, **sizes)
    elif image_gsd_m < trained_m / FINE_RATIO:
        reporter.warn(Message.FINE, **sizes)


def _predict(
    raw: Path,
    plan: Plan,
    model: Model,
    read: WindowReader,
    save_depth: bool,
    job: object,
    reporter: Reporter,
) -> Totals:
    """Predict into `raw`, unless a run of the same job left its whole prediction there."""
    finished = raw / hashlib.sha256(repr(job).encode()).hexdigest()
    if finished.exists():
        return Totals(**json.loads(finished.read_text()))
    shutil.rmtree(raw, ignore_errors=True)
    raw.mkdir()
    done, windows = count(1), plan.window_count

    def on_window() -> None:
        reporter.progress(Message.MAPPING, PREDICTING_SHARE * next(done) / windows)

    reporter.progress(Message.MAPPING, 0)
    totals = stream_blocks(plan, model, read, raw, save_depth, on_window)
    if not totals.pixels:
        raise RefusalError(Message.IMAGE_EMPTY, path=read.orthophoto.path)
    finished.write_text(json.dumps(asdict(totals)))
    return totals


def map_orthophoto(
    reporter: Reporter,
    *,
    input: str,
    output: str,
    region: str | None,
    model: str,
    height: str | None,
    terrain: str | None,
    save_depth: bool,
    image_gsd: float | None,
    device: str,
    precision: str,
    hand_over: bool,
) -> dict[str, Any]:
    started = time.perf_counter()
    folder = OutputFolder(Path(output).resolve())
    with ExitStack() as stack:
        orthophoto = stack.enter_context(Orthophoto(input, image_gsd))
        area = read_region(region, orthophoto.grid, input)
        if existing_project(folder, orthophoto) and not hand_over:
            refuse_if_being_edited(folder.project)
        if terrain and not height:
            raise RefusalError(Message.TERRAIN_ALONE)
        loaded = start_model(model, device, precision, reporter)
        if loaded.card.prior.kind == "measured" and not height:
            raise RefusalError(Message.HEIGHT_NEEDED)
        _compare_resolutions(orthophoto.gsd_m, loaded, reporter)
        grid = orthophoto.grid.at_gsd(loaded.gsd_m)
        if area.equals(orthophoto.grid.outline(orthophoto.grid.box)):
            area = grid.outline(grid.box)
        plan = plan_blocks(grid, area)
        heights = stack.enter_context(Heights(height, terrain, grid)) if height else None
        read = WindowReader(orthophoto, grid, loaded.zoom, heights)

        stack.enter_context(claimed(folder))
        versions = [
            (p, Path(p).stat().st_mtime_ns)
            for p in (input, height, terrain)
            if p and Path(p).exists()
        ]
        job = (
            versions,
            orthophoto.fingerprint,
            area.wkb,
            loaded.name,
            loaded.hash,
            loaded.device,
            save_depth,
        )
        totals = _predict(folder.raw, plan, loaded, read, save_depth, job, reporter)
        changes = finish_run(folder, plan, orthophoto, loaded.legend, reporter)

        record = {
            "format_version": RECORD_VERSION,
            "monocrown": __version__,
            "finished_at": datetime.now(UTC).isoformat(timespec="seconds"),
            "image": orthophoto.identity.path,
            "image_gsd_m": round(orthophoto.gsd_m, 4),
            "region_bounds": area.bounds,
            "height": height,
            "terrain": terrain,
            "model": loaded.name,
            "model_source": model if model in BUNDLED_MODELS else str(Path(model).resolve()),
            "model_hash": loaded.hash,
            "depth_prior": loaded.card.prior.kind,
            "gsd_m": loaded.gsd_m,
            "device": loaded.device.name,
            "precision": loaded.device.precision,
            "windows": plan.window_count,
            "pixels": totals.pixels,
            "hectares": round(totals.pixels * grid.pixel_m.prod() / 10_000, 4),
            "crowns": changes.added if changes else totals.crowns,
            "crowns_kept": changes.kept if changes else 0,
            "seconds": round(time.perf_counter() - started, 2),
        }
        (folder.ready / RECORD).write_text(json.dumps(record, indent=2), encoding="utf-8")
        reporter.progress(Message.WRITING, 1)  # the last chance to cancel
        if not hand_over:
            if changes:
                refuse_if_being_edited(folder.project)
            publish(folder)
    if changes and changes.kept:
        reporter.note(Message.KEPT, count=changes.kept)
    reporter.note(
        Message.MAPPED,
        crowns=record["crowns"],
        hectares=f"{record['hectares']:.2f}",
        seconds=f"{record['seconds']:.1f}",
    )
    return record | {"output": str(folder.path)}
