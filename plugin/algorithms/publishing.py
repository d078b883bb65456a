"""Publishing a finished run into a folder whose layers QGIS may have open."""

from __future__ import annotations

from ...mcrown_core.contract.merge import RASTERS, RECORD, OutputFolder, publish
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.project import read_state, refuse_if_being_edited
from ...mcrown_core.contract.reporting import RefusalError
from ..layers import layers_of, refresh_crowns
from ..main_thread import on_main_thread
from .released import released


def refuse_unsaved_edits(folder: OutputFolder) -> None:
    """Refuse while there are unsaved edits, which could belong to crowns that the run replaces."""
    modified = on_main_thread(lambda: [layer.isModified() for layer in layers_of(folder.project)])
    if any(modified):
        raise RefusalError(Message.PROJECT_IN_USE, path=folder.project)
    if folder.project.exists() and not modified:
        refuse_if_being_edited(folder.project)


def publish_rasters(folder: OutputFolder) -> None:
    """Move the staged files in, while QGIS lets go of the rasters. Any thread may call this."""
    with released([folder.path / name for name in RASTERS]):
        publish(folder)


def publish_into_qgis(folder: OutputFolder) -> None:
    """Publish a map and show it. The user's own styling stays unless the legend has grown."""
    refuse_unsaved_edits(folder)
    if not (folder.ready / RECORD).exists():  # another program's run has taken the stage since
        raise RefusalError(Message.FOLDER_BUSY, path=folder.path)
    before = read_state(folder.project).legend if folder.project.exists() else None
    publish_rasters(folder)
    grown = before is not None and read_state(folder.project).legend != before
    on_main_thread(lambda: refresh_crowns(folder.project, grown))
