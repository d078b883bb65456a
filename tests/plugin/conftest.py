"""These tests run inside the real QGIS: see tooling/in_qgis.py."""

import shutil
from pathlib import Path

import processing
import pytest
from qgis import utils
from qgis.core import QgsApplication, QgsGeometry, QgsProject, QgsRectangle
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QDockWidget
from reviewer import Reviewer

BUILD = Path(__file__).parents[2] / "build"
PATIENCE_MS = 240_000  # the first job may download the backbones


@pytest.fixture
def iface(qtbot, tmp_path):
    utils.iface.mainWindow().setGeometry(0, 0, 1366, 768)
    window = utils.iface.mainWindow()
    window.findChild(QDockWidget, "Browser").hide()
    window.resizeDocks([window.findChild(QDockWidget, "Layers")], [240], Qt.Orientation.Horizontal)
    utils.iface.newProject()
    utils.iface.messageBar().clearWidgets()
    QgsProject.instance().setPresetHomePath(str(tmp_path))
    yield utils.iface
    QgsProject.instance().clear()
    qtbot.waitUntil(lambda: not QgsApplication.taskManager().activeTasks(), timeout=60_000)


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
    plugin.dock.show_page(page)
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
        assert page.button.isEnabled(), page.estimate.text()
        qtbot.mouseClick(page.button, Qt.MouseButton.LeftButton)
        if meanwhile:
            meanwhile()
        qtbot.waitUntil(page.button.isEnabled, timeout=PATIENCE_MS)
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
    def screenshot(name, widget=None):
        iface.mapCanvas().refreshAllLayers()
        qtbot.wait(500)
        iface.mapCanvas().waitWhileRendering()
        (BUILD / "screenshots").mkdir(exist_ok=True)
        assert (
            (widget or iface.mainWindow()).grab().save(str(BUILD / "screenshots" / f"{name}.png"))
        )

    return screenshot


@pytest.fixture(scope="session")
def florida(tmp_path_factory):
    """The real map of the sample. Copy it, and never change it."""
    folder = tmp_path_factory.mktemp("florida")
    image = str(BUILD / "samples" / "OSBS_029.tif")
    processing.run("monocrown:map", {"INPUT": image, "OUTPUT": str(folder)})
    return folder


@pytest.fixture
def load(named):
    def load(folder):
        from monocrown.plugin.layers import show_results
        from monocrown.plugin.translation import tr

        show_results(folder)
        return named(tr("Crowns"))

    return load


@pytest.fixture
def squares(florida, ortho, out):
    """A project of 5 rows of 6 touching crowns, 4 m wide, from (2, 2). Later ids are less sure."""
    from monocrown.mcrown_core.contract.legend import LegendClass
    from monocrown.mcrown_core.contract.steps import Step
    from monocrown.plugin.review.geometry import Ground
    from monocrown.plugin.review.store import Store

    shutil.copytree(florida, out)
    with Store(out / "crowns.gpkg", "").writing() as tables:
        tables.database.execute("DELETE FROM crowns")
        tables.database.execute("UPDATE sqlite_sequence SET seq = 0 WHERE name = 'crowns'")
        names = {"pine": "Pinus palustris", "oak": "Quercus laevis", "ñire": "Ñire del sur"}
        Step(tables.database, "").add_classes([LegendClass(0, *pair, "") for pair in names.items()])
        for index in range(30):
            x = ortho.extent().xMinimum() + 2 + 4 * (index % 6)
            y = ortho.extent().yMinimum() + 2 + 4 * (index // 6)
            shape = QgsGeometry.fromRect(QgsRectangle(x, y, x + 4, y + 4))
            species = "oak" if index % 10 == 0 else "pine"
            fields = {
                "species": species,
                "predicted_species": species,
                "confidence": 1 - index / 50,
            }
            fields.update(status="predicted", outline="predicted")
            tables.put(
                "crowns", {**fields, **Ground(ortho.crs(), 1).fields(tables, shape, species)}
            )
    return out / "crowns.gpkg"


@pytest.fixture
def you(squares, load, monkeypatch):
    """Reviewing the squares, least sure first. The digits are 1 dead, 2 pine, 3 oak."""
    monkeypatch.setattr("monocrown.plugin.review.assistant.Assistant.vary", lambda self: None)
    you = Reviewer(load(squares.parent)).start()
    you.choose(you.panel.queue_bar.order, "Least sure first")
    return you


@pytest.fixture
def press(qtbot):
    """Press a form's button, call `meanwhile`, wait for the end, and give what the form says."""

    def press(form, button=None, meanwhile=None):
        qtbot.mouseClick(button or form.button, Qt.MouseButton.LeftButton)
        if meanwhile:
            meanwhile()
        qtbot.waitUntil(form.button.isEnabled, timeout=PATIENCE_MS)
        return form.outcome.text()

    return press
