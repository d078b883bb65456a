"""The Map tab's choice of an earlier map, whose trees are to be followed."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsMapLayer, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapLayerComboBox
from qgis.PyQt.QtWidgets import QLabel, QWidget

from ...mcrown_core.contract.jobs import REMEASURE
from ...mcrown_core.contract.project import CROWNS
from ..layers import file_of, main_layers_of
from ..loaded_maps import loaded_maps, maps_among, orthophoto_of
from ..translation import tr
from .widgets import column


class EarlierMap(QWidget):
    """It shows itself once the project holds the map of another orthophoto."""

    def __init__(self) -> None:
        super().__init__()
        self.maps = QgsMapLayerComboBox()
        self.maps.setFilters(Qgis.LayerFilter.PolygonLayer)
        self.maps.setAllowEmptyLayer(True, tr("None: map from scratch"))
        self.maps.setCurrentIndex(0)
        self.setToolTip(f"<p>{tr(REMEASURE.help)}</p>")
        column(self, QLabel(tr("Follow the trees of an earlier map")), self.maps).setSpacing(2)

    def offer_for(self, orthophoto: QgsMapLayer | None) -> None:
        chosen = self.maps.currentLayer()
        earlier = [
            each.layer for each in loaded_maps() if orthophoto_of(each.image) is not orthophoto
        ]
        layers = QgsProject.instance().mapLayers().values()
        self.maps.setExceptedLayerList([layer for layer in layers if layer not in earlier])
        if chosen in earlier:
            self.maps.setLayer(chosen)
        else:
            self.maps.setCurrentIndex(0)
        self.setVisible(bool(earlier))

    def choose(self, project: Path) -> None:
        """Load that map's crowns, unless they are loaded."""
        if not main_layers_of(project):
            title = f"{tr('Crowns')} ({project.parent.name})"
            QgsProject.instance().addMapLayer(
                QgsVectorLayer(f"{project}|layername={CROWNS}", title)
            )
        self.maps.setExceptedLayerList([])
        self.maps.setLayer(main_layers_of(project)[0])

    def put_away(self) -> None:
        """Hide the followed map's crowns, stands and sample, which would lie over the new flight."""
        for followed in maps_among([self.maps.currentLayer()]):
            for node in QgsProject.instance().layerTreeRoot().findLayers():
                file = isinstance(node.layer(), QgsVectorLayer) and file_of(node.layer())
                if file and file.is_relative_to(followed.project.parent):
                    node.setItemVisibilityChecked(False)
        self.maps.setCurrentIndex(0)

    def values(self) -> dict[str, Any]:
        """The values that the chosen map gives `remeasure`. They are empty if none is chosen."""
        for chosen in maps_among([self.maps.currentLayer()]):
            moved = not Path(chosen.image.path).exists() and orthophoto_of(chosen.image)
            return {"input": chosen.layer} | ({"old_image": moved} if moved else {})
        return {}
