"""What a map is scored against, and the comparison of the two, block by block."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, TREE, Legend
from ..contract.messages import Message
from ..contract.reporting import Reporter
from ..geo.class_rasters import ClassRaster
from ..geo.coverage import tiles_under
from ..geo.grid import Box, Geometries, Grid
from ..geo.regions import region_mask
from ..project.labels import tidy_codes
from ..project.truth import Role, Truth
from .inputs import Predicted, with_codes
from .pixels import HALO, PixelScore, connected_crowns

BLOCK = 2048
BEYOND = 512  # pixels round the map in which the rest of a cut crown is looked for

Painter = Callable[[Box], tuple[NDArray[np.uint8], NDArray[np.int32]]]


@dataclass(frozen=True)
class Reference:
    legend: Legend
    paint: Painter
    truth: Truth | None = None
    raster: ClassRaster | None = None


def polygon_reference(table: GeoDataFrame, legend: Legend, grid: Grid, theirs: Legend) -> Reference:
    """A crown without a species is still a tree. Codes are spelt as the map spells them today."""
    codes = table["code"].mask(table["code"].isna() & (table["role"] == Role.CROWN), TREE)
    table = table.assign(
        code=tidy_codes(codes, theirs), species=tidy_codes(table["species"], theirs)
    )
    used = set(table["code"].dropna())
    legend = with_codes(tuple(entry for entry in legend if entry.code in used), table)
    truth = Truth(table, legend)
    return Reference(legend, lambda box: truth.paint(grid, box), truth)


def raster_reference(raster: ClassRaster, grid: Grid) -> Reference:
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


def compare_pixels(
    predicted: Predicted,
    trees: Truth | None,
    legend: Legend,
    reference: Reference,
    grid: Grid,
    region: shapely.Geometry | None,
    reporter: Reporter,
) -> tuple[PixelScore, NDArray[np.float64]]:
    """Give the score, and each reference row's share that lies off the map."""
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


def scored_plots(
    truth: Truth, region: shapely.Geometry | None, reviewed: bool
) -> Geometries | None:
    """Where every tree is known. None stands for everywhere."""
    if region:
        return np.array([region])
    return truth.shapes[truth.roles != Role.IGNORED] if reviewed else None
