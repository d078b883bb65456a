"""QGIS styles and the raster attribute table, as files that work without the plugin."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement  # nosec B405 - only writes

from .language import translatable, translated
from .legend import ALIVE, CANOPY, DEAD, DEAD_CLASS, NO_TREE, TREE, Legend, LegendClass, class_of
from .merge import CONFIDENCE, PROJECT, SPECIES
from .traits import SPECIES_TRAIT, Trait

NO_TREE_NAME = translatable("No tree")
GAP_COLOUR = "#c8c8c8"
CONFIDENCE_RAMP = {50: "#d7191c", 75: "#ffffbf", 100: "#2c7bb6"}
# Below about 4 mm on the screen, a dark rim would hide the crown.
LARGE_ON_SCREEN = "coalesce(diameter_m, 20) * 250 > @map_scale OR coalesce(@layer_crs, '') = ''"
CROWN_LABEL = f"""if(status = 'rejected', NULL, trim(concat(
    nullif(species, '{TREE}'), char(10), nullif(condition, '{ALIVE}'))))"""


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _style() -> Element:
    return Element("qgis", version="3.40", styleCategories="Symbology")


def _raster_renderer(style: Element, kind: str, opacity: float) -> Element:
    pipe = child(style, "pipe")
    return child(pipe, "rasterrenderer", type=kind, band=1, opacity=opacity, alphaBand=-1)


def species_style(legend: Legend) -> Element:
    style = _style()
    palette = child(_raster_renderer(style, "paletted", 0.25), "colorPalette")
    child(
        palette,
        "paletteEntry",
        value=NO_TREE,
        color="#000000",
        alpha=0,
        label=translated(NO_TREE_NAME),
    )
    for entry in legend:
        child(
            palette, "paletteEntry", value=entry.id, color=entry.colour, alpha=255, label=entry.name
        )
    return style


def confidence_style() -> Element:
    style = _style()
    renderer = _raster_renderer(style, "singlebandpseudocolor", 0.7)
    low, high = min(CONFIDENCE_RAMP), max(CONFIDENCE_RAMP)
    renderer.attrib.update(classificationMin=str(low), classificationMax=str(high))
    shader = child(renderer, "rastershader")
    ramp = child(
        shader, "colorrampshader", colorRampType="INTERPOLATED", minimumValue=low, maximumValue=high
    )
    for percent, colour in CONFIDENCE_RAMP.items():
        child(ramp, "item", value=percent, color=colour, alpha=255, label=f"{percent} %")
    child(ramp, "rampLegendSettings", useContinuousLegend=0)
    return style


def _options(parent: Element, values: dict[str, Any], **attributes: str) -> None:
    group = child(parent, "Option", type="Map", **attributes)
    for name, value in values.items():
        if isinstance(value, dict):
            _options(group, value, name=name)
        else:
            kind = {bool: "bool", int: "int"}.get(type(value), "QString")
            child(group, "Option", type=kind, name=name, value="true" if value is True else value)


def _fill_layer(symbol: Element, look: dict[str, Any], marks: dict[str, str]) -> None:
    """Add a fill to a symbol. `marks` are expressions that overrule the look for each feature."""
    layer = child(symbol, "layer", **{"class": "SimpleFill"})
    _options(layer, {"joinstyle": "round", **look})
    rules = {key: {"active": True, "type": 3, "expression": text} for key, text in marks.items()}
    _options(child(layer, "data_defined_properties"), {"type": "collection", "properties": rules})


def _fill_symbol(symbols: Element, index: int, entry: LegendClass, marks: dict[str, str]) -> None:
    look = {"style": "b_diagonal" if entry.cover else "no", "outline_width": 0.6}
    colours = {"color": entry.colour, "outline_color": entry.colour}
    _fill_layer(child(symbols, "symbol", name=index, type="fill"), {**look, **colours}, marks)


def categories_style(
    field: str, classes: Sequence[LegendClass], marks: dict[str, str] | None = None
) -> Element:
    """Outlines in the classes' colours, with no fill, so that the imagery stays visible."""
    style = _style()
    renderer = child(style, "renderer-v2", type="categorizedSymbol", attr=field)
    categories, symbols = child(renderer, "categories"), child(renderer, "symbols")
    for index, entry in enumerate(classes):
        child(
            categories, "category", value=entry.code, label=entry.name, symbol=index, render="true"
        )
        _fill_symbol(symbols, index, entry, marks or {})
    return style


def crowns_style(legend: Legend, trait: Trait = SPECIES_TRAIT) -> Element:
    """Coloured lines with a dark rim, which show on any canopy, and codes when zoomed in.

    A dead tree has the colour of the dead, whatever its species.
    """
    classes = [entry for entry in legend if entry.code != CANOPY]
    other = LegendClass(0, "", translated("Other"), "#ffffff")
    dead = "color_rgb({}, {}, {})".format(*(class_of(legend, DEAD) or DEAD_CLASS).rgb)
    colour = f"if(status = 'rejected', '#9e9e9e', if(condition = '{DEAD}', {dead}, @value))"
    width_mm = f"if({trait.labelled}, 0.8, 0.35)"
    marks = {
        "outlineColor": colour,
        "outlineWidth": width_mm,
        "outlineStyle": "if(status = 'rejected' OR outline = 'bad', 'dot', 'solid')",
    }
    style = categories_style(trait.field, [*classes, other], marks)
    for symbol in list(style.iter("symbol")):
        symbol.remove(line := symbol[0])
        rim = {"style": "no", "outline_color": "0,0,0,150", "outline_width": 1}
        _fill_layer(symbol, rim, {"outlineWidth": f"{width_mm} + 0.45", "enabled": LARGE_ON_SCREEN})
        symbol.append(line)
    selection = child(child(style, "selection", mode="CustomSymbol"), "selectionSymbol")
    look = {"color": "255,255,255,60", "outline_color": "#ffffff", "outline_width": 1}
    _fill_layer(child(selection, "symbol", name="", type="fill"), look, {})
    for settings in _labelled(style, CROWN_LABEL, size=7, placement=4).iter("settings"):
        child(
            settings, "rendering", scaleVisibility=1, scaleMax=5000, minFeatureSize=11, obstacle=0
        )
    return style


def stands_style(legend: Legend) -> Element:
    """A tint of the main species, and a label of the name and the composition."""
    classes = [*legend, LegendClass(0, "", translated("No species"), "#bdbdbd")]
    tint = {"fillStyle": "'solid'", "fillColor": "set_color_part(@value, 'alpha', 35)"}
    style = categories_style("main_species", classes, tint | {"outlineColor": "'#111111'"})
    return _labelled(style, "concat(stand, char(10), composition)", placement=4)


def _labelled(style: Element, label: str, size: int = 10, **placement: float) -> Element:
    style.attrib.update(styleCategories="Symbology|Labeling", labelsEnabled="1")
    settings = child(child(style, "labeling", type="simple"), "settings")
    text = child(
        settings, "text-style", fieldName=label, isExpression=1, fontSize=size, fontWeight=75
    )
    text.attrib.update(textColor="0,0,0,255", multilineHeight="1")
    child(
        text, "text-buffer", bufferDraw=1, bufferSize=(size - 4) / 6, bufferColor="255,255,255,255"
    )
    child(settings, "text-format", multilineAlign=1)
    child(settings, "placement", **placement)
    return style


def _single_symbol() -> tuple[Element, Element]:
    """A style, and the place for its one symbol."""
    style = _style()
    return style, child(child(style, "renderer-v2", type="singleSymbol"), "symbols")


def _marker_symbol(symbols: Element, index: int, colour: str, size_mm: float) -> None:
    layer = child(child(symbols, "symbol", name=index, type="marker"), "layer")
    layer.set("class", "SimpleMarker")
    _options(
        layer, {"name": "circle", "size": size_mm, "color": colour, "outline_color": "#000000"}
    )


def _marks(colour: str, size_mm: float) -> Element:
    style, symbols = _single_symbol()
    _marker_symbol(symbols, 0, colour, size_mm)
    return style


def gaps_style() -> Element:
    """Hatch canopy gaps in grey, which no species has."""
    style, symbols = _single_symbol()
    look = {"style": "b_diagonal", "color": GAP_COLOUR, "outline_color": GAP_COLOUR}
    _fill_layer(child(symbols, "symbol", name=0, type="fill"), {**look, "outline_width": 0.3}, {})
    return style


def tree_tops_style(classes: Sequence[LegendClass]) -> Element:
    style = categories_style("class", classes)
    for symbols in style.iter("symbols"):
        symbols.clear()
        for index, entry in enumerate(classes):
            _marker_symbol(symbols, index, entry.colour, 1.8)
    return style


def sample_style() -> Element:
    """Show sample points as plain marks, which say nothing of the class."""
    return _marks("#ffffff", 1.6)


def stems_style() -> Element:
    return _labelled(_marks("#ff8f00", 2.2), "concat(round(dbh_cm), ' cm')", placement=0, dist=1.5)


def attribute_table(legend: Legend) -> Element:
    """Give the legend as GDAL's .aux.xml. Types: 0 integer, 2 text. Uses: 5 value, 2 name, 6-9 RGBA."""
    dataset = Element("PAMDataset")
    band = child(dataset, "PAMRasterBand", band=1)
    table = child(band, "GDALRasterAttributeTable", tableType="thematic")
    columns = [("value", 0, 5), ("name", 2, 2), ("code", 2, 0)]
    columns += [(name, 0, usage) for usage, name in enumerate(("red", "green", "blue", "alpha"), 6)]
    for index, column in enumerate(columns):
        definition = child(table, "FieldDefn", index=index)
        for position, tag in enumerate(("Name", "Type", "Usage")):
            child(definition, tag).text = str(column[position])
    rows = [(entry.id, entry.name, entry.code, *entry.rgb, 255) for entry in legend]
    for index, values in enumerate([(NO_TREE, NO_TREE_NAME, "", 0, 0, 0, 0), *rows]):
        row = child(table, "Row", index=index)
        for value in values:
            child(row, "F").text = str(value)
    return dataset


def write_style(document: Element, path: Path) -> None:
    ElementTree(document).write(path, encoding="utf-8")


def write_styles(folder: Path, legend: Legend) -> None:
    documents = {
        Path(SPECIES).with_suffix(".qml"): species_style(legend),
        Path(CONFIDENCE).with_suffix(".qml"): confidence_style(),
        Path(PROJECT).with_suffix(".qml"): crowns_style(legend),
        Path(SPECIES + ".aux.xml"): attribute_table(legend),
    }
    for name, document in documents.items():
        write_style(document, folder / name)
