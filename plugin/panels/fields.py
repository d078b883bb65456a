"""A widget for each kind of parameter that a job declares."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import Qgis, QgsMapLayer, QgsVectorLayer
from qgis.gui import (
    QgsCheckableComboBox,
    QgsDoubleSpinBox,
    QgsFieldComboBox,
    QgsFileWidget,
    QgsMapLayerComboBox,
)
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget

from ...mcrown_core.contract.jobs import Kind, Parameter
from ..algorithms.parameters import CLOUD_FILTER, model_filter, table_filter
from ..translation import tr
from .layer_pickers import CrownsPicker, OrthophotoPicker
from .model_picker import ModelPicker

Filter, Storage = Qgis.LayerFilter, QgsFileWidget.StorageMode
LAYER_FILTERS = {
    Kind.RASTER: Filter.RasterLayer,
    Kind.POLYGONS: Filter.PolygonLayer,
    Kind.POINTS: Filter.PointLayer,
    Kind.LABELS: Filter.PolygonLayer | Filter.PointLayer,
    Kind.MAP: Filter.PolygonLayer | Filter.RasterLayer | Filter.PointCloudLayer,
}
STORAGE = {
    Kind.FOLDER: Storage.GetDirectory,
    Kind.OUTPUT_FOLDER: Storage.GetDirectory,
    Kind.TABLE: Storage.GetFile,
    Kind.CLOUD: Storage.GetFile,
    Kind.OUTPUT_MODEL: Storage.SaveFile,
    Kind.OUTPUT_LAYER: Storage.SaveFile,
}


class Field(NamedTuple):
    widget: Any
    value: Callable[[], object]  # as Processing takes it, or None


def _layer(parameter: Parameter) -> Field:
    if parameter.name == "input" and parameter.kind in (Kind.RASTER, Kind.RASTERS):
        images = OrthophotoPicker()
        return Field(images, images.currentLayer)
    if parameter.name in ("input", "labels"):
        crowns = CrownsPicker(LAYER_FILTERS[parameter.kind])
        return Field(crowns, crowns.currentLayer)
    layers = QgsMapLayerComboBox()
    layers.setFilters(LAYER_FILTERS[parameter.kind])
    layers.setAllowEmptyLayer(True)
    layers.setLayer(None)  # any first layer would be a wrong guess
    return Field(layers, layers.currentLayer)


def _column(parameter: Parameter, layers: QgsMapLayerComboBox) -> Field:
    columns = QgsFieldComboBox()
    columns.setAllowEmptyFieldName(not parameter.required)

    def follow(layer: QgsMapLayer | None) -> None:
        columns.setLayer(layer if isinstance(layer, QgsVectorLayer) else None)
        columns.setField(parameter.default or "")

    layers.layerChanged.connect(follow)
    follow(layers.currentLayer())
    return Field(columns, lambda: columns.currentField() or None)


def _file(parameter: Parameter) -> Field:
    file = QgsFileWidget()
    file.setStorageMode(STORAGE[parameter.kind])
    filters = {
        Kind.TABLE: table_filter(),
        Kind.CLOUD: CLOUD_FILTER,
        Kind.OUTPUT_MODEL: model_filter(),
        Kind.OUTPUT_LAYER: "*.gpkg",
    }
    file.setFilter(filters.get(parameter.kind, ""))

    def path() -> str | None:
        typed = Path(file.filePath()).expanduser()
        return str(typed) if typed.is_absolute() else None

    return Field(file, path)


def _number(parameter: Parameter, low: float, high: float) -> Field:
    box, whole = QgsDoubleSpinBox(), parameter.kind is Kind.INTEGER
    box.setDecimals(0 if whole else 6 if 0 < low < 0.001 else 3 if 0 < low < 0.5 else 2)
    box.setSingleStep(1 if whole or low >= 0.5 else 0.01)
    unset = low - 10 ** -box.decimals()
    box.setRange(unset if parameter.default is None else low, high)
    if parameter.default is None:
        box.setClearValue(box.minimum(), tr("Automatic"))
    else:
        box.setClearValue(parameter.default)
    box.clear()
    return Field(
        box, lambda: None if box.value() < low else int(box.value()) if whole else box.value()
    )


def _choice(parameter: Parameter) -> Field:
    if parameter.kind is Kind.CHOICES:
        several = QgsCheckableComboBox()
        several.addItems(parameter.choices)
        return Field(several, lambda: several.checkedItems() or None)
    one = QComboBox()
    if parameter.default is None:
        one.addItem(tr("Automatic"), None)
    for choice in parameter.choices:
        one.addItem(choice, choice)
    return Field(one, one.currentData)


def field_for(parameter: Parameter, before: QWidget | None) -> Field:
    """`before` is the widget of the parameter before it."""
    kind = parameter.kind
    if kind in LAYER_FILTERS or kind is Kind.RASTERS:
        return _layer(parameter)
    if kind is Kind.FIELD:
        return _column(parameter, before)
    if kind in STORAGE:
        return _file(parameter)
    if parameter.limits:
        return _number(parameter, *parameter.limits)
    if parameter.choices:
        return _choice(parameter)
    if kind is Kind.MODEL:
        models = ModelPicker()
        return Field(models, models.value)
    if kind is Kind.FLAG:
        tick = QCheckBox(tr(parameter.label))
        return Field(tick, tick.isChecked)
    line = QLineEdit(parameter.default or "")
    return Field(line, lambda: line.text() or None)
