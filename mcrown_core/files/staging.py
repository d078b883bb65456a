"""Files that appear whole or not at all, and folders that one run writes at a time."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from ..contract.messages import Message
from ..contract.outputs import flush_to_disk, move_file, scratch_in
from ..contract.reporting import RefusalError

RESERVE = 1 << 20  # bytes; a disk with less is full


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Give a path to write to. On success it, and any sidecar files, take their final place."""
    with scratch_in(path.parent) as folder:
        yield folder / path.name
        for file in folder.iterdir():
            flush_to_disk(file)
            move_file(file, path.with_name(file.name))


@contextmanager
def locked(folder: Path, shown: Path) -> Iterator[None]:
    """Keep other runs out of a folder. The system frees the lock of a run that is killed."""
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
    """Refuse unless the disk of an existing folder has `needed` bytes free."""
    if (free := shutil.disk_usage(folder).free) < needed + RESERVE:
        sizes = {"needed": f"{(needed + RESERVE) / 1e6:,.0f}", "free": f"{free / 1e6:,.0f}"}
        raise RefusalError(Message.DISK_TOO_SMALL, path=folder, **sizes)


def refuse_if_full(folder: Path) -> None:
    """GDAL may fail in silence when it closes a file, so ask this before a file is trusted."""
    if shutil.disk_usage(folder).free < RESERVE:
        raise RefusalError(Message.DISK_FULL, path=folder)
