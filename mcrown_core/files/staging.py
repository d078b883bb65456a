"""Files that appear whole or not at all, and folders that one run writes at a time."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from ..contract.messages import Message
from ..contract.reporting import RefusalError

RESERVE = 1 << 20  # bytes; a disk with less is full


def flush_to_disk(file: Path) -> None:
    """Without this, a power cut can leave a file with its final name and no content."""
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Give a path to write to. On success it, and any sidecar files, take their final place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".mcrown-", dir=path.parent) as folder:
        yield Path(folder, path.name)
        for file in Path(folder).iterdir():
            flush_to_disk(file)
            file.replace(path.with_name(file.name))


@contextmanager
def locked(folder: Path, shown: Path) -> Iterator[None]:
    """The system frees the lock of a run that is killed."""
    lock = FileLock(folder / ".mcrown-lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise RefusalError(Message.FOLDER_BUSY, path=shown) from error
    try:
        yield
    finally:
        with suppress(OSError):  # Windows refuses, and there releasing removes it
            Path(lock.lock_file).unlink()
        lock.release()


def refuse_unless_room(folder: Path, needed: float) -> None:
    """`needed` is in bytes, and `folder` exists."""
    if (free := shutil.disk_usage(folder).free) < needed + RESERVE:
        sizes = {"needed": f"{(needed + RESERVE) / 1e6:,.0f}", "free": f"{free / 1e6:,.0f}"}
        raise RefusalError(Message.DISK_TOO_SMALL, path=folder, **sizes)


def refuse_if_full(folder: Path) -> None:
    """GDAL may fail in silence when it closes a file, so ask this before a file is trusted."""
    if shutil.disk_usage(folder).free < RESERVE:
        raise RefusalError(Message.DISK_FULL, path=folder)
