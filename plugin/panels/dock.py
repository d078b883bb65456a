"""The MonoCrown panel."""

from qgis.gui import QgisInterface, QgsDockWidget, QgsScrollArea
from qgis.PyQt.QtWidgets import QFrame

from ..engine.client import Engine
from .map_page import MapPage


class Dock(QgsDockWidget):
    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        super().__init__("MonoCrown", iface.mainWindow())
        self.setObjectName("monocrownDock")
        self.map_page = MapPage(iface, engine)
        scroll = QgsScrollArea()
        scroll.setWidgetResizable(True)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setWidget(self.map_page)
        scroll.setMinimumWidth(330)
        self.setWidget(scroll)

    def shut_down(self) -> None:
        self.map_page.shut_down()
