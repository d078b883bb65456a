"""How a model's outputs become crowns. Each model carries its own, chosen on validation data."""

from dataclasses import dataclass

TYPICAL_AREA_M2 = 10.0
MAX_RADIUS_M = 12.0  # of the crowns that a region's margin allows for
MAX_PATH_RADII = 3.0  # the dearest path that a crown grows along, in predicted radii
MAX_REACH_M = 24.0  # and the longest


@dataclass(frozen=True)
class CrownSettings:
    # The network is shown pixels this many times as wide as it was trained on, and so finds crowns that
    # are as much wider. The sizes below hold for a scale of 1, and grow with it.
    scale: float = 1.0
    canopy_odds: float = 1.0  # the odds of canopy are multiplied by this. More widens the outlines
    seed_score: float = 0.42  # a peak of the centre map this high competes for ground
    report_score: float = 0.47  # and this high is reported
    size_bonus: float = 0.0  # to that score, for each e-fold of area above TYPICAL_AREA_M2
    seed_overlap: float = 0.2  # IoU of predicted extents above which the weaker seed goes
    edge_cost: float = 1.5
    dip_cost: float = 12.0
    shade_cost: float = 10.0
    dissent_cost: float = 0.2
    min_area_m2: float = 1.5
    # A crown of the coarse pass counts from this width up. With 0 there is no such pass.
    large_width_m: float = 0.0
    large_score: float = 0.4  # that its peak must reach, with this bonus
    piece_bonus: float = 0.0  # for each e-fold by which the fine crowns under it are wider than 4 m


# For the recipe `general`, whose networks have seen crowns at the coarse pass's scale too.
GENERAL_CROWNS = CrownSettings(
    canopy_odds=3.0,
    seed_score=0.24,
    report_score=0.53,
    size_bonus=0.11,
    seed_overlap=0.32,
    edge_cost=1.7,
    dip_cost=4.0,
    shade_cost=28.0,
    min_area_m2=0.7,
    large_width_m=8.0,
    piece_bonus=0.2,
)
