"""How a model's outputs become crowns. Each model carries its own, chosen on validation data."""

from dataclasses import dataclass

MAX_RADIUS_M = 12.0
MAX_PATH_RADII = 2.0  # the dearest path that a crown grows along, in predicted radii


@dataclass(frozen=True)
class CrownSettings:
    seed_score: float = 0.3  # a peak of the centre map this high competes for ground
    report_score: float = 0.4  # and this high is reported
    seed_overlap: float = 0.3  # IoU of predicted extents above which the weaker seed goes
    edge_cost: float = 2.0
    dip_cost: float = 4.0
    dissent_cost: float = 0.5
    min_area_m2: float = 1.0
