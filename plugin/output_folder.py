"""A lasting place for each orthophoto's map."""

from __future__ import annotations

import json
from itertools import count
from pathlib import Path

from qgis.core import QgsFileUtils, QgsMapLayer, QgsProject
from qgis.PyQt.QtCore import QDir, QStandardPaths

from ..mcrown_core.contract.merge import RECORD
from .layers import file_of
from .loaded_maps import likeness, main_map, maps_of

FOLDER_PROPERTY = "monocrown/output"


def _mapped_image(folder: Path) -> str:
    """Where the orthophoto of the folder's map lay. It is empty if the folder holds no map."""
    try:
        return str(json.loads((folder / RECORD).read_text(encoding="utf-8"))["image"])
    except (OSError, ValueError, KeyError):
        return ""


def home_folder() -> Path:
    """Beside the QGIS project, or in Documents."""
    home = QgsProject.instance().homePath()
    if not home or Path(home).is_relative_to(QDir.tempPath()):
        home = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(home, "MonoCrown")


def lasting_folder(name: str, image: Path | None = None) -> Path:
    """A folder of this name, numbered if need be, that is empty or holds the map of `image`."""
    home, name = home_folder(), QgsFileUtils.stringToSafeFilename(name)
    folders = (home / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(f for f in folders if not any(f.glob("[!.]*")) or likeness(_mapped_image(f), image))


def default_folder(layer: QgsMapLayer) -> Path:
    """The folder of the orthophoto's main map, or else the one used last, or else a new one."""
    if maps := maps_of(layer):
        return main_map(maps).project.parent
    image, last = file_of(layer), layer.customProperty(FOLDER_PROPERTY)
    mapped = Path(_mapped_image(Path(last)) if last else "")
    # If the image has moved or been copied since, the folder that was remembered is the old one.
    moved = image and mapped.name == image.name and mapped != image
    if mapped.name and not moved:
        return Path(last)
    return lasting_folder(image.stem if image else layer.name(), image)


def remember_folder(layer: QgsMapLayer, folder: Path) -> None:
    layer.setCustomProperty(FOLDER_PROPERTY, str(folder))
