"""A map's crowns, read once, and which of them stand in any set of outlines."""

from functools import cached_property

import cv2
import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import CANOPY, DEAD, UNKNOWN, LegendClass, class_of, extended
from ..contract.messages import Message
from ..contract.project import REJECTED, VOUCHED
from ..contract.reporting import Reporter
from ..crowns.measuring import crown_heights, warn_of_shift
from ..geo.grid import Geometries, ground_of
from ..geo.heights import HeightFiles, Heights, stored_heights
from ..geo.rasterize import rasterize_over, rings_of
from ..project.labels import review_status, species_and_classes
from ..project.sources import OVERVIEW_PIXELS, MapSource, Overview, SpeciesRaster
from .stand_table import M2_PER_HA, stands_of

FIELDS = ("species", "predicted_species", "status", "condition", "height_m")
LARGEST_CROWN_M2 = 2000  # A larger polygon is an area, and is cut at the stands' boundaries.
HEIGHTS_GSD_M = 0.4
FINEST_GSD_M, COARSE_GSD_M = 0.25, 1.0  # of the picture of crowns that have no raster


class MappedCrowns:
    """The arrays and series have one entry for each row of `table`."""

    def __init__(self, source: MapSource, reporter: Reporter, every_field: bool = False) -> None:
        reporter.progress(Message.READING_CROWNS, 0)
        self.source, self.raster = source, None
        wanted = (*FIELDS, "crown_id" if source.project else "model")  # A project knows its models.
        self.table = table = source.crowns(None if every_field else wanted)
        if source.project and source.project.raster:
            with SpeciesRaster(source) as raster:
                self.raster = raster.overview()
        self.grid = self.raster.grid if self.raster else ground_of(table, source.unit_m)
        fields = table.columns.str.casefold()
        if "species" not in fields:
            reporter.warn(Message.NO_SPECIES_FIELD, path=source.file)
        self.species, self.classes = (
            codes.fillna(UNKNOWN) for codes in species_and_classes(table, source.legend)
        )
        codes = sorted({*self.species.unique(), *self.classes.unique()})
        self.legend = extended(source.legend, map(LegendClass.of_code, codes))
        status = review_status(table)
        self._reviewed = status.isin(VOUCHED).to_numpy(float) * (
            1 if "status" in fields else np.nan
        )
        typed = pd.to_numeric(pd.Series(table.get("height_m"), table.index), errors="coerce")
        self.heights = np.array(stored_heights(typed.to_numpy(float), source.file, reporter))

        self.shapes = shapes = table.geometry.to_numpy().copy()
        self._areas = areas = shapely.area(shapes)
        if not source.project:  # The halves of a bow tie would cancel out.
            odd = areas < 0.5 * shapely.area(shapely.envelope(shapes))
            shapes[odd] = shapely.make_valid(shapes[odd])
            areas[odd] = shapely.area(shapes[odd])
        self.counted = (status != REJECTED).to_numpy(bool) & (areas > 0)
        cover = self.classes.isin([entry.code for entry in source.legend if entry.cover]).to_numpy()
        wide = cover | (areas * self.grid.centre_unit_m.prod() > LARGEST_CROWN_M2)
        self.trees = np.flatnonzero(self.counted & ~wide)
        self._wide = np.flatnonzero(self.counted & wide)
        self.centres = shapely.STRtree(shapely.centroid(shapes[self.trees]))

    def measure_heights(self, files: HeightFiles, places: Geometries, reporter: Reporter) -> None:
        """Give the crowns in these places their height from a raster, in place of a stored one."""
        fine, trees = self.grid.at_gsd(HEIGHTS_GSD_M), self.shapes[self.trees]
        rows = np.append(
            self.trees[np.unique(self.centres.query(places, "intersects")[1])], self._wide
        )
        with Heights(files, fine) as measured:
            self.heights[rows] = crown_heights(
                self.shapes[rows], measured, fine, lambda: reporter.progress(Message.SUMMING, 0.6)
            )
            measured.report(int(np.isnan(self.heights[rows]).sum()), len(rows), reporter)
            index = shapely.STRtree(trees)
            warn_of_shift(
                lambda box: trees[index.query(shapely.box(*box))], measured, fine, trees, reporter
            )

    def within(self, outlines: Geometries) -> pd.DataFrame:
        """Give a row for each crown in each outline, whose number is `stand`, with the crown's `row`.

        A tree counts whole where its centroid lies. An area is cut, and has 0 under `crowns`.
        """
        stand, tree = stands_of(self.centres, outlines)
        valid = shapely.make_valid(self.shapes[self._wide])
        cut_stand, piece = shapely.STRtree(valid).query(outlines, "intersects")
        cut_areas = shapely.area(shapely.intersection(outlines[cut_stand], valid[piece]))
        stand = np.append(stand, cut_stand[cut_areas > 0])
        rows = np.append(self.trees[tree], self._wide[piece[cut_areas > 0]])
        areas = np.append(self._areas[self.trees[tree]], cut_areas[cut_areas > 0])
        return pd.DataFrame(
            {
                "stand": stand,
                "row": rows,
                "species": self.species.array.take(rows),
                "dead": self.classes.isin([DEAD]).to_numpy()[rows],
                "area": areas * (self.grid.areas_m2(outlines) / shapely.area(outlines))[stand],
                "crowns": (np.arange(len(rows)) < len(tree)) * 1,
                "height": self.heights[rows],
                "reviewed": self._reviewed[rows],
            }
        )

    def extents(self, outlines: Geometries) -> pd.DataFrame:
        """Give `area_ha`, `imaged_ha` and `other_canopy_m2`. Without a raster, all is taken to be imaged."""
        raster, other = self.raster, class_of(self.source.legend, CANOPY)
        shares = [raster.share_of(other.id, s) if raster and other else np.nan for s in outlines]
        square_metres = self.grid.areas_m2(outlines)
        hectares = square_metres / M2_PER_HA
        return pd.DataFrame(
            {
                "area_ha": hectares,
                "imaged_ha": (raster.mapped_share(outlines) if raster else 1) * hectares,
                "other_canopy_m2": (shares * square_metres).round(1),
            }
        )

    def picture_round(self, outlines: Geometries) -> Overview:
        """The class of each pixel: the map's own raster, or else the crowns within these outlines' box."""
        if self.raster:
            return self.raster
        grid = ground_of(GeoDataFrame(geometry=outlines, crs=self.grid.crs), self.grid.unit_m)
        square_metres = np.prod(grid.box.shape) * grid.pixel_m.prod()
        gsd_m = max(FINEST_GSD_M, (square_metres / OVERVIEW_PIXELS) ** 0.5)
        grid = grid.at_gsd(gsd_m)
        pixels, traced = np.zeros(grid.box.shape, np.uint8), np.flatnonzero(self.counted)
        if gsd_m > COARSE_GSD_M:  # A tree is a few pixels here, and a disc is far quicker to draw.
            traced = self._wide
            places = np.subtract(
                ~grid.transform @ tuple(shapely.get_coordinates(self.centres.geometries).T), 0.5
            )
            radii = np.sqrt(self._areas[self.trees] / np.pi / abs(grid.transform.determinant))
            discs = (
                (16 * np.array([*places, (radii - 0.5).clip(0)]))
                .clip(-(2**30), 2**30)
                .astype(int)
                .tolist()
            )
            for x, y, radius, id_ in zip(*discs, self.ids[self.trees].tolist(), strict=True):
                cv2.circle(pixels, (x, y), radius, id_, cv2.FILLED, cv2.LINE_8, 4)
        rings = rings_of(self.shapes[traced], ~grid.transform)
        return Overview(grid, rasterize_over(rings, self.ids[traced], pixels), grid, {})

    @cached_property
    def ids(self) -> NDArray[np.uint8]:
        """Each crown's class in `legend`."""
        rows, codes = pd.factorize(self.classes)
        ids = [entry.id for code in codes if (entry := class_of(self.legend, code))]
        return np.array(ids, np.uint8)[rows]
