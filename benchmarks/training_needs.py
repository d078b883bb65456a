"""What the paper's recipe asks of a GPU and of its loader: python -m benchmarks.training_needs TILES

Without a GPU, memory is counted and not measured: weights, gradients, AdamW's moments, and every
tensor that autograd keeps for a batch of 4 at 512 px in mixed precision.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from mcrown_core.datasets.examples import exported_examples
from mcrown_core.datasets.tileset import TileSet
from mcrown_core.model.architecture import Architecture, PriorSpec
from mcrown_core.model.device import choose_device
from mcrown_core.model.guided import GuidedMCrown
from mcrown_core.parallel import CORES, prefetch
from mcrown_core.training.dataset import TrainingDataset
from mcrown_core.training.losses import loss_terms, total_loss

from .timing import seconds

BATCHES = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tiles", type=Path, help="an exported set of 512 px tiles")
    folder = parser.parse_args().tiles
    tiles = TileSet.read(folder)
    assert tiles
    examples = exported_examples(folder, tiles)
    dataset = TrainingDataset(examples, examples.items, None, None, patch=512, batch=4)

    def draw(step: int) -> None:
        dataset.draw(step, np.random.default_rng(step))

    for first, threads in enumerate(dict.fromkeys((1, CORES))):
        steps = range(first * BATCHES, (first + 1) * BATCHES)
        taken = seconds(partial(list, prefetch(draw, steps, threads, 2 * threads)))
        print(
            f"The loader draws {4 * BATCHES / taken:.0f} patches a second in {threads} thread(s)."
        )

    device, kept = choose_device(), {}
    network = GuidedMCrown(Architecture(), PriorSpec("none"), 1 + len(dataset.legend))
    network.to(device.torch_device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    batch = dataset.draw(0, np.random.default_rng(0)).to(device.torch_device)

    def keep(tensor: Tensor) -> Tensor:
        kept[tensor.untyped_storage().data_ptr()] = tensor.untyped_storage().nbytes()
        return tensor

    with torch.autograd.graph.saved_tensors_hooks(keep, lambda tensor: tensor), device.autocast():
        weights = dataset.class_weights().to(device.torch_device)
        loss = total_loss(loss_terms(network(batch.rgb, batch.valid)[0], batch, weights))
    state = 4 * sum(parameter.nbytes for parameter in network.parameters())
    print(f"Counted: {sum(kept.values()) / 1e9:.2f} GB kept, and {state / 1e9:.2f} GB of state.")
    if device.torch_device.type == "cuda":
        loss.backward()
        print(f"Measured, without the moments: {torch.cuda.max_memory_reserved() / 1e9:.2f} GB.")


if __name__ == "__main__":
    main()
