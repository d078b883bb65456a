"""One run of a map: from its plan to staged files, going on from what a stopped run has left."""

import shutil
from collections.abc import Generator
from contextlib import closing

from ..contract.merge import OutputFolder
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..files.staging import refuse_if_full, refuse_unless_room
from ..model.architecture import DESCRIPTOR_STRIDE, STRIDE
from ..project.feature_cache import FeatureCache
from ..project.folder import resumable_work
from .cluster import make_on_cluster
from .finish import PREDICTING_SHARE, Totals, finish_run, output_extent
from .gather import CrownWriter
from .request import Request
from .stream import Mapper
from .windows import SPACING, Block
from .work import Work

BYTES_PER_PIXEL, DEPTH_BYTES_PER_PIXEL = 3, 6  # at the fullest, in dense forest, with some to spare
# After these, the same job cannot go on.
HOPELESS = (Message.IMAGE_EMPTY, Message.IMAGE_DAMAGED)


def _bytes_needed(mapper: Mapper) -> float:
    """Allow for the results and their scratch, and for the tiles of two rows of blocks."""
    plan, model = mapper.plan, mapper.model
    pixels = len(plan.windows) * SPACING**2
    waiting = min(pixels, 2 * plan.side * plan.box.shape[1])
    values = (model.channels + 3) / STRIDE**2 + model.descriptor_width / DESCRIPTOR_STRIDE**2
    results = pixels * (BYTES_PER_PIXEL + DEPTH_BYTES_PER_PIXEL * mapper.save_depth)
    return results + waiting * values * 2


def _work_for(key: str, mapper: Mapper, folder: OutputFolder, reporter: Reporter) -> Work:
    """Take up the same job's work, if the disk has room for the rest."""
    work = Work(resumable_work(folder, key, reporter))
    done = sum(file.stat().st_size for file in work.folder.glob("*"))
    refuse_unless_room(folder.path, max(0, _bytes_needed(mapper) - done))
    return work


def _blocks(
    request: Request, mapper: Mapper, work: Work, scheduler: str | None, reporter: Reporter
) -> Generator[Block, None, None]:
    """Give the plan's blocks in their order, each as soon as `work` holds it."""
    resumed = work.folder.exists()

    def progress(done: float) -> None:
        nonlocal resumed
        if resumed:
            reporter.note(Message.GOING_ON, percent=round(100 * done))
        resumed = False
        reporter.progress(Message.MAPPING, PREDICTING_SHARE * done)

    missing = [block for block in mapper.plan.blocks if not work.has_block(block.core)]
    work.folder.mkdir(parents=True, exist_ok=True)
    if scheduler and missing:
        make_on_cluster(scheduler, request, mapper, missing, work, progress)
        missing = []
    with closing(mapper.make(missing, work, reporter, progress, mapper.helpers)) as made:
        due = set(missing)
        for block in mapper.plan.blocks:
            yield next(made) if block in due else block
        next(made, None)  # with nothing to make, this is where progress is reported


def stage_map(
    request: Request,
    mapper: Mapper,
    folder: OutputFolder,
    scheduler: str | None,
    reporter: Reporter,
) -> Totals:
    """Predict, outline and write a map into the folder's stage, which the caller then publishes."""
    output_extent(folder, mapper.plan)  # refuses a map that is too wide before it is made
    work = _work_for(request.key(mapper), mapper, folder, reporter)
    folder.clear_stage()
    writer = CrownWriter(mapper, work, folder.predicted, FeatureCache.staged(folder))
    try:
        with closing(_blocks(request, mapper, work, scheduler, reporter)) as blocks:
            writer.write(blocks)
        totals = finish_run(folder, mapper, work, writer.count, reporter)
        if not totals.pixels:
            raise RefusalError(Message.IMAGE_EMPTY, path=mapper.reader.orthophoto.path)
    except RefusalError as refusal:
        refuse_if_full(folder.path)
        if refusal.message in HOPELESS or not any(work.folder.iterdir()):
            shutil.rmtree(folder.work, ignore_errors=True)
        raise
    return totals
