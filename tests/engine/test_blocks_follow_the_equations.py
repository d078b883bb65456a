"""Each block against a slow, plain transcription of the paper."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
import tiny
import torch
from scipy import ndimage
from torch.nn import functional

from mcrown_core.model.architecture import TINY, Architecture
from mcrown_core.model.attention import CWGLA, BiCoAttn
from mcrown_core.model.decoder import ConvexMix
from mcrown_core.model.injection import ChannelGain, EdgeGain, boundary_score
from mcrown_core.model.mcrown import MCrown

SIZES = [(8, 16), (11, 5)]


@pytest.fixture(autouse=True)
def _seeded_without_gradients():
    torch.manual_seed(0)
    with torch.no_grad():
        yield


def shaken(module):
    for parameter in module.parameters():
        parameter.normal_(0, 0.3)
    return module.eval()


def as_tokens(features):
    return features[0].flatten(1).T


def stripe_masks(rows, columns):
    places = list(product(range(rows), range(columns)))
    return [
        torch.tensor(
            [
                [p[fixed] == q[fixed] and p[1 - fixed] // 8 == q[1 - fixed] // 8 for q in places]
                for p in places
            ]
        )
        for fixed in (0, 1)
    ]


def masked_attention(scores, values, size):
    return sum(
        scores.masked_fill(~mask, -torch.inf).softmax(1) @ values for mask in stripe_masks(*size)
    )


@pytest.mark.parametrize("size", SIZES)
def test_cwgla_is_equations_1_and_2(size):
    block, features = shaken(CWGLA(16)), torch.randn(1, 16, *size)
    normed = block.norm(as_tokens(features))
    heads = zip(*(part.chunk(8, 1) for part in block.qkv(normed).chunk(3, 1)), strict=True)
    attended = torch.cat([masked_attention(q @ k.T / 2**0.5, v, size) for q, k, v in heads], 1)
    filtered = as_tokens(block.depthwise(normed.T.reshape(features.shape)))
    local = as_tokens(features) + block.pointwise(functional.gelu(filtered))
    torch.testing.assert_close(as_tokens(block(features)), local + block.out(attended))


@pytest.mark.parametrize("size", SIZES)
def test_bicoattn_is_equations_3_and_4(size):
    block = shaken(BiCoAttn(16, 8))
    rgb, depth, boundary = (
        torch.randn(1, 16, *size),
        torch.randn(1, 8, *size),
        torch.rand(1, 1, *size),
    )
    r, d = block.embed_rgb(as_tokens(rgb)), block.embed_depth(as_tokens(depth))
    cosine = functional.cosine_similarity(r[:, None], d[None], dim=2)
    gate = block.gate(torch.cat([as_tokens(rgb).mean(0), as_tokens(depth).mean(0)])).sigmoid()
    new_rgb, new_depth = map(as_tokens, block(rgb, depth, boundary))
    from_depth = masked_attention(cosine + boundary.flatten(), d, size)
    from_rgb = masked_attention(cosine.T + boundary.flatten(), r, size)
    torch.testing.assert_close(new_rgb, as_tokens(rgb) + gate[:16] * block.to_rgb(from_depth))
    torch.testing.assert_close(new_depth, as_tokens(depth) + gate[16:] * block.to_depth(from_rgb))


def test_dai_is_equations_5_to_7():
    prior, rgb, depth = (
        torch.rand(1, 1, 24, 24),
        torch.randn(1, 6, 12, 12),
        torch.randn(1, 4, 12, 12),
    )
    small = prior.numpy().reshape(12, 2, 12, 2).mean((1, 3))
    sobel = np.hypot(*(ndimage.sobel(small, axis, mode="nearest") for axis in (0, 1)))
    edge = torch.from_numpy((sobel - sobel.min()) / np.ptp(sobel))
    boundary = boundary_score(prior, rgb.shape[-2:])
    torch.testing.assert_close(EdgeGain()(rgb, depth, boundary), rgb * (1 + edge))
    block = ChannelGain(6, 4)
    gate = torch.sigmoid(block.project.weight @ as_tokens(depth).mean(0))
    torch.testing.assert_close(as_tokens(block(rgb, depth, boundary)), as_tokens(rgb) * (1 + gate))


def test_flat_depth_has_no_boundaries():
    assert boundary_score(torch.full((1, 1, 16, 16), 0.37), (8, 8)).eq(0).all()


def test_convexmix_equals_mixing_wide_features_and_classifying_last():
    widths = (4, 6, 8, 10)
    scales = [torch.randn(1, width, 16 >> level, 16 >> level) for level, width in enumerate(widths)]
    unify = [torch.nn.Conv2d(width, 12, 1) for width in widths]
    gate, head = torch.nn.Conv2d(48, 4, 1), torch.nn.Conv2d(12, 3, 1)
    wide = [
        u(functional.interpolate(s, (16, 16), mode="bilinear"))
        for u, s in zip(unify, scales, strict=True)
    ]
    weights = gate(torch.cat(wide, 1)).softmax(1)
    expected = head(sum(weights[:, [level]] * wide[level] for level in range(4)))

    mix = ConvexMix(widths, 3)
    for level, first in enumerate(unify):
        gate_part = gate.weight[:, 12 * level : 12 * level + 12]
        for ours, weight, bias in (
            (mix.classify, head.weight, head.bias),
            (mix.gate, gate_part, gate.bias / 4),
        ):
            ours[level].weight.copy_((weight.flatten(1) @ first.weight.flatten(1))[..., None, None])
            ours[level].bias.copy_(weight.flatten(1) @ first.bias + bias)
    torch.testing.assert_close(mix(scales), expected)


@pytest.mark.parametrize("architecture", [tiny.IN_TRUNK, tiny.FROZEN], ids=["in-trunk", "frozen"])
@pytest.mark.parametrize("block", ["cwgla", "bicoattn", "dai", "convexmix"])
def test_switching_a_block_off_changes_the_logits(architecture, block):
    whole = shaken(MCrown(architecture, 3))
    ablated = MCrown(replace(architecture, without=(block,)), 3).eval()
    assert not ablated.load_state_dict(whole.state_dict(), strict=False).missing_keys
    inputs = torch.randn(1, 3, 64, 64), torch.rand(1, 1, 64, 64), torch.randn(1, 48, 3, 3)
    assert (whole(*inputs).classes - ablated(*inputs).classes).abs().max() > 1e-3


def test_new_attention_blocks_are_almost_the_identity():
    rgb, depth = torch.randn(2, 1, 32, 8, 8)
    assert (CWGLA(32)(rgb) - rgb).abs().max() < 0.05
    assert (BiCoAttn(32, 32)(rgb, depth, torch.rand(1, 1, 8, 8))[0] - rgb).abs().max() < 0.05


def test_the_default_network_has_about_the_papers_size():
    with torch.device("meta"):
        network = MCrown(Architecture(rgb=replace(TINY, source=None)), 11)
    assert 33e6 < sum(parameter.numel() for parameter in network.parameters()) < 37e6


def test_attention_on_more_runs_than_cuda_takes_is_split_and_the_same(monkeypatch):
    block, attend = shaken(BiCoAttn(8, 8)), functional.scaled_dot_product_attention
    inputs = torch.randn(2, 8, 11, 21), torch.randn(2, 8, 11, 21), torch.rand(2, 1, 11, 21)
    whole, batches = block(*inputs), []

    def counted(query, *others, **options):
        batches.append(len(query))
        return attend(query, *others, **options)

    monkeypatch.setattr("mcrown_core.model.attention.MAX_RUNS", 10)
    monkeypatch.setattr(functional, "scaled_dot_product_attention", counted)
    torch.testing.assert_close(block(*inputs), whole)
    assert max(batches) <= 10
