"""`mcrown remeasure`."""

import hashlib
import json
import shutil
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from .. import __version__
from ..change.alignment import align
from ..change.appearance import carry_descriptors
from ..change.assembly import Assembly
from ..change.comparison import Comparison
from ..change.earlier import EarlierProject
from ..change.flights import Flights
from ..change.new_project import complete_files, paint_species
from ..contract.change_layer import CHANGES_FILE
from ..contract.merge import (
    CONFIDENCE,
    DEPTH,
    MAP_MODEL,
    MOSAIC,
    PROJECT,
    RASTERS,
    RECORD,
    OutputFolder,
    publish,
)
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.coverage import refuse_if_too_large
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..geo.regions import read_region
from ..model.model import model_path
from ..project.feature_cache import FeatureCache
from ..project.folder import claimed, orthophoto_of, resumable_work
from ..project.learning import kept_settings
from ..project.project import Project
from .map import map_orthophoto


class Share(Reporter):
    """Reports one part of the job as a stretch of the whole progress bar."""

    def __init__(self, whole: Reporter, stage: Message, start: float, end: float) -> None:
        self._whole, self._stage, self._start, self._end = whole, stage, start, end

    def __call__(self, done: float) -> None:
        self.progress(self._stage, done)

    def progress(self, stage: Message, done: float) -> None:
        self._whole.progress(stage, self._start + done * (self._end - self._start))

    def note(self, message: Message, **values: object) -> None:
        if message is not Message.MAPPED:  # those crowns are only a means
            self._whole.note(message, **values)

    def warn(self, message: Message, **values: object) -> None:
        self._whole.warn(message, **values)


def remeasure(
    reporter: Reporter,
    *,
    input: str,
    image: str,
    old_image: str | None,
    output: str,
    **mapping: Any,
) -> dict[str, Any]:
    """`mapping` holds the values with which the new flight is mapped."""
    started, folder = time.perf_counter(), OutputFolder(Path(output).resolve())
    if not (source := Project.file_for(input)):
        raise RefusalError(Message.NOTHING_TO_FOLLOW, path=input)
    if folder.project.exists():
        raise RefusalError(Message.FOLDER_HAS_MAP, path=folder.path)
    folder.outputs.refuse_losses(*RASTERS, RECORD, MAP_MODEL, CHANGES_FILE)
    with claimed(folder), ExitStack() as stack:
        shutil.rmtree(scratch := folder.staging / "scratch", ignore_errors=True)
        scratch.mkdir()
        old = EarlierProject(source, scratch / PROJECT)
        bands = old.record.get("bands", ())
        first = stack.enter_context(orthophoto_of(source, old_image or old.image(), bands))
        second = stack.enter_context(Orthophoto(image, mapping["image_gsd"]))
        if second.version == first.version:
            reporter.warn(Message.SAME_FLIGHT, path=second.path)
        if folder.path in (Path(each.path).resolve() for each in (first, second)):
            raise RefusalError(Message.OUTPUT_IS_INPUT, path=folder.path)
        region = read_region(mapping["region"], second.grid, image)
        refuse_if_too_large(second.grid, ground := second.imaged(region))
        files = HeightFiles(*map(mapping.get, ("height", "terrain", "height_unit", "height_kind")))
        mapping |= {"model": mapping["model"] or old.latest_model(), "settings": kept_settings(old)}
        facts = (
            (first.version, second.version, region.wkb, files.version),
            hashlib.sha256(model_path(mapping["model"]).read_bytes()).digest(),
            [mapping[name] for name in ("crown_size", "settings", "save_depth")],
        )
        key = hashlib.sha256(repr((__version__, facts)).encode()).hexdigest()[:8]
        flights = Flights(first, second, work := resumable_work(folder, key, reporter))
        heights = stack.enter_context(files.on(flights.grid))

        try:
            alignment = align(flights, ground, Share(reporter, Message.ALIGNING, 0, 0.08))
        except RefusalError:
            shutil.rmtree(folder.work, ignore_errors=True)
            raise
        reporter.note(Message.ALIGNED, **alignment.summary())
        if not (work / "map" / RECORD).exists():
            share = Share(reporter, Message.MAPPING, 0.08, 0.78)
            map_orthophoto(share, input=image, output=str(work / "map"), hand_over=False, **mapping)
        mapped = Project(work / "map" / PROJECT)

        comparison = Comparison(flights, alignment, old, mapped, heights, scratch)
        blocks = comparison.gather(ground, Share(reporter, Message.FOLLOWING, 0.78, 0.9))
        folder.clear_stage()
        Assembly(comparison).write(
            folder.ready, blocks, Share(reporter, Message.FOLLOWING, 0.9, 0.97)
        )
        earlier = {
            "old_map": str(source.resolve()),
            "old_image": first.identity.path,
            "old_unit_m": first.grid.unit_m,
        }
        summary = complete_files(folder.ready, comparison, earlier | alignment.summary(), reporter)
        cache, bounds = FeatureCache.staged(folder), list(map(flights.grid.bounds, blocks))
        carry_descriptors(mapped, folder.ready / PROJECT, bounds, cache)
        paint_species(folder, mapped, Share(reporter, Message.WRITING, 0.97, 1))
        for name in (CONFIDENCE, DEPTH, MOSAIC, MAP_MODEL):
            if (file := mapped.folder.path / name).exists():
                (folder.ready / name).parent.mkdir(exist_ok=True)
                shutil.copyfile(file, folder.ready / name)
        record = mapped.record | summary | {"seconds": round(time.perf_counter() - started, 2)}
        (folder.ready / RECORD).write_text(json.dumps(record, indent=2), encoding="utf-8")
        reporter.progress(Message.WRITING, 1)  # the last chance to cancel
        cache.move_to(folder.path)
        stack.close()
        publish(folder)
    counts = {change.replace(" ", "_"): count for change, count in summary["changes"].items()}
    reporter.note(Message.REMEASURED, **counts)
    return record | {"output": str(folder.path)}
