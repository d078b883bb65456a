"""How a model's outputs become crowns. Each model carries its own, chosen on validation data."""

from dataclasses import dataclass, replace
from math import log

TYPICAL_AREA_M2 = 10.0
MAX_RADIUS_M = 12.0  # of the crowns that a region's margin allows for
MAX_PATH_RADII = 3.0  # the dearest path that a crown grows along, in predicted radii
MAX_REACH_M = 24.0  # and the longest


@dataclass(frozen=True)
class CrownSettings:
    seed_score: float = 0.42  # a peak of the centre map this high competes for ground
    report_score: float = 0.47  # and this high is reported
    size_bonus: float = 0.0  # to that score, for each e-fold of area above TYPICAL_AREA_M2
    seed_overlap: float = 0.2  # IoU of predicted extents above which the weaker seed goes
    edge_cost: float = 1.5
    dip_cost: float = 12.0
    shade_cost: float = 10.0
    dissent_cost: float = 0.2
    min_area_m2: float = 1.5

    def scaled(self, factor: float) -> "CrownSettings":
        """For crowns that are `factor` times as wide."""
        bar = self.report_score + self.size_bonus * log(factor**2)
        return replace(self, report_score=bar, min_area_m2=self.min_area_m2 * factor**2)
