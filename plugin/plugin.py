"""What QGIS loads and unloads."""

from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsApplication
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QCoreApplication, Qt
from qgis.PyQt.QtWidgets import QAction

from .algorithms.provider import Provider
from .engine.client import Engine
from .resources import icon
from .translation import install_translator, tr

if TYPE_CHECKING:
    from .panels.dock import Dock


class MonoCrownPlugin:
    def __init__(self, iface: QgisInterface) -> None:
        """`iface` is None under qgis_process, which calls only `initProcessing`."""
        self.iface = iface
        self.engine = Engine()
        self.dock: Dock | None = None
        self._translator = install_translator()
        self._provider: Provider | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = Provider(self.engine)
            QgsApplication.processingRegistry().addProvider(self._provider)

    def initGui(self) -> None:
        from .panels.dock import Dock  # noqa: PLC0415 - qgis_process starts sooner without it

        self.initProcessing()
        self.dock = Dock(self.iface, self.engine)
        self.iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.dock)
        self.dock.hide()
        self.action = QAction(icon(), "MonoCrown", self.iface.mainWindow())
        self.action.setObjectName("monocrownAction")
        self.action.setToolTip(tr("MonoCrown: map tree crowns and species"))
        self.dock.setToggleVisibilityAction(self.action)
        self.iface.addToolBarIcon(self.action)
        self.iface.addPluginToRasterMenu("MonoCrown", self.action)

    def unload(self) -> None:
        if self.dock:
            self.dock.shut_down()
            self.iface.removeToolBarIcon(self.action)
            self.iface.removePluginRasterMenu("MonoCrown", self.action)
            self.iface.removeDockWidget(self.dock)
            self.action.deleteLater()
            sip.delete(self.dock)  # at once: its pickers would go on calling code that has gone
            self.dock = None
        self.engine.stop()
        if self._provider:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
        QCoreApplication.removeTranslator(self._translator)
