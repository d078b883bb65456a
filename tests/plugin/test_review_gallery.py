"""The gallery, with real keys and clicks. Of the squares, 1, 11 and 21 are oaks and the rest pines."""

import pytest
from qgis.PyQt.QtCore import QPoint, QPointF, Qt
from qgis.PyQt.QtGui import QWheelEvent
from qgis.PyQt.QtWidgets import QApplication
from reviewer import PLAIN, RIGHT

Key = Qt.Key


def page(you, qtbot):
    dock = you.panel.gallery
    qtbot.waitUntil(lambda: not dock.gallery.waiting and dock.grid.is_ready, timeout=120_000)
    return [crown["fid"] for crown in dock.grid.page]


@pytest.fixture
def shown(you, qtbot):
    """The first page of pines, which has room for only some of them."""
    you.panel.gallery.sides.setValue(120)
    you.press("g")
    qtbot.wait(50)
    ids = page(you, qtbot)
    assert 4 < len(ids) < 20
    return ids


def test_a_page_is_confirmed_as_one_step_without_the_strangers_or_the_unseen(you, shown, qtbot):
    start = you.rows
    assert shown[:4] == [30, 29, 28, 27]
    you.click_picture(1)
    you.point_at(2)
    you.press("3", Key.Key_Right, "x")
    assert you.rows == start
    you.press(Key.Key_Return)
    rows = you.rows
    assert {crown for crown in rows if rows[crown] != start[crown]} == set(shown) - {29}
    assert [(rows[crown]["species"], rows[crown]["status"]) for crown in (30, 28, 27)] == [
        ("pine", "confirmed"),
        ("oak", "corrected"),
        ("pine", "rejected"),
    ]
    assert not set(page(you, qtbot)) & set(shown)
    assert you.session.crown_id == 29  # the stranger is next on the map
    you.undo()
    assert (you.rows, page(you, qtbot)) == (start, shown)


def test_nothing_is_saved_before_its_picture_is_there(you, shown):
    you.press(Key.Key_PageDown, Key.Key_Return)
    assert (you.session.reviewed, you.said) == (0, "Nothing was saved: wait for the pictures.")


def test_scrolling_pictures_the_map_and_who_has_the_keys(you, shown, qtbot):
    grid = you.panel.gallery.grid
    picture = grid.viewport().grab(grid.place(0).toRect()).toImage()
    assert len({picture.pixel(x, x) for x in range(picture.width())}) > 30
    at, none = QPointF(9, 9), Qt.MouseButton.NoButton
    turn = QWheelEvent(
        at, at, QPoint(), QPoint(0, -120), none, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(grid.viewport(), turn)
    further = page(you, qtbot)
    assert further[0] < shown[0]
    you.click_picture(2, RIGHT)
    middle = you.session.layer.getFeature(further[2]).geometry().centroid().asPoint()
    assert (you.session.crown_id, you.canvas.center().distance(middle) < 0.01) == (further[2], True)
    you.click(4, 4)
    you.press("2")
    assert [crown for crown, row in you.rows.items() if row["status"] != "predicted"] == [1]


def test_lookalikes_get_the_label_of_their_crown_and_groups_get_one_key(you, qtbot):
    you.press("3", Key.Key_Left, "f")
    alike = page(you, qtbot)
    assert 30 not in alike
    you.press(Key.Key_Return)
    assert {crown for crown, row in you.rows.items() if row["status"] != "predicted"} == {
        30,
        *alike,
    }
    assert {you.rows[crown]["species"] for crown in alike} == {"oak"}
    you.undo()
    you.press("k")
    you.choose(you.panel.gallery.views, "Groups that look alike")
    group = page(you, qtbot)
    you.press("2", Key.Key_Return)
    assert {crown for crown, row in you.rows.items() if row["condition"] == "dead"} == set(group)
