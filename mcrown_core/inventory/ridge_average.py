"""An average of ridge regressions, each weighted by how well it predicts plots that it has not seen.

A survey has few plots, so no single regression can be trusted. The candidates range from the plots'
mean to a fit on every group of predictors. They also differ in how much they learn from the
differences between the cells of one plot, which are many but need not hold between stands. Where
the crowns say little, the average therefore falls back on the plots' mean.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

PENALTIES = (0.03, 0.3, 3.0)  # in plots: the weight of the belief that a slope is 0
CELL_WEIGHTS = (0.0, 1.0, 5.0)  # of all the cells of a plot, beside the plot's own mean
MOST_FOLDS = 12  # With more plots than this, several are held out at a time.


@dataclass(frozen=True)
class PlotData:
    """Standardised predictors and any number of targets, by plot."""

    x: Floats  # plots, predictors
    y: Floats  # plots, targets
    cells_xx: Floats  # plots, predictors, predictors: the covariance between a plot's cells
    cells_xy: Floats  # plots, predictors, targets: likewise

    def subset(self, chosen: NDArray[np.bool_]) -> "PlotData":
        return PlotData(*(each[chosen] for each in (self.x, self.y, self.cells_xx, self.cells_xy)))

    def folds(self) -> Iterator[NDArray[np.bool_]]:
        """Which plots are held out, in turn."""
        numbers = np.arange(len(self.x)) % MOST_FOLDS
        return (numbers == fold for fold in np.unique(numbers))


class RidgeAverage:
    def __init__(self, groups: Sequence[str]) -> None:
        """`groups` names each predictor's group. A candidate takes a group whole or not at all."""
        names = sorted(set(groups))
        subsets = [c for size in range(len(names)) for c in combinations(names, size + 1)]
        candidates = list(product(subsets, PENALTIES, CELL_WEIGHTS))
        self._uses = np.array([np.isin(groups, subset) for subset, _, _ in candidates], float)
        self._penalties, self._cell_weights = np.array([c[1:] for c in candidates]).T[
            ..., None, None
        ]

    def _slopes(self, data: PlotData) -> Floats:
        """(candidates, predictors, targets). The last candidate is the plots' mean."""
        x, y, uses = data.x - data.x.mean(0), data.y - data.y.mean(0), self._uses[..., None]
        xx = (x.T @ x + self._cell_weights * data.cells_xx.sum(0)) * uses * uses.swapaxes(1, 2)
        xy = (x.T @ y + self._cell_weights * data.cells_xy.sum(0)) * uses
        slopes = np.linalg.inv(xx + self._penalties * np.eye(x.shape[1])) @ xy
        return np.concatenate([slopes, np.zeros_like(slopes[:1])])

    def predict(self, data: PlotData, x: Floats) -> Floats:
        """The targets at `x`. Each target weighs the candidates by its own errors.

        The weight is the likelihood of the held-out errors, if they are normal with unknown variance.
        Two plots' worth is taken off its exponent, for the mean and the variance.
        """
        squares = np.full((1, 1), 1e-12)
        for out in data.folds():
            rest = data.subset(~out)
            predicted = rest.y.mean(0) + (data.x[out] - rest.x.mean(0)) @ self._slopes(rest)
            squares = squares + ((predicted - data.y[out]) ** 2).sum(1)
        weights = (squares / squares.min(0)) ** (-(len(data.x) - 2) / 2)
        weights[-1] *= len(PENALTIES) * len(CELL_WEIGHTS)  # The mean counts as a subset of groups.
        slopes = np.einsum("ct,cpt->pt", weights / weights.sum(0), self._slopes(data))
        return np.asarray(data.y.mean(0) + (x - data.x.mean(0)) @ slopes)
