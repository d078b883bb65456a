"""Reading and writing vector files, as geopandas tables."""

import warnings
from collections.abc import Iterable
from pathlib import Path

import geopandas
import numpy as np
import pyogrio
import shapely
from geopandas import GeoDataFrame
from pyogrio.errors import DataLayerError, DataSourceError

from ..contract.messages import Message
from ..contract.project import CROWNS
from ..contract.reporting import RefusalError, Reporter
from .antimeridian import beside, unwrapped
from .grid import Geometries, Grid

LAYER_NAME, ENCODING = "|layername=", "|option:ENCODING="  # as QGIS writes them
ANY_BYTES = "ISO-8859-1"  # It decodes everything, and pyogrio names it when it knows no encoding.
ANSI = b"\x57"  # as a .dbf file's language: "that of the computer that wrote me"
MAX_VERTICES = 1_000_000  # in one feature


def parts_of(source: str) -> tuple[str, str, str]:
    """The path, the layer's name and the encoding. The last two are "" unless they are given."""
    source, _, encoding = source.partition(ENCODING)
    path, _, layer = source.partition(LAYER_NAME)
    return path, layer, encoding


def file_of(source: str) -> Path:
    return Path(parts_of(source)[0])


def identity_of(source: str) -> str:
    """Give one spelling for a layer's source, whether or not the user named the layer."""
    path, layer, _ = parts_of(source)
    named = layer not in ("", CROWNS) and sum(bool(s) for _, s in pyogrio.list_layers(path)) > 1
    return str(Path(path).resolve()) + (LAYER_NAME + layer if named else "")


def _states_encoding(path: Path, assumed: str) -> bool:
    """Whether a shapefile says how its text is encoded. GDAL takes it for Latin-1 if it does not."""
    endings = (".cpg", ".CPG", ".dbf", ".DBF") if path.suffix.lower() == ".shp" else ()
    for file in filter(Path.is_file, map(path.with_suffix, endings)):
        with file.open("rb") as opened:
            ansi = file.suffix.lower() == ".dbf" and opened.read(30)[29:] == ANSI
        return assumed != ANY_BYTES and not ansi
    return assumed != ANY_BYTES


def _read(path: str, layer: str, fields: tuple[str, ...] | None, encoding: str) -> GeoDataFrame:
    info = pyogrio.read_info(path, layer=layer, encoding=encoding or None)
    is_shapefile = info["driver"] == "ESRI Shapefile"
    if is_shapefile and not encoding and not _states_encoding(Path(path), info["encoding"]):
        return _read(path, layer, fields, "UTF-8")
    columns = fields and [name for name in info["fields"] if name.casefold() in fields]
    table = geopandas.read_file(
        path, layer=layer, columns=columns, encoding=encoding or None, on_invalid="fix"
    )
    # Whole numbers and booleans with gaps arrive as floats.
    nullable = {"int16": "Int16", "int32": "Int32", "int64": "Int64", "bool": "boolean"}
    types = zip(info["fields"], info["dtypes"], strict=True)
    return table.astype(
        {name: nullable[kind] for name, kind in types if kind in nullable and name in table}
    )


def read_layer(source: str, fields: tuple[str, ...] | None = None) -> GeoDataFrame:
    """Read `FILE` or `FILE|layername=NAME`. Of several layers, `crowns` needs no naming.

    `fields`, in lower case, are all that is wanted of those that it has. Text is in the encoding
    that the source or the file states, or else in UTF-8. It is never guessed.
    """
    path, layer, encoding = parts_of(source)
    if not Path(path).exists():
        raise RefusalError(Message.FILE_MISSING, path=path)
    if fields == () and path.lower().endswith(".shp"):
        encoding = ANY_BYTES
    try:
        layers = [name for name, shape in pyogrio.list_layers(path) if shape]
        if not layers:
            raise RefusalError(Message.VECTOR_UNREADABLE, path=path)
        layer = layer or (layers[0] if len(layers) == 1 else CROWNS)
        if layer not in layers:
            raise RefusalError(Message.VECTOR_LAYERS, path=path, layers=", ".join(layers))
        table = _read(path, layer, fields, encoding)
    except (DataSourceError, DataLayerError) as error:
        raise RefusalError(Message.VECTOR_UNREADABLE, path=path) from error
    except (UnicodeDecodeError, LookupError) as error:
        raise RefusalError(Message.VECTOR_ENCODING, path=path) from error
    shapes = table.geometry.to_numpy()
    if (most := shapely.get_num_coordinates(shapes).max(initial=0)) > MAX_VERTICES:
        raise RefusalError(
            Message.TOO_MANY_VERTICES, path=path, count=f"{most:,}", limit=f"{MAX_VERTICES:,}"
        )
    if (joined := unwrapped(shapes, table.crs)) is not shapes:
        table = table.set_geometry(joined, crs=table.crs)
    return table


def field_named(table: GeoDataFrame, name: str, source: str) -> str:
    """Find a field by its name in any case, and give the table's own spelling."""
    fields = [str(column) for column in table.columns if column != table.geometry.name]
    matches = [field for field in fields if field.casefold() == name.strip().casefold()]
    if not matches:
        raise RefusalError(Message.FIELD_MISSING, path=source, field=name, fields=", ".join(fields))
    return name if name in matches else matches[0]


def geometries_on(grid: Grid, table: GeoDataFrame, source: str) -> Geometries:
    """Valid copies of the geometries in the grid's CRS. Those that have no place there are None."""
    shapes = table.geometry.force_2d()
    if grid.crs and not shapes.crs:
        raise RefusalError(Message.VECTOR_NO_CRS, path=source)
    if grid.crs and not grid.crs.equals(shapes.crs, ignore_axis_order=True):
        # A long straight side bends in another projection.
        steps = np.fmax(shapely.length(shapes.to_numpy()) / 64, 1e-9)
        shapes = shapes.segmentize(steps).to_crs(grid.crs)
    geometries = shapes.to_numpy().copy()
    geometries[~np.isfinite(shapely.bounds(geometries)).all(1)] = None
    geometries = beside(geometries, grid.crs, grid.outline(grid.box).centroid.x)
    return np.asarray(shapely.make_valid(geometries, method="structure", keep_collapsed=False))


def making_room(table: GeoDataFrame, names: Iterable[str], reporter: Reporter) -> GeoDataFrame:
    """Rename the fields that would clash with these lower-case names, and say so."""
    names, renamed = set(names), {}
    taken = {str(name).casefold() for name in table.columns} | names
    for name in table.columns.drop(table.geometry.name):
        if name.casefold() in names:
            renamed[name] = name + "_original"
            while renamed[name].casefold() in taken:
                renamed[name] += "_"
    if renamed:
        pairs = ", ".join(f"{old} > {new}" for old, new in renamed.items())
        reporter.note(Message.FIELDS_RENAMED, fields=pairs)
    return table.rename(columns=renamed)


def write_layer(table: GeoDataFrame, path: Path, layer: str, **options: object) -> None:
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "'crs' was not provided")
        pyogrio.write_dataframe(table, path, layer=layer, **options)
