"""MCrown together with its depth prior: from raw pixels to outputs."""

import torch
from torch import Tensor, nn

from .architecture import Architecture, PriorSpec
from .layers import constant
from .mcrown import MCrown, Outputs
from .priors import build_prior, normalised

IMAGENET_MEAN = (0.485, 0.456, 0.406)
IMAGENET_STD = (0.229, 0.224, 0.225)


def standardised(rgb: Tensor, valid: Tensor, dtype: torch.dtype) -> Tensor:
    """Turn bytes of (batch, rows, columns, 3) into network input. Pixels without data take the mean."""
    pixels = rgb.float()
    mean, std = (255 * constant(values, rgb.device) for values in (IMAGENET_MEAN, IMAGENET_STD))
    return ((pixels - mean) / std * valid[..., None]).to(dtype).permute(0, 3, 1, 2)


class GuidedMCrown(nn.Module):
    def __init__(self, architecture: Architecture, prior: PriorSpec, classes: int) -> None:
        super().__init__()
        self.prior = build_prior(prior).requires_grad_(False).eval()
        self.mcrown = MCrown(architecture, classes)
        self._fetched: tuple[str, ...] = ("prior.backbone.",)
        if architecture.adapter_widths and architecture.rgb.source:
            self._fetched += ("mcrown.rgb.",)

    def train(self, mode: bool = True) -> "GuidedMCrown":
        super().train(mode)
        self.prior.eval()
        return self

    def set_precision(self, dtype: torch.dtype) -> None:
        """Cast for inference. A transformer's residual stream stays in fp32: in bf16 it would cause
        most of the disagreement with fp32, and save almost no time.
        """
        self.mcrown.to(dtype)
        for name, module in self.prior.named_modules():
            if name == "head" or isinstance(module, nn.Linear):
                module.to(dtype)

    def trained_tensors(self) -> dict[str, Tensor]:
        """Give all but the frozen public backbones."""
        return {k: v for k, v in self.state_dict().items() if not k.startswith(self._fetched)}

    def forward(
        self, rgb: Tensor, valid: Tensor, heights: Tensor | None = None, cached: bool = False
    ) -> tuple[Outputs, Tensor]:
        """Give the outputs and the normalised prior. `valid` and `heights` are (batch, rows, columns).

        With `cached`, `heights` holds what the prior said of this image earlier.
        """
        image = standardised(rgb, valid, next(self.mcrown.parameters()).dtype)
        with torch.no_grad():
            given = None if heights is None else heights[:, None]
            relief, tokens = (
                (given, None) if cached and given is not None else self.prior(image, given)
            )
            prior = normalised(relief, valid[:, None])
        return self.mcrown(image, prior, tokens), prior
