"""Fit a linear species head to crown features, and say how good it is on other ground."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, f1_score
from sklearn.model_selection import GroupKFold
from threadpoolctl import threadpool_limits

from ..geo.grid import SPATIAL_BLOCK_M
from ..model.architecture import COLOUR_FEATURES

# scikit-learn's C, for many labels and for each of few. It and the colours' emphasis were chosen
# by cross-validation on IDTReeS and Lysva.
LEAST_C, TOTAL_C = 0.012, 2
COLOUR_EMPHASIS = 3
SIZE_SPREAD = 0.4  # of log areas. It is fixed, because labels that are points all have one size
FOLDS = 4
MIN_SCORED = 20
MIN_SCORED_SPECIES = 5

Features = NDArray[np.floating]  # crown descriptors
Labels = NDArray[np.intp]


@dataclass(frozen=True)
class LinearProbe:
    weight: NDArray[np.float32]  # classes, features
    bias: NDArray[np.float32]
    classes: Labels

    def probabilities(self, features: Features) -> NDArray[np.float32]:
        return np.asarray(softmax(features @ self.weight.T + self.bias, axis=1))

    def predict(self, features: Features) -> Labels:
        return np.asarray(self.classes[self.probabilities(features).argmax(1)])


def fit_head(features: Features, labels: Labels) -> LinearProbe:
    """Logistic regression, in which rare species count more, though not as much as common ones."""
    features = features.astype(np.float32)
    mean, spread = features.mean(0), np.append(features[:, :-1].std(0), np.float32(SIZE_SPREAD))
    trunk, colours = np.split(spread[:-1], [-COLOUR_FEATURES])
    for part in (trunk, colours):  # a nearly constant feature is not blown up into noise
        part += 0.25 * np.median(part) + 1e-3  # noqa: PLW2901 - a view of `spread`
    colours /= COLOUR_EMPHASIS
    emphasis = np.bincount(labels)[labels] ** -0.5
    fitted = LogisticRegression(C=max(LEAST_C, TOTAL_C / len(labels)), max_iter=500)
    with threadpool_limits(1):  # NumPy's, SciPy's and OpenMP's pools fight over so small a problem
        fitted.fit((features - mean) / spread, labels, sample_weight=emphasis / emphasis.mean())
    weight, bias = fitted.coef_, fitted.intercept_
    if len(fitted.classes_) == 2:  # scikit-learn gives one row for two classes
        weight, bias = np.vstack([-weight, weight]) / 2, np.hstack([-bias, bias]) / 2
    # Round as the model file will, before the bias is worked out from the weights.
    weight = (weight / spread).astype(np.float16).astype(np.float32)
    return LinearProbe(weight, (bias - weight @ mean).astype(np.float32), fitted.classes_)


def scores_by_place(
    features: Features, labels: Labels, positions_m: NDArray[np.float64], codes: list[str]
) -> dict[str, Any] | None:
    """Scores on crowns whose neighbourhood was held out, or None with too few labels or places."""
    places = np.unique(positions_m // SPATIAL_BLOCK_M, axis=0, return_inverse=True)[1]
    if len(labels) < MIN_SCORED or places.max() + 1 < FOLDS:
        return None
    predicted = np.empty_like(labels)
    for train, test in GroupKFold(FOLDS).split(features, groups=places):
        if len(set(labels[train])) < 2:
            return None
        predicted[test] = fit_head(features[train], labels[train]).predict(features[test])
    f1 = f1_score(labels, predicted, average=None)
    scorable = [
        label
        for label in range(len(codes))
        if (labels == label).sum() >= MIN_SCORED_SPECIES and len(set(places[labels == label])) > 1
    ]
    return {
        "accuracy": round(float(accuracy_score(labels, predicted)), 3),
        "macro_f1": round(float(f1.mean()), 3),
        "species_f1": {codes[label]: round(float(f1[label]), 3) for label in scorable},
    }
