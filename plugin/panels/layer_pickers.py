"""Combo boxes of the project's rasters."""

from qgis.core import Qgis, QgsProject, QgsRasterLayer
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import pyqtSlot


def _is_colour(layer: QgsRasterLayer) -> bool:
    """A web layer has its colours in one band."""
    packed = (Qgis.DataType.ARGB32, Qgis.DataType.ARGB32_Premultiplied)
    return layer.isValid() and (
        layer.bandCount() >= 3 or layer.dataProvider().dataType(1) in packed
    )


class OrthophotoPicker(QgsMapLayerComboBox):
    """Offers only colour images, and so never one of our own results."""

    def __init__(self) -> None:
        super().__init__()
        self.setFilters(Qgis.LayerFilter.RasterLayer)
        QgsProject.instance().layersAdded.connect(self._sift)
        self._sift()

    @pyqtSlot()
    def _sift(self) -> None:
        layers = QgsProject.instance().mapLayers().values()
        rasters = (layer for layer in layers if isinstance(layer, QgsRasterLayer))
        self.setExceptedLayerList([layer for layer in rasters if not _is_colour(layer)])


def optional_raster_picker() -> QgsMapLayerComboBox:
    picker = QgsMapLayerComboBox()
    picker.setFilters(Qgis.LayerFilter.RasterLayer)
    picker.setAllowEmptyLayer(True)
    picker.setLayer(None)
    return picker
