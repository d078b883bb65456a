"""A taught species head: linear on the trunk's stage outputs, so it reads crowns and cells alike."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .layers import resized


def _descriptors(stage: Tensor) -> Tensor:
    """(batch, rows, columns, channels), each place scaled to zero mean and unit variance."""
    return functional.layer_norm(stage.permute(0, 2, 3, 1).float(), stage.shape[1:2])


def pooled_features(stages: Sequence[Tensor], weights: Tensor) -> Tensor:
    """Weighted sums of one window's descriptors. `weights` is (crowns, rows, columns) in cells."""
    sums = []
    for stage in stages:
        coarse = functional.avg_pool2d(
            weights, weights.shape[-1] // stage.shape[-1], divisor_override=1
        )
        sums.append(coarse.flatten(1) @ _descriptors(stage)[0].flatten(0, 1))
    return torch.cat(sums, dim=1)


class SpeciesHead(nn.Linear):
    def per_cell(self, stages: Sequence[Tensor], size: Sequence[int]) -> Tensor:
        """Logits whose mean over a crown is the head's answer to the crown's mean descriptor."""
        logits = self.bias[:, None, None]
        weights = self.weight.split([stage.shape[1] for stage in stages], dim=1)
        for stage, weight in zip(stages, weights, strict=True):
            answer = (_descriptors(stage) @ weight.T).permute(0, 3, 1, 2)
            finer = answer.shape[-1] > size[-1]
            logits = logits + (
                functional.interpolate(answer, size, mode="area")
                if finer
                else resized(answer, size)
            )
        return logits
