"""The MonoCrown panel."""

from pathlib import Path

from qgis.core import QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgisInterface, QgsDockWidget, QgsScrollArea
from qgis.PyQt.QtWidgets import QFrame, QTabWidget, QWidget

from ...mcrown_core.contract.merge import PROJECT
from ..engine.client import Engine
from ..layers import main_layers_of
from ..translation import tr
from .inventory_page import InventoryPage
from .map_page import MapPage
from .review_page import ReviewPage
from .train_page import TrainPage

SCROLL_BAR_PIXELS = 24


class Dock(QgsDockWidget):
    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        super().__init__("MonoCrown", iface.mainWindow())
        self.setObjectName("monocrownDock")
        self.map_page, self.review_page = MapPage(iface, engine), ReviewPage(iface, engine)
        self.map_page.mapped.connect(self.review_page.take_map)
        self._tabs = QTabWidget()
        self._tabs.setDocumentMode(True)
        self.train_page = TrainPage()
        self.train_page.trained.connect(self.map_page.model.choose)
        self.review_page.export_wanted.connect(self._export)
        self.inventory_page = InventoryPage(iface)
        self.inventory_page.labelled.connect(self.review_page.take_map)
        self.inventory_page.sampled.connect(self.review_page.start.crowns.setLayer)
        self.map_page.mapped.connect(self._offer_map)
        self._pages: dict[QWidget, str] = {
            self.map_page: tr("Map"),
            self.review_page: tr("Review"),
            self.train_page: tr("Train"),
            self.inventory_page: tr("Inventory"),
        }
        for page, title in self._pages.items():
            scroll = QgsScrollArea()
            scroll.setWidgetResizable(True)
            scroll.setFrameShape(QFrame.Shape.NoFrame)
            scroll.setWidget(page)
            self._tabs.addTab(scroll, title)
        self._tabs.setMinimumWidth(330)
        self.review_page.opened.connect(self._fit_desk)
        self.setWidget(self._tabs)

    def _fit_desk(self) -> None:
        """Its buttons' width depends on the font, the theme and the language."""
        self._tabs.setMinimumWidth(self.review_page.minimumSizeHint().width() + SCROLL_BAR_PIXELS)

    def show_page(self, page: QWidget) -> None:
        self._tabs.setCurrentIndex(list(self._pages).index(page))

    def _offer_map(self, folder: Path) -> None:
        for crowns in main_layers_of(folder / PROJECT):
            self.inventory_page.take_map(crowns)
            self.train_page.score.widget("input").setLayer(crowns)

    def _export(self, crowns: QgsVectorLayer, orthophoto: QgsRasterLayer) -> None:
        self.show_page(self.train_page)
        self.train_page.export_review(crowns, orthophoto)

    def shut_down(self) -> None:
        for page in self._pages:
            page.shut_down()
