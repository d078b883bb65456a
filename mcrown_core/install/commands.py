"""Running the set-up's programs, so that they can be followed and cancelled."""

from __future__ import annotations

import os
import re
import signal
import subprocess  # nosec B404 - uv and pip are programs
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread

from .machine import NO_WINDOW

POLL_SECONDS = 0.1


class CommandError(Exception):
    """A program of the set-up has failed. The text is its last lines of output."""


def without_secrets(text: str) -> str:
    """Remove logins and queries from addresses, tokens, and the user's name from paths."""
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    text = re.sub(r"(://[^\s?]*)\?\S*", r"\1", text)
    text = re.sub(r"\bhf_[A-Za-z0-9]{20,}", "hf_...", text)
    home = os.path.expanduser("~")  # noqa: PTH111
    return text.replace(home, "~") if len(home) > 1 else text


def end_tree(process: subprocess.Popen[str]) -> None:
    """Kill a process and its children. It must have been started with `start_new_session`."""
    with suppress(OSError):
        if sys.platform == "win32":
            command = ["taskkill", "/T", "/F", "/PID", str(process.pid)]
            subprocess.run(command, capture_output=True, check=False, creationflags=NO_WINDOW)  # nosec B603
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def follow(
    command: Sequence[object], variables: Mapping[str, str], on_line: Callable[[str | None], None]
) -> str:
    """Run a program, and give its output.

    `on_line` gets each line as it comes, and None while there is none. If it raises, the program is
    killed.
    """
    try:
        process = subprocess.Popen(  # nosec B603 - no shell
            list(map(str, command)),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=dict(variables),
            encoding="utf-8",
            errors="replace",
            creationflags=NO_WINDOW,
            start_new_session=True,
        )
    except OSError as error:
        raise CommandError(without_secrets(f"{command[0]}: {error.strerror}")) from error
    lines: Queue[str | None] = Queue()

    def read() -> None:
        for line in process.stdout or ():
            lines.put(line.rstrip())
        lines.put(None)

    Thread(target=read, daemon=True).start()
    output_lines: list[str] = []
    try:
        while True:
            try:
                if (line := lines.get(timeout=POLL_SECONDS)) is None:
                    break
                output_lines.append(line)
                on_line(line)
            except Empty:
                on_line(None)
    except BaseException:
        end_tree(process)
        raise
    if process.wait():
        raise CommandError(without_secrets(" ".join(" ".join(output_lines[-4:]).split())))
    return "\n".join(output_lines)
