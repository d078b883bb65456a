"""The MonoCrown panel: its tabs in the order of a survey, and how each hands on to the next."""

from functools import partial
from pathlib import Path

from qgis.core import QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgisInterface, QgsDockWidget, QgsScrollArea
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QFrame, QTabWidget, QWidget

from ...mcrown_core.contract.merge import PROJECT
from ..engine.client import Engine
from ..engine.environment import engine_python, home, named_python
from ..layers import main_layers_of, project_of
from ..translation import tr
from .guide import Guide
from .inventory_page import InventoryPage
from .job_form import JobForm
from .map_page import MapPage
from .review_page import ReviewPage
from .setup_page import SetupPage
from .tools_page import ToolsPage
from .widgets import column

LEAST_WIDTH_PIXELS = 330
SCROLL_BAR_PIXELS = 24
SETTLE_MS = 100


class Dock(QgsDockWidget):
    def __init__(self, iface: QgisInterface, engine: Engine) -> None:
        super().__init__("MonoCrown", iface.mainWindow())
        self.setObjectName("monocrownDock")
        self.map_page, self.review_page = MapPage(iface, engine), ReviewPage(iface, engine)
        self.inventory_page, self.tools_page = InventoryPage(iface, engine), ToolsPage(iface)
        self.setup_page, self.guide = SetupPage(engine), Guide(self)
        self._pages: dict[QWidget, str] = {
            self.map_page: tr("Map"),
            self.review_page: tr("Review"),
            self.inventory_page: tr("Inventory"),
            self.tools_page: tr("Tools"),
            self.setup_page: tr("Set-up"),
        }
        self._tabs = QTabWidget(documentMode=True)
        for page, title in self._pages.items():
            scroll = QgsScrollArea()
            scroll.setWidgetResizable(True)
            scroll.setFrameShape(QFrame.Shape.NoFrame)
            scroll.setWidget(page)
            self._tabs.addTab(scroll, title)
            for form in page.findChildren(JobForm):
                form.ended.connect(partial(self._scroll_to, scroll, form.outcome))
        self._tabs.setMinimumWidth(max(LEAST_WIDTH_PIXELS, self._tabs.tabBar().sizeHint().width()))
        self._fit(self.inventory_page)
        self.setWidget(QWidget())
        column(self.widget(), self._tabs, self.guide).setStretch(0, 1)
        self._connect_pages()
        self._connect_guide()
        if engine_python() is None:
            self.show_page(self.setup_page)

    def _connect_pages(self) -> None:
        self.setup_page.example_ready.connect(self.map_page.open_example)
        self.setup_page.example_ready.connect(lambda: self.show_page(self.map_page))
        self.map_page.mapped.connect(self.review_page.take_map)
        self.map_page.mapped.connect(self._offer_for_scoring)
        self.review_page.opened.connect(self._review_opened)
        self.review_page.export_wanted.connect(self._export)
        self.review_page.follow_wanted.connect(self.map_page.follow_from)
        self.review_page.follow_wanted.connect(lambda: self.show_page(self.map_page))
        self.inventory_page.labelled.connect(self.review_page.take_map)
        self.inventory_page.sampled.connect(self.review_page.start.crowns.setLayer)
        self.tools_page.trained.connect(self.map_page.try_model)
        for form in self.tools_page.forms.values():
            form.lacks_cloud_libraries.connect(partial(self._add_cloud_libraries, form))

    def _connect_guide(self) -> None:
        self._survey_forms = (self.map_page, *self.inventory_page.forms.values())
        for signal in (
            self.visibilityChanged,
            self._tabs.currentChanged,
            self.setup_page.changed,
            self.map_page.orthophoto.layerChanged,
            self.map_page.earlier.maps.layerChanged,
            self.review_page.opened,
            self.review_page.closed,
            self.inventory_page.crowns.layerChanged,
            self.inventory_page.turned,
            self.inventory_page.labelled,
            *(signal for form in self._survey_forms for signal in (form.started, form.ended)),
        ):
            signal.connect(self.guide.refresh)

    @property
    def wants_guidance(self) -> bool:
        """False while a step is under way, and on the Tools tab, which is no part of a survey."""
        reviewing = self.review_page.isVisible() and self.review_page.start.isHidden()
        running = any(form.run for form in self._survey_forms)
        return self.isVisible() and not (reviewing or running or self.tools_page.isVisible())

    def show_page(self, page: QWidget) -> None:
        self._tabs.setCurrentIndex(list(self._pages).index(page))

    def open_orthophoto(self) -> None:
        self.show_page(self.map_page)
        self.map_page.browse_file()

    def try_example(self) -> None:
        self.show_page(self.setup_page)
        self.setup_page.try_example()

    def review(self, layer: QgsVectorLayer, of_changes: bool = False) -> None:
        self.show_page(self.review_page)
        self.review_page.review(layer, of_changes)

    def _fit(self, page: QWidget) -> None:
        """Widen the dock for the page's buttons, whose width depends on the font and language."""
        needed = page.minimumSizeHint().width() + SCROLL_BAR_PIXELS
        self._tabs.setMinimumWidth(max(needed, self._tabs.minimumWidth()))

    def _scroll_to(self, scroll: QgsScrollArea, widget: QWidget) -> None:
        """Wait until the guide has come back and the widget has its new height."""
        timer = QTimer(scroll, singleShot=True, timeout=lambda: scroll.ensureWidgetVisible(widget))
        timer.timeout.connect(timer.deleteLater)
        timer.start(SETTLE_MS)

    def _review_opened(self) -> None:
        """The map that is being reviewed is the one that the inventory goes on with."""
        self._fit(self.review_page)
        if project_of(layer := self.review_page.start.crowns.currentLayer()):
            self.inventory_page.crowns.setLayer(layer)

    def _add_cloud_libraries(self, form: JobForm) -> None:
        """Add them to our own environment, never to the user's, and start the job again."""

        def again() -> None:
            self.show_page(self.tools_page)
            form.start()

        if not named_python() and "cloud" not in home().record.get("extras", ()):
            self.show_page(self.setup_page)
            self.setup_page.add_extra("cloud", again)

    def _offer_for_scoring(self, folder: Path) -> None:
        for crowns in main_layers_of(folder / PROJECT):
            self.tools_page.score.widget("input").setLayer(crowns)

    def _export(self, crowns: QgsVectorLayer, orthophoto: QgsRasterLayer) -> None:
        self.show_page(self.tools_page)
        self.tools_page.export_review(crowns, orthophoto)

    def shut_down(self) -> None:
        for page in self._pages:
            page.shut_down()
