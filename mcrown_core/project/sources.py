"""A map as a job is given it: a project, or else a plain layer of crowns or a plain class raster."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import numpy as np
import pandas as pd
import rasterio.features
import shapely
from affine import Affine
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, NO_TREE_CODE
from ..contract.merge import CONFIDENCE, OTHER_CANOPY, PROJECT
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.class_rasters import ClassRaster
from ..geo.coverage import is_scattered, pixels_under, tiles_under
from ..geo.grid import Box, Geometries, Grid
from ..geo.regions import region_mask
from ..geo.trees import read_trees
from ..geo.vectors import file_of
from .project import Project

BLOCK = 2048  # pixels. A sample's places depend on it.
OVERVIEW_PIXELS = 16_000_000
TOGETHER = 1024  # pixels. The points in one square of this side take one read.
PIECE = 256  # pixels. The mapped ground is outlined in pieces, which are quick to cut.


def layer_of(source: str) -> str:
    """A folder stands for its crowns, which those of `cloud` are without being a project."""
    return str(Path(source, PROJECT)) if Path(source).is_dir() else source


class MapSource:
    def __init__(self, source: str) -> None:
        self.project = project = Project.find(source)
        self.layer = str(project.path) if project else layer_of(source)
        self.file = file_of(self.layer)
        self.legend = project.legend if project else ()
        self.unit_m = project.state.image.unit_m if project else 1.0

    def crowns(self, fields: tuple[str, ...] | None = None) -> GeoDataFrame:
        table = read_trees(str(self.project.readable) if self.project else self.layer, fields)
        if len(table) and not (shapely.get_dimensions(table.geometry.to_numpy()) == 2).any():
            raise RefusalError(Message.VECTOR_NO_POLYGONS, path=self.layer)
        return table


@dataclass(frozen=True)
class Census:
    pixels: NDArray[np.int64]  # blocks, 256
    hectares: NDArray[np.float64]  # by id
    digest: str  # of the pixels and their place


@dataclass(frozen=True)
class Overview:
    """A species raster at a size that fits in memory.

    Areas are measured on `pieces`. They are finer than `ids` if the map is of scattered plots.
    """

    grid: Grid
    ids: NDArray[np.uint8]
    pieces_grid: Grid
    pieces: dict[Box, NDArray[np.uint8]]

    def mapped_ground(self) -> Geometries:
        pieces, grid = [], self.pieces_grid
        for box, ids in self.pieces.items():
            mapped = ids != NO_DATA
            if mapped.all():
                pieces.append(grid.outline(box))
            elif mapped.any():
                traced = rasterio.features.shapes(
                    mapped.view(np.uint8), mapped, transform=grid.transform_of(box)
                )
                pieces += [shapely.geometry.shape(outline) for outline, _ in traced]
        return np.asarray(shapely.make_valid(np.array(pieces, object)))

    def mapped_share(self, shapes: Geometries) -> NDArray[np.float64]:
        ground = self.mapped_ground()
        shape, piece = shapely.STRtree(ground).query(shapes)
        shared = shapely.area(shapely.intersection(shapes[shape], ground[piece]))
        return np.asarray(np.bincount(shape, shared, len(shapes)) / shapely.area(shapes)).clip(0, 1)

    def share_of(self, class_id: int, shape: shapely.Geometry) -> float:
        """The share of the shape's area that has this class."""
        grid, count = self.pieces_grid, 0
        around = grid.box_around(shape.bounds)
        for box, ids in self.pieces.items():
            if not (part := box.intersection(around)).empty:
                inside = ids[part.within(box)][region_mask(shape, grid, part)]
                count += int(np.count_nonzero(inside == class_id))
        return float(count * abs(grid.transform.determinant) / shape.area)


class SpeciesRaster(ClassRaster):
    """The class raster of a map. That of a project shows every edit to its crowns."""

    def __init__(self, source: MapSource, gsd_m: float | None = None) -> None:
        self.project = project = source.project
        if project and not project.raster:
            raise RefusalError(Message.NO_SPECIES_RASTER, path=source.file)
        if source.file.name in (CONFIDENCE, OTHER_CANOPY):
            raise RefusalError(Message.NOT_A_SPECIES_RASTER, path=source.file)
        super().__init__((project and project.raster) or Path(source.layer), gsd_m)
        if project:
            self.grid, self.legend = replace(self.grid, unit_m=source.unit_m), project.legend
        self.blocks = self.tiles(BLOCK)

    @property
    def codes(self) -> dict[int, str]:
        return {NO_TREE: NO_TREE_CODE} | {entry.id: entry.code for entry in self.legend}

    def read(self, grid: Grid, box: Box) -> NDArray[np.uint8]:
        return self.project.species(grid, box) if self.project else super().read(grid, box)

    def census(self, progress: Callable[[float], None]) -> Census:
        if not (self.placed or self.project):
            raise RefusalError(Message.NOT_A_SPECIES_RASTER, path=self.path)
        digest, counts = hashlib.sha256(repr((self.grid.transform[:6], self.grid.box)).encode()), []
        for done, box in enumerate(self.blocks):
            progress(done / len(self.blocks))
            ids = self.read(self.grid, box)
            digest.update(ids.tobytes())
            counts.append(cv2.calcHist([ids], [0], None, [256], [0, 256]).ravel())
        pixels = np.array(counts, np.int64)
        pixels[:, NO_DATA] = 0
        for value in set(np.flatnonzero(pixels.sum(0)).tolist()) - self.codes.keys():
            raise RefusalError(Message.MASK_CLASS, path=self.path, value=value)
        if not pixels.any():
            raise RefusalError(Message.IMAGE_EMPTY, path=self.path)
        outlines = np.array([self.grid.outline(box) for box in self.blocks])
        pixel_m2 = self.grid.areas_m2(outlines) / [np.prod(box.shape) for box in self.blocks]
        return Census(pixels, pixel_m2 @ pixels / 10_000, digest.hexdigest())

    def ids_at(self, x: NDArray[np.float64], y: NDArray[np.float64]) -> NDArray[np.uint8]:
        """Give the class at each point. Points that lie together are read together."""
        columns, rows = np.floor(~self.grid.transform @ (x, y)).clip(-1, 2**30).astype(int)
        ids, squares = np.empty(len(x), np.uint8), [rows // TOGETHER, columns // TOGETHER]
        for own in pd.Series(ids).groupby(squares).indices.values():
            left, top = int(columns[own].min()), int(rows[own].min())
            box = Box(left, top, int(columns[own].max()) + 1, int(rows[own].max()) + 1)
            ids[own] = self.read(self.grid, box)[rows[own] - top, columns[own] - left]
        return ids

    def _shrunk(self, pixels: float) -> Grid:
        """A grid over the raster, on which so many of its pixels come to OVERVIEW_PIXELS at most."""
        full, shrink = self.grid.box, max(1, (pixels / OVERVIEW_PIXELS) ** 0.5)
        rows, columns = (max(1, round(side / shrink)) for side in full.shape)
        transform = self.grid.transform @ Affine.scale(full.right / columns, full.bottom / rows)
        return replace(self.grid, transform=transform, box=Box(0, 0, columns, rows))

    def overview(self) -> Overview:
        grid = self._shrunk(float(np.prod(self.grid.box.shape)))
        ids = np.full(grid.box.shape, NO_DATA, np.uint8)
        for box in tiles_under(grid, self.coverage, 4 * PIECE):
            ids[box.within(grid.box)] = self.read(grid, box)
        if is_scattered(self.grid.box, covered := pixels_under(self.grid, self.coverage)):
            finer = self._shrunk(covered)
            boxes = tiles_under(finer, self.coverage, PIECE)
            return Overview(grid, ids, finer, {box: self.read(finer, box) for box in boxes})
        pieces = {box: ids[box.within(grid.box)] for box in grid.box.tiles(PIECE)}
        return Overview(grid, ids, grid, pieces)
