"""Eq. 8, and the terms for the outputs that separate crowns. Unlabelled pixels count in none."""

from functools import partial

import torch
from torch import Tensor
from torch.nn import functional

from ..contract.legend import NO_DATA
from ..model.layers import resized
from ..model.mcrown import Outputs
from .patches import ANY_TREE, Batch

TERM_WEIGHTS = {"classes": 1.0, "dice": 0.5, "edge": 1.0, "centre": 8.0, "extent": 2.0}


def class_weights(pixel_counts: Tensor) -> Tensor:
    """Give inverse effective numbers of samples (Cui et al. 2019), with a mean of 1 over the pixels.

    Pixels are far from independent, so a class saturates at a tenth of all labelled pixels.
    """
    counts = pixel_counts.double().clamp_min(1)
    weights = 1 / -torch.expm1(-10 * counts / counts.sum())
    return (weights * counts.sum() / (weights * counts).sum()).float()


def _weighted_mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp_min(1e-6)


def _cross_entropy(
    log_probabilities: Tensor, classes: Tensor, sample_weight: Tensor, weights: Tensor
) -> Tensor:
    """Where only "a tree" is known, any species is right."""
    named = classes < ANY_TREE
    exact = -log_probabilities.gather(1, (classes * named)[:, None])[:, 0]
    losses = torch.where(named, exact, -log_probabilities[:, 1:].logsumexp(1))
    emphasis = torch.where(named, weights[classes * named], weights.min())
    return _weighted_mean(losses, emphasis * sample_weight * (classes != NO_DATA))


def _dice(probabilities: Tensor, classes: Tensor, sample_weight: Tensor) -> Tensor:
    """Give the mean over the classes that the batch holds."""
    named = classes < ANY_TREE
    counted = sample_weight * named
    ids, weights = (classes * named).flatten(), counted.flatten()
    right = probabilities.gather(1, (classes * named)[:, None]).flatten() * weights
    zeros = probabilities.new_zeros(probabilities.shape[1])
    overlap, sizes = zeros.index_add(0, ids, right), zeros.index_add(0, ids, weights)
    dice = 2 * overlap / ((probabilities * counted[:, None]).sum((0, 2, 3)) + sizes).clamp_min(1e-6)
    return _weighted_mean(1 - dice, sizes > 0)


def _box_overlap(extent: Tensor, truth: Tensor) -> Tensor:
    """Give the IoU of two boxes that are given by their sides' distances from one point."""

    def area(sides: Tensor) -> Tensor:
        return (sides[:, 0] + sides[:, 2]) * (sides[:, 1] + sides[:, 3])

    shared = area(torch.minimum(extent, truth))
    return shared / (area(extent) + area(truth) - shared)


def crown_loss_terms(
    edge: Tensor, centre: Tensor, extent: Tensor, batch: Batch
) -> dict[str, Tensor]:
    binary = partial(functional.binary_cross_entropy_with_logits, reduction="none")
    # Quality focal loss (Li et al. 2020): cells that are already right fall silent.
    focus = (centre[:, 0].sigmoid() - batch.centre).square()
    overlap = _box_overlap(extent.clamp(-3, 6).exp(), batch.extent)
    return {
        "edge": _weighted_mean(binary(edge[:, 0], batch.edge), batch.edge_weight),
        "centre": _weighted_mean(focus * binary(centre[:, 0], batch.centre), batch.centre_weight),
        "extent": _weighted_mean(-overlap.log(), batch.extent_weight),
    }


def loss_terms(outputs: Outputs, batch: Batch, weights: Tensor) -> dict[str, Tensor]:
    classes = batch.classes.long()
    log_probabilities = resized(outputs.classes, classes.shape[-2:]).log_softmax(1)
    return {
        "classes": _cross_entropy(log_probabilities, classes, batch.sample_weight, weights),
        "dice": _dice(log_probabilities.exp(), classes, batch.sample_weight),
        **crown_loss_terms(outputs.edge, outputs.centre, outputs.extent, batch),
    }


def total_loss(terms: dict[str, Tensor]) -> Tensor:
    return torch.stack([TERM_WEIGHTS[name] * term for name, term in terms.items()]).sum()


def relief_loss(relief: Tensor, heights: Tensor) -> Tensor:
    """Give the canopy prior's error in tens of metres, plus one less each patch's correlation."""
    known = heights.isfinite()
    truth, relief = heights.nan_to_num(0) / 10, relief[:, 0]
    count = known.sum((1, 2), keepdim=True).clamp_min(1)

    def centred(values: Tensor) -> Tensor:
        return ((values - (values * known).sum((1, 2), keepdim=True) / count) * known).flatten(1)

    correlation = functional.cosine_similarity(centred(relief), centred(truth))
    has_relief = centred(truth).square().sum(1) / count.flatten() > 0.1**2
    error = functional.smooth_l1_loss(relief, truth, reduction="none", beta=0.2)
    return 0.5 * _weighted_mean(error, known) + _weighted_mean(1 - correlation, has_relief)
