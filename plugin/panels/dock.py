"""The MonoCrown panel."""

from functools import partial
from pathlib import Path

from qgis.core import QgsMapLayer, QgsRasterLayer, QgsReferencedRectangle, QgsVectorLayer
from qgis.gui import QgisInterface, QgsDockWidget, QgsScrollArea
from qgis.PyQt.QtWidgets import QFrame, QTabWidget, QVBoxLayout, QWidget

from ...mcrown_core.contract.merge import PROJECT
from ..engine.client import Engine
from ..engine.environment import engine_python, home, named_python
from ..layers import main_layers_of
from ..translation import tr
from .inventory_page import InventoryPage
from .job_form import JobForm
from .map_page import MapPage
from .review_page import ReviewPage
from .setup_page import SetupPage
from .tour import Tour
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
        self.train_page.trained.connect(self.map_page.try_model)
        self.review_page.export_wanted.connect(self._export)
        self.review_page.follow_wanted.connect(self.map_page.follow_from)
        self.review_page.follow_wanted.connect(lambda: self.show_page(self.map_page))
        self.inventory_page = InventoryPage(iface, engine)
        self.inventory_page.labelled.connect(self.review_page.take_map)
        self.inventory_page.sampled.connect(self.review_page.start.crowns.setLayer)
        self.inventory_page.scanned.connect(self.zoom_to)
        self.map_page.mapped.connect(self._offer_map)
        self.setup_page, self._canvas = SetupPage(engine), iface.mapCanvas()
        self.tour = Tour(self)
        self.setup_page.example_ready.connect(self.tour.begin)
        for form in (self.inventory_page.forms["cloud"], self.train_page.score):
            form.lacks_cloud_libraries.connect(partial(self._add_cloud_libraries, form))
        self._pages: dict[QWidget, str] = {
            self.map_page: tr("Map"),
            self.review_page: tr("Review"),
            self.train_page: tr("Train"),
            self.inventory_page: tr("Inventory"),
            self.setup_page: tr("Set-up"),
        }
        for page, title in self._pages.items():
            scroll = QgsScrollArea()
            scroll.setWidgetResizable(True)
            scroll.setFrameShape(QFrame.Shape.NoFrame)
            scroll.setWidget(page)
            self._tabs.addTab(scroll, title)
        self._tabs.setMinimumWidth(max(330, self._tabs.tabBar().sizeHint().width()))
        self.review_page.opened.connect(self._fit_review_panel)
        self.setWidget(QWidget())
        layout = QVBoxLayout(self.widget())
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.tour)
        layout.addWidget(self._tabs)
        if engine_python() is None:
            self.show_page(self.setup_page)

    def zoom_to(self, layer: QgsMapLayer) -> None:
        self._canvas.setReferencedExtent(
            QgsReferencedRectangle(layer.extent().scaled(1.05), layer.crs())
        )
        self._canvas.refresh()

    def _fit_review_panel(self) -> None:
        """Its buttons' width depends on the font, the theme and the language."""
        needed = self.review_page.minimumSizeHint().width() + SCROLL_BAR_PIXELS
        self._tabs.setMinimumWidth(max(needed, self._tabs.minimumWidth()))

    def show_page(self, page: QWidget) -> None:
        self._tabs.setCurrentIndex(list(self._pages).index(page))

    def _add_cloud_libraries(self, form: JobForm) -> None:
        """Into our own environment only, and then the job starts again."""

        def again() -> None:
            self._tabs.setCurrentIndex(tab)
            form.start()

        if not named_python() and "cloud" not in home().record.get("extras", ()):
            tab = self._tabs.currentIndex()
            self.show_page(self.setup_page)
            self.setup_page.add_extra("cloud", again)

    def _offer_map(self, folder: Path) -> None:
        for crowns in main_layers_of(folder / PROJECT):
            self.train_page.score.widget("input").setLayer(crowns)

    def _export(self, crowns: QgsVectorLayer, orthophoto: QgsRasterLayer) -> None:
        self.show_page(self.train_page)
        self.train_page.export_review(crowns, orthophoto)

    def shut_down(self) -> None:
        for page in self._pages:
            page.shut_down()
