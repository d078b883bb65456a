"""Raster files side by side, as one virtual raster."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, tostring  # nosec B405 - only writes

import numpy as np
from rasterio.coords import BoundingBox
from rasterio.dtypes import dtype_rev, typename_fwd
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.io import DatasetReader
from rasterio.windows import Window

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..contract.styles import child
from .bands import alpha_band, named_bands, tagged_bands
from .fill import corner_fills
from .rasters import crs_beside, is_north_up, open_image, reading

IMAGE_ENDINGS = (".tif", ".tiff", ".jp2", ".png", ".jpg", ".jpeg", ".bmp", ".webp", ".img")


def images_in(folder: Path) -> list[Path]:
    files = (file for file in folder.iterdir() if file.suffix.lower() in IMAGE_ENDINGS)
    return sorted(file for file in files if not file.name.startswith("."))


def new_vrt(size: tuple[int, int], crs: str, geotransform: Sequence[float]) -> Element:
    vrt = Element("VRTDataset", rasterYSize=str(size[0]), rasterXSize=str(size[1]))
    child(vrt, "SRS").text = crs
    child(vrt, "GeoTransform").text = ", ".join(repr(float(value)) for value in geotransform)
    return vrt


def add_band(vrt: Element, dtype: str, role: str, nodata: float | None) -> Element:
    band = child(vrt, "VRTRasterBand", dataType=typename_fwd[dtype_rev[dtype]])
    child(band, "ColorInterp").text = role
    if nodata is not None:
        child(band, "NoDataValue").text = str(nodata)
    return band


def add_source(
    band: Element,
    path: Path | str,
    number: int | str,
    size: Sequence[int],
    place: Sequence[float],
    **rules: object,
) -> None:
    """Place band `number` of a file in a band of a virtual raster.

    `size` is the file's columns and rows, and `place` its left, top, width and height there.
    """
    source = child(band, "ComplexSource" if rules else "SimpleSource")
    for tag, value in {"SourceFilename": path, "SourceBand": number, **rules}.items():
        child(source, tag).text = str(value)
    for tag, box in (("SrcRect", (0, 0, *size)), ("DstRect", place)):
        child(source, tag, **dict(zip(("xOff", "yOff", "xSize", "ySize"), box, strict=True)))


def _kept_bands(file: DatasetReader) -> dict[int, tuple[str, str]]:
    """The colour tag and the description of each band but alpha, which the mosaic makes anew."""
    alpha = alpha_band(file)
    return {
        number: ("undefined" if tag == ColorInterp.alpha else tag.name, str(band))
        for number, tag, band in zip(file.indexes, file.colorinterp, named_bands(file), strict=True)
        if not (number == alpha and tag == ColorInterp.alpha)
    }


def _layout(file: DatasetReader) -> tuple[object, ...]:
    bands = [(tag, name.split(" ")[0] or tag) for tag, name in _kept_bands(file).values()]
    return file.crs, file.dtypes[0], bands


def _black_or_white(file: DatasetReader) -> int | None:
    """Give the value of a corner pixel that is pure black or white, if there is one."""
    for column, row in product((0, file.width - 1), (0, file.height - 1)):
        with reading(file.name):
            values = set(file.read(window=Window(column, row, 1, 1)).ravel().tolist())
        if values in ({0}, {255}, {65535}):
            return int(values.pop())
    return None


class _Tile(NamedTuple):
    name: str  # as GDAL opens it
    profile: dict[str, Any]
    bounds: BoundingBox
    masked: bool
    black_or_white: int | None  # the value of a collar that the file does not declare
    other_fill: float | None

    @classmethod
    def of(cls, file: DatasetReader) -> "_Tile":
        masked = MaskFlags.per_dataset in file.mask_flag_enums[0]
        plain = other = None
        if not masked and file.nodata is None and (plain := _black_or_white(file)) is None:
            other = next(iter(corner_fills(file, tagged_bands(file))), None)
        return cls(file.name, file.profile, file.bounds, masked, plain, other)


class Mosaic:
    """The images in a folder, as one."""

    def __init__(self, folder: Path) -> None:
        self.paths, self._tiles = images_in(folder.resolve()), list[_Tile]()
        if not self.paths:
            raise RefusalError(Message.NO_IMAGES, path=folder)
        for path in self.paths:
            with open_image(str(path)) as file:
                if not is_north_up(file.transform):
                    raise RefusalError(Message.TILE_NOT_PLACED, path=path)
                if not self._tiles:
                    layout, self._bands = _layout(file), _kept_bands(file)
                if _layout(file) != layout:
                    raise RefusalError(Message.TILES_UNLIKE, path=path, first=self.paths[0].name)
                self._tiles.append(_Tile.of(file))

    @property
    def other_fills(self) -> set[float]:
        """The values of the tiles' collars that are neither black nor white."""
        return {tile.other_fill for tile in self._tiles if tile.other_fill is not None}

    def vrt(self, hide_other_fills: bool = True) -> str:
        """A virtual raster at the finest of the tiles' resolutions, with an alpha band."""

        def collar_of(tile: _Tile) -> float | None:
            use_other = hide_other_fills and tile.other_fill is not None
            return tile.other_fill if use_other else tile.black_or_white

        tiles = self._tiles
        first, sides = tiles[0].profile, np.array([tile.bounds for tile in tiles])
        across, down = (min(abs(t.profile["transform"][term]) for t in tiles) for term in (0, 4))
        (west, south), (east, north) = sides[:, :2].min(0), sides[:, 2:].max(0)
        size = round((north - south) / down), round((east - west) / across)
        crs = first["crs"] or crs_beside(self.paths[0])
        vrt = new_vrt(size, crs.to_wkt() if crs else "", (west, across, 0, north, 0, -down))
        bands = {}
        for number, (tag, description) in self._bands.items():
            bands[number] = add_band(vrt, first["dtype"], tag, first["nodata"])
            child(bands[number], "Description").text = description
        alpha = add_band(vrt, first["dtype"], "alpha", None)
        # A tile with a collar goes beneath the others, and then on top without the collar's colour.
        beneath = [(t, None) for t in sorted(tiles, key=lambda t: collar_of(t) is None)]
        on_top = [(t, collar_of(t)) for t in tiles if collar_of(t) is not None]
        for (name, profile, (left, bottom, right, top), masked, *_), collar in [*beneath, *on_top]:
            place = [left - west, north - top, right - left, top - bottom]
            box = np.divide(place, [across, down] * 2)
            where = (profile["width"], profile["height"]), box.round(4).tolist()
            hidden = profile["nodata"] if collar is None else collar
            rules: dict[str, Any] = {"UseMaskBand": "true"} if masked else {}
            if not masked and hidden is not None:
                rules = {"NODATA": hidden}
            for number, band in bands.items():
                add_source(band, name, number, *where, **rules)
            if masked:
                add_source(alpha, name, "mask,1", *where, NODATA=0)
            else:
                add_source(alpha, name, 1, *where, ScaleOffset=255, ScaleRatio=0)
        return tostring(vrt, encoding="unicode")
