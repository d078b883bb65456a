"""`mcrown export`."""

from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..contract.jobs.training import FOLDS
from ..contract.merge import OutputFolder
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..datasets.box_labels import annotation_layers, with_boxes_outlined
from ..datasets.cutting import Cutter
from ..datasets.export_plan import label_counts, tile_set_in, with_labelled_images
from ..datasets.layout import choose_layout, with_folds
from ..datasets.outlines import stored_outlines, write_outlines
from ..datasets.overview import write_contact_sheet, write_tables
from ..datasets.relief import DepthPrior
from ..datasets.tile_outputs import files_of, shared_files, tile_outputs
from ..datasets.tileset import DEPTH, RECORD, SOURCES, Tile, TileSet, tile_file
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..geo.vectors import write_layer
from ..model.architecture import FINEST_GSD_M
from ..model.model import start_device
from ..project.folder import claimed
from ..project.truth import Truth, read_labels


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
        before = tile_set_in(folder.path, float(np.median(resolutions)), depth_model, **settings)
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
        tiles, images = with_labelled_images(before, input, image_gsd, layers, folder.path)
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
        made, report = [], label_counts(layers[0], images)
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
                for tile, crowns in stack.enter_context(closing(cutter.cut_all(planned, on_tile))):
                    made.append(tile)
                    outlines[tile.name] = crowns
                    stale = not (unchanged and tile_file(folder.path, DEPTH, tile.name).exists())
                    wanted = stale and tiles.prior.kind != "none"
                    cutter.write_relief(tile, prior if wanted else None, heights)
        if not made:
            raise RefusalError(Message.NO_LABELS, path=labels)

        reporter.progress(Message.WRITING, 1)
        tiles = replace(
            tiles, run=layout.run, tiles=(*kept, *made), report=dict(report, tiles=len(made))
        )
        tiles = with_folds(tiles, layout, {tile.name: tile.fold for tile in before.tiles})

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
