"""Taking a file of others' labels into a project, without holding QGIS up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsCoordinateTransform,
    QgsProject,
    QgsRectangle,
    QgsTask,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.PyQt import sip

from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.project import CROWNS, is_project, read_state
from ..translation import message_text, tr
from .colleague import opinions, take_in
from .geometry import Ground
from .store import ReviewError, Store

_tasks: list[QgsTask] = []  # a task without a Python reference is lost


def import_file(
    path: Path,
    crowns: QgsVectorLayer,
    store: Store,
    done: Callable[[Exception | None, Counter[str]], None],
    within: QgsRectangle | None = None,
    stems_only: bool = False,
) -> None:
    """Raises ReviewError at once, or calls `done` later with the counts of `take_in`."""
    if crowns.isModified():
        raise ReviewError(message_text(Message.PROJECT_IN_USE, {"path": store.path}))
    ours, theirs = read_state(store.path), read_state(path) if is_project(path) else None
    if theirs and theirs.image.fingerprint != ours.image.fingerprint:
        text = tr(
            "{path} is a review of another orthophoto, on which other trees may stand. Ask for "
            "their review of this one."
        )
        raise ReviewError(text.format(path=path))
    legend = theirs.legend if theirs else ()
    options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
    options.skipCrsValidation = True
    layer = QgsVectorLayer(
        f"{path}|layername={CROWNS}" if legend else str(path), "", "ogr", options
    )
    if not layer.isValid() or not {"species", "status"} <= set(layer.fields().names()):
        text = tr(
            "{path} has no layer with the fields species and status. Ask for the crowns.gpkg of "
            "their review."
        )
        raise ReviewError(text.format(path=path))
    to_project = QgsCoordinateTransform(layer.crs(), crowns.crs(), QgsProject.instance())
    if within and not to_project.transformBoundingBox(layer.extent()).intersects(within):
        raise ReviewError(tr("The crowns of {path} lie outside this orthophoto.").format(path=path))
    source = QgsVectorLayerFeatureSource(layer)
    ground = Ground(crowns.dataProvider().crs(), ours.image.unit_m)

    def work(task: QgsTask) -> Counter[str]:
        said = list(opinions(source.getFeatures(), to_project, stems_only))
        with store.step("import", file=path.name) as step:
            return take_in(step, ground, said, legend)

    def finished(error: Exception | None, counts: Counter[str] | None = None) -> None:
        done(error, counts or Counter())

    _tasks[:] = [task for task in _tasks if not sip.isdeleted(task)]
    _tasks.append(
        QgsTask.fromFunction(
            tr("Importing…"), work, on_finished=finished, flags=QgsTask.Flag.Silent
        )
    )
    QgsApplication.taskManager().addTask(_tasks[-1])
