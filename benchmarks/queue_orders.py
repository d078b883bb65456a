"""A simulated interpreter on IDTReeS: python -m benchmarks.queue_orders DATA

It labels without error, in the order of the panel's own SQL, and presses Learn after every ten
labels. Each seed holds out another quarter of the tile blocks, on which the head is scored.
"""

import argparse
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.metrics import f1_score
from sklearn.model_selection import GroupShuffleSplit

from mcrown_core import Reporter
from mcrown_core.contract.ordering import Order, queue_sql
from mcrown_core.contract.project import UNREVIEWED
from mcrown_core.inference.crown_dataset import CrownDataset
from mcrown_core.jobs.lookalikes import VARIED_COUNT, most_varied
from mcrown_core.model.device import choose_device
from mcrown_core.model.model import load_model
from mcrown_core.training.linear_probe import Features, Labels, fit_head
from recipes import idtrees

ROUND = 10
FIRST_SAMPLE = 20
COUNTS = (20, 40, 80, 120, 160, 240)
# The order of the first sample, and the order from then on.
STRATEGIES = {
    "random": (None, None),
    "varied": (Order.VARIED, Order.VARIED),
    "varied, then least sure": (Order.VARIED, Order.UNSURE),
    "varied, then rare species": (Order.VARIED, Order.RARE),
}


def read_examples(data: Path) -> tuple[Features, Labels, NDArray[np.intp]]:
    """Features, species (the eight commonest, and "other") and tile block of each crown."""
    crowns = idtrees.nine_classes(data)
    images = [str(tile) for site in idtrees.SITES for tile in idtrees.tiles(data, site)]
    describer = load_model("starter", choose_device()).for_teaching(0.1)
    with TemporaryDirectory() as scratch:
        survey = CrownDataset(images, None, crowns, "IDTReeS", Path(scratch, "unused"))
        means = survey.features(describer, Reporter())
    features = np.stack([means[row] for row in crowns.index])
    return features, pd.factorize(crowns["species"])[0], crowns["block"].to_numpy()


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
    parser.add_argument("--seeds", type=int, default=20)
    options = parser.parse_args()
    features, labels, blocks = read_examples(options.data)
    results = []
    splits = GroupShuffleSplit(options.seeds, test_size=0.25, random_state=0).split(
        features, groups=blocks
    )
    for seed, (pool, held_out) in enumerate(splits):
        for strategy in STRATEGIES:
            order = pool[labelling_order(strategy, features[pool], labels[pool], seed)]
            for count in COUNTS:
                predicted = fit_head(features[order[:count]], labels[order[:count]]).predict(
                    features[held_out]
                )
                truth = labels[held_out]
                results.append(
                    (
                        strategy,
                        count,
                        seed,
                        (predicted == truth).mean(),
                        f1_score(truth, predicted, average="macro"),
                    )
                )

    table = pd.DataFrame(results, columns=["order", "labels", "seed", "accuracy", "macro-F1"])
    print(f"{len(labels)} crowns, {options.seeds} seeds")
    for measure in ("accuracy", "macro-F1"):
        curves = table.pivot_table(measure, "order", "labels", sort=False)
        by_seed = table.pivot_table(measure, "seed", "order", sort=False)
        gains = by_seed.sub(by_seed["random"], axis=0)
        curves = curves.assign(gain=gains.mean(), standard_error=gains.sem())
        print(f"\n{measure}\n{curves.round(3).to_string()}")


if __name__ == "__main__":
    main()
