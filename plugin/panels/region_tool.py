"""Drawing a region on the map."""

from __future__ import annotations

from qgis.core import Qgis, QgsGeometry, QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand
from qgis.PyQt.QtCore import QPoint, Qt, pyqtSignal
from qgis.PyQt.QtGui import QColor, QKeyEvent

DRAG_PIXELS = 8


def rubber_band(canvas: QgsMapCanvas, colour: str = "#00e5ff") -> QgsRubberBand:
    band = QgsRubberBand(canvas, Qgis.GeometryType.Polygon)
    band.setStrokeColor(QColor(colour))
    band.setFillColor(QColor(0, 0, 0, 0))
    band.setWidth(2)
    return band


class RegionTool(QgsMapTool):
    """Drag a rectangle, or click a polygon's corners and end with a right click.

    Corners stay while another tool is in use. Backspace takes one back, and Escape all.
    """

    drawn = pyqtSignal(QgsGeometry)

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.sketch = rubber_band(canvas)
        self.sketch.setLineStyle(Qt.PenStyle.DashLine)
        self._corners: list[QgsPointXY] = []
        self._pressed: QPoint | None = None

    def _rectangle(self, event: QgsMapMouseEvent) -> QgsGeometry | None:
        start, end = self._pressed, event.pixelPoint()
        if start is None or self._corners or (end - start).manhattanLength() < DRAG_PIXELS:
            return None
        corners = (start, QPoint(end.x(), start.y()), end, QPoint(start.x(), end.y()))
        return QgsGeometry.fromPolygonXY([[self.toMapCoordinates(corner) for corner in corners]])

    def _show(self, *more: QgsPointXY) -> None:
        self.sketch.reset(Qgis.GeometryType.Polygon)
        for corner in (*self._corners, *more):
            self.sketch.addPoint(corner)

    def clear(self) -> None:
        self._corners, self._pressed = [], None
        self._show()

    def _finish(self, shape: QgsGeometry) -> None:
        self.clear()
        if shape.makeValid().area() > 0:
            self.drawn.emit(shape)

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.pixelPoint()

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if rectangle := self._rectangle(event):
            self.sketch.setToGeometry(rectangle)
        elif self._corners:
            self._show(event.mapPoint())

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton and len(self._corners) >= 3:
            self._finish(QgsGeometry.fromPolygonXY([self._corners]))
        elif rectangle := self._rectangle(event):
            self._finish(rectangle)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._corners.append(event.mapPoint())
            self._show()
        self._pressed = None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() == Qt.Key.Key_Backspace:
            self._corners = self._corners[:-1]
            self._show()
            event.ignore()  # which tells QGIS not to delete the selected features as well
