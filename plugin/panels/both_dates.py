"""One tree at two dates, side by side. Panning or zooming either view moves both."""

from __future__ import annotations

from functools import partial

from qgis.core import QgsGeometry, QgsPointXY, QgsRasterLayer, QgsRectangle, QgsVectorLayer
from qgis.gui import QgisInterface, QgsDockWidget, QgsMapCanvas, QgsMapToolPan
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QTransform
from qgis.PyQt.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from ..review.follower import Follower
from ..translation import tr

VIEW = 4  # crown widths across the shorter side of a view
HEIGHT = 340  # pixels


class BothDates(QgsDockWidget):
    def __init__(self, iface: QgisInterface, crowns: QgsVectorLayer, old_units: float) -> None:
        """`old_units` is how many of the old image's units make one of the new image's."""
        super().__init__(tr("Before and after"), iface.mainWindow())
        self.setObjectName("monocrownBothDates")
        self.setFeatures(self.features() & ~QgsDockWidget.DockWidgetFeature.DockWidgetClosable)
        self._crowns, self._scale = crowns, old_units
        self._to_old, self._moving = QTransform(), False
        self.before, self.after = self.views = QgsMapCanvas(), QgsMapCanvas()
        self._titles, self._tools = (QLabel(), QLabel()), []
        self._images: list[QgsRasterLayer | None] = [None, None]
        self.setWidget(QWidget())
        grid = QGridLayout(self.widget())
        grid.setContentsMargins(2, 0, 2, 2)
        for column, (view, title) in enumerate(zip(self.views, self._titles)):
            view.setDestinationCrs(iface.mapCanvas().mapSettings().destinationCrs())
            view.setMinimumHeight(HEIGHT // 2)
            self._tools.append(QgsMapToolPan(view))
            view.setMapTool(self._tools[-1])
            view.extentsChanged.connect(partial(self._keep_up_with, view))
            title.setTextFormat(Qt.TextFormat.PlainText)
            title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addWidget(title, 0, column)
            grid.addWidget(view, 1, column)
            grid.setColumnStretch(column, 1)
        # The rings are given in the views' own coordinates.
        self._rings = [Follower(view, QgsVectorLayer()) for view in self.views]
        iface.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, self)
        iface.mainWindow().resizeDocks([self], [HEIGHT], Qt.Orientation.Vertical)

    def set_images(self, before: QgsRasterLayer | None, after: QgsRasterLayer) -> None:
        self._images = [before, after]  # a canvas does not keep a layer alive
        texts = tr("Before: {name}"), tr("After: {name}")
        for view, title, text, image in zip(self.views, self._titles, texts, self._images):
            view.setLayers([image] if image else [])
            title.setText(text.format(name=image.name() if image else "?"))

    def _keep_up_with(self, leader: QgsMapCanvas) -> None:
        if self._moving:
            return
        other, move = self.before, self._to_old
        if leader is self.before:
            other, move = self.after, self._to_old.inverted()[0]
        self._moving = True
        other.setExtent(QgsRectangle(move.mapRect(leader.extent().toRectF())))
        other.refresh()
        self._moving = False

    def show_tree(self, outline: QgsGeometry | None, place_before: QgsPointXY | None) -> None:
        """`place_before` is where the middle of the outline lies in the old image's coordinates."""
        shapes: list[QgsGeometry | None] = [None, None]
        if outline is not None:
            settings, old_image = self.after.mapSettings(), self._images[0]
            middle = settings.layerToMapCoordinates(self._crowns, outline.boundingBox().center())
            old = settings.layerToMapCoordinates(old_image or self._crowns, place_before)
            move = QTransform.fromTranslate(old.x(), old.y()).scale(self._scale, self._scale)
            self._to_old = move.translate(-middle.x(), -middle.y())
            after = QgsGeometry(outline)
            after.transform(settings.layerTransform(self._crowns))
            before = QgsGeometry(after)
            before.transform(self._to_old)
            shapes, box = [before, after], after.boundingBox()
            side = VIEW * max(box.width(), box.height())
            self.after.setExtent(QgsRectangle.fromCenterAndSize(middle, side, side))
            self.after.refresh()
            self._keep_up_with(self.after)
        for ring, shape in zip(self._rings, shapes):
            ring.show(shape, move=False)

    def shut_down(self) -> None:
        for view, ring in zip(self.views, self._rings):
            view.stopRendering()
            view.setLayers([])
            ring.remove()
        self.parent().removeDockWidget(self)
        self.deleteLater()
