"""What a species head reads: the trunk's first stages and the image's colours, on a coarse lattice.

Later stages see the whole stand and its light, and so name species worse in the next stand.
"""

from collections.abc import Sequence
from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from .architecture import COLOUR_FEATURES, DESCRIPTOR_STAGES, STRIDE
from .layers import averaged, resized

# Stored heads depend on these. The widths are of log brightness, log red/green and log blue/green.
COLOUR_WIDTHS = (0.3, 0.08, 0.1)
QUARTIC_ROOT = 1.2207440846057596  # of x^4 = x + 1: its powers spread points evenly over a cube
VERSION_2_COLOUR_FEATURES = 128


@cache
def _frequencies(count: int, device: torch.device) -> Tensor:
    numbers = torch.arange(1, count + 1, dtype=torch.float64)
    even = (0.5 + numbers / QUARTIC_ROOT ** torch.arange(1, 4, dtype=torch.float64)[:, None]) % 1
    return (torch.special.ndtri(even) / torch.tensor(COLOUR_WIDTHS)[:, None]).float().to(device)


def _colour_features(rgb: Tensor, count: int) -> Tensor:
    """Give Fourier features of (batch, rows, columns, 3) colours, as (batch, count, rows, columns).

    Their mean over a crown is a smooth histogram of its brightness and colour ratios.
    """
    pixels = rgb.float() + 4
    red, green, blue = pixels.unbind(-1)
    logs = torch.stack([pixels.mean(-1) / 128, red / green, blue / green], dim=-1).log()
    phases = logs @ _frequencies(count // 2, rgb.device)
    return torch.cat([phases.cos(), phases.sin()], dim=-1).permute(0, 3, 1, 2)


def _normalised(stage: Tensor) -> Tensor:
    tokens = stage.permute(0, 2, 3, 1).float()
    return functional.layer_norm(tokens, stage.shape[1:2]).permute(0, 3, 1, 2)


def descriptor_map(
    stages: Sequence[Tensor], rgb: Tensor, valid: Tensor, size: Sequence[int]
) -> Tensor:
    """Average the descriptors' channels onto a lattice of `size`. Pixels without data add no colour."""
    cells = functional.avg_pool2d(rgb.permute(0, 3, 1, 2).float(), STRIDE).permute(0, 2, 3, 1)
    shown = valid[:, None, STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE].float()
    colours = averaged(_colour_features(cells, COLOUR_FEATURES) * shown, size)
    trunk = (averaged(_normalised(stage), size) for stage in stages[:DESCRIPTOR_STAGES])
    return torch.cat([*trunk, colours / averaged(shown, size).clamp_min(1e-6)], dim=1)


def version_2_logits(
    weight: Tensor, stages: Sequence[Tensor], rgb: Tensor, size: Sequence[int]
) -> Tensor:
    """Apply a head of model format 2, without its bias, to each cell.

    Such a head reads all four stages, which are too many channels to keep. It is linear, so the mean
    of these logits over a crown is what it says of the crown's mean features.
    """
    colours = _colour_features(rgb[:, ::2, ::2], VERSION_2_COLOUR_FEATURES)
    layers = [*map(_normalised, stages), functional.avg_pool2d(colours, STRIDE // 2)]
    logits = []
    for layer, own in zip(layers, weight.split([x.shape[1] for x in layers], 1), strict=True):
        part = functional.conv2d(layer, own[:, :, None, None])
        finer = part.shape[-1] > size[-1]
        logits.append(averaged(part, size) if finer else resized(part, size))
    return torch.stack(logits).sum(0)
