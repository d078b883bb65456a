"""`cloud` beside sylva-rs: python -m benchmarks.cloud_trees DATA SYLVA [accuracy|real|plot|speed|memory]

SYLVA is the command `sylva`, from `pip install sylva-rs` in an environment of its own.
"""

import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import laspy
import numpy as np

from mcrown_core import run
from mcrown_core.metrics.clouds import score_clouds
from mcrown_core.metrics.matching import Tally

from .composed_plots import composed, single_trees, write_cloud
from .timing import MCROWN, measured, seconds

REPORTED_SEEDS = (100, 101, 102)  # the settings were chosen on seeds below 100


def ours(scan: Path) -> Path:
    subprocess.run(
        [*MCROWN, "cloud", scan, f"-o{scan.parent}/ours"], check=True, capture_output=True
    )
    return scan.with_name("ours") / "trees.laz"


def peer(scan: Path) -> Path:
    level, table, labelled = (scan.with_name(name) for name in ("level.laz", "t.csv", "peer.laz"))
    for step in (("ground", scan, level), ("trees", level, "-o", table, "--segment", labelled)):
        subprocess.run([sys.argv[2], *step], check=True, capture_output=True)
    return labelled


def accuracy(data: Path, folder: Path) -> None:
    for spacing_m, share in ((3, 1), (2, 1), (1.5, 1), (1, 1), (2, 0.15)):
        totals = {ours: Tally(), peer: Tally()}
        for seed in REPORTED_SEEDS:
            points, trees = composed(single_trees(data), 10, spacing_m, seed)
            kept = np.random.default_rng(seed).random(len(points)) < share
            truth = write_cloud(folder / "truth.las", points[kept], trees[kept])
            scan = write_cloud(folder / "plot.las", points[kept])
            for tool in totals:
                las = laspy.read(tool(scan))
                labels = np.asarray(las["tree_id"]).clip(0)  # the peer marks "none" by -1
                said = write_cloud(folder / "said.las", las.xyz, labels.astype(np.uint32))
                totals[tool] += score_clouds(str(said), str(truth), None, None).matching.tally
        scores = ", ".join(f"{tool.__name__} {total.f1:.3f}" for tool, total in totals.items())
        print(
            f"stems {spacing_m} m apart or more, {share:.0%} of the points: F1 {scores}", flush=True
        )


def real(data: Path, folder: Path) -> None:
    for name in ("LPine1_demo", "pine_plot"):
        summary = run("cloud", input=data / "point_clouds" / f"{name}.laz", output=folder / name)
        print(f"{name}: {summary['stems']} stems", flush=True)


def _side_by_side(scan: Path) -> None:
    """Each tool runs twice, from a cold start, and its better time counts."""
    turns = [[seconds(partial(tool, scan)) for tool in (ours, peer)] for _ in range(2)]
    mine, theirs = np.min(turns, axis=0)
    print(f"{scan.stem}: {mine:.1f} s, peer {theirs:.1f} s, ratio {theirs / mine:.2f}", flush=True)


def _composed_plot(data: Path, folder: Path, count: int) -> Path:
    points = composed(single_trees(data), count, 2, REPORTED_SEEDS[0])[0]
    return write_cloud(folder / f"{count} composed trees.laz", points)


def plot(data: Path, folder: Path) -> None:
    _side_by_side(_composed_plot(data, folder, 25))


def speed(data: Path, folder: Path) -> None:
    _side_by_side(Path(shutil.copy(data / "point_clouds" / "LPine1_demo.laz", folder)))
    _side_by_side(_composed_plot(data, folder, 40))


def memory(data: Path, folder: Path) -> None:
    scan = _composed_plot(data, folder, 192)
    outcome = measured(*MCROWN, "cloud", scan, "-o", folder / "ours")
    with laspy.open(scan) as file:
        print(
            f"{file.header.point_count:,} points: {outcome.seconds:.0f} s, {outcome.peak_gb:.1f} GB"
        )


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for part in (accuracy, real, plot, speed, memory):
            if part.__name__ in (sys.argv[3:] or [part.__name__]):
                part(Path(sys.argv[1]), Path(scratch))
