"""Writing a taught model: a network with a species head, a condition head, or both."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

import torch

from ..contract.legend import DEAD, Legend, class_of, extended
from ..model.model import Model, SpeciesHead
from ..model.model_file import (
    BASE_PREFIX,
    CONDITION_PREFIX,
    ModelFile,
    TaughtCard,
    write_model,
)
from .linear_probe import FOLDS
from .species_fit import SpeciesFit

PREFIXES = {"species": "", "condition": CONDITION_PREFIX}  # of each trait's tensors


def _kept_traits(earlier: ModelFile, taught: Collection[str]) -> list[str]:
    """Give the traits that the earlier model has a head for, and that are not taught anew."""
    return [
        trait
        for trait, prefix in PREFIXES.items()
        if trait not in taught and len(earlier.tensors.get(f"{prefix}bias", ()))
    ]


def kept_gsd_m(earlier: ModelFile, taught: Collection[str]) -> float | None:
    """Both heads read the same descriptors, so one that is kept decides their resolution."""
    keeps = isinstance(earlier.card, TaughtCard) and _kept_traits(earlier, taught)
    return earlier.card.head_gsd_m if keeps else None  # type: ignore[attr-defined]


def write_taught(
    path: Path,
    describer: Model,
    fits: Mapping[str, SpeciesFit],
    named: Legend,
    earlier: ModelFile,
    on_trained_tiles: bool = False,
) -> None:
    """Write the heads in `fits`, by trait, on the network that described their crowns.

    A head of the `earlier` model stays unless its trait was taught. So does the network's `dead`,
    and after training all its classes do. `named` is the legend of the labels.
    """
    network = describer.card
    tensors = {"weight": torch.empty(0, describer.descriptor_width), "bias": torch.empty(0)}
    tensors |= {BASE_PREFIX + name: tensor for name, tensor in describer.base.tensors.items()}
    counts = " and ".join(f"{sum(f.examples.values())} {trait} labels" for trait, f in fits.items())
    card = TaughtCard(
        description=f"{network.description} " * on_trained_tiles + f"Taught from {counts}.",
        gsd_m=describer.gsd_m,
        credits=network.credits,
        legend=network.legend,
        base_hash=describer.base.hash,
        base=network,
        on_trained_tiles=on_trained_tiles,
        whole_legend=named,
        head_gsd_m=describer.gsd_m / describer.zoom,
    )
    for trait in _kept_traits(earlier, fits):
        names = [PREFIXES[trait] + name for name in SpeciesHead._fields]
        tensors |= {name: earlier.tensors[name] for name in names}
        fields = ("legend", "scores") if trait == "species" else ("conditions",)
        card = replace(card, **{field: getattr(earlier.card, field) for field in fields})
        card = replace(card, description=f"{card.description} Its {trait} head is an earlier one.")
    for trait, fit in fits.items():
        for name in SpeciesHead._fields:
            tensors[PREFIXES[trait] + name] = torch.from_numpy(getattr(fit.head, name))
    if condition := fits.get("condition"):
        card = replace(card, conditions=tuple(condition.examples))
    if species := fits.get("species"):
        kept = [e for e in network.legend if on_trained_tiles or class_of((e,), DEAD)]
        method = {"method": f"each of {FOLDS} parts of the map held out in turn"}
        card = replace(
            card,
            legend=extended(species.legend((*network.legend, *named)), kept),
            scores=species.scores | method if species.scores else {},
        )
    write_model(path, card, tensors)


def summary_of(fits: Mapping[str, SpeciesFit]) -> dict[str, object]:
    """Give the species head's examples and scores, with those of the condition head under `condition`."""
    species, condition = fits.get("species"), fits.get("condition")
    return (species.summary if species else {"examples": {}, "scores": None}) | {
        "condition": condition and condition.summary
    }
