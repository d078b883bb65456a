"""The frozen depth priors. Each gives "larger is higher" on the image's own pixels."""

from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .architecture import DINOV2_SMALL, STRIDE, PriorSpec, Source
from .backbones import WEIGHTS, fetch, pinned, refusing_damage
from .dinov2 import PATCH, Dinov2
from .layers import LayerNorm2d, TopDown, constant, convolution, resized

PERCENTILES = (0.02, 0.98)

Relief = tuple[Tensor, Tensor | None]  # raw depth, and the features behind it if there are any


def normalised(depth: Tensor, valid: Tensor) -> Tensor:
    """Scale each window to 0..1 between two percentiles of its valid pixels. The rest is 0."""
    depth = depth.float().masked_fill(~valid, torch.nan)
    sample = depth[..., ::STRIDE, ::STRIDE].flatten(1)
    low, high = sample.nanquantile(constant(PERCENTILES, depth.device), dim=1)[
        ..., None, None, None
    ]
    return ((depth - low) / (high - low).clamp_min(1e-6)).clamp(0, 1).nan_to_num(0)


def _through(backbone: Any, image: Tensor, size: list[int], mode: str) -> Any:
    """Run a transformer on the resampled image: products in the image's precision, sums in fp32."""
    pixels = functional.interpolate(image.float(), size, mode=mode, antialias=True)
    half = image.dtype != torch.float32
    with torch.autocast(image.device.type, image.dtype) if half else nullcontext():
        return backbone(pixels)


class CanopyHead(nn.Module):
    """Heights from DINOv2's coarse tokens, sharpened by the image's own detail."""

    WIDTHS = (32, 64, 112)

    def __init__(self, token_width: int) -> None:
        super().__init__()
        fine, middle, coarse = self.WIDTHS
        self.detail = nn.ModuleList(
            [
                nn.Sequential(nn.Conv2d(3, fine, STRIDE, STRIDE), convolution(fine, fine)),
                nn.Sequential(convolution(fine, middle, 2), convolution(middle, middle)),
                convolution(middle, coarse, 2),
            ]
        )
        self.tokens = nn.Sequential(
            LayerNorm2d(token_width),
            nn.Dropout2d(0.1),
            nn.Conv2d(token_width, coarse, 1),
            convolution(coarse, coarse),
        )
        self.merge = TopDown(self.WIDTHS)
        self.predict = nn.Conv2d(fine, 1, 1)

    def forward(self, image: Tensor, tokens: Tensor) -> Tensor:
        scales = [image]
        for level in self.detail:
            scales.append(level(scales[-1]))
        scales[-1] = scales[-1] + resized(self.tokens(tokens), scales[-1].shape[-2:])
        return resized(self.predict(self.merge(scales[1:])[0]).float(), image.shape[-2:])


class CanopyPrior(nn.Module):
    """Frozen DINOv2 with a small head that was fitted to LiDAR canopy heights."""

    PIXELS_PER_TOKEN = 512 / 24  # a 512 px window is seen at 336 px
    TAPS = 3  # evenly spaced layers that the head reads

    def __init__(self, source: Source) -> None:
        super().__init__()
        self.backbone = Dinov2(source)
        self.token_width: int = self.TAPS * self.backbone.width
        self.head = CanopyHead(self.token_width)

    def forward(self, image: Tensor, heights: Tensor | None = None) -> Relief:
        grid = [max(1, round(side / self.PIXELS_PER_TOKEN)) for side in image.shape[-2:]]
        size = [PATCH * side for side in grid]
        layers = _through(self.backbone, image, size, "bilinear")
        taps = [layers[len(layers) * tap // self.TAPS - 1] for tap in range(1, self.TAPS + 1)]
        patches = [functional.layer_norm(tap, tap.shape[-1:]) for tap in taps]
        tokens = torch.cat(patches, dim=-1).unflatten(1, grid).permute(0, 3, 1, 2).to(image.dtype)
        return self.head(image, tokens), tokens


class MonocularPrior(nn.Module):
    """Depth Anything V2, or any other transformers depth model that takes ImageNet-scaled RGB."""

    def __init__(self, source: Source) -> None:
        import transformers  # noqa: PLC0415 - takes seconds

        super().__init__()
        transformers.logging.disable_progress_bar()
        fetch(source, "config.json")
        with refusing_damage(weights := fetch(source, WEIGHTS)):
            self.backbone = transformers.AutoModelForDepthEstimation.from_pretrained(  # nosec B615 - a local folder
                weights.parent, use_safetensors=True, local_files_only=True, trust_remote_code=False
            ).requires_grad_(False)
        config = self.backbone.config
        metric = getattr(config, "depth_estimation_type", None) == "metric"
        # Relative models give inverse depth. Metric ones give distance, which is least at the tops.
        self.sign = -1 if metric or config.model_type in ("zoedepth", "glpn") else 1
        self.multiple = PATCH if config.model_type == "depth_anything" else 32

    def forward(self, image: Tensor, heights: Tensor | None = None) -> Relief:
        size = [self.multiple * round(side / self.multiple) for side in image.shape[-2:]]
        depth = _through(self.backbone, image, size, "bicubic").predicted_depth
        return self.sign * resized(depth[:, None].float(), image.shape[-2:]), None


class MeasuredPrior(nn.Module):
    """The user's own heights, with NaN where they are missing."""

    def forward(self, image: Tensor, heights: Tensor | None = None) -> Relief:
        if heights is None:
            raise RefusalError(Message.HEIGHT_NEEDED)
        return heights, None


class FlatPrior(nn.Module):
    """No prior: the same network, shown level ground."""

    def forward(self, image: Tensor, heights: Tensor | None = None) -> Relief:
        return torch.zeros_like(image[:, :1]), None


def build_prior(spec: PriorSpec) -> nn.Module:
    if spec.kind == "none":
        return FlatPrior()
    if spec.kind == "measured":
        return MeasuredPrior()
    if spec.source is None:
        raise ValueError(f"the {spec.kind} prior needs a source")
    return CanopyPrior(spec.source) if spec.kind == "canopy" else MonocularPrior(spec.source)


def named_prior(kind: Any, depth_model: str) -> PriorSpec:
    if kind == "depth-anything-v2":
        return PriorSpec(kind, pinned(depth_model))
    return PriorSpec(kind, DINOV2_SMALL if kind == "canopy" else None)
