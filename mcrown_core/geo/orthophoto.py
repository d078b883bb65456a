"""An orthophoto as it comes, read as 8-bit RGB on any north-up grid in its own CRS."""

import hashlib
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import cv2
import numpy as np
import pyproj
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.vrt import WarpedVRT
from rasterio.windows import Window

from ..contract.messages import Message, RefusalError
from ..contract.project import ProjectImage
from .grid import Box, Grid
from .rasters import open_raster, reading

MAX_GSD_M = 0.6
COLLAR_M2 = 25.0  # pure black or white is no data from this area up
RIM_M2 = 2.0  # or from this, where it reaches the image's border
RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)


class Pixels(NamedTuple):
    rgb: NDArray[np.uint8]  # rows, columns, 3
    valid: NDArray[np.bool_]


class Orthophoto:
    """Use it in a `with` block, and from one thread at a time."""

    def __init__(self, path: str, image_gsd_m: float | None = None) -> None:
        self.path, self._given_gsd_m = path, image_gsd_m
        with ExitStack() as stack:
            self._file = stack.enter_context(open_raster(path))
            self._bands = self._colour_bands()
            self._source = stack.enter_context(self._north_up())
            self.grid = self._native_grid(image_gsd_m)
            self.fingerprint = self._fingerprint()
            self._open = stack.pop_all()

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

    @property
    def version(self) -> list[int]:
        """Changes when the pixels are rewritten, but not when a VRT round them or overviews are."""
        files = (Path(name) for name in self._file.files)
        holders = (file for file in files if file.suffix.lower() not in (".vrt", ".xml", ".ovr"))
        return [file.stat().st_mtime_ns for file in holders if file.is_file()]

    def _colour_bands(self) -> list[int]:
        roles = self._file.colorinterp
        if set(RGB) <= set(roles):
            return [roles.index(role) + 1 for role in RGB]
        bands = [band for band, role in enumerate(roles, 1) if role != ColorInterp.alpha]
        if len(bands) < 3:
            raise RefusalError(Message.IMAGE_BANDS, path=self.path, count=len(bands))
        return bands[:3]

    def _north_up(self) -> WarpedVRT:
        """The file itself, unless it is rotated or flipped."""
        file, place = self._file, self._file.transform
        if place.is_identity or (place.b == place.d == 0 and place.a > 0 > place.e):
            return file
        x, y = place @ (np.array([0, 0, 1, 1]) * file.width, np.array([0, 1, 0, 1]) * file.height)
        size_x, size_y = np.hypot(place.a, place.b), np.hypot(place.d, place.e)
        return WarpedVRT(
            file,
            transform=Affine(size_x, 0, x.min(), 0, -size_y, y.max()),
            width=round(np.ptp(x) / size_x),
            height=round(np.ptp(y) / size_y),
            resampling=Resampling.bilinear,
            add_alpha=ColorInterp.alpha not in file.colorinterp,
        )

    def _native_grid(self, image_gsd_m: float | None) -> Grid:
        source = self._source
        box = Box(0, 0, source.width, source.height)
        if source.crs and not source.transform.is_identity:
            grid = Grid(pyproj.CRS(source.crs), source.transform, box)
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
        file = self._file
        digest = hashlib.sha256(repr((file.shape, file.transform[:6], self.grid.unit_m)).encode())
        with reading(self.path):
            for share in np.linspace(0, 1, 7):
                column, row = int(share * (file.width - 1)), int(share * (file.height - 1))
                digest.update(file.read(self._bands, window=Window(column, row, 32, 32)).tobytes())
        return digest.hexdigest()[:32]

    @cached_property
    def _white(self) -> float:
        """The value of full brightness: one scale for the whole raster."""
        if self._file.dtypes[0] == "uint8":
            return 255
        sample = self._file.read(self._bands, out_shape=(3, 48, 1024), masked=True).compressed()
        sample = sample[np.isfinite(sample)]
        bright = np.percentile(sample, 99.9) if sample.size else 255
        if bright <= 1.5:
            return 1
        bits = max(8, np.ceil(np.log2(bright + 1)))
        return float(2 ** (16 if bits == 15 else bits) - 1)

    def read(self, grid: Grid, box: Box) -> Pixels:
        """Pixels of `grid`, averaged from finer ones. What lies outside the image is not valid."""
        pixels = Pixels(np.zeros((*box.shape, 3), np.uint8), np.zeros(box.shape, bool))
        inside = box.intersection(grid.box)
        if not inside.empty:
            with reading(self.path):
                rgb, valid = self._read_inside(grid, inside)
            pixels.rgb[inside.within(box)], pixels.valid[inside.within(box)] = rgb, valid
        return pixels

    def _read_inside(self, grid: Grid, box: Box) -> Pixels:
        source = self._source
        across, down = (
            grid.transform.a / self.grid.transform.a,
            grid.transform.e / self.grid.transform.e,
        )
        window = Window.from_slices(
            (box.top * down, min(box.bottom * down, source.height)),
            (box.left * across, min(box.right * across, source.width)),
        )
        resampling = Resampling.average if across > 1 else Resampling.cubic
        values = source.read(
            self._bands, window=window, out_shape=(3, *box.shape), resampling=resampling
        )
        valid = np.ones(box.shape, bool)
        if ColorInterp.alpha in source.colorinterp:
            alpha = source.colorinterp.index(ColorInterp.alpha) + 1
            valid &= source.read(alpha, window=window, out_shape=box.shape) > 0
        if source.mask_flag_enums[0] == [MaskFlags.per_dataset]:
            valid &= source.read_masks(1, window=window, out_shape=box.shape) > 0
        if source.nodata not in (None, 0, self._white):  # black and white are judged by area
            valid &= (values != source.nodata).any(0)
        if self._white != 255 or values.dtype != np.uint8:
            valid &= np.isfinite(values).all(0)
            values = np.nan_to_num(values.clip(0, self._white) * (255 / self._white)).round()
        values = values.astype(np.uint8, copy=False)
        for level, blank in ((0, values.max(0) == 0), (self._white, values.min(0) == 255)):
            if blank.any():
                valid &= ~_without_islands(blank, grid, box, declared=source.nodata == level)
        return Pixels(np.asarray(cv2.merge(list(values)), np.uint8), valid)


def _without_islands(
    blank: NDArray[np.bool_], grid: Grid, box: Box, declared: bool
) -> NDArray[np.bool_]:
    """Keep the blank areas that are a collar. A saturated treetop or a black shadow is imagery."""
    _, parts, stats, _ = cv2.connectedComponentsWithStats(blank.view(np.uint8), connectivity=4)
    starts, sizes, areas_m2 = stats[:, :2], stats[:, 2:4], stats[:, 4] * grid.pixel_m.prod()
    touches = np.hstack([starts == 0, starts + sizes == box.shape[::-1]])
    on_border = (touches & np.equal(box, grid.box)).any(1)
    collar = (areas_m2 >= COLLAR_M2) & (declared | touches.any(1)) | (
        areas_m2 >= RIM_M2
    ) & on_border
    return np.asarray(blank & collar[parts])
