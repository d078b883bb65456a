"""From four scales of features to classes (ConvexMix) and to what separates crowns."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from .layers import TopDown, convolution, resized


class ConvexMix(nn.Module):
    """Class logits as a per-pixel convex mix of the scales.

    The paper upsamples wide features, mixes them, and classifies last. The head and the gate are
    linear and the weights sum to one, so classifying first gives the same logits from a few channels.
    """

    def __init__(self, widths: Sequence[int], classes: int, gated: bool = True) -> None:
        super().__init__()
        self.classify = nn.ModuleList(nn.Conv2d(width, classes, 1) for width in widths)
        self.gate = nn.ModuleList(nn.Conv2d(width, len(widths), 1) for width in widths if gated)

    def forward(self, scales: Sequence[Tensor]) -> Tensor:
        size = scales[0].shape[-2:]

        def per_scale(heads: nn.ModuleList) -> Tensor:
            answers = zip(heads, scales, strict=True)
            return torch.stack([resized(head(scale).float(), size) for head, scale in answers])

        logits = per_scale(self.classify)
        if not self.gate:
            return logits.mean(0)
        weights = per_scale(self.gate).sum(0).softmax(1).transpose(0, 1)
        return (weights[:, :, None] * logits).sum(0)


class CrownHead(nn.Module):
    """Per cell: an edge logit, a centre logit, and the log distances to its crown's four sides."""

    def __init__(self, widths: Sequence[int], width: int) -> None:
        super().__init__()
        levels = [width // 2] + [width] * (len(widths) - 1)
        self.project = nn.ModuleList(
            nn.Conv2d(inputs, outputs, 1) for inputs, outputs in zip(widths, levels, strict=True)
        )
        self.merge = TopDown(levels)
        self.refine = convolution(levels[0], levels[0])
        self.predict = nn.Conv2d(levels[0], 6, 1)
        with torch.no_grad():  # start from: edges and centres are rare, crowns ten cells wide
            self.predict.get_parameter("bias").copy_(torch.tensor([-1.5, -2.5, 1.6, 1.6, 1.6, 1.6]))

    def forward(self, scales: Sequence[Tensor]) -> tuple[Tensor, ...]:
        projected = [project(scale) for project, scale in zip(self.project, scales, strict=True)]
        outputs: Tensor = self.predict(self.refine(self.merge(projected)[0]))
        return tuple(outputs.float().split([1, 1, 4], dim=1))
