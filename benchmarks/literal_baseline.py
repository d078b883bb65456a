"""The paper read literally: Depth Anything V2 Small, then MCrown with a full-resolution decoder.

Both run in fp32, one window at a time. Their weights are random, which does not change the time.
"""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor, nn
from transformers import DepthAnythingConfig, DepthAnythingForDepthEstimation

from mcrown_core.geo.orthophoto import Pixels
from mcrown_core.inference.windows import WINDOW
from mcrown_core.model.architecture import TINY, Architecture
from mcrown_core.model.guided import standardised
from mcrown_core.model.layers import resized
from mcrown_core.model.mcrown import MCrown
from mcrown_core.model.priors import normalised

CLASSES = 11
DECODER_WIDTH = 256  # the paper gives none; this is SegFormer's and the usual FPN's
DEPTH_SIDE = 518


class FullResolutionMix(nn.Module):
    """Section 2.8: upsample each scale, unify the channels, mix, and classify."""

    def __init__(self, widths: Sequence[int]) -> None:
        super().__init__()
        self.unify = nn.ModuleList(nn.Conv2d(width, DECODER_WIDTH, 1) for width in widths)
        self.gate = nn.Conv2d(len(widths) * DECODER_WIDTH, len(widths), 1)
        self.head = nn.Conv2d(DECODER_WIDTH, CLASSES, 1)

    def forward(self, scales: Sequence[Tensor]) -> Tensor:
        wide = [
            unify(resized(scale, (WINDOW, WINDOW)))
            for unify, scale in zip(self.unify, scales, strict=True)
        ]
        weights = self.gate(torch.cat(wide, 1)).softmax(1)
        return self.head(sum(weights[:, [level]] * scale for level, scale in enumerate(wide)))


class NoCrowns(nn.Module):
    """The paper stops at pixels."""

    def forward(self, scales: Sequence[Tensor]) -> tuple[None, None, None]:
        return None, None, None


class LiteralBaseline(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.depth = DepthAnythingForDepthEstimation(
            DepthAnythingConfig()
        )  # its defaults are Small's
        self.mcrown = MCrown(Architecture(rgb=replace(TINY, source=None)), CLASSES)
        self.mcrown.add_module("mix", FullResolutionMix(TINY.widths))
        self.mcrown.add_module("crowns", NoCrowns())
        self.eval()

    @torch.inference_mode()
    def forward(self, pixels: Pixels) -> Tensor:
        rgb, valid = (torch.from_numpy(array[None]).to(self.depth.device) for array in pixels)
        image = standardised(rgb, valid, torch.float32).contiguous()
        depth = self.depth(resized(image, (DEPTH_SIDE, DEPTH_SIDE))).predicted_depth[:, None]
        prior = normalised(resized(depth, (WINDOW, WINDOW)), valid[:, None])
        return self.mcrown(image, prior).classes.argmax(1).cpu()
