"""Follow docs/tutorial.md in the real QGIS, and take the manual's pictures on the way.

It runs through in_qgis.py. Controls are found by the names that a reader sees, so the script fails
if a step of the tutorial cannot be done as it is written.
"""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from osgeo import gdal
from qgis import core, gui, utils
from qgis.PyQt import QtWidgets
from qgis.PyQt.QtCore import QEvent, QObject, QPoint, QRect, Qt, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QDesktopServices, QImage, QMouseEvent
from qgis.PyQt.QtTest import QTest

SAMPLE, PICTURES, FOLDER = map(Path, sys.argv[1:])
WINDOW, CANVAS = utils.iface.mainWindow(), utils.iface.mapCanvas()
PROJECT, DOCK = core.QgsProject.instance(), utils.plugins["monocrown"].dock
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
PATIENCE_S, JPEG_QUALITY = 300, 70
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "microsoft-edge")
BROWSER = next(filter(None, map(shutil.which, BROWSERS)), "")

used: set[str] = set()  # the names of the controls that were used

# What a user does


def until(done: Callable[[], Any], awaited: str) -> Any:
    deadline = time.monotonic() + PATIENCE_S
    while not (result := done()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {awaited}.")
        QTest.qWait(100)
    return result


def settle() -> None:
    """Wait for the engine, and for what the panel does when a job ends."""
    for _ in range(2):
        QTest.qWait(300)
        until(lambda: not core.QgsApplication.taskManager().activeTasks(), "the engine")


def control(kind: type, name: str, title: Callable[[Any], str] = lambda each: each.text()) -> Any:
    """Give the dock's visible control of this name. A button's shortcut is no part of its name."""
    used.add(name)
    found = [
        each
        for each in DOCK.findChildren(kind)
        if each.isVisible() and each.isEnabled() and title(each).split("  ")[0] == name
    ]
    if not found:
        raise LookupError(f"The panel shows no control named {name}.")
    return found[0]


def press(*names: str) -> None:
    for name in names:
        QTest.mouseClick(control(QtWidgets.QAbstractButton, name), LEFT)
        settle()


def turn_to(name: str) -> None:
    used.add(name)
    tabs = DOCK.findChild(QtWidgets.QTabWidget)
    tabs.setCurrentIndex([tabs.tabText(index) for index in range(tabs.count())].index(name))
    settle()


def unfold(name: str) -> Any:
    group = control(gui.QgsCollapsibleGroupBox, name, lambda each: each.title())
    group.setCollapsed(False)
    return group


def enter(text: str, under: str) -> None:
    field = control(QtWidgets.QLabel, under).parent().findChild(QtWidgets.QLineEdit)
    field.selectAll()
    QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)


def key(name: str | Qt.Key) -> None:
    QTest.keyClick(QtWidgets.QApplication.focusWidget(), name)
    QTest.qWait(50)


def save(picture: Any, name: str) -> None:
    if not picture.save(str(PICTURES / f"{name}.jpg"), quality=JPEG_QUALITY):
        raise OSError(f"The picture {name} could not be saved in {PICTURES}.")


def pan_onto_the_image() -> None:
    """Move the view so that it shows as little of the blank beside the image as it can."""
    view, image = CANVAS.extent(), DOCK.map_page.orthophoto.currentLayer().extent()
    leeway = np.maximum(0, [image.width() - view.width(), image.height() - view.height()]) / 2
    middle = np.array(list(image.center()))
    CANVAS.setCenter(
        core.QgsPointXY(*np.clip(list(view.center()), middle - leeway, middle + leeway))
    )
    CANVAS.refresh()


def shoot(name: str) -> None:
    pan_onto_the_image()
    utils.iface.messageBar().clearWidgets()
    QTest.qWait(2000)
    settle()
    CANVAS.waitWhileRendering()
    save(WINDOW.grab(), name)


class Browser(QObject):
    """Stands in for the user's web browser."""

    @pyqtSlot(QUrl)
    def show(self, url: QUrl) -> None:
        picture = FOLDER / "report.png"
        options = (
            "--headless",
            "--no-sandbox",  # It cannot start as root otherwise, and opens only our own page.
            "--host-resolver-rules=MAP * ~NOTFOUND",  # The report must need no network.
            "--hide-scrollbars",
            "--window-size=860,1250",
            f"--user-data-dir={FOLDER / 'browser'}",
            f"--screenshot={picture}",
        )
        subprocess.run([BROWSER, *options, url.toString()], capture_output=True, check=True)
        save(QImage(str(picture)), "report")


# What stands in for a user's eye


def layer(name: str) -> Any:
    return PROJECT.mapLayersByName(name)[0]


def true_trees() -> list[Any]:
    """Give the boxes that NEON's annotators drew on the example, the largest first."""
    to_map = gdal.Open(str(SAMPLE)).GetGeoTransform()
    boxes = []
    for box in ElementTree.parse(SAMPLE.with_suffix(".xml")).iter("bndbox"):
        sides = [float(box.findtext(side, "")) for side in ("xmin", "ymin", "xmax", "ymax")]
        corners = (gdal.ApplyGeoTransform(to_map, *pixel) for pixel in (sides[:2], sides[2:]))
        boxes.append(core.QgsRectangle(*(core.QgsPointXY(*corner) for corner in corners)))
    return sorted(boxes, key=lambda box: -box.area())


def nearest_crown(point: Any) -> tuple[float, Any]:
    place = core.QgsGeometry.fromPointXY(point)
    crowns = ((crown.geometry().distance(place), crown) for crown in layer("Crowns").getFeatures())
    return min(crowns, key=lambda pair: pair[0])


def digit_of(code: str, panel: Any) -> str:
    return next((digit for digit in "1234" if panel.species.code_for(digit) == code), "1")


# The tutorial


def map_the_crowns() -> None:
    turn_to("Set-up")
    press("Try the example", "Map crowns")
    shoot("map")


def name_some_crowns() -> None:
    press("Review the crowns")
    enter("Forester", under="Your name, saved with each edit")
    press("Start reviewing")
    panel = DOCK.review_page.panel
    for _ in range(12):
        key(digit_of(panel.session.crown["species"], panel))
    shoot("review")


def name_the_rest() -> None:
    press("Learn", "Gallery")
    grid, none = DOCK.review_page.panel.gallery.grid, Qt.MouseButton.NoButton
    until(lambda: grid.page and grid.is_ready, "the gallery's pictures")
    pointing = QMouseEvent(QEvent.Type.MouseMove, grid.place(0).center(), none, none, PLAIN)
    QtWidgets.QApplication.sendEvent(grid.viewport(), pointing)
    key("3")
    shoot("gallery")
    key(Qt.Key.Key_Return)
    press("Gallery", "Learn")


def add_a_tree() -> None:
    session = DOCK.review_page.panel.session
    missed = next(box.center() for box in true_trees() if nearest_crown(box.center())[0] > 0.5)
    CANVAS.setExtent(session.orthophoto.extent())
    CANVAS.refresh()
    count = session.total
    press("Add tree")
    pixel = CANVAS.getCoordinateTransform().transform(missed)
    QTest.mouseClick(CANVAS.viewport(), LEFT, PLAIN, QPoint(round(pixel.x()), round(pixel.y())))
    until(lambda: session.total > count, "the new crown")
    key("1")
    shoot("outline")
    key(Qt.Key.Key_Escape)
    press("Finish")


def sum_up() -> None:
    press("Make the stand table")
    details = unfold("Report details")
    enter("Pine and oak in Florida", under="Title")
    enter("Example estate", under="Client")
    details.setCollapsed(True)
    press("Make the table")
    shoot("stands")


def test_the_map() -> None:
    press("Draw a sample")
    unfold("More settings")
    enter("20", under="Number of points")
    press("Draw the sample", "Label the sample")
    panel, trees = DOCK.review_page.blind_panel, true_trees()
    for done, feature in enumerate(layer("Accuracy sample").getFeatures()):
        if done == 5:
            shoot("sample")
        point = feature.geometry().asPoint()
        on_tree = any(box.contains(point) for box in trees)
        key(digit_of(nearest_crown(point)[1]["species"], panel) if on_tree else "x")
    press("Finish", "Assess the accuracy", "Assess")


def deliver() -> None:
    QDesktopServices.setUrlHandler("file", (browser := Browser()).show)
    press("Prepare the delivery", "Deliver", "Open the report")
    QDesktopServices.unsetUrlHandler("file")
    browser.deleteLater()


def check_against_the_tutorial() -> None:
    text = PICTURES.with_name("tutorial.md").read_text(encoding="utf-8")
    if unused := set(re.findall(r"\*\*(.+?)\*\*", text)) - used:
        sys.exit(f"The tutorial names controls that this script does not use: {sorted(unused)}")


# The other pages' pictures


def before_the_set_up() -> None:
    python = os.environ.pop("MCROWN_PYTHON")
    DOCK.setup_page.refresh()
    turn_to("Set-up")
    save(DOCK.grab(QRect(0, 0, DOCK.width(), 310)), "setup")
    os.environ["MCROWN_PYTHON"] = python
    shutil.copytree(SAMPLE.parent, Path(os.environ["MCROWN_HOME"], "samples"))
    DOCK.setup_page.refresh()


def untick(*names: str) -> None:
    for name in names:
        PROJECT.layerTreeRoot().findLayer(layer(name).id()).setItemVisibilityChecked(False)


def print_layout() -> None:
    untick("Canopy gaps")
    CANVAS.setExtent(layer("Stand table").extent().buffered(2))
    press("Stands", "Print layout")
    (designer,) = utils.iface.openLayoutDesigners()
    save(core.QgsLayoutExporter(designer.layout()).renderPageToImage(0, dpi=90), "layout")
    designer.close()


def composed_flight() -> Path:
    """Write a second flight: the example, 3 m further east, with its largest crown turned grey."""
    second = gdal.Translate(str(path := FOLDER / "Second flight.tif"), str(SAMPLE))
    west, size, _, north, _, _ = second.GetGeoTransform()
    crown = max(layer("Crowns").getFeatures(), key=lambda feature: feature["area_m2"]).geometry()
    (x, y), pixels = crown.centroid().asPoint(), second.ReadAsArray()
    rows, columns = np.indices(pixels.shape[1:])
    distances = np.hypot(west + size * columns - x, north - size * rows - y)
    inside = distances < 0.6 * crown.area() ** 0.5
    pixels[:, inside] = pixels[:, inside].mean(0).clip(1, 254)
    second.WriteArray(pixels)
    second.SetGeoTransform((west + 3, size, 0, north, 0, -size))
    return path


def second_flight() -> None:
    untick("Stand table", "Accuracy sample")
    utils.iface.layerTreeView().collapseAllNodes()
    turn_to("Map")
    DOCK.map_page.open_image(composed_flight())
    DOCK.map_page.earlier.maps.setLayer(layer("Crowns"))
    press("Follow the trees", "Review the changes")
    shoot("changes")
    press("Finish")


def arrange_the_window() -> None:
    """Hide what the manual does not speak of."""
    WINDOW.setGeometry(0, 0, 1280, 740)
    WINDOW.statusBar().hide()
    WINDOW.insertToolBar(utils.iface.mapNavToolToolBar(), utils.iface.pluginToolBar())
    for bar in WINDOW.findChildren(QtWidgets.QToolBar):
        if bar.parent() is WINDOW:
            bar.setVisible(bar in (utils.iface.pluginToolBar(), utils.iface.mapNavToolToolBar()))
    WINDOW.findChild(QtWidgets.QDockWidget, "Browser").hide()
    layers = WINDOW.findChild(QtWidgets.QDockWidget, "Layers")
    WINDOW.resizeDocks([layers], [240], Qt.Orientation.Horizontal)
    QtWidgets.QApplication.setActiveWindow(WINDOW)
    DOCK.show()


if __name__ == "__main__":
    if not BROWSER:
        sys.exit("The picture of the report needs Chromium, Chrome or Edge. Install one of them.")
    PROJECT.setPresetHomePath(str(FOLDER))
    arrange_the_window()
    before_the_set_up()
    map_the_crowns()
    name_some_crowns()
    name_the_rest()
    add_a_tree()
    sum_up()
    test_the_map()
    deliver()
    check_against_the_tutorial()
    print_layout()
    second_flight()
