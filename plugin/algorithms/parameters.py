"""A job's declared parameters as Processing parameters, and their values as the engine takes them."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis import core
from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingContext

from ...mcrown_core.contract.jobs import (
    BANDS,
    BUNDLED_MODELS,
    CLOUD_ENDINGS,
    SHOWN,
    Kind,
    Parameter,
)
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.project import CROWNS
from ...mcrown_core.contract.reporting import RefusalError
from ..layers import file_of, project_of, source_parts
from ..translation import tr
from .imagery import Imagery

Source = Qgis.ProcessingSourceType
CLOUD_FILTER = "LAS, LAZ (*.las *.laz *.LAS *.LAZ)"
READERS = {Kind.FLAG: "Boolean", Kind.NUMBER: "Double", Kind.INTEGER: "Int"}


def is_cloud_file(given: object) -> bool:
    return isinstance(given, str) and given.lower().endswith(CLOUD_ENDINGS)


def model_filter() -> str:
    return tr("MonoCrown models") + " (*.safetensors)"


def table_filter() -> str:
    return tr("Tables") + " (*.csv *.txt *.tsv *.xlsx);;" + tr("All files") + " (*)"


def definition(parameter: Parameter, before: str) -> core.QgsProcessingParameterDefinition:
    """`before` names the parameter before it, whose layer a field belongs to."""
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
        Kind.FIELD: partial(core.QgsProcessingParameterField, parentLayerParameterName=before),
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


def _raster_path(layer: core.QgsRasterLayer) -> str:
    if layer.providerType() != "gdal":
        raise RefusalError(Message.LAYER_NOT_A_FILE, name=layer.name())
    source = layer.source()
    path = str(Path(source).resolve()) if Path(source).exists() else source
    if layer.crs().isValid() and layer.crs() != layer.dataProvider().crs():  # assigned in QGIS
        wkt = layer.crs().toWkt(Qgis.CrsWktVariant.PreferredGdal)
        name = f"{Path(path).stem}-{hashlib.sha256((path + wkt).encode()).hexdigest()[:8]}.vrt"
        wrapper = Path(core.QgsApplication.qgisSettingsDirPath(), "monocrown", name)
        wrapper.parent.mkdir(exist_ok=True)
        gdal.Translate(str(wrapper), path, format="VRT", outputSRS=wkt)
        return str(wrapper)
    return str(path)


def _shown_bands(layer: core.QgsRasterLayer) -> str:
    """As a suffix for its path, unless they are 1, 2 and 3, which QGIS shows unasked.

    The engine takes them unless the file names its bands, or they are a false-colour view.
    """
    renderer = layer.renderer()
    if not isinstance(renderer, core.QgsMultiBandColorRenderer):
        return ""
    bands = [renderer.redBand(), renderer.greenBand(), renderer.blueBand()]
    chosen = bands != [1, 2, 3] and min(bands) > 0 and len(set(bands)) == 3
    return BANDS + SHOWN + ",".join(map(str, bands)) if chosen else ""


def _encoding_option(layer: core.QgsVectorLayer) -> str | None:
    """The suffix that makes the engine read the text that QGIS shows. None if only QGIS can."""
    provider = layer.dataProvider()
    encoding = provider.encoding()
    if provider.storageType() == "ESRI Shapefile":
        return None if encoding == "System" else f"|option:ENCODING={encoding}"
    return "" if encoding.upper() in ("", "UTF-8") else None


def _snapshot(source: core.QgsProcessingFeatureSource, context: QgsProcessingContext) -> str:
    """Write the features as they are now, with selection, filter and unsaved edits."""
    path = core.QgsProcessingUtils.generateTempFilename("features.gpkg", context)
    options = core.QgsVectorFileWriter.SaveVectorOptions()
    options.layerOptions = ["FID=snapshot_row"]
    writer = core.QgsVectorFileWriter.create(
        path,
        source.fields(),
        source.wkbType(),
        source.sourceCrs(),
        context.transformContext(),
        options,
    )
    source.setInvalidGeometryCheck(Qgis.InvalidGeometryCheck.NoCheck)
    if not all(writer.addFeature(feature) for feature in source.getFeatures()) or writer.hasError():
        raise RefusalError(Message.CANNOT_WRITE, path=path, reason=writer.errorMessage())
    return str(path)


class Values:
    """Reads one run's parameters. Make it where layers may be touched; `resolved` may run anywhere."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        given: dict[str, Any],
        context: QgsProcessingContext,
    ) -> None:
        self._algorithm, self._given, self._context = algorithm, given, context
        self._values: dict[str, Any] = {}
        self._snapshots: dict[str, core.QgsProcessingFeatureSource] = {}
        self._vector_files: list[Path | None] = []
        self._imagery: dict[str, Imagery] = {}

    def _as(self, reader: str, parameter: Parameter) -> Any:
        read = getattr(self._algorithm, f"parameterAs{reader}")
        return read(self._given, parameter.name.upper(), self._context)

    def read(self, parameter: Parameter) -> None:
        given, kind = self._given.get(parameter.name.upper()), parameter.kind
        if core.QgsVariantUtils.isNull(given) or given == "":
            return
        value: Any
        if kind is Kind.RASTER:
            layer = self._as(
                "RasterLayer", parameter
            )  # if QGIS cannot open it, the engine says why
            path_of = self._orthophoto if parameter.name in ("input", "image") else _raster_path
            value = path_of(layer) if layer else str(Path(self._as("String", parameter)).resolve())
        elif kind is Kind.RASTERS:
            value = list(map(self._orthophoto, self._as("LayerList", parameter)))
        elif kind in (Kind.POLYGONS, Kind.POINTS, Kind.LABELS):
            value = self._vector(parameter, given)
        elif kind is Kind.MAP and is_cloud_file(given):  # opening it would make QGIS index it
            value = str(Path(str(given)).resolve())
        elif kind is Kind.MAP and isinstance(
            layer := self._as("Layer", parameter), core.QgsPointCloudLayer
        ):
            value = layer.source()
        elif kind is Kind.MAP:
            is_raster = isinstance(layer, core.QgsRasterLayer)
            value = _raster_path(layer) if is_raster else self._vector(parameter, given)
        elif kind in (Kind.FOLDER, Kind.TABLE, Kind.CLOUD):
            value = str(Path(self._as("File", parameter)).resolve())
        elif kind is Kind.CHOICES:
            value = [word for word in self._as("EnumStrings", parameter) if word]
        elif kind is Kind.MODEL:
            value = self._as("File", parameter)
            value = value if value in BUNDLED_MODELS else str(Path(value).resolve())
        elif parameter.name == "output":
            value = str(
                Path(
                    self._as(
                        "OutputLayer" if kind is Kind.OUTPUT_LAYER else "FileOutput", parameter
                    )
                ).resolve()
            )
            if Path(value) in self._vector_files:
                raise RefusalError(Message.OUTPUT_IS_INPUT, path=value)
        else:
            value = self._as(READERS.get(kind, "String"), parameter)
        self._values[parameter.name] = value

    def _orthophoto(self, layer: core.QgsRasterLayer) -> str:
        """A layer without a file gets a path that the engine will refuse, and is then fetched."""
        path = _raster_path(layer) if layer.providerType() == "gdal" else f"layer {layer.id()}"
        self._imagery[path] = Imagery(layer, self._context.transformContext())
        return path + _shown_bands(layer)

    def fetched(
        self, values: dict[str, Any], refusal: RefusalError, feedback: core.QgsProcessingFeedback
    ) -> dict[str, Any]:
        """The input, with a copy in place of the layer that the engine could not read."""
        path = refusal.values.get("path", "")
        unread = (Message.IMAGE_UNREADABLE, Message.FILE_MISSING)
        if refusal.message not in unread or path not in self._imagery:
            raise refusal
        imagery = self._imagery.pop(path)
        if self._algorithm.name() in (
            "estimate",
            "identify",
        ):  # they run unasked, and fetch nothing
            raise RefusalError(Message.FETCHED_FIRST, name=imagery.name)
        where = next(filter(None, map(values.get, ("region", "labels", "crowns", "project"))), None)
        if "project" in values and imagery.folder.exists():
            copy = str(imagery.folder)
        else:
            copy = imagery.fetch(
                f"{where}|layername={CROWNS}" if "project" in values else where, feedback
            )
        name = "image" if "image" in values else "input"
        if isinstance(images := values[name], str):
            return {name: copy}
        return {"input": [copy if each.partition(BANDS)[0] == path else each for each in images]}

    def _vector(self, parameter: Parameter, given: object) -> str | None:
        """The layer's own file if that holds exactly its features. Otherwise a snapshot follows."""
        layer, source = self._as("VectorLayer", parameter), self._as("Source", parameter)
        if source is None:
            return str(self._as("String", parameter))
        file = None if layer is None else file_of(layer)
        self._vector_files.append(file)
        narrowed = isinstance(given, core.QgsProcessingFeatureSourceDefinition) and (
            given.selectedFeaturesOnly or given.filterExpression or given.featureLimit >= 0
        )
        if project_of(layer) and not (narrowed or layer.subsetString()):
            # A snapshot would lose its legend, its complete areas and its raster.
            if layer.isModified():
                raise RefusalError(Message.PROJECT_IN_USE, path=file)
            if self._given.get("FIELD") not in set(layer.fields().names()) - set(
                layer.dataProvider().fields().names()
            ):
                return str(file)
        if (
            file
            and layer.providerType() == "ogr"
            and not (narrowed or layer.subsetString() or layer.isModified())
            and not source_parts(layer).get("vsiPrefix")
            and (encoding := _encoding_option(layer)) is not None
            and (layer.crs(), layer.fields())
            == (layer.dataProvider().crs(), layer.dataProvider().fields())
        ):
            name = source_parts(layer).get("layerName")
            return str(file) + (f"|layername={name}" if name else "") + encoding
        self._snapshots[parameter.name] = source
        return None

    @property
    def output(self) -> Path:
        return Path(self._values["output"])

    def resolved(self, context: QgsProcessingContext) -> dict[str, Any]:
        return {
            **self._values,
            **{name: _snapshot(source, context) for name, source in self._snapshots.items()},
        }
