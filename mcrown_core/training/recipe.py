"""The recipes of `mcrown train`, and the network that each starts with."""

import math
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from ..contract.jobs.training import DEFAULT_DEPTH_MODEL, LOSS_SWITCHES, MODULES
from ..contract.legend import Legend, class_of
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..datasets.examples import Examples
from ..datasets.tileset import DEPTH, HEIGHTS
from ..model.architecture import (
    DINOV2_SMALL,
    GENERAL,
    LIGHT,
    SIDE_MULTIPLE,
    Architecture,
    PriorSpec,
)
from ..model.cpu_kernels import speed_up
from ..model.guided import GuidedMCrown
from ..model.model import Model
from ..model.model_file import fit_canopy_head
from ..model.priors import CanopyPrior, named_prior
from .losses import loss_terms, total_loss
from .patches import Batch
from .trainer import Schedule

VALIDATIONS = 10
PATCH_M = 25.6  # of the short recipes' patches: a few crowns and their neighbours
PAPER_PATCH = 512


def _schedule(name: str, frozen: bool, tiles: int) -> Schedule:
    if name == "paper":
        return Schedule()
    if name in ("light", "general"):
        return Schedule(3000 if name == "light" else 20_000, learning_rate=2e-3, weight_decay=0.05)
    steps = int(np.clip(10 * tiles, 400, 4000))
    return Schedule(steps, 1e-3, weight_decay=0.05) if frozen else Schedule(steps)


@dataclass(frozen=True)
class Recipe:
    name: str
    architecture: Architecture
    prior: PriorSpec
    schedule: Schedule
    batch: int
    patch: int
    dropped_terms: tuple[str, ...]
    relief_layer: str | None  # of the tiles, which stands in for running the prior
    warm_start: bool  # whether the weights begin as the starting model's

    @classmethod
    def chosen(
        cls,
        examples: Examples,
        start: Model,
        *,
        recipe: str,
        warm_start: bool,
        prior: str | None,
        depth_model: str,
        steps: int | None,
        batch: int,
        patch: int | None,
        learning_rate: float | None,
        seed: int,
        without: tuple[str, ...],
        early_concatenation: bool,
    ) -> Self:
        shapes = {
            "fine-tune": start.card.architecture,
            "light": LIGHT,
            "general": GENERAL,
            "paper": Architecture(),
        }
        architecture, known = shapes[recipe], [start.card.prior, examples.stored_prior]
        kind = prior or (start.card.prior.kind if recipe == "fine-tune" else "canopy")
        named = kind == "depth-anything-v2" and depth_model != DEFAULT_DEPTH_MODEL
        spec = next((spec for spec in known if spec and spec.kind == kind and not named), None)
        spec = spec or named_prior(kind, depth_model)
        tokens_from = PriorSpec("canopy", DINOV2_SMALL) if recipe == "general" else start.card.prior
        architecture = replace(
            architecture,
            token_width=architecture.token_width if spec == tokens_from else 0,
            without=tuple(sorted({*architecture.without, *set(without) & set(MODULES)})),
            early_concatenation=architecture.early_concatenation or early_concatenation,
        )
        if warm_start and recipe != "fine-tune" and architecture != start.card.architecture:
            raise RefusalError(Message.NO_WARM_START, start=start.name, recipe=recipe)
        if not examples.can_run(spec):
            raise RefusalError(Message.TILES_NEED_HEIGHTS, path=examples.folder)
        stored = spec == examples.stored_prior and not architecture.token_width
        usual = _schedule(recipe, bool(architecture.adapter_widths), len(examples.items))
        steps = steps or usual.steps
        schedule = replace(
            usual,
            steps=steps,
            learning_rate=learning_rate or usual.learning_rate,
            checkpoint_every=min(usual.checkpoint_every, math.ceil(steps / VALIDATIONS)),
            seed=seed,
        )
        largest = max(max(example.box.shape) for example in examples.items)
        side = patch or min(
            PAPER_PATCH, largest, math.inf if recipe == "paper" else PATCH_M / examples.gsd_m
        )
        return cls(
            recipe,
            architecture,
            spec,
            schedule,
            batch,
            SIDE_MULTIPLE * max(2, round(side / SIDE_MULTIPLE)),
            tuple(term for switch, term in LOSS_SWITCHES.items() if switch in without),
            HEIGHTS if kind == "measured" else DEPTH if stored else None,
            warm_start or recipe == "fine-tune",
        )

    @property
    def fine_tunes(self) -> bool:
        return self.name == "fine-tune"

    def network(self, legend: Legend, start: Model) -> GuidedMCrown:
        torch.manual_seed(self.schedule.seed)
        network = GuidedMCrown(self.architecture, self.prior, 1 + len(legend))
        tensors = start.base.tensors
        if self.warm_start and self.prior == start.card.prior:
            network.load_state_dict(
                {k: v for k, v in tensors.items() if k.startswith("prior.")}, False
            )
        elif self.prior.kind == "canopy":
            fit_canopy_head(network.prior)
        if self.warm_start:
            network.load_state_dict(_carried_over(tensors, start.card.legend, legend), strict=False)
        if start.device.torch_device.type == "cpu":
            _speed_up_backbones(network, self.architecture, start.device.dtype)
        return network

    def loss(self, network: GuidedMCrown, weights: Tensor, batch: Batch) -> Tensor:
        outputs, _ = network(batch.rgb, batch.valid, batch.heights, cached=bool(self.relief_layer))
        terms = loss_terms(outputs, batch, weights)
        return total_loss({name: t for name, t in terms.items() if name not in self.dropped_terms})


def _speed_up_backbones(network: GuidedMCrown, shape: Architecture, dtype: torch.dtype) -> None:
    """The frozen public backbones are never saved, so they can run as they do in a map."""
    if shape.plain_trunk and shape.rgb.source:
        speed_up(network.mcrown.rgb.to(dtype), dtype)
    if isinstance(network.prior, CanopyPrior):
        for module in network.prior.backbone.modules():
            if isinstance(module, torch.nn.Linear):
                module.to(dtype)
        speed_up(network.prior.backbone, dtype)


def _carried_over(tensors: dict[str, Tensor], old: Legend, new: Legend) -> dict[str, Any]:
    """Each class keeps its row of the classifier. New ones share what an average tree had."""
    rows = {
        entry.id: row for row, known in enumerate(old, 1) if (entry := class_of(new, known.code))
    }
    spare = [row for row in range(1, len(old) + 1) if row not in rows.values()]
    spare, added = spare or list(range(1, len(old) + 1)), len(new) - len(rows)
    carried = {name: t for name, t in tensors.items() if name.startswith("mcrown.")}
    for name, tensor in carried.items():
        if name.startswith("mcrown.mix.classify."):
            fresh = tensor[spare].float().mean(0) - name.endswith("bias") * math.log(max(added, 1))
            classes = (tensor[rows[e.id]].float() if e.id in rows else fresh for e in new)
            carried[name] = torch.stack([tensor[0].float(), *classes])
    return carried
