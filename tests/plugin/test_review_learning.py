"""The whole loop on real imagery. The labels follow a rule on colour, and are no species."""

import shutil
from itertools import product
from statistics import fmean
from threading import Event

import processing
from osgeo import gdal
from qgis.core import QgsGeometry, QgsPointXY, QgsRasterLayer
from qgis.PyQt.QtWidgets import QFileDialog
from reviewer import Reviewer


def idle(you, qtbot):
    qtbot.waitUntil(lambda: not you.panel.activity.busy, timeout=120_000)


def mean_inside(wkt, pixels):
    """For a picture without georeferencing, whose coordinates are its columns and minus its rows."""
    shape = QgsGeometry.fromWkt(wkt)
    box = shape.boundingBox()
    places = product(
        range(int(-box.yMaximum()), int(-box.yMinimum()), 2),
        range(int(box.xMinimum()), int(box.xMaximum()), 2),
    )
    return fmean(pixels[r, c] for r, c in places if shape.contains(QgsPointXY(c + 0.5, -r - 0.5)))


def test_learning_needs_two_species_and_quotes_no_figure_from_few(you, qtbot):
    you.press("2", "l")
    idle(you, qtbot)
    assert "at least two" in you.said
    you.press("3", "l")
    idle(you, qtbot)
    assert "label 20 or more" in you.said
    assert "%" not in you.said


def test_finishing_paints_the_edits_made_during_a_repaint(you, squares, qtbot, monkeypatch):
    from monocrown.mcrown_core.contract.project import read_state
    from monocrown.plugin.review.repainting import RepaintAlgorithm

    painted, finished, execute = Event(), Event(), RepaintAlgorithm.execute

    def lingering(*arguments):
        results = execute(*arguments)
        painted.set()
        finished.wait(60)
        return results

    monkeypatch.setattr(RepaintAlgorithm, "execute", lingering)
    you.press("2")
    you.panel.assistant.repaint()
    qtbot.waitUntil(painted.is_set, timeout=60_000)
    you.press("3")
    assert not read_state(squares).is_painted
    you.page.stop()
    finished.set()
    qtbot.waitUntil(lambda: read_state(squares).is_painted, timeout=60_000)


def test_learn_predicts_the_others_is_undone_and_its_model_maps(
    iface, sample, out, load, named, qtbot, monkeypatch, plugin, screenshot
):
    from monocrown.mcrown_core.contract.legend import LegendClass

    png = sample.with_name("2019_YELL_2_541000_4977000_image_crop.png")
    image = iface.addRasterLayer(str(png), "Yellowstone")
    processing.run("monocrown:map", {"INPUT": image, "IMAGE_GSD": 0.1, "OUTPUT": str(out)})
    you = Reviewer(load(out)).start()
    idle(you, qtbot)
    you.session.edit(
        "legend",
        lambda step: step.add_classes(
            [LegendClass(0, code, code, "") for code in ("dark", "light")]
        ),
    )
    you.session.go()
    pixels = gdal.Open(str(png)).ReadAsArray()[:3].mean(0)
    middles = {
        crown: QgsGeometry.fromWkt(row["wkt"]).pointOnSurface().asPoint()
        for crown, row in you.rows.items()
    }
    brightness = {crown: mean_inside(row["wkt"], pixels) for crown, row in you.rows.items()}
    middling = sorted(brightness.values())[len(brightness) // 2]
    truth = {crown: "light" if value > middling else "dark" for crown, value in brightness.items()}

    def label_and_learn(count):
        for _ in range(count):
            you.press("3" if truth[you.session.crown_id] == "light" else "2")
        before, current = you.rows, you.session.crown_id
        you.press("l")
        idle(you, qtbot)
        assert you.session.crown_id == current
        return before

    before = label_and_learn(40)
    assert "Tested on places that it did not learn from" in you.said
    after = you.rows
    assert all(after[crown] == row for crown, row in before.items() if row["status"] != "predicted")
    learnt = [crown for crown, row in after.items() if row["model"] == "learnt-1"]
    assert len(learnt) > 100
    # Crowns near the threshold could go either way. On the others, random answers get a half right.
    low, high = (sorted(brightness.values())[len(brightness) * n // 4] for n in (1, 3))
    for clear in (
        [crown for crown in learnt if brightness[crown] <= low],
        [crown for crown in learnt if brightness[crown] >= high],
    ):
        assert len(clear) > 25
        assert sum(after[crown]["species"] == truth[crown] for crown in clear) > 0.8 * len(clear)

    you.press("g")
    you.choose(you.panel.gallery.views, "Changed by the last Learn")
    groups = you.panel.gallery.gallery.groups
    assert {(group.code, crown) for group in groups for crown in group.ids} == {
        (after[crown]["species"], crown) for crown in learnt
    }
    you.press("g")

    def raster_follows():
        names = {entry.id: entry.code for entry in you.session.legend}
        raster, big = (
            named("Species").dataProvider(),
            [c for c in learnt if after[c]["area_m2"] > 10 and after[c]["condition"] == "alive"],
        )
        return raster.isValid() and all(
            names.get(raster.sample(middles[c], 1)[0]) == after[c]["species"] for c in big
        )

    qtbot.waitUntil(raster_follows, timeout=60_000)
    before = label_and_learn(15)
    assert "since the last round" in you.said
    you.panel.buttons["report"].click()
    report = you.panel.report
    cells = [
        [report.table.topLevelItem(row).text(column) for column in range(5)] for row in range(2)
    ]
    assert int(cells[0][1]) + int(cells[1][1]) == 55
    assert cells[1][2].endswith("%")
    screenshot("learnt", report)
    report.tabs.setCurrentWidget(report.confusion)
    counts = (report.confusion.item(*cell).text() for cell in product(range(2), repeat=2))
    assert sum(int(count or 0) for count in counts) == 55
    assert "Always saying the commonest" in report.summary.text()
    screenshot("confusion", report)
    you.session.undo()
    assert you.rows == before
    assert "from 40 crowns" in report.summary.text()

    plugin.dock.show_page(plugin.dock.map_page)
    assert plugin.dock.map_page.model.models.findText(f"{out.name}: learnt-2") >= 0
    model = out.parent / "mine.safetensors"
    plugin.dock.show_page(you.page)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(model), ""))
    report.save_button.click()
    assert model.read_bytes() == (out / "models" / "learnt-1.safetensors").read_bytes()
    plugin.dock.show_page(plugin.dock.map_page)
    assert plugin.dock.map_page.model.models.findData(str(model)) >= 0
    flight = processing.run(
        "monocrown:map",
        {"INPUT": str(sample), "MODEL": str(model), "OUTPUT": str(out.parent / "next")},
    )
    raster = QgsRasterLayer(flight["SPECIES"])
    assert "light" in [entry.label for entry in raster.renderer().classes()]


def test_learn_outlines_says_what_it_found_and_keeps_the_reviewed(florida, ortho, out, load, qtbot):
    you = Reviewer(load(shutil.copytree(florida, out))).start()
    you.session.layer.selectByIds(list(you.rows)[:8])
    you.press("a")
    reviewed = {crown: row for crown, row in you.rows.items() if row["status"] != "predicted"}
    you.panel.buttons["outlines"].click()
    idle(you, qtbot)
    assert "8" in you.said
    assert "Saved" not in you.said
    assert reviewed.items() <= you.rows.items()
