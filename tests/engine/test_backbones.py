"""Our ConvNeXt and DINOv2 against the libraries that published the weights."""

import subprocess
import sys

import pytest
import tiny
import torch
from safetensors.torch import save_file
from timm.models.convnext import ConvNeXt
from transformers import Dinov2Config, Dinov2Model

from mcrown_core import RefusalError
from mcrown_core.model.architecture import Branch, Source
from mcrown_core.model.convnext import Trunk
from mcrown_core.model.cpu_kernels import frozen_attention, speed_up
from mcrown_core.model.dinov2 import Dinov2


def shaken(network):
    torch.manual_seed(0)
    for parameter in network.requires_grad_(False).parameters():
        parameter.normal_(0, 0.3)
    return network.eval()


def assert_gives(network, image, expected):
    torch.testing.assert_close(network(image), expected, atol=1e-4, rtol=1e-4)
    speed_up(network, torch.float32)
    torch.testing.assert_close(network(image), expected, atol=1e-4, rtol=1e-4)


@torch.no_grad()
def test_the_trunk_gives_what_timm_gives(tmp_path):
    branch = Branch((8, 16, 24, 64), (1, 2, 1, 1), Source(str(tmp_path)))
    theirs = shaken(ConvNeXt(depths=branch.depths, dims=branch.widths))
    save_file(theirs.state_dict(), tmp_path / "model.safetensors")
    image = torch.randn(2, 3, 64, 96)
    expected = theirs.forward_intermediates(image, intermediates_only=True)
    assert_gives(Trunk(branch, bands=3), image, expected)


@pytest.mark.parametrize("shape", [(56, 56), (42, 84)])
def test_dinov2_gives_what_transformers_gives(tmp_path, shape):
    theirs = shaken(Dinov2Model(Dinov2Config(**tiny.DINO)))
    theirs.save_pretrained(tmp_path)
    image = torch.randn(2, 3, *shape)
    layers = theirs(image, output_hidden_states=True).hidden_states[1:]
    assert_gives(Dinov2(Source(str(tmp_path))), image, [layer[:, 1:] for layer in layers])


def test_attention_in_bf16_agrees_with_fp32():
    qkv = torch.randn(3, 2, 4, 50, 16, generator=torch.Generator().manual_seed(0)).bfloat16()
    expected = torch.nn.functional.scaled_dot_product_attention(*qkv.float())
    torch.testing.assert_close(frozen_attention(*qkv).float(), expected, atol=0.01, rtol=0.01)


@pytest.mark.parametrize("name", ["config.json", "model.safetensors"])
def test_a_backbone_that_was_cut_short_is_named(tmp_path, name):
    source = tiny.canopy_prior(tmp_path).source
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:100])
    with pytest.raises(RefusalError, match=tmp_path.name):
        Dinov2(source)


def test_a_map_imports_no_library_that_takes_seconds(samples, out):
    script = (
        "import sys, mcrown_core\n"
        "mcrown_core.run('map', input=sys.argv[1], output=sys.argv[2])\n"
        "print(*sys.modules)"
    )
    command = [sys.executable, "-c", script, samples / "OSBS_029.tif", out]
    imported = set(subprocess.check_output(command, text=True).split())
    assert "torch" in imported
    assert not imported & {"sklearn", "timm", "torch._dynamo", "torchvision", "transformers"}
