"""The map and the reference, each as a raster, as polygons, or as both."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import shapely
from affine import Affine
from geopandas import GeoDataFrame

from ..contract.legend import TREE, Legend, LegendClass, current_code, extended
from ..contract.merge import PROJECT, SPECIES
from ..contract.messages import Message
from ..contract.project import PREDICTED, REJECTED, is_project, read_state
from ..contract.reporting import RefusalError
from ..geo.class_rasters import ClassRaster
from ..geo.grid import Box, Grid, ground_of
from ..geo.mosaic import IMAGE_ENDINGS
from ..geo.trees import read_trees
from ..geo.vectors import file_of, geometries_on, read_layer
from ..project.labels import has_review_fields, review_status, tidy_codes
from ..project.truth import LabelLayer, Role, placed

POLYGON_GSD_M = 0.1  # at which polygons are compared when neither side has a raster


def is_raster(source: str) -> bool:
    return Path(source).suffix.lower() in (*IMAGE_ENDINGS, ".vrt")


def layer_of(source: str) -> str:
    """A map's folder stands for its crowns."""
    return str(Path(source, PROJECT)) if Path(source).is_dir() else source


def raster_legend(raster: ClassRaster) -> Legend:
    return raster.legend


def with_codes(legend: Legend, table: GeoDataFrame) -> Legend:
    return extended(legend, map(LegendClass.of_code, sorted(table["code"].dropna().unique())))


@dataclass(frozen=True)
class Predicted:
    source: str
    raster: ClassRaster | None
    painted: bool  # the raster shows the crowns as they are now
    crowns: GeoDataFrame | None
    legend: Legend
    unit_m: float | None

    def placed(self, grid: Grid) -> GeoDataFrame | None:
        """Its trees, with a `role` and a `code` as labels have them, and whether they were `edited`."""
        if (table := self.crowns) is None:
            return None
        field = next((name for name in table.columns if name.casefold() == "species"), None)
        codes = tidy_codes(table[field]).fillna(TREE) if field else pd.Series(TREE, table.index)
        codes = codes.map({code: current_code(self.legend, code) for code in codes.unique()})
        status = review_status(table)
        edited = (status != PREDICTED) & has_review_fields(table)
        shapes = geometries_on(grid, table, self.source)
        fields = {"role": Role.CROWN, "code": codes, "edited": edited}
        trees = GeoDataFrame(fields, geometry=shapes, crs=grid.crs)
        return trees[(shapely.area(shapes) > 0) & (status != REJECTED)]


def open_predicted(source: str, gsd_m: float | None, stack: ExitStack) -> Predicted:
    """Any part of a MonoCrown map brings the rest with it."""
    source = layer_of(source)
    path = file_of(source)
    project = path.with_name(PROJECT) if path.name == SPECIES else path
    if is_project(project):
        state, species = read_state(project), project.with_name(SPECIES)
        mapped = project.name == PROJECT and species.exists()
        raster = stack.enter_context(ClassRaster(species)) if mapped else None
        painted = mapped and state.painted_revision == state.revision
        crowns = read_layer(str(project))
        return Predicted(str(project), raster, painted, crowns, state.legend, state.image.unit_m)
    if is_raster(source):
        raster = stack.enter_context(ClassRaster(path, gsd_m))
        return Predicted(source, raster, True, None, raster_legend(raster), None)
    crowns = read_trees(source)
    if len(crowns) and not (shapely.get_dimensions(crowns.geometry.to_numpy()) == 2).any():
        raise RefusalError(Message.VECTOR_NO_POLYGONS, path=source)
    return Predicted(source, None, False, crowns, (), gsd_m)


def grid_round(predicted: Predicted, labels: list[LabelLayer]) -> Grid:
    """For polygons alone: round the labels, in the map's CRS."""
    crs = None if predicted.crowns is None else predicted.crowns.crs
    unit_m = predicted.unit_m
    table = placed(labels, Grid(crs, Affine.identity(), Box(0, 0, 1, 1)))
    if table.empty:
        raise RefusalError(Message.NOTHING_TO_SCORE, path=labels[0].source)
    return ground_of(table, unit_m or 1.0).at_gsd(POLYGON_GSD_M)
