"""A map's layers in the QGIS project. Call these on the main thread."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring  # nosec B405 - only writes

from qgis.core import (
    QgsFillSymbol,
    QgsLayerTree,
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsProject,
    QgsProviderRegistry,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsRenderContext,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtXml import QDomDocument

from ..mcrown_core.contract.legend import CANOPY, Legend
from ..mcrown_core.contract.merge import CONFIDENCE, DEPTH, PROJECT, SPECIES
from ..mcrown_core.contract.project import COMPLETE_AREAS, CROWNS, is_project, read_state
from ..mcrown_core.contract.styles import crowns_style, species_style
from ..mcrown_core.contract.traits import SPECIES_TRAIT, TRAITS, Trait
from .translation import tr


class ResultLayer(NamedTuple):
    key: str  # as a Processing output
    file: Path
    title: str
    visible: bool

    @property
    def is_vector(self) -> bool:
        return self.file.name == PROJECT

    @property
    def source(self) -> str:
        return f"{self.file}|layername={CROWNS}" if self.is_vector else str(self.file)


def result_layers(folder: Path) -> list[ResultLayer]:
    """From the top of the group to its bottom. The rasters would hide the foliage."""
    return [
        ResultLayer("CROWNS", folder / PROJECT, tr("Crowns"), True),
        ResultLayer("SPECIES", folder / SPECIES, tr("Species"), False),
        ResultLayer("CONFIDENCE", folder / CONFIDENCE, tr("Confidence"), False),
        ResultLayer("DEPTH", folder / DEPTH, tr("Depth prior (relative)"), False),
    ]


def group_name(folder: Path) -> str:
    return f"MonoCrown: {folder.name}"


def source_parts(layer: QgsMapLayer) -> dict[str, str]:
    return dict(QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()))


def file_of(layer: QgsMapLayer) -> Path | None:
    path = source_parts(layer).get("path")
    return Path(path).resolve() if path else None


def layers_of(file: Path) -> list[QgsMapLayer]:
    layers = QgsProject.instance().mapLayers().values()
    return [layer for layer in layers if file_of(layer) == file.resolve()]


def main_layers_of(file: Path) -> list[QgsMapLayer]:
    """The file's layers, without those that show a project's other tables."""
    return [
        layer
        for layer in layers_of(file)
        if source_parts(layer).get("layerName") in (None, "", CROWNS)
    ]


def project_of(layer: QgsVectorLayer | None) -> Path | None:
    file = None if layer is None else file_of(layer)
    return file if file and is_project(file) and layer in main_layers_of(file) else None


def is_loaded(result: ResultLayer) -> bool:
    return bool(main_layers_of(result.file))


def _apply_style(layer: QgsMapLayer, style: Element) -> None:
    document, opacity = QDomDocument(), layer.opacity()
    document.setContent(tostring(style, encoding="unicode"))
    layer.importNamedStyle(document, QgsMapLayer.StyleCategory.Symbology)
    if isinstance(layer, QgsVectorLayer) and layer.labeling() is None:
        layer.importNamedStyle(document, QgsMapLayer.StyleCategory.Labeling)
    layer.setOpacity(opacity)
    layer.triggerRepaint()


def _has_own_style(layer: QgsMapLayer) -> bool:
    """Whether the user has chosen to show it otherwise than plainly or by class."""
    renderer = layer.renderer()
    kind = renderer.type() if renderer else "singleSymbol"
    by_class = kind == "categorizedSymbol" and renderer.classAttribute() in TRAITS
    return not by_class and kind not in ("singleSymbol", "paletted")


def shows_legend(layer: QgsVectorLayer, legend: Legend) -> bool:
    """Whether the layer has our current style, with every class of this legend."""
    renderer = layer.renderer()
    shown = renderer.categories() if renderer.type() == "categorizedSymbol" else ()
    missing = {entry.code for entry in legend} - {CANOPY, *(str(each.value()) for each in shown)}
    return not missing and {"condition", "diameter_m"} <= renderer.usedAttributes(
        QgsRenderContext()
    )


def colour_by(project: Path, trait: Trait, classes: Legend) -> None:
    """Show a trait's classes on the project's crowns. A style of the user's own stays."""
    for layer in main_layers_of(project):
        if not _has_own_style(layer):
            _apply_style(layer, crowns_style(classes, trait))


def restyle(project: Path, legend: Legend) -> None:
    """Show the species on the project's crowns and on its raster."""
    colour_by(project, SPECIES_TRAIT, legend)
    for layer in main_layers_of(project.with_name(SPECIES)):
        if not _has_own_style(layer):
            _apply_style(layer, species_style(legend))


def show_complete_areas(project: Path) -> None:
    if not any(
        source_parts(layer).get("layerName") == COMPLETE_AREAS for layer in layers_of(project)
    ):
        layer = QgsVectorLayer(f"{project}|layername={COMPLETE_AREAS}", tr("Completely labelled"))
        look = {
            "style": "no",
            "outline_color": "#00e676",
            "outline_width": "0.8",
            "outline_style": "dash",
        }
        layer.setRenderer(QgsSingleSymbolRenderer(QgsFillSymbol.createSimple(look)))
        QgsProject.instance().addMapLayer(layer, addToLegend=False)
        _group_of(project.parent).insertLayer(0, layer)


def _group_of(folder: Path) -> QgsLayerTreeGroup:
    root, name = QgsProject.instance().layerTreeRoot(), group_name(folder)
    return root.findGroup(name) or root.insertGroup(0, name)


def show_results(folder: Path) -> None:
    """Add the layers that are not loaded yet to the map's group. Each finds its style beside it."""
    project = QgsProject.instance()
    for position, result in enumerate(result_layers(folder)):
        if result.file.exists() and not is_loaded(result):
            # Another map may have the title, and the panel's lists show no groups.
            taken = project.mapLayersByName(result.title)
            title = f"{result.title} ({folder.name})" if taken else result.title
            layer = (QgsVectorLayer if result.is_vector else QgsRasterLayer)(result.source, title)
            project.addMapLayer(layer, addToLegend=False)
            group = _group_of(folder)
            node = group.insertLayer(min(position, len(group.children())), layer)
            node.setItemVisibilityChecked(result.visible)
            node.setExpanded(result.visible)


def show_file(file: Path, title: str) -> QgsVectorLayer:
    """Add a one-layer file to its folder's group, in place of any older layer of that file."""
    project = QgsProject.instance()
    project.removeMapLayers([layer.id() for layer in layers_of(file)])
    layer = QgsVectorLayer(str(file), title)
    project.addMapLayer(layer, addToLegend=False)
    _group_of(file.parent).insertLayer(0, layer)
    return layer


def show_orthophoto(file: Path, title: str) -> QgsRasterLayer | None:
    """Add it beneath the maps, unless it is loaded. Gives None if QGIS cannot open it."""
    for loaded in layers_of(file):
        return loaded
    project, layer = QgsProject.instance(), QgsRasterLayer(str(file), title)
    if project.addMapLayer(layer, addToLegend=False) is None:
        return None
    root = project.layerTreeRoot()
    rasters = (
        place
        for place, node in enumerate(root.children())
        if QgsLayerTree.isLayer(node) and isinstance(node.layer(), QgsRasterLayer)
    )
    root.insertLayer(next(rasters, -1), layer).setExpanded(False)
    return layer


def add_hidden(layer: QgsMapLayer) -> QgsMapLayer:
    """Add an input unticked, as its fill would cover the map. If it is loaded, give that layer."""
    project = QgsProject.instance()
    for loaded in project.mapLayers().values():
        if (file_of(loaded), loaded.name()) == (file_of(layer), layer.name()):
            return loaded
    project.addMapLayer(layer, addToLegend=False)
    project.layerTreeRoot().insertLayer(0, layer).setItemVisibilityChecked(False)
    return layer


def zoom_to(canvas: QgsMapCanvas, layer: QgsMapLayer) -> None:
    canvas.setReferencedExtent(QgsReferencedRectangle(layer.extent().scaled(1.05), layer.crs()))
    canvas.refresh()


def refresh_crowns(project: Path, legend_changed: bool) -> None:
    for layer in layers_of(project):
        layer.reload()
        layer.updateFields()
        layer.updateExtents()
        layer.triggerRepaint()
    if legend_changed:
        restyle(project, read_state(project).legend)
