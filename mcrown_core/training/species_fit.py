"""What one round of teaching gives: a head, its scores, and a model file."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray

from ..contract.legend import DEAD, ENOUGH_EXAMPLES, Legend, LegendClass, class_of, extended
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..model.model import Model, SpeciesHead
from ..model.model_file import BASE_PREFIX, CONDITION_PREFIX, TaughtCard, write_model
from .linear_probe import FOLDS, Features, HeldOut, LinearProbe, fit_head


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

    @classmethod
    def fit(cls, codes: list[str], features: Features, positions_m: NDArray[np.float64]) -> Self:
        species, labels, counts = np.unique(
            np.array(codes, str), return_inverse=True, return_counts=True
        )
        if len(species) < 2:
            raise RefusalError(Message.TOO_FEW_SPECIES, count=len(species))
        held_out = HeldOut.of(features, labels, positions_m)
        return cls(
            fit_head(features, labels, held_out.sharpness() if held_out else 1),
            dict(zip(species.tolist(), counts.tolist(), strict=True)),
            held_out.scores(species.tolist()) if held_out else None,
        )

    @classmethod
    def empty(cls, base: Model) -> Self:
        """Give a head without classes, which leaves the species to its base."""
        weight = np.empty((0, base.descriptor_width), np.float32)
        return cls(LinearProbe(weight, weight[:, 0], np.arange(0)), {}, None)

    @property
    def summary(self) -> dict[str, Any]:
        return {"examples": self.examples, "scores": self.scores}

    def legend(self, named: Legend) -> Legend:
        """The head's classes, with the names and colours that `named` has for them."""
        known = {entry.code: entry for entry in named}
        entries = (
            replace(known.get(code, LegendClass.of_code(code)), aliases=())
            for code in self.examples
        )
        return extended((), entries)

    def save(
        self,
        path: Path,
        base: Model,
        named: Legend,
        on_trained_tiles: bool = False,
        condition: Self | None = None,
    ) -> None:
        """Write the head together with its base, whose `dead` is kept unless it was taught.

        `base` is the model that made the descriptors, and `named` the legend of the labels. After
        training, all the base's classes are kept that the head was not taught.
        """
        tensors = {
            prefix + name: torch.from_numpy(getattr(fit.head, name))
            for prefix, fit in {"": self, CONDITION_PREFIX: condition}.items()
            if fit
            for name in SpeciesHead._fields
        }
        tensors |= {BASE_PREFIX + name: tensor for name, tensor in base.base.tensors.items()}
        kept = [
            e
            for e in base.card.legend
            if on_trained_tiles or not self.examples or class_of((e,), DEAD)
        ]
        origin = f"{base.card.description} " if on_trained_tiles else ""
        taught = [
            f"{what} taught from {sum(fit.examples.values())} labelled crowns."
            for what, fit in (("Species", self), ("Conditions", condition))
            if fit and fit.examples
        ]
        card = TaughtCard(
            description=f"{origin}{' '.join(taught)}",
            gsd_m=base.gsd_m,
            credits=base.card.credits,
            scores=self.scores | {"method": f"each of {FOLDS} parts of the map held out in turn"}
            if self.scores
            else {},
            legend=extended(self.legend((*base.card.legend, *named)), kept),
            base_hash=base.base.hash,
            base=base.card,
            on_trained_tiles=on_trained_tiles,
            whole_legend=named,
            conditions=tuple(condition.examples) if condition else (),
            head_gsd_m=base.gsd_m / base.zoom,
        )
        write_model(path, card, tensors)
