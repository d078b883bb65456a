"""The species head's own figures, on generated descriptors whose truth is known."""

import numpy as np
import pytest

from mcrown_core.training.species_fit import SpeciesFit

WIDTH = 97


def stands(count, species_signal, light_signal, seed):
    """Stands of 100 m, far apart. Each has its own light, and mostly one of three species."""
    random, looks = np.random.default_rng(seed), np.random.default_rng(0).normal(size=(3, WIDTH))
    stand = np.arange(80 * count) % count
    labels = np.where(random.random(len(stand)) < 0.6, stand % 3, random.integers(0, 3, len(stand)))
    features = species_signal * looks[labels] + random.normal(size=(len(stand), WIDTH))
    features += light_signal * random.normal(size=(count, WIDTH))[stand]
    return labels, features, 1000 * stand[:, None] + random.uniform(0, 100, (len(stand), 2))


def fitted(labels, features, positions_m):
    return SpeciesFit.fit(list(map(str, labels)), features, positions_m)


def test_knowing_each_stands_light_earns_no_accuracy():
    """Naming each stand's main species would get 73 %, and so would holding out small squares."""
    assert fitted(*stands(4, species_signal=0, light_signal=2, seed=1)).scores["accuracy"] < 0.45


def test_confidence_and_accuracy_foretell_the_next_stands():
    fit = fitted(*stands(8, species_signal=0.17, light_signal=0.1, seed=1))
    labels, features, _ = stands(30, species_signal=0.17, light_signal=0.1, seed=2)
    confidence, right = (
        fit.head.probabilities(features).max(1),
        fit.head.predict(features) == labels,
    )
    assert fit.scores["accuracy"] == pytest.approx(right.mean(), abs=0.05)
    for half in (confidence > np.median(confidence), confidence <= np.median(confidence)):
        assert confidence[half].mean() == pytest.approx(right[half].mean(), abs=0.05)


def test_the_confusion_table_and_the_baseline_count_every_label():
    labels, features, positions_m = stands(4, species_signal=3, light_signal=0, seed=1)
    labels[labels == 2] = 1
    labels[np.flatnonzero(labels == 1)[:3]] = 0  # three labels are wrong
    scores, counts = fitted(labels, features, positions_m).scores, np.bincount(labels)
    assert scores["confusion"] == {"0": {"0": counts[0] - 3, "1": 3}, "1": {"1": counts[1]}}
    assert scores["commonest_accuracy"] == pytest.approx(counts[1] / len(labels), abs=1e-3)
