"""From the evidence on a tree to what became of it.

A model flickers from flight to flight, and the light changes every pixel. So a change is claimed only
where two kinds of evidence agree, and each is judged against what is usual for this pair of flights.

Each finding has a degree from 0 to 1, which passes one half at its threshold. Findings are joined by
their minimum (`all_of`) or their maximum (`any_of`), and a verdict's degree is its confidence.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.special import expit
from scipy.stats import median_abs_deviation, siegelslopes

from ..contract.change_layer import (
    BLUR,
    DIED,
    GONE,
    MISSED,
    MIXED,
    NEW,
    NOT_IMAGED,
    NOT_MAPPED,
    SAME,
    SEASON,
    SHADOW,
    UNALIGNED,
    UNCERTAIN,
)
from ..contract.legend import DEAD, NOT_A_SPECIES

Degrees = NDArray[np.float64]

LEAST_SEEN = 0.5  # of a crown
FEW = 10  # trees, which are too few to tell what is usual
NEAR_TIE_M, FAR_TIE_M = 15, 60
# Leaf fall is suspected if more than these shares of the trees have lost their green.
STANDING_BARE, ALL_BARE, SPECIES_BARE = 0.2, 0.6, 0.7
ALL_NEW = 0.5  # and leaves that have come out, if more than this share is new


def above(values: ArrayLike, threshold: float, width: float) -> Degrees:
    """It is 0.88 at `width` above the threshold, and 0 where a value is missing."""
    return np.nan_to_num(expit(2 * (np.asarray(values, float) - threshold) / width))


def below(values: ArrayLike, threshold: float, width: float) -> Degrees:
    return above(-np.asarray(values, float), -threshold, width)


def all_of(*findings: ArrayLike) -> Degrees:
    return np.min(np.array(np.broadcast_arrays(*findings), float), axis=0)


def any_of(*findings: ArrayLike) -> Degrees:
    return np.max(np.array(findings, float), axis=0)


def _spread(values: pd.Series) -> float:
    return float(median_abs_deviation(values, scale="normal"))


@dataclass(frozen=True)
class Usual:
    """How the unchanged trees of a pair of flights differ. The defaults serve if there are few."""

    likeness: float = 0.3
    likeness_spread: float = 0.2
    green_gain: float = 1.0  # the new greenness is about gain * old + offset
    green_offset: float = 0.0
    green_spread: float = 0.03
    brightening: float = 0.0
    roughening: float = 0.0
    sharpening: float = 0.0
    leaf_fall: bool = False
    bare_species: frozenset[str] = frozenset()
    leaf_flush: bool = False

    @classmethod
    def of(cls, sample: pd.DataFrame) -> Self:
        seen = sample[sample["is_tree"] & (sample["mapped"] >= LEAST_SEEN)].dropna(
            subset="likeness"
        )
        old = seen[seen["old_id"].notna()]
        standing = old[old["canopy"] >= LEAST_SEEN]
        # Trees near a tie point are mostly unchanged, even if most of the forest was felled.
        tied = standing[standing["tie_distance_m"] < NEAR_TIE_M]
        trees, usual = tied if len(tied) >= 2 * FEW else standing, cls()
        if len(trees) >= FEW:
            some = trees[:: 1 + len(trees) // 500]
            gain = float(
                np.nan_to_num(siegelslopes(some["green"], some["green_before"])[0]).clip(0.5, 1.5)
            )
            rest = trees["green"] - gain * trees["green_before"]
            usual = cls(
                trees["likeness"].median(),
                _spread(trees["likeness"]),
                gain,
                rest.median(),
                _spread(rest),
                (trees["brightness"] - trees["brightness_before"]).median(),
                trees["roughening"].median(),
                trees["sharpening_around"].median(),
            )
        return usual._with_season(
            seen[seen["mapped_before"].ge(LEAST_SEEN) | seen["old_id"].notna()]
        )

    def _with_season(self, trees: pd.DataFrame) -> Self:
        found, is_old = findings(trees, self), trees["old_id"].notna().to_numpy()
        if is_old.sum() < FEW:
            return self
        standing, bare = found.died[is_old] > 0.5, any_of(found.died, found.gone)[is_old] > 0.5
        # A loss that most trees share is part of what is usual, so it shows only in the greenness itself.
        living = trees[is_old & ~trees["condition_before"].isin([DEAD])]
        faded = living["green"].median() < living["green_before"].median() / 4
        by_species = (
            pd.Series(bare).groupby(trees["species"][is_old].to_numpy()).agg(["mean", "size"])
        )
        species = by_species.index[
            (by_species["mean"] > SPECIES_BARE) & (by_species["size"] >= FEW)
        ]
        return replace(
            self,
            leaf_fall=bool(faded or standing.mean() > STANDING_BARE or bare.mean() > ALL_BARE),
            bare_species=frozenset(species) - NOT_A_SPECIES,
            leaf_flush=bool((found.new > 0.5).mean() > ALL_NEW),
        )


class Findings(NamedTuple):
    """For each tree, before shadow, blur and the season are allowed for."""

    same: Degrees
    died: Degrees
    gone: Degrees
    new: Degrees
    stood: Degrees  # a crown of the new map alone was there before
    felled: Degrees  # by its height
    shadow: Degrees
    blur: Degrees


def findings(trees: pd.DataFrame, usual: Usual) -> Findings:
    expected = usual.green_gain * trees["green_before"] + usual.green_offset
    fading, spread = expected - trees["green"], max(usual.green_spread, 0.012)
    brightening = trees["brightness"] - trees["brightness_before"] - usual.brightening
    roughening = trees["roughening"] - usual.roughening
    is_old = trees["old_id"].notna().to_numpy()

    # Its own pattern of branches is found again, or is missing where other trees' is found.
    alike = above(trees["likeness"], max(0.45, usual.likeness - 0.35), 0.15)
    unlike = below(trees["likeness"], usual.likeness - max(0.35, 3 * usual.likeness_spread), 0.1)
    recoloured = above(fading.abs(), 2.5 * spread, spread)
    relit = above(brightening.abs(), 0.12, 0.05)
    differs = all_of(1 - alike, any_of(recoloured, all_of(relit, unlike)))

    canopy, canopy_before = (above(trees[name], 0.4, 0.2) for name in ("canopy", "canopy_before"))
    smoother, rougher = (all_of(unlike, above(sign * roughening, 0.3, 0.15)) for sign in (-1, 1))
    tall = above(trees["height_before_m"], 3, 1)
    share_of_height = trees["mean_height"] / trees["height_before_m"]
    felled = all_of(tall, below(share_of_height, 0.2, 0.1), 1 - alike)
    standing = all_of(tall, above(share_of_height, 0.5, 0.1))
    # Bare branches are rough, or are mapped as dead. Brown that is neither is the ground.
    faded = above(fading, 4 * spread, 1.5 * spread)
    ground = all_of(unlike, faded, below(roughening, -0.1, 0.1), below(trees["dead"], 0.5, 0.2))
    gone = any_of(felled, all_of(differs, any_of(1 - canopy, smoother, ground), 1 - standing))

    greyed = all_of(faded, above(fading / expected.clip(0.01), 0.5, 0.2))
    fading_alone = trees["greening_around"] - trees["green"] + trees["green_before"]
    looks_dead = all_of(above(trees["dead"], 0.5, 0.2), above(fading, 2.5 * spread, spread))
    was_alive = ~trees["condition_before"].isin([DEAD]).to_numpy()
    died = any_of(looks_dead, all_of(greyed, above(fading_alone, 0.035, 0.015), 1 - unlike))
    died = all_of(died, was_alive, any_of(canopy, alike, standing), 1 - gone)

    unchanged = all_of(any_of(canopy, alike, standing), 1 - all_of(unlike, 1 - standing))
    same = all_of(unchanged, 1 - all_of(greyed, was_alive), 1 - gone)
    # A prediction on ground that has since grown a tree was no tree. A person's crown was.
    outgrown = all_of(
        ~trees["vouched"].to_numpy(bool), was_alive, rougher, above(-fading, 0, spread)
    )
    new = all_of(differs, np.where(is_old, outgrown, any_of(1 - canopy_before, rougher)))
    stood = all_of(any_of(canopy_before, alike), 1 - unlike, 1 - new)
    # What hides a tree is looked for in the flight that seems to lack it.
    hidden = np.where(is_old & (new <= 0.5), -1, 1)
    shadow = above(hidden * brightening, 0.5, 0.15)
    blur = above(hidden * (trees["sharpening_around"] - usual.sharpening), 0.2, 0.1)
    return Findings(same, died, gone, all_of(new, canopy), stood, felled, shadow, blur)


def judged(trees: pd.DataFrame, usual: Usual) -> pd.DataFrame:
    """Add `change`, `confidence` and `reason` to rows of evidence."""
    found, is_old = findings(trees, usual), trees["old_id"].notna().to_numpy()
    bare = usual.leaf_fall | trees["species"].isin(usual.bare_species).to_numpy()
    clear = all_of(1 - found.shadow, 1 - found.blur)
    aligned = below(trees["tie_distance_m"], FAR_TIE_M, 10)
    degrees = {
        SAME: all_of(np.where(is_old, found.same, found.stood), 1 - found.died, aligned),
        DIED: all_of(any_of(is_old, found.stood), found.died, clear, ~bare),
        GONE: all_of(is_old, found.gone, any_of(clear, found.felled), ~bare),
        NEW: all_of(found.new, clear, not usual.leaf_flush, aligned),
    }
    table = np.array(list(degrees.values()))
    change, confidence = np.array(list(degrees), object)[table.argmax(0)], table.max(0)
    doubts = {
        SEASON: np.where(found.new > 0.5, usual.leaf_flush, bare),
        SHADOW: found.shadow,
        BLUR: found.blur,
        UNALIGNED: 1 - aligned,
    }
    doubt = np.select([degree > 0.5 for degree in doubts.values()], list(doubts), MIXED)
    reason = np.where(~is_old & (change != NEW), MISSED, np.array(None))
    unsure = confidence <= 0.5
    change[unsure], reason[unsure] = UNCERTAIN, doubt[unsure]

    is_tree = trees["is_tree"].to_numpy(bool)
    unseen = is_tree & (np.where(is_old, trees["mapped"], trees["mapped_before"]) < LEAST_SEEN)
    change[unseen], confidence[unseen] = NOT_IMAGED, 1
    reason[unseen] = np.where(is_old, np.array(None), NOT_MAPPED)[unseen]
    change[~is_tree] = None
    return trees.assign(change=change, confidence=confidence.round(2), reason=reason)
