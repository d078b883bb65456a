"""`mcrown cloud`."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..contract.legend import TREE, LegendClass, extended
from ..contract.merge import PROJECT
from ..contract.messages import Message
from ..contract.project import CROWNS, PREDICTED, SCANNED
from ..contract.reporting import RefusalError, Reporter
from ..contract.styles import crowns_style, stems_style, write_style
from ..files.staging import locked, refuse_if_full, written_whole
from ..geo.vectors import read_layer, refuse_overwriting, write_layer
from ..pointcloud.detect import detect
from ..pointcloud.layers import SCANNED_FIELDS, STEM_FIELDS, crown_layer, stem_layer
from ..pointcloud.scan import Points, Scan, local_unit
from ..pointcloud.segment import PathSettings, segment
from ..pointcloud.terrain import terrain_of
from ..pointcloud.voxels import thinned
from ..project.layer_file import check_output

TREES, STEMS = "trees.laz", "stems.gpkg"
SHORT_M = 10.0  # a stem under this height needs the quality floor
UNTOUCHED = {
    STEMS: (STEM_FIELDS, {"species": ""}),
    PROJECT: (SCANNED_FIELDS, {"model": SCANNED, "species": TREE, "status": PREDICTED}),
}


class Trees(NamedTuple):
    stems: pd.DataFrame  # indexed by their numbers, from 1
    points: Points  # thinned
    numbers: NDArray[np.int32]  # of each thinned point's tree, or 0
    voxels: NDArray[np.integer]  # of each point of the scan


def _refuse_losses(folder: Path, source: str) -> None:
    """Only an earlier result in which nobody has named a species or added a field is replaced."""
    refuse_overwriting(folder / TREES, source)
    check_output(folder / PROJECT)
    for name, (fields, values) in UNTOUCHED.items():
        if (folder / name).exists():
            table = read_layer(str(folder / name)).drop(columns="geometry")
            if tuple(table.columns) != fields or any(
                table[field].fillna("").ne(value).any() for field, value in values.items()
            ):
                raise RefusalError(Message.SAMPLE_EXISTS, path=folder / name)


def _pruned(stems: pd.DataFrame, min_height_m: float, min_quality: float) -> pd.DataFrame:
    """Step 3."""
    sound = (stems["height_m"] >= SHORT_M) | (stems["quality"] >= min_quality)
    return stems[sound & (stems["height_m"] >= min_height_m)].sort_values(["y", "x"])


def find_trees(
    scan: Scan, settings: PathSettings, min_height_m: float, min_quality: float, reporter: Reporter
) -> Trees:
    reporter.progress(Message.FINDING_STEMS, 0.15)
    kept, voxels = thinned(scan.points, settings.voxel_m)
    points, classed = (
        np.column_stack([axis.take(kept) for axis in scan.points.T]),
        scan.classed_ground[kept],
    )
    terrain = terrain_of(points, classed)
    if not terrain.seen:
        reporter.warn(Message.CLOUD_NO_GROUND)
    heights = points[:, 2] - terrain.under(points)
    heights[classed] = -1
    stems = detect(np.column_stack([points[:, :2], heights]), settings.merge_radius_m)
    numbers, owners = np.zeros(len(stems) + 1, np.int32), np.full(len(points), -1, np.int32)
    tops = np.zeros(len(stems) + 1, np.float32)
    if len(stems):
        reporter.progress(Message.SEGMENTING, 0.35)
        owners = segment(points, heights, stems, settings)
        np.maximum.at(tops, owners, points[:, 2])
    stems["height_m"] = tops[:-1] - terrain.under(stems[["x", "y"]].to_numpy())
    stems = _pruned(stems, min_height_m, min_quality)
    numbers[stems.index] = np.arange(1, len(stems) + 1)
    return Trees(stems.set_axis(numbers[stems.index]), points, numbers[owners], voxels)


def cloud(
    reporter: Reporter,
    *,
    input: str,
    min_height: float,
    min_quality: float,
    crs: str | None,
    unit: str,
    voxel: float,
    output: str,
) -> dict[str, Any]:
    folder = Path(output).resolve()
    _refuse_losses(folder, input)
    reporter.progress(Message.READING_CLOUD, 0)
    scan = Scan.read(Path(input), crs, unit)
    trees = find_trees(scan, PathSettings(voxel), min_height, min_quality, reporter)
    if trees.stems.empty:
        raise RefusalError(Message.CLOUD_NO_STEMS, path=input, height=min_height)

    reporter.progress(Message.WRITING, 0.85)
    with (
        written_whole(folder / TREES) as laz,
        locked(folder, folder),
        ThreadPoolExecutor(1) as pool,
    ):
        written = pool.submit(scan.write, laz, trees.numbers[trees.voxels])
        stems = stem_layer(scan, trees.stems)
        crowns = crown_layer(scan, stems, trees.points, trees.numbers)
        styles = stems_style(), crowns_style(extended((), [LegendClass.of_code(TREE)]))
        for table, name, style in zip((stems, crowns), ("stems", CROWNS), styles, strict=True):
            write_layer(table, laz.with_name(f"{name}.gpkg"), name)
            write_style(style, laz.with_name(f"{name}.qml"))
        written.result()
        refuse_if_full(folder)
    reporter.note(Message.CLOUD_DONE, stems=len(stems), crowns=len(crowns), path=folder)
    if scan.crs is None:
        reporter.note(Message.CLOUD_LOCAL, unit=local_unit(scan.las, unit))
    return {"output": str(folder), "stems": len(stems), "crowns": len(crowns)}
