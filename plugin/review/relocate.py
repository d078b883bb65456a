"""Moving a project out of a folder that the system or QGIS will empty."""

from __future__ import annotations

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from qgis.core import QgsDataProvider

from ...mcrown_core.contract.change_layer import CHANGES_FILE
from ...mcrown_core.contract.merge import OTHER_CANOPY
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.outputs import RECORDS
from ...mcrown_core.contract.project import connected
from ...mcrown_core.contract.reporting import RefusalError
from ..layers import layers_of, result_layers

COMPANIONS = (
    "*.qml",
    "*.aux.xml",
    "run.json",
    OTHER_CANOPY,
    "*.cache",
    "models/*",
    f"{RECORDS}/*.json",
)


def move_project(project: Path, folder: Path) -> Path:
    """Copy the project and its map to `folder`, and point the loaded layers at the copies."""
    target = folder / project.name
    if target.exists():
        raise RefusalError(Message.PROJECT_EXISTS, path=folder)
    rasters = [
        result.file
        for result in result_layers(project.parent)
        if not result.is_vector and result.file.exists()
    ]
    databases = list(filter(Path.exists, (project.with_name(CHANGES_FILE), project)))
    try:
        for file in (
            *rasters,
            *(file for pattern in COMPANIONS for file in project.parent.glob(pattern)),
        ):
            copy = folder / file.relative_to(project.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, copy)
        folder.mkdir(parents=True, exist_ok=True)
        for database in databases:
            partial = (folder / database.name).with_suffix(".partial")
            with connected(database) as source, closing(sqlite3.connect(partial)) as copied:
                source.backup(copied)  # a copy of the file would lack its write-ahead log
            partial.replace(folder / database.name)
    except (OSError, sqlite3.Error) as error:
        raise RefusalError(Message.CANNOT_WRITE, path=folder, reason=error) from error
    for file in (*databases, *rasters):
        for layer in layers_of(file):
            source_text = "|".join([str(folder / file.name), *layer.source().split("|")[1:]])
            layer.setDataSource(
                source_text, layer.name(), layer.providerType(), QgsDataProvider.ProviderOptions()
            )
    return target
