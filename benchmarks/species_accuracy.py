"""Species on IDTReeS by spatial folds: python -m benchmarks.species_accuracy DATA [METHOD...]

Each method learns from three folds through the product's own jobs, with their defaults, and
`classify` then names the crowns of the fourth.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import geopandas
import pandas as pd
from geopandas import GeoDataFrame
from sklearn.metrics import accuracy_score, f1_score

from mcrown_core import run
from recipes import idtrees

Method = Callable[[Path, Path, GeoDataFrame, GeoDataFrame], list[str]]


def _job_on(data: Path, crowns: GeoDataFrame, path: Path, name: str) -> dict[str, object]:
    crowns[["species", "geometry"]].to_file(path)
    return {"input": [data / "idtrees" / "rgb" / t for t in crowns["tile"].unique()], name: path}


def _classified(data: Path, scratch: Path, test: GeoDataFrame) -> list[str]:
    job = _job_on(data, test, scratch / "test.gpkg", "crowns")
    run("classify", **job, model=scratch / "model", output=scratch / "answers.gpkg")  # type: ignore[arg-type]
    return list(geopandas.read_file(scratch / "answers.gpkg")["species"])


def commonest(data: Path, scratch: Path, train: GeoDataFrame, test: GeoDataFrame) -> list[str]:
    return list(test["site"].map(train.groupby("site")["species"].agg(lambda s: s.mode()[0])))


def teach(data: Path, scratch: Path, train: GeoDataFrame, test: GeoDataFrame) -> list[str]:
    job = _job_on(data, train, scratch / "train.gpkg", "labels")
    run("teach", **job, field="species", output=scratch / "model")  # type: ignore[arg-type]
    return _classified(data, scratch, test)


def train(data: Path, scratch: Path, train: GeoDataFrame, test: GeoDataFrame) -> list[str]:
    job = _job_on(data, train, scratch / "train.gpkg", "labels")
    with TemporaryDirectory() as tiles:
        run("export", **job, size=224, prior="none", output=tiles)  # type: ignore[arg-type]
        run("train", input=tiles, fold=0, output=scratch / "model")
    return _classified(data, scratch, test)


METHODS: dict[str, Method] = {"commonest": commonest, "teach": teach, "train": train}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("methods", nargs="*", default=list(METHODS))
    options = parser.parse_args()
    crowns = idtrees.nine_classes(options.data)
    print(len(crowns), "crowns. Accuracy and macro-F1, over the classes that occur:")
    for name in options.methods:
        answers = pd.Series("", crowns.index)
        with TemporaryDirectory() as scratch:
            for _, test in crowns.groupby("fold"):
                rest = crowns.drop(test.index)
                answers[test.index] = METHODS[name](options.data, Path(scratch), rest, test)
        for site, own in [*crowns.groupby("site"), ("overall", crowns)]:
            pair = own["species"], answers[own.index]
            f1 = f1_score(*pair, labels=own["species"].unique(), average="macro")
            print(f"| {name} | {site} | {accuracy_score(*pair):.3f} | {f1:.3f} |", flush=True)


if __name__ == "__main__":
    main()
