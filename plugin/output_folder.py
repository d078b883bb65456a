"""A lasting place for each orthophoto's map."""

from __future__ import annotations

import json
from itertools import count
from pathlib import Path

from qgis.core import QgsFileUtils, QgsMapLayer, QgsProject
from qgis.PyQt.QtCore import QDir, QStandardPaths

from ..mcrown_core.contract.merge import RECORD
from .layers import file_of

FOLDER_PROPERTY = "monocrown/output"


def _holds_map_of(folder: Path, image: Path) -> bool:
    try:
        return Path(json.loads((folder / RECORD).read_text(encoding="utf-8"))["image"]) == image
    except (OSError, ValueError, KeyError):
        return False


def home_folder() -> Path:
    """Beside the QGIS project, or in Documents."""
    home = QgsProject.instance().homePath()
    if not home or Path(home).is_relative_to(QDir.tempPath()):
        home = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(home, "MonoCrown")


def lasting_folder(name: str, image: Path | None = None) -> Path:
    """One that is empty, or holds the map of `image`."""
    home, name = home_folder(), QgsFileUtils.stringToSafeFilename(name)
    folders = (home / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(
        f for f in folders if not any(f.glob("[!.]*")) or (image and _holds_map_of(f, image))
    )


def default_folder(layer: QgsMapLayer) -> Path:
    """The one used last for this layer. Programs give every flight one file name, so it may be numbered."""
    if remembered := layer.customProperty(FOLDER_PROPERTY):
        return Path(remembered)
    image = file_of(layer)
    return lasting_folder(image.stem if image else layer.name(), image)


def remember_folder(layer: QgsMapLayer, folder: Path) -> None:
    layer.setCustomProperty(FOLDER_PROPERTY, str(folder))
