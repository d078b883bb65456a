"""A disposable cache of pooled crown features, so that only new or reshaped crowns are read again."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..contract.merge import OutputFolder
from ..contract.project import is_project

NAME = "crown-features.cache"
MAP_CONTEXT = b"map"  # This key holds the context of the descriptors that the last map left.


def cache_keys(context: bytes, outlines: Sequence[bytes]) -> list[bytes]:
    """Give each outline's WKB a key. `context` holds all else that would change its features."""
    return [hashlib.sha256(context + wkb).digest()[:16] for wkb in outlines]


class FeatureCache:
    """A cache that cannot be read or written costs time, and never the job."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @classmethod
    def for_job(cls, crowns: Path, output: Path) -> "FeatureCache":
        """Beside the crowns if they are a project, and otherwise beside the output."""
        return cls((crowns if is_project(crowns) else output).with_name(NAME))

    @classmethod
    def staged(cls, folder: OutputFolder) -> "FeatureCache":
        """That of a map's run, which joins the folder's own if the run succeeds."""
        return cls(folder.staging / NAME)

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path)) as database, database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS features_v2 (key BLOB PRIMARY KEY, value BLOB)"
            )
            yield database

    def get(self, keys: Sequence[bytes]) -> dict[bytes, NDArray[np.float16]]:
        found = {}
        if self._path.exists():
            with suppress(sqlite3.Error), self._database() as database:
                for key in keys:
                    for (value,) in database.execute(
                        "SELECT value FROM features_v2 WHERE key = ?", (key,)
                    ):
                        found[key] = np.frombuffer(value, np.float16)
        return found

    def put(self, features: dict[bytes, NDArray[np.float16]]) -> None:
        rows = ((key, value.tobytes()) for key, value in features.items())
        with suppress(sqlite3.Error), self._database() as database:
            database.executemany("INSERT OR REPLACE INTO features_v2 VALUES (?, ?)", rows)

    def put_mapped(
        self, context: bytes, outlines: Sequence[bytes], descriptors: NDArray[np.float16]
    ) -> None:
        """Keep a map's descriptors, so that `get_mapped` needs neither the model nor the imagery."""
        rows = dict(zip(cache_keys(context, outlines), descriptors, strict=True))
        self.put(rows | {MAP_CONTEXT: np.frombuffer(context, np.float16)})

    def get_mapped(self, outlines: Sequence[bytes]) -> dict[int, NDArray[np.float16]]:
        """Give the map's descriptors by the index of the outline's WKB, for those that have one."""
        context = self.get([MAP_CONTEXT]).get(MAP_CONTEXT)
        keys = [] if context is None else cache_keys(context.tobytes(), outlines)
        found = self.get(keys)
        return {index: found[key] for index, key in enumerate(keys) if key in found}

    def move_to(self, folder: Path) -> None:
        """Add these features to the folder's cache, or become that."""
        with suppress(OSError, sqlite3.Error):
            if not (folder / NAME).exists():
                self._path.rename(folder / NAME)
            elif self._path.exists():
                with FeatureCache(folder / NAME)._database() as database:
                    database.execute("ATTACH ? AS run", (str(self._path),))
                    database.execute(
                        """INSERT OR REPLACE INTO features_v2 SELECT * FROM run.features_v2 AS new
                        WHERE value IS NOT (SELECT value FROM main.features_v2 WHERE key = new.key)"""
                    )
                self._path.unlink()
