"""The map and the reference, each as a raster, as polygons, or as both."""

from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import shapely
from affine import Affine
from geopandas import GeoDataFrame

from ..contract.legend import TREE, Legend, LegendClass, extended
from ..contract.messages import Message
from ..contract.project import PREDICTED, REJECTED
from ..contract.reporting import RefusalError
from ..geo.grid import Box, Grid, ground_of
from ..geo.mosaic import IMAGE_ENDINGS
from ..geo.vectors import geometries_on
from ..project.labels import has_review_fields, review_status, species_and_classes
from ..project.sources import MapSource, SpeciesRaster
from ..project.truth import LabelLayer, Role, placed

POLYGON_GSD_M = 0.1  # at which polygons are compared when neither side has a raster


def is_raster(source: str) -> bool:
    return Path(source).suffix.lower() in (*IMAGE_ENDINGS, ".vrt")


def with_codes(legend: Legend, table: GeoDataFrame) -> Legend:
    return extended(legend, map(LegendClass.of_code, sorted(table["code"].dropna().unique())))


@dataclass(frozen=True)
class Predicted:
    source: str
    raster: SpeciesRaster | None
    crowns: GeoDataFrame | None
    legend: Legend
    unit_m: float | None

    def placed(self, grid: Grid) -> GeoDataFrame | None:
        """Its trees, with a `role` and a `code` as labels have them, and whether they were `edited`."""
        if (table := self.crowns) is None:
            return None
        species, codes = species_and_classes(table, self.legend)
        status = review_status(table)
        edited = (status != PREDICTED) & has_review_fields(table)
        shapes = geometries_on(grid, table, self.source)
        fields = {"role": Role.CROWN, "code": codes.fillna(TREE), "edited": edited}
        fields["species"] = species.fillna(TREE)
        trees = GeoDataFrame(fields, geometry=shapes, crs=grid.crs)
        return trees[(shapely.area(shapes) > 0) & (status != REJECTED)]


def open_predicted(source: str, gsd_m: float | None, stack: ExitStack) -> Predicted:
    """Any part of a MonoCrown map brings the rest with it."""
    found = MapSource(source)
    project, plain_raster = found.project, is_raster(found.layer)
    has_raster = project.raster if project else plain_raster
    raster = stack.enter_context(SpeciesRaster(found, gsd_m)) if has_raster else None
    crowns = None if plain_raster else found.crowns()
    legend = raster.legend if raster else found.legend
    return Predicted(found.layer, raster, crowns, legend, found.unit_m if project else gsd_m)


def grid_round(predicted: Predicted, labels: list[LabelLayer]) -> Grid:
    """Give a grid for polygons alone. It lies round the labels, in the map's CRS."""
    crs = None if predicted.crowns is None else predicted.crowns.crs
    unit_m = predicted.unit_m
    table = placed(labels, Grid(crs, Affine.identity(), Box(0, 0, 1, 1)))
    if table.empty:
        raise RefusalError(Message.NOTHING_TO_SCORE, path=labels[0].source)
    return ground_of(table, unit_m or 1.0).at_gsd(POLYGON_GSD_M)
