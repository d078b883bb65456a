import csv
import datetime
import os
import subprocess
from itertools import product
from pathlib import Path
from zipfile import ZipFile

import processing
import pytest
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsLayoutExporter,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemPicture,
    QgsLayoutItemScaleBar,
    QgsProcessingException,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt
from reviewer import Reviewer, saved

LEFT = Qt.MouseButton.LeftButton
SCREENSHOTS = Path(__file__).parents[2] / "build" / "screenshots"


@pytest.fixture
def inventory(plugin, squares, load):
    load(squares.parent)
    page = plugin.dock.inventory_page
    plugin.dock.show()
    plugin.dock.show_page(page)

    def opened(name):
        plugin.dock.show_page(page)
        page.open(name)
        return page.forms[name]

    return opened


@pytest.fixture
def stands(ortho):
    layer = QgsVectorLayer(
        f"Polygon?crs={ortho.crs().authid()}&field=stand:string", "Stands", "memory"
    )
    for name, shift in (("=1+1", -20), ("<b>[% 2*3 %]", 14)):
        feature, box = QgsFeature(layer.fields()), ortho.extent()
        box.setXMinimum(box.xMinimum() + shift)
        box.setXMaximum(box.xMinimum() + 34)
        feature.setAttributes([name])
        feature.setGeometry(QgsGeometry.fromRect(box))
        layer.dataProvider().addFeature(feature)
    return QgsProject.instance().addMapLayer(layer, addToLegend=False)


def test_stems_label_the_project_and_doubtful_ones_come_first(
    inventory, press, squares, ortho, tmp_path, qtbot, named, monkeypatch
):
    x, y = ortho.extent().xMinimum() + 5, ortho.extent().yMinimum() + 3
    rows = [("a", x + 4 * (n % 6), y + 4 * (n // 6), "Quercus laevis") for n in range(29)]
    with (tmp_path / "stems.csv").open("w") as file:
        csv.writer(file).writerows(
            [("Plot", "X", "Y", "Species"), *rows, ("b", x + 22, y + 18, "yew")]
        )
    form = inventory("stems")
    form.widget("stems").setFilePath(str(tmp_path / "stems.csv"))
    assert "yew" in press(form)
    qtbot.waitUntil(lambda: "got their species" in form.outcome.text())
    crowns = saved(squares)
    assert [(row["species"], row["reviewer"]) for row in crowns.values()][:29] == [
        ("oak", f"stems.csv: row {n + 2}") for n in range(29)
    ]
    assert crowns[30]["status"] == "predicted"
    monkeypatch.setattr("monocrown.plugin.review.assistant.Assistant.vary", lambda self: None)
    you = Reviewer(named("Crowns")).start()
    assert you.session.crown_id == 30
    assert [row["species"] for row in saved(squares, "disputes").values()] == ["yew"]
    you.undo()
    assert {row["status"] for row in you.rows.values()} == {"predicted"}


def test_the_panel_asks_what_a_status_means(inventory, press, squares, ortho, tmp_path, qtbot):
    from monocrown.plugin.panels.status_dialog import Button, StatusDialog

    x, y = ortho.extent().xMinimum() + 4, ortho.extent().yMinimum() + 4
    rows = [(x + 4 * (n % 6), y + 4 * (n // 6), "oak", "<b>9" if n < 2 else 1) for n in range(30)]
    with (tmp_path / "stems.csv").open("w") as file:
        csv.writer(file).writerows([("X", "Y", "Species", "Status"), *rows])
    form = inventory("stems")
    form.widget("stems").setFilePath(str(tmp_path / "stems.csv"))
    assert "1; <b>9" in press(form)
    dialog = form.findChild(StatusDialog)
    assert not dialog.buttons.button(Button.Ok).isEnabled()
    dialog.choices["1"].setCurrentIndex(0)
    dialog.choices["<b>9"].setCurrentIndex(2)
    dialog.grab().save(str(tmp_path / "statuses.png"))
    qtbot.mouseClick(dialog.buttons.button(Button.Ok), LEFT)
    qtbot.waitUntil(lambda: "got their species" in form.outcome.text(), timeout=60_000)
    assert "2 stems no longer stand" in form.outcome.text()
    assert form.widget("statuses").text() == "1=alive; <b>9=gone"
    form.widget("statuses").clear()


def test_the_encoding_that_is_set_in_qgis_counts(stands, florida, tmp_path):
    stands.dataProvider().changeAttributeValues({1: {0: "东坡"}, 2: {0: "西坡"}})
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.fileEncoding = "ESRI Shapefile", "GBK"
    path, context = tmp_path / "stands.shp", QgsProject.instance().transformContext()
    QgsVectorFileWriter.writeAsVectorFormatV3(stands, str(path), context, options)
    path.with_suffix(".cpg").unlink()
    layer = QgsVectorLayer(str(path))
    job = {"INPUT": str(florida), "STANDS": layer, "OUTPUT": str(tmp_path / "out")}
    with pytest.raises(QgsProcessingException, match="choose the encoding"):
        processing.run("monocrown:stands", job)
    layer.setProviderEncoding("GBK")
    table = QgsVectorLayer(processing.run("monocrown:stands", job)["STAND_LAYER"])
    assert [row["stand"] for row in table.getFeatures()] == ["东坡", "西坡"]


def test_the_stand_table_and_its_print_layout(
    inventory, press, stands, named, plugin, screenshot, qtbot, ortho, squares
):
    from monocrown.plugin.print_layout import add_layout

    form = inventory("stands")
    form.widget("stands").setLayer(stands)
    for name, text in {"title": "Ordway [% 6*7 %]", "client": "Estate"}.items():
        form.widget(name).setText(text)
    assert "30 crowns in 2 stand(s)" in press(form)
    assert [row["composition"] for row in named("Stand table").getFeatures()] == [
        "9 pine, 1 oak",
        "9 pine, 1 oak",
    ]
    plugin.iface.mapCanvas().setExtent(ortho.extent().buffered(5))
    screenshot("stands")
    qtbot.mouseClick(plugin.dock.inventory_page.layout_button, LEFT)
    (designer,) = plugin.iface.openLayoutDesigners()
    layout = designer.layout()
    kinds = {type(item) for item in layout.items()}
    assert {QgsLayoutItemLegend, QgsLayoutItemScaleBar, QgsLayoutItemPicture} <= kinds
    assert any(
        "6*7" in i.currentText() for i in layout.items() if isinstance(i, QgsLayoutItemLabel)
    )
    picture = QgsLayoutExporter(layout).renderPageToImage(0, dpi=100)
    assert picture.save(str(SCREENSHOTS / "layout.png"))
    labels = " ".join(i.currentText() for i in layout.items() if isinstance(i, QgsLayoutItemLabel))
    assert "Client: Estate" in labels
    assert datetime.date.today().isoformat() in labels
    assert "Numeric" in {i.style() for i in layout.items() if isinstance(i, QgsLayoutItemScaleBar)}
    (table,) = layout.multiFrames()
    assert table.vectorLayer() is named("Stand table")
    assert [column.heading() for column in table.columns()][:2] == ["Stand", "Area (ha)"]
    frame = layout.referenceMap()
    assert frame.grid().enabled()
    assert named("Species") not in frame.layers()

    # Zoomed out, the crowns are filled, in exactly the colour of the legend.
    plugin.iface.mapCanvas().zoomScale(3000)
    small = add_layout(plugin.iface.mapCanvas())
    box = small.referenceMap().sceneBoundingRect()
    picture = QgsLayoutExporter(small).renderRegionToImage(box, dpi=100)
    middle = product(
        *(range(n // 2 - 30, n // 2 + 30) for n in (picture.width(), picture.height()))
    )
    (pine,) = (row["colour"] for row in saved(squares, "legend").values() if row["code"] == "pine")
    assert pine in {picture.pixelColor(x, y).name() for x, y in middle}
    designer.close()

    delivery = inventory("deliver")
    delivery.widget("zip").setChecked(True)
    assert "no reviewers' names" in press(delivery)
    screenshot("deliver")
    with ZipFile(delivery.widget("output").filePath() + ".zip") as archive:
        assert b"Estate" in archive.read("report.html")
        assert archive.read("stand-totals.csv").count(b"\n") == 3


def test_two_interpreters_label_a_sample_blind(
    inventory, press, squares, stands, named, plugin, screenshot, ortho
):
    from monocrown.plugin.review.geometry import blob_of
    from monocrown.plugin.review.store import Store

    with Store(squares, "").writing() as tables:  # so that no canopy lies outside the crowns
        tables.put(
            "complete_areas", {"geom": blob_of(tables, QgsGeometry.fromRect(ortho.extent()))}
        )
    form = inventory("sample")
    form.widget("size").setValue(6)
    assert "6 points in 3 classes" in press(form)
    before, sample, canvas = saved(squares), named("Accuracy sample"), plugin.iface.mapCanvas()

    def label(name, role, *keys):
        person = Reviewer(sample, name)
        person.page.start.role.setCurrentIndex(role)
        person.start()
        panel = person.page.blind_panel
        if panel:
            person.press(*keys)
        return panel, person.page

    panel, page = label("Reviewer A", 0, "2", "3", Qt.Key.Key_Left, "2", "X", "3")
    assert canvas.layers() == [ortho]
    screenshot("blind")
    page.stop()
    assert named("Crowns") in QgsProject.instance().layerTreeRoot().checkedLayers()
    panel, page = label("Reviewer A", 0, "X", "U")  # goes on where it stopped
    assert panel.question.text() == "Every point has its label."
    page.stop()
    assert label("reviewer a", 1)[0] is None
    panel, page = label("Reviewer B", 1, "2", "3", "X")
    assert not panel.agreement.isVisible()
    assert "oak" not in panel.question.text()
    page.stop()
    label("Reviewer B", 1, "3", "X", "U")[1].stop()
    panel, page = label("Reviewer A", 2)
    assert "Reviewer A says pine, and Reviewer B says oak" in panel.question.text()
    shown = [
        panel.agreement.topLevelItem(row) for row in range(panel.agreement.topLevelItemCount())
    ]
    assert {item.text(0): item.text(3) for item in shown} == {
        "no tree": "100%",
        "oak": "67%",
        "pine": "67%",
        "All": "80%",
    }
    screenshot("disputes")
    page.stop()
    label("Reviewer A", 2, "3")[1].stop()
    answers = [
        row["reference"] for row in saved(squares.with_name("sample.gpkg"), "sample").values()
    ]
    assert answers == ["pine", "oak", "no tree", "oak", "no tree", "unknown"]
    assert saved(squares) == before

    form = inventory("assess")
    form.widget("stands").setLayer(stands)
    said = press(form)
    assert "from 5 points" in said
    assert "1 of 6 points have no label" in said


def test_the_inventory_from_a_script(florida, stands, tmp_path):
    job = {"INPUT": str(florida / "species.tif"), "SIZE": 8, "OUTPUT": str(tmp_path / "s.gpkg")}
    assert QgsVectorLayer(processing.run("monocrown:sample", job)["OUTPUT"]).featureCount() == 8
    job = {
        "INPUT": str(florida / "crowns.gpkg") + "|layername=crowns",
        "STANDS": stands,
        "OUTPUT": "TEMPORARY_OUTPUT",
    }
    results = processing.run("monocrown:stands", job)
    assert sum(
        row["crowns"] for row in QgsVectorLayer(results["STAND_LAYER"]).getFeatures()
    ) == len(saved(florida / "crowns.gpkg"))


def test_a_laser_scan_becomes_styled_layers_that_can_be_scored(
    plugin, press, named, tmp_path, screenshot
):
    script = "import sys, scanned_plot as s; p, t = s.scan(); s.write(sys.argv[1], p, tree_id=t)"
    command = [os.environ["MCROWN_PYTHON"], "-c", script, tmp_path / "plot.laz"]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True, env={})
    page = plugin.dock.tools_page
    form = page.forms["cloud"]
    plugin.dock.show_page(page)
    page.open("cloud")
    form.widget("input").setFilePath(str(tmp_path / "plot.laz"))
    assert "4 trees" in press(form)
    assert named("Scanned stems").labelsEnabled()
    assert named("Scanned crowns").renderer().classAttribute() == "species"
    screenshot("cloud")
    clouds = {
        "INPUT": str(tmp_path / "plot-trees" / "trees.laz"),
        "REFERENCE": str(tmp_path / "plot.laz"),
    }
    assert Path(
        processing.run("monocrown:score", {**clouds, "OUTPUT": str(tmp_path / "score")})["MATCHES"]
    ).exists()
