"""A lasting place for each orthophoto's map."""

from __future__ import annotations

import json
from itertools import count
from pathlib import Path

from qgis.core import QgsMapLayer, QgsProject
from qgis.PyQt.QtCore import QDir, QStandardPaths

from ...mcrown_core.contract.merge import RECORD
from ..layers import file_of

FOLDER_PROPERTY = "monocrown/output"


def _free_for(folder: Path, image: Path) -> bool:
    try:
        return Path(json.loads((folder / RECORD).read_text(encoding="utf-8"))["image"]) == image
    except (OSError, ValueError, KeyError):
        return not any(folder.glob("[!.]*"))


def default_folder(layer: QgsMapLayer) -> Path:
    """The one used last for this layer, or else one beside the QGIS project or in Documents.

    Photogrammetry programs give every flight the same file name, so names are numbered.
    """
    if remembered := layer.customProperty(FOLDER_PROPERTY):
        return Path(remembered)
    home = QgsProject.instance().homePath()
    if not home or Path(home).is_relative_to(QDir.tempPath()):
        home = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    image = file_of(layer) or Path("map")
    names = (image.stem if number == 1 else f"{image.stem}-{number}" for number in count(1))
    return next(
        folder for name in names if _free_for(folder := Path(home, "MonoCrown", name), image)
    )


def remember_folder(layer: QgsMapLayer, folder: Path) -> None:
    layer.setCustomProperty(FOLDER_PROPERTY, str(folder))
