"""A layer that only QGIS can read (ECW, WMS, XYZ, WMTS), copied for the engine as it is needed.

The copy is a folder of tiles on a fixed lattice. It grows with each job and stays one image, so
more regions can be mapped into one project, and a fetch that was stopped goes on.
"""

from __future__ import annotations

import hashlib
import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path

from osgeo import gdal
from qgis.core import (
    Qgis,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsFeatureRequest,
    QgsFileUtils,
    QgsGeometry,
    QgsNetworkAccessManager,
    QgsNetworkReplyContent,
    QgsPointXY,
    QgsProcessingFeedback,
    QgsRasterBlockFeedback,
    QgsRasterLayer,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QImage
from qgis.PyQt.QtNetwork import QNetworkReply

from ...mcrown_core.contract.jobs import SOURCE_NOTE
from ...mcrown_core.contract.messages import Message
from ...mcrown_core.contract.reporting import CancelledError, RefusalError
from ..layers import file_of
from ..main_thread import on_main_thread
from ..output_folder import home_folder
from ..translation import tr

TILE = 1024  # pixels
MAX_TILES = 20_000
FINEST_M, WMS_M = 0.035, 0.1  # of a pixel. A WMS has no resolution of its own
MARGIN_M = 52  # round a region: a window of the network, whose crowns depend on all that it shows


@contextmanager
def _failed_requests() -> Iterator[set[str]]:
    """QGIS only logs a tile that fails, and draws nothing there. "Not found" means no coverage."""
    failed: set[str] = set()
    harmless = (QNetworkReply.NetworkError.NoError, QNetworkReply.NetworkError.ContentNotFoundError)

    def note(reply: QgsNetworkReplyContent) -> None:
        address = reply.request().url().toString()
        (failed.discard if reply.error() in harmless else failed.add)(address)

    # Only the main thread's manager hears all replies. Going there last also waits for their news.
    finished = on_main_thread(QgsNetworkAccessManager.instance).finished[QgsNetworkReplyContent]
    on_main_thread(lambda: finished.connect(note))
    try:
        yield failed
    finally:
        on_main_thread(lambda: finished.disconnect(note))


class Imagery:
    """Copies one layer. Make it on the layer's own thread. `fetch` may run on any."""

    def __init__(self, layer: QgsRasterLayer, transforms: QgsCoordinateTransformContext) -> None:
        self.name, self._crs, self._extent = layer.name(), layer.crs(), layer.extent()
        self._transforms, self._provider = transforms, layer.dataProvider().clone()
        self._renderer = layer.renderer().clone()
        self._renderer.setInput(self._provider)
        self._renderer.setOpacity(1)
        own = [self._extent.width() / layer.width()] if layer.width() else []
        self._native = min(own or layer.dataProvider().nativeResolutions(), default=0)
        # The address may hold a password, so only its hash is kept.
        self._source = hashlib.sha256(layer.source().encode()).hexdigest()
        file = file_of(layer)
        changed = file.stat().st_mtime_ns if file and file.is_file() else 0
        state = repr((self._source, changed, self._crs.toWkt(), self._renderer.usesBands()))
        self._label = QgsFileUtils.stringToSafeFilename(self.name)[:40]
        self._ending, self._home = hashlib.sha256(state.encode()).hexdigest()[:8], home_folder()

    @classmethod
    def is_copy(cls, folder: Path, layer: QgsRasterLayer) -> bool:
        """Whether a folder of this name holds the copy of the layer."""
        return folder.name.endswith(cls(layer, layer.transformContext())._ending)

    @property
    def folder(self) -> Path:
        home = self._home / "imagery"
        return next(home.glob(f"*-{self._ending}"), home / f"{self._label}-{self._ending}")

    def _lattice(self, near: QgsPointXY) -> dict[str, float]:
        """Give a pixel's size in map units and in metres, as chosen at the first fetch."""
        if (note := self.folder / SOURCE_NOTE).exists():
            return dict(json.loads(note.read_bytes()))
        ruler = QgsDistanceArea()
        ruler.setSourceCrs(self._crs, self._transforms)
        ruler.setEllipsoid(self._crs.ellipsoidAcronym())
        step = 1e-4 if self._crs.isGeographic() else 10
        unit_m = ruler.measureLine(near, QgsPointXY(near.x(), near.y() + step)) / step
        pixel = self._native or WMS_M / unit_m
        pixel *= 2 ** max(0, math.ceil(math.log2(FINEST_M / (pixel * unit_m))))
        return {"pixel": pixel, "pixel_m": pixel * unit_m}

    def _shapes(self, layer: str | None) -> Iterator[QgsGeometry]:
        if layer is None:
            yield QgsGeometry.fromRect(self._extent)
            return
        request = (
            QgsFeatureRequest().setNoAttributes().setDestinationCrs(self._crs, self._transforms)
        )
        features = QgsVectorLayer(layer)
        for feature in features.getFeatures(request):
            if feature.hasGeometry() and feature.geometry().intersects(self._extent):
                yield feature.geometry()

    def _square(self, column: int, row: int, side: float) -> QgsRectangle:
        west, north = self._extent.xMinimum() + column * side, self._extent.yMaximum() - row * side
        return QgsRectangle(west, north - side, west + side, north)

    def _places(
        self, shapes: list[QgsGeometry], side: float, margin: float
    ) -> set[tuple[int, int]]:
        west = self._extent.xMinimum()
        north = self._extent.yMaximum()
        places = set[tuple[int, int]]()
        for shape in shapes:
            box = shape.boundingBox().buffered(margin).intersect(self._extent)
            columns = range(
                int((box.xMinimum() - west) / side), math.ceil((box.xMaximum() - west) / side)
            )
            rows = range(
                int((north - box.yMaximum()) / side), math.ceil((north - box.yMinimum()) / side)
            )
            if len(places) + len(columns) * len(rows) > MAX_TILES:
                raise RefusalError(
                    Message.LAYER_TOO_LARGE,
                    name=self.name,
                    limit=f"{MAX_TILES * TILE**2 // 10**6:,}",
                )
            for place in set(product(columns, rows)) - places:
                if shape.intersects(self._square(*place, side).buffered(margin)):
                    places.add(place)
        return places

    def _copy(self, square: QgsRectangle, path: Path, feedback: QgsProcessingFeedback) -> None:
        listener = QgsRasterBlockFeedback()
        feedback.canceled.connect(listener.cancel, Qt.ConnectionType.DirectConnection)
        with _failed_requests() as failed:
            block = self._renderer.block(1, square, TILE, TILE, listener)
        feedback.canceled.disconnect(listener.cancel)
        if feedback.isCanceled():
            raise CancelledError
        image = block.image().convertToFormat(QImage.Format.Format_RGBA8888)
        pixels = b"" if image.isNull() else image.constBits().asstring(4 * TILE**2)
        # A gap must not be kept as "no imagery".
        if not pixels or ((failed or listener.errors()) and 0 in pixels[3::4]):
            raise RefusalError(Message.LAYER_UNANSWERED, name=self.name)
        partial = path.with_name(".partial.tif")
        options = ["TILED=YES", "PHOTOMETRIC=RGB", "ALPHA=YES"]
        options += ["COMPRESS=DEFLATE", "ZLEVEL=1", "PREDICTOR=2"]
        file = gdal.GetDriverByName("GTiff").Create(str(partial), TILE, TILE, 4, options=options)
        if file is None:
            raise RefusalError(Message.CANNOT_WRITE, path=path, reason=gdal.GetLastErrorMsg())
        pixel = square.width() / TILE
        file.SetGeoTransform((square.xMinimum(), pixel, 0, square.yMaximum(), 0, -pixel))
        file.SetProjection(self._crs.toWkt(Qgis.CrsWktVariant.PreferredGdal))
        spacing = {"buf_pixel_space": 4, "buf_line_space": 4 * TILE, "buf_band_space": 1}
        file.WriteRaster(0, 0, TILE, TILE, pixels, **spacing)
        gdal.ErrorReset()
        del file  # which closes it. Before GDAL 3.8 nothing else does
        if gdal.GetLastErrorType() >= gdal.CE_Failure:
            raise RefusalError(Message.CANNOT_WRITE, path=path, reason=gdal.GetLastErrorMsg())
        partial.replace(path)

    def fetch(self, where: str | None, feedback: QgsProcessingFeedback) -> str:
        """Copy what lies round the features of the layer file `where`, or else all. Gives the folder."""
        if not (shapes := list(self._shapes(where))):
            raise RefusalError(Message.REGION_OUTSIDE, path=self.name)
        lattice = self._lattice(shapes[0].boundingBox().center())
        side = TILE * lattice["pixel"]
        places = self._places(shapes, side, MARGIN_M * lattice["pixel"] / lattice["pixel_m"])
        folder = self.folder
        feedback.setProgressText(tr("Fetching the imagery"))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / SOURCE_NOTE).write_text(json.dumps({**lattice, "source": self._source}))
            for done, (column, row) in enumerate(sorted(places)):
                feedback.setProgress(100 * done / len(places))
                if not (path := folder / f"{row}_{column}.tif").exists():
                    self._copy(self._square(column, row, side), path, feedback)
        except (OSError, RuntimeError) as error:
            raise RefusalError(Message.CANNOT_WRITE, path=folder, reason=error) from error
        return str(folder)
