"""Export 1,000 tiles beside one decode of their pixels: python -m benchmarks.export_speed

The labels are the starter's crowns on one piece of the forest, repeated over all of it.
"""

import argparse
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import pandas as pd

from mcrown_core import run
from mcrown_core.geo.vectors import write_layer

from .forests import write_forest
from .timing import decode_seconds, seconds

PIECE = 1024  # pixels


def write_labels(folder: Path, side: int, every: int) -> tuple[Path, int]:
    run("map", input=write_forest(folder / "piece.tif", PIECE), output=folder / "map")
    crowns = geopandas.read_file(folder / "map" / "crowns.gpkg", layer="crowns").geometry[::every]
    steps = [start / 10 for start in range(0, side, PIECE)]
    shapes = pd.concat([crowns.translate(x, -y) for y in steps for x in steps], ignore_index=True)
    table = geopandas.GeoDataFrame({"species": shapes.index % 8}, geometry=shapes)
    write_layer(table, folder / "labels.gpkg", "labels")
    return folder / "labels.gpkg", len(table)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=16384)
    parser.add_argument(
        "--every", type=int, nargs="+", default=[1, 10], help="label one crown in so many"
    )
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        image = write_forest(folder / "forest.tif", options.side)
        decode = decode_seconds(image)
        print("| tiles | labelled crowns | s | times one decode |")
        for every in options.every:
            labels, crowns = write_labels(folder, options.side, every)
            output = folder / f"tiles{every}"
            taken = seconds(
                partial(run, "export", input=image, labels=labels, prior="none", output=output)
            )
            tiles = len(list((output / "images").iterdir()))
            print(f"| {tiles:,} | {crowns:,} | {taken:.1f} | {taken / decode:.1f} |", flush=True)


if __name__ == "__main__":
    main()
