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
from qgis.PyQt.QtWidgets import QCheckBox, QLineEdit, QToolButton, QWidget

from ...mcrown_core.contract.jobs import Kind, Parameter
from ...mcrown_core.contract.language import translatable
from ..algorithms.parameters import CLOUD_FILTER, model_filter, table_filter
from ..translation import tr
from .layer_pickers import CrownsPicker, OptionalLayerPicker, OrthophotoPicker
from .model_picker import ModelPicker
from .widgets import choices, tool_button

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
CHOICE_TITLES = {  # by parameter and choice. Any other choice is shown as it is typed
    "format": {
        "gpkg": "GeoPackage",
        "shp": "Shapefile",
        "kmz": "KMZ (Google Earth)",
    },
    "height_kind": {
        "canopy": translatable("Tree heights above the ground"),
        "surface": translatable("Elevations of the surface"),
    },
}


class Field(NamedTuple):
    widget: Any
    value: Callable[[], Any]  # as Processing takes it, or None
    set: Callable[[Any], object] = lambda value: None  # takes what `value` gave
    browse: QToolButton | None = None  # a button that stands beside the widget


def _layer(parameter: Parameter) -> Field:
    if parameter.name == "input" and parameter.kind in (Kind.RASTER, Kind.RASTERS):
        images = OrthophotoPicker()
        return Field(images, images.currentLayer)
    if parameter.name in ("input", "labels"):
        crowns = CrownsPicker(LAYER_FILTERS[parameter.kind])
        return Field(crowns, crowns.currentLayer)
    layers = OptionalLayerPicker(LAYER_FILTERS[parameter.kind])
    browse = tool_button("…", tr("Open a file"), layers.browse)
    return Field(layers, layers.currentLayer, layers.setLayer, browse)


def _column(parameter: Parameter, layers: QgsMapLayerComboBox) -> Field:
    columns = QgsFieldComboBox()
    columns.setAllowEmptyFieldName(not parameter.required)

    def follow(layer: QgsMapLayer | None) -> None:
        columns.setLayer(layer if isinstance(layer, QgsVectorLayer) else None)
        columns.setField(parameter.default or "")

    layers.layerChanged.connect(follow)
    follow(layers.currentLayer())
    return Field(columns, lambda: columns.currentField() or None, columns.setField)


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

    return Field(file, path, file.setFilePath)


def _number(parameter: Parameter, low: float, high: float) -> Field:
    """A parameter without a default is unset at one step below its range."""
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
        box,
        lambda: None if box.value() < low else int(box.value()) if whole else box.value(),
        lambda value: box.clear() if value is None else box.setValue(value),
    )


def choice_field(values: dict[str, object]) -> Field:
    """`values` are by their titles."""
    combo = choices(values)
    return Field(
        combo, combo.currentData, lambda value: combo.setCurrentIndex(max(0, combo.findData(value)))
    )


def _choice(parameter: Parameter) -> Field:
    if parameter.kind is Kind.CHOICES:
        several = QgsCheckableComboBox()
        several.addItems(parameter.choices)
        return Field(several, lambda: several.checkedItems() or None)
    titles = CHOICE_TITLES.get(parameter.name, {})
    values: dict[str, object] = {tr("Automatic"): None} if parameter.default is None else {}
    return choice_field(values | {tr(titles.get(each, each)): each for each in parameter.choices})


def field_for(parameter: Parameter, before: QWidget | None) -> Field:
    """`before` is the widget of the parameter before it, whose layer a column belongs to."""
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
        return Field(tick, tick.isChecked, lambda value: tick.setChecked(bool(value)))
    line = QLineEdit(parameter.default or "")
    return Field(line, lambda: line.text() or None, line.setText)
