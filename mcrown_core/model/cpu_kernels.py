"""Faster inference on x86 processors. Together these save a fifth of the time on Zen 4.

The two oneDNN operators are those that torch.compile would emit, without its need for a compiler.
"""

import torch
from timm.layers import GELU, Mlp
from torch import Tensor, nn
from torch.nn import functional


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


def _attention_in_fp32(
    module: nn.Module, query: Tensor, key: Tensor, value: Tensor, *_: object, **options: float
) -> tuple[Tensor, None]:
    """Without AMX this is quicker than the fused bf16 kernel, and truer than plain bf16 products."""
    with torch.autocast("cpu", enabled=False):
        attended = functional.scaled_dot_product_attention(
            query.float(), key.float(), value.float(), scale=options["scaling"]
        )
    return attended.transpose(1, 2).to(value.dtype).contiguous(), None


def speed_up(network: nn.Module, dtype: torch.dtype) -> None:
    """Afterwards the network can no longer be trained, moved or saved."""
    features = torch.cpu.get_capabilities()
    native = {torch.float32: "avx2", torch.bfloat16: "avx512_bf16"}.get(dtype)
    if not (torch.backends.mkldnn.is_available() and features.get(native or "")):
        return
    for module in list(network.modules()):
        kind = type(module).__name__
        if (
            isinstance(module, Mlp)
            and isinstance(module.fc1, nn.Linear)
            and isinstance(module.act, GELU)
        ):
            module.fc1, module.act = PackedLinear(module.fc1, gelu=True), nn.Identity()  # type: ignore[assignment]
        elif kind == "Dinov2MLP" and module.config.hidden_act == "gelu":  # type: ignore[union-attr]
            module.fc1, module.activation_fn = PackedLinear(module.fc1, gelu=True), nn.Identity()  # type: ignore[arg-type]
        elif kind == "Dinov2Model" and dtype == torch.bfloat16 and not features.get("amx_bf16"):
            from transformers import AttentionInterface  # noqa: PLC0415 - takes seconds

            AttentionInterface.register("fp32", _attention_in_fp32)
            module.set_attn_implementation("fp32")  # type: ignore[operator]
        for name, child in module.named_children():
            if isinstance(child, nn.Linear) and child.in_features >= 256:
                setattr(module, name, PackedLinear(child, gelu=False))
