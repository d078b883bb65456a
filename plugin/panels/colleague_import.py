"""Asking for a colleague's file, and taking it in without holding QGIS up."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsCoordinateTransform,
    QgsProject,
    QgsTask,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QFileDialog, QWidget

from ...mcrown_core.contract.project import CROWNS, is_project, read_state
from ..review.colleague import opinions, take_in
from ..review.session import Session
from ..review.store import ReviewError
from ..translation import tr

_tasks: list[QgsTask] = []  # a task without a Python reference is lost


def import_colleague(parent: QWidget, session: Session) -> None:
    kinds = tr("Reviewed crowns") + " (*.gpkg *.geojson *.fgb *.shp)"
    path, _ = QFileDialog.getOpenFileName(
        parent, tr("A colleague's reviewed crowns"), str(session.folder), kinds
    )
    if path:
        session.guarded(lambda: _start(session, Path(path)))


def _start(session: Session, path: Path) -> None:
    session.refuse_unless_free()
    legend = read_state(path).legend if is_project(path) else ()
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
    to_project = QgsCoordinateTransform(layer.crs(), session.layer.crs(), QgsProject.instance())
    if not to_project.transformBoundingBox(layer.extent()).intersects(session.orthophoto.extent()):
        raise ReviewError(tr("The crowns of {path} lie outside this orthophoto.").format(path=path))
    source, store, ground = QgsVectorLayerFeatureSource(layer), session.store, session.ground

    def work(task: QgsTask) -> Counter[str]:
        theirs = list(opinions(source.getFeatures(), to_project))
        with store.step("import", file=path.name) as step:
            return take_in(step, ground, theirs, legend)

    def done(error: Exception | None, counts: Counter[str] | None = None) -> None:
        if sip.isdeleted(session):
            return
        session.importing = False
        if error:
            session.said.emit(str(error), True)
            return
        session.after_edit()
        session.line_up(session.order, session.filter)
        text = tr(
            "{taken} crowns taken over, {same} agreed already, {disputed} conflicts. Conflicts "
            "come first in the queue."
        )
        session.said.emit(text.format_map(counts or Counter()), False)

    session.importing = True
    session.said.emit(tr("Importing…"), False)
    _tasks[:] = [task for task in _tasks if not sip.isdeleted(task)]
    _tasks.append(
        QgsTask.fromFunction(tr("Importing…"), work, on_finished=done, flags=QgsTask.Flag.Silent)
    )
    QgsApplication.taskManager().addTask(_tasks[-1])
