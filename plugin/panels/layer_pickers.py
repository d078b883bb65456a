"""Combo boxes of the project's layers."""

from pathlib import Path

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsMapLayerProxyModel,
    QgsProject,
    QgsProviderRegistry,
    QgsProviderSublayerDetails,
    QgsRasterLayer,
)
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtCore import pyqtSlot
from qgis.PyQt.QtWidgets import QFileDialog, QMessageBox

from ...mcrown_core.contract.change_layer import CHANGES_FILE
from ...mcrown_core.contract.merge import SPECIES
from ...mcrown_core.contract.project import COMPLETE_AREAS, same_image
from ..layers import add_hidden, source_parts
from ..loaded_maps import main_map, maps_among, orthophoto_of
from ..translation import tr


def _is_colour(layer: QgsRasterLayer) -> bool:
    """A web layer has its colours in one band, and so has a photograph with a palette."""
    if not layer.isValid():
        return False
    packed = (Qgis.DataType.ARGB32, Qgis.DataType.ARGB32_Premultiplied)
    provider = layer.dataProvider()
    palette = provider.colorInterpretation(1) == Qgis.RasterColorInterpretation.PaletteIndex
    is_ours = Path(layer.source()).name == SPECIES
    return layer.bandCount() >= 3 or provider.dataType(1) in packed or (palette and not is_ours)


def _is_beside_crowns(layer: QgsMapLayer) -> bool:
    """Whether it is one of a map's other polygon layers."""
    parts = source_parts(layer)
    return (
        parts.get("layerName") == COMPLETE_AREAS
        or Path(parts.get("path") or "").name == CHANGES_FILE
    )


class CrownsPicker(QgsMapLayerComboBox):
    """Chooses each map as it is loaded, unless it is a lesser map of the chosen orthophoto."""

    def __init__(self, filters: Qgis.LayerFilter) -> None:
        super().__init__()
        self.setFilters(filters)
        QgsProject.instance().layersAdded.connect(self._choose_among)
        self._choose_among(list(QgsProject.instance().mapLayers().values()))

    def _choose_among(self, added: list[QgsMapLayer]) -> None:
        layers = QgsProject.instance().mapLayers().values()
        self.setExceptedLayerList(list(filter(_is_beside_crowns, layers)))
        if new := maps_among(added):
            maps, wanted = new + maps_among([self.currentLayer()]), new[0].image.fingerprint
            self.setLayer(
                main_map([m for m in maps if same_image(m.image.fingerprint, wanted)]).layer
            )


class OrthophotoPicker(QgsMapLayerComboBox):
    """Offers only colour images, and so never one of our own results."""

    def __init__(self) -> None:
        super().__init__()
        self.setFilters(Qgis.LayerFilter.RasterLayer)
        QgsProject.instance().layersAdded.connect(self._leave_out_others)
        self._leave_out_others()

    @pyqtSlot()
    def _leave_out_others(self) -> None:
        layers = QgsProject.instance().mapLayers().values()
        rasters = (layer for layer in layers if isinstance(layer, QgsRasterLayer))
        self.setExceptedLayerList([layer for layer in rasters if not _is_colour(layer)])

    def follow(self, crowns: QgsMapLayerComboBox) -> None:
        """Choose the orthophoto of the map that `crowns` shows, whichever is loaded first."""
        self._crowns = crowns
        crowns.layerChanged.connect(self._choose)
        QgsProject.instance().layersAdded.connect(self._choose)
        self._choose()

    @pyqtSlot()
    def _choose(self) -> None:
        for chosen in maps_among([self._crowns.currentLayer()]):
            if layer := orthophoto_of(chosen.image):
                self.setLayer(layer)


def raster_filter() -> str:
    return str(QgsProviderRegistry.instance().fileRasterFilters())


class OptionalLayerPicker(QgsMapLayerComboBox):
    """Starts empty, as any first layer would be a wrong guess."""

    def __init__(self, filters: Qgis.LayerFilter) -> None:
        super().__init__()
        self.setFilters(filters)
        self.setAllowEmptyLayer(True)
        self.setLayer(None)

    def browse(self) -> None:
        """Add a file's layers of the right kind, and choose the one, or let the user choose."""
        providers, project = QgsProviderRegistry.instance(), QgsProject.instance()
        is_raster = self.filters() == Qgis.LayerFilter.RasterLayer
        kinds = raster_filter() if is_raster else providers.fileVectorFilters()
        path, _ = QFileDialog.getOpenFileName(self, tr("Open a file"), project.homePath(), kinds)
        if not path:
            return
        options = QgsProviderSublayerDetails.LayerOptions(project.transformContext())
        parts = providers.querySublayers(path, Qgis.SublayerQueryFlag.ResolveGeometryType)
        layers = [part.toLayer(options) for part in parts]
        fitting = [
            each
            for each in layers
            if QgsMapLayerProxyModel.layerMatchesFilters(each, self.filters())
        ]
        if not fitting:
            text = tr("{path} holds no layer of the kind that is needed here.")
            QMessageBox.warning(self, "MonoCrown", text.format(path=path))
            return
        fitting = [add_hidden(layer) for layer in fitting]
        self.setLayer(fitting[0] if len(fitting) == 1 else None)
        if len(fitting) > 1:
            self.showPopup()
