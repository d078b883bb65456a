"""ConvNeXt V1 (Liu et al. 2022), with timm's tensor names, so that timm's weights load as they are.

timm itself is not used, because importing it takes longer than mapping a plot.
"""

import torch
from torch import Tensor, nn

from .architecture import STRIDE, Branch
from .backbones import load_pretrained
from .layers import NORM_EPSILON, LayerNorm2d, Mlp


class Block(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.gamma = nn.Parameter(torch.full((width,), 1e-6))  # a new block is almost the identity
        self.conv_dw = nn.Conv2d(width, width, 7, padding=3, groups=width)
        self.norm = nn.LayerNorm(width, NORM_EPSILON)
        self.mlp = Mlp(width)

    def forward(self, features: Tensor) -> Tensor:
        mixed = self.mlp(self.norm(self.conv_dw(features).permute(0, 2, 3, 1)))
        return features.addcmul(mixed.permute(0, 3, 1, 2), self.gamma[:, None, None])


class Stage(nn.Sequential):
    def __init__(self, inputs: int | None, width: int, depth: int) -> None:
        """A stage halves the resolution, but for the first, whose `inputs` is None."""
        super().__init__()
        if inputs:
            self.downsample = nn.Sequential(LayerNorm2d(inputs), nn.Conv2d(inputs, width, 2, 2))
        self.blocks = nn.Sequential(*(Block(width) for _ in range(depth)))


class Trunk(nn.Module):
    """A ConvNeXt without its classifier. Its stages have strides 4, 8, 16 and 32."""

    def __init__(self, branch: Branch, bands: int) -> None:
        super().__init__()
        widths = branch.widths
        with torch.device("meta" if branch.source else torch.get_default_device()):
            self.stem = nn.Sequential(
                nn.Conv2d(bands, widths[0], STRIDE, STRIDE), LayerNorm2d(widths[0])
            )
            self.stages = nn.ModuleList(map(Stage, (None, *widths), widths, branch.depths))
        if branch.source:
            load_pretrained(self, branch.source)
        else:
            self.apply(_initialise)

    def embed(self, image: Tensor, extra: Tensor | None = None) -> Tensor:
        """Apply the stem. `extra` is what further bands add to its convolution."""
        convolve, norm = self.stem
        embedded: Tensor = norm(convolve(image) if extra is None else convolve(image) + extra)
        return embedded

    def forward(
        self, image: Tensor, extra: Tensor | None = None, stages: int | None = None
    ) -> list[Tensor]:
        """Give the output of every stage, or of the first `stages`."""
        features, outputs = self.embed(image, extra), []
        for stage in list(self.stages)[:stages]:
            features = stage(features)
            outputs.append(features)
        return outputs


def _initialise(module: nn.Module) -> None:
    if isinstance(module, nn.Conv2d | nn.Linear):
        nn.init.normal_(module.weight, std=0.02)
        nn.init.zeros_(module.get_parameter("bias"))
