"""Where tiles are cut. They overlap within a spatial block, and blocks only touch."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import geopandas
import numpy as np
import shapely

from ..contract.legend import NO_TREE
from ..contract.messages import Message
from ..contract.project import same_image
from ..contract.reporting import RefusalError
from ..geo.coverage import refuse_if_too_large, tiles_under
from ..geo.grid import SPATIAL_BLOCK_M, Box, Geometries, Grid
from ..geo.orthophoto import Orthophoto
from .folds import assign_folds, spatial_blocks
from .tileset import Scene, Tile, TileSet

ENOUGH_BLOCKS = 12  # to spread the species over the folds


@dataclass(frozen=True)
class Layout:
    size: int
    overlap: int
    run: int  # tiles along one side of a block

    @property
    def side(self) -> int:
        """Give the side of a spatial block, in pixels."""
        return self.run * (self.size - self.overlap) + self.overlap

    def _starts(self, low: int, high: int) -> list[int]:
        """A tile whose only new part lies beyond the image is left out."""
        step = self.size - self.overlap
        return [
            block + step * index
            for block in range(low // self.side * self.side, high, self.side)
            for index in range(self.run)
            if low < block + step * index + self.size
            and block + step * index + self.overlap * bool(index) < high
        ]

    def tiles(self, grid: Grid, labels: Geometries) -> list[Box]:
        """Give the tiles whose imagery a label touches, row by row."""
        image = grid.box
        blocks = tiles_under(grid, labels, self.side)
        corners = sorted(
            corner
            for block in blocks
            for corner in product(
                self._starts(block.top, block.bottom), self._starts(block.left, block.right)
            )
        )
        top, left = np.reshape(corners, (-1, 2)).astype(int).T
        inner = 0.5  # a label that only grazes a tile gives it no pixel
        west, north = grid.transform @ (
            np.maximum(left, image.left) + inner,
            np.maximum(top, image.top) + inner,
        )
        east, south = grid.transform @ (
            np.minimum(left + self.size, image.right) - inner,
            np.minimum(top + self.size, image.bottom) - inner,
        )
        hits = shapely.STRtree(labels).query(shapely.box(west, south, east, north), "intersects")[0]
        chosen = np.column_stack([left, top])[np.unique(hits)].tolist()
        return [Box(x, y, x + self.size, y + self.size) for x, y in chosen]

    def block_of(self, tile: Box) -> Box:
        left, top = (start // self.side * self.side for start in tile[:2])
        return Box(left, top, left + self.side, top + self.side)


def choose_layout(tiles: TileSet, labelled: list[tuple[Grid, Geometries]], folds: int) -> Layout:
    """Choose blocks of about SPATIAL_BLOCK_M, or smaller if those are too few. A set chooses once."""
    if tiles.run:
        return Layout(tiles.size, tiles.overlap, tiles.run)
    least = 2 if tiles.overlap else 1
    run = max(least, round(SPATIAL_BLOCK_M / tiles.gsd_m / (tiles.size - tiles.overlap)))
    while True:
        layout = Layout(tiles.size, tiles.overlap, run)
        if run == 1:
            return layout
        blocks = sum(len({*map(layout.block_of, layout.tiles(*each))}) for each in labelled)
        if blocks >= (ENOUGH_BLOCKS if run > least else folds):
            return layout
        run = min(run - 1, max(least, run * 2 // 3))


def scene_key(orthophoto: Orthophoto, known: Mapping[str, Scene]) -> str:
    """Give the key under which a set has this orthophoto, or else its fingerprint."""
    same = (key for key in known if same_image(known[key].signature, orthophoto.signature))
    return next(same, orthophoto.fingerprint)


def scene_of(orthophoto: Orthophoto, gsd_m: float, known: Mapping[str, Scene]) -> Scene:
    grid = orthophoto.grid.at_gsd(gsd_m)
    refuse_if_too_large(grid, orthophoto.coverage)
    crs, outline = grid.crs.to_wkt() if grid.crs else "", grid.outline(grid.box)
    before = known.get(scene_key(orthophoto, known))
    for other in known.values():
        foreign = (
            other is not before and crs and other.crs and (theirs := other.grid).crs != grid.crs
        )
        if (
            foreign
            and geopandas.GeoSeries([outline], crs=crs)
            .to_crs(theirs.crs)
            .intersects(theirs.outline(theirs.box))[0]
        ):
            raise RefusalError(Message.TILES_OTHER_CRS, path=orthophoto.path, other=other.path)
    alike = (other.grid for other in known.values() if crs and grid.crs == other.grid.crs)
    beneath = (other for other in alike if other.outline(other.box).intersects(outline))
    grid = before.grid if before and before.crs == crs else next(beneath, grid)
    name = re.sub(r"[^\w-]", "_", Path(orthophoto.path).stem)[:60]
    if name.casefold() in {other.name.casefold() for other in known.values()}:
        name += "-" + orthophoto.fingerprint[:8]
    return Scene(
        before.name if before else name,
        orthophoto.identity.path,
        orthophoto.version,
        crs,
        tuple(map(float, grid.transform[:6])),
        orthophoto.footprint(grid),
        grid.unit_m,
        orthophoto.signature,
    )


def footprints(
    scenes: Mapping[str, Scene], tiles: Iterable[Tile], boxes: Iterable[Box]
) -> geopandas.GeoSeries:
    """Give the ground of one box for each tile, in the CRS of the first scene that has one."""
    grids = {key: scene.grid for key, scene in scenes.items()}
    crs = next((grid.crs for grid in grids.values() if grid.crs), None)
    keys = np.array([tile.scene for tile in tiles])
    shapes = np.array([grids[key].outline(box) for key, box in zip(keys, boxes, strict=True)])
    for key, grid in grids.items():
        if grid.crs and grid.crs != crs:
            shapes[keys == key] = geopandas.GeoSeries(shapes[keys == key], crs=grid.crs).to_crs(crs)
    return geopandas.GeoSeries(shapes, crs=crs)


def with_folds(tiles: TileSet, layout: Layout, earlier: dict[str, int]) -> TileSet:
    """Give each tile its spatial block and its fold. `earlier` has the folds to keep, by name."""
    ground = footprints(tiles.scenes, tiles.tiles, (layout.block_of(t.box) for t in tiles.tiles))
    worlds = np.array(["" if tiles.scenes[t.scene].crs else t.scene for t in tiles.tiles])
    blocks = spatial_blocks(ground.to_numpy(), worlds)
    ids = [NO_TREE, *(entry.id for entry in tiles.legend)]
    amounts = np.array([[tile.pixels.get(id_, 0) for id_ in ids] for tile in tiles.tiles])
    folds = assign_folds(blocks, amounts, np.array([earlier.get(t.name, 0) for t in tiles.tiles]))
    rows = zip(tiles.tiles, folds.tolist(), blocks.tolist(), strict=True)
    return replace(tiles, tiles=tuple(replace(t, fold=f, place=p + 1) for t, f, p in rows))
