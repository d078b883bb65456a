"""A ridge regression in two steps: first within the field plots, and then between them.

A survey has few plots, but each has many cells. The cells show how the stems change with the crowns
above them, free of whatever sets a whole plot apart, such as its soil or its light. Those slopes are
the prior mean of a Bayesian regression on the plots' totals, which moves them as far as the plots
bear out. With few or similar plots the cells decide, and with many varied plots the plots do.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import softmax

Floats = NDArray[np.float64]

CELL_PENALTY = 10  # The belief that a slope is 0 weighs as much as so many cells.
PLOT_PENALTIES = np.array([0.03, 0.3, 3, 1e6])  # The last one keeps the cells' slopes as they are.


class PlotData(NamedTuple):
    """Standardised predictors and any number of targets, by plot."""

    plots: NDArray[np.intp]  # their numbers
    x: Floats  # plots, predictors
    y: Floats  # plots, targets
    # These are sums of products over a plot's cells, of their differences from the plot.
    cells_xx: Floats  # plots, predictors, predictors
    cells_xy: Floats  # plots, predictors, targets

    def without(self, plot: int) -> "PlotData":
        return PlotData._make(each[self.plots != plot] for each in self)


def predict(data: PlotData, at: Floats) -> Floats:
    """Give the targets for these rows of predictors.

    The second step's penalty is not known, so each of PLOT_PENALTIES is weighted by its marginal
    likelihood for each target, with the intercept and the variance integrated out.
    """
    x, y = data.x - data.x.mean(0), data.y - data.y.mean(0)
    identity = np.eye(x.shape[1])
    within = np.linalg.solve(data.cells_xx.sum(0) + CELL_PENALTY * identity, data.cells_xy.sum(0))
    rest = y - x @ within
    penalties = PLOT_PENALTIES[:, None, None]
    precisions = x.T @ x + penalties * identity
    between = np.linalg.solve(precisions, x.T @ rest)  # penalties, predictors, targets
    squares = ((rest - x @ between) ** 2).sum(1) + (penalties * between**2).sum(1)
    complexity = np.linalg.slogdet(precisions / penalties)[1][:, None]
    weights = softmax(-(complexity + (len(x) - 1) * np.log(squares + 1e-12)) / 2, axis=0)
    slopes = within + np.einsum("kt,kpt->pt", weights, between)
    return np.asarray(data.y.mean(0) + (at - data.x.mean(0)) @ slopes)
