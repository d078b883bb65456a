"""A print layout of what the canvas shows."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemPicture,
    QgsLayoutItemScaleBar,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsTextFormat,
)
from qgis.gui import QgsMapCanvas

from ..mcrown_core.contract.merge import PROJECT, SPECIES
from ..mcrown_core.contract.project import COMPLETE_AREAS, connected, is_project
from .layers import file_of, source_parts
from .translation import tr

WORKING_FILES = ("tiles.gpkg", "matches.gpkg", "sample.gpkg", "confidence.tif", "depth.tif")
NORTH_ARROW = ":/images/north_arrows/layout_default_north_arrow.svg"


def _inert(text: str) -> str:
    """A layout would run what stands between [% and %], so an invisible joiner parts them."""
    return text.replace("[%", "[\N{WORD JOINER}%")


def _put(layout: QgsPrintLayout, item: QgsLayoutItem, *box_mm: float) -> None:
    layout.addLayoutItem(item)
    item.attemptMove(QgsLayoutPoint(*box_mm[:2]))
    if box_mm[2:]:
        item.attemptResize(QgsLayoutSize(*box_mm[2:]))


def _label(layout: QgsPrintLayout, text: str, points: float) -> QgsLayoutItemLabel:
    label, look = QgsLayoutItemLabel(layout), QgsTextFormat()
    look.setSize(points)
    label.setTextFormat(look)
    label.setText(_inert(text))
    return label


def _printed(layers: list[QgsMapLayer]) -> list[QgsMapLayer]:
    """Without working layers, and of several maps only the uppermost."""
    files = [file_of(layer) or Path() for layer in layers]
    folder = next((file.parent for file in files if file.name in (PROJECT, SPECIES)), None)
    return [
        layer
        for layer, file in zip(layers, files)
        if file.name not in WORKING_FILES
        and source_parts(layer).get("layerName") != COMPLETE_AREAS
        and (file.name not in (PROJECT, SPECIES) or file.parent == folder)
    ]


def _used_names(project: Path) -> set[str] | None:
    """Of the classes that have a crown."""
    if not is_project(project):
        return None
    with connected(project) as database:
        query = """SELECT name FROM legend
            WHERE code IN ('dead', 'canopy') OR code IN (SELECT species FROM crowns)"""
        return {name for (name,) in database.execute(query)}


def _legend(layout: QgsPrintLayout, frame: QgsLayoutItemMap) -> QgsLayoutItemLegend:
    """Without imagery, and without the crowns where the species raster says the same."""
    legend = QgsLayoutItemLegend(layout)
    legend.setLinkedMap(frame)
    legend.setAutoUpdateModel(False)
    root, files = legend.model().rootGroup(), {layer: file_of(layer) for layer in frame.layers()}
    root.removeAllChildren()
    for layer, file in files.items():
        doubled = file and file.name == PROJECT and file.with_name(SPECIES) in files.values()
        if doubled or (isinstance(layer, QgsRasterLayer) and layer.renderer().type() != "paletted"):
            continue
        node = root.addLayer(layer)
        node.setUseLayerName(False)
        node.setName(_inert(layer.name()))
        entries = legend.model().layerOriginalLegendNodes(node)
        names = [entry.data(0) or "" for entry in entries]
        for index, name in enumerate(names):
            QgsMapLayerLegendUtils.setLegendNodeUserLabel(node, index, _inert(name))
        if isinstance(layer, QgsRasterLayer):  # its first entry names the band
            used = _used_names(file.with_name(PROJECT)) if file and file.name == SPECIES else None
            shown = [i for i, name in enumerate(names) if i and (used is None or name in used)]
            QgsMapLayerLegendUtils.setLegendNodeOrder(node, shown)
        legend.model().refreshLayerLegend(node)
    return legend


def add_layout(canvas: QgsMapCanvas) -> QgsPrintLayout:
    """On A4, landscape, under a name that no layout of the project has."""
    project, layout = QgsProject.instance(), QgsPrintLayout(QgsProject.instance())
    layout.initializeDefaults()
    names = (f"MonoCrown {number}" for number in count(1))
    layout.setName(next(name for name in names if not project.layoutManager().layoutByName(name)))
    frame = QgsLayoutItemMap(layout)
    _put(layout, frame, 10, 22, 215, 172)
    frame.setCrs(canvas.mapSettings().destinationCrs())
    frame.setLayers(_printed(canvas.layers()))
    frame.setKeepLayerSet(True)
    frame.zoomToExtent(canvas.extent())
    frame.setFrameEnabled(True)
    _put(layout, _label(layout, project.title() or tr("Tree species"), 20), 10, 8, 277, 12)
    credit = tr("Visible crowns, mapped with MonoCrown. Coordinate system: {crs}")
    _put(
        layout,
        _label(layout, credit.format(crs=frame.crs().userFriendlyIdentifier()), 8),
        10,
        196,
        277,
        6,
    )
    _put(layout, _legend(layout, frame), 229, 22)

    bar = QgsLayoutItemScaleBar(layout)
    bar.setLinkedMap(frame)
    bar.applyDefaultSettings()
    bar.applyDefaultSize(bar.guessUnits())
    bar.setSegmentSizeMode(Qgis.ScaleBarSegmentSizeMode.FitWidth)
    bar.setMinimumBarWidth(20)
    bar.setMaximumBarWidth(45)
    bar.setBackgroundEnabled(True)
    _put(layout, bar, 12, 179)
    arrow = QgsLayoutItemPicture(layout)
    arrow.setPicturePath(NORTH_ARROW)
    arrow.setLinkedMap(frame)
    arrow.setNorthMode(QgsLayoutItemPicture.NorthMode.TrueNorth)
    _put(layout, arrow, 208, 25, 14, 16)
    project.layoutManager().addLayout(layout)
    return layout
