"""`mcrown score`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from ..contract.jobs import CLOUD_ENDINGS
from ..contract.legend import (
    DEAD,
    NO_TREE,
    NOT_A_SPECIES,
    TREE,
    LegendClass,
    extended,
)
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.class_rasters import ClassRaster
from ..geo.regions import read_region
from ..geo.vectors import file_of
from ..metrics.clouds import score_clouds
from ..metrics.inputs import (
    grid_round,
    is_raster,
    open_predicted,
    with_codes,
)
from ..metrics.matching import INSIDE_SHARE
from ..metrics.pixels import PixelScore
from ..metrics.reference import compare_pixels, polygon_reference, raster_reference, scored_plots
from ..metrics.report import FILES, score_outputs, write_results
from ..metrics.trees import TreeScore
from ..project.sources import layer_of
from ..project.truth import Role, Truth, placed, read_labels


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
            known = raster_reference(mask, grid)
        else:
            known = polygon_reference(
                placed(layers, grid), layers[0].legend, grid, predicted.legend
            )
        crowns = predicted.placed(grid)
        legend = predicted.legend
        if crowns is not None:
            legend = with_codes(extended(legend, [LegendClass.of_code(TREE)]), crowns)
        mine = None if crowns is None else Truth(crowns, legend)
        pixels, off_map = compare_pixels(predicted, mine, legend, known, grid, area, reporter)
    if not pixels.confusion.any():
        raise RefusalError(Message.NOTHING_TO_SCORE, path=reference)

    trees, everywhere = None, False
    if mine and (truth := known.truth):
        reporter.progress(Message.SCORING, 0.9)
        plots = scored_plots(
            truth, area, bool(layers[0].legend) or (truth.roles == Role.IGNORED).any()
        )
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
