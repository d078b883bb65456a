"""Crown outlines between the file and QGIS, and their true size."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterable
from dataclasses import dataclass

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsGeometry,
    QgsRectangle,
)

from ...mcrown_core.contract.legend import Legend
from ...mcrown_core.contract.project import CROWNS, wkb_of
from ...mcrown_core.contract.steps import Row, Tables, diameter_m


def polygons_of(geometry: QgsGeometry) -> list[QgsGeometry]:
    """Give the geometry's valid polygons, the largest first."""
    valid = (
        geometry.makeValid(Qgis.MakeValidMethod.Structure) if not geometry.isEmpty() else geometry
    )
    parts = valid.asGeometryCollection() if not valid.isEmpty() else []
    parts = [piece for part in parts for piece in part.asGeometryCollection()]
    return sorted((part for part in parts if part.area() > 0), key=lambda part: -part.area())


def largest(geometry: QgsGeometry) -> QgsGeometry:
    return next(iter(polygons_of(geometry)), QgsGeometry())


def without(outline: QgsGeometry, other: QgsGeometry) -> QgsGeometry:
    """Subtract `other`, and give the largest piece, less the hairlines that rounding leaves."""
    hair = 1e-4 * math.sqrt(max(0, outline.area()))
    style = 1, Qgis.EndCapStyle.Flat, Qgis.JoinStyle.Miter, 10
    return largest(outline.difference(other).buffer(-hair, *style).buffer(hair, *style))


def outline_of(row: Row) -> QgsGeometry:
    """Give a crown's outline, which is valid even if the imported polygon was not."""
    geometry = QgsGeometry()
    if row["geom"]:
        geometry.fromWkb(wkb_of(row["geom"]))
    return (
        geometry
        if geometry.isEmpty() or geometry.isGeosValid()
        else QgsGeometry.collectGeometry(polygons_of(geometry))
    )


def shared_area(first: QgsGeometry, second: QgsGeometry) -> float:
    return max(0.0, float(first.intersection(second).area()))


def joined(outlines: Iterable[QgsGeometry], gap: float) -> QgsGeometry:
    """Unite the outlines, with the cracks narrower than `gap` between them closed."""
    union = QgsGeometry.unaryUnion(list(outlines))
    return union.combine(union.buffer(gap / 2, 4).buffer(-gap / 2, 4))


def without_holes(shape: QgsGeometry) -> QgsGeometry:
    return QgsGeometry.unaryUnion([part.removeInteriorRings() for part in polygons_of(shape)])


def within(box: QgsRectangle) -> str:
    """Give SQL for the rows whose bounds meet the box."""
    return f"""fid IN (SELECT id FROM rtree_crowns_geom WHERE maxx >= {box.xMinimum()!r}
        AND minx <= {box.xMaximum()!r} AND maxy >= {box.yMinimum()!r} AND miny <= {box.yMaximum()!r})"""  # nosec B608


def crowns_meeting(tables: Tables, shape: QgsGeometry, where: str = "1") -> list[Row]:
    if shape.isEmpty():
        return []
    rows = tables.rows(CROWNS, f"{within(shape.boundingBox())} AND ({where})")
    return [row for row in rows if shape.intersects(outline_of(row))]


@dataclass(frozen=True)
class Ground:
    """A project's coordinates."""

    crs: QgsCoordinateReferenceSystem
    unit_m: float  # where the CRS is not tied to the earth

    def area_m2(self, outline: QgsGeometry) -> float:
        if not self.crs.isValid() or not self.crs.ellipsoidAcronym():
            return float(outline.area() * self.unit_m**2)
        measure = QgsDistanceArea()
        measure.setSourceCrs(self.crs, QgsCoordinateTransformContext())
        measure.setEllipsoid(self.crs.ellipsoidAcronym())
        return float(measure.measureArea(outline))

    def units(self, metres: float, near: QgsGeometry) -> float:
        return metres * math.sqrt(near.area() / self.area_m2(near))

    def sizes(self, outline: QgsGeometry, species: str | None, legend: Legend) -> Row:
        area_m2 = round(self.area_m2(outline), 3)
        return {"area_m2": area_m2, "diameter_m": diameter_m(area_m2, species, legend)}

    def fields(self, tables: Tables, outline: QgsGeometry, species: str | None) -> Row:
        """Give a crown's geometry, and the fields that follow from it."""
        return {"geom": blob_of(tables, outline), **self.sizes(outline, species, tables.legend)}


def blob_of(tables: Tables, outline: QgsGeometry) -> bytes:
    """Encode a GeoPackage multipolygon: little-endian, with its envelope."""
    (column,) = tables.rows("gpkg_geometry_columns", "table_name = ?", CROWNS)
    box, multi = outline.boundingBox(), QgsGeometry(outline)
    multi.convertToMultiType()
    envelope = box.xMinimum(), box.xMaximum(), box.yMinimum(), box.yMaximum()
    return struct.pack("<2sBBi4d", b"GP", 0, 0b11, column["srs_id"], *envelope) + bytes(
        multi.asWkb()
    )
