"""Time this checkout beside another, in about six minutes: python -m benchmarks.beside CHECKOUT [PART...]

The other checkout may be any release from 0.2 on, and runs with this Python. Both get the same images.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import geopandas
import shapely

from mcrown_core.metrics.matching import overlaps, tally
from tooling.demo import FLORIDA, SAMPLES

from .forests import write_forest

HERE = Path(__file__).parents[1]
# Runs each job that it is given in one warm engine, and prints their seconds.
JOBS = """
import json, sys, time, mcrown_core
for job, values in json.loads(sys.argv[1]):
    started = time.perf_counter()
    mcrown_core.run(job, **values)
    print(time.perf_counter() - started)
"""

Checkouts = dict[str, Path]


def python(checkout: Path, *arguments: object) -> str:
    command = [sys.executable, *map(str, arguments)]
    variables = os.environ | {"PYTHONPATH": str(checkout)}
    return subprocess.check_output(command, cwd=checkout, env=variables, text=True)


def timed(checkout: Path, *jobs: tuple[str, Mapping[str, object]]) -> list[float]:
    return list(map(float, python(checkout, "-c", JOBS, json.dumps(jobs, default=str)).split()))


def scale(checkouts: Checkouts, scratch: Path) -> None:
    for name, checkout in checkouts.items():
        print(name, python(checkout, "-m", "benchmarks.map_scale", 150), sep="\n", end="")


def stands(checkouts: Checkouts, scratch: Path) -> None:
    """Each writes the same million crowns in its own format, so neither has to migrate them."""
    for name, checkout in checkouts.items():
        print(name, python(checkout, "-m", "benchmarks.stands_speed"), sep=": ", end="")


def warm(checkouts: Checkouts, scratch: Path) -> None:
    image = write_forest(scratch / "forest.tif", 4096)
    for name, checkout in checkouts.items():
        first = {"input": SAMPLES / FLORIDA, "output": scratch / f"{name} first"}
        job = {"input": image, "output": scratch / name}
        seconds = timed(checkout, ("map", first), ("map", job))[1]
        print(f"{name}: map_speed's warm job, {seconds:.1f} s")


def cold(checkouts: Checkouts, scratch: Path) -> None:
    times: dict[str, list[float]] = {name: [] for name in checkouts}
    for turn in range(3):
        for name, checkout in checkouts.items():
            started, output = time.perf_counter(), scratch / f"{name} {turn}"
            python(checkout, "-m", "mcrown_core", "map", SAMPLES / FLORIDA, "-o", output)
            times[name].append(time.perf_counter() - started)
    for name, own in times.items():
        print(f"{name}: a cold map of one plot, {median(own):.2f} s")


def classify(checkouts: Checkouts, scratch: Path) -> None:
    """The example has a species head, and keeps its base's dead trees."""
    given = {"input": write_forest(scratch / "forest.tif", 1856), "model": "florida-example"}
    for name, checkout in checkouts.items():
        first = given | {"input": SAMPLES / FLORIDA, "output": scratch / f"{name} first"}
        crowns = {"crowns": scratch / name / "crowns.gpkg", "output": scratch / f"{name}.gpkg"}
        mapping = given | {"output": scratch / name}
        seconds = timed(checkout, ("map", first), ("map", mapping), ("classify", given | crowns))
        print(f"{name}: map {seconds[1]:.1f} s, classify {seconds[2]:.1f} s")


def crowns(checkouts: Checkouts, scratch: Path) -> None:
    """Both map with the other checkout's example, in fp32, where rounding changes least."""
    model = checkouts["other"] / "mcrown_core" / "weights" / "florida-example.safetensors"
    job = {"input": write_forest(scratch / "forest.tif", 960), "model": model, "precision": "fp32"}
    tables = []
    for name, checkout in checkouts.items():
        timed(checkout, ("map", job | {"output": scratch / name}))
        table = geopandas.read_file(scratch / name / "crowns.gpkg", layer="crowns")
        if "condition" in table:  # version 0.2 had `dead` as a species
            table.loc[table["condition"] == "dead", "species"] = "dead"
        tables.append(table)
    old, new = (table.geometry.to_numpy() for table in tables)
    mine, theirs = shapely.STRtree(old).query(shapely.point_on_surface(new), "within")
    named = tables[1]["species"].to_numpy()[mine] == tables[0]["species"].to_numpy()[theirs]
    print(
        f"{len(old)} crowns there and {len(new)} here: {tally(overlaps(new, old), 0.99).hits} "
        f"are the same at an IoU of 0.99, and {named.sum()} have the same species"
    )


PARTS: dict[str, Callable[[Checkouts, Path], None]] = {
    part.__name__: part for part in (scale, stands, warm, cold, classify, crowns)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    options = parser.parse_args()
    for part in options.parts:
        with TemporaryDirectory() as scratch:
            PARTS[part]({"other": options.checkout.resolve(), "this": HERE}, Path(scratch))


if __name__ == "__main__":
    main()
