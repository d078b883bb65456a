"""A disposable cache of pooled crown features, so that only new or reshaped crowns are read again."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..contract.project import is_project

NAME = "crown-features.cache"


class FeatureCache:
    """A cache that cannot be read or written costs time, and never the job."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @classmethod
    def for_job(cls, crowns: Path, output: Path) -> "FeatureCache":
        """Beside the crowns if they are a project, and otherwise beside the output."""
        return cls((crowns if is_project(crowns) else output).with_name(NAME))

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self._path)) as database, database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS features_v1 (key BLOB PRIMARY KEY, value BLOB)"
            )
            yield database

    def get(self, keys: Sequence[bytes]) -> dict[bytes, NDArray[np.float32]]:
        found = {}
        if self._path.exists():
            with suppress(sqlite3.Error), self._database() as database:
                for key in keys:
                    for (value,) in database.execute(
                        "SELECT value FROM features_v1 WHERE key = ?", (key,)
                    ):
                        found[key] = np.frombuffer(value, np.float32)
        return found

    def put(self, features: dict[bytes, NDArray[np.float32]]) -> None:
        rows = ((key, value.tobytes()) for key, value in features.items())
        with suppress(sqlite3.Error), self._database() as database:
            database.executemany("INSERT OR REPLACE INTO features_v1 VALUES (?, ?)", rows)
