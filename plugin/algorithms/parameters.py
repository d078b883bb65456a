"""A job's declared parameters as Processing parameters."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from qgis import core
from qgis.core import Qgis

from ...mcrown_core.contract.jobs import (
    Kind,
    Parameter,
)
from ..translation import tr

Source = Qgis.ProcessingSourceType
CLOUD_FILTER = "LAS, LAZ (*.las *.laz *.LAS *.LAZ)"


def model_filter() -> str:
    return tr("MonoCrown models") + " (*.safetensors)"


def table_filter() -> str:
    return tr("Tables") + " (*.csv *.txt *.tsv *.xlsx);;" + tr("All files") + " (*)"


def definition(parameter: Parameter, layer: str) -> core.QgsProcessingParameterDefinition:
    """Build the Processing parameter. `layer` names the parameter whose layer a field belongs to."""
    builders: dict[Kind, Callable[..., Any]] = {
        Kind.RASTER: core.QgsProcessingParameterRasterLayer,
        Kind.RASTERS: partial(core.QgsProcessingParameterMultipleLayers, layerType=Source.Raster),
        Kind.POLYGONS: partial(
            core.QgsProcessingParameterFeatureSource, types=[Source.VectorPolygon]
        ),
        Kind.POINTS: partial(core.QgsProcessingParameterFeatureSource, types=[Source.VectorPoint]),
        Kind.LABELS: partial(
            core.QgsProcessingParameterFeatureSource,
            types=[Source.VectorPolygon, Source.VectorPoint],
        ),
        Kind.FIELD: partial(core.QgsProcessingParameterField, parentLayerParameterName=layer),
        Kind.MAP: partial(
            core.QgsProcessingParameterMapLayer,
            types=[Source.VectorPolygon, Source.Raster, Source.PointCloud],
        ),
        Kind.FOLDER: partial(
            core.QgsProcessingParameterFile, behavior=Qgis.ProcessingFileParameterBehavior.Folder
        ),
        Kind.TABLE: partial(core.QgsProcessingParameterFile, fileFilter=table_filter()),
        Kind.CLOUD: partial(core.QgsProcessingParameterFile, fileFilter=CLOUD_FILTER),
        Kind.INTEGER: core.QgsProcessingParameterNumber,
        Kind.CHOICES: partial(
            core.QgsProcessingParameterEnum,
            options=list(parameter.choices),
            allowMultiple=True,
            usesStaticStrings=True,
        ),
        Kind.MODEL: partial(
            core.QgsProcessingParameterFile,
            fileFilter=model_filter() + ";;" + tr("All files") + " (*)",
        ),
        Kind.FLAG: core.QgsProcessingParameterBoolean,
        Kind.NUMBER: partial(
            core.QgsProcessingParameterNumber, type=Qgis.ProcessingNumberParameterType.Double
        ),
        Kind.TEXT: core.QgsProcessingParameterString,
        Kind.OUTPUT_FOLDER: core.QgsProcessingParameterFolderDestination,
        Kind.OUTPUT_MODEL: partial(
            core.QgsProcessingParameterFileDestination, fileFilter=model_filter()
        ),
        Kind.OUTPUT_LAYER: core.QgsProcessingParameterVectorDestination,
    }
    built = builders[parameter.kind](
        parameter.name.upper(),
        tr(parameter.label),
        defaultValue=None if parameter.kind is Kind.CHOICES else parameter.default,
        optional=not parameter.required,
    )
    built.setHelp(tr(parameter.help))
    if parameter.limits:
        built.setMinimum(parameter.limits[0])
        built.setMaximum(parameter.limits[1])
    if parameter.choices:
        built.setMetadata({"widget_wrapper": {"value_hints": list(parameter.choices)}})
    if parameter.advanced:
        built.setFlags(built.flags() | Qgis.ProcessingParameterFlag.Advanced)
    return built
