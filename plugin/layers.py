"""A map's layers in the QGIS project. Call these on the main thread."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from qgis.core import QgsMapLayer, QgsProject, QgsProviderRegistry, QgsRasterLayer, QgsVectorLayer

from ..mcrown_core.contract.merge import CONFIDENCE, DEPTH, PROJECT, SPECIES
from ..mcrown_core.contract.project import CROWNS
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
    """From the top of the group to its bottom."""
    return [
        ResultLayer("CROWNS", folder / PROJECT, tr("Crowns"), True),
        ResultLayer("SPECIES", folder / SPECIES, tr("Species"), True),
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


def is_loaded(result: ResultLayer) -> bool:
    names = {source_parts(layer).get("layerName") or CROWNS for layer in layers_of(result.file)}
    return CROWNS in names


def show_results(folder: Path) -> None:
    """Add the layers that are not loaded yet to the map's group. Each finds its style beside it."""
    project = QgsProject.instance()
    root, name = project.layerTreeRoot(), group_name(folder)
    for position, result in enumerate(result_layers(folder)):
        if result.file.exists() and not is_loaded(result):
            layer = (QgsVectorLayer if result.is_vector else QgsRasterLayer)(
                result.source, result.title
            )
            project.addMapLayer(layer, addToLegend=False)
            group = root.findGroup(name) or root.insertGroup(0, name)
            node = group.insertLayer(min(position, len(group.children())), layer)
            node.setItemVisibilityChecked(result.visible)
            node.setExpanded(result.visible)
