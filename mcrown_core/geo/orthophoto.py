"""An orthophoto as it comes, read as 8-bit RGB on any north-up grid in its own CRS."""

import hashlib
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from queue import Empty, LifoQueue
from typing import NamedTuple, Self

import cv2
import numpy as np
import pyproj
import rasterio
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.io import DatasetReader
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from ..contract.jobs import BANDS, SOURCE_NOTE
from ..contract.messages import Message
from ..contract.project import ProjectImage
from ..contract.reporting import RefusalError
from .grid import Box, Grid
from .mosaic import folder_as_vrt
from .rasters import CACHE_BYTES, MAX_CACHE_BYTES, crs_beside, open_raster, reading

MAX_GSD_M = 0.6
METRIC = (0.005, 0.24)  # a world file with such pixels is in metres: 0.25 and up may be feet
MAX_FRAME, PROBE = 2048, 128  # pixels: how deep and how wide a frame is looked for
FRAME_PIXELS = 30_000_000  # that may be decoded for it, where whole rows must be
CACHED_M = 80  # a window is 51 m high at 10 cm
COLLAR_M2 = 25.0  # pure black or white is no data from this area up
RIM_M2 = 2.0  # or from this, where it reaches the image's border
WHITES = (255, 1023, 4095, 10_000, 16_383, 65_535)  # sensors' ranges, and scaled reflectance
RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)
RAGGED = 2  # pixels by which a straight frame may waver once it has been warped


class Pixels(NamedTuple):
    rgb: NDArray[np.uint8]  # rows, columns, 3
    valid: NDArray[np.bool_]


def _north_up(file: DatasetReader) -> DatasetReader:
    """The file itself, unless it is rotated or flipped."""
    place = file.transform
    if place.is_identity or (place.b == place.d == 0 and place.a > 0 > place.e):
        return file
    x, y = place @ (np.array([0, 0, 1, 1]) * file.width, np.array([0, 1, 0, 1]) * file.height)
    size_x, size_y = np.hypot(place.a, place.b), np.hypot(place.d, place.e)
    return WarpedVRT(
        file,
        transform=Affine(size_x, 0, x.min(), 0, -size_y, y.max()),
        width=round(np.ptp(x) / size_x),
        height=round(np.ptp(y) / size_y),
        resampling=Resampling.cubic,
        add_alpha=ColorInterp.alpha not in file.colorinterp,
    )


class Orthophoto:
    """A file or a folder of tiles, perhaps with `|bands=R,G,B`. Use it in a `with` block.

    Any number of threads may read at once.
    """

    def __init__(self, source: str, image_gsd_m: float | None = None) -> None:
        self.path, _, chosen = source.partition(BANDS)
        self._given_gsd_m = image_gsd_m
        self.mosaic = folder_as_vrt(Path(self.path)) if Path(self.path).is_dir() else None
        with ExitStack() as stack:
            self._open = stack
            self._file, self._source = self._opened()
            self.bands = self._chosen_bands(chosen) if chosen else self._colour_bands()
            self.grid = self._native_grid(image_gsd_m)
            self.fingerprint = self._fingerprint()
            self._white, self._nodata = self._full_brightness(), self._source.nodata
            self._open = stack.pop_all()
        # Each handle has its own cache. Sharing one keeps whole rows from being decoded again.
        self.striped = self._file.block_shapes[0][1] >= self._file.width
        if self.striped:  # the cache must hold the rows of a row of windows
            row_bytes = self._file.width * sum(
                np.dtype(kind).itemsize for kind in self._file.dtypes
            )
            wanted = max(CACHE_BYTES, int(row_bytes * CACHED_M / self.gsd_m))
            self._open.enter_context(rasterio.Env(GDAL_CACHEMAX=min(wanted, MAX_CACHE_BYTES)))
        self._idle: LifoQueue[DatasetReader] = LifoQueue()
        self._idle.put(self._source)

    def _opened(self) -> tuple[DatasetReader, DatasetReader]:
        # Not as contexts: rasterio ties those to their thread, and another thread closes these.
        file = self._open.enter_context(closing(open_raster(self.mosaic or self.path)))
        return file, self._open.enter_context(closing(_north_up(file)))

    @contextmanager
    def _borrowed(self) -> Iterator[DatasetReader]:
        """A GDAL dataset serves one thread at a time."""
        try:
            source = self._idle.get(block=self.striped)
        except Empty:
            source = self._opened()[1]
        try:
            with reading(self.path):
                yield source
        finally:
            self._idle.put(source)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.close()

    @property
    def gsd_m(self) -> float:
        return float(self.grid.pixel_m.mean())

    @property
    def identity(self) -> ProjectImage:
        path = str(Path(self.path).resolve()) if Path(self.path).exists() else self.path
        gsd_m = None if self.grid.crs else self._given_gsd_m
        return ProjectImage(path, self.fingerprint, gsd_m, self.grid.unit_m)

    @cached_property
    def version(self) -> str:
        """Changes when the pixels or the choice of bands do, but not when overviews are built."""
        digest = hashlib.sha256(repr((self.fingerprint, self.bands, self.grid.crs)).encode())
        for file in filter(Path.is_file, map(Path, self._file.files)):
            if file.suffix.lower() == ".vrt":
                digest.update(file.read_bytes())
            elif file.suffix.lower() not in (".xml", ".ovr"):
                digest.update(repr((file.stat().st_mtime_ns, file.stat().st_size)).encode())
        return digest.hexdigest()[:32]

    def _chosen_bands(self, text: str) -> list[int]:
        bands = [int(word) for word in re.findall(r"\d+", text)]
        if len(set(bands)) != 3 or len(bands) != 3 or not set(bands) <= set(self._file.indexes):
            raise RefusalError(Message.BANDS_WRONG, value=text, count=self._file.count)
        return bands

    def _colour_bands(self) -> list[int]:
        roles = self._file.colorinterp
        if set(RGB) <= set(roles):
            return [roles.index(role) + 1 for role in RGB]
        bands = [band for band, role in enumerate(roles, 1) if role != ColorInterp.alpha]
        if len(bands) < 3:
            raise RefusalError(Message.IMAGE_BANDS, path=self.path, count=len(bands))
        return bands[:3]

    def _native_grid(self, image_gsd_m: float | None) -> Grid:
        source = self._source
        box = Box(0, 0, source.width, source.height)
        crs = source.crs or crs_beside(Path(self.path))
        self.metres_assumed = (
            not (crs or image_gsd_m) and METRIC[0] <= source.transform.a < METRIC[1]
        )
        if (crs and not source.transform.is_identity) or self.metres_assumed:
            grid = Grid(pyproj.CRS(crs) if crs else None, source.transform, box)
        elif image_gsd_m:  # QGIS hangs an image with no place below the origin
            transform = Affine.scale(1, -1) if source.transform.is_identity else source.transform
            grid = Grid(None, transform, box, unit_m=image_gsd_m / transform.a)
        else:
            raise RefusalError(Message.IMAGE_NOT_PLACED, path=self.path)
        if not (grid.pixel_m > 1e-4).all():
            raise RefusalError(Message.IMAGE_WRONG_CRS, path=self.path)
        if (size := grid.pixel_m.max()) > MAX_GSD_M * 1.01:
            raise RefusalError(
                Message.IMAGE_TOO_COARSE, path=self.path, size=f"{size:.3g}", limit=MAX_GSD_M
            )
        return grid

    def _fingerprint(self) -> str:
        """Tells this image from others, wherever it is moved. A file cut short fails here."""
        if (
            note := Path(self.path, SOURCE_NOTE)
        ).is_file():  # the folder grows, and stays one image
            return hashlib.sha256(json.loads(note.read_bytes())["source"].encode()).hexdigest()[:32]
        file, bands = self._file, self._colour_bands()
        digest = hashlib.sha256(repr((file.shape, file.transform[:6], self.grid.unit_m)).encode())
        with reading(self.path):
            for share in np.linspace(0, 1, 7):
                column, row = int(share * (file.width - 1)), int(share * (file.height - 1))
                digest.update(file.read(bands, window=Window(column, row, 32, 32)).tobytes())
        return digest.hexdigest()[:32]

    def _full_brightness(self) -> float:
        """One scale for the whole raster: the least customary one that holds its values."""
        if self._file.dtypes[0] == "uint8":
            return 255
        with reading(self.path):
            shape = (3, min(48, self._file.height), min(1024, self._file.width))
            sample = self._file.read(self.bands, out_shape=shape, masked=True).compressed()
        sample = sample[np.isfinite(sample)]
        bright = float(np.percentile(sample, 99.9)) if sample.size else 255
        return 1 if bright <= 1.5 else next((white for white in WHITES if bright <= white), bright)

    def _frame(self, axis: int) -> int:
        """The width of a straight collar along the left (0) or the top (1), or 0 if there is none."""
        size, found = self.grid.box[2:], set()
        depth = min(
            size[axis], FRAME_PIXELS // size[0] if axis and self.striped else MAX_FRAME, MAX_FRAME
        )
        for share in (0.5, 0.35, 0.65):
            start = int(share * size[1 - axis])
            probe = (
                Box(start, 0, start + PROBE, depth) if axis else Box(0, start, depth, start + PROBE)
            )
            found.add(int(self.read(self.grid, probe).valid.any(axis).argmax()))
            if max(found) - min(found) > RAGGED or 0 in found:
                return 0
        return max(found)

    def model_grid(self, gsd_m: float) -> Grid:
        """The grid of a model's windows. It starts inside a frame, so a frame changes no answer."""
        left, top = self._frame(0), self._frame(1)
        box = Box(-left, -top, self.grid.box.right - left, self.grid.box.bottom - top)
        moved = self.grid.transform @ Affine.translation(left, top)
        return replace(self.grid, transform=moved, box=box).at_gsd(gsd_m)

    def footprint(self, grid: Grid) -> Box:
        """The pixels of another grid in its CRS that the image covers."""
        return grid.box_around(self.grid.bounds(self.grid.box))

    def read(self, grid: Grid, box: Box) -> Pixels:
        """Pixels of `grid`, averaged from finer ones. What lies outside the image is not valid."""
        return self.read_many(grid, [box])[0]

    def read_many(self, grid: Grid, boxes: Sequence[Box]) -> list[Pixels]:
        """Neighbours that are read together share what is decoded for them."""
        image = self.footprint(grid)
        parts = [box.intersection(image) for box in boxes]
        with self._borrowed() as source:
            raw = [None if part.empty else self._raw(source, grid, part) for part in parts]
        results = []
        for box, part, values in zip(boxes, parts, raw, strict=True):
            pixels = values and self._as_pixels(*values, grid, part)
            if not pixels or part != box:
                whole = Pixels(np.zeros((*box.shape, 3), np.uint8), np.zeros(box.shape, bool))
                if pixels:
                    whole.rgb[part.within(box)], whole.valid[part.within(box)] = pixels
                pixels = whole
            results.append(pixels)
        return results

    def _raw(
        self, source: DatasetReader, grid: Grid, box: Box
    ) -> tuple[NDArray, NDArray[np.bool_]]:
        """The bands as they are stored, and where the file's own masks say that they hold data."""
        to_native = ~self.grid.transform @ grid.transform
        corners = np.round([to_native @ box[:2], to_native @ box[2:]], 4)
        (left, top), (right, bottom) = corners.clip(0, (source.width, source.height))
        window = Window(left, top, right - left, bottom - top)
        resampling = Resampling.average if to_native.a > 1 else Resampling.cubic
        values = source.read(
            self.bands, window=window, out_shape=(3, *box.shape), resampling=resampling
        )
        valid = np.ones(box.shape, bool)
        roles = dict(zip(source.colorinterp, source.indexes, strict=True))
        if (alpha := roles.get(ColorInterp.alpha)) and alpha not in self.bands:
            valid &= source.read(alpha, window=window, out_shape=box.shape) > 0
        if source.mask_flag_enums[0] == [MaskFlags.per_dataset]:
            valid &= source.read_masks(1, window=window, out_shape=box.shape) > 0
        return values, valid

    def _as_pixels(self, values: NDArray, valid: NDArray[np.bool_], grid: Grid, box: Box) -> Pixels:
        if self._nodata not in (None, 0, self._white):  # black and white are judged by area
            valid &= (values != self._nodata).any(0)
        if self._white != 255 or values.dtype != np.uint8:
            valid &= np.isfinite(values).all(0)
            scaled = np.nan_to_num(values.astype(np.float32)) * (255 / self._white)
            values = scaled.clip(0, 255).round().astype(np.uint8)
        for level, blank in ((0, values.max(0) == 0), (self._white, values.min(0) == 255)):
            if np.count_nonzero(blank) * grid.pixel_m.prod() >= RIM_M2:
                on_border = np.equal(box, self.footprint(grid))
                valid &= ~_without_islands(blank, grid, on_border, self._nodata == level)
        return Pixels(np.asarray(cv2.merge(list(values)), np.uint8), valid)


def _without_islands(
    blank: NDArray[np.bool_], grid: Grid, borders: NDArray[np.bool_], declared: bool
) -> NDArray[np.bool_]:
    """Keep the blank areas that are a collar. A saturated treetop or a black shadow is imagery."""
    _, parts, stats, _ = cv2.connectedComponentsWithStats(blank.view(np.uint8), connectivity=4)
    starts, sizes, areas_m2 = stats[:, :2], stats[:, 2:4], stats[:, 4] * grid.pixel_m.prod()
    touches = np.hstack([starts == 0, starts + sizes == blank.shape[::-1]])
    on_border = (touches & borders).any(1)
    collar = (areas_m2 >= COLLAR_M2) & (declared | touches.any(1)) | (
        areas_m2 >= RIM_M2
    ) & on_border
    return np.asarray(blank & collar[parts])
