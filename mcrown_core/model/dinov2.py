"""A frozen DINOv2 (Oquab et al. 2023), from weights in the form that transformers saves.

transformers itself is not used, because importing it takes longer than mapping a plot.
"""

from dataclasses import dataclass
from math import isqrt

import msgspec
import torch
from torch import Tensor, nn
from torch.nn import functional

from .architecture import Source
from .backbones import fetch, load_pretrained, refusing_damage
from .cpu_kernels import frozen_attention
from .layers import NORM_EPSILON, Mlp

PATCH = 14  # pixels along a token


@dataclass(frozen=True)
class Config:
    hidden_size: int
    num_hidden_layers: int
    num_attention_heads: int
    image_size: int


class Layer(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.norm1, self.norm2 = (nn.LayerNorm(width, NORM_EPSILON) for _ in range(2))
        self.qkv, self.out = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.mlp = Mlp(width)

    def forward(self, tokens: Tensor) -> Tensor:
        qkv = self.qkv(self.norm1(tokens)).unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attended = frozen_attention(*qkv)
        tokens = tokens + self.out(attended.transpose(1, 2).flatten(2))
        mixed: Tensor = self.mlp(self.norm2(tokens))
        return tokens + mixed


def _fused(stored: dict[str, Tensor], layers: int) -> dict[str, Tensor]:
    """Rename the stored tensors, join query, key and value, and fold each layer scale into its product."""
    tensors = {
        "class_token": stored["embeddings.cls_token"],
        "positions": stored["embeddings.position_embeddings"],
    }
    for kind in ("weight", "bias"):
        tensors[f"embed.{kind}"] = stored[f"embeddings.patch_embeddings.projection.{kind}"]
        for number in range(layers):
            old, new = f"encoder.layer.{number}.", f"layers.{number}."
            for name in ("norm1", "norm2", "mlp.fc1"):
                tensors[f"{new}{name}.{kind}"] = stored[f"{old}{name}.{kind}"]
            parts = (
                f"{old}attention.attention.{part}.{kind}" for part in ("query", "key", "value")
            )
            tensors[f"{new}qkv.{kind}"] = torch.cat([stored[part] for part in parts])
            for name, was, scale in (
                ("out", "attention.output.dense", 1),
                ("mlp.fc2", "mlp.fc2", 2),
            ):
                factors = stored[f"{old}layer_scale{scale}.lambda1"]
                factors = factors[:, None] if kind == "weight" else factors
                tensors[f"{new}{name}.{kind}"] = stored[f"{old}{was}.{kind}"] * factors
    return tensors


class Dinov2(nn.Module):
    def __init__(self, source: Source) -> None:
        super().__init__()
        path = fetch(source, "config.json")
        with refusing_damage(path):
            config = msgspec.json.decode(path.read_bytes(), type=Config)
        self.width, depth = config.hidden_size, config.num_hidden_layers
        with torch.device("meta"):
            self.embed = nn.Conv2d(3, self.width, PATCH, PATCH)
            self.class_token = nn.Parameter(torch.empty(1, 1, self.width))
            count = 1 + (config.image_size // PATCH) ** 2
            self.positions = nn.Parameter(torch.empty(1, count, self.width))
            self.layers = nn.ModuleList(
                Layer(self.width, config.num_attention_heads) for _ in range(depth)
            )
        load_pretrained(self, source, lambda stored: _fused(stored, depth))
        self.requires_grad_(False)
        self._resampled: dict[tuple[torch.Size, torch.device], Tensor] = {}

    def _patch_positions(self, grid: torch.Size) -> Tensor:
        """Resample the position embedding to a grid of tokens, once for each grid and device."""
        if (key := (grid, self.positions.device)) not in self._resampled:
            side = isqrt(self.positions.shape[1] - 1)
            square = self.positions[:, 1:].unflatten(1, (side, side)).permute(0, 3, 1, 2)
            resampled = functional.interpolate(square, grid, mode="bicubic")
            self._resampled[key] = resampled.flatten(2).transpose(1, 2).contiguous()
        return self._resampled[key]

    def forward(self, image: Tensor) -> list[Tensor]:
        """Give each layer's patch tokens, as (batch, tokens, width) in fp32."""
        patches = self.embed(image)
        tokens = patches.flatten(2).transpose(1, 2) + self._patch_positions(patches.shape[-2:])
        first = (self.class_token + self.positions[:, :1]).expand(len(image), -1, -1)
        tokens, outputs = torch.cat([first, tokens], dim=1), []
        for layer in self.layers:
            tokens = layer(tokens)
            outputs.append(tokens[:, 1:])
        return outputs
