import shutil
from pathlib import Path

import processing
import pytest
from qgis.core import QgsProcessingException, QgsProject, QgsSettings
from qgis.PyQt.QtCore import Qt

PATIENCE_MS = 120_000


def test_the_long_loop_from_the_review_panel(you, plugin, press, qtbot, named, screenshot, florida):
    you.session.layer.selectAll()
    you.press("A")
    qtbot.mouseClick(you.panel.buttons["export"], Qt.MouseButton.LeftButton)
    page = plugin.dock.tools_page
    assert page.export.isVisible()
    page.export.widget("size").setValue(96)
    page.export.widget("prior").setCurrentText("none")
    assert "with 30 labelled crowns" in press(page.export)
    assert named("Training tiles").renderer().classAttribute() == "fold"
    screenshot("export")
    assert "with 30 labelled crowns" in press(page.export)
    assert named("Training tiles").featureCount() == 9

    page.open("train")
    model = Path(page.train.widget("output").filePath())
    for name, value in (("steps", 20), ("batch", 2), ("patch", 64)):
        page.train.widget(name).setValue(value)
    page.train.widget("without").setCheckedItems(["dice-loss"])
    assert "20 steps on" in press(page.train, page.estimate_button)

    def cancel_midway():
        qtbot.waitUntil(lambda: bool(page.curves.points["miou"]), timeout=PATIENCE_MS)
        page.train.run.cancel()

    assert "Cancelled" in press(page.train, meanwhile=cancel_midway)
    assert not model.exists()
    said = press(page.train)
    assert "Going on from step" in said
    assert "that of starter is" in said
    assert (len(page.curves.points["loss"]), len(page.curves.points["miou"])) == (20, 10)
    assert "of the outlined crowns, and starter finds" in said
    pickers = plugin.dock.map_page.model, page.train.widget("model")
    chosen = "starter" if "did not improve" in said else str(model)
    assert [picker.value() for picker in pickers] == [chosen, chosen]
    other = str(shutil.copyfile(model, model.with_stem("other")))
    for recommended, expected in ((False, chosen), (True, other)):
        page.train.succeeded.emit({"OUTPUT": other, "RECOMMENDED": recommended})
        assert [picker.value() for picker in pickers] == [expected, expected]
    screenshot("train")
    QgsSettings().remove("monocrown/last_trained")

    page.open("score")
    mapped = plugin.iface.addVectorLayer(f"{florida}/crowns.gpkg|layername=crowns", "Mapped", "ogr")
    page.score.widget("input").setLayer(mapped)
    page.score.widget("reference").setLayer(you.session.layer)
    page.score.widget("output").setFilePath(str(model.parent / "scores"))
    assert "Trees: F1" in press(page.score)
    assert page.score.report_button.isVisible()
    assert "miss" in named("Hits and misses").uniqueValues(1)
    screenshot("score")


def test_export_train_and_score_from_a_script(squares, ortho, florida, tmp_path):
    squares_layer = f"{squares}|layername=crowns"
    with pytest.raises(QgsProcessingException, match="no reviewed crown"):
        processing.run(
            "monocrown:export",
            {"INPUT": [ortho], "LABELS": squares_layer, "OUTPUT": str(tmp_path / "t")},
        )
    plain = processing.run(
        "native:retainfields",
        {"INPUT": squares_layer, "FIELDS": ["species"], "OUTPUT": "TEMPORARY_OUTPUT"},
    )["OUTPUT"]
    values = {"INPUT": [ortho], "LABELS": plain, "SIZE": 128, "OUTPUT": str(tmp_path / "t")}
    tiles = processing.run("monocrown:export", values)["OUTPUT"]
    values = {"INPUT": tiles, "STEPS": 1, "PATCH": 64, "FOLD": 0, "OUTPUT": "TEMPORARY_OUTPUT"}
    assert Path(processing.run("monocrown:train", values)["OUTPUT"]).stat().st_size > 1e6
    values = {
        "INPUT": str(florida / "species.tif"),
        "REFERENCE": plain,
        "OUTPUT": str(tmp_path / "s"),
    }
    results = processing.run("monocrown:score", values)
    assert "Confusion matrix" in Path(results["REPORT"]).read_text(encoding="utf-8")
    assert len(QgsProject.instance().mapLayers()) == 1
