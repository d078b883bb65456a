"""The engine behind the plugin. docs/development/architecture.md describes its JSON lines."""

import json
import os
import sys
import time
import traceback
from queue import Empty, Queue
from threading import Event, Thread
from typing import Any, TextIO

from .contract.messages import Message
from .contract.reporting import CancelledError, RefusalError, Reporter
from .runner import run

IDLE_SECONDS = 120  # then the model is unloaded and the GPU given back
PROGRESS_SECONDS = 0.1


class PipeReporter(Reporter):
    def __init__(self, pipe: TextIO, cancelled: Event) -> None:
        self._pipe, self._cancelled = pipe, cancelled
        self._last: tuple[Message | None, float] = (None, 0.0)

    def send(self, event: str, message: Message | None = None, **fields: object) -> None:
        line = {"event": event, "message": message and message.name, **fields}
        print(json.dumps(line, default=str), file=self._pipe, flush=True)

    def progress(self, stage: Message, done: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError
        if stage is not self._last[0] or time.monotonic() > self._last[1] + PROGRESS_SECONDS:
            self._last = stage, time.monotonic()
            self.send("progress", stage, done=done)

    def note(self, message: Message, **values: object) -> None:
        self.send("note", message, values=values)

    def warn(self, message: Message, **values: object) -> None:
        self.send("warning", message, values=values)

    def plot(self, **figures: float) -> None:
        self.send("plot", values=figures)


def _listen(pipe: TextIO, jobs: "Queue[tuple[dict[str, Any], Event]]") -> None:
    cancelled = Event()
    for line in pipe:
        request = json.loads(line)
        if request.get("cancel"):
            cancelled.set()
        else:
            cancelled = Event()
            jobs.put((request, cancelled))
    os._exit(0)  # the pipe closed: QGIS has gone, and no job may outlive it


def _run_request(request: dict[str, Any], reporter: PipeReporter) -> None:
    try:
        reporter.progress(Message.LOADING, 0)
        summary = run(request["job"], reporter=reporter, **request["values"])
    except RefusalError as refusal:
        reporter.send("refusal", refusal.message, values=refusal.values)
    except CancelledError:
        reporter.send("cancelled")
    except Exception:  # after an unforeseen fault the GPU's state is unknown, so start afresh
        traceback.print_exc()
        os._exit(1)
    else:
        reporter.send("result", summary=summary)


def serve() -> None:
    # The protocol keeps the two pipes to itself. Whatever libraries print goes to stderr, and on
    # Windows none of them waits behind our pending read when it touches stdin.
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    jobs: Queue[tuple[dict[str, Any], Event]] = Queue()
    Thread(target=_listen, args=(requests, jobs), daemon=True).start()
    while True:
        try:
            request, cancelled = jobs.get(timeout=IDLE_SECONDS)
        except Empty:
            if models := sys.modules.get(f"{__package__}.model.model"):
                models.unload_model()
        else:
            _run_request(request, PipeReporter(replies, cancelled))


if __name__ == "__main__":
    serve()
