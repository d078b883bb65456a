"""Files that appear whole or not at all, and folders that one run writes at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from .contract.messages import Message, RefusalError


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Give a path to write to. On success it, and any sidecar files, take their final place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".mcrown-", dir=path.parent) as folder:
        yield Path(folder, path.name)
        for file in Path(folder).iterdir():
            file.replace(path.with_name(file.name))


@contextmanager
def locked(folder: Path, shown: Path) -> Iterator[None]:
    """The system frees the lock of a run that is killed."""
    lock = FileLock(folder / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout as error:
        raise RefusalError(Message.FOLDER_BUSY, path=shown) from error
    try:
        yield
    finally:
        lock.release()
