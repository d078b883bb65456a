"""A folder with its QGIS project, orthophotos and map is moved or copied, and the work goes on."""

import shutil

import processing
import pytest
from osgeo import gdal
from qgis.core import QgsCategorizedSymbolRenderer, QgsProcessingException, QgsProject
from qgis.PyQt.QtWidgets import QFileDialog
from reviewer import Reviewer


@pytest.fixture
def forest(iface, squares, ortho, sample, load, tmp_path):
    """A saved QGIS project, which also shows another flight of the same place and file name."""
    from monocrown.mcrown_core.contract.project import connected
    from monocrown.plugin.layers import show_complete_areas
    from monocrown.plugin.output_folder import remember_folder

    folder, project = tmp_path / "forest", QgsProject.instance()
    project.clear()
    shutil.move(squares.parent, folder / "map")
    for year in ("2024", "2025"):
        (folder / year).mkdir()
    image = shutil.copy(sample, folder / "2025" / "ortho.tif")
    gdal.Translate(str(folder / "2024" / "ortho.tif"), str(sample), scaleParams=[[0, 255, 9, 200]])
    with connected(folder / "map" / "crowns.gpkg") as database:
        database.execute("UPDATE project SET image_path = ?", [str(image)])
        database.execute("UPDATE crowns SET status = 'confirmed' WHERE fid = 1")
    iface.addRasterLayer(str(folder / "2024" / "ortho.tif"), "Last year")
    remember_folder(iface.addRasterLayer(str(image), "This year"), folder / "map")
    load(folder / "map")
    show_complete_areas(folder / "map" / "crowns.gpkg")
    assert project.write(str(folder / "forest.qgz"))
    project.clear()
    return folder


@pytest.mark.parametrize("move", [shutil.move, shutil.copytree])
def test_every_tab_follows_the_folder(move, forest, plugin, named, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr("monocrown.plugin.review.assistant.Assistant.vary", lambda self: None)
    moved, dock = move(forest, tmp_path / "同事" / "handed over"), plugin.dock
    assert QgsProject.instance().read(str(moved / "forest.qgz"))
    start, export, forms = dock.review_page.start, dock.tools_page.export, dock.inventory_page.forms
    pickers = [forms[name].widget("input") for name in ("stems", "stands", "sample", "assess")]
    for picker in (start.crowns, export.widget("labels"), *pickers):
        assert picker.currentLayer() is named("Crowns")
    for picker in (start.orthophoto, export.widget("input")):
        assert picker.currentLayer() is named("This year")
    assert export.widget("output").filePath() == str(moved / "map" / "tiles")
    assert forms["stands"].widget("output").filePath() == str(moved / "map" / "stands")
    for name, is_ours in (("Last year", False), ("This year", True)):
        dock.map_page.orthophoto.setLayer(named(name))
        assert (dock.map_page.folder.filePath() == str(moved / "map")) is is_ours

    you = Reviewer(named("Crowns"))
    start.orthophoto.setLayer(named("Last year"))
    you.start()
    qtbot.waitUntil(start.isEnabled, timeout=60_000)
    assert you.panel is None
    assert "Choose that orthophoto" in start.notice.text()
    start.orthophoto.setLayer(named("This year"))
    you.start()
    qtbot.waitUntil(start.isEnabled, timeout=60_000)
    assert you.session.folder == moved / "map"
    you.page.stop(repaint=False)
    assert you.start().panel  # at once, as the project now knows where its orthophoto is
    you.page.stop(repaint=False)


def test_the_delivery_keeps_its_stands_and_stems_when_the_folder_moves(
    forest, plugin, named, tmp_path, monkeypatch
):
    project, forms = QgsProject.instance(), plugin.dock.inventory_page.forms
    assert project.read(str(forest / "forest.qgz"))
    square = "POLYGON ((0 0, 9 0, 9 9, 0 0))"
    (forest / "plots.csv").write_text(f'WKT,plot\n"{square}",1\n')
    gdal.VectorTranslate(
        str(forest / "plots.gpkg"), str(forest / "plots.csv"), geometryType="POLYGON"
    )
    (forest / "stems.csv").touch()
    forms["stems"].widget("stems").setFilePath(str(forest / "stems.csv"))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(forest / "plots.gpkg"), ""))
    for name in ("stands", "plots"):
        forms["stands"].fields[name].browse.click()
    forms["stands"].widget("field").setField("plot")
    assert project.write()
    project.clear()
    assert forms["deliver"].values()["stems"] is None
    moved = shutil.move(forest, tmp_path / "elsewhere")
    assert project.read(str(moved / "forest.qgz"))
    values = forms["deliver"].values()
    assert values["stands"] is values["plots"] is named("plots")
    assert (values["field"], values["stems"]) == ("plot", str(moved / "stems.csv"))


def test_a_folder_of_tiles_opens_as_one_orthophoto_that_can_move(
    page, sample, tmp_path, monkeypatch, qtbot
):
    (tiles := tmp_path / "flight" / "tiles").mkdir(parents=True)
    QgsProject.instance().setPresetHomePath(str(tiles.parent))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tiles))
    page.hide()  # so that no estimate is asked for
    page.browse_folder()
    qtbot.waitUntil(lambda: "holds no images" in page.outcome.text(), timeout=60_000)
    for left in (0, 200):
        gdal.Translate(str(tiles / f"{left}.tif"), str(sample), srcWin=[left, 0, 200, 400])
    page.browse_folder()
    qtbot.waitUntil(lambda: page.orthophoto.currentText() == "tiles", timeout=60_000)
    QgsProject.instance().clear()
    page.show()
    moved = shutil.move(tiles.parent, tmp_path / "moved")
    joined = gdal.Open(str(moved / "MonoCrown" / "tiles.vrt")).ReadAsArray()
    assert (joined[:3] == gdal.Open(str(sample)).ReadAsArray()).all()


def test_a_trial_does_not_take_the_reviewed_maps_place(forest, florida, plugin, named):
    from monocrown.plugin.layers import show_results

    assert QgsProject.instance().read(str(forest / "forest.qgz"))
    show_results(trial := shutil.copytree(florida, forest / "trial"))
    plugin.dock.map_page.mapped.emit(trial)
    stands = plugin.dock.inventory_page.forms["stands"]
    assert stands.widget("input").currentLayer() is named("Crowns")
    assert stands.widget("output").filePath() == str(forest / "map" / "stands")
    assert plugin.dock.tools_page.score.widget("input").currentLayer() is named("Crowns (trial)")


def test_a_review_of_another_orthophoto_is_not_a_colleagues(
    you, squares, tmp_path, monkeypatch, qtbot
):
    from monocrown.mcrown_core.contract.project import connected

    theirs = tmp_path / "last year.gpkg"
    with connected(squares) as database:
        database.execute("VACUUM INTO ?", [str(theirs)])
    with connected(theirs) as database:
        database.execute("UPDATE project SET image_fingerprint = 'another'")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(theirs), ""))
    you.panel.buttons["colleague"].click()
    qtbot.waitUntil(lambda: "Importing" not in you.said, timeout=60_000)
    assert "a review of another orthophoto" in you.said


def test_an_output_that_is_only_open_is_replaced_and_an_edited_one_is_not(iface, florida, tmp_path):
    values = {"INPUT": str(florida / "species.tif"), "OUTPUT": str(tmp_path / "sample.gpkg")}
    processing.run("monocrown:sample", {**values, "SIZE": 20})
    layer = iface.addVectorLayer(values["OUTPUT"], "Sample", "ogr")
    assert layer.startEditing()  # which switches the file to a write-ahead log
    assert layer.commitChanges()
    processing.run("monocrown:sample", {**values, "SIZE": 30})
    assert layer.featureCount() == 30
    layer.dataProvider().changeAttributeValues({1: {layer.fields().indexOf("first"): "oak"}})
    with pytest.raises(QgsProcessingException, match="has been changed"):
        processing.run("monocrown:sample", values)
    assert layer.getFeature(1)["first"] == "oak"


def test_the_users_own_style_outlasts_a_change_of_the_legend(you, squares):
    from monocrown.mcrown_core.contract.legend import LegendClass

    def add(code):
        you.session.edit("legend", lambda step: step.add_classes([LegendClass.of_code(code)]))
        you.session.go()
        return squares.with_suffix(".qml").read_text(encoding="utf-8")

    assert '"yew"' in add("yew")
    you.session.layer.setRenderer(QgsCategorizedSymbolRenderer("status"))
    assert you.session.layer.saveNamedStyle(str(squares.with_suffix(".qml")))[1]
    assert '"elm"' not in add("elm")
    assert you.session.layer.renderer().classAttribute() == "status"
