"""Drawing and clicking on the map. Shapes and points are in the canvas's CRS."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto

from qgis.core import Qgis, QgsGeometry, QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsMapToolPan, QgsRubberBand
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtGui import QColor, QKeyEvent

DRAG_PIXELS = 8
LEFT = Qt.MouseButton.LeftButton


def rubber_band(canvas: QgsMapCanvas, colour: str = "#00e5ff") -> QgsRubberBand:
    band = QgsRubberBand(canvas, Qgis.GeometryType.Polygon)
    band.setStrokeColor(QColor(colour))
    band.setFillColor(QColor(0, 0, 0, 0))
    band.setWidth(2)
    return band


class Sketch(Enum):
    AREA = auto()  # a drag gives a rectangle
    OUTLINE = auto()  # a drag is freehand
    LINE = auto()
    STROKE = auto()  # a drag gives a line, and a click a point at once


class SketchTool(QgsMapTool):
    """Drag, or click corners and end with a right click. Backspace takes a corner back, Escape all.

    Corners stay while another tool is in use, and when `take` returns False.
    """

    def __init__(
        self, canvas: QgsMapCanvas, kind: Sketch, take: Callable[[QgsGeometry], bool]
    ) -> None:
        super().__init__(canvas)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self._kind, self._take = kind, take
        self._band = rubber_band(canvas)
        self._band.setLineStyle(Qt.PenStyle.DashLine)
        self._corners: list[QgsPointXY] = []
        self._stroke: list[QPoint] = []

    def _shape(self, corners: list[QgsPointXY]) -> QgsGeometry:
        if self._kind in (Sketch.LINE, Sketch.STROKE) or len(corners) < 3:
            return QgsGeometry.fromPolylineXY(corners)
        return QgsGeometry.fromPolygonXY([corners])

    def _dragged(self) -> list[QgsPointXY]:
        """The corners of the drag under way, or none if the mouse has hardly moved."""
        stroke = self._stroke
        if all((point - stroke[0]).manhattanLength() < DRAG_PIXELS for point in stroke):
            return []
        if self._kind is Sketch.AREA:
            start, end = stroke[0], stroke[-1]
            stroke = [start, QPoint(end.x(), start.y()), end, QPoint(start.x(), end.y())]
        return [self.toMapCoordinates(point) for point in stroke]

    def _show(self, corners: list[QgsPointXY]) -> None:
        self._band.setToGeometry(self._shape(corners) if corners else QgsGeometry())

    @property
    def under_way(self) -> bool:
        return bool(self._corners or self._stroke)

    def clear(self) -> None:
        self._corners, self._stroke = [], []
        self._show([])

    def remove(self) -> None:
        self.canvas().scene().removeItem(self._band)

    def _finish(self) -> None:
        shape = self._shape(self._corners)
        size = shape.length() if self._kind is Sketch.LINE else shape.makeValid().area()
        if size > 0 and self._take(shape):
            self.clear()

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == LEFT:
            self._stroke = [event.pixelPoint()]

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if self._stroke:
            self._stroke.append(event.pixelPoint())
        self._show(self._dragged() or [*self._corners, event.mapPoint()])

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == LEFT:
            self._stroke.append(event.pixelPoint())
            dragged, self._stroke = self._dragged(), []
            if self._kind is Sketch.STROKE:
                self.clear()
                point = QgsGeometry.fromPointXY(event.mapPoint())
                self._take(self._shape(dragged) if dragged else point)
                return
            self._corners = dragged or [*self._corners, event.mapPoint()]
            self._show(self._corners)
            if dragged:
                self._finish()
        elif event.button() == Qt.MouseButton.RightButton and self._corners:
            self._finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.clear()
        elif event.key() == Qt.Key.Key_Backspace:
            self._corners = self._corners[:-1]
            self._show(self._corners)
            event.ignore()  # which tells QGIS not to delete the selected features as well


class ClickTool(QgsMapToolPan):
    """Dragging pans. A click goes to `take`, with the keys that were held."""

    def __init__(
        self, canvas: QgsMapCanvas, take: Callable[[QgsPointXY, Qt.KeyboardModifier], object]
    ) -> None:
        super().__init__(canvas)
        self._take = take

    def flags(self) -> QgsMapTool.Flags:
        """Without QGIS's zoom rectangle, which would take every click with Shift."""
        return super().flags() & ~QgsMapTool.Flag.AllowZoomRect

    def canvasDoubleClickEvent(self, event: QgsMapMouseEvent) -> None:
        """Two quick clicks are two clicks, and do not zoom."""

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        if self.isDragging() or event.button() != LEFT:
            super().canvasReleaseEvent(event)
        else:
            self._take(event.mapPoint(), event.modifiers())
