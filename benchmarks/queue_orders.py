"""A simulated interpreter: python -m benchmarks.queue_orders DATA idtrees|lysva

It labels without error, in the order of the panel's own SQL, and presses Learn after every ten
labels. The score is the share of all the crowns that are then right, the labelled ones included.
"""

import argparse
import sqlite3
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from geopandas import GeoDataFrame

from mcrown_core import Reporter
from mcrown_core.contract.ordering import Order, queue_sql
from mcrown_core.contract.project import UNREVIEWED
from mcrown_core.inference.crown_dataset import CrownDataset
from mcrown_core.jobs.lookalikes import VARIED_COUNT, most_varied
from mcrown_core.model.device import choose_device
from mcrown_core.model.model import load_model
from mcrown_core.training.linear_probe import Features, Labels, fit_head

from .labelled_crowns import SETS

ROUND = 10
FIRST_SAMPLE = 20
COUNTS = (20, 40, 60, 100, 160)
RANDOM_COUNTS = (10, *COUNTS, 220, 300, 400, 500)
# The order of the first sample, and the order from then on.
STRATEGIES = {
    "random": (None, None),
    "varied": (Order.VARIED, Order.VARIED),
    "varied, then least sure": (Order.VARIED, Order.UNSURE),
    "varied, then rare species": (Order.VARIED, Order.RARE),
}


def read_examples(crowns: GeoDataFrame) -> tuple[Features, Labels]:
    describer = load_model("starter", choose_device()).for_teaching(0.1)
    with TemporaryDirectory() as scratch:
        images = list(crowns["image"].unique())
        dataset = CrownDataset(images, None, crowns, "the crowns", Path(scratch, "unused"))
        features = dataset.features(describer, Reporter())
    return np.stack([features[row] for row in crowns.index]), pd.factorize(crowns["species"])[0]


def next_in_queue(order: Order, features: Features, labels: Labels, done: list[int]) -> list[int]:
    species, confidence = labels.copy(), np.zeros(len(labels))
    if len(set(labels[done])) > 1:
        head = fit_head(features[done], labels[done])
        species, confidence = head.predict(features), head.probabilities(features).max(1)
    species[done] = labels[done]
    status = np.where(np.isin(np.arange(len(labels)), done), "confirmed", "predicted")
    database = sqlite3.connect(":memory:")
    crowns = pd.DataFrame(
        {"species": species, "confidence": confidence, "status": status, "outline": ""}
    )
    crowns.to_sql("crowns", database, index_label="fid")
    return [row[0] for row in database.execute(queue_sql(order, UNREVIEWED))]


def labelling_order(strategy: str, features: Features, labels: Labels, seed: int) -> list[int]:
    first, later = STRATEGIES[strategy]
    if first is None or later is None:
        return np.random.default_rng(seed).permutation(len(labels)).tolist()
    done = most_varied(features, VARIED_COUNT, seed)[
        : None if later is Order.VARIED else FIRST_SAMPLE
    ]
    while len(done) < min(COUNTS[-1], len(labels)):
        done += next_in_queue(later, features, labels, done)[:ROUND]
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("set", choices=SETS)
    parser.add_argument("--seeds", type=int, default=10)
    options = parser.parse_args()
    features, labels = read_examples(SETS[options.set](options.data))
    results = []
    for seed, strategy in product(range(options.seeds), STRATEGIES):
        order = labelling_order(strategy, features, labels, seed)
        for count in RANDOM_COUNTS if strategy == "random" else COUNTS:
            done = order[:count]
            mapped = fit_head(features[done], labels[done]).predict(features)
            mapped[done] = labels[done]
            results.append((strategy, count, np.mean(mapped == labels)))

    table = pd.DataFrame(results, columns=["order", "labels", "right"])
    curves = table.pivot_table("right", "order", "labels", sort=False)
    needed = np.interp(curves[list(COUNTS)], curves.loc["random"].cummax(), RANDOM_COUNTS)
    shares = pd.DataFrame(np.divide(COUNTS, needed), curves.index, COUNTS)
    print(f"{len(labels)} crowns, {options.seeds} seeds\n{curves[list(COUNTS)].round(3)}")
    print(f"\nThe labels, as a share of what a random order needs for as much\n{shares.round(2)}")


if __name__ == "__main__":
    main()
