"""One-to-one matching of predicted and reference trees."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from ..geo.grid import Geometries


@dataclass(frozen=True)
class Tally:
    hits: int = 0
    predicted: int = 0
    reference: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.hits + other.hits,
            self.predicted + other.predicted,
            self.reference + other.reference,
        )

    @property
    def precision(self) -> float:
        return self.hits / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.hits / max(self.reference, 1)

    @property
    def f1(self) -> float:
        return 2 * self.hits / max(self.predicted + self.reference, 1)


def overlaps(predicted: Geometries, reference: Geometries) -> NDArray[np.float64]:
    """The IoU of every predicted shape with every reference shape, for one plot."""
    iou = np.zeros((len(predicted), len(reference)))
    mine, theirs = shapely.STRtree(reference).query(predicted)
    shared = shapely.area(shapely.intersection(predicted[mine], reference[theirs]))
    iou[mine, theirs] = shared / (
        shapely.area(predicted[mine]) + shapely.area(reference[theirs]) - shared
    )
    return iou


def tally(iou: NDArray[np.float64], threshold: float) -> Tally:
    """Hungarian matching on IoU. A pair above `threshold` is a hit."""
    matched = iou[linear_sum_assignment(iou, maximize=True)]
    return Tally(int((matched > threshold).sum()), *iou.shape)
