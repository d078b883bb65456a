"""`mcrown export`."""

from collections import Counter
from collections.abc import Callable, Generator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame

from ..contract.jobs.training import FOLDS
from ..contract.legend import NO_TREE
from ..contract.merge import OutputFolder
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..datasets.box_labels import annotation_layers, with_boxes_outlined
from ..datasets.cutting import Cutter
from ..datasets.folds import assign_folds, places_of
from ..datasets.layout import Layout, choose_layout, footprints, scene_of
from ..datasets.outlines import Outline, stored_outlines, write_outlines
from ..datasets.overview import write_contact_sheet, write_tables
from ..datasets.relief import DepthPrior
from ..datasets.rounds import grown_legend, with_earlier_rounds
from ..datasets.tile_outputs import files_of, shared_files, tile_outputs
from ..datasets.tileset import DEPTH, HEIGHTS, RECORD, SOURCES, Tile, TileSet, tile_file
from ..geo.grid import Geometries, Grid
from ..geo.heights import HeightFiles, Heights, possible_heights
from ..geo.orthophoto import Orthophoto
from ..geo.vectors import identity_of, write_layer
from ..model.architecture import FINEST_GSD_M
from ..model.model import start_device
from ..model.priors import named_prior
from ..parallel import CORES, prefetch
from ..project.folder import claimed
from ..project.truth import LabelLayer, Role, Truth, flaws, placed, read_labels

DEFAULT_SIZE = 512
CUTTING_THREADS = min(CORES, 4)  # more would wait for Python's lock


@dataclass(frozen=True)
class Labelled:
    """An orthophoto of this export, with all the labels that lie on it."""

    source: str
    key: str
    grid: Grid
    table: GeoDataFrame

    @property
    def vouched(self) -> Geometries:
        return np.asarray(self.table.geometry[self.table["role"] != Role.IGNORED].to_numpy())


def _settings(folder: Path, image_gsd_m: float, depth_model: str, **given: Any) -> TileSet:
    """Those of the tiles in the folder, which the given ones must not contradict."""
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


def _labelled(
    tiles: TileSet,
    images: list[str],
    image_gsd_m: float | None,
    layers: list[LabelLayer],
    folder: Path,
) -> tuple[TileSet, list[Labelled]]:
    scenes, found, on_crs = dict(tiles.scenes), {}, {}
    origin = identity_of(layers[0].source)
    for source in images:
        with Orthophoto(source, image_gsd_m) as orthophoto:
            key = orthophoto.fingerprint
            scenes[key] = scene_of(orthophoto, tiles.gsd_m, scenes)
        grid = scenes[key].grid
        if grid.crs not in on_crs:
            on_crs[grid.crs] = placed(layers, grid)
        table = on_crs[grid.crs]
        table = table.iloc[np.sort(table.sindex.query(grid.outline(grid.box), "intersects"))]
        paths = scenes[key].path, tiles.scenes.get(key, scenes[key]).path
        table = with_earlier_rounds(table, origin, folder / SOURCES / f"{key}.gpkg", *paths)
        found[key] = Labelled(source, key, grid, table)
    codes = pd.concat([each.table["code"] for each in found.values()]).dropna().unique().tolist()
    legend = grown_legend(tiles.legend, layers[0].legend, codes)
    return replace(tiles, scenes=scenes, legend=legend), list(found.values())


def _with_folds(tiles: TileSet, layout: Layout, earlier: dict[str, int]) -> TileSet:
    ground = footprints(tiles.scenes, tiles.tiles, (layout.place_of(t.box) for t in tiles.tiles))
    worlds = np.array(["" if tiles.scenes[t.scene].crs else t.scene for t in tiles.tiles])
    places = places_of(ground.to_numpy(), worlds)
    ids = [NO_TREE, *(entry.id for entry in tiles.legend)]
    amounts = np.array([[tile.pixels.get(id_, 0) for id_ in ids] for tile in tiles.tiles])
    folds = assign_folds(places, amounts, np.array([earlier.get(t.name, 0) for t in tiles.tiles]))
    rows = zip(tiles.tiles, folds.tolist(), places.tolist(), strict=True)
    return replace(tiles, tiles=tuple(replace(t, fold=f, place=p + 1) for t, f, p in rows))


def _with_relief(
    cutter: Cutter, tile: Tile, prior: DepthPrior | None, heights: Heights | None
) -> None:
    measured = possible_heights(heights.read(tile.box)).astype(np.float32) if heights else None
    packed = {"nodata": np.nan, "compress": "deflate", "zlevel": 1}
    if measured is not None:
        cutter.write(HEIGHTS, tile, measured, None, predictor=3, **packed)
    if prior:
        pixels = cutter.orthophoto.read(cutter.grid, tile.box)
        cutter.write(DEPTH, tile, prior(pixels, measured), None, **packed)


def _cut(
    cutter: Cutter, planned: list[Tile], on_tile: Callable[[], None]
) -> Generator[tuple[Tile, list[Outline]], None, None]:
    with closing(prefetch(cutter.cut, planned, CUTTING_THREADS, 2 * CUTTING_THREADS)) as results:
        for result in results:
            on_tile()
            if result:
                yield result


def _announce(tiles: TileSet, folder: Path, reporter: Reporter) -> None:
    report, total = tiles.report, len(tiles.tiles)
    reporter.note(Message.EXPORTED, **report, path=folder, total=total)
    if report["invalid"] or report["multipart"] or report["overlapping"]:
        reporter.note(Message.LABELS_MENDED, **report)
    if report["boxes"]:
        reporter.note(Message.BOXES_OUTLINED, count=report["boxes"])
    if report["ignored"]:
        reporter.note(Message.LABELS_IGNORED, count=report["ignored"])
    if report["earlier"]:
        reporter.note(Message.LABELS_KEPT, count=report["earlier"])
    if partly := sum(not tile.complete for tile in tiles.tiles):
        reporter.note(Message.PARTLY_LABELLED, count=partly, total=total)
    if report["outside"]:
        reporter.warn(Message.NOT_IMAGED, count=report["outside"], total=report["polygons"])
    if (folds := len({tile.fold for tile in tiles.tiles})) < FOLDS:
        reporter.warn(Message.FEW_FOLDS, count=folds)


def _census(layer: LabelLayer, images: list[Labelled]) -> Counter[str]:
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


def export(
    reporter: Reporter,
    *,
    input: list[str],
    labels: str,
    field: str,
    complete: str | None,
    height: str | None,
    terrain: str | None,
    height_unit: str | None,
    height_kind: str | None,
    depth_model: str,
    image_gsd: float | None,
    device: str,
    precision: str,
    output: str,
    **settings: Any,
) -> dict[str, Any]:
    folder = OutputFolder(Path(output).resolve())
    height_files, resolutions = HeightFiles(height, terrain, height_unit, height_kind), []
    for source in input:
        with Orthophoto(source, image_gsd) as orthophoto:
            resolutions.append(orthophoto.gsd_m)
    with claimed(folder):
        before = _settings(folder.path, float(np.median(resolutions)), depth_model, **settings)
        finest = max(min(resolutions), FINEST_GSD_M)
        if before.tiles and not settings["gsd"] and finest < before.gsd_m / 1.4:
            sizes = {
                "image_cm": f"{100 * min(resolutions):.2g}",
                "tiles_cm": f"{100 * before.gsd_m:.2g}",
            }
            reporter.warn(Message.TILES_COARSER, **sizes)
        if before.prior.kind == "measured" and not height:
            raise RefusalError(Message.HEIGHT_NEEDED)
        layers = annotation_layers(labels, input) or read_labels(labels, field, complete)
        tiles, images = _labelled(before, input, image_gsd, layers, folder.path)
        layout = choose_layout(tiles, [(each.grid, each.vouched) for each in images], FOLDS)
        plans = [layout.tiles(each.grid, each.vouched) for each in images]
        outputs, keys = tile_outputs(folder.path), {each.key for each in images}
        again = [tile.name for tile in before.tiles if tile.scene in keys]
        outputs.refuse_losses(*files_of(again), *shared_files(before, keys))
        prior = DepthPrior(tiles.prior, partial(start_device, device, precision, reporter))
        steps = iter(np.linspace(0, 1, sum(map(len, plans)), endpoint=False).tolist())

        def on_tile() -> None:
            reporter.progress(Message.EXPORTING, next(steps))

        folder.clear_stage()
        (folder.ready / SOURCES).mkdir()
        outlines = stored_outlines(folder.path) if before.tiles else {}
        kept = [tile for tile in before.tiles if tile.scene not in keys]
        made, report = [], _census(layers[0], images)
        for each, boxes in zip(images, plans, strict=True):
            scene = tiles.scenes[each.key]
            stored = each.table.drop(columns="row")
            write_layer(stored, folder.ready / SOURCES / f"{each.key}.gpkg", "labels")
            unchanged = before.scenes.get(each.key) == scene and not height
            with ExitStack() as stack:
                orthophoto = stack.enter_context(Orthophoto(each.source, image_gsd))
                heights = stack.enter_context(
                    height_files.on(each.grid, tiles.prior.kind == "measured")
                )
                table, boxed = with_boxes_outlined(each.table, tiles.legend, orthophoto, each.grid)
                truth = Truth(table, tiles.legend)
                report.update(boxes=boxed, overlapping=truth.trim_overlaps())
                cutter = Cutter(folder.ready, orthophoto, each.grid, truth)
                planned = [Tile(f"{scene.name}_{b.top}_{b.left}", each.key, b) for b in boxes]
                for tile, crowns in stack.enter_context(closing(_cut(cutter, planned, on_tile))):
                    made.append(tile)
                    outlines[tile.name] = crowns
                    stale = not (unchanged and tile_file(folder.path, DEPTH, tile.name).exists())
                    wanted = stale and tiles.prior.kind != "none"
                    _with_relief(cutter, tile, prior if wanted else None, heights)
        if not made:
            raise RefusalError(Message.NO_LABELS, path=labels)

        reporter.progress(Message.WRITING, 1)
        tiles = replace(
            tiles, run=layout.run, tiles=(*kept, *made), report=dict(report, tiles=len(made))
        )
        tiles = _with_folds(tiles, layout, {tile.name: tile.fold for tile in before.tiles})

        def newest(layer: str, name: str) -> Path:
            fresh = tile_file(folder.ready, layer, name)
            return fresh if fresh.exists() else tile_file(folder.path, layer, name)

        write_outlines(folder.ready, tiles, outlines)
        write_tables(folder.ready, tiles)
        write_contact_sheet(folder.ready, tiles, newest)
        tiles.write(folder.ready)
        dropped = {tile.name for tile in before.tiles} - {tile.name for tile in tiles.tiles}
        # An export that is interrupted before the record moves is mended by exporting again.
        outputs.publish(folder.ready, last=RECORD, dropped=files_of(dropped))
        folder.discard_stage()
    _announce(tiles, folder.path, reporter)
    return {**tiles.report, "total": len(tiles.tiles), "output": str(folder.path)}
