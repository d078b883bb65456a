import json
import os
import signal
from pathlib import Path

import pytest
from osgeo import gdal
from qgis import utils
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QCoreApplication, QDir, QPoint, Qt, QTranslator
from qgis.PyQt.QtWidgets import QDockWidget

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def mapped_hectares(out):
    return json.loads((out / "run.json").read_text())["hectares"]


@pytest.fixture
def long_job(page, iface, sample, tmp_path, qtbot):
    """Chooses an image that takes many windows, and gives a wait for the job to be under way."""
    west, north = 404_000, 3_285_000
    gdal.Translate(
        str(tmp_path / "big.vrt"),
        str(sample),
        width=4000,
        height=4000,
        outputBounds=[west, north, west + 400, north - 400],
    )
    folder = page.folder.filePath()
    page.orthophoto.setLayer(iface.addRasterLayer(str(tmp_path / "big.vrt"), "big"))
    page.folder.setFilePath(folder)
    return lambda: qtbot.waitUntil(lambda: page.activity.progress.value() > 0, timeout=120_000)


def test_pressing_map_loads_a_styled_group(
    page, press_map, tmp_path, named, ortho, screenshot, qtbot
):
    out = tmp_path / "Documents" / "MonoCrown" / "OSBS_029"
    page.folder.setFilePath(str(out))
    qtbot.waitUntil(lambda: "0.16 ha will take about" in page.estimate.text(), timeout=240_000)
    said = press_map()
    assert "The model runs on" in said
    group = QgsProject.instance().layerTreeRoot().findGroup(f"MonoCrown: {out.name}")
    shown = {node.name(): node.isVisible() for node in group.children()}
    assert list(shown.items()) == [("Crowns", True), ("Species", False), ("Confidence", False)]
    crowns, species = named("Crowns"), named("Species")
    assert f"{crowns.featureCount()} crowns mapped" in said
    assert 25 < crowns.featureCount() < 100
    assert [category.value() for category in crowns.renderer().categories()][:2] == ["tree", "dead"]
    assert [entry.label for entry in species.renderer().classes()] == [
        "No tree",
        "Tree",
        "Dead tree",
        "Canopy outside crowns",
    ]
    assert species.attributeTable(1).data()[2][:3] == [2, "Dead tree", "dead"]
    assert (species.crs(), species.extent()) == (ortho.crs(), ortho.extent())
    assert named("Confidence").renderer().type() == "singlebandpseudocolor"
    qtbot.waitUntil(lambda: "about" in page.estimate.text(), timeout=60_000)
    screenshot("map")


def test_a_rare_setting_appears_when_a_message_names_it(page):
    from monocrown.mcrown_core.contract.messages import Message

    assert not page.widget("height_unit").isVisible()
    page.reveal(Message.HEIGHT_UNIT_UNCLEAR.text(path="heights.tif"))
    assert page.widget("height_unit").isVisible()
    assert not page.widget("height_kind").isVisible()


def test_the_default_folder_lasts(page, ortho):
    from monocrown.plugin.output_folder import default_folder

    assert default_folder(ortho).parts[-2:] == ("MonoCrown", "OSBS_029")
    assert not default_folder(ortho).is_relative_to(QDir.tempPath())


def test_a_drawn_rectangle_and_polygon_in_another_crs(page, press_map, iface, ortho, out, qtbot):
    canvas = iface.mapCanvas()
    QgsProject.instance().setCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    qtbot.wait(100)
    canvas.zoomToFullExtent()
    middle, view = canvas.viewport().rect().center(), canvas.viewport()
    square_ha = (200 * canvas.mapUnitsPerPixel() * 0.867) ** 2 / 1e4  # Mercator's scale at 29.7° N
    page.region.kinds.setCurrentIndex(2)
    assert not page.button.isEnabled()
    qtbot.mousePress(view, LEFT, pos=middle - QPoint(100, 100))
    qtbot.mouseRelease(view, LEFT, pos=middle + QPoint(100, 100))
    press_map()
    assert mapped_hectares(out) == pytest.approx(square_ha, rel=0.04)

    qtbot.mouseClick(page.region.draw_button, LEFT)
    for corner in (QPoint(-100, -100), QPoint(100, -100)):
        qtbot.mouseClick(view, LEFT, pos=middle + corner)
    iface.actionPan().trigger()  # the corners outlast another tool
    qtbot.mouseClick(page.region.draw_button, LEFT)
    qtbot.mouseClick(view, LEFT, pos=middle + QPoint(100, 100))
    qtbot.mouseClick(view, RIGHT, pos=middle)
    press_map()
    assert mapped_hectares(out) == pytest.approx(square_ha / 2, rel=0.04)


def test_selected_features_and_the_map_view(page, press_map, iface, ortho, out):
    stands = QgsProject.instance().addMapLayer(
        QgsVectorLayer("Polygon?crs=EPSG:32617", "stands", "memory")
    )
    for shrink in (-10, -2):
        feature = QgsFeature()
        feature.setGeometry(QgsGeometry.fromRect(ortho.extent().buffered(shrink)))
        stands.dataProvider().addFeature(feature)
    page.region.kinds.setCurrentIndex(3)
    assert not page.button.isEnabled()
    stands.selectByIds([1])
    press_map()
    assert mapped_hectares(out) == pytest.approx(0.04, rel=0.02)

    page.region.kinds.setCurrentIndex(1)
    iface.mapCanvas().setExtent(ortho.extent().buffered(-15))
    press_map()
    assert mapped_hectares(out) == pytest.approx(iface.mapCanvas().extent().area() / 1e4, rel=0.03)
    iface.mapCanvas().setExtent(QgsRectangle(0, 0, 50, 50))
    assert press_map().startswith("The region lies outside")


def test_mapping_again_keeps_edits_made_with_qgis_and_refreshes_the_layers(
    page, press_map, named, screenshot, iface
):
    press_map()
    crowns = named("Crowns")
    named("Species").renderer().setOpacity(0.9)
    smaller = crowns.getFeature(2).geometry().buffer(-0.2, 2)
    # Editing turns on SQLite's write-ahead log, which QGIS's open readers cannot follow.
    iface.mapCanvas().waitWhileRendering()
    crowns.startEditing()
    assert crowns.changeAttributeValue(1, crowns.fields().indexOf("species"), "yew")
    assert smaller.area() > 0
    assert crowns.changeGeometry(2, smaller)
    assert "Save the edits" in press_map()
    assert crowns.commitChanges()
    assert "2 crowns in the region were kept" in press_map()
    assert named("Species").renderer().opacity() == 0.9

    page.model.models.setCurrentIndex(1)
    assert "2 crowns in the region were kept" in press_map()
    assert named("Crowns") is crowns
    assert (crowns.getFeature(1)["species"], crowns.getFeature(1)["status"]) == ("yew", "corrected")
    assert crowns.getFeature(2).geometry().area() == pytest.approx(smaller.area())
    assert {feature["model"] for feature in crowns.getFeatures("crown_id > 2")} == {
        "florida-example"
    }
    assert crowns.featureCount() == len(list(crowns.getFeatures()))
    assert "PIPA2" in [category.value() for category in crowns.renderer().categories()]
    inside = (
        next(crowns.getFeatures("species = 'PIPA2'"))
        .geometry()
        .poleOfInaccessibility(0.1)[0]
        .asPoint()
    )
    labels = {entry.value: entry.label for entry in named("Species").renderer().classes()}
    assert "Pinus palustris" in labels[named("Species").dataProvider().sample(inside, 1)[0]]
    screenshot("species")


def test_cancel_leaves_no_layers(page, press_map, long_job, out, qtbot):
    def cancel():
        long_job()
        qtbot.mouseClick(page.activity.cancel_button, LEFT)

    assert press_map(cancel).startswith("Cancelled")
    assert not list(out.glob("[!.]*"))


def test_short_jobs_run_beside_a_long_one_and_others_say_what_they_wait_for(
    squares, ortho, page, press_map, long_job, plugin, tmp_path, qtbot, request
):
    from monocrown.mcrown_core.contract.jobs import JOBS
    from monocrown.plugin.algorithms.job_algorithm import JobAlgorithm
    from monocrown.plugin.algorithms.runs import Run

    stages, ended, mapping = {}, {}, tmp_path / "long"
    page.folder.setFilePath(str(mapping))

    def start(job, **parameters):
        run = Run()
        run.staged.connect(stages.setdefault(job, []).append)
        run.ended.connect(lambda: ended.setdefault(job, run))
        run.start(JobAlgorithm(JOBS[job], plugin.engine), parameters)
        return run

    def meanwhile():
        long_job()
        (engine,) = plugin.engine.busy
        os.kill(engine.popen.pid, signal.SIGSTOP)  # so that it lasts, and costs nothing
        request.addfinalizer(engine.end)
        waiting = [
            start("classify", INPUT=[ortho], CROWNS=str(squares), OUTPUT=str(tmp_path / "c.gpkg")),
            start("repaint", OUTPUT=str(mapping)),
        ]
        middle = ortho.extent().center()
        start("outline", INPUT=ortho, PROJECT=str(squares), X=middle.x(), Y=middle.y() + 7.5)
        start(
            "sample", INPUT=str(squares.with_name("species.tif")), OUTPUT=str(tmp_path / "s.gpkg")
        )
        qtbot.waitUntil(lambda: ended.keys() == {"outline", "sample"}, timeout=120_000)
        assert ended["outline"].results["wkt"]
        assert ended["sample"].results
        assert stages["classify"] == stages["repaint"] == ["Waiting for “Map crowns”"]
        for run in waiting:
            run.cancel()
        qtbot.waitUntil(lambda: len(ended) == 4)
        os.kill(engine.popen.pid, signal.SIGCONT)
        qtbot.mouseClick(page.activity.cancel_button, LEFT)

    assert press_map(meanwhile).startswith("Cancelled")


def test_a_crash_of_the_engine_leaves_qgis_running_and_the_next_job_works(
    page, press_map, plugin, long_job, ortho, out
):
    def crash():
        long_job()
        (engine,) = plugin.engine.busy
        os.kill(engine.popen.pid, signal.SIGSEGV)

    assert press_map(crash).startswith("The engine stopped unexpectedly")
    assert not list(out.glob("[!.]*"))
    page.orthophoto.setLayer(ortho)
    page.folder.setFilePath(str(out))
    assert "crowns mapped" in press_map()


def test_the_engines_messages_are_translated(page, press_map, tmp_path):
    class Shouting(QTranslator):
        def translate(self, context, text, *rest):
            return (
                "TRANSLATED {name}" if context == "MonoCrown" and "was not found" in text else None
            )

    translator = Shouting()
    QCoreApplication.installTranslator(translator)
    page.model.choose(str(tmp_path / "<b>gone"))
    said = press_map()
    QCoreApplication.removeTranslator(translator)
    assert said == f"TRANSLATED {tmp_path / '<b>gone'}"


def test_the_engine_gets_nothing_of_qgis_but_keeps_the_users_certificates():
    from monocrown.plugin.engine.environment import without_qgis

    variables = {
        "PATH": os.pathsep.join(["/opt/qgis/bin", "/usr/bin"]),
        "PROJ_DATA": "/opt/qgis/share",
        "DYLD_LIBRARY_PATH": "/opt/qgis/lib",
        "SSL_CERT_FILE": "/opt/qgis/ca.pem",
        "REQUESTS_CA_BUNDLE": "/company/ca.pem",
    }
    expected = {"PATH": "/usr/bin", "REQUESTS_CA_BUNDLE": "/company/ca.pem"}
    assert without_qgis(variables, [Path("/opt/qgis"), Path("/usr")]) == expected


def test_unloading_during_a_job_leaves_nothing_and_it_loads_again(
    page, plugin, iface, long_job, qtbot
):
    qtbot.mouseClick(page.button, LEFT)
    long_job()
    (engine,) = plugin.engine.busy
    assert utils.unloadPlugin("monocrown")
    qtbot.waitUntil(lambda: not QgsApplication.taskManager().countActiveTasks(), timeout=20_000)
    with pytest.raises(ProcessLookupError):
        os.kill(engine.popen.pid, 0)
    assert QgsApplication.processingRegistry().providerById("monocrown") is None
    assert plugin.action not in iface.pluginToolBar().actions()
    assert utils.loadPlugin("monocrown")
    assert utils.startPlugin("monocrown")
    assert utils.plugins["monocrown"].dock in iface.mainWindow().findChildren(QDockWidget)
