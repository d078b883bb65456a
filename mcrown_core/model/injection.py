"""Depth-adaptive injection, DAI (eq. 5-7)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .layers import averaged

FLAT = 1e-4  # a range of gradients below this is rounding, not relief


def boundary_score(depth: Tensor, size: torch.Size) -> Tensor:
    """Eq. 5: the Sobel magnitude of the resized depth, scaled to 0..1 in each window."""
    small = averaged(depth.float(), size)
    padded = functional.pad(small, (1, 1, 1, 1), "replicate")
    across = padded[..., 2:] - padded[..., :-2]
    down = padded[..., 2:, :] - padded[..., :-2, :]
    magnitude = torch.hypot(
        across[..., :-2, :] + 2 * across[..., 1:-1, :] + across[..., 2:, :],
        down[..., :-2] + 2 * down[..., 1:-1] + down[..., 2:],
    )
    low, high = magnitude.amin((2, 3), keepdim=True), magnitude.amax((2, 3), keepdim=True)
    return (magnitude - low) / (high - low).clamp_min(FLAT)


class EdgeGain(nn.Module):
    """Stages 0 and 1: amplify the features where the depth changes."""

    def forward(self, rgb: Tensor, depth: Tensor, boundary: Tensor) -> Tensor:
        return rgb * (1 + boundary).to(rgb.dtype)


class ChannelGain(nn.Module):
    """Stages 2 and 3: amplify the channels that the pooled depth features call for (eq. 6)."""

    def __init__(self, rgb_width: int, depth_width: int) -> None:
        super().__init__()
        self.project = nn.Linear(depth_width, rgb_width, bias=False)

    def forward(self, rgb: Tensor, depth: Tensor, boundary: Tensor) -> Tensor:
        gain: Tensor = 1 + self.project(depth.mean((2, 3))).sigmoid()
        return rgb * gain[:, :, None, None]
