"""Keys and gestures until most of Lysva's crowns are right: python -m benchmarks.gallery_effort DATA

A simulated interpreter, who makes no mistakes, labels a varied sample with one key a crown and
presses Learn. Without the gallery they go on through the queue, least sure first. With it they take
one page of each predicted species in turn, point at each wrong picture and press its digit, and
confirm the page. Either way Learn is pressed again after each round, and every key counts.
"""

import argparse
from pathlib import Path

import numpy as np
import pandas as pd

from mcrown_core.jobs.lookalikes import VARIED_COUNT, most_varied
from mcrown_core.training.linear_probe import Features, Labels, fit_head

from .labelled_crowns import lysva
from .queue_orders import read_examples

GOALS = (0.9, 0.99)
QUEUE_ROUND = 20
PAGES = (None, 24, 60)  # pictures on a page; None is the queue


def effort(
    features: Features, labels: Labels, goal: float, page: int | None, seed: int
) -> dict[str, int]:
    done = np.zeros(len(labels), bool)
    done[most_varied(features, VARIED_COUNT, seed)] = True
    keys, pointings = int(done.sum()) + bool(page), 0  # G opens the gallery
    while True:
        head, keys = fit_head(features[done], labels[done]), keys + 1
        predicted = head.predict(features)
        wrong, waiting = predicted != labels, np.argsort(head.probabilities(features).max(1))
        waiting = waiting[~done[waiting]]
        groups = [waiting[predicted[waiting] == k][:page] for k in np.unique(predicted[waiting])]
        for crowns in groups if page else waiting[:QUEUE_ROUND, None]:
            if np.mean(done | ~wrong) >= goal:
                return {"keys": keys, "pointings": pointings, "crowns seen": int(done.sum())}
            done[crowns] = True
            pointed = int(wrong[crowns].sum()) if page else 0
            pointings += pointed
            keys += pointed + 2 if page else 1  # a page also takes Enter and Page Down
        if done.all():
            return {"keys": keys, "pointings": pointings, "crowns seen": len(done)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seeds", type=int, default=5)
    options = parser.parse_args()
    features, labels = read_examples(lysva(options.data))
    means = {
        (goal, f"gallery, pages of {page}" if page else "queue"): pd.DataFrame(
            effort(features, labels, goal, page, seed) for seed in range(options.seeds)
        ).mean()
        for goal in GOALS
        for page in PAGES
    }
    print(f"{len(labels)} crowns, {options.seeds} seeds\n{pd.DataFrame(means).T.round()}")


if __name__ == "__main__":
    main()
