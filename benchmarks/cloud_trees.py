"""`cloud` beside sylva-rs: python -m benchmarks.cloud_trees DATA SYLVA [accuracy|speed|memory]

SYLVA is the command `sylva`, from `pip install sylva-rs` in an environment of its own.
"""

import resource
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import laspy
import numpy as np

from mcrown_core import run
from mcrown_core.metrics.clouds import score_clouds
from mcrown_core.metrics.matching import Tally

from .composed_plots import composed, single_trees, write_cloud

REPORTED_SEEDS = (100, 101, 102)  # the settings were chosen on seeds below 100


def ours(plot: Path) -> Path:
    command = [sys.executable, "-m", "mcrown_core", "cloud", str(plot), f"-o{plot.parent}/ours"]
    subprocess.run(command, check=True, capture_output=True)
    return plot.with_name("ours") / "trees.laz"


def peer(plot: Path) -> Path:
    level, table, labelled = (plot.with_name(name) for name in ("level.laz", "t.csv", "peer.laz"))
    for step in (("ground", plot, level), ("trees", level, "-o", table, "--segment", labelled)):
        subprocess.run([sys.argv[2], *step], check=True, capture_output=True)
    return labelled


def accuracy(data: Path, folder: Path) -> None:
    for spacing_m, share in ((3, 1), (2, 1), (1.5, 1), (1, 1), (2, 0.15)):
        totals = {ours: Tally(), peer: Tally()}
        for seed in REPORTED_SEEDS:
            points, trees = composed(single_trees(data), 10, spacing_m, seed)
            kept = np.random.default_rng(seed).random(len(points)) < share
            truth = write_cloud(folder / "truth.las", points[kept], trees[kept])
            plot = write_cloud(folder / "plot.las", points[kept])
            for tool in totals:
                las = laspy.read(tool(plot))
                labels = np.asarray(las["tree_id"]).clip(0)  # the peer marks "none" by -1
                said = write_cloud(folder / "said.las", las.xyz, labels.astype(np.uint32))
                totals[tool] += score_clouds(str(said), str(truth), None, None).matching.tally
        scores = ", ".join(f"{tool.__name__} {total.f1:.3f}" for tool, total in totals.items())
        print(
            f"stems {spacing_m} m apart or more, {share:.0%} of the points: F1 {scores}", flush=True
        )


def speed(data: Path, folder: Path) -> None:
    real = folder / "real.laz"
    real.write_bytes((data / "point_clouds" / "LPine1_demo.laz").read_bytes())
    made = write_cloud(folder / "composed.laz", composed(single_trees(data), 40, 2, 100)[0])
    for plot in (real, made):
        seconds: dict[str, list[float]] = {"ours": [], "peer": []}
        for tool in (ours, peer) * 2:
            start = time.perf_counter()
            tool(plot)
            seconds[tool.__name__].append(time.perf_counter() - start)
        start = time.perf_counter()
        run("cloud", input=plot, output=folder / "ours")
        mine, theirs, warm = min(seconds["ours"]), min(seconds["peer"]), time.perf_counter() - start
        print(
            f"{plot.stem}: {mine:.1f} s ({warm:.1f} warm), peer {theirs:.1f} s, ratio {theirs / mine:.2f}"
        )


def memory(data: Path, folder: Path) -> None:
    plot = write_cloud(folder / "large.laz", composed(single_trees(data), 192, 2, 100)[0])
    start = time.perf_counter()
    count = laspy.open(ours(plot)).header.point_count
    peak_gb = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
    print(f"{count:,} points: {time.perf_counter() - start:.0f} s, {peak_gb:.1f} GB")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for part in (accuracy, speed, memory):
            if part.__name__ in (sys.argv[3:] or [part.__name__]):
                part(Path(sys.argv[1]), Path(scratch))
