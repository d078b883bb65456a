"""Layers in the forms that clients ask for: shapefiles with short field names, and KMZ."""

import re
from collections.abc import Iterable
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr  # nosec B406 - only writes
from zipfile import ZIP_DEFLATED, ZipFile

import pandas as pd
import shapely
from geopandas import GeoDataFrame

NAME_BYTES = 10  # of a shapefile's field
# Abbreviations that keep our own fields readable. They are applied in this order.
ABBREVIATIONS = {
    "basal_area_m2_ha": "ba_m2_ha",
    "basal_area": "ba",
    "stems_ha_dbh_": "n_",
    "predicted_": "pred_",
    "condition": "cond",
    "confidence": "conf",
    "composition_names": "compos_nam",
    "composition": "compos",
    "species": "spec",
    "crown_area": "crown",
    "gap_area": "gap",
    "top_height_ci95": "top_h_ci95",
    "crowns_per_ha": "crowns_ha",
    "mean_diameter": "crown_d",
    "diameter": "diam",
    "height": "ht",
    "volume": "vol",
    "biomass": "bio",
    "carbon": "c",
    "mean_dbh": "dbh",
    "reviewed": "rev",
    "unknown_area": "unkn",
    "unimaged": "unimag",
    "other_canopy": "other",
    "unlike_plots": "unlike",
}


def _cut(name: str, size: int) -> str:
    return name.encode()[:size].decode(errors="ignore")


def short_names(names: Iterable[str]) -> dict[str, str]:
    """Names of at most 10 bytes that differ in more than case. Those that fit already go first."""
    names, short = list(names), dict[str, str]()
    for name in sorted(names, key=lambda name: len(name.encode()) > NAME_BYTES):
        wanted = re.sub(r"\W", "_", name)
        for word, abbreviation in ABBREVIATIONS.items():
            if len(wanted.encode()) > NAME_BYTES:
                wanted = wanted.replace(word, abbreviation)
        endings = ["", *(f"_{number}" for number in range(2, len(names) + 2))]
        choices = (_cut(wanted, NAME_BYTES - len(ending)) + ending for ending in endings)
        taken = set(map(str.casefold, short.values()))
        short[name] = next(choice for choice in choices if choice.casefold() not in taken)
    return {name: short[name] for name in names}


def _text(value: object) -> str:
    """Google Earth shows values as HTML, so a tag's bracket becomes one that only looks like it."""
    text = re.sub(r"[\x00-\x08\x0b-\x1f]", "", str(value))
    return escape(re.sub(r"<(?=[\w/!])", "\N{FULLWIDTH LESS-THAN SIGN}", text))


def _points(shape: shapely.Geometry) -> str:
    points = shapely.get_coordinates(shape).round(8).tolist()
    return f"<coordinates>{' '.join(f'{x},{y}' for x, y in points)}</coordinates>"


def _geometry(shape: shapely.Geometry) -> str:
    if isinstance(shape, shapely.Point):
        return f"<Point>{_points(shape)}</Point>"
    if not isinstance(shape, shapely.Polygon):
        parts = [_geometry(part) for part in shapely.get_parts(shape) if part.area]
        return parts[0] if len(parts) == 1 else f"<MultiGeometry>{''.join(parts)}</MultiGeometry>"
    rings = [("outer", shape.exterior), *(("inner", ring) for ring in shape.interiors)]
    boundaries = (
        f"<{side}BoundaryIs><LinearRing>{_points(ring)}</LinearRing></{side}BoundaryIs>"
        for side, ring in rings
    )
    return f"<Polygon>{''.join(boundaries)}</Polygon>"


def write_kmz(table: GeoDataFrame, path: Path, colours: pd.Series, label: str | None) -> None:
    """Outlines or dots in each row's colour (#rrggbb), named by the field `label`.

    GDAL's KML drivers are not used, as pyogrio cannot pass them a style for each feature.
    """
    fields = pd.DataFrame(table.drop(columns=table.geometry.name))
    rows = zip(fields.to_dict("records"), table.geometry.to_crs(4326), colours, strict=True)
    with ZipFile(path, "w", ZIP_DEFLATED) as archive, archive.open("doc.kml", "w") as file:
        head = '<?xml version="1.0" encoding="UTF-8"?><kml xmlns="http://www.opengis.net/kml/2.2">'
        file.write(f"{head}<Document><name>{path.stem}</name>".encode())
        for colour in sorted(set(colours)):
            paint = f"<color>ff{bytes.fromhex(colour[1:])[::-1].hex()}</color>"  # KML has ABGR.
            file.write(
                f'<Style id="c{colour[1:]}"><IconStyle>{paint}<scale>0.4</scale></IconStyle>'
                f"<LineStyle>{paint}<width>2</width></LineStyle>"
                f"<PolyStyle><color>01ffffff</color></PolyStyle></Style>".encode()
            )
        for values, shape, colour in rows:
            data = "".join(
                f"<Data name={quoteattr(name)}><value>{_text(value)}</value></Data>"
                for name, value in values.items()
                if not pd.isna(value)
            )
            name = f"<name>{_text(values[label])}</name>" if label else ""
            file.write(
                f"<Placemark>{name}<styleUrl>#c{colour[1:]}</styleUrl>"
                f"<ExtendedData>{data}</ExtendedData>{_geometry(shape)}</Placemark>\n".encode()
            )
        file.write(b"</Document></kml>")
