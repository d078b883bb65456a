"""What one round of teaching gives: a head and its scores."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..contract.legend import ENOUGH_EXAMPLES, Legend, LegendClass, extended
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .linear_probe import PRIOR_REMOVED, Features, HeldOut, LinearProbe, fit_head


def too_few_classes(trait: str, count: int) -> RefusalError:
    if trait == "species":
        return RefusalError(Message.TOO_FEW_SPECIES, count=count)
    return RefusalError(Message.TOO_FEW_CONDITIONS, count=count, limit=ENOUGH_EXAMPLES)


@dataclass(frozen=True)
class SpeciesFit:
    """A head for species. One for conditions is fitted in just the same way."""

    head: LinearProbe
    examples: dict[str, int]  # by code, in the head's order
    scores: dict[str, Any] | None
    held_out: list[str]  # what a head says of each example without its part of the map, if known

    @classmethod
    def fit(
        cls,
        codes: list[str],
        features: Features,
        positions_m: NDArray[np.float64],
        trait: str = "species",
    ) -> Self:
        """Rare species are favoured. Conditions are not, since people report their shares."""
        removed = PRIOR_REMOVED if trait == "species" else 0
        species, labels, counts = np.unique(
            np.array(codes, str), return_inverse=True, return_counts=True
        )
        if len(species) < 2:
            raise too_few_classes(trait, len(species))
        held_out = HeldOut.of(features, labels, positions_m, removed)
        return cls(
            fit_head(features, labels, held_out.sharpness() if held_out else 1, removed),
            dict(zip(species.tolist(), counts.tolist(), strict=True)),
            held_out.scores(species.tolist()) if held_out else None,
            species[held_out.logits.argmax(1)].tolist() if held_out else [],
        )

    @property
    def summary(self) -> dict[str, Any]:
        return {"examples": self.examples, "scores": self.scores}

    def legend(self, named: Legend) -> Legend:
        """Give the head's classes, with the names and colours that `named` has for them."""
        known = {entry.code: entry for entry in named}
        entries = (
            replace(known.get(code, LegendClass.of_code(code)), aliases=())
            for code in self.examples
        )
        return extended((), entries)
