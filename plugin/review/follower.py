"""The canvas follows the current crown."""

from __future__ import annotations

from qgis.core import QgsGeometry, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtGui import QColor

from ..map_tools import rubber_band

FIRST_VIEW = 7  # crown widths across the canvas when a review starts
LEAST_VIEW = 1.6


class Follower:
    def __init__(self, canvas: QgsMapCanvas, layer: QgsVectorLayer) -> None:
        self._canvas, self._layer, self._zoomed = canvas, layer, False
        self._ring = rubber_band(canvas, "#ffffff")
        self._ring.setSecondaryStrokeColor(QColor("#000000"))

    def show(self, outline: QgsGeometry | None, move: bool) -> None:
        """Ring the crown from just outside, so that its edge stays visible. The user's zoom is kept."""
        if outline is None or outline.isEmpty():
            self._ring.setToGeometry(QgsGeometry())
            return
        self._ring.setToGeometry(outline.buffer(0.05 * outline.area() ** 0.5, 4), self._layer)
        if not move:
            return
        box = self._canvas.mapSettings().layerExtentToOutputExtent(
            self._layer, outline.boundingBox()
        )
        view, size = self._canvas.extent(), max(box.width(), box.height())
        if self._zoomed and LEAST_VIEW * size < min(view.width(), view.height()) < 100 * size:
            self._canvas.setCenter(box.center())
        else:
            side = FIRST_VIEW * size
            self._canvas.setExtent(QgsRectangle.fromCenterAndSize(box.center(), side, side))
        self._zoomed = True
        self._canvas.refresh()

    def set_visible(self, visible: bool) -> None:
        self._ring.setOpacity(float(visible))

    def remove(self) -> None:
        self._canvas.scene().removeItem(self._ring)
