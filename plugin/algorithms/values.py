"""The values of a Processing run, as the engine takes them."""

from __future__ import annotations

import hashlib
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
from .imagery import Imagery

READERS = {Kind.FLAG: "Boolean", Kind.NUMBER: "Double", Kind.INTEGER: "Int"}
UNASKED = ("estimate", "identify")  # these jobs start by themselves, so they must fetch nothing


def is_cloud_file(given: object) -> bool:
    return isinstance(given, str) and given.lower().endswith(CLOUD_ENDINGS)


def _absolute(path: str) -> str:
    return str(Path(path).resolve())


def _raster_path(layer: core.QgsRasterLayer) -> str:
    if layer.providerType() != "gdal":
        raise RefusalError(Message.LAYER_NOT_A_FILE, name=layer.name())
    source = layer.source()
    path = _absolute(source) if Path(source).exists() else source
    if layer.crs().isValid() and layer.crs() != layer.dataProvider().crs():  # assigned in QGIS
        wkt = layer.crs().toWkt(Qgis.CrsWktVariant.PreferredGdal)
        name = f"{Path(path).stem}-{hashlib.sha256((path + wkt).encode()).hexdigest()[:8]}.vrt"
        wrapper = Path(core.QgsApplication.qgisSettingsDirPath(), "monocrown", name)
        wrapper.parent.mkdir(exist_ok=True)
        gdal.Translate(str(wrapper), path, format="VRT", outputSRS=wkt)
        return str(wrapper)
    return str(path)


def _shown_bands(layer: core.QgsRasterLayer) -> str:
    """Give the shown bands as a suffix for the path, unless they are 1, 2 and 3.

    The engine takes them unless the file names its bands, or they are a false-colour view.
    """
    renderer = layer.renderer()
    if not isinstance(renderer, core.QgsMultiBandColorRenderer):
        return ""
    bands = [renderer.redBand(), renderer.greenBand(), renderer.blueBand()]
    chosen = bands != [1, 2, 3] and min(bands) > 0 and len(set(bands)) == 3
    return BANDS + SHOWN + ",".join(map(str, bands)) if chosen else ""


def _encoding_option(layer: core.QgsVectorLayer) -> str | None:
    """Give the suffix that makes the engine read the text that QGIS shows, or None if it cannot."""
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
        given = self._given.get(parameter.name.upper())
        if core.QgsVariantUtils.isNull(given) or given == "":
            return
        self._values[parameter.name] = self._value(parameter, given)

    def _value(self, parameter: Parameter, given: object) -> Any:
        kind = parameter.kind
        if kind is Kind.RASTER:
            return self._raster(parameter)
        if kind is Kind.RASTERS:
            return list(map(self._orthophoto, self._as("LayerList", parameter)))
        if kind in (Kind.POLYGONS, Kind.POINTS, Kind.LABELS):
            return self._vector(parameter, given)
        if kind is Kind.MAP:
            return self._map(parameter, given)
        if kind in (Kind.FOLDER, Kind.TABLE, Kind.CLOUD, Kind.MODEL):
            name = self._as("File", parameter)
            return name if kind is Kind.MODEL and name in BUNDLED_MODELS else _absolute(name)
        if kind is Kind.CHOICES:
            return [word for word in self._as("EnumStrings", parameter) if word]
        if parameter.name == "output":
            reader = "OutputLayer" if kind is Kind.OUTPUT_LAYER else "FileOutput"
            if Path(path := _absolute(self._as(reader, parameter))) in self._vector_files:
                raise RefusalError(Message.OUTPUT_IS_INPUT, path=path)
            return path
        return self._as(READERS.get(kind, "String"), parameter)

    def _raster(self, parameter: Parameter) -> str:
        if not (
            layer := self._as("RasterLayer", parameter)
        ):  # the engine opens it, or says why not
            return _absolute(self._as("String", parameter))
        return (
            self._orthophoto(layer) if parameter.name in ("input", "image") else _raster_path(layer)
        )

    def _map(self, parameter: Parameter, given: object) -> str | None:
        if is_cloud_file(given):  # opening it would make QGIS index it
            return _absolute(str(given))
        layer = self._as("Layer", parameter)
        if isinstance(layer, core.QgsPointCloudLayer):
            return str(layer.source())
        if isinstance(layer, core.QgsRasterLayer):
            return _raster_path(layer)
        return self._vector(parameter, given)

    def _orthophoto(self, layer: core.QgsRasterLayer) -> str:
        """A layer without a file gets a path that the engine will refuse, and is then fetched."""
        path = _raster_path(layer) if layer.providerType() == "gdal" else f"layer {layer.id()}"
        self._imagery[path] = Imagery(layer, self._context.transformContext())
        return path + _shown_bands(layer)

    def fetched(
        self, values: dict[str, Any], refusal: RefusalError, feedback: core.QgsProcessingFeedback
    ) -> dict[str, Any]:
        """Give the input with a copy in place of the layer that the engine could not read."""
        path = refusal.values.get("path", "")
        unread = (Message.IMAGE_UNREADABLE, Message.FILE_MISSING)
        if refusal.message not in unread or path not in self._imagery:
            raise refusal
        imagery = self._imagery.pop(path)
        if self._algorithm.name() in UNASKED:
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
        """Give the layer's own file if that holds exactly its features. Otherwise a snapshot follows."""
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
            virtual = set(layer.fields().names()) - set(layer.dataProvider().fields().names())
            if self._given.get("FIELD") not in virtual:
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
