"""The starter's second stage, for one answer whatever the file: python -m recipes.steady DATA

Each scene is shown twice: as it is, and shifted and worn as resampling or JPEG would wear it. Both
learn from the labels, and they also learn to agree.
"""

from dataclasses import replace

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from mcrown_core.network.architecture import STRIDE
from mcrown_core.network.device import choose_device
from mcrown_core.network.guided import GuidedMCrown
from mcrown_core.network.mcrown import Outputs
from mcrown_core.network.model_file import BUNDLED, read_model
from mcrown_core.training.losses import loss_terms, total_loss
from mcrown_core.training.patches import Batch, Patch, batch_of
from mcrown_core.training.trainer import Schedule, Trainer

from . import starter
from .command_line import arguments

DOWN, ACROSS = 12, 20  # pixels between the two views: whole cells, but no whole token
AGREEMENT = {"classes": 6.0, "centre": 40.0, "extent": 1.0}


def cropped(patch: Patch, top: int, left: int, side: int) -> Patch:
    layers = (patch.rgb, patch.valid, patch.classes, patch.crowns, patch.heights)
    return Patch(*(np.ascontiguousarray(a[top : top + side, left : left + side]) for a in layers))


def worn(patch: Patch, random: Generator) -> Patch:
    rgb, (blur, compress) = patch.rgb, [(1, 0), (0, 1), (1, 1)][random.integers(3)]
    if blur:
        across, down = ([share, 1 - 2 * share, share] for share in random.uniform(0.05, 0.25, 2))
        rgb = np.asarray(cv2.sepFilter2D(rgb, -1, np.array(across), np.array(down)), np.uint8)
    if compress:
        quality = [cv2.IMWRITE_JPEG_QUALITY, int(random.integers(60, 95))]
        stored = cv2.imencode(".jpg", rgb[..., ::-1], quality)[1]
        rgb = np.asarray(cv2.imdecode(stored, cv2.IMREAD_COLOR_RGB), np.uint8)
    return replace(patch, rgb=rgb)


def disagreement(outputs: Outputs) -> Tensor:
    """Between the batch's halves, on the ground that they share."""
    down, across = DOWN // STRIDE, ACROSS // STRIDE
    tree = 1 - outputs.classes.softmax(1)[:, :1]
    fields = {"classes": tree, "centre": outputs.centre.sigmoid(), "extent": outputs.extent}
    canopy, terms = tree.detach().chunk(2)[0][..., down:, across:], []
    for name, field in fields.items():
        plain, shifted = field.chunk(2)
        errors = (plain[..., down:, across:] - shifted[..., :-down, :-across]).square()
        terms.append(AGREEMENT[name] * (errors * canopy if name == "extent" else errors).mean())
    return torch.stack(terms).sum()


def main() -> None:
    options = arguments(__doc__, "starter", steps=1600)
    scene, card, device = starter.scenes(options.data), starter.CARD, choose_device()
    network = GuidedMCrown(card.architecture, card.prior, 1 + len(card.legend))
    network.load_state_dict(read_model(BUNDLED / "starter-1.safetensors").tensors, strict=False)
    weights = starter.weights_of(scene).to(device.torch_device)

    def draw(step: int, random: Generator) -> Batch:
        side, count = (448, 1) if step % 6 == 2 else (256, 3)
        wholes = [scene(side + 32, random) for _ in range(count)]
        plain = [cropped(whole, 0, 0, side) for whole in wholes]
        return batch_of(plain + [worn(cropped(w, DOWN, ACROSS, side), random) for w in wholes])

    def loss_of(batch: Batch) -> Tensor:
        outputs = network(batch.rgb, batch.valid)[0]
        return total_loss(loss_terms(outputs, batch, weights)) + disagreement(outputs)

    schedule = Schedule(options.steps, 8e-4, weight_decay=0.05, checkpoint_every=100, seed=1)
    trainer = Trainer(network, schedule, device)
    for loss in trainer.run(draw, loss_of, options.checkpoint):
        print(trainer.step, f"loss {loss:.3f}", flush=True)
    starter.write_scored(network, options.data, options.output)


if __name__ == "__main__":
    main()
