"""The one rule for every job's outputs: replace only what we wrote and nobody has changed since.

A hidden record in the folder holds a digest of each file's content, so the rule survives moving and
copying. A style that is not ours simply stays. Any other such file stops the job before it starts.
"""

from __future__ import annotations

import hashlib
import html
import json
import os
import re
import shutil
import sqlite3
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Lock
from uuid import uuid4

from .messages import Message
from .project import connected
from .reporting import RefusalError

FORMAT_VERSION = 1
RECORDS = ".monocrown"
STYLES = (".qml", ".aux.xml")
OUR_STYLE = b'<qgis version="3.40" styleCategories="Symbology"'  # QGIS starts with a doctype
SQLITE_LOGS = ("-wal", "-shm", "-journal")
# Indexes, counts and extents, which GDAL may refresh in a GeoPackage that is only looked at.
BOOKKEEPING = ("sqlite_", "rtree_", "gpkg_contents", "gpkg_ogr_contents", "gpkg_extensions")
# On Windows no file can be moved or deleted while OneDrive or a virus scanner reads it.
WAIT_FOR_READERS_S = 5 if os.name == "nt" else 0

Record = dict[str, list[str]]  # by a file's path in the folder, the digests that count as ours

_recording = Lock()  # in QGIS, the review saves its style while a task publishes rasters


def _rows_of(geopackage: Path) -> Iterator[bytes]:
    """Give the content of a GeoPackage's tables. Its bytes change when QGIS only opens it."""
    with connected(geopackage) as database:
        database.text_factory = bytes
        listed = "SELECT name FROM sqlite_master WHERE type IN ('table', 'view') ORDER BY name"
        for table in [name.decode() for (name,) in database.execute(listed)]:
            if not table.startswith(BOOKKEEPING):
                rows = database.execute('SELECT * FROM "{}"'.format(table.replace('"', '""')))  # nosec B608
                yield json.dumps([table, *(column[0] for column in rows.description)]).encode()
                while page := rows.fetchmany(1000):
                    yield json.dumps(page, default=zlib.crc32).encode()


def _content_of(file: Path) -> Iterator[bytes]:
    if file.suffix.lower() == ".gpkg":
        yield from _rows_of(file)
    elif file.name.endswith(".aux.xml"):
        # Only its attribute table's cells count, as GDAL rewrites the file to add statistics.
        cells = re.findall("<F>([^<]+)</F>", file.read_text(encoding="utf-8", errors="replace"))
        yield from (html.unescape(cell).encode() + b"\0" for cell in cells)
    else:
        with file.open("rb") as opened:
            yield from iter(lambda: opened.read(1 << 20), b"")


def _digest(parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:32]


EMPTY = _digest(())  # of a file that holds nothing to lose, such as one that Processing reserved


def digest_of(file: Path) -> str | None:
    """Digest a file's content. A missing file gives EMPTY, and an unreadable one None."""
    if not file.exists():
        return EMPTY
    try:
        return _digest(_content_of(file)) if file.is_file() else None
    except sqlite3.DatabaseError:
        return None


def flush_to_disk(file: Path) -> None:
    """Without this, a power cut can leave a file with its final name and no content."""
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


def _retried(change: Callable[[], object]) -> None:
    deadline = time.monotonic() + WAIT_FOR_READERS_S
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            change()
            return
        time.sleep(0.1)
    change()


def move_file(source: Path, target: Path) -> None:
    """Replace `target`, after a wait if another program is reading either file."""
    _retried(lambda: source.replace(target))


def remove_file(file: Path) -> None:
    """Delete a file if it exists, after a wait if another program is reading it."""
    _retried(lambda: file.unlink(missing_ok=True))


def remove_logs(geopackage: Path) -> None:
    """SQLite would play the log of an old file into a new one of the same name."""
    for ending in SQLITE_LOGS:
        remove_file(Path(f"{geopackage}{ending}"))


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Give a temporary folder. On Windows, files from `tempfile`'s stay private to their owner."""
    scratch = folder / f".mcrown-{uuid4().hex[:8]}"
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


@dataclass(frozen=True)
class Outputs:
    """The files that one job writes into a folder. Another job's count as somebody else's."""

    folder: Path
    owner: str  # the job, or the file that a job writes
    # Where there is no record, as after version 0.2, this gives the files known to be ours.
    recognised: Callable[[], Iterable[Path]] = tuple

    @classmethod
    def of_file(cls, path: Path, recognised: Callable[[], Iterable[Path]] = tuple) -> Outputs:
        """For a job whose output is one file, perhaps with companions beside it."""
        return cls(path.parent, path.name, recognised)

    @property
    def record_file(self) -> Path:
        return self.folder / RECORDS / f"{self.owner}.json"

    def _record(self) -> Record:
        with suppress(FileNotFoundError, NotADirectoryError, ValueError):
            stored = json.loads(self.record_file.read_bytes())
            if stored["format_version"] > FORMAT_VERSION:
                raise RefusalError(Message.NEWER_FORMAT, path=self.record_file)
            return dict(stored["files"])
        return {
            file.relative_to(self.folder).as_posix(): [digest_of(file) or EMPTY]
            for file in self.recognised()
            if file.is_file() and (file.suffix != ".qml" or file.read_bytes().startswith(OUR_STYLE))
        }

    def written(self) -> list[Path]:
        """The files that the job has ever written here."""
        return [self.folder / name for name in self._record()]

    def _replaceable(self, names: Iterable[str], record: Record) -> dict[str, str]:
        """Today's digest of each of these files, without the styles that are the user's own."""
        digests = {}
        for name in names:
            digest = digest_of(self.folder / name)
            if digest and digest in (EMPTY, *record.get(name, ())):
                digests[name] = digest
            elif not name.endswith(STYLES):
                cause = Message.OUTPUT_CHANGED if name in record else Message.OUTPUT_FOREIGN
                raise RefusalError(cause, path=self.folder / name)
        return digests

    def refuse_losses(self, *names: str, inputs: Iterable[str | None] = ()) -> None:
        """Refuse before the work if writing these files would replace an input or a person's work."""
        read = [Path(source.partition("|")[0]) for source in inputs if source]
        for file in (self.folder / name for name in names):
            if any(file.exists() and each.exists() and file.samefile(each) for each in read):
                raise RefusalError(Message.OUTPUT_IS_INPUT, path=file)
        self._replaceable(names, self._record())

    def fail_if_open(self, *names: str) -> None:
        """Raise OSError, before anything changes, for a file that Windows would not let us replace."""
        for file in filter(Path.exists, map(self.folder.joinpath, names)):
            _retried(partial(file.rename, file))

    def publish(self, stage: Path, last: str = "", dropped: Iterable[str] = ()) -> None:
        """Move the files of `stage` in, with `last` at the end, and then remove the `dropped` ones.

        The record is written first, and vouches for both the old and the new content of each file.
        So a job that is killed halfway finds only its own files when it runs again.
        """
        new = {f.relative_to(stage).as_posix(): f for f in stage.rglob("*") if f.is_file()}
        record = self._record()
        old = self._replaceable([*sorted(new, key=last.__eq__), *dropped], record)
        self.fail_if_open(*old)
        ours = {name: [old[name], digest_of(new[name]) or EMPTY] for name in old if name in new}
        with _recording, scratch_in(self.record_file.parent) as scratch:
            files = {**(self._record() if self.record_file.exists() else record), **ours}
            draft = scratch / "record"
            draft.write_text(json.dumps({"format_version": FORMAT_VERSION, "files": files}))
            flush_to_disk(draft)
            move_file(draft, self.record_file)
        for name in old:
            target = self.folder / name
            if name.lower().endswith(".gpkg"):
                remove_logs(target)
            if name in new:
                target.parent.mkdir(parents=True, exist_ok=True)
                move_file(new[name], target)
            else:
                remove_file(target)

    @contextmanager
    def staged(self, dropped: Iterable[str] = ()) -> Iterator[Path]:
        """Give a folder to write into. Its files are published if the block succeeds."""
        with scratch_in(self.folder) as stage:
            yield stage
            for file in stage.iterdir():
                flush_to_disk(file)
            self.publish(stage, dropped=dropped)
