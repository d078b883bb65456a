"""Species on held-out places: python -m benchmarks.species_accuracy DATA idtrees|lysva [METHOD...]

Each method learns from all folds but one through the product's own jobs, with their defaults, and
`classify` then names the crowns of that fold.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import geopandas
import numpy as np
import pandas as pd
from geopandas import GeoDataFrame
from sklearn.metrics import accuracy_score, f1_score

from mcrown_core import run

from .labelled_crowns import SETS

METHODS = ("commonest", "teach", "train")


def _job_on(crowns: GeoDataFrame, path: Path, name: str) -> dict[str, Any]:
    crowns[["species", "geometry"]].to_file(path)
    return {"input": list(crowns["image"].unique()), name: path}


def named(
    method: str, known: GeoDataFrame, test: GeoDataFrame, scratch: Path, steps: int | None
) -> pd.DataFrame:
    """Give each test crown's `species` and `confidence`, and the accuracy that `teach` `expected`."""
    if method == "commonest":
        by_site = (
            pd.concat([known, test])
            .groupby("site")["species"]
            .agg(lambda species: species.mode()[0])
        )
        return pd.DataFrame({"species": test["site"].map(by_site)})
    job, model = _job_on(known, scratch / "known.gpkg", "labels"), scratch / "model.safetensors"
    expected = np.nan
    if method == "teach":
        expected = run("teach", **job, field="species", output=model)["scores"]["accuracy"]
    else:
        run("export", **job, size=224, prior="none", output=scratch / "tiles")
        run("train", input=scratch / "tiles", fold=0, steps=steps, output=model)
    job = _job_on(test, scratch / "test.gpkg", "crowns")
    run("classify", **job, model=model, output=scratch / "named.gpkg")
    table = geopandas.read_file(scratch / "named.gpkg").set_axis(test.index)
    return table[["species", "confidence"]].assign(expected=expected)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("methods", nargs="*", default=METHODS[:2], help=", ".join(METHODS))
    parser.add_argument("--steps", type=int, help="of `train`")
    parser.add_argument("--folds", type=int, help="hold out only the first so many in turn")
    options = parser.parse_args()
    everything = SETS[options.set](options.data)
    crowns = everything[everything["fold"].isin(np.unique(everything["fold"])[: options.folds])]
    print(len(crowns), "crowns. Accuracy and macro-F1, over the classes that occur:")
    for method in options.methods:
        folds = []
        for _, test in crowns.groupby("fold"):
            with TemporaryDirectory() as scratch:
                known = everything.drop(test.index)
                folds.append(named(method, known, test, Path(scratch), options.steps))
        results = pd.concat(folds).loc[crowns.index]
        for site, own in [*crowns.groupby("site"), ("overall", crowns)]:
            pair = own["species"], results["species"][own.index]
            f1 = f1_score(*pair, labels=own["species"].unique(), average="macro")
            print(f"| {method} | {site} | {accuracy_score(*pair):.3f} | {f1:.3f} |", flush=True)
        if method == "teach":
            print(f"Its own figure was {results['expected'].mean():.3f}. By confidence:")
            results["right"] = results["species"] == crowns["species"]
            bins = results.groupby(pd.cut(results["confidence"], [0, 0.4, 0.6, 0.8, 1]))
            print(bins[["confidence", "right"]].mean().assign(crowns=bins.size()).round(2))


if __name__ == "__main__":
    main()
