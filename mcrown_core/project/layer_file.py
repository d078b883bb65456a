"""A plain layer of crowns as a job's output."""

from pathlib import Path

from geopandas import GeoDataFrame

from ..contract.legend import Legend
from ..contract.messages import Message
from ..contract.outputs import Outputs
from ..contract.project import CROWNS
from ..contract.reporting import RefusalError
from ..contract.styles import crowns_style, write_style
from ..geo.vectors import write_layer

ENDINGS = (".gpkg", ".geojson", ".fgb")  # a shapefile would cut names and text short


def layer_outputs(path: Path) -> Outputs:
    if path.suffix.lower() not in ENDINGS:
        raise RefusalError(Message.OUTPUT_FORMAT, path=path, endings=", ".join(ENDINGS))
    return Outputs.of_file(path)


def write_crown_layer(table: GeoDataFrame, path: Path, legend: Legend) -> None:
    # A field named fid need not hold row ids, and FlatGeobuf's index would reorder the rows.
    options = {
        ".gpkg": {"FID": "row_id" if "fid" in table.columns.str.lower() else "fid"},
        ".fgb": {"SPATIAL_INDEX": "NO"},
    }
    write_layer(table, path, CROWNS, layer_options=options.get(path.suffix.lower()))
    write_style(crowns_style(legend), path.with_suffix(".qml"))
