"""Labelling, the queue, and the legend."""

import pytest
from qgis.core import QgsApplication, QgsRectangle
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QInputDialog
from reviewer import CTRL, PLAIN, assert_tidy, saved

Key = Qt.Key


def verdict(row):
    return row["species"], row["status"], row["outline"]


def walk(you, count):
    ids = []
    while you.session.crown_id and len(ids) < count:
        ids.append(you.session.crown_id)
        you.press(Key.Key_Space)
    return ids


def test_each_key_is_saved_at_once_with_who_and_when_and_advances(you):
    you.press("3", "2", Key.Key_Return, Key.Key_Delete, "u", "b", Key.Key_Space)
    rows = you.rows
    assert [verdict(rows[crown]) for crown in range(30, 23, -1)] == [
        ("oak", "corrected", "predicted"),
        ("pine", "confirmed", "predicted"),
        ("pine", "confirmed", "predicted"),
        ("pine", "rejected", "predicted"),
        ("unknown", "corrected", "predicted"),
        ("pine", "predicted", "bad"),
        ("pine", "predicted", "predicted"),
    ]
    assert all(
        rows[crown]["reviewer"] == "Reviewer A" and rows[crown]["reviewed_at"]
        for crown in range(25, 31)
    )
    assert you.panel.queue_bar.done.text() == "6 of 30 reviewed"
    assert you.session.crown_id == 23
    assert (
        you.canvas.center().distance(
            you.session.layer.getFeature(23).geometry().centroid().asPoint()
        )
        < 0.01
    )
    assert you.session.layer.getFeature(30)["species"] == "oak"


def test_back_undo_and_redo(you):
    start = you.rows
    you.press("3", "3", Key.Key_Left, Key.Key_Left, "1")
    assert (you.rows[30]["condition"], you.session.crown_id) == ("dead", 28)
    end = you.rows
    you.undo()
    assert (you.rows[30]["species"], you.session.crown_id) == ("oak", 30)
    for _ in range(3):
        you.undo()
    assert (you.rows, you.said) == (start, "There is nothing to undo.")
    for _ in range(3):
        you.redo()
    assert you.rows == end
    you.undo()
    you.press("x")
    you.redo()
    assert you.said == "There is nothing to redo."


def test_a_dead_tree_keeps_its_species(you):
    you.press("h")
    assert (you.session.crown_id, you.panel.photo_key.heading.text()[-9:]) == (30, "Dead tree")
    you.press("3", "1", "h", "h")
    rows = you.rows
    assert [(*verdict(rows[crown])[:2], rows[crown]["condition"]) for crown in (30, 29, 28)] == [
        ("oak", "corrected", "dead"),
        ("tree", "corrected", "dead"),
        ("pine", "predicted", "alive"),
    ]


def test_type_ahead_ignores_accents_and_keeps_its_letters(you):
    start = you.rows
    you.press("/", *"sur ni")
    assert you.rows == start
    you.press(Key.Key_Return, "2")
    assert [you.rows[crown]["species"] for crown in (30, 29)] == ["ñire", "pine"]


def test_a_held_key_labels_one_crown_and_a_hidden_panel_takes_none(you, plugin):
    you.press("3")
    QApplication.sendEvent(you.canvas, QKeyEvent(QEvent.Type.KeyPress, Key.Key_3, PLAIN, "3", True))
    plugin.dock.show_page(plugin.dock.map_page)
    you.canvas.setFocus()
    you.press("3")
    assert you.session.reviewed == 1


def test_one_key_labels_a_whole_selection_as_one_step(you):
    for x in (4, 8, 12):
        you.click(x, 4, held=CTRL)
    assert "3 crowns are selected" in you.said
    you.press("1")
    assert [crown for crown, row in you.rows.items() if row["condition"] == "dead"] == [1, 2, 3]
    assert (you.session.layer.selectedFeatureCount(), you.session.crown_id) == (0, 30)
    you.undo()
    assert you.session.reviewed == 0


def test_the_orders(you):
    bar = you.panel.queue_bar
    you.choose(bar.order, "A varied sample")
    scattered = walk(you, 99)
    assert sorted(scattered) == list(range(1, 31)) != scattered
    you.choose(bar.order, "Sweep the map")
    sweep = walk(you, 99)
    columns = [(crown - 1) % 6 for crown in sweep]
    assert sorted(sweep) == list(range(1, 31))
    assert max(abs(a - b) for a, b in zip(columns, columns[1:])) == 1
    you.session.layer.selectByIds([2, 3, 4, 5])
    you.press("a")
    you.choose(bar.order, "Rare species first")
    assert walk(you, 4) == [1, 11, 21, 6]


def test_the_filters(you, ortho):
    bar = you.panel.queue_bar
    you.press("x", "b")
    you.choose(bar.species, "Quercus laevis")
    assert walk(you, 99) == [21, 11, 1]
    you.choose(bar.species, "All species")
    for title, expected in (("Not a tree", [30]), ("Bad outlines", [29]), ("Labelled", [])):
        you.choose(bar.showing, title)
        assert walk(you, 99) == expected
    you.choose(bar.showing, "To review")
    you.session.layer.selectByIds([4, 9, 30])
    you.choose(bar.place, "Selection")
    you.press("a")
    assert (you.session.reviewed, walk(you, 99)) == (3, [4])
    x, y = ortho.extent().xMinimum() + 4, ortho.extent().yMinimum() + 4
    you.canvas.setExtent(QgsRectangle(x - 0.3, y - 0.3, x + 0.3, y + 0.3))
    you.choose(bar.place, "This view")
    assert walk(you, 99) == [1]


def test_typing_a_new_name_adds_the_species_and_labels_the_crown(you):
    crown = you.session.crown_id
    you.press("/", *"Yew", Qt.Key.Key_Return)
    assert you.rows[crown]["species"] == you.panel.species.code_for("5") == "Yew"


def test_the_photo_key_shows_confirmed_examples_of_the_likeliest_species(you, qtbot):
    photos = you.panel.photo_key.photos[0]

    def shown():
        return sum(bool(photo.pixmap() and not photo.pixmap().isNull()) for photo in photos)

    assert shown() == 0
    you.press("a", "a", "3")
    qtbot.waitUntil(lambda: shown() == 2)
    assert you.panel.photo_key.names[0].text() == "Pinus palustris\nThe model is 48% sure."
    picture = photos[0].pixmap().toImage()
    assert len({picture.pixel(x, x) for x in range(picture.width())}) > 10


def test_renaming_and_merging_classes_keeps_ids_and_leaves_aliases(you, squares, monkeypatch):
    start, editor = you.rows, you.panel.legend_editor
    you.panel.buttons["legend"].click()
    editor.table.item(3, 0).setText("it's <b>=1+1")
    assert {row["species"] for row in you.rows.values()} == {"it's <b>=1+1", "oak"}
    assert "it's <b>=1+1" in [
        category.value() for category in you.session.layer.renderer().categories()
    ]
    editor.table.item(4, 0).setText("DEAD")
    assert ("code of its own" in editor.notice.text(), editor.table.item(4, 0).text()) == (
        True,
        "oak",
    )
    editor.table.setCurrentCell(5, 0)
    monkeypatch.setattr(QInputDialog, "getItem", lambda *_, **__: ("oak: Quercus laevis", True))
    editor.buttons["Merge into…"].click()
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("yew", True))
    editor.buttons["Add"].click()
    legend = {
        number: (row["code"], row["aliases"]) for number, row in saved(squares, "legend").items()
    }
    assert legend == {
        1: ("tree", "[]"),
        2: ("dead", "[]"),
        3: ("canopy", "[]"),
        4: ("it's <b>=1+1", '["pine"]'),
        5: ("oak", '["ñire"]'),
        7: ("yew", "[]"),
    }
    assert {row["status"] for row in you.rows.values()} == {"predicted"}
    for _ in range(3):
        editor.buttons["Undo"].click()
    assert you.rows == start
    assert [entry.code for entry in you.session.legend][3:] == ["pine", "oak", "ñire"]


def test_moving_a_class_moves_its_key_and_can_be_undone(you):
    editor = you.panel.legend_editor
    editor.table.setCurrentCell(4, 0)
    editor.buttons["Up"].click()
    you.press("2")
    assert (you.rows[30]["species"], you.panel.species.code_for("3")) == ("oak", "pine")
    you.undo()
    you.undo()
    assert you.panel.species.code_for("3") == "oak"


def test_condition_has_its_own_keys_legend_queue_and_colours(you, squares, monkeypatch):
    editor, layer = you.panel.legend_editor, you.session.layer
    you.press("3", "k")
    monkeypatch.setattr(QInputDialog, "getText", lambda *_: ("thin", True))
    editor.buttons["Add"].click()
    you.canvas.setFocus()
    assert (you.session.reviewed, layer.renderer().classAttribute()) == (0, "condition")
    first = you.session.crown_id
    you.press("3", "a", "2")
    given = [row for row in you.rows.values() if row["condition"] != row["predicted_condition"]]
    assert sorted(row["condition"] for row in given) == ["alive", "dead", "thin"]
    assert (you.rows[first]["condition"], you.rows[first]["status"]) == ("thin", "predicted")
    assert you.session.reviewed == 3
    editor.table.item(2, 0).setText("sparse")
    editor.table.item(0, 0).setText("well")
    assert [row["code"] for row in saved(squares, "conditions").values()] == [
        "alive",
        "dead",
        "sparse",
    ]
    assert you.rows[first]["condition"] == "sparse"
    you.press("k")
    assert (you.session.reviewed, layer.renderer().classAttribute()) == (1, "species")
    assert "sparse" not in [entry.code for entry in you.session.legend]


def test_a_held_key_shows_the_imagery_alone(you, ortho):
    layers = you.canvas.layers()
    QTest.keyPress(you.canvas, "v")
    assert you.canvas.layers() == [ortho] != layers
    QTest.keyRelease(you.canvas, "v")
    assert you.canvas.layers() == layers


def test_every_button_has_its_place_and_its_icon(you):
    for name, button in you.panel.buttons.items():
        assert button.isVisible()
        assert name == "finish" or not button.icon().pixmap(16).isNull(), name


def test_the_example_legend_has_cover_types_which_become_one_area(
    you, squares, qtbot, screenshot, iface
):
    editor = you.panel.legend_editor
    editor.buttons["Example"].click()
    qtbot.waitUntil(lambda: len(you.session.legend) == 15, timeout=60_000)
    assert [entry.code for entry in you.session.legend if entry.cover] == ["canopy", "Ph.e", "Ca.s"]
    for _ in range(3):
        you.press("/", *"bamboo", Key.Key_Return)
    (bamboo,) = (row for row in you.rows.values() if row["species"] == "Ph.e")
    assert (bamboo["area_m2"], bamboo["diameter_m"]) == (pytest.approx(48, abs=0.1), None)
    assert_tidy(squares)
    editor.show()
    screenshot("legend", editor)


def test_the_desk_fits_a_small_screen_in_a_dark_theme(you, plugin, iface, screenshot, qtbot):
    palette = QApplication.palette()
    QgsApplication.setUITheme("Night Mapping")
    try:
        you.press("a", "a", "x", "b")
        iface.mainWindow().resize(1366, 700)
        iface.mainWindow().resizeDocks([plugin.dock], [0], Qt.Orientation.Horizontal)
        screenshot("dark")
        assert iface.mainWindow().height() <= 768
        assert plugin.dock.width() < 450
        assert you.panel.height() <= you.page.parent().height()
        assert all(
            button.visibleRegion().boundingRect() == button.rect()
            for button in you.panel.buttons.values()
        )
    finally:
        QgsApplication.setUITheme("default")
        QApplication.setPalette(palette)
