"""Field stems, from a table or a layer of points."""

from pathlib import Path

import geopandas
import numpy as np
import pandas as pd
import pyproj
from geopandas import GeoDataFrame

from ..contract.legend import DEAD, UNKNOWN
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..files.tables import TABLE_ENDINGS, columns_named, numbers_in, read_table
from ..geo.grid import crs_named
from ..geo.vectors import file_of, read_layer
from ..project.labels import refuse_sample, tidy_codes

MAX_STEMS = 500_000
HEADINGS = {
    "x": (
        "x",
        "point x",
        "easting",
        "east",
        "utm e",
        "utm x",
        "x m",
        "x coord",
        "Rechtswert",
        "Ostwert",
        "este",
        "横坐标",
    ),
    "y": (
        "y",
        "point y",
        "northing",
        "north",
        "utm n",
        "utm y",
        "y m",
        "y coord",
        "Hochwert",
        "Nordwert",
        "norte",
        "纵坐标",
    ),
    "lon": ("longitude", "lon", "long", "lng", "Längengrad", "longitud", "经度"),
    "lat": ("latitude", "lat", "Breitengrad", "latitud", "纬度"),
    "species": (
        "species",
        "species code",
        "taxon id",
        "taxon",
        "code",
        "sp",
        "spp",
        "scientific name",
        "Baumart",
        "Art",
        "especie",
        "espèce",
        "树种",
    ),
    "condition": ("status", "plant status", "condition", "vitality", "Zustand", "estado", "状态"),
    "plot": ("plot", "plot id", "plot no", "Probefläche", "Fläche", "parcela", "样地", "样地号"),
    "id": ("stem id", "tree id", "id", "stem", "tree", "tag", "tree no", "indvd id", "Nr", "编号"),
    "height": (
        "height",
        "height m",
        "h",
        "ht",
        "tree height",
        "Höhe",
        "Höhe m",
        "altura",
        "altura m",
        "树高",
        "树高 m",
    ),
    "diameter": (
        "dbh",
        "dbh cm",
        "dbh m",
        "stem diameter",
        "diameter",
        "diameter cm",
        "BHD",
        "BHD cm",
        "dap",
        "dap cm",
        "胸径",
        "胸径 cm",
    ),
}
UNKNOWN_WORDS = r"unk|unkn|unbekannt|desconocid[oa]|未知|\?+"
DEAD_WORDS = r"^d$|\b(?:dead|snag|tot|abgestorben|muert[oa])\b|枯|死"
NUMBERS = ("x", "y", "lon", "lat", "height", "diameter")


def _points(
    table: pd.DataFrame, path: Path, crs: pyproj.CRS | None, usual: pyproj.CRS | None
) -> geopandas.GeoSeries:
    """Without `crs`, coordinates are the crowns' own, or WGS 84 where they can only be degrees."""
    in_degrees = table["lon"].count() >= max(1, table["x"].count()) and not (
        crs and table["x"].abs().median() > 1000
    )
    x, y = (table[name] for name in (("lon", "lat") if in_degrees else ("x", "y")))
    if x.isna().all() or y.isna().all():
        raise RefusalError(Message.STEMS_COLUMN, path=path, names="x, y; longitude, latitude")
    small = x.abs().median() <= 180 and y.abs().median() <= 90 and usual and usual.is_projected
    system = crs or (pyproj.CRS(4326) if in_degrees or small else usual)
    if in_degrees and not (system and system.is_geographic):
        system = pyproj.CRS(4326)
    return geopandas.GeoSeries.from_xy(x, y, crs=system).where(x.notna() & y.notna())


def read_stems(
    source: str, field: str | None, crs: str | None, usual: pyproj.CRS | None
) -> GeoDataFrame:
    """With `id`, `plot`, `species`, `height` and `diameter`. A stem without a place has no geometry."""
    path, headings = file_of(source), HEADINGS | ({"species": (field,)} if field else {})
    given = crs_named(crs)
    is_table = path.suffix.lower() in TABLE_ENDINGS
    if is_table:
        table = pd.DataFrame.from_dict(read_table(path, headings), "index", columns=list(headings))
    else:
        layer = read_layer(source)
        refuse_sample(layer, source)
        found = columns_named(list(map(str, layer.columns)), headings)
        table = pd.DataFrame(
            {key: layer.iloc[:, found[key]] if key in found else None for key in headings},
            layer.index,
        )
        table = table.convert_dtypes().astype("string").fillna("").set_axis(layer.index + 1)
    if len(table) > MAX_STEMS:
        raise RefusalError(Message.TOO_MANY_STEMS, path=path, limit=f"{MAX_STEMS:,}")
    unknown = table["species"].str.fullmatch(UNKNOWN_WORDS, case=False)
    dead = table["condition"].str.contains(DEAD_WORDS, case=False)
    table["species"] = tidy_codes(table["species"].mask(unknown, UNKNOWN).mask(dead, DEAD))
    scanned = not is_table and {"tree_id", "quality"} <= set(layer.columns)  # it has no species
    if table["species"].isna().all() and not scanned:
        raise RefusalError(Message.STEMS_COLUMN, path=path, names=field or "species")
    for name in NUMBERS if is_table else NUMBERS[4:]:
        table[name] = np.array(numbers_in(table[name].to_dict(), path), float)
    table["id"] = (
        table["id"]
        .str.removesuffix(".0")
        .where(table["id"] != "", [f"row {row}" for row in table.index])
    )
    points = (
        _points(table, path, given, usual) if is_table else layer.geometry.representative_point()
    )
    points = points.set_crs(given) if given and not points.crs else points
    columns = table[["id", "plot", "species", "height", "diameter"]].reset_index(drop=True)
    stems = GeoDataFrame(columns, geometry=points.reset_index(drop=True))
    return stems[stems["species"].notna() | stems.geometry.notna()]  # not a row of units or notes
