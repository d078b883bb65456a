"""These tests run inside the real QGIS: see in_qgis.py."""

from pathlib import Path

import pytest
from qgis import utils
from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt

BUILD = Path(__file__).parents[2] / "build"
PATIENCE_MS = 240_000  # the first job may download the backbones


@pytest.fixture
def iface(qtbot):
    utils.iface.mainWindow().setGeometry(0, 0, 1366, 768)
    utils.iface.newProject()
    utils.iface.messageBar().clearWidgets()
    yield utils.iface
    QgsProject.instance().clear()


@pytest.fixture
def plugin(iface):
    return utils.plugins["monocrown"]


@pytest.fixture
def sample():
    return BUILD / "samples" / "OSBS_029.tif"


@pytest.fixture
def ortho(iface, sample, qtbot):
    layer = iface.addRasterLayer(str(sample), "Orthophoto")
    qtbot.waitUntil(lambda: QgsProject.instance().crs() == layer.crs())
    return layer


@pytest.fixture
def out(tmp_path):
    return tmp_path / "Ordway 森林"


@pytest.fixture
def page(plugin, iface, ortho, out, qtbot):
    """The Map page, opened with the toolbar's button."""
    if not plugin.dock.isVisible():
        qtbot.mouseClick(
            iface.pluginToolBar().widgetForAction(plugin.action), Qt.MouseButton.LeftButton
        )
    page = plugin.dock.map_page
    qtbot.waitUntil(page.isVisible)
    page.region.kinds.setCurrentIndex(0)
    page.model.models.setCurrentIndex(0)
    page.folder.setFilePath(str(out))
    iface.mapCanvas().setExtent(ortho.extent().buffered(1))
    return page


@pytest.fixture
def press_map(page, qtbot):
    """Press Map, call `meanwhile`, wait for the end, and give what the page says."""

    def press_map(meanwhile=None):
        assert page.map_button.isEnabled(), page.estimate.text()
        qtbot.mouseClick(page.map_button, Qt.MouseButton.LeftButton)
        if meanwhile:
            meanwhile()
        qtbot.waitUntil(page.map_button.isEnabled, timeout=PATIENCE_MS)
        return page.outcome.text()

    return press_map


@pytest.fixture
def named():
    def named(name):
        (layer,) = QgsProject.instance().mapLayersByName(name)
        return layer

    return named


@pytest.fixture
def screenshot(iface, qtbot):
    def screenshot(name):
        iface.mapCanvas().refreshAllLayers()
        qtbot.wait(500)
        iface.mapCanvas().waitWhileRendering()
        (BUILD / "screenshots").mkdir(exist_ok=True)
        assert iface.mainWindow().grab().save(str(BUILD / "screenshots" / f"{name}.png"))

    return screenshot
