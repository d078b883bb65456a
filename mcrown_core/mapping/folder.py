"""Claiming an output folder for one run, and leaving nothing behind if that run fails."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..contract.merge import CONFIDENCE, DEPTH, RECORD, SPECIES, OutputFolder
from ..contract.messages import Message, RefusalError
from ..contract.project import ProjectState, read_state
from ..geo.orthophoto import Orthophoto
from ..staging import locked

# After these the prediction is whole, and the next run of the same job need not repeat it.
WORTH_KEEPING = (Message.PROJECT_CHANGED, Message.PROJECT_IN_USE, Message.CANNOT_WRITE)


def existing_project(folder: OutputFolder, orthophoto: Orthophoto) -> ProjectState | None:
    """The folder's project, if any. Refuses a folder whose files belong to something else."""
    if folder.project.exists():
        state = read_state(folder.project)
        if state.image.fingerprint != orthophoto.fingerprint:
            raise RefusalError(
                Message.FOLDER_OTHER_IMAGE, path=folder.path, name=Path(state.image.path).name
            )
        return state
    if not (folder.path / RECORD).exists() and not folder.ready.exists():
        for name in (SPECIES, CONFIDENCE, DEPTH):
            if (folder.path / name).exists():
                raise RefusalError(Message.FOLDER_FOREIGN, path=folder.path / name)
    return None


@contextmanager
def claimed(folder: OutputFolder) -> Iterator[None]:
    made = [path for path in (folder.path, *folder.path.parents) if not path.exists()]
    folder.staging.mkdir(parents=True, exist_ok=True)
    keep = True
    try:
        with locked(folder.staging, folder.path):
            keep = False
            yield
            keep = folder.ready.exists()  # handed over, for QGIS to publish
    except RefusalError as refusal:
        keep = keep or refusal.message in WORTH_KEEPING
        raise
    finally:
        if not keep:
            shutil.rmtree(folder.staging, ignore_errors=True)
            with suppress(OSError):
                for path in made:
                    path.rmdir()
