"""Crown 1 spans (2, 2) to (6, 6), crown 2 lies east of it, and crown 7 north."""

import math
import random

import pytest
from qgis.core import QgsGeometry, QgsPointXY
from qgis.PyQt.QtCore import Qt
from reviewer import CTRL, SHIFT, assert_tidy, saved


def areas(you, *ids):
    return [pytest.approx(you.rows[crown]["area_m2"], abs=0.4) for crown in ids]


def test_a_split_cuts_one_crown_and_the_larger_piece_keeps_its_review(you, squares):
    you.click(4, 4)
    you.press("3")
    you.click(4, 4)
    before = you.rows
    you.press("s")
    you.drag((5, 1), (5, 7), (5, 11))
    rows = you.rows
    assert areas(you, 1, 31, 7) == [12, 4, 16]
    assert [(rows[c]["status"], rows[c]["outline"]) for c in (1, 31)] == [
        ("confirmed", "edited"),
        ("predicted", "edited"),
    ]
    assert rows[31]["diameter_m"] == pytest.approx(
        2 * math.sqrt(rows[31]["area_m2"] / math.pi), abs=0.01
    )
    assert_tidy(squares)
    you.undo()
    assert you.rows == before
    you.redo()
    assert you.rows == rows


def test_a_line_that_ends_inside_is_refused_and_can_be_drawn_on(you):
    you.press("s")
    you.corners((4, 1), (4, 4))
    assert "right across" in you.said
    you.corners((1, 4))
    assert len(you.rows) == 31


def test_merging_by_click_and_by_selection(you, squares):
    you.click(4, 4)
    you.press("m")
    you.click(8, 4)
    assert (len(you.rows), areas(you, you.session.crown_id)) == (29, [32])
    assert you.rows[you.session.crown_id]["status"] == "predicted"
    you.press(Qt.Key.Key_Escape)
    for place in ((20, 4), (24, 20)):
        you.click(*place, held=CTRL)
    you.press("m")
    assert ("do not touch" in you.said, len(you.rows)) == (True, 29)
    assert_tidy(squares)


def test_a_stroke_merges_without_a_hole_and_the_tool_stays_on(you, squares):
    you.click(4, 4)
    you.press("3", "m")
    you.drag((4, 4), (12, 4), (12, 12), (4, 12), (4, 7))  # round crown 8
    assert (len(you.rows), areas(you, 1), you.rows[1]["species"]) == (22, [144], "oak")
    assert you.panel.buttons["merge"].isChecked()
    you.drag((20, 20), (24, 20))
    assert (len(you.rows), areas(you, 1, you.session.crown_id)) == (21, [144, 32])
    you.press(Qt.Key.Key_Escape)
    assert not you.panel.buttons["merge"].isChecked()
    assert_tidy(squares)


def test_ctrl_click_keeps_the_first_piece(you):
    you.click(4, 4)
    for x in (8, 12):
        you.click(x, 4, held=CTRL)
    you.press("m")
    assert areas(you, you.session.crown_id) == [48]


@pytest.mark.parametrize(("keys", "verdict"), [("33", "oak"), ("3 ", "oak"), ("32", None)])
def test_drawing_round_pieces_absorbs_them_and_keeps_a_label_that_they_share(
    you, squares, keys, verdict
):
    you.press(*keys)  # crowns 30 and 29, which span (18, 18) to (26, 22)
    before = you.rows
    you.press("d")
    you.corners((17.5, 17.5), (27, 17.5), (27, 23), (17.5, 23))
    tree = you.session.crown
    assert (len(you.rows), areas(you, tree["fid"])) == (29, [52.25])
    assert (tree["species"] if tree["status"] != "predicted" else None) == verdict
    assert_tidy(squares)
    you.undo()
    assert you.rows == before


def test_a_tree_is_cut_out_of_a_labelled_crown_that_held_two(you, squares):
    you.press("3", "d")
    you.corners((24, 17.8), (26.5, 17.8), (26.5, 22.5), (24, 22.5))
    assert (areas(you, 30, 31), you.rows[30]["species"]) == ([8, 11.75], "oak")
    assert_tidy(squares)


def test_a_merge_keeps_what_was_written_in_a_piece_that_goes(you, squares):
    from monocrown.mcrown_core.contract.project import connected

    with connected(squares) as database:
        database.execute('ALTER TABLE crowns ADD COLUMN "row" TEXT')
        database.execute("""UPDATE crowns SET "row" = 'tag 17' WHERE fid = 29""")
    you.press("3")  # crown 30, which therefore stays
    before = you.rows
    you.session.layer.selectByIds([29, 30])
    you.press("m")
    assert (29 in you.rows, you.rows[30]["row"], you.rows[30]["species"]) == (
        False,
        "tag 17",
        "oak",
    )
    you.undo()
    assert you.rows == before


def test_an_area_drawn_round_a_labelled_one_leaves_it_whole(squares, ortho):
    from monocrown.plugin.review import labels, shapes
    from monocrown.plugin.review.geometry import Ground
    from monocrown.plugin.review.store import Store

    ground, inner = Ground(ortho.crs(), 1), ortho.extent()
    with Store(squares, "A").step("test") as step:
        patch = shapes.draw(step, ground, QgsGeometry.fromRect(inner))
        labels.label(step, ground, [patch], "oak")
        with pytest.raises(shapes.ReviewError, match="lies on crowns that were reviewed"):
            shapes.draw(step, ground, QgsGeometry.fromRect(inner))
        shapes.draw(step, ground, QgsGeometry.fromRect(inner.buffered(3)))
    assert saved(squares)[patch]["area_m2"] == pytest.approx(1600, rel=0.01)
    assert_tidy(squares)


def test_crowns_with_different_labels_are_not_merged(you):
    you.press("2", "3")
    you.session.layer.selectByIds([29, 30])
    you.press("m")
    assert ("differ in species" in you.said, len(you.rows)) == (True, 30)


def test_a_redrawn_crown_takes_ground_from_predictions_and_not_from_reviewed_crowns(you, squares):
    you.click(4, 8)
    you.press("a")
    you.click(4, 4)
    you.press("r")
    you.corners((1, 1), (7, 1), (7, 8), (1, 8))
    rows = you.rows
    assert areas(you, 2, 7, 8) == [12, 16, 14]
    assert [rows[crown]["outline"] for crown in (1, 2, 7)] == ["edited", "predicted", "predicted"]
    assert rows[1]["status"] == "predicted"
    assert_tidy(squares)


def test_a_freehand_crown_that_crosses_itself_comes_out_valid(you, squares):
    you.press("d")
    you.drag((28, 28), (36, 36), (36, 28), (28, 30))
    assert (you.session.crown_id, you.rows[31]["outline"]) == (31, "drawn")
    you.press("2")
    assert you.rows[31]["species"] == "pine"
    assert_tidy(squares)


def test_an_id_is_not_reused_after_undo(you):
    you.press("d")
    for _ in range(2):
        you.corners((28, 28), (32, 28), (32, 32))
        you.undo()
    you.redo()
    assert max(you.rows) == 32


def test_clicks_outline_trees_anywhere_and_correct_them_and_none_is_dropped(you, squares, qtbot):
    def answered():
        qtbot.waitUntil(lambda: not you.panel.gestures.outliner.busy, timeout=120_000)
        return you.session.crown

    def holds(x, y):
        corner = you.session.orthophoto.extent()
        place = QgsPointXY(corner.xMinimum() + x, corner.yMinimum() + y)
        return QgsGeometry.fromWkt(you.rows[answered()["fid"]]["wkt"]).contains(place)

    start = you.rows
    you.see_all()
    you.press("t")
    you.click(31.4, 28.6)
    you.click(20.5, 21)  # at once, and across the wrong crowns
    first = answered()["area_m2"]
    assert holds(20.5, 21)
    assert 5 < you.rows[31]["area_m2"] < 40
    you.press("+")
    assert answered()["area_m2"] > 1.2 * first
    you.press("-")
    assert answered()["area_m2"] == pytest.approx(first)
    assert not holds(20.5, 16)
    you.click(20.5, 16, held=SHIFT)
    answered()
    assert holds(20.5, 16)
    you.click(20.5, 18, held=CTRL)
    answered()
    assert not holds(20.5, 18)
    assert_tidy(squares)
    you.undo()  # a tree is one step, however many clicks it took
    you.undo()
    assert you.rows == start


def test_an_area_is_complete_only_once_all_its_crowns_are_reviewed(you, squares, named):
    you.press("c")
    you.drag((1, 1), (9, 5))
    assert "2 crowns in this area are not reviewed" in you.said
    you.press(Qt.Key.Key_Escape)
    you.session.layer.selectByIds([1, 2])
    you.press("a", "c")
    you.drag((1, 1), (9, 5))
    assert [row["reviewer"] for row in saved(squares, "complete_areas").values()] == ["Reviewer A"]
    assert named("Completely labelled").featureCount() == 1
    you.undo()
    assert not saved(squares, "complete_areas")


@pytest.mark.parametrize("seed", range(4))
def test_any_run_of_edits_stays_tidy_and_can_be_undone_and_redone(squares, ortho, seed):
    from monocrown.plugin.review import history, labels, shapes
    from monocrown.plugin.review.geometry import Ground
    from monocrown.plugin.review.store import ReviewError, Store

    dice, store, ground = random.Random(seed), Store(squares, "A"), Ground(ortho.crs(), 1)
    start, steps = saved(squares), 0
    for _ in range(60):
        rows = saved(squares)
        crown = dice.choice(list(rows))
        middle = QgsGeometry.fromWkt(rows[crown]["wkt"]).centroid().asPoint()
        points = [
            QgsPointXY(middle.x() + dice.uniform(-5, 5), middle.y() + dice.uniform(-5, 5))
            for _ in range(5)
        ]
        edit, *arguments = dice.choice(
            [
                (shapes.draw, QgsGeometry.fromPolygonXY([points])),
                (shapes.redraw, crown, QgsGeometry.fromPolygonXY([points])),
                (shapes.split, crown, QgsGeometry.fromPolylineXY(points[:3])),
                (shapes.merge, [crown, dice.choice(list(rows))]),
                (labels.label, [crown], "oak"),
            ]
        )
        try:
            with store.step("test") as step:
                edit(step, ground, *arguments)
            steps += bool(step.changes)
        except ReviewError:
            assert saved(squares) == rows
        assert_tidy(squares)
    end = saved(squares)
    assert steps > 20
    for backwards, expected in ((True, start), (False, end)):
        for _ in range(steps):
            history.replay(store, backwards)
        assert saved(squares) == expected
