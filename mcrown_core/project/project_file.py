"""Making and reading crowns.gpkg, from the engine."""

from pathlib import Path

import geopandas
import pandas as pd
from geopandas import GeoDataFrame

from ..contract.legend import Legend
from ..contract.project import COMPLETE_AREAS, CROWNS, ProjectImage, add_tables
from ..geo.grid import Bounds, Grid
from ..geo.vectors import write_layer


def crowns_in(
    path: Path, bounds: Bounds, where: str | None = None, columns: list[str] | None = None
) -> GeoDataFrame:
    """The crowns that meet `bounds`, indexed by their row's id."""
    chosen = {"bbox": tuple(bounds), "where": where, "columns": columns}
    return geopandas.read_file(path, layer=CROWNS, fid_as_index=True, on_invalid="fix", **chosen)


def complete_project(path: Path, grid: Grid, image: ProjectImage, legend: Legend) -> None:
    """Add a project's other tables to a file of crowns."""
    fields = pd.DataFrame(columns=["reviewer", "reviewed_at"], dtype="string")
    areas = GeoDataFrame(fields, geometry=[], crs=grid.crs)
    write_layer(areas, path, COMPLETE_AREAS, geometry_type="MultiPolygon")
    add_tables(path, image, legend)
