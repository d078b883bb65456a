"""LAS and LAZ files, as points in true metres. laspy belongs to the `cloud` extra."""

import struct
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyproj
from affine import Affine
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.grid import Box, Grid, crs_named

Points = NDArray[np.float32]  # (points, 3), in metres from the plot's lowest corner

MAX_POINTS = 100_000_000
MAX_SIDE_M = 500
STRAY_SHARE, STRAY_MARGIN_M = 0.001, 15  # returns from far beyond the plot belong to no tree
GROUND, NOISE = 2, (7, 18)  # LAS classes
UNITS_M = {"m": 1.0, "ft": 0.3048, "us-ft": 1200 / 3937}
# GeoTIFF's keys.
PROJECTION_KEY, UNIT_KEY, VERTICAL_SYSTEM_KEY, VERTICAL_UNIT_KEY = 3072, 3076, 4096, 4099
KEY_UNITS, USER_DEFINED = {9001: "m", 9002: "ft", 9003: "us-ft"}, 32767
TREE_ID = "tree_id"


def read_las(path: Path) -> Any:
    try:
        import laspy  # noqa: PLC0415
        from lazrs import LazrsError  # noqa: PLC0415
    except ImportError as error:
        raise RefusalError(Message.CLOUD_MISSING) from error
    if not path.is_file():
        raise RefusalError(Message.FILE_MISSING, path=path)
    try:
        with laspy.open(path) as file:
            if (count := file.header.point_count) > MAX_POINTS:
                limit = f"{MAX_POINTS:,}"
                raise RefusalError(
                    Message.CLOUD_TOO_MANY, path=path, count=f"{count:,}", limit=limit
                )
            las = file.read()
    except (laspy.LaspyException, LazrsError, ValueError, struct.error) as error:
        raise RefusalError(Message.CLOUD_DAMAGED, path=path) from error
    if len(las.points) != count:
        raise RefusalError(Message.CLOUD_DAMAGED, path=path)
    if not count:
        raise RefusalError(Message.CLOUD_EMPTY, path=path)
    return las


def _geo_keys(las: Any) -> dict[int, int]:
    directories = las.header.vlrs.get("GeoKeyDirectoryVlr")
    return {key.id: key.value_offset for each in directories for key in each.geo_keys}


def crs_of(las: Any) -> pyproj.CRS | None:
    """Give the file's CRS, unless that is the user's own or has other units than its code."""
    keys, crs = _geo_keys(las), None
    with suppress(pyproj.exceptions.CRSError):
        crs = las.header.parse_crs()
    if crs and crs.is_projected and (unit := KEY_UNITS.get(keys.get(UNIT_KEY, 0))):
        return crs if abs(crs.axis_info[0].unit_conversion_factor - UNITS_M[unit]) < 0.01 else None
    return None if crs and crs.is_geographic and keys.get(PROJECTION_KEY) == USER_DEFINED else crs


def local_unit(las: Any, given: str = "m") -> str:
    return KEY_UNITS.get(_geo_keys(las).get(UNIT_KEY, 0), given)


def metres_per_unit(las: Any, crs: pyproj.CRS | None, unit: str = "m") -> NDArray[np.float64]:
    """Give the scale along x, y and z. Heights have the unit that the file names, or else that of x and y."""
    keys, units_m = _geo_keys(las), np.full(3, UNITS_M[local_unit(las, unit)])
    if crs:
        step, axes = 1e-6 if crs.is_geographic else 0.1, crs.axis_info
        here = Affine(step, 0, las.x[0], 0, -step, las.y[0])
        units_m[:2] = Grid(crs.to_2d(), here, Box(0, 0, 1, 1)).centre_unit_m
        units_m[2] = 1 if crs.is_geographic and len(axes) == 2 else axes[-1].unit_conversion_factor
    if high := KEY_UNITS.get(keys.get(VERTICAL_UNIT_KEY, 0)):
        units_m[2] = UNITS_M[high]
    elif VERTICAL_SYSTEM_KEY in keys:
        with suppress(pyproj.exceptions.CRSError):
            units_m[2] = pyproj.CRS(keys[VERTICAL_SYSTEM_KEY]).axis_info[-1].unit_conversion_factor
    return units_m


@dataclass(frozen=True)
class Scan:
    las: Any
    crs: pyproj.CRS | None
    used: NDArray[np.bool_]  # False for noise and strays among the file's points
    points: Points
    to_map: Affine

    @classmethod
    def read(cls, path: Path, crs: str | None, unit: str) -> "Scan":
        las = read_las(path)
        system = crs_named(crs) or crs_of(las)
        unit_m = metres_per_unit(las, system, unit)
        if not np.isfinite(unit_m).all():
            raise RefusalError(Message.IMAGE_WRONG_CRS, path=path)
        steps_m = las.header.scales * unit_m
        stored = [np.ascontiguousarray(las[name]) for name in "XYZ"]
        used = ~np.isin(np.asarray(las.classification), NOISE) & (np.asarray(las.withheld) == 0)
        for values, step in zip(stored, steps_m, strict=True):
            sample = values[:: 1 + len(values) // 100_000]
            low, high = np.quantile(sample, (STRAY_SHARE, 1 - STRAY_SHARE))
            if (side := (high - low) * step) > MAX_SIDE_M:
                raise RefusalError(
                    Message.CLOUD_TOO_WIDE, path=path, side=f"{side:,.0f}", limit=MAX_SIDE_M
                )
            margin = round(STRAY_MARGIN_M / step)
            used &= (values >= int(low) - margin) & (values <= int(high) + margin)
        if not used.any():
            raise RefusalError(Message.CLOUD_EMPTY, path=path)
        points = np.empty((3, np.count_nonzero(used)), np.float32)
        corner = las.header.offsets.copy()
        for axis, values in enumerate(each[used] for each in stored):
            points[axis] = (values - values.min()) * steps_m[axis]
            corner[axis] += values.min() * las.header.scales[axis]
        to_map = Affine.translation(*corner[:2]) @ Affine.scale(*(1 / unit_m[:2]))
        return cls(las, system, used, points.T, to_map)

    @property
    def classed_ground(self) -> NDArray[np.bool_]:
        """Mark the points of the ground class. Some programs call every point ground, which says nothing."""
        classed = np.asarray(self.las.classification)[self.used] == GROUND
        return np.asarray(classed & ~classed.all())

    def write(self, path: Path, trees: NDArray[np.integer]) -> None:
        """Write every point in its order and with its fields. `trees` numbers those that are `used`."""
        import laspy  # noqa: PLC0415

        las, header = self.las, self.las.header.copy()
        if TREE_ID in header.point_format.extra_dimension_names:
            header.remove_extra_dim(TREE_ID)
        fields = list(header.point_format.dtype().names)
        header.add_extra_dim(laspy.ExtraBytesParams(TREE_ID, "u4", "0 is no tree"))
        header.version = max(header.version, laspy.header.Version(1, 1))  # laspy cannot write 1.0
        for records in (header.vlrs, las.evlrs or []):  # the order of a COPC is not kept
            records[:] = [record for record in records if record.user_id != "copc"]
        if self.crs and self.crs != crs_of(las):
            with suppress(RuntimeError):  # old formats hold only systems that have an EPSG code
                header.add_crs(self.crs)
        points = laspy.ScaleAwarePointRecord.zeros(len(self.used), header=header)
        points.array[fields] = las.points.array[fields]
        points.array[TREE_ID][self.used] = trees
        with laspy.open(path, "w", header=header, encoding_errors="ignore") as file:
            file.write_points(points)
            if las.evlrs:
                file.write_evlrs(las.evlrs)
