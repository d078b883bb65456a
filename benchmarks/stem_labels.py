"""Labels from shifted stems, beside point-in-polygon: python -m benchmarks.stem_labels DATA

Each IDTReeS crown gives a stem at its centre with its species. Each tile is a plot with its own
shift, and each stem has its own noise. A fifth of the crowns are then removed, as a map would
miss them, and their stems stay.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import numpy as np
import pandas as pd

from mcrown_core import run
from recipes import idtrees

ERRORS_M = ((0, 0.5), (3, 0.5), (3, 1.0), (6, 1.0), (6, 2.0))  # shift, and noise along each axis
MISSED = 0.2


def trial(
    crowns: geopandas.GeoDataFrame, shift: float, noise: float, seed: int, folder: Path
) -> dict[str, int]:
    random = np.random.default_rng(seed)
    angles = random.uniform(0, 2 * np.pi, crowns["tile"].nunique())[pd.factorize(crowns["tile"])[0]]
    places = crowns.centroid.get_coordinates() + random.normal(0, noise, (len(crowns), 2))
    places += shift * np.column_stack([np.cos(angles), np.sin(angles)])
    stems = places.assign(plot=crowns["tile"], species=crowns["taxonID"])
    stems.to_csv(folder / "stems.csv")
    mapped = crowns[random.random(len(crowns)) > MISSED][["taxonID", "geometry"]]
    mapped.to_file(folder / "crowns.gpkg")
    run(
        "stems",
        input=folder / "crowns.gpkg",
        stems=folder / "stems.csv",
        output=folder / "out.gpkg",
    )
    ours = geopandas.read_file(folder / "out.gpkg")
    labelled = ours[ours["stem_match"] == "clear"]

    # The plain way: a crown takes the species of the stem inside it that is nearest to its centre.
    points = geopandas.GeoDataFrame(
        stems, geometry=geopandas.points_from_xy(stems.x, stems.y), crs=crowns.crs
    )
    inside = mapped.sjoin(points)
    apart = np.hypot(inside.centroid.x - inside["x"], inside.centroid.y - inside["y"])
    inside = inside.iloc[np.argsort(apart.to_numpy())].groupby(level=0).first()
    return {
        "crowns": len(mapped),
        "right": (labelled["species"] == labelled["taxonID"]).sum(),
        "wrong": (labelled["species"] != labelled["taxonID"]).sum(),
        "doubtful": (ours["stem_match"] == "doubtful").sum(),
        "in polygon, right": (inside["species"] == inside["taxonID"]).sum(),
        "in polygon, wrong": (inside["species"] != inside["taxonID"]).sum(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    crowns = idtrees.nine_classes(options.data)
    with TemporaryDirectory() as scratch:
        rows = [
            {"shift": shift, "noise": noise, **trial(crowns, shift, noise, seed, Path(scratch))}
            for shift, noise in ERRORS_M
            for seed in range(options.seeds)
        ]
    print(pd.DataFrame(rows).groupby(["shift", "noise"]).mean().round().astype(int).to_string())


if __name__ == "__main__":
    main()
