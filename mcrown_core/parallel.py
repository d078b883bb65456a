"""Keeping threads and processes busy ahead of the one that needs their results."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from typing import TypeVar

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

Item = TypeVar("Item")
Result = TypeVar("Result")
IDLE_SECONDS = 30  # then a helper process ends, also one whose parent was killed
HELPER_VARIABLES = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"),
    # glibc then keeps one task's memory for the next, which spares a tenth of the time in page faults.
    "MALLOC_MMAP_MAX_": "0",
    "MALLOC_TRIM_THRESHOLD_": str(1 << 30),
}


def _in_order(
    pool: Executor, work: Callable[[Item], Result], items: Iterable[Item], depth: int
) -> Generator[Result, None, None]:
    pending: deque[Future[Result]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(work, item))
            while pending and (len(pending) > depth or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        wait([future for future in pending if not future.cancel()])


def prefetch(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int = 1, depth: int = 2
) -> Generator[Result, None, None]:
    """Map in order on threads, at most `depth` items ahead. Closing it waits for the threads."""
    if not threads:
        yield from map(work, items)
        return
    with ThreadPoolExecutor(threads) as pool:
        yield from _in_order(pool, work, items, depth)


def prefetch_in_processes(
    work: Callable[[Item], Result], items: Iterable[Item], processes: int, depth: int
) -> Generator[Result, None, None]:
    """Prefetch in processes, for work that holds the GIL. With no processes, one thread does it.

    Unlike multiprocessing, loky does not run the user's script again in each process.
    """
    if not processes:
        yield from prefetch(work, items, 1, depth)
        return
    from loky import get_reusable_executor  # noqa: PLC0415

    pool = get_reusable_executor(processes, timeout=IDLE_SECONDS, env=HELPER_VARIABLES)
    yield from _in_order(pool, work, items, depth)
