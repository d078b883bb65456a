"""A second flight: the Map tab, the queue of changes, and the import that leads to them."""

import shutil

import numpy as np
from osgeo import gdal
from qgis.PyQt.QtCore import Qt
from reviewer import Reviewer, saved


def test_trees_are_followed_and_their_changes_settled(
    iface,
    plugin,
    page,
    press_map,
    florida,
    sample,
    load,
    out,
    tmp_path,
    qtbot,
    screenshot,
    monkeypatch,
):
    from monocrown.plugin.layers import main_layers_of

    monkeypatch.setattr("monocrown.plugin.review.assistant.Assistant.vary", lambda self: None)
    old = shutil.copytree(florida, tmp_path / "2025")
    second = gdal.Translate(str(tmp_path / "2026.tif"), str(sample))
    west, size, _, north, _, _ = second.GetGeoTransform()
    second.SetGeoTransform((west + 3, size, 0, north - 1, 0, -size))
    pixels = second.ReadAsArray()
    pixels[:, 170:260, 150:250] = pixels[:, 170:260, 150:250].mean(0).clip(1, 254).astype(np.uint8)
    second.WriteArray(pixels)
    second = None
    assert not page.earlier.isVisible()
    image = iface.addRasterLayer(str(tmp_path / "2026.tif"), "2026")
    earlier = load(old)
    page.orthophoto.setLayer(image)
    assert page.earlier.isVisible()
    assert page.earlier.maps.currentText() == "None: map from scratch"
    follow = plugin.dock.guide.buttons[0]
    qtbot.waitUntil(lambda: follow.isVisible() and follow.text() == "Use the earlier map")
    qtbot.mouseClick(follow, Qt.MouseButton.LeftButton)
    assert page.button.text() == "Follow the trees"
    page.folder.setFilePath(str(out))
    assert "3.0 m east, -1.0 m north" in press_map()

    (crowns,) = main_layers_of(out / "crowns.gpkg")
    you = Reviewer(crowns)
    qtbot.mouseClick(you.page.start.changes_button, Qt.MouseButton.LeftButton)
    panel, tree = you.panel, you.panel.queue.current["id"]
    screenshot("changes")
    before, after = (view.extent().center() for view in panel.dates.views)
    assert [view.layers()[0].name() for view in panel.dates.views] == ["Orthophoto", "2026"]
    assert abs(after.x() - before.x() - 3) < 0.3
    assert abs(after.y() - before.y() + 1) < 0.3

    def state():
        row = saved(out / "changes.gpkg", "changes")[tree]
        return row["change"], row["reviewer"], you.rows.get(tree, {}).get("condition")

    proposed = state()
    you.press("g")
    assert state() == ("gone", "Reviewer A", None)
    assert (panel.queue.current or {}).get("id") != tree
    you.undo()
    assert (state(), panel.queue.current["id"]) == (proposed, tree)
    you.press("s")
    assert state() == ("same", "Reviewer A", "alive")
    you.press(Qt.Key.Key_Left, "d")
    assert state() == ("died", "Reviewer A", "dead")
    you.page.stop(repaint=False)
    assert not panel.dates.isVisible()

    you.start().panel.assistant.take_in(str(old / "crowns.gpkg"))
    qtbot.waitUntil(page.isVisible, timeout=60_000)
    assert page.button.text() == "Follow the trees"
    assert page.earlier.maps.currentLayer() is earlier
    you.page.stop(repaint=False)
