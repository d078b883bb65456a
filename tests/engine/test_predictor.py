"""Maps, descriptors and validation come from one predictor, so they must agree."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
import rasterio.features
import tiny
import torch
from forest import TRANSFORM, grow, read_band, read_crowns
from torch.utils._python_dispatch import TorchDispatchMode

from mcrown_core import run
from mcrown_core.contract.project import connected, read_state
from mcrown_core.datasets.examples import Example
from mcrown_core.datasets.tileset import IMAGES
from mcrown_core.geo.grid import Box
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.inference.pooling import pooled_features
from mcrown_core.model.device import Device, choose_device
from mcrown_core.model.model import Model, load_model
from mcrown_core.model.model_file import BASE_PREFIX, TaughtCard, read_model
from mcrown_core.project.feature_cache import NAME, FeatureCache
from mcrown_core.training.evaluation import mapped_legend, predict_tile


@pytest.mark.parametrize("gsd_m", [0.1, 0.08])
def test_validation_gives_what_map_gives(model, out, tmp_path, gsd_m):
    place = TRANSFORM @ TRANSFORM.scale(gsd_m / 0.1)
    image = grow(300, 700, seed=5).write(tmp_path / "tile.tif", transform=place)
    run("map", input=image, model=model, output=out)
    example = Example({IMAGES: image}, Box(0, 0, 700, 300), {})
    loaded = load_model(str(model), choose_device())
    classes, crowns = predict_tile(loaded, example, example.imagery(), gsd_m)

    mapped = read_crowns(out)
    numbered = zip(mapped.geometry, mapped["crown_id"], strict=True)
    expected = rasterio.features.rasterize(numbered, crowns.shape, transform=place)
    assert len(mapped) == crowns.max() > 20
    assert np.array_equal(crowns > 0, expected > 0)
    assert len(set(zip(crowns.ravel(), expected.ravel(), strict=True))) == len(mapped) + 1
    if gsd_m == 0.1:  # otherwise species.tif has other pixels
        assert mapped_legend(loaded) == read_state(out / "crowns.gpkg").legend
        assert (classes == read_band(out / "species.tif")).mean() > 0.9995


def test_a_map_leaves_the_descriptors_that_reading_the_imagery_gives(
    clean_map, ortho, model, tmp_path, predicted
):
    with connected(clean_map / "crowns.gpkg") as database:
        outlines = [row[0][40:] for row in database.execute("SELECT geom FROM crowns")]
    describer = load_model(str(model), choose_device()).for_teaching(0.1)

    def descriptors(cache):
        with Orthophoto(str(ortho)) as image:
            batches = pooled_features(describer, image, outlines, FeatureCache(cache), float)
            found = {index: row for batch in batches for index, row in batch.items()}
        return np.array([found[index] for index in range(len(outlines))])

    left = descriptors(shutil.copyfile(clean_map / NAME, tmp_path / NAME))
    assert not predicted
    np.testing.assert_allclose(left, descriptors(tmp_path / "empty"), atol=0.02)
    assert len(predicted) == 4
    assert left.std(0).mean() > 0.1


def test_classify_predicts_each_window_once(forest, ortho, model, tmp_path, predicted):
    forest.trees[forest.trees["kind"] != "dead"].to_file(labels := tmp_path / "trees.gpkg")
    taught = run(
        "teach", input=ortho, labels=labels, field="kind", model=model, output=tmp_path / "m"
    )
    predicted.clear()
    run("classify", input=ortho, crowns=labels, model=taught["output"], output=tmp_path / "c.gpkg")
    assert len(predicted) == 4


class HostTensors(TorchDispatchMode):
    """Lists the operations that read a tensor on the CPU, plain numbers apart."""

    def __init__(self):
        super().__init__()
        self.seen = []

    def __torch_dispatch__(self, operation, types, args=(), kwargs=None):
        if any(isinstance(arg, torch.Tensor) and arg.is_cpu and arg.ndim for arg in args):
            self.seen.append(operation.__name__)
        return operation(*args, **kwargs or {})


@pytest.mark.parametrize(("width", "zoom"), [(97, 1), (97, 2), (192, 1)])
def test_a_pass_never_waits_for_the_host(model, width, zoom):
    """The meta device holds no values, so reading one back fails, as does mixing in a CPU tensor."""
    base = read_model(model)
    card = TaughtCard(
        description="",
        gsd_m=0.1,
        legend=tiny.LEGEND,
        base_hash=base.hash,
        base=base.card,
        head_gsd_m=0.1 / zoom,
    )
    tensors = {BASE_PREFIX + name: tensor for name, tensor in base.tensors.items()}
    tensors |= {"weight": torch.zeros(2, width), "bias": torch.zeros(2)}
    taught = Model(replace(base, card=card, tensors=tensors), Device(torch.device("meta"), "fp32"))

    def images(side):
        return np.zeros((2, side, side, 3), np.uint8), np.ones((2, side, side), bool)

    inputs = images(64), images(64 * zoom) if zoom != 1 else None
    taught.predict(*inputs)  # the first pass uploads the constants
    with HostTensors() as host:
        cells, descriptors = taught.predict(*inputs)
    assert cells.is_meta
    assert (cells.shape, descriptors.shape) == ((2, taught.channels, 16, 16), (2, 96, 4, 4))
    assert host.seen == ["lift_fresh.default", "to.dtype_layout"] * 2 * zoom  # the images' upload
