"""Accuracy and area from a stratified random sample.

These are Stehman's (2014) estimators, which hold for any strata. Where the strata are the map's
classes they are those of Olofsson et al. (2014), who also leave out the finite population factor.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Z95 = 1.96
LARGEST_VARIANCE = 0.25  # of a share. One point cannot show its stratum's


class Estimate(NamedTuple):
    value: float
    ci95: float  # half the interval's width


@dataclass(frozen=True)
class StratifiedSample:
    strata: NDArray[np.intp]  # of each point, from 0; every stratum has a point
    weights: NDArray[np.float64]  # each stratum's share of the area

    def _means(self, values: NDArray) -> NDArray[np.float64]:
        return np.bincount(self.strata, values) / np.bincount(self.strata)

    def share(self, holds: NDArray[np.bool_]) -> float:
        return float(self.weights @ self._means(holds))

    def ratio(self, part: NDArray[np.bool_], whole: NDArray[np.bool_] | None = None) -> Estimate:
        """The share of the area where `whole` holds, or of all, in which `part` does."""
        whole = np.ones_like(part) if whole is None else whole
        if not whole.any():
            return Estimate(np.nan, np.nan)
        value, counts = self.share(part) / self.share(whole), np.bincount(self.strata)
        residuals = part - value * whole
        squares = np.bincount(self.strata, (residuals - self._means(residuals)[self.strata]) ** 2)
        variances = np.where(
            counts > 1, squares / (counts - 1).clip(1), LARGEST_VARIANCE * self._means(whole)
        )
        return Estimate(
            value, Z95 * float(np.sqrt(self.weights**2 @ (variances / counts))) / self.share(whole)
        )

    def accuracy(
        self, right: NDArray[np.bool_], whole: NDArray[np.bool_] | None = None
    ) -> Estimate:
        """A ratio whose interval is never narrower than that of a sample in which all points agree.

        Eight right points show no variance, and yet the truth may be as low as 63 %. That bound is
        Clopper and Pearson's, for as many equal points as these weighted ones are worth (Kish).
        """
        estimate = self.ratio(right, whole)
        weights = (self.weights / np.bincount(self.strata))[self.strata]
        weights = weights if whole is None else weights[whole]
        if not len(weights):
            return estimate
        least = 1 - 0.025 ** (float(weights @ weights) / weights.sum() ** 2)
        return Estimate(estimate.value, max(estimate.ci95, least))
