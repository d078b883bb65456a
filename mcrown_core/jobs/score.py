"""`mcrown score`."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.jobs import CLOUD_ENDINGS
from ..contract.legend import (
    DEAD,
    NO_DATA,
    NO_TREE,
    NOT_A_SPECIES,
    TREE,
    Legend,
    LegendClass,
    extended,
)
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.class_rasters import ClassRaster
from ..geo.coverage import tiles_under
from ..geo.grid import Box, Geometries, Grid
from ..geo.regions import read_region, region_mask
from ..geo.vectors import file_of
from ..metrics.clouds import score_clouds
from ..metrics.inputs import (
    Predicted,
    grid_round,
    is_raster,
    open_predicted,
    with_codes,
)
from ..metrics.matching import INSIDE_SHARE
from ..metrics.pixels import HALO, PixelScore, connected_crowns
from ..metrics.report import FILES, score_outputs, write_results
from ..metrics.trees import TreeScore
from ..project.labels import tidy_codes
from ..project.sources import layer_of
from ..project.truth import Role, Truth, placed, read_labels

BLOCK = 2048
BEYOND = 512  # pixels round the map in which the rest of a cut crown is looked for

Painter = Callable[[Box], tuple[NDArray[np.uint8], NDArray[np.int32]]]


@dataclass(frozen=True)
class Reference:
    legend: Legend
    paint: Painter
    truth: Truth | None = None
    raster: ClassRaster | None = None


def _polygons(table: GeoDataFrame, legend: Legend, grid: Grid, theirs: Legend) -> Reference:
    """A crown without a species is still a tree. Codes are spelt as the map spells them today."""
    codes = table["code"].mask(table["code"].isna() & (table["role"] == Role.CROWN), TREE)
    table = table.assign(
        code=tidy_codes(codes, theirs), species=tidy_codes(table["species"], theirs)
    )
    used = set(table["code"].dropna())
    legend = with_codes(tuple(entry for entry in legend if entry.code in used), table)
    truth = Truth(table, legend)
    return Reference(legend, lambda box: truth.paint(grid, box), truth)


def _raster(raster: ClassRaster, grid: Grid) -> Reference:
    def paint(box: Box) -> tuple[NDArray[np.uint8], NDArray[np.int32]]:
        ids = raster.read(grid, box)
        crowns = connected_crowns(ids)
        inner = crowns[HALO:-HALO, HALO:-HALO]
        sizes = [
            np.bincount(c.ravel().clip(0), minlength=crowns.max(initial=0) + 1)
            for c in (crowns, inner)
        ]
        return ids, crowns * (sizes[0] == sizes[1])[crowns.clip(0)]  # a cut one is not small

    values = raster.values()
    return Reference(tuple(e for e in raster.legend if e.id in values), paint, raster=raster)


def _pixels(
    predicted: Predicted,
    trees: Truth | None,
    legend: Legend,
    reference: Reference,
    grid: Grid,
    region: shapely.Geometry | None,
    reporter: Reporter,
) -> tuple[PixelScore, NDArray[np.float64]]:
    """With each reference row's share that lies off the map."""
    score = PixelScore([e.code for e in reference.legend], [e.code for e in legend])
    true_numbers, predicted_numbers = score.numbering(reference.legend), score.numbering(legend)
    truth = reference.truth
    off_map = np.zeros(len(truth.shapes) + 1 if truth else 1)
    if truth:
        wider = replace(grid, box=grid.box.grown(BEYOND))
        near = tiles_under(wider, truth.shapes, BLOCK, margin=1)
        blocks = [box for box in near if len(truth.rows_in(grid, box))]
    else:
        blocks = (predicted.raster or reference.raster).tiles(BLOCK)  # type: ignore[union-attr]
    for done, core in enumerate(blocks):
        reporter.progress(Message.SCORING, 0.9 * done / len(blocks))
        if truth:
            labelled = grid.box_around(
                shapely.total_bounds(truth.shapes[truth.rows_in(grid, core)])
            )
            core = core.intersection(labelled)  # noqa: PLW2901
        if core.empty:
            continue
        box = core.grown(HALO)
        ids, crowns = reference.paint(box)
        if predicted.raster:
            predicted_ids = predicted.raster.read(grid, box)
        else:
            predicted_ids = trees.paint(grid, box)[0]  # type: ignore[union-attr]
            predicted_ids[predicted_ids == NO_DATA] = NO_TREE
        if truth:
            unmapped = crowns[core.within(box)][predicted_ids[core.within(box)] == NO_DATA]
            off_map += np.bincount(unmapped.clip(0), minlength=len(off_map))
        if region:
            ids = np.where(region_mask(region, grid, box), ids, np.uint8(NO_DATA))
        score.add(
            true_numbers[ids],
            predicted_numbers[predicted_ids],
            crowns,
            core.within(box),
            None if truth else core,
        )
    pixel_area = abs(grid.transform.determinant)
    return score, off_map[1:] * pixel_area / shapely.area(truth.shapes) if truth else off_map


def _plots(truth: Truth, region: shapely.Geometry | None, reviewed: bool) -> Geometries | None:
    """Where every tree is known. None stands for everywhere."""
    if region:
        return np.array([region])
    return truth.shapes[truth.roles != Role.IGNORED] if reviewed else None


def score(
    reporter: Reporter,
    *,
    input: str,
    reference: str,
    field: str | None,
    region: str | None,
    boxes: bool,
    image_gsd: float | None,
    output: str,
) -> dict[str, Any]:
    folder, reference = Path(output).resolve(), layer_of(reference)
    score_outputs(folder).refuse_losses(*FILES, inputs=[input, reference, region])
    sources = {"map": input, "reference": reference, "region": region}
    clouds = [Path(each).suffix.lower() in CLOUD_ENDINGS for each in (input, reference)]
    if any(clouds):
        if not all(clouds):
            raise RefusalError(Message.CLOUD_AND_MAP)
        if Path(input).resolve() == Path(reference).resolve():
            raise RefusalError(Message.SAME_FILE, path=reference)
        reporter.progress(Message.SCORING, 0)
        scored = score_clouds(input, reference, field, region)
        return _reported(reporter, folder, None, scored, sources, [], region is None, False)
    with ExitStack() as stack:
        predicted = open_predicted(input, image_gsd, stack)
        if predicted.source == reference or (
            file_of(predicted.source).resolve() == file_of(reference).resolve() and predicted.legend
        ):
            raise RefusalError(Message.SAME_FILE, path=reference)
        mask = (
            stack.enter_context(ClassRaster(Path(reference), image_gsd))
            if is_raster(reference)
            else None
        )
        layers = [] if mask else read_labels(reference, field, region, scans_count=True)
        raster = predicted.raster or mask
        grid = raster.grid if raster else grid_round(predicted, layers)
        area = read_region(region, grid, input) if region else None
        if mask:
            known = _raster(mask, grid)
        else:
            known = _polygons(placed(layers, grid), layers[0].legend, grid, predicted.legend)
        crowns = predicted.placed(grid)
        legend = predicted.legend
        if crowns is not None:
            legend = with_codes(extended(legend, [LegendClass.of_code(TREE)]), crowns)
        mine = None if crowns is None else Truth(crowns, legend)
        pixels, off_map = _pixels(predicted, mine, legend, known, grid, area, reporter)
    if not pixels.confusion.any():
        raise RefusalError(Message.NOTHING_TO_SCORE, path=reference)

    trees, everywhere = None, False
    if mine and (truth := known.truth):
        reporter.progress(Message.SCORING, 0.9)
        plots = _plots(truth, area, bool(layers[0].legend) or (truth.roles == Role.IGNORED).any())
        mapped = off_map < (1 if boxes else 1 - INSIDE_SHARE + 1e-9)
        if predicted.raster:
            mapped &= shapely.intersects(truth.shapes, grid.outline(grid.box))
        listed = np.isin(truth.roles, (Role.CROWN, Role.IGNORED))
        vouched = (truth.is_crown & mapped)[listed]
        trees = TreeScore.of(mine.table[mine.is_crown], truth.table[listed], vouched, plots, boxes)
        everywhere = plots is None

    warnings: list[tuple[Message, dict[str, object]]] = []
    if crowns is not None and (edited := int(crowns["edited"].sum())):
        warnings.append((Message.SCORED_EDITS, {"count": edited}))
    named, true = (
        {e.code.casefold() for e in each} - NOT_A_SPECIES - {DEAD}
        for each in (legend, known.legend)
    )
    if not pixels.confusion[NO_TREE].any():
        warnings.append((Message.NO_GROUND, {}))
    if true and not named & true:
        warnings.append((Message.NO_SHARED_SPECIES, {}))
    sources["map"] = predicted.source
    return _reported(reporter, folder, pixels, trees, sources, warnings, everywhere, boxes)


def _reported(
    reporter: Reporter,
    folder: Path,
    pixels: PixelScore | None,
    trees: TreeScore | None,
    sources: dict[str, str | None],
    warnings: list[tuple[Message, dict[str, object]]],
    everywhere: bool,
    boxes: bool,
) -> dict[str, Any]:
    reporter.progress(Message.WRITING, 1)
    texts = [message.text(**values) for message, values in warnings]
    summary = write_results(folder, pixels, trees, sources, texts, everywhere, boxes)
    for message, name in ((Message.SCORED_PIXELS, "pixels"), (Message.SCORED_TREES, "trees")):
        if figures := summary[name]:
            reporter.note(
                message, **{k: "-" if v is None else f"{v:.3f}" for k, v in figures.items()}
            )
    reporter.note(Message.REPORTED, path=folder / "report.html")
    for message, values in warnings:
        reporter.warn(message, **values)
    return summary | {"output": str(folder)}
