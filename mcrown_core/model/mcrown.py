"""MCrown (Wen and Chen 2026): an RGB and a depth branch, their blocks, and the decoder."""

from collections.abc import Sequence
from typing import NamedTuple

from torch import Tensor, nn

from .architecture import STRIDE, Architecture
from .attention import CWGLA, BiCoAttn
from .convnext import Trunk
from .decoder import ConvexMix, CrownHead
from .injection import ChannelGain, EdgeGain, boundary_score
from .layers import LayerNorm2d, TopDown, resized


class Outputs(NamedTuple):
    """Each is (batch, channels, rows, columns), in cells."""

    classes: Tensor  # logits; "no tree" first, then the legend in order
    edge: Tensor  # logit
    centre: Tensor  # logit
    extent: Tensor  # log cells to the crown's left, top, right and bottom
    stages: list[Tensor]  # the RGB trunk's own outputs, on which species are taught
    scales: list[Tensor]  # what the decoder reads


class Adapters(nn.Module):
    """Narrow a frozen trunk's stage outputs, and give the fine ones the context of the coarse."""

    def __init__(
        self, stage_widths: Sequence[int], widths: Sequence[int], token_width: int
    ) -> None:
        super().__init__()

        def narrow(inputs: int, outputs: int) -> nn.Module:
            return nn.Sequential(
                LayerNorm2d(inputs), nn.Dropout2d(0.1), nn.Conv2d(inputs, outputs, 1)
            )

        self.narrow = nn.ModuleList(map(narrow, stage_widths, widths))
        self.tokens = narrow(token_width, widths[2]) if token_width else None
        self.merge = TopDown(widths)

    def forward(self, stages: Sequence[Tensor], tokens: Tensor | None) -> list[Tensor]:
        scales = [narrow(stage) for narrow, stage in zip(self.narrow, stages, strict=True)]
        if self.tokens:
            scales[2] = scales[2] + resized(self.tokens(tokens), scales[2].shape[-2:])
        merged: list[Tensor] = self.merge(scales)
        return merged


class StageBlocks(nn.Module):
    """What follows one encoder stage: CW-GLA, then BiCoAttn in stages 1 and 2, then DAI."""

    def __init__(
        self, level: int, rgb_width: int, depth_width: int, heads: int, without: Sequence[str]
    ) -> None:
        super().__init__()
        self.context = nn.Identity() if "cwgla" in without else CWGLA(rgb_width, heads)
        exchanges = level in (1, 2) and "bicoattn" not in without
        self.exchange = BiCoAttn(rgb_width, depth_width) if exchanges else None
        self.inject: nn.Module | None = None
        if "dai" not in without:
            self.inject = EdgeGain() if level < 2 else ChannelGain(rgb_width, depth_width)

    def forward(self, rgb: Tensor, depth: Tensor, prior: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Give the RGB and depth features for the next stage, and the features for the decoder."""
        boundary = boundary_score(prior, rgb.shape[-2:])
        rgb = self.context(rgb)
        if self.exchange:
            rgb, depth = self.exchange(rgb, depth, boundary)
        return rgb, depth, self.inject(rgb, depth, boundary) if self.inject else rgb


class MCrown(nn.Module):
    def __init__(self, architecture: Architecture, classes: int) -> None:
        super().__init__()
        self.rgb = Trunk(architecture.rgb, bands=3)
        self.depth: Trunk | None = None
        self.fourth_band: nn.Module | None = None
        without = architecture.without
        if architecture.early_concatenation:
            self.fourth_band = nn.Conv2d(1, architecture.rgb.widths[0], STRIDE, STRIDE, bias=False)
            nn.init.zeros_(self.fourth_band.weight)  # the pretrained stem starts undisturbed
            without += ("bicoattn", "dai")
        else:
            self.depth = Trunk(architecture.depth, bands=1)
        widths = architecture.adapter_widths or architecture.rgb.widths
        self.adapters: Adapters | None = None
        if architecture.adapter_widths:
            self.rgb.requires_grad_(False)
            self.adapters = Adapters(architecture.rgb.widths, widths, architecture.token_width)
        self.blocks = nn.ModuleList(
            StageBlocks(level, widths[level], depth_width, architecture.heads[level], without)
            for level, depth_width in enumerate(architecture.depth.widths)
        )
        self.mix = ConvexMix(widths, classes, gated="convexmix" not in architecture.without)
        self.crowns = CrownHead(widths, architecture.decoder_width)

    def forward(self, image: Tensor, prior: Tensor, tokens: Tensor | None = None) -> Outputs:
        """`image` is normalised RGB and `prior` lies in 0..1. Sides are multiples of 32."""
        depth = (2 * prior - 1).to(image.dtype)
        extra = self.fourth_band(depth) if self.fourth_band else None
        if self.adapters:
            stages = self.rgb(image, extra)
            adapted = self.adapters(stages, tokens)
        else:
            stages, rgb = [], self.rgb.embed(image, extra)
        depth, scales = self.depth.embed(depth) if self.depth else depth, []
        for level, blocks in enumerate(self.blocks):
            if self.adapters:
                rgb = adapted[level]
            else:
                rgb = self.rgb.stages[level](rgb)
                stages.append(rgb)
            depth = self.depth.stages[level](depth) if self.depth else depth
            rgb, depth, injected = blocks(rgb, depth, prior)
            scales.append(injected)
        edge, centre, extent = self.crowns(scales)
        return Outputs(self.mix(scales), edge, centre, extent, stages, scales)
