"""A taught species head: linear on per-cell descriptors, so it reads crowns and cells alike."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from .architecture import STRIDE
from .layers import resized

# Stored heads depend on these. The widths are of log brightness, log red/green and log blue/green.
COLOUR_WIDTHS = (0.3, 0.08, 0.1)
COLOUR_FEATURES = 128
QUARTIC_ROOT = 1.2207440846057596  # of x^4 = x + 1: its powers spread points evenly over a cube


def _colour_frequencies() -> Tensor:
    counts = torch.arange(1, COLOUR_FEATURES // 2 + 1, dtype=torch.float64)
    even = (0.5 + counts / QUARTIC_ROOT ** torch.arange(1, 4, dtype=torch.float64)[:, None]) % 1
    return (torch.special.ndtri(even) / torch.tensor(COLOUR_WIDTHS)[:, None]).float()


def _colours(rgb: Tensor) -> Tensor:
    """Fourier features of each cell's colours. Their mean is a smooth histogram of a crown's."""
    pixels = rgb[:, ::2, ::2].float() + 4
    red, green, blue = pixels.unbind(-1)
    logs = torch.stack([pixels.mean(-1) / 128, red / green, blue / green], dim=-1).log()
    phases = (logs @ _colour_frequencies().to(rgb.device)).permute(0, 3, 1, 2)
    waves = [functional.avg_pool2d(wave(phases), STRIDE // 2) for wave in (torch.cos, torch.sin)]
    return torch.cat(waves, dim=1).permute(0, 2, 3, 1)


def descriptors(stages: Sequence[Tensor], rgb: Tensor) -> list[Tensor]:
    """The trunk's normalised outputs, then the colours, each (batch, rows, columns, channels)."""
    normed = (functional.layer_norm(s.permute(0, 2, 3, 1).float(), s.shape[1:2]) for s in stages)
    return [*normed, _colours(rgb)]


def pooled_features(layers: Sequence[Tensor], weights: Tensor) -> Tensor:
    """Weighted sums of one window's descriptors. `weights` is (crowns, rows, columns) in cells."""
    sums = []
    for layer in layers:
        coarse = functional.avg_pool2d(
            weights, weights.shape[-1] // layer.shape[2], divisor_override=1
        )
        sums.append(coarse.flatten(1) @ layer[0].flatten(0, 1))
    return torch.cat(sums, dim=1)


class SpeciesHead(nn.Linear):
    def per_cell(self, layers: Sequence[Tensor], size: Sequence[int]) -> Tensor:
        """Logits whose mean over a crown is the head's answer to the crown's mean descriptor."""
        logits = self.bias[:, None, None]
        weights = self.weight.split([layer.shape[-1] for layer in layers], dim=1)
        for layer, weight in zip(layers, weights, strict=True):
            answer = (layer @ weight.T).permute(0, 3, 1, 2)
            finer = answer.shape[-1] > size[-1]
            logits = logits + (
                functional.interpolate(answer, size, mode="area")
                if finer
                else resized(answer, size)
            )
        return logits
