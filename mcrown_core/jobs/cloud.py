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
from ..contract.outputs import Outputs
from ..contract.project import CROWNS
from ..contract.reporting import RefusalError, Reporter
from ..contract.styles import crowns_style, stems_style, write_style
from ..files.staging import locked, refuse_if_full
from ..geo.vectors import write_layer
from ..pointcloud.detect import detect
from ..pointcloud.layers import crown_layer, stem_layer
from ..pointcloud.scan import Points, Scan, local_unit
from ..pointcloud.segment import PathSettings, segment
from ..pointcloud.terrain import terrain_of
from ..pointcloud.voxels import thinned

TREES, STEMS = "trees.laz", "stems.gpkg"
SHORT_M = 10.0  # a stem under this height needs the quality floor


class Trees(NamedTuple):
    stems: pd.DataFrame  # indexed by their numbers, from 1
    points: Points  # thinned
    numbers: NDArray[np.int32]  # each thinned point's tree, or 0
    voxels: NDArray[np.integer]  # the thinned point that stands for each point of the scan


def _pruned(stems: pd.DataFrame, min_height_m: float, min_quality: float) -> pd.DataFrame:
    """Step 3: drop the stems that are too low, and the short ones of poor quality."""
    sound = (stems["height_m"] >= SHORT_M) | (stems["quality"] >= min_quality)
    return stems[sound & (stems["height_m"] >= min_height_m)].sort_values(["y", "x"])


def find_trees(
    scan: Scan, settings: PathSettings, min_height_m: float, min_quality: float, reporter: Reporter
) -> Trees:
    reporter.progress(Message.FINDING_STEMS, 0.15)
    kept, voxels = thinned(scan.points, settings.voxel_m)
    points = np.column_stack([axis.take(kept) for axis in scan.points.T])
    classed = scan.classed_ground[kept]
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
    outputs = Outputs(folder, "cloud")
    outputs.refuse_losses(TREES, STEMS, PROJECT, inputs=[input])
    reporter.progress(Message.READING_CLOUD, 0)
    scan = Scan.read(Path(input), crs, unit)
    trees = find_trees(scan, PathSettings(voxel), min_height, min_quality, reporter)
    if trees.stems.empty:
        raise RefusalError(Message.CLOUD_NO_STEMS, path=input, height=min_height)

    reporter.progress(Message.WRITING, 0.85)
    with outputs.staged() as stage, locked(folder, folder), ThreadPoolExecutor(1) as pool:
        written = pool.submit(scan.write, stage / TREES, trees.numbers[trees.voxels])
        stems = stem_layer(scan, trees.stems)
        crowns = crown_layer(scan, stems, trees.points, trees.numbers)
        styles = stems_style(), crowns_style(extended((), [LegendClass.of_code(TREE)]))
        for table, name, style in zip((stems, crowns), ("stems", CROWNS), styles, strict=True):
            write_layer(table, stage / f"{name}.gpkg", name)
            write_style(style, stage / f"{name}.qml")
        written.result()
        refuse_if_full(folder)
    reporter.note(Message.CLOUD_DONE, stems=len(stems), crowns=len(crowns), path=folder)
    if scan.crs is None:
        reporter.note(Message.CLOUD_LOCAL, unit=local_unit(scan.las, unit))
    return {"output": str(folder), "stems": len(stems), "crowns": len(crowns)}
