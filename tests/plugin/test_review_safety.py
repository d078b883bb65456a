"""Nothing is ever lost."""

import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import processing
import pytest
from qgis.core import (
    QgsFeature,
    QgsGeometry,
    QgsProcessingUtils,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtWidgets import QFileDialog
from reviewer import Reviewer, assert_tidy, saved

HERE = Path(__file__).parent


def test_undo_still_works_after_reopening_the_qgis_project(you, squares, tmp_path, named):
    start = you.rows
    you.press("3", "s")
    you.drag((4, 1), (4, 7))
    assert QgsProject.instance().write(str(tmp_path / "work.qgz"))
    QgsProject.instance().clear()
    assert you.panel is None
    assert QgsProject.instance().read(str(tmp_path / "work.qgz"))
    you = Reviewer(named("Crowns")).start()
    you.undo()
    you.undo()
    assert you.rows == start


def test_killing_qgis_loses_only_the_gesture_in_progress(squares, sample, load):
    launcher = [os.environ["MCROWN_QGIS_PYTHON"], HERE.parents[1] / "tooling" / "in_qgis.py"]
    subprocess.run([*launcher, HERE / "label_until_killed.py", sample, squares], check=False)
    assert Path(f"{squares}-journal").stat().st_size  # It died with the file half written.
    you = Reviewer(load(squares.parent)).start()
    labels = {
        crown: row["species"] if row["condition"] == "alive" else row["condition"]
        for crown, row in you.rows.items()
        if row["reviewer"]
    }
    assert labels == dict(enumerate(["oak", "dead", "oak", "oak", "dead", "oak", "oak"], 1))
    with closing(sqlite3.connect(squares)) as database:
        assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    you.undo()
    assert (you.said, you.rows[7]["species"]) == ("Undone.", "pine")


def test_mapping_again_keeps_labels_outlines_and_complete_areas(you, squares, ortho):
    you.press("3", "x", "d")
    you.corners((28, 2), (32, 2), (32, 6))
    you.press("c")
    you.drag((0.2, 24), (39.8, 39.8))
    you.press("2")
    before = you.rows
    processing.run("monocrown:map", {"INPUT": ortho, "OUTPUT": str(squares.parent)})
    after = you.rows
    assert {crown: after[crown] for crown in (29, 30, 31)} == {
        crown: before[crown] for crown in (29, 30, 31)
    }
    centres = [QgsGeometry.fromWkt(row["wkt"]).pointOnSurface().asPoint() for row in after.values()]
    assert len(centres) > 10
    assert max(centre.y() for centre in centres) < ortho.extent().yMinimum() + 24.5
    assert_tidy(squares)
    you.undo()
    assert you.rows[31]["species"] is None
    you.undo()
    assert "passed over" in you.said


def test_a_locked_file_says_so_and_the_drawing_is_kept(you, squares, monkeypatch):
    monkeypatch.setattr("monocrown.plugin.review.store.PATIENCE_S", 0.05)
    with closing(sqlite3.connect(squares)) as other:
        other.execute("BEGIN IMMEDIATE")
        you.press("3")
        assert ("has locked" in you.said, you.session.crown_id) == (True, 30)
        you.press("d")
        you.drag((28, 28), (34, 28), (34, 34))
    you.corners((28, 34))
    assert you.rows[31]["area_m2"] == pytest.approx(36, abs=1)


def test_a_read_only_file_says_so(you, squares):
    with squares.open(
        "r+b"
    ) as file:  # permissions do not bind root, but SQLite's write version does
        file.seek(18)
        file.write(b"\3")
    you.press("3")
    assert ("is read-only" in you.said, you.session.reviewed) == (True, 0)


def test_a_deleted_file_says_so(you, squares):
    squares.rename(squares.with_name("elsewhere.gpkg"))
    you.press("3")
    assert "Nothing was saved" in you.said
    assert not squares.exists()


@pytest.mark.parametrize("name", ["Crowns", "Orthophoto"])
def test_removing_a_layer_ends_the_review(you, squares, named, name, qtbot):
    you.press("3", "d")
    you.click(30, 30)
    QgsProject.instance().removeMapLayer(named(name))
    qtbot.wait(100)
    assert (you.panel, you.page.start.isVisible()) == (None, True)
    assert saved(squares)[30]["species"] == "oak"


def test_edits_with_qgis_tools_are_waited_for_measured_and_never_undone(you, squares, qtbot):
    layer = you.session.layer
    you.press("3")
    layer.startEditing()
    layer.changeAttributeValue(30, layer.fields().indexOf("species"), "yew")
    layer.changeGeometry(1, layer.getFeature(1).geometry().buffer(-1, 1))
    you.press("3")
    assert "unsaved edits" in you.said
    assert layer.commitChanges()
    rows = you.rows
    assert (rows[1]["outline"], rows[1]["reviewer"]) == ("edited", "Reviewer A")
    assert you.session.legend[-1].code == "yew"
    assert_tidy(squares)
    you.undo()
    assert ("passed over" in you.said, you.rows) == (True, rows)
    you.press("3")
    assert you.rows[29]["species"] == "oak"


def test_a_temporary_map_moves_to_a_lasting_folder_first(squares, load, tmp_path, named):
    temporary = shutil.copytree(squares.parent, Path(QgsProcessingUtils.tempFolder(), "OUTPUT"))
    you = Reviewer(load(temporary)).start()
    assert "temporary folder" in you.said
    shutil.rmtree(temporary)
    you.press("a")
    lasting = tmp_path / "MonoCrown" / "OSBS_029"
    assert sum(row["status"] == "confirmed" for row in saved(lasting / "crowns.gpkg").values()) == 1
    assert named("Species").source() == str(lasting / "species.tif")


def test_a_memory_layer_is_reviewed_as_a_lasting_copy(ortho, tmp_path, qtbot):
    mine = QgsVectorLayer(
        "Polygon?crs=EPSG:32617&field=art:string&field=status:string", "plots", "memory"
    )
    x, y = ortho.extent().xMinimum(), ortho.extent().yMinimum()
    for shift, values in ((0, ["Kiefer", "alive"]), (3, [None, "felled"])):
        feature = QgsFeature(mine.fields())
        feature.setAttributes(values)
        feature.setGeometry(QgsGeometry.fromRect(QgsRectangle(x + shift, y, x + shift + 4, y + 4)))
        mine.dataProvider().addFeature(feature)
    you = Reviewer(QgsProject.instance().addMapLayer(mine))
    you.page.start.field.setField("art")
    you.start()
    qtbot.waitUntil(lambda: you.panel is not None, timeout=120_000)
    assert "1 pairs of them overlap" in you.said
    you.press("1")
    rows = saved(tmp_path / "MonoCrown" / "plots" / "crowns.gpkg").values()
    assert [(row["species"], row["status_original"]) for row in rows] == [
        ("Kiefer", "alive"),
        ("Kiefer", "felled"),
    ]
    assert not mine.getFeature(2)["art"]


def test_a_colleagues_review_is_taken_in_and_conflicts_go_to_the_queue(
    squares, load, tmp_path, monkeypatch, qtbot, iface
):
    theirs = shutil.copytree(squares.parent, tmp_path / "theirs")
    colleague = Reviewer(
        iface.addVectorLayer(f"{theirs / 'crowns.gpkg'}|layername=crowns", "theirs", "ogr"),
        "Reviewer B",
    ).start()
    for crown, key in ((30, "3"), (29, "2"), (28, "1"), (27, "x"), (1, "s")):
        colleague.session.visit(crown)
        colleague.press(key)
    colleague.drag((5, 1), (5, 7))
    colleague.panel.buttons["finish"].click()

    you = Reviewer(load(squares.parent)).start()
    for crown in (30, 29):
        you.session.visit(crown)
        you.press("2")
    before = you.rows
    monkeypatch.setattr(
        QFileDialog, "getOpenFileName", lambda *_: (str(theirs / "crowns.gpkg"), "")
    )

    def take_in():
        you.panel.buttons["colleague"].click()
        qtbot.waitUntil(lambda: "Importing" not in you.said, timeout=120_000)
        return you.said

    assert take_in().startswith("4 crowns taken over, 1 agreed already, 1 conflicts")
    rows = you.rows
    assert (rows[30], rows[29]) == (before[30], before[29])
    assert [(rows[c]["status"], rows[c]["reviewer"]) for c in (28, 27)] == [
        ("corrected", "Reviewer B"),
        ("rejected", "Reviewer B"),
    ]
    assert len(rows) == 31
    assert_tidy(squares)
    assert (you.session.crown_id, you.panel.photo_key.names[1].text()) == (
        30,
        "Quercus laevis\nReviewer B says so.",
    )
    you.press("a")
    assert not saved(squares, "disputes")
    assert take_in().startswith("0 crowns taken over, 6 agreed already, 0 conflicts")
    you.undo()
    you.undo()
    assert you.rows == before


def test_a_key_on_a_crown_that_a_new_map_replaced_says_so(you, squares, ortho):
    processing.run("monocrown:map", {"INPUT": ortho, "OUTPUT": str(squares.parent)})
    you.press("3")
    assert ("that crown is gone" in you.said, you.session.reviewed) == (True, 0)
    assert you.session.crown_id in you.rows


def test_a_project_of_version_0_2_undoes_and_redoes_its_whole_history(
    iface, tmp_path, load, monkeypatch
):
    monkeypatch.setattr("monocrown.plugin.review.assistant.Assistant.vary", lambda self: None)
    shutil.unpack_archive(HERE.parent / "engine" / "stored-by-0.2.zip", tmp_path)
    states = json.loads((tmp_path / "states.json").read_text())  # of which the last was undone
    with closing(sqlite3.connect(tmp_path / "map" / "crowns.gpkg")) as database, database:
        database.execute("UPDATE project SET image_path = ?", [str(tmp_path / "flight.tif")])
    iface.addRasterLayer(str(tmp_path / "flight.tif"), "flight")
    you = Reviewer(load(tmp_path / "map")).start()
    assert "condition" in you.session.layer.fields().names()

    def as_in_version_1():
        return [
            [crown, "dead" if row["condition"] == "dead" else row["species"]]
            + [row[name] for name in ("status", "outline", "area_m2")]
            for crown, row in you.rows.items()
        ]

    for expected in states[-3::-1]:
        you.undo()
        assert as_in_version_1() == expected
    for expected in states[1:]:
        you.redo()
        assert as_in_version_1() == expected


def test_a_large_step_is_undone_in_the_background(you, monkeypatch, qtbot):
    monkeypatch.setattr("monocrown.plugin.review.session.LARGE_STEP", 5)
    start = you.rows
    you.session.layer.selectAll()
    you.press("3")
    you.session.undo()
    assert (you.session.busy, you.said) == (True, "Undoing…")
    qtbot.waitUntil(lambda: you.said == "Undone.")
    assert you.rows == start
