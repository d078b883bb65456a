"""Small pictures of crowns, cut from the orthophoto in the background."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProject,
    QgsRasterBlockFeedback,
    QgsRasterLayer,
    QgsRasterPipe,
    QgsRasterProjector,
    QgsRectangle,
)
from qgis.PyQt.QtCore import QObject, QRectF, Qt, QThread, pyqtSignal
from qgis.PyQt.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from ...mcrown_core.contract.steps import Row
from .geometry import outline_of, polygons_of

MAX_SIDE = 256  # pixels
MAX_KEPT = 600
FRAME = 1.35  # a picture's side, in widths of its crown


class Picture(NamedTuple):
    image: QImage
    outline: QPainterPath  # within the unit square

    def paint(self, painter: QPainter, place: QRectF, colour: str | None) -> None:
        """Without a colour, the outline is left out."""
        painter.setRenderHints(
            QPainter.RenderHint.SmoothPixmapTransform | QPainter.RenderHint.Antialiasing
        )
        painter.drawImage(place, self.image)
        if colour:
            onto = QTransform(place.width(), 0, 0, place.height(), place.x(), place.y())
            for ink, width in ((QColor(0, 0, 0, 150), 2.8), (QColor(colour), 1.2)):
                pen = QPen(ink, width)
                pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
                painter.strokePath(onto.map(self.outline), pen)


class Pictures(QObject):
    """One thread reads them through its own copy of the layer's renderer. They are kept by outline."""

    arrived = pyqtSignal()
    _cut = pyqtSignal(object, object)

    def __init__(self, orthophoto: QgsRasterLayer, crs: QgsCoordinateReferenceSystem) -> None:
        super().__init__()
        self._kept: dict[bytes, Picture] = {}
        self._asked: dict[bytes, Future[None]] = {}
        self._wanted: dict[object, set[bytes]] = {}
        self._pixel = orthophoto.rasterUnitsPerPixelX() if orthophoto.crs() == crs else 0
        self._feedback, self._pipe = QgsRasterBlockFeedback(), QgsRasterPipe()
        projector = QgsRasterProjector()
        projector.setCrs(orthophoto.crs(), crs, QgsProject.instance().transformContext())
        stages = orthophoto.dataProvider(), orthophoto.renderer(), orthophoto.brightnessFilter()
        for stage in (*(each.clone() for each in stages), projector):
            self._pipe.set(stage)
        self._pipe.moveToThread(None)
        self._reader = ThreadPoolExecutor(
            1, initializer=lambda: self._pipe.moveToThread(QThread.currentThread())
        )
        self._cut.connect(self._keep)

    def of(self, crown: Row) -> Picture | None:
        return self._kept.get(crown["geom"])

    def want(self, viewer: object, crowns: Iterable[Row]) -> None:
        """Read these next, and forget what this viewer wanted before and has scrolled past."""
        rows = {crown["geom"]: crown for crown in crowns}
        self._wanted[viewer] = set(rows)
        for key in set(self._asked).difference(*self._wanted.values()):
            self._asked.pop(key).cancel()
        for key, crown in rows.items():
            if key not in self._kept and key not in self._asked:
                self._asked[key] = self._reader.submit(self._read, crown)

    def _read(self, crown: Row) -> None:
        shape, path = outline_of(crown), QPainterPath()
        box = shape.boundingBox()
        side = FRAME * max(box.width(), box.height()) or 1
        frame = QgsRectangle.fromCenterAndSize(box.center(), side, side)
        # At the image's own pixels, so that Qt enlarges them smoothly.
        pixels = max(2, min(MAX_SIDE, round(side / self._pixel))) if self._pixel else MAX_SIDE
        image = self._pipe.last().block(1, frame, pixels, pixels, self._feedback).image()
        for part in polygons_of(shape):
            part.translate(-frame.xMinimum(), -frame.yMaximum())
            path.addPolygon(part.asQPolygonF())
        outline = QTransform.fromScale(1 / side, -1 / side).map(path)
        self._cut.emit(crown["geom"], Picture(image, outline))

    def _keep(self, key: bytes, picture: Picture) -> None:
        self._asked.pop(key, None)
        self._kept[key] = picture
        if len(self._kept) > MAX_KEPT:
            shown = set().union(*self._wanted.values())
            self._kept.pop(next((old for old in self._kept if old not in shown), b""), None)
        self.arrived.emit()

    def stop(self) -> None:
        """Also let go of the orthophoto's file."""
        self._feedback.cancel()
        self._reader.shutdown(cancel_futures=True)
        self.blockSignals(True)
        del self._pipe
