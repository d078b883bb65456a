"""The choice of what part of the orthophoto to map."""

from __future__ import annotations

from enum import Enum, auto

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas, QgsMapLayerComboBox
from qgis.PyQt import sip
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QPushButton, QWidget

from ..map_tools import Sketch, SketchTool, rubber_band
from ..translation import tr
from .widgets import column


class RegionKind(Enum):
    WHOLE = auto()
    VIEW = auto()
    DRAWN = auto()
    SELECTED = auto()


def _layer_holding(shape: QgsGeometry, crs: QgsCoordinateReferenceSystem) -> QgsVectorLayer:
    options = QgsVectorLayer.LayerOptions()
    options.skipCrsValidation = True
    layer = QgsVectorLayer("Polygon", "region", "memory", options)
    layer.setCrs(crs)
    feature = QgsFeature()
    feature.setGeometry(shape)
    layer.dataProvider().addFeature(feature)
    return layer


class RegionPicker(QWidget):
    changed = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._watched: QgsVectorLayer | None = None
        self._drawn: QgsVectorLayer | None = None
        self._outline = rubber_band(canvas)
        self._tool = SketchTool(canvas, Sketch.AREA, self._take_drawing)
        self.kinds = QComboBox()
        self.kinds.addItem(tr("Whole layer"), RegionKind.WHOLE)
        self.kinds.addItem(tr("Map view"), RegionKind.VIEW)
        self.kinds.addItem(tr("Drawn rectangle or polygon"), RegionKind.DRAWN)
        self.kinds.addItem(tr("Selected features"), RegionKind.SELECTED)
        self.draw_button = QPushButton(tr("Draw the region"))
        self.draw_button.setCheckable(True)
        self._tool.setButton(self.draw_button)
        self.polygons = QgsMapLayerComboBox()
        self.polygons.setFilters(Qgis.LayerFilter.PolygonLayer)
        column(self, self.kinds, self.draw_button, self.polygons)

        self.kinds.currentIndexChanged.connect(self._kind_chosen)
        self.draw_button.clicked.connect(self._toggle_drawing)
        self.polygons.layerChanged.connect(self._watch)
        canvas.extentsChanged.connect(self._view_changed)
        self._watch(self.polygons.currentLayer())
        self._kind_chosen()

    @property
    def kind(self) -> RegionKind:
        return RegionKind(self.kinds.currentData())

    def missing(self) -> str:
        """What the user has yet to do, or nothing."""
        if self.kind is RegionKind.DRAWN and self._drawn is None:
            return tr(
                "Drag a rectangle on the map, or click the corners and end with a right click."
            )
        layer = self.polygons.currentLayer()
        if self.kind is RegionKind.SELECTED and not (layer and layer.selectedFeatureCount()):
            return tr("Select the polygons to map.")
        return ""

    def value(self) -> QgsVectorLayer | QgsProcessingFeatureSourceDefinition | None:
        """The region as Processing takes it. None stands for the whole orthophoto."""
        if self.kind is RegionKind.VIEW:
            settings = self._canvas.mapSettings()
            return _layer_holding(
                QgsGeometry.fromQPolygonF(settings.visiblePolygon()).convexHull(),
                settings.destinationCrs(),
            )
        if self.kind is RegionKind.SELECTED:
            return QgsProcessingFeatureSourceDefinition(
                self.polygons.currentLayer().id(), selectedFeaturesOnly=True
            )
        return self._drawn if self.kind is RegionKind.DRAWN else None

    def _kind_chosen(self) -> None:
        drawing = self.kind is RegionKind.DRAWN
        self.draw_button.setVisible(drawing)
        self.polygons.setVisible(self.kind is RegionKind.SELECTED)
        self._outline.setVisible(drawing)
        self._toggle_drawing(drawing and self._drawn is None)
        self.changed.emit()

    def _toggle_drawing(self, on: bool) -> None:
        (self._canvas.setMapTool if on else self._canvas.unsetMapTool)(self._tool)

    def _take_drawing(self, shape: QgsGeometry) -> bool:
        crs = self._canvas.mapSettings().destinationCrs()
        self._drawn = _layer_holding(shape, crs)
        self._outline.setToGeometry(shape, crs)
        self._toggle_drawing(False)
        self.changed.emit()
        return True

    def _view_changed(self) -> None:
        if self.kind is RegionKind.VIEW:
            self.changed.emit()

    def _watch(self, layer: QgsVectorLayer | None) -> None:
        if self._watched is not None and not sip.isdeleted(self._watched):
            self._watched.selectionChanged.disconnect(self._selection_changed)
        self._watched = layer
        if layer is not None:
            layer.selectionChanged.connect(self._selection_changed)
        self._selection_changed()

    def _selection_changed(self) -> None:
        if self.kind is RegionKind.SELECTED:
            self.changed.emit()

    def shut_down(self) -> None:
        self._canvas.extentsChanged.disconnect(self._view_changed)
        self._watch(None)
        self._toggle_drawing(False)
        self._canvas.scene().removeItem(self._outline)
        self._tool.remove()
        self._tool.deleteLater()
