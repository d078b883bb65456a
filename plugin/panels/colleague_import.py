"""Asking for a colleague's file."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QFileDialog, QWidget

from ..review.importing import import_file
from ..review.session import Session
from ..translation import tr


def import_colleague(parent: QWidget, session: Session) -> None:
    kinds = tr("Reviewed crowns") + " (*.gpkg *.geojson *.fgb *.shp)"
    path, _ = QFileDialog.getOpenFileName(
        parent, tr("A colleague's reviewed crowns"), str(session.folder), kinds
    )
    if path:
        session.guarded(lambda: _start(session, Path(path)))


def _start(session: Session, path: Path) -> None:
    session.refuse_unless_free()

    def done(error: Exception | None, counts: Counter[str]) -> None:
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
        session.said.emit(text.format_map(counts), False)

    import_file(path, session.layer, session.store, done, session.orthophoto.extent())
    session.importing = True
    session.said.emit(tr("Importing…"), False)
