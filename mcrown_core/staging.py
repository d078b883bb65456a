"""Files that appear whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Give a path to write to. On success it, and any sidecar files, take their final place."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".mcrown-", dir=path.parent) as folder:
        yield Path(folder, path.name)
        for file in Path(folder).iterdir():
            file.replace(path.with_name(file.name))
