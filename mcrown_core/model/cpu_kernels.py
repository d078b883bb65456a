"""Faster linear layers and attention on x86 processors.

The two oneDNN operators are those that torch.compile would emit, without its need for a compiler.
They are private to torch, which is why pyproject.toml bounds torch's version.
"""

from itertools import product

import torch
from torch import Tensor, nn
from torch.nn import functional

from .layers import Mlp

WORTH_PACKING = 256  # input features
FEATURES = torch.cpu.get_capabilities() if torch.backends.mkldnn.is_available() else {}


def frozen_attention(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    """Attend within (batch, heads, tokens, width). It may give no gradients.

    With bf16 but no AMX, torch's fused kernel is slow. Taking one head at a time, which stays in the
    cache, is twice as fast (measured on an AMD EPYC), and as exact while the logits are in fp32.
    """
    slow = FEATURES.get("avx512_bf16") and not FEATURES.get("amx_bf16")
    if not (slow and query.is_cpu and query.dtype == torch.bfloat16):
        return functional.scaled_dot_product_attention(query, key, value)
    attended, scale = torch.empty_like(query), query.shape[-1] ** -0.5
    for head in product(*map(range, query.shape[:2])):
        logits = torch.ops.mkldnn._linear_pointwise(
            query[head].float() * scale, key[head].float(), None, "none", [], ""
        )
        attended[head] = logits.softmax(-1).bfloat16() @ value[head]
    return attended


class PackedLinear(nn.Module):
    """A linear layer with its weights in oneDNN's own order, and perhaps the GELU after it."""

    def __init__(self, linear: nn.Linear, gelu: bool) -> None:
        super().__init__()
        self._weight = torch.ops.mkldnn._reorder_linear_weight(linear.weight.detach(), 1024)
        self._bias = None if linear.bias is None else linear.bias.detach()
        self._after: tuple[str, list[float], str] = (
            ("gelu", [], "none") if gelu else ("none", [], "")
        )

    def forward(self, inputs: Tensor) -> Tensor:
        inputs = inputs.to(self._weight.dtype)
        result: Tensor = torch.ops.mkldnn._linear_pointwise(
            inputs, self._weight, self._bias, *self._after
        )
        return result


def speed_up(network: nn.Module, dtype: torch.dtype) -> None:
    """Pack a network's linear layers. Afterwards it can no longer be trained, moved or saved."""
    native = {torch.float32: "avx2", torch.bfloat16: "avx512_bf16"}.get(dtype, "")
    if not FEATURES.get(native):
        return
    for module in list(network.modules()):
        if isinstance(module, Mlp):
            module.fc1, module.act = PackedLinear(module.fc1, gelu=True), nn.Identity()  # type: ignore[assignment]
        for name, child in module.named_children():
            if isinstance(child, nn.Linear) and child.in_features >= WORTH_PACKING:
                setattr(module, name, PackedLinear(child, gelu=False))
