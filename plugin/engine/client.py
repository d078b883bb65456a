"""Warm engine processes, and the JSON lines that go to and from them."""

from __future__ import annotations

import json
import subprocess  # nosec B404 - the engine is a separate process by design
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import Any

from qgis.core import QgsMessageLog

from ...mcrown_core.contract.jobs import JOBS
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import CancelledError, RefusalError, Reporter
from ...mcrown_core.install.commands import end_tree
from ...mcrown_core.install.machine import NO_WINDOW
from .environment import engine_environment, engine_python
from .turns import POLL_SECONDS, runs_a_model

GRACE_SECONDS = 3  # an engine that has not obeyed Cancel by then is ended


class _Process:
    def __init__(self, python: Path) -> None:
        self.python = python
        self.events: Queue[dict[str, Any] | None] = Queue()
        self.log: deque[str] = deque(maxlen=30)
        try:
            self.popen = subprocess.Popen(  # nosec B603 - no shell, and the user's own Python
                [str(python), "-s", "-m", "mcrown_core.server"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=engine_environment(python),
                encoding="utf-8",
                errors="replace",
                creationflags=NO_WINDOW,
                start_new_session=True,
            )
        except OSError as error:
            raise RefusalError(
                Message.ENGINE_UNUSABLE, path=python, reason=error.strerror
            ) from error
        self._readers = [
            Thread(target=read, daemon=True) for read in (self._read_events, self._read_log)
        ]
        for reader in self._readers:
            reader.start()

    def _read_events(self) -> None:
        for line in self.popen.stdout or ():
            with suppress(ValueError):  # something that printed before the engine took the pipe
                self.events.put(json.loads(line))
        self.events.put(None)

    def _read_log(self) -> None:
        for line in self.popen.stderr or ():
            self.log.append(line.rstrip())

    def send(self, request: dict[str, Any]) -> None:
        with suppress(OSError, ValueError):  # a dead engine is noticed by its reader
            print(json.dumps(request), file=self.popen.stdin, flush=True)

    def end(self) -> None:
        end_tree(self.popen)
        if self.popen.stdin:
            with suppress(OSError):
                self.popen.stdin.close()
        for reader, pipe in zip(self._readers, (self.popen.stdout, self.popen.stderr)):
            reader.join(1)
            if pipe and not reader.is_alive():
                pipe.close()


class Engine:
    """Runs each job in a process of its own, from any thread. `turns` decides which may run."""

    def __init__(self) -> None:
        self.busy: set[_Process] = set()
        # At most two processes stay warm: one that has loaded torch, and one that has not.
        self._idle: dict[bool, _Process] = {}
        self.last_words: list[str] = []  # of an engine that crashed

    @contextmanager
    def _process(self, python: Path | None, with_model: bool) -> Iterator[_Process]:
        if python is None:
            raise RefusalError(Message.ENGINE_MISSING)
        process = self._idle.pop(with_model, None)
        if process and (process.python != python or process.popen.poll() is not None):
            process.end()
            process = None
        self.busy.add(process := process or _Process(python))
        try:
            yield process
        finally:
            self.busy.discard(process)
            alive = process.popen.poll() is None
            if alive and self._idle.setdefault(with_model, process) is not process:
                process.end()  # Another of its kind is warm already.

    def run(
        self,
        job: str,
        values: dict[str, Any],
        reporter: Reporter,
        is_cancelled: Callable[[], bool],
        python: Path | None = None,
    ) -> dict[str, Any]:
        """Give the job's summary, or raise RefusalError or CancelledError."""
        with self._process(python or engine_python(), runs_a_model(JOBS[job])) as process:
            process.send({"job": job, "values": values})
            while True:
                event = self._next_event(process, is_cancelled)
                kind = event["event"]
                if kind == "result":
                    return dict(event["summary"])
                if kind == "cancelled":
                    raise CancelledError
                if kind == "plot":
                    reporter.plot(**event["values"])
                    continue
                message = Message[event["message"]]
                if kind == "refusal":
                    raise RefusalError(message, **event["values"])
                if kind == "progress":
                    reporter.progress(message, event["done"])
                else:
                    tell = reporter.warn if kind == "warning" else reporter.note
                    tell(message, **event["values"])

    def _next_event(self, process: _Process, is_cancelled: Callable[[], bool]) -> dict[str, Any]:
        deadline = None
        while deadline is None or time.monotonic() < deadline:
            if deadline is None and is_cancelled():
                process.send({"cancel": True})
                deadline = time.monotonic() + GRACE_SECONDS
            with suppress(Empty):
                if event := process.events.get(timeout=POLL_SECONDS):
                    return event
                break
        process.end()
        if is_cancelled():
            raise CancelledError
        self.last_words = list(process.log)
        QgsMessageLog.logMessage("\n".join(process.log), "MonoCrown", notifyUser=False)
        status = process.popen.returncode  # It is 1 after a traceback, whose last line says more.
        reason = process.log[-1] if process.log and status == 1 else status
        if "ModuleNotFoundError" in str(reason):
            raise RefusalError(Message.ENGINE_UNUSABLE, path=process.python, reason=reason)
        raise RefusalError(Message.ENGINE_CRASHED, reason=reason)

    def stop(self) -> None:
        idle, self._idle = self._idle, {}
        for process in (*self.busy, *idle.values()):
            process.end()
