"""A plain layer of crowns as a job's output. It never replaces a project or other layers."""

from pathlib import Path

import pyogrio
from geopandas import GeoDataFrame
from pyogrio.errors import DataSourceError

from ..contract.legend import Legend
from ..contract.messages import Message
from ..contract.project import CROWNS, is_project
from ..contract.reporting import RefusalError
from ..contract.styles import crowns_style, write_style
from ..files.staging import written_whole
from ..geo.vectors import write_layer

ENDINGS = (".gpkg", ".geojson", ".fgb")  # a shapefile would cut names and text short


def check_output(path: Path) -> None:
    if path.suffix.lower() not in ENDINGS:
        raise RefusalError(Message.OUTPUT_FORMAT, path=path, endings=", ".join(ENDINGS))
    if is_project(path):
        raise RefusalError(Message.OUTPUT_IS_PROJECT, path=path)
    if path.is_file() and path.stat().st_size:
        try:
            layers = {name for name, _ in pyogrio.list_layers(path)}
        except DataSourceError as error:
            raise RefusalError(Message.OUTPUT_HAS_LAYERS, path=path) from error
        if layers - {CROWNS}:
            raise RefusalError(Message.OUTPUT_HAS_LAYERS, path=path)


def write_crown_layer(table: GeoDataFrame, path: Path, legend: Legend) -> None:
    # A field named fid need not hold row ids, and FlatGeobuf's index would reorder the rows.
    options = {
        ".gpkg": {"FID": "row_id" if "fid" in table.columns.str.lower() else "fid"},
        ".fgb": {"SPATIAL_INDEX": "NO"},
    }
    with written_whole(path) as partial:
        write_layer(table, partial, CROWNS, layer_options=options.get(path.suffix.lower()))
        if path.exists() or not path.with_suffix(".qml").exists():  # else it is another layer's
            write_style(crowns_style(legend), partial.with_suffix(".qml"))
