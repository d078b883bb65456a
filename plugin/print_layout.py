"""A print layout of what the canvas shows, with a legend, a grid, scales and the stand table."""

from __future__ import annotations

import math
from itertools import count
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsLayoutFrame,
    QgsLayoutItem,
    QgsLayoutItemAttributeTable,
    QgsLayoutItemLabel,
    QgsLayoutItemLegend,
    QgsLayoutItemMap,
    QgsLayoutItemMapGrid,
    QgsLayoutItemPage,
    QgsLayoutItemPicture,
    QgsLayoutItemScaleBar,
    QgsLayoutMultiFrame,
    QgsLayoutPoint,
    QgsLayoutSize,
    QgsLayoutTableColumn,
    QgsLegendStyle,
    QgsMapLayer,
    QgsMapLayerLegendUtils,
    QgsMapLayerStyle,
    QgsPalLayerSettings,
    QgsPrintLayout,
    QgsProject,
    QgsRasterLayer,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsTextFormat,
    QgsVariantUtils,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QDate, Qt
from qgis.PyQt.QtGui import QColor

from ..mcrown_core.contract.details import DETAILS, read_details
from ..mcrown_core.contract.merge import PROJECT, SPECIES
from ..mcrown_core.contract.project import read_state
from .layers import file_of, project_of
from .translation import tr

WORKING_FILES = ("tiles.gpkg", "matches.gpkg", "sample.gpkg", "confidence.tif", "depth.tif")
NORTH_ARROW = ":/images/north_arrows/layout_default_north_arrow.svg"
MAP_BOX_MM = 16, 28, 184, 162  # left, top, width and height, on A4 in landscape
SIDE_MM = 208  # where the column with the legend starts
OUTLINED_SCALE = 2500  # On a smaller scale, a crown is too small to show as an outline.
CROWN_CLASS = """if(status = 'rejected', '',
    if(attribute('condition') = 'dead', 'dead', coalesce(species, 'tree')))"""
LEGEND_ROWS = 12  # in one column
BESIDE_MAP = 7  # stands, of two lines each. A longer table gets pages of its own.
INTERVALS = {
    "basal_area_m2_ha": "basal_area_ci95",
    "volume_m3_ha": "volume_ci95",
    "stems_ha": "stems_ci95",
}
ROUND_NUMBERS = (1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5, 10)


def _inert(text: str) -> str:
    """A layout would run what stands between [% and %], so an invisible joiner parts them."""
    return text.replace("[%", "[\N{WORD JOINER}%")


def _rounded_up(value: float, steps: tuple[float, ...]) -> float:
    power = 10.0 ** math.floor(math.log10(value))
    return next(step * power for step in steps if step * power >= value * (1 - 1e-9))


def _put(layout: QgsPrintLayout, item: QgsLayoutItem, *box_mm: float, page: int = 0) -> None:
    layout.addLayoutItem(item)
    if box_mm[2:]:
        item.attemptResize(QgsLayoutSize(*box_mm[2:]))
    item.attemptMove(QgsLayoutPoint(*box_mm[:2]), page=page)


def _text_format(points: float, bold: bool = False) -> QgsTextFormat:
    look = QgsTextFormat()
    look.setSize(points)
    look.setForcedBold(bold)
    return look


def _label(layout: QgsPrintLayout, text: str, points: float) -> QgsLayoutItemLabel:
    label = QgsLayoutItemLabel(layout)
    label.setTextFormat(_text_format(points))
    label.setText(_inert(text))
    return label


def _name(layer: QgsMapLayer) -> str:
    return (file_of(layer) or Path()).name


def _is_stand_table(layer: QgsMapLayer) -> bool:
    wanted = {"stand", "crowns_per_ha", "main_species"}
    return isinstance(layer, QgsVectorLayer) and wanted <= set(layer.fields().names())


def _printed(layers: list[QgsMapLayer]) -> list[QgsMapLayer]:
    """Leave out working layers. Of several maps only the uppermost prints, and of that only one layer.

    Tints that lie over each other mix to colours that no legend has. So the species raster prints
    only if the crowns are switched off.
    """
    of_maps = [layer for layer in layers if _name(layer) == SPECIES or project_of(layer)]
    folders = [(file_of(layer) or Path()).parent for layer in of_maps]
    uppermost = [layer for layer, folder in zip(of_maps, folders) if folder == folders[0]]
    chosen = sorted(uppermost, key=lambda layer: _name(layer) == SPECIES)[:1]
    hidden = (*WORKING_FILES, PROJECT, SPECIES)
    return [layer for layer in layers if layer in chosen or _name(layer) not in hidden]


def _outline(colour: str, width_mm: float, casing: str, casing_mm: float) -> QgsFillSymbol:
    """A line on a wider one, so that it shows on dark imagery and on white paper."""
    under, over = (
        QgsFillSymbol.createSimple(
            {"style": "no", "outline_color": each, "outline_width": str(mm), "joinstyle": "round"}
        )
        for each, mm in ((casing, casing_mm), (colour, width_mm))
    )
    under.appendSymbolLayer(over.takeSymbolLayer(0))
    return under


def _crown_renderer(project: Path, scale: float) -> QgsCategorizedSymbolRenderer:
    """Opaque colours, without the marks of the review: outlines or, on a small scale, fills."""
    categories = []
    for entry in read_state(project).legend:
        symbol = _outline(entry.colour, 0.4, "#333333", 0.6)
        if scale > OUTLINED_SCALE or entry.cover:
            look = {"color": entry.colour, "outline_style": "no"}
            symbol = QgsFillSymbol.createSimple(look)
        categories.append(QgsRendererCategory(entry.code, symbol, _inert(entry.name)))
    return QgsCategorizedSymbolRenderer(CROWN_CLASS, categories)


def _print_style(layer: QgsMapLayer, scale: float) -> str | None:
    """Give a style for the crowns or the stands, unless the user has styled the crowns otherwise."""
    project, by_species = project_of(layer), False
    if project and layer.renderer().type() == "categorizedSymbol":
        by_species = layer.renderer().classAttribute() == "species"
    if not (by_species or _is_stand_table(layer)):
        return None
    copy, style = layer.clone(), QgsMapLayerStyle()
    copy.setOpacity(1)
    if project:
        copy.setRenderer(_crown_renderer(project, scale))
        copy.setLabelsEnabled(False)
    else:
        copy.setRenderer(QgsSingleSymbolRenderer(_outline("#111111", 0.5, "#ffffff", 1.1)))
        if copy.labeling():
            settings = QgsPalLayerSettings(copy.labeling().settings())
            settings.fieldName, settings.isExpression = "stand", False
            copy.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    style.readFromLayer(copy)
    return str(style.xmlData())


def _legend(layout: QgsPrintLayout, frame: QgsLayoutItemMap) -> QgsLayoutItemLegend:
    """Make a legend without imagery, and with only the classes that are in view."""
    legend, rows = QgsLayoutItemLegend(layout), 0
    legend.setLinkedMap(frame)
    legend.setAutoUpdateModel(False)
    legend.setLegendFilterByMapEnabled(True)
    for part in (QgsLegendStyle.Style.Subgroup, QgsLegendStyle.Style.SymbolLabel):
        legend.rstyle(part).setTextFormat(_text_format(9))
    root = legend.model().rootGroup()
    root.removeAllChildren()
    for layer in frame.layers():
        if isinstance(layer, QgsRasterLayer) and layer.renderer().type() != "paletted":
            continue
        node = root.addLayer(layer)
        node.setUseLayerName(False)
        node.setName(tr("Stand") if _is_stand_table(layer) else _inert(layer.name()))
        names = [entry.data(0) or "" for entry in legend.model().layerOriginalLegendNodes(node)]
        rows += 1 if _is_stand_table(layer) else len(names)
        if len(names) > 1 and layer.id() not in frame.layerStyleOverrides():
            for index, name in enumerate(names):
                QgsMapLayerLegendUtils.setLegendNodeUserLabel(node, index, _inert(name))
        if isinstance(layer, QgsRasterLayer):  # Its first entry names the band.
            QgsMapLayerLegendUtils.setLegendNodeOrder(node, list(range(1, len(names))))
        legend.model().refreshLayerLegend(node)
    legend.setColumnCount(1 + (rows > LEGEND_ROWS))
    legend.setSplitLayer(True)
    legend.setSymbolHeight(3)
    return legend


def _add_grid(frame: QgsLayoutItemMap) -> None:
    """Crosses at round coordinates, which are written along the left and the lower side."""
    grid, sides = frame.grid(), QgsLayoutItemMapGrid.BorderSide
    step = _rounded_up(frame.extent().width() / 6, (1, 2, 5, 10))
    grid.setEnabled(True)
    grid.setIntervalX(step)
    grid.setIntervalY(step)
    grid.setStyle(QgsLayoutItemMapGrid.GridStyle.Cross)
    grid.setCrossLength(1.5)
    grid.setGridLineWidth(0.2)
    grid.setAnnotationEnabled(True)
    grid.setAnnotationPrecision(max(0, -math.floor(math.log10(step))))
    grid.setAnnotationTextFormat(_text_format(7))
    grid.setAnnotationDirection(QgsLayoutItemMapGrid.AnnotationDirection.Vertical, sides.Left)
    for side in (sides.Top, sides.Right):
        grid.setAnnotationDisplay(QgsLayoutItemMapGrid.DisplayMode.HideAll, side)
    frame.updateBoundingRect()


def _add_scales(layout: QgsPrintLayout, frame: QgsLayoutItemMap) -> None:
    """A bar, the scale as a number, and a north arrow."""
    for style, top in (("Single Box", 178), ("Numeric", 171)):
        bar = QgsLayoutItemScaleBar(layout)
        bar.setLinkedMap(frame)
        bar.applyDefaultSettings()
        bar.applyDefaultSize(Qgis.DistanceUnit.Meters)
        bar.setStyle(style)
        bar.setTextFormat(_text_format(9))
        bar.setNumberOfSegmentsLeft(0)
        bar.setUnitsPerSegment(_rounded_up(max(frame.scale(), 1) / 100, (1, 2, 5, 10)))
        bar.setHeight(2)
        _put(layout, bar, SIDE_MM, top)
        bar.resizeToMinimumWidth()
    arrow = QgsLayoutItemPicture(layout)
    arrow.setPicturePath(NORTH_ARROW)
    arrow.setLinkedMap(frame)
    arrow.setNorthMode(QgsLayoutItemPicture.NorthMode.TrueNorth)
    _put(layout, arrow, 275, 174, 12, 15)


def _columns(stands: QgsVectorLayer, wide: bool) -> list[QgsLayoutTableColumn]:
    """Give the columns that have values. Beside the map there is room for the first five."""
    headings = {
        "stand": (tr("Stand"), None),
        "area_ha": (tr("Area (ha)"), 2),
        "crowns_per_ha": (tr("Crowns per ha"), 0),
        "basal_area_m2_ha": (tr("Basal area (m²/ha)"), 1),
        "volume_m3_ha": (tr("Volume (m³/ha)"), 0),
        "cover_pct": (tr("Cover (%)"), 0),
        "gap_pct": (tr("Gaps (%)"), 1),
        "stems_ha": (tr("Stems per ha"), 0),
        "top_height_m": (tr("Top height (m)"), 1),
        "composition_names": (tr("Composition (tenths)"), None),
    }
    columns = []
    for name, (heading, places) in headings.items():
        index = stands.fields().indexOf(name)
        if index >= 0 and not QgsVariantUtils.isNull(stands.maximumValue(index)):
            column = QgsLayoutTableColumn(heading)
            if places is None:
                column.setAttribute(name)
                column.setWidth(40 if wide else 21)
            else:
                parts = [name, INTERVALS[name]] if name in INTERVALS else [name]
                numbers = (f"format_number({part}, {places})" for part in parts)
                column.setAttribute(" || ' ±' || ".join(numbers))
                column.setHAlignment(Qt.AlignmentFlag.AlignRight)
                column.setWidth(22 if wide else 11.5)
            columns.append(column)
    return columns if wide else columns[:5]


def _add_table(layout: QgsPrintLayout, stands: QgsVectorLayer, frame: QgsLayoutItemMap) -> None:
    """Add the table of the stands in view."""
    table = QgsLayoutItemAttributeTable.create(layout)
    layout.addMultiFrame(table)
    table.setVectorLayer(stands)
    table.setMap(frame)
    table.setDisplayOnlyVisibleFeatures(True)
    table.setMaximumNumberOfFeatures(max(1, stands.featureCount()))
    in_view = QgsFeatureRequest().setFilterRect(frame.extent()).setLimit(BESIDE_MAP + 1)
    in_view.setDestinationCrs(frame.crs(), layout.project().transformContext())
    wide = len(list(stands.getFeatures(in_view))) > BESIDE_MAP
    table.setColumns(_columns(stands, wide))
    table.refreshAttributes()  # QGIS crashes if it measures rows that still have the old columns.
    table.setHeaderTextFormat(_text_format(7, bold=True))
    table.setContentTextFormat(_text_format(8))
    table.setWrapBehavior(QgsLayoutItemAttributeTable.WrapBehavior.WrapText)
    table.setHeaderMode(QgsLayoutItemAttributeTable.HeaderMode.AllFrames)
    table.setVerticalGrid(False)
    table.setGridStrokeWidth(0.1)
    table.setGridColor(QColor("#888888"))
    if wide:
        page = QgsLayoutItemPage(layout)
        page.setPageSize(layout.pageCollection().page(0).pageSize())
        layout.pageCollection().addPage(page)
    box = QgsLayoutFrame(layout, table)
    box.attemptResize(QgsLayoutSize(*((277, 186) if wide else (79, 70))))
    box.attemptMove(QgsLayoutPoint(*((10, 12) if wide else (SIDE_MM, 99))), page=int(wide))
    table.addFrame(box)
    if wide:
        table.setResizeMode(QgsLayoutMultiFrame.ResizeMode.RepeatUntilFinished)


def add_layout(canvas: QgsMapCanvas) -> QgsPrintLayout:
    """Add a layout on A4, landscape, under a name that no layout of the project has."""
    project, layout = QgsProject.instance(), QgsPrintLayout(QgsProject.instance())
    layout.initializeDefaults()
    names = (f"MonoCrown {number}" for number in count(1))
    layout.setName(next(name for name in names if not project.layoutManager().layoutByName(name)))
    frame = QgsLayoutItemMap(layout)
    _put(layout, frame, *MAP_BOX_MM)
    frame.setCrs(canvas.mapSettings().destinationCrs())
    frame.zoomToExtent(canvas.extent())
    if frame.scale() > 0:
        frame.setScale(_rounded_up(frame.scale(), ROUND_NUMBERS))
    layers = _printed(canvas.layers())
    frame.setLayers(layers)
    frame.setKeepLayerSet(True)
    frame.setKeepLayerStyles(True)
    frame.setLayerStyleOverrides(
        {each.id(): xml for each in layers if (xml := _print_style(each, frame.scale()))}
    )
    frame.setFrameEnabled(True)
    _add_grid(frame)

    files = (file_of(layer) or Path() for layer in layers if _name(layer) in (PROJECT, SPECIES))
    details = next((read_details(file.with_name(PROJECT)) for file in files), {})
    title = details.pop("title", "") or project.title() or tr("Tree species")
    facts = [f"{tr(label)}: {details[name]}" for name, label in DETAILS.items() if name in details]
    facts.append(f"{tr('Map date')}: {QDate.currentDate().toString(Qt.DateFormat.ISODate)}")
    credit = tr("Visible crowns, mapped with MonoCrown. Coordinate system: {crs}")
    _put(layout, _label(layout, title, 20), MAP_BOX_MM[0], 9, 271, 11)
    _put(layout, _label(layout, "   ·   ".join(facts), 9), MAP_BOX_MM[0], 20, 271, 6)
    credit = credit.format(crs=frame.crs().userFriendlyIdentifier())
    _put(layout, _label(layout, credit, 8), MAP_BOX_MM[0], 197, 271, 6)
    _put(layout, _legend(layout, frame), SIDE_MM, MAP_BOX_MM[1] - 2)
    _add_scales(layout, frame)
    if stands := next(filter(_is_stand_table, layers), None):
        _add_table(layout, stands, frame)
    project.layoutManager().addLayout(layout)
    return layout
