"""Making the same blocks on dask.distributed. Workers read the inputs, and send the blocks back."""

import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import ExitStack
from itertools import groupby, islice
from multiprocessing import current_process
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import rasterio

from .. import __version__
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.orthophoto import Orthophoto
from ..geo.rasters import GDAL_OPTIONS
from ..model.model import start_model
from .request import Request
from .stream import Mapper
from .windows import Block
from .work import Work

PATIENCE_S = 20  # for the scheduler, and for its first worker
GROUP_SIDES = (4, 3, 2, 1)  # in blocks. Each group predicts its own halo, so large ones waste least
GROUPS_PER_WORKER = 3

_one_at_a_time = Lock()  # a worker's threads share one device


def _identity(mapper: Mapper) -> tuple[object, ...]:
    """Give what a worker must share with the client, for its blocks to fit."""
    orthophoto = mapper.reader.orthophoto
    return __version__, orthophoto.fingerprint, mapper.model.hash, len(mapper.plan.windows)


def _make_group(
    request: Request, identity: tuple[object, ...], blocks: list[Block]
) -> dict[str, bytes]:
    """Make these blocks on a worker, and give their files."""
    with _one_at_a_time, rasterio.Env(**GDAL_OPTIONS), ExitStack() as stack:
        orthophoto = stack.enter_context(Orthophoto(request.image, request.image_gsd))
        model = start_model(request.model, request.device, request.precision, Reporter())
        mapper = request.mapper(orthophoto, model, stack)
        if _identity(mapper) != identity:
            raise RefusalError(Message.WORKER_DIFFERS)
        work = Work(Path(stack.enter_context(TemporaryDirectory())))
        # Dask's nanny makes a worker a daemon, which may start no processes.
        helpers = 0 if current_process().daemon else mapper.helpers
        list(mapper.make(blocks, work, Reporter(), lambda done: None, helpers))
        return {file.name: file.read_bytes() for file in work.folder.iterdir()}


def _groups(blocks: list[Block], block_side: int, workers: int) -> list[list[Block]]:
    for side in GROUP_SIDES:

        def place(block: Block, span: int = side * block_side) -> tuple[int, int]:
            return block.core.top // span, block.core.left // span

        groups = [list(own) for _, own in groupby(sorted(blocks, key=place), place)]
        if len(groups) >= GROUPS_PER_WORKER * workers:
            break
    return groups


def make_on_cluster(
    address: str,
    request: Request,
    mapper: Mapper,
    blocks: list[Block],
    work: Work,
    progress: Callable[[float], None],
) -> None:
    try:
        import distributed  # noqa: PLC0415 - an extra
    except ImportError as error:
        raise RefusalError(Message.CLUSTER_MISSING) from error
    with ExitStack() as stack:
        try:
            client = distributed.Client(address, timeout=PATIENCE_S, set_as_default=False)
            stack.enter_context(client).wait_for_workers(1, timeout=PATIENCE_S)
        except (OSError, ValueError) as error:
            raise RefusalError(Message.SCHEDULER_UNREACHABLE, address=address) from error
        groups = iter(_groups(blocks, mapper.plan.side, len(client.nthreads())))
        left, running = len(blocks), dict[distributed.Future, int]()
        try:
            while left:
                # Few at a time, so that results do not pile up, and a worker that joins gets some.
                for group in islice(groups, max(0, 2 * len(client.nthreads()) - len(running))):
                    task = client.submit(_make_group, request, _identity(mapper), group, pure=False)
                    running[task] = len(group)
                for task in [task for task in running if task.done()]:
                    for name, content in task.result().items():
                        (work.folder / name).write_bytes(content)
                    left -= running.pop(task)
                progress(1 - left / len(mapper.plan.blocks))
                time.sleep(0.2)
        except (
            distributed.KilledWorker,
            CancelledError,
            distributed.comm.CommClosedError,
            ImportError,
        ) as error:
            raise RefusalError(Message.WORKER_FAILED, reason=type(error).__name__) from error
