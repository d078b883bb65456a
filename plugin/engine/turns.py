"""Which jobs may run side by side, and what the others wait for."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from qgis.core import QgsProcessingFeedback

from ...mcrown_core.contract.jobs import JOBS, Job
from ...mcrown_core.contract.reporting import CancelledError
from ..main_thread import serve_waiting_tasks
from ..translation import tr

POLL_SECONDS = 0.05
LONG, REVIEW, TABLES = LANES = ("long jobs", "the review's models", "jobs without a model")

_held: dict[str, Job] = {}  # the lanes and the outputs of the jobs that run
_taking = Lock()


def runs_a_model(job: Job) -> bool:
    return any(parameter.name == "device" for parameter in job.parameters)


def _lanes(job: Job) -> tuple[str, ...]:
    if job.name not in JOBS:  # the set-up, which replaces the libraries of every process
        return LANES
    if job.name in ("estimate", "cloud"):  # the first times the device, and needs it alone
        return (LONG,)
    return (TABLES if not runs_a_model(job) else REVIEW if job.internal else LONG,)


def _take(needs: list[str], job: Job) -> Job | None:
    """Take all or nothing, so that a job that waits holds nobody up. Gives the job in the way."""
    with _taking:
        if not (ahead := next(filter(None, map(_held.get, needs)), None)):
            _held.update(dict.fromkeys(needs, job))
    return ahead


@contextmanager
def turn(job: Job, values: dict[str, Any], feedback: QgsProcessingFeedback) -> Iterator[None]:
    """Wait until the job's lane and its output are free, and keep others out until the block ends."""
    needs, said = [*filter(None, [values.get("output")]), *_lanes(job)], None
    while ahead := _take(needs, job):
        if ahead is not said:
            said, title = ahead, tr(ahead.title) if ahead.title else tr("Review")
            feedback.setProgressText(tr("Waiting for “{job}”").format(job=title))
        serve_waiting_tasks()
        if feedback.isCanceled():
            raise CancelledError
        time.sleep(POLL_SECONDS)
    try:
        if REVIEW in needs and LONG in _held:  # the long job has sized itself to the GPU's memory
            values["device"] = "cpu"
        yield
    finally:
        for need in needs:
            del _held[need]
