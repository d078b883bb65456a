"""Fit the canopy prior's head to NEON's LiDAR heights: python -m recipes.canopy DATA"""

import numpy as np
import torch
from torch import Tensor

from mcrown_core.contract.legend import NO_DATA
from mcrown_core.model.architecture import DINOV2_SMALL, PriorSpec
from mcrown_core.model.device import choose_device
from mcrown_core.model.guided import standardised
from mcrown_core.model.model_file import PriorCard, write_model
from mcrown_core.model.priors import CanopyPrior
from mcrown_core.training.augment import random_view, strong_colour_jitter
from mcrown_core.training.losses import relief_loss
from mcrown_core.training.patches import NOT_OUTLINED, Batch, Patch, batch_of
from mcrown_core.training.trainer import Schedule, Trainer

from . import neon
from .command_line import arguments


def unlabelled(plot: neon.Plot) -> Patch:
    shape = plot.rgb.shape[:2]
    classes, crowns = np.full(shape, NO_DATA, np.uint8), np.full(shape, NOT_OUTLINED, np.int32)
    return Patch(plot.rgb, np.ones(shape, bool), classes, crowns, plot.heights)


@torch.no_grad()
def median_correlation(prior: CanopyPrior, plots: list[neon.Plot]) -> float:
    """Each plot lies in the corner of an empty 512 px window, as it does when mapped."""
    correlations, device = [], next(prior.parameters()).device
    for plot in plots:
        if plot.lidar is None:
            continue
        rows, columns, _ = plot.rgb.shape
        rgb, valid = torch.zeros(1, 512, 512, 3), torch.zeros(1, 512, 512)
        rgb[0, :rows, :columns], valid[0, :rows, :columns] = torch.from_numpy(plot.rgb), 1
        relief = prior(standardised(rgb, valid, torch.float32).to(device))[0].cpu().numpy()
        correlations.append(plot.correlation_with(relief[0, 0, :rows, :columns]))
    return float(np.median(correlations))


def main() -> None:
    options = arguments(__doc__, "canopy", steps=2000)
    patches = [unlabelled(p) for p in neon.read_plots(options.data, "train") if p.lidar is not None]
    validation = neon.read_plots(options.data, "val")
    torch.manual_seed(0)
    prior = CanopyPrior(DINOV2_SMALL)

    def draw(step: int, random: np.random.Generator) -> Batch:
        side, count = (448, 3) if step % 4 == 3 else (256, 7)
        chosen = (patches[index] for index in random.choice(len(patches), count, replace=False))
        return batch_of(
            [strong_colour_jitter(random_view(p, side, 1.7, random), random) for p in chosen]
        )

    def loss_of(batch: Batch) -> Tensor:
        relief, _ = prior(standardised(batch.rgb, batch.valid, torch.float32))
        return relief_loss(relief, batch.heights)

    schedule = Schedule(options.steps, learning_rate=3e-3, weight_decay=0.05, checkpoint_every=250)
    trainer = Trainer(prior, schedule, choose_device())
    for loss in trainer.run(draw, loss_of, options.work / "checkpoint"):
        print(trainer.step, f"loss {loss:.3f}", f"r {median_correlation(prior, validation):.3f}")
    card = PriorCard(
        description="Relative canopy height from RGB: frozen DINOv2-Small with a dense head.",
        gsd_m=neon.GSD_M,
        prior=PriorSpec("canopy", DINOV2_SMALL),
        credits=(neon.CREDIT,),
        scores={
            "median_plot_correlation": round(median_correlation(prior, validation), 3),
            "method": "Pearson's r with LiDAR heights at 0.5 m, on NEON's val plots",
        },
    )
    write_model(options.output, card, prior.head.state_dict())


if __name__ == "__main__":
    main()
