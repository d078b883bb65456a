"""Attention inside short row and column runs: CW-GLA (eq. 1-2) and BiCoAttn (eq. 3-4).

The modules take and give (batch, channels, rows, columns). Inside, channels come last.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

RUN = 8  # tokens that attend to each other
MAX_RUNS = 65_535  # in one call: CUDA's attention kernels lay the batch along a grid of this size
NEAR_ZERO = 1e-3  # spread of the output projections, so that a new block is almost the identity


def _attend_along_rows(
    query: Tensor, key: Tensor, value: Tensor, heads: int, scale: float, bias: Tensor | None
) -> Tensor:
    """Attend within each run of a row. A row's last run may be short."""
    batch, rows, columns, _ = query.shape
    whole = columns - columns % RUN
    if rows > 1 and batch * rows * max(1, whole // RUN) > MAX_RUNS:
        halves = (
            _attend_along_rows(
                query[own], key[own], value[own], heads, scale, None if bias is None else bias[own]
            )
            for own in ((slice(None), slice(rows // 2)), (slice(None), slice(rows // 2, rows)))
        )
        return torch.cat(list(halves), dim=1)

    def attend(start: int, stop: int, length: int) -> Tensor:
        def runs(tokens: Tensor, heads: int) -> Tensor:
            width = tokens.shape[-1] // heads
            return tokens[:, :, start:stop].reshape(-1, length, heads, width).transpose(1, 2)

        mask = None if bias is None else runs(bias, 1).transpose(2, 3).contiguous()
        # On a CPU such small products are twice as fast in fp32 (measured on Zen 4).
        dtype = torch.float32 if query.is_cpu else query.dtype
        with torch.autocast("cpu", enabled=False):
            attended = functional.scaled_dot_product_attention(
                runs(query, heads).to(dtype),
                runs(key, heads).to(dtype),
                runs(value, heads).to(dtype),
                attn_mask=None if mask is None else mask.to(dtype),
                scale=scale,
            ).to(value.dtype)
        return attended.transpose(1, 2).reshape(batch, rows, stop - start, -1)

    spans = ((0, whole, RUN), (whole, columns, columns - whole))
    parts = [attend(start, stop, length) for start, stop, length in spans if stop > start]
    return parts[0] if len(parts) == 1 else torch.cat(parts, dim=2)


def attend_in_runs(
    query: Tensor, key: Tensor, value: Tensor, heads: int, scale: float, bias: Tensor | None = None
) -> Tensor:
    """Give O_row + O_col for tokens of (batch, rows, columns, channels); `bias` is one value a key."""
    along_rows = _attend_along_rows(query, key, value, heads, scale, bias)
    query, key, value = (tokens.transpose(1, 2) for tokens in (query, key, value))
    bias = None if bias is None else bias.transpose(1, 2)
    return along_rows + _attend_along_rows(query, key, value, heads, scale, bias).transpose(1, 2)


def _output_projection(inputs: int, outputs: int) -> nn.Linear:
    projection = nn.Linear(inputs, outputs, bias=False)
    nn.init.normal_(projection.weight, std=NEAR_ZERO)
    return projection


def _tokens(features: Tensor) -> Tensor:
    return features.permute(0, 2, 3, 1)


def _features(tokens: Tensor) -> Tensor:
    return tokens.permute(0, 3, 1, 2)


class CWGLA(nn.Module):
    """Cross-window global-local attention: a depthwise-separable residual path plus attention."""

    def __init__(self, width: int, heads: int = 8) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(width)
        self.depthwise = nn.Conv2d(width, width, 3, padding=1, groups=width)
        self.pointwise = _output_projection(width, width)
        self.qkv = nn.Linear(width, 3 * width)
        self.out = _output_projection(width, width)
        self.heads, self.scale = heads, (width // heads) ** -0.5

    def forward(self, features: Tensor) -> Tensor:
        normed = self.norm(_tokens(features))
        local = self.pointwise(functional.gelu(_tokens(self.depthwise(_features(normed)))))
        query, key, value = self.qkv(normed).chunk(3, dim=-1)
        context = self.out(attend_in_runs(query, key, value, self.heads, self.scale))
        return features + _features(local + context)


class BiCoAttn(nn.Module):
    """Bidirectional cross-modal attention, drawn towards the depth prior's boundaries."""

    def __init__(self, rgb_width: int, depth_width: int) -> None:
        super().__init__()
        shared = min(rgb_width, depth_width)
        self.embed_rgb = nn.Sequential(nn.LayerNorm(rgb_width), nn.Linear(rgb_width, shared))
        self.embed_depth = nn.Sequential(nn.LayerNorm(depth_width), nn.Linear(depth_width, shared))
        self.to_rgb = _output_projection(shared, rgb_width)
        self.to_depth = _output_projection(shared, depth_width)
        self.gate = nn.Linear(rgb_width + depth_width, rgb_width + depth_width)

    def forward(self, rgb: Tensor, depth: Tensor, boundary: Tensor) -> tuple[Tensor, Tensor]:
        rgb_values, depth_values = self.embed_rgb(_tokens(rgb)), self.embed_depth(_tokens(depth))
        rgb_unit, depth_unit = (
            functional.normalize(values, dim=-1, eps=1e-4).to(values.dtype)
            for values in (rgb_values, depth_values)
        )
        bias = _tokens(boundary).to(rgb_values.dtype)
        from_depth = attend_in_runs(rgb_unit, depth_unit, depth_values, 1, 1.0, bias)
        from_rgb = attend_in_runs(depth_unit, rgb_unit, rgb_values, 1, 1.0, bias)
        averages = torch.cat([rgb.mean((2, 3)), depth.mean((2, 3))], dim=1)
        gates = self.gate(averages).sigmoid()[:, :, None, None]
        rgb_gate, depth_gate = gates.split([rgb.shape[1], depth.shape[1]], dim=1)
        return (
            rgb + rgb_gate * _features(self.to_rgb(from_depth)),
            depth + depth_gate * _features(self.to_depth(from_rgb)),
        )
