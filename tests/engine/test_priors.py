import pytest
import tiny
import torch
from forest import read_band

from mcrown_core import RefusalError
from mcrown_core.model.architecture import PriorSpec
from mcrown_core.model.priors import build_prior, normalised


@pytest.mark.parametrize(("kind", "sign"), [("relative", 1), ("metric", -1)])
def test_depth_anything_loads_from_a_folder_and_larger_is_higher(tmp_path, kind, sign):
    network, spec = tiny.depth_anything(tmp_path, kind)
    image = torch.randn(1, 3, 112, 112)
    expected = network(image).predicted_depth
    assert expected.std() > 0
    torch.testing.assert_close(
        build_prior(spec)(image)[0][:, 0], sign * expected, atol=1e-3, rtol=1e-3
    )


def test_a_model_with_depth_anything_maps(tmp_path, mapped, out):
    _, spec = tiny.depth_anything(tmp_path / "depth", "relative")
    record = mapped(model=tiny.untrained(tmp_path / "m.safetensors", spec), save_depth=True)
    assert record["depth_prior"] == "depth-anything-v2"
    assert read_band(out / "depth.tif").std() > 0


def test_the_measured_prior_is_the_users_heights_and_is_never_substituted(
    tmp_path, mapped, out, forest
):
    model = tiny.untrained(tmp_path / "m.safetensors", PriorSpec("measured"))
    with pytest.raises(RefusalError, match="trained on measured heights"):
        mapped(model=model)
    heights = forest.patch.heights
    mapped(model=model, height=forest.write(tmp_path / "chm.tif", heights[None]), save_depth=True)
    depth = read_band(out / "depth.tif")
    assert depth[heights > 0].mean() > 0.6 > 0.1 > depth[heights == 0].mean()


def test_normalising_ignores_scale_and_invalid_pixels():
    depth, valid = torch.rand(2, 1, 32, 32), torch.ones(2, 1, 32, 32, dtype=torch.bool)
    valid[..., :8] = False
    expected = normalised(depth, valid)
    torch.testing.assert_close(
        normalised((40 * depth + 3).masked_fill(~valid, 1e6), valid), expected
    )
    assert (expected.min(), expected.max()) == (0, 1)


def test_flat_or_missing_depth_normalises_to_zero():
    valid = torch.ones(1, 1, 16, 16, dtype=torch.bool)
    assert normalised(torch.ones(1, 1, 16, 16), valid).eq(0).all()
    assert normalised(torch.full((1, 1, 16, 16), torch.nan), valid).eq(0).all()
