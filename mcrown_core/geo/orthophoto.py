"""An orthophoto as it comes, read as 8-bit RGB on any north-up grid in its own CRS."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from queue import Empty, LifoQueue
from typing import NamedTuple, Self

import cv2
import numpy as np
import pyproj
import rasterio
import shapely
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
from .bands import alpha_band, colour_bands, tagged_bands
from .coverage import coverage_of, spread_over
from .fill import NEAR_WHITE, Piece, corner_fills, full_brightness
from .grid import Box, Geometries, Grid
from .mosaic import Mosaic
from .rasters import (
    CACHE_BYTES,
    MAX_CACHE_BYTES,
    crs_beside,
    is_north_up,
    open_image,
    placement,
    reading,
)

MAX_GSD_M = 0.6
METRIC = (0.005, 0.24)  # a world file with such pixels is in metres: 0.25 and up may be feet
MAX_FRAME, PROBE = 2048, 128  # pixels: how deep and how wide a frame is looked for
FRAME_PIXELS = 30_000_000  # that may be decoded for it, where whole rows must be
CACHED_M = 240  # a window is 51 m high at 10 cm, and one of the coarse pass 154 m
SAMPLE_ROWS, SAMPLE_COLUMNS, SAMPLED_PLOTS = 48, 1024, 12  # by which the brightness is judged
RAGGED = 2  # pixels by which a straight frame may waver once it has been warped


class Pixels(NamedTuple):
    rgb: NDArray[np.uint8]  # rows, columns, 3
    valid: NDArray[np.bool_]


def _north_up(file: DatasetReader, by_control_points: bool) -> DatasetReader:
    """Warp a file that is rotated, flipped or placed by control points. Others stay as they are."""
    warped = partial(
        WarpedVRT,
        resampling=Resampling.cubic,
        add_alpha=ColorInterp.alpha not in file.colorinterp,
        # The pixels keep their size. GDAL would take a rotation for shrinking, and blur them slowly.
        XSCALE=1,
        YSCALE=1,
    )
    place, (points, crs) = file.transform, file.gcps
    if by_control_points and place.is_identity and crs:
        pixels = shapely.multipoints(np.reshape([(p.col, p.row) for p in points], (-1, 2)))
        if pixels.convex_hull.area:  # points in one line place nothing
            return warped(file, src_crs=crs, crs=crs)
    if place.is_identity or is_north_up(place):
        return file
    x, y = place @ (np.array([0, 0, 1, 1]) * file.width, np.array([0, 1, 0, 1]) * file.height)
    size_x, size_y = np.hypot(place.a, place.b), np.hypot(place.d, place.e)
    return warped(
        file,
        transform=Affine(size_x, 0, x.min(), 0, -size_y, y.max()),
        width=round(np.ptp(x) / size_x),
        height=round(np.ptp(y) / size_y),
    )


class Orthophoto:
    """A file or a folder of tiles, perhaps with `|bands=R,G,B`. Use it in a `with` block.

    Any number of threads may read at once. `mapped_bands` are those of an earlier map, which count
    if the file does not name its own.
    """

    def __init__(
        self, source: str, image_gsd_m: float | None = None, mapped_bands: Sequence[int] = ()
    ) -> None:
        self.path, _, choice = source.partition(BANDS)
        self._given_gsd_m = image_gsd_m
        self._tiles = Mosaic(Path(self.path)) if Path(self.path).is_dir() else None
        self.mosaic = self._tiles.vrt() if self._tiles else None
        with ExitStack() as stack:
            self._open = stack
            self._file, self._source = self._opened()
            self.bands = colour_bands(self._file, self.path, choice, mapped_bands)
            self._alpha = alpha_band(self._file)
            if self._source.count > self._file.count:  # warping has added one
                self._alpha = self._source.count
            self.grid = self._native_grid(image_gsd_m)
            self.fingerprint, self.signature = self._fingerprints()
            self._white, self._nodata = self._full_brightness(), self._source.nodata
            fills = self._tiles.other_fills if self._tiles else corner_fills(self._file, self.bands)
            self._greys = {value for value in fills if 0 < value < self._white}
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
        file = self._open.enter_context(closing(open_image(self.mosaic or self.path)))
        # A resolution that the user gives stands in for control points, as it does for no place.
        return file, self._open.enter_context(closing(_north_up(file, not self._given_gsd_m)))

    @contextmanager
    def _borrowed(self) -> Iterator[DatasetReader]:
        """Lend a thread an open handle, because a GDAL dataset serves one thread at a time."""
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
        return ProjectImage(path, self.signature, gsd_m, self.grid.unit_m)

    @cached_property
    def version(self) -> str:
        """A digest that changes with the pixels or the bands, but not when overviews are built."""
        digest = hashlib.sha256(repr((self.fingerprint, self.bands, self.grid.crs)).encode())
        names = [*self._file.files, *(self._tiles.paths if self._tiles else [self.path])]
        for file in filter(Path.is_file, dict.fromkeys(map(Path, names))):
            if file.suffix.lower() == ".vrt":
                digest.update(file.read_bytes())
            elif file.suffix.lower() not in (".xml", ".ovr"):
                digest.update(repr((file.stat().st_mtime_ns, file.stat().st_size)).encode())
        return digest.hexdigest()[:32]

    @cached_property
    def coverage(self) -> Geometries:
        """Rectangles outside which there is no imagery."""
        with reading(self.path):
            return coverage_of(self._source, self.grid)

    def _native_grid(self, image_gsd_m: float | None) -> Grid:
        source = self._source
        box = Box(0, 0, source.width, source.height)
        crs = source.crs or crs_beside(Path(self.path))
        self.metres_assumed = (
            not (crs or image_gsd_m) and METRIC[0] <= source.transform.a < METRIC[1]
        )
        if (crs and not source.transform.is_identity) or self.metres_assumed:
            grid = Grid(pyproj.CRS(crs) if crs else None, source.transform, box)
        elif image_gsd_m:
            grid = Grid(None, placement(source), box, unit_m=image_gsd_m / placement(source).a)
        else:
            raise RefusalError(Message.IMAGE_NOT_PLACED, path=self.path)
        if not (grid.pixel_m > 1e-4).all():
            raise RefusalError(Message.IMAGE_WRONG_CRS, path=self.path)
        if (size := grid.pixel_m.max()) > MAX_GSD_M * 1.01:
            raise RefusalError(
                Message.IMAGE_TOO_COARSE, path=self.path, size=f"{size:.3g}", limit=MAX_GSD_M
            )
        return grid

    def _fingerprints(self) -> tuple[str, str]:
        """Give a digest that knows this image wherever it is moved. A file cut short fails here.

        The second is its signature, which `same_image` compares. For an 8-bit image that adds the
        grid's own digest and the mean colours of a few patches, which any JPEG decoder agrees on.
        """
        note = Path(self.path, SOURCE_NOTE)
        if note.is_file():  # The plugin adds tiles to such a folder, which stays one image.
            named = hashlib.sha256(json.loads(note.read_bytes())["source"].encode())
            return named.hexdigest()[:32], named.hexdigest()[:32]
        # Projects store this, so what goes into it must never change: not even for better bands.
        with ExitStack() as stack, reading(self.path):
            file, bands = self._file, tagged_bands(self._file)
            if self._tiles and self._tiles.other_fills:
                file = stack.enter_context(open_image(self._tiles.vrt(hide_other_fills=False)))
            place = self._source.transform if file.transform.is_identity else file.transform
            digest = hashlib.sha256(repr((file.shape, place[:6], self.grid.unit_m)).encode())
            grid, patches = digest.hexdigest()[:16], []
            for share in np.linspace(0, 1, 7):
                column, row = int(share * (file.width - 1)), int(share * (file.height - 1))
                patches.append(file.read(bands, window=Window(column, row, 32, 32)))
                digest.update(patches[-1].tobytes())
        fingerprint = digest.hexdigest()[:32]
        if patches[0].dtype != np.uint8:
            return fingerprint, fingerprint
        means = np.round([patch.mean((1, 2)) for patch in patches[:-1]])  # The last is one pixel.
        return fingerprint, f"{fingerprint}-{grid}-{means.astype(np.uint8).tobytes().hex()}"

    def _full_brightness(self) -> float:
        """One scale for the whole raster, from a sample of each stretch of imagery in it."""
        if self._file.dtypes[0] == "uint8":
            return 255
        boxes = [Box(0, 0, self._file.width, self._file.height)]
        if self._source is self._file:
            plots = shapely.get_parts(shapely.union_all(self.coverage))
            plots = plots[:: len(plots) // SAMPLED_PLOTS + 1]
            boxes = [self.grid.box_around(plot.bounds) for plot in plots] or boxes
        samples = []
        for box in boxes:
            shape = (3, *np.minimum(box.shape, (SAMPLE_ROWS, SAMPLE_COLUMNS)))
            with reading(self.path):
                sample = self._file.read(
                    self.bands, window=box.window, out_shape=shape, masked=True
                )
            samples.append(sample)
        return full_brightness(samples)

    def imaged(self, region: shapely.Geometry) -> Geometries:
        """The parts of a region that may hold imagery. Refuses a region that has none."""
        parts = shapely.get_parts(shapely.union_all(self.coverage).intersection(region))
        if not shapely.area(parts).any():
            raise RefusalError(Message.IMAGE_EMPTY, path=self.path)
        return np.asarray(parts[shapely.area(parts) > 0])

    def clipped_share(self, grid: Grid, region: shapely.Geometry) -> float:
        """How much of the imagery in a region is overexposed to pure white, judged from a sample."""
        boxes = spread_over(grid, self.imaged(region), side=256, count=16)
        pieces = self.read_many(grid, boxes)
        white = sum(np.count_nonzero(valid & (rgb.min(2) == 255)) for rgb, valid in pieces)
        return white / max(1, sum(np.count_nonzero(valid) for _, valid in pieces))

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
        """Read several boxes with one handle, so that neighbours share the decoded blocks."""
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
        (left, top), (right, bottom) = inside = corners.clip(0, (source.width, source.height))
        overhang = (inside != corners).astype(int)
        whole = Box(*np.add(box, (overhang * [[1], [-1]]).ravel()).tolist())
        if to_native.a > 1 and whole != box and not whole.empty:
            # Reading a pixel that hangs over the image's edge would stretch all the others.
            values, valid = self._raw(source, grid, whole)
            rim = overhang.T[::-1]
            return np.pad(values, [(0, 0), *rim], "edge"), np.pad(valid, rim, "edge")
        window = Window(left, top, right - left, bottom - top)
        resampling = Resampling.average if to_native.a > 1 else Resampling.cubic
        values = source.read(
            self.bands, window=window, out_shape=(3, *box.shape), resampling=resampling
        )
        valid = np.ones(box.shape, bool)
        if self._alpha and self._alpha not in self.bands:
            valid &= source.read(self._alpha, window=window, out_shape=box.shape) > 0
        if source.mask_flag_enums[0] == [MaskFlags.per_dataset]:
            valid &= source.read_masks(1, window=window, out_shape=box.shape) > 0
        return values, valid

    def _is_blank(self, grid: Grid, box: Box) -> bool:
        with self._borrowed() as source:
            values, valid = self._raw(source, grid, box)
        shown = (values.min(0) < self._white * NEAR_WHITE / 255) & (values.max(0) > 0)
        return not (valid & shown).any()

    def _as_pixels(self, values: NDArray, valid: NDArray[np.bool_], grid: Grid, box: Box) -> Pixels:
        piece = Piece(box, self.footprint(grid), grid.pixel_m.prod(), partial(self._is_blank, grid))
        if self._nodata not in (None, 0, self._white):  # black and white are judged by area
            valid &= (values != self._nodata).any(0)
        for value in self._greys:
            valid &= ~piece.collar(np.asarray(np.isclose(values, value, rtol=1e-6).all(0)))
        if self._white != 255 or values.dtype != np.uint8:
            valid &= np.isfinite(values).all(0) & ~piece.out_of_range(values, self._white)
            held = np.nan_to_num(values.astype(np.float32)).clip(0, self._white)
            values = (held * (255 / self._white)).round().astype(np.uint8)
        valid &= ~piece.collar(values.max(0) == 0, self._nodata == 0)
        valid &= ~piece.white_collar(values, self._nodata == self._white)
        return Pixels(np.asarray(cv2.merge(list(values)), np.uint8), valid)
