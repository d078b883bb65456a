"""A million crowns in 5,000 stands, beside one read of them: python -m benchmarks.stands_speed"""

import argparse
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import numpy as np
import pyproj
import shapely

from mcrown_core import run
from mcrown_core.contract.legend import LegendClass, extended
from mcrown_core.contract.project import CROWNS, ProjectImage
from mcrown_core.geo.grid import Box, Grid
from mcrown_core.geo.vectors import write_layer
from mcrown_core.project.table import complete_project, crown_table

from .forests import PLACE
from .timing import seconds

SPACING_M, VERTICES = 6, 56  # about as the starter outlines them
LEGEND = extended((), (LegendClass.of_code(f"species {number}") for number in range(8)))


def write_survey(folder: Path, crowns: int, stands: int) -> None:
    random, side = np.random.default_rng(0), int(crowns**0.5)
    grid = Grid(
        pyproj.CRS(PLACE["crs"]), PLACE["transform"], Box(0, 0, *[10 * SPACING_M * side] * 2)
    )
    corner = np.array(grid.bounds(grid.box)[:2])
    for number, rows in enumerate(np.array_split(np.arange(side**2), 10)):
        centres = corner + SPACING_M * (np.column_stack(np.divmod(rows, side)) + 0.5)
        outlines = shapely.buffer(
            shapely.points(centres), random.uniform(1, 3, len(rows)), quad_segs=VERTICES // 4
        )
        probabilities = random.dirichlet(np.ones(len(LEGEND)), len(rows)).astype(np.float32)
        heights = random.uniform(10, 30, len(rows)).astype(np.float32)
        table = crown_table(outlines, rows, probabilities, heights, LEGEND, "benchmark", grid)
        write_layer(
            table, folder / "crowns.gpkg", CROWNS, append=bool(number), promote_to_multi=True
        )
    complete_project(folder / "crowns.gpkg", grid, ProjectImage("", "", None, 1), LEGEND)
    seeds = shapely.multipoints(corner + random.uniform(0, SPACING_M * side, (stands, 2)))
    cells = shapely.intersection(
        shapely.get_parts(shapely.voronoi_polygons(seeds)), grid.outline(grid.box)
    )
    layer = geopandas.GeoDataFrame(geometry=shapely.segmentize(cells, 5), crs=grid.crs)
    write_layer(layer, folder / "boundaries.gpkg", "stands")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--crowns", type=int, default=1_000_000)
    parser.add_argument("--stands", type=int, default=5000)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        write_survey(folder, options.crowns, options.stands)
        reading = partial(geopandas.read_file, folder / "crowns.gpkg", layer=CROWNS)
        read = min(seconds(reading) for _ in range(2))
        job = {"input": folder, "stands": folder / "boundaries.gpkg", "output": folder / "out"}
        taken = seconds(partial(run, "stands", **job))  # type: ignore[arg-type]
    print(f"Reading: {read:.1f} s. The whole job: {taken:.1f} s, {taken / read:.2f} times as long.")


if __name__ == "__main__":
    main()
