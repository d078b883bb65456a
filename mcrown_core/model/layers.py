"""Small pieces that the backbones, the adapters, the decoder and the canopy prior share."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional

NORM_EPSILON = 1e-6  # of ConvNeXt's and DINOv2's layer norms


class LayerNorm2d(nn.LayerNorm):
    """A layer norm over the channels of (batch, channels, rows, columns)."""

    def __init__(self, width: int) -> None:
        super().__init__(width, NORM_EPSILON)

    def forward(self, features: Tensor) -> Tensor:
        return super().forward(features.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


class Mlp(nn.Sequential):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.fc1 = nn.Linear(width, 4 * width)
        self.act = nn.GELU()
        self.fc2 = nn.Linear(4 * width, width)


@cache
def constant(values: tuple[float, ...], device: torch.device) -> Tensor:
    """Upload once: making a tensor from a list in each pass would make the host wait for a GPU."""
    with torch.inference_mode(False):  # training may be the next to use it
        return torch.tensor(values, device=device)


def averaged(features: Tensor, size: Sequence[int]) -> Tensor:
    """Shrink to `size` by area. MPS cannot unless the sizes divide, so the CPU then stands in."""
    if features.is_mps and any(a % b for a, b in zip(features.shape[-2:], size, strict=True)):
        return averaged(features.cpu(), size).to(features.device)
    return functional.adaptive_avg_pool2d(features, (size[0], size[1]))


def resized(features: Tensor, size: Sequence[int]) -> Tensor:
    if tuple(features.shape[-2:]) == tuple(size):
        return features
    return functional.interpolate(features, size=tuple(size), mode="bilinear")


def convolution(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, stride, padding=1, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class TopDown(nn.Module):
    """Pass context from coarse scales to fine ones. Scales are listed finest first."""

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.narrow = nn.ModuleList(nn.Conv2d(coarse, fine, 1) for fine, coarse in pairwise(widths))
        self.refine = nn.ModuleList(convolution(width, width) for width in widths)

    def forward(self, scales: Sequence[Tensor]) -> list[Tensor]:
        refined = [self.refine[-1](scales[-1])]
        for level in reversed(range(len(scales) - 1)):
            context = resized(self.narrow[level](refined[0]), scales[level].shape[-2:])
            refined.insert(0, self.refine[level](scales[level] + context))
        return refined
