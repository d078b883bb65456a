"""The shipped weights, on real imagery that they were not trained on."""

from xml.etree import ElementTree

import numpy as np
import pytest
import rasterio
import shapely
import torch
from affine import Affine
from file_forms import Scene
from forest import read_band, read_crowns
from torch.nn import functional

from mcrown_core import run
from mcrown_core.geo.grid import transformed
from mcrown_core.metrics.matching import overlaps, tally
from mcrown_core.model.model_file import BUNDLED, read_model

pytestmark = pytest.mark.usefixtures("remembered")


@pytest.fixture(scope="module")
def florida(samples, tmp_path_factory):
    folder = tmp_path_factory.mktemp("florida")
    run("map", input=samples / "OSBS_029.tif", output=folder, precision="fp32")
    return folder


def test_the_starter_finds_most_crowns(florida, samples):
    boxes = ElementTree.parse(samples / "OSBS_029.xml").iter("bndbox")
    corners = [
        [float(box.findtext(side)) for side in ("xmin", "ymin", "xmax", "ymax")] for box in boxes
    ]
    with rasterio.open(samples / "OSBS_029.tif") as image:
        reference = transformed(shapely.box(*np.transpose(corners)), image.transform)
    assert tally(overlaps(read_crowns(florida).envelope.to_numpy(), reference), 0.4).f1 > 0.55


def summed_in_fp32(operation):
    """Give what a GPU's half-precision kernel gives. A CPU's own for fp16 are many times slower."""

    def widened(inputs, *rest, **options):
        rest = (value.float() if torch.is_tensor(value) else value for value in rest)
        return operation(inputs.float(), *rest, **options).to(inputs.dtype)

    return widened


@pytest.mark.parametrize("precision", ["bf16", "fp16"])
def test_half_precision_agrees_with_fp32(florida, samples, out, precision, monkeypatch, tmp_path):
    if precision == "fp16":
        monkeypatch.setattr("mcrown_core.model.self_check.PASSED", tmp_path)
        for name in ("conv2d", "linear"):
            monkeypatch.setattr(functional, name, summed_in_fp32(getattr(functional, name)))
    assert (
        run("map", input=samples / "OSBS_029.tif", output=out, precision=precision)["precision"]
        == precision
    )
    canopies = (read_band(folder / "species.tif") > 0 for folder in (out, florida))
    assert np.equal(*canopies).mean() >= 0.995
    crowns = (read_crowns(folder).geometry.to_numpy() for folder in (out, florida))
    assert tally(overlaps(*crowns), 0.5).f1 >= 0.95


def test_the_example_names_species_on_the_starters_crowns(florida, samples, out):
    run(
        "map", input=samples / "OSBS_029.tif", output=out, model="florida-example", precision="fp32"
    )
    assert read_crowns(out).geometry.equals(read_crowns(florida).geometry)
    assert "PIPA2" in set(read_crowns(out)["species"])
    assert set(read_model(BUNDLED / "florida-example.safetensors").tensors) == {"weight", "bias"}


@pytest.mark.parametrize("name", ["canopy", "starter", "florida-example"])
def test_each_card_has_credits_and_scores(name):
    card = read_model(BUNDLED / f"{name}.safetensors").card
    assert card.credits
    assert card.scores["method"]


@pytest.mark.parametrize("model", ["starter", "florida-example"])
def test_the_crown_size_can_be_changed_in_one_project(samples, out, model, tmp_path):
    """The pixels count double, so that some trees are large enough for a larger size to suit them."""
    scene, medians = Scene(samples / "OSBS_029.tif", tmp_path), []
    image = scene.write(transform=scene.transform @ Affine.scale(2))
    for size in ("smaller", "usual", "larger"):
        run("map", input=image, output=out, model=model, crown_size=size)
        medians.append(read_crowns(out)["area_m2"].median())
    assert medians[0] < medians[1] < medians[2]
