"""Train the starter on NEON's train plots, onward from starter-1: python -m recipes.starter DATA"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from mcrown_core.contract.legend import NO_DATA, NO_TREE, LegendClass
from mcrown_core.crowns.settings import CrownSettings
from mcrown_core.model.architecture import DINOV2_SMALL, LIGHT, PriorSpec
from mcrown_core.model.device import choose_device
from mcrown_core.model.guided import GuidedMCrown
from mcrown_core.model.model_file import (
    BUNDLED,
    NetworkCard,
    read_model,
    write_model,
)
from mcrown_core.training.augment import random_view, strong_colour_jitter
from mcrown_core.training.losses import class_weights, loss_terms, total_loss
from mcrown_core.training.patches import NOT_OUTLINED, Batch, Patch, batch_of
from mcrown_core.training.trainer import Schedule, Trainer

from . import crowding, dead_trees, neon, validation, weak_outlines
from .command_line import arguments

LOOSE_SITE = "OSBS"  # its boxes may be from another flight

CARD = NetworkCard(
    description="Finds crowns and tells dead ones from living. It names no species.",
    gsd_m=neon.GSD_M,
    legend=(
        LegendClass(dead_trees.TREE, "tree", "Tree", "#ffe11a"),
        LegendClass(dead_trees.DEAD, "dead", "Dead tree", "#ff3d9a"),
    ),
    architecture=replace(LIGHT, token_width=3 * 384),
    prior=PriorSpec("canopy", DINOV2_SMALL),
    crowns=CrownSettings(seed_score=0.3, report_score=0.45, size_bonus=0.1, edge_cost=1.0),
    credits=(neon.CREDIT, dead_trees.CREDIT),
)


def with_bare_surface(patch: Patch, random: Generator) -> Patch:
    """The plots hold hardly any roof, road, lawn or water, so paint plain shapes as "no tree"."""
    side = len(patch.valid)
    shape = (random.uniform(0, side, 2), random.uniform(25, 200, 2), random.uniform(0, 180))
    corners = cv2.boxPoints(shape).astype(np.int32)  # type: ignore[arg-type]
    painted = cv2.fillPoly(np.zeros((side, side), np.uint8), [corners], (1,)) > 0
    colour = random.uniform(20, 230) + random.normal(0, 25, 3)
    mottle = cv2.resize(random.normal(0, 5, (8, 8)), (side, side))
    surface = colour + (mottle + random.normal(0, random.uniform(0, 6), painted.shape))[..., None]
    painted &= patch.valid
    cut = np.isin(patch.crowns, patch.crowns[painted]) & (patch.crowns > 0)
    return replace(
        patch,
        rgb=np.where(painted[..., None], surface.clip(0, 255).astype(np.uint8), patch.rgb),
        classes=np.where(painted, np.uint8(NO_TREE), patch.classes),
        crowns=np.where(painted, 0, np.where(cut, NOT_OUTLINED, patch.crowns)),
    )


def scenes(data: Path) -> Callable[[int, Generator], Patch]:
    """A source of random training scenes of a given side."""
    plots = [
        plot
        for plot in neon.read_plots(data, "train")
        if plot.boxes is not None or plot.lidar is not None
    ]
    crops = dead_trees.read_crops(data, "train")
    patches = dead_trees.with_dead_crowns([weak_outlines.outlined(plot) for plot in plots], crops)
    # Plots with more boxes teach more. Crowns from LiDAR alone are the weakest labels.
    shares = np.array([2.5 if p.boxes is None else 1 + np.sqrt(len(p.boxes)) for p in plots])
    shares[[p.boxes is None or p.path.name.startswith(LOOSE_SITE) for p in plots]] *= 0.6
    crops_by_label = [[crop for crop in crops if crop.label == entry.id] for entry in CARD.legend]

    def scene(side: int, random: Generator) -> Patch:
        plot = patches[random.choice(len(patches), p=shares / shares.sum())]
        patch = random_view(plot, side, 1.0 if random.random() < 0.25 else 1.8, random)
        if random.random() < 0.35:
            patch = crowding.with_crowns_of(random_view(plot, side, 1.8, random), patch, random)
        for _ in range(random.choice([0, 0, 0, 1, 3])):
            choices = crops_by_label[random.integers(2)]
            patch = dead_trees.with_crop_pasted(
                patch, choices[random.integers(len(choices))], random
            )
        if random.random() < 0.08:
            patch = with_bare_surface(patch, random)
        patch = strong_colour_jitter(patch, random)
        return crowding.jpeg_compressed(patch, random) if random.random() < 0.4 else patch

    return scene


def weights_of(scene: Callable[[int, Generator], Patch]) -> Tensor:
    sample = batch_of([scene(256, np.random.default_rng(seed)) for seed in range(100)]).classes
    return class_weights(torch.bincount(sample[sample != NO_DATA], minlength=3))


def write_scored(network: GuidedMCrown, data: Path, path: Path) -> None:
    write_model(path, CARD, network.trained_tensors())
    scores = validation.scores(data, path)
    write_model(path, replace(CARD, scores=scores), network.trained_tensors())
    print(scores)


def main() -> None:
    options = arguments(__doc__, "starter", steps=2500)
    scene = scenes(options.data)

    def draw(step: int, random: Generator) -> Batch:
        # Small patches are varied and cheap. Whole windows show the statistics met in mapping.
        side, count = (448, 3) if step % 6 == 2 else (256, 6)
        return batch_of([scene(side, random) for _ in range(count)])

    torch.manual_seed(0)
    device = choose_device()
    network = GuidedMCrown(CARD.architecture, CARD.prior, 1 + len(CARD.legend))
    network.load_state_dict(read_model(BUNDLED / "starter-1.safetensors").tensors, strict=False)
    weights = weights_of(scene).to(device.torch_device)

    def loss_of(batch: Batch) -> Tensor:
        return total_loss(loss_terms(network(batch.rgb, batch.valid)[0], batch, weights))

    schedule = Schedule(options.steps, 1.5e-3, weight_decay=0.05, checkpoint_every=250, seed=1)
    trainer = Trainer(network, schedule, device)
    for loss in trainer.run(draw, loss_of, options.checkpoint):
        print(trainer.step, f"loss {loss:.3f}", flush=True)
    write_scored(network, options.data, options.output)


if __name__ == "__main__":
    main()
