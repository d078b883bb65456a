"""Claiming an output folder for one run, and leaving nothing behind if that run fails."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ..contract.merge import OutputFolder
from ..contract.messages import Message
from ..contract.project import read_state, same_image
from ..contract.reporting import RefusalError, Reporter
from ..files.staging import locked, refuse_if_full
from ..geo.orthophoto import Orthophoto
from .project import Project


def existing_project(folder: OutputFolder, orthophoto: Orthophoto) -> Project | None:
    """The folder's project, if any. Refuses that of another orthophoto."""
    if not folder.project.exists():
        return None
    image = read_state(folder.project).image
    if not same_image(image.fingerprint, orthophoto.signature):
        raise RefusalError(Message.FOLDER_OTHER_IMAGE, path=folder.path, name=Path(image.path).name)
    return Project(folder.project)


@contextmanager
def orthophoto_of(project: Path, source: str, bands: Sequence[int] = ()) -> Iterator[Orthophoto]:
    """Open an orthophoto, and refuse it unless the project was mapped on it.

    `bands` count if the file does not name its own.
    """
    image = read_state(project).image
    with Orthophoto(source, image.gsd_m, bands) as orthophoto:
        if not same_image(image.fingerprint, orthophoto.signature):
            raise RefusalError(Message.PROJECT_OTHER_IMAGE, path=source, name=Path(image.path).name)
        yield orthophoto


@contextmanager
def claimed(folder: OutputFolder) -> Iterator[None]:
    made = [path for path in (folder.path, *folder.path.parents) if not path.exists()]
    folder.path.mkdir(parents=True, exist_ok=True)
    try:
        with locked(folder.path, folder.path):
            folder.staging.mkdir(exist_ok=True)
            handed_over = False
            try:
                yield
                handed_over = folder.ready.exists()  # for QGIS to publish
            except Exception:
                refuse_if_full(folder.path)  # GDAL and SQLite have many words for it
                raise
            finally:
                if not handed_over:
                    shutil.rmtree(folder.staging, ignore_errors=True)
    finally:
        with suppress(OSError):
            for path in made:
                path.rmdir()


def resumable_work(folder: OutputFolder, key: str, reporter: Reporter) -> Path:
    """Give the folder in which the job with this key goes on. What another has left is of no use."""
    for other in set(folder.work.glob("*")) - {folder.work / key}:
        reporter.note(Message.STARTING_OVER)
        shutil.rmtree(other, ignore_errors=True)
    return folder.work / key
