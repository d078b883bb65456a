"""Raster files side by side, as one virtual raster."""

from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, tostring  # nosec B405 - only writes

import numpy as np
from rasterio.dtypes import dtype_rev, typename_fwd
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.io import DatasetReader
from rasterio.windows import Window

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..contract.styles import child
from .rasters import crs_beside, open_raster, reading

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
    path: Path,
    number: int | str,
    size: Sequence[int],
    place: Sequence[float],
    **rules: object,
) -> None:
    """`size` is the file's columns and rows, and `place` its left, top, width and height here."""
    source = child(band, "ComplexSource" if rules else "SimpleSource")
    for tag, value in {"SourceFilename": path, "SourceBand": number, **rules}.items():
        child(source, tag).text = str(value)
    for tag, box in (("SrcRect", (0, 0, *size)), ("DstRect", place)):
        child(source, tag, **dict(zip(("xOff", "yOff", "xSize", "ySize"), box, strict=True)))


def _layout(file: DatasetReader) -> tuple[object, ...]:
    colours = [role for role in file.colorinterp if role != ColorInterp.alpha]
    return file.crs, file.dtypes[0], colours


def _collar(file: DatasetReader) -> int | None:
    """Pure black or white, if a corner has it and the file declares nothing."""
    if file.nodata is None:
        for column, row in product((0, file.width - 1), (0, file.height - 1)):
            with reading(file.name):
                values = set(file.read(window=Window(column, row, 1, 1)).ravel().tolist())
            if values in ({0}, {255}, {65535}):
                return int(values.pop())
    return None


def folder_as_vrt(folder: Path) -> str:
    """The images in a folder at the finest of their resolutions, with an alpha band."""
    tiles = []
    for path in images_in(folder.resolve()):
        with open_raster(str(path)) as file:
            place = file.transform
            if not (place.b == place.d == 0 and place.a > 0 > place.e):
                raise RefusalError(Message.TILE_NOT_PLACED, path=path)
            masked = MaskFlags.per_dataset in file.mask_flag_enums[0]
            tiles.append(
                (path, file.profile, file.bounds, masked, None if masked else _collar(file))
            )
            if len(tiles) == 1:
                layout, roles = _layout(file), file.colorinterp
            if _layout(file) != layout:
                raise RefusalError(Message.TILES_UNLIKE, path=path, first=tiles[0][0].name)
    if not tiles:
        raise RefusalError(Message.NO_IMAGES, path=folder)
    first, sides = tiles[0][1], np.array([bounds for _, _, bounds, *_ in tiles])
    across, down = (min(abs(tile[1]["transform"][term]) for tile in tiles) for term in (0, 4))
    (west, south), (east, north) = sides[:, :2].min(0), sides[:, 2:].max(0)
    size = round((north - south) / down), round((east - west) / across)
    crs = first["crs"] or crs_beside(tiles[0][0])
    vrt = new_vrt(size, crs.to_wkt() if crs else "", (west, across, 0, north, 0, -down))
    bands = {
        number: add_band(vrt, first["dtype"], role.name, first["nodata"])
        for number, role in enumerate(roles, start=1)
        if role != ColorInterp.alpha
    }
    alpha = add_band(vrt, first["dtype"], "alpha", None)
    # A tile with a collar goes beneath the others, and then on top without the collar's colour.
    layers = [(tile, None) for tile in sorted(tiles, key=lambda tile: tile[4] is None)]
    for (path, profile, (left, bottom, right, top), masked, _), collar in [
        *layers,
        *((t, t[4]) for t in tiles if t[4] is not None),
    ]:
        box = np.divide([left - west, north - top, right - left, top - bottom], [across, down] * 2)
        where = (profile["width"], profile["height"]), box.round(4).tolist()
        rules: dict[str, Any] = {"UseMaskBand": "true"} if masked else {}
        if not masked and (hidden := profile["nodata"] if collar is None else collar) is not None:
            rules = {"NODATA": hidden}
        for number, band in bands.items():
            add_source(band, path, number, *where, **rules)
        if masked:
            add_source(alpha, path, "mask,1", *where, NODATA=0)
        else:
            add_source(alpha, path, 1, *where, ScaleOffset=255, ScaleRatio=0)
    return tostring(vrt, encoding="unicode")
