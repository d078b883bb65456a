"""Which of the loaded maps and orthophotos belong together, wherever their folder has moved.

These are first guesses for the panels. Only the engine can read an orthophoto's fingerprint.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from qgis.core import QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer

from ..mcrown_core.contract.project import UNREVIEWED, ProjectImage, connected, read_state
from ..mcrown_core.contract.reporting import RefusalError
from .layers import file_of, project_of


class LoadedMap(NamedTuple):
    layer: QgsVectorLayer
    project: Path
    image: ProjectImage


def maps_among(layers: Iterable[QgsMapLayer | None]) -> list[LoadedMap]:
    maps = []
    for layer in layers:
        if isinstance(layer, QgsVectorLayer) and (project := project_of(layer)):
            with suppress(RefusalError):  # it is said when a job or the review starts
                maps.append(LoadedMap(layer, project, read_state(project).image))
    return maps


def loaded_maps() -> list[LoadedMap]:
    return maps_among(QgsProject.instance().mapLayers().values())


def maps_of(orthophoto: QgsMapLayer | None) -> list[LoadedMap]:
    return [
        each for each in loaded_maps() if orthophoto and orthophoto_of(each.image) is orthophoto
    ]


def main_map(maps: list[LoadedMap]) -> LoadedMap:
    """Of one orthophoto's maps, give the most reviewed, and among equals the first large one."""
    if len(maps) == 1:
        return maps[0]
    counts = []
    for each in maps:
        with connected(each.project) as database:
            query = f"SELECT total(NOT ({UNREVIEWED})), count(*) FROM crowns"  # nosec B608
            counts.append(database.execute(query).fetchone())
    most = max(crowns for _, crowns in counts)
    ranks = [(reviewed, crowns > most / 2) for reviewed, crowns in counts]
    return maps[ranks.index(max(ranks))]


def likeness(recorded: str, file: Path | None) -> int:
    """How many of the last parts of their paths agree, or 0 if `file` cannot be the recorded image.

    Programs give every flight one file name, so an original that is still there must match in size.
    """
    original = Path(recorded)
    with suppress(OSError):
        if file is None or (original.is_file() and original.stat().st_size != file.stat().st_size):
            return 0
    pairs = zip(PureWindowsPath(recorded).parts[::-1], PureWindowsPath(file or "").parts[::-1])
    return [*(first == second for first, second in pairs), False].index(False)


def orthophoto_of(image: ProjectImage) -> QgsRasterLayer | None:
    layers = QgsProject.instance().mapLayers().values()
    alike = {
        layer: likeness(image.path, file_of(layer))
        for layer in layers
        if isinstance(layer, QgsRasterLayer)
    }
    return max(filter(alike.get, alike), key=alike.__getitem__, default=None)
