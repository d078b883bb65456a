"""The manual's pictures: one whole job on the example, in the real QGIS. It runs through in_qgis.py."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from osgeo import gdal
from qgis import core, utils
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QDockWidget

SAMPLE, PICTURES, FOLDER = map(Path, sys.argv[1:])
WINDOW, CANVAS, PROJECT = (
    utils.iface.mainWindow(),
    utils.iface.mapCanvas(),
    core.QgsProject.instance(),
)


def until(done: Callable[[], object]) -> None:
    QTest.qWait(200)
    while not done():
        QTest.qWait(100)


def shoot(name: str) -> None:
    utils.iface.messageBar().clearWidgets()
    CANVAS.refreshAllLayers()
    QTest.qWait(800)
    CANVAS.waitWhileRendering()
    WINDOW.grab().save(str(PICTURES / f"{name}.png"))


def named(name: str) -> Any:
    return PROJECT.mapLayersByName(name)[0]


def show_only(*names: str) -> None:
    for node in PROJECT.layerTreeRoot().findLayers():
        node.setItemVisibilityChecked(node.name() in (*names, "Orthophoto"))
        node.setExpanded(node.name() in names)
    CANVAS.setExtent(named("Orthophoto").extent().buffered(1))


def boxes(name: str, corners: list[list[float]]) -> Any:
    """From the image's pixels."""
    extent = named("Orthophoto").extent()
    layer = core.QgsVectorLayer("Polygon?crs=EPSG:32617&field=stand:string", name, "memory")
    for number, (left, top, right, bottom) in enumerate(corners, start=1):
        x, y = extent.xMinimum(), extent.yMaximum()
        box = core.QgsRectangle(x + left / 10, y - bottom / 10, x + right / 10, y - top / 10)
        layer.dataProvider().addFeature(
            core.QgsVectorLayerUtils.createFeature(
                layer, core.QgsGeometry.fromRect(box), {0: f"Stand {number}"}
            )
        )
    return PROJECT.addMapLayer(layer)


def press(dock: Any, page: Any, form: Any) -> None:
    dock.show_page(page)
    page.setCurrentWidget(form)
    form.button.click()
    until(form.button.isEnabled)


def review(dock: Any, layer: Any) -> Any:
    dock.show()
    dock.show_page(page := dock.review_page)
    page.start.crowns.setLayer(layer)
    page.start.reviewer.setText("Interpreter")
    page.start.button.click()
    QTest.qWait(4000)
    return page


def set_up_and_map(dock: Any) -> None:
    python = os.environ.pop("MCROWN_PYTHON")
    os.environ["MCROWN_HOME"] = str(FOLDER / "engine")
    dock.setup_page.refresh()
    dock.show_page(dock.setup_page)
    shoot("setup")
    os.environ["MCROWN_PYTHON"] = python
    utils.iface.addRasterLayer(str(shutil.copy(SAMPLE, FOLDER)), "Orthophoto")
    dock.show_page(page := dock.map_page)
    page.model.models.setCurrentIndex(page.model.models.findData("florida-example"))
    page.folder.setFilePath(str(FOLDER / "map"))
    page.map_button.click()
    until(page.map_button.isEnabled)
    show_only("Crowns", "Species")
    shoot("map")


def review_and_train(dock: Any) -> None:
    page, train = review(dock, named("Crowns")), dock.train_page
    for _ in range(30):
        QTest.keyClick(CANVAS, "a")
        until(lambda: not page.panel.activity.busy)
    shoot("review")
    page.panel.buttons["export"].click()
    train.export.widget("size").setValue(128)
    press(dock, train, train.export)
    page.stop(repaint=False)
    train.train.widget("steps").setValue(60)
    press(dock, train, train.train)
    show_only("Crowns", "Training tiles")
    shoot("train")
    drawn = ElementTree.parse(SAMPLE.with_suffix(".xml")).iter("bndbox")
    sides = ("xmin", "ymin", "xmax", "ymax")
    reference = boxes(
        "NEON's boxes", [[float(box.findtext(side, "")) for side in sides] for box in drawn]
    )
    train.score.widget("reference").setLayer(reference)
    train.score.widget("boxes").setChecked(True)
    press(dock, train, train.score)
    show_only("Hits and misses")
    shoot("score")


def take_stock(dock: Any) -> None:
    page = dock.inventory_page
    page.forms["stands"].widget("stands").setLayer(
        boxes("Stands", [[0, 0, 180, 400], [180, 0, 400, 400]])
    )
    press(dock, page, page.forms["stands"])
    show_only("Stand table", "Crowns", "Species")
    shoot("stands")
    layout = import_module("monocrown.plugin.print_layout").add_layout(CANVAS)
    core.QgsLayoutExporter(layout).renderPageToImage(0, dpi=90).save(str(PICTURES / "layout.png"))
    press(dock, page, page.forms["sample"])
    review(dock, named("Accuracy sample"))
    shoot("blind")
    dock.review_page.stop(repaint=False)


def second_flight(dock: Any) -> None:
    """It is composed: the example lies 3 m off, and one crown is greyed."""
    second = gdal.Translate(str(path := FOLDER / "Second flight.tif"), str(SAMPLE))
    west, size, _, north, _, _ = second.GetGeoTransform()
    crown = max(named("Crowns").getFeatures(), key=lambda feature: feature["area_m2"]).geometry()
    x, y = crown.centroid().asPoint()
    pixels, (rows, columns) = (
        second.ReadAsArray(),
        np.indices((second.RasterYSize, second.RasterXSize)),
    )
    inside = (
        np.hypot(west + size * columns - x, north - size * rows - y) < 0.6 * crown.area() ** 0.5
    )
    pixels[:, inside] = pixels[:, inside].mean(0).clip(1, 254)
    second.WriteArray(pixels)
    second.SetGeoTransform((west + 3, size, 0, north, 0, -size))
    second = None
    dock.show_page(page := dock.map_page)
    page.orthophoto.setLayer(utils.iface.addRasterLayer(str(path), path.stem))
    page.earlier.maps.setLayer(named("Crowns"))
    page.folder.setFilePath(str(FOLDER / "later"))
    page.map_button.click()
    until(page.map_button.isEnabled)
    show_only("Changes", "Crowns (later)", path.stem)
    dock.show_page(dock.review_page)
    dock.review_page.start.reviewer.setText("Interpreter")
    dock.review_page.start.changes_button.click()
    shoot("changes")
    dock.review_page.stop(repaint=False)


def in_chinese() -> None:
    utils.unloadPlugin("monocrown")
    core.QgsSettings().setValue("locale/overrideFlag", True)
    core.QgsSettings().setValue("locale/userLocale", "zh-Hans")
    utils.loadPlugin("monocrown")
    utils.startPlugin("monocrown")
    show_only("Crowns")
    review(utils.plugins["monocrown"].dock, named("Crowns"))
    shoot("chinese")


if __name__ == "__main__":
    WINDOW.setGeometry(0, 0, 1366, 768)
    WINDOW.findChild(QDockWidget, "Browser").hide()
    WINDOW.resizeDocks([WINDOW.findChild(QDockWidget, "Layers")], [240], Qt.Orientation.Horizontal)
    utils.plugins["monocrown"].dock.show()
    for step in (set_up_and_map, review_and_train, take_stock, second_flight):
        step(utils.plugins["monocrown"].dock)
    in_chinese()
