"""Fit a linear species head to crown features, and say how good it is on other ground."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.special import softmax
from sklearn.cluster import KMeans
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, f1_score, log_loss
from threadpoolctl import threadpool_limits

from ..geo.grid import SPATIAL_BLOCK_M
from ..model.architecture import COLOUR_FEATURES

# These three were chosen by cross-validation on IDTReeS and Lysva.
LEAST_C, TOTAL_C = 0.02, 3  # scikit-learn's C, for many labels and for each of few
COLOUR_EMPHASIS = 2.5
PRIOR_REMOVED = 0.7  # the share of each class's log frequency that is taken off its logit

SIZE_SPREAD = 0.4  # of log areas. It is fixed, because labels that are points all have one size
FOLDS = 4
MIN_SCORED = 20
MIN_SCORED_SPECIES = 5
SHARPNESS_LIMITS = (0.25, 2)  # a few held-out labels that are all right must not make it certain

Features = NDArray[np.floating]  # crown descriptors
Labels = NDArray[np.intp]


@dataclass(frozen=True)
class LinearProbe:
    weight: NDArray[np.float32]  # classes, features
    bias: NDArray[np.float32]
    classes: Labels

    def logits(self, features: Features) -> NDArray[np.float32]:
        return np.asarray(features @ self.weight.T + self.bias, np.float32)

    def probabilities(self, features: Features) -> NDArray[np.float32]:
        return np.asarray(softmax(self.logits(features), axis=1))

    def predict(self, features: Features) -> Labels:
        return np.asarray(self.classes[self.logits(features).argmax(1)])


def fit_head(
    features: Features, labels: Labels, sharpness: float = 1, prior_removed: float = PRIOR_REMOVED
) -> LinearProbe:
    """Fit a logistic regression, and multiply its logits by `sharpness`.

    Its logits are then adjusted (Menon et al. 2021), so that a species loses little by being rare
    among the labels. That finds more rare trees than weighting them does.
    """
    features = features.astype(np.float32)
    mean, spread = features.mean(0), np.append(features[:, :-1].std(0), np.float32(SIZE_SPREAD))
    trunk, colours = np.split(spread[:-1], [-COLOUR_FEATURES])
    for part in (trunk, colours):  # a nearly constant feature is not blown up into noise
        part += 0.25 * np.median(part) + 1e-3  # noqa: PLW2901 - a view of `spread`
    colours /= COLOUR_EMPHASIS
    fitted = LogisticRegression(C=max(LEAST_C, TOTAL_C / len(labels)), max_iter=500)
    with threadpool_limits(1):  # NumPy's, SciPy's and OpenMP's pools fight over so small a problem
        fitted.fit((features - mean) / spread, labels)
    weight, bias = fitted.coef_, fitted.intercept_
    if len(fitted.classes_) == 2:  # scikit-learn gives one row for two classes
        weight, bias = np.vstack([-weight, weight]) / 2, np.hstack([-bias, bias]) / 2
    bias = sharpness * (bias - prior_removed * np.log(np.bincount(labels)[fitted.classes_]))
    # Round as the model file will, before the bias is worked out from the weights.
    weight = (sharpness * weight / spread).astype(np.float16).astype(np.float32)
    return LinearProbe(weight, (bias - weight @ mean).astype(np.float32), fitted.classes_)


@dataclass(frozen=True)
class HeldOut:
    """What heads say of crowns when the whole part of the map round them is left out of their labels."""

    labels: Labels
    logits: NDArray[np.float32]
    parts: NDArray[np.intp]

    @classmethod
    def of(
        cls,
        features: Features,
        labels: Labels,
        positions_m: NDArray[np.float64],
        prior_removed: float,
    ) -> Self | None:
        """Give None with too few labels or places.

        Neighbouring crowns share their light and often their parents, so small held-out squares would
        flatter the head. The parts are instead the clusters of the crowns' positions.
        """
        places = np.unique(positions_m // SPATIAL_BLOCK_M, axis=0)
        if len(labels) < MIN_SCORED or len(places) < FOLDS:
            return None
        with threadpool_limits(1):
            parts = KMeans(FOLDS, n_init=3, random_state=0).fit_predict(positions_m)
        logits = np.full((len(labels), labels.max() + 1), -np.inf, np.float32)
        for held in (parts == part for part in range(FOLDS)):
            if len(set(labels[~held])) < 2:
                return None
            head = fit_head(features[~held], labels[~held], prior_removed=prior_removed)
            logits[np.ix_(held, head.classes)] = head.logits(features[held])
        return cls(labels, logits, parts)

    def sharpness(self) -> float:
        """Find the factor on the logits with which confidence best foretells being right."""
        # The final head knows every species, so a crown of a species that its head lacked does not count.
        known = np.isfinite(self.logits[np.arange(len(self.labels)), self.labels])
        logits = self.logits[known].astype(float)
        right = logits.argmax(1) == self.labels[known]
        if len(right) < MIN_SCORED:
            return 1

        def loss(factor: float) -> float:
            confidence = softmax(factor * logits, axis=1).max(1)
            return float(log_loss(right, confidence, labels=[False, True]))

        return float(minimize_scalar(loss, bounds=SHARPNESS_LIMITS, options={"xatol": 0.01}).x)

    def scores(self, codes: list[str]) -> dict[str, Any]:
        """`confusion` counts by the labelled species, and then by the species that the head gave."""
        labels, predicted = self.labels, self.logits.argmax(1)
        f1, counts = f1_score(labels, predicted, average=None), confusion_matrix(labels, predicted)
        scorable = [
            label
            for label in range(len(codes))
            if counts[label].sum() >= MIN_SCORED_SPECIES
            and len(set(self.parts[labels == label])) > 1
        ]
        return {
            "accuracy": round(float(np.mean(labels == predicted)), 3),
            "commonest_accuracy": round(float(np.bincount(labels).max() / len(labels)), 3),
            "macro_f1": round(float(f1.mean()), 3),
            "species_f1": {codes[label]: round(float(f1[label]), 3) for label in scorable},
            "confusion": {
                code: {other: count for other, count in zip(codes, row, strict=True) if count}
                for code, row in zip(codes, counts.tolist(), strict=True)
            },
        }
