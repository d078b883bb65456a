"""What an export is to make: the tile set's settings, and the labels of each orthophoto."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.grid import Geometries, Grid
from ..geo.orthophoto import Orthophoto
from ..geo.vectors import identity_of
from ..model.architecture import FINEST_GSD_M
from ..model.priors import named_prior
from ..project.truth import LabelLayer, Role, flaws, placed
from .layout import scene_key, scene_of
from .rounds import grown_legend, with_earlier_rounds
from .tile_outputs import tile_outputs
from .tileset import SOURCES, TileSet

DEFAULT_SIZE = 512


@dataclass(frozen=True)
class LabelledImage:
    """An orthophoto of this export, with all the labels that lie on it."""

    source: str
    key: str
    grid: Grid
    table: GeoDataFrame

    @property
    def vouched(self) -> Geometries:
        return np.asarray(self.table.geometry[self.table["role"] != Role.IGNORED].to_numpy())


def tile_set_in(folder: Path, image_gsd_m: float, depth_model: str, **given: Any) -> TileSet:
    """Give the folder's tile set, whose settings the given ones must not contradict, or a new one."""
    if tiles := TileSet.read(folder):
        theirs = {"size": tiles.size, "overlap": tiles.overlap, "gsd": tiles.gsd_m}
        for name, value in (theirs | {"prior": tiles.prior.kind}).items():
            if given[name] not in (None, value):
                raise RefusalError(
                    Message.TILES_DIFFER, path=folder, name=name, theirs=value, value=given[name]
                )
        return tiles
    if (
        folder.is_dir()
        and any(folder.glob("[!.]*"))
        and not tile_outputs(folder).record_file.exists()
    ):
        raise RefusalError(Message.FOLDER_NOT_EMPTY, path=folder)
    size, overlap = given["size"] or DEFAULT_SIZE, given["overlap"] or 0
    if overlap > size // 2:
        raise RefusalError(Message.OVERLAP_TOO_LARGE, value=overlap, limit=size // 2)
    return TileSet(
        size=size,
        overlap=overlap,
        gsd_m=given["gsd"] or round(max(image_gsd_m, FINEST_GSD_M), 3),
        prior=named_prior(given["prior"] or "canopy", depth_model),
    )


def with_labelled_images(
    tiles: TileSet,
    images: list[str],
    image_gsd_m: float | None,
    layers: list[LabelLayer],
    folder: Path,
) -> tuple[TileSet, list[LabelledImage]]:
    """Give the set with these orthophotos and their classes in it, and the labels on each."""
    scenes, found, on_crs = dict(tiles.scenes), {}, {}
    origin = identity_of(layers[0].source)
    for source in images:
        with Orthophoto(source, image_gsd_m) as orthophoto:
            key = scene_key(orthophoto, scenes)
            scenes[key] = scene_of(orthophoto, tiles.gsd_m, scenes)
        grid = scenes[key].grid
        if grid.crs not in on_crs:
            on_crs[grid.crs] = placed(layers, grid)
        table = on_crs[grid.crs]
        table = table.iloc[np.sort(table.sindex.query(grid.outline(grid.box), "intersects"))]
        paths = scenes[key].path, tiles.scenes.get(key, scenes[key]).path
        table = with_earlier_rounds(table, origin, folder / SOURCES / f"{key}.gpkg", *paths)
        found[key] = LabelledImage(source, key, grid, table)
    codes = pd.concat([each.table["code"] for each in found.values()]).dropna().unique().tolist()
    legend = grown_legend(tiles.legend, layers[0].legend, codes)
    return replace(tiles, scenes=scenes, legend=legend), list(found.values())


def label_counts(layer: LabelLayer, images: list[LabelledImage]) -> Counter[str]:
    """Each polygon of the file is counted once, on however many orthophotos it lies."""
    rows = pd.concat([each.table["row"] for each in images]).dropna().unique()
    roles = layer.table["role"].iloc[rows.astype(int)]
    return Counter(
        polygons=len(layer.table),
        crowns=int((roles == Role.CROWN).sum()),
        rejected=int((roles == Role.REJECTED).sum()),
        ignored=int((roles == Role.IGNORED).sum()),
        outside=len(layer.table) - len(roles),
        earlier=sum(
            int((each.table["row"].isna() & (each.table["role"] >= Role.REJECTED)).sum())
            for each in images
        ),
        **flaws(layer),
    )
