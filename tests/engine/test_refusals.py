"""Bad input gets one message from the command line, and leaves nothing behind."""

import os
import socket
import subprocess
import sys

import numpy as np
import pytest
from affine import Affine
from click.testing import CliRunner
from forest import TRANSFORM, write_region

from mcrown_core import RefusalError, run
from mcrown_core.cli import main


@pytest.fixture
def refused(ortho, model, out):
    def refused(expected, *options, image=ortho):
        arguments = ["map", image, "-o", out, "--model", model, *options]
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == 1
        assert len(result.stderr.splitlines()) == 1
        assert expected in result.stderr
        assert not out.parent.exists()

    return refused


def test_a_missing_image(refused, tmp_path):
    refused("nowhere.tif does not exist", image=tmp_path / "nowhere.tif")


@pytest.mark.parametrize(("size", "expected"), [(5, "cannot be read"), (900_000, "cut short")])
def test_a_truncated_image(refused, ortho, tmp_path, size, expected):
    (tmp_path / "cut.tif").write_bytes(ortho.read_bytes()[:size])
    refused(expected, image=tmp_path / "cut.tif")


def test_damage_that_shows_only_halfway_through(refused, forest, tmp_path):
    image = forest.write(
        tmp_path / "bad.tif", compress="deflate", tiled=True, blockxsize=64, blockysize=64
    )
    data = bytearray(image.read_bytes())
    start = int(0.86 * len(data))
    data[start : start + 9000] = bytes(9000)
    image.write_bytes(data)
    refused("damaged", image=image)


def test_a_one_band_image(refused, forest, tmp_path):
    refused("has 1 band", image=forest.write(tmp_path / "grey.tif", forest.patch.classes[None]))


def test_satellite_pixels(refused, forest, tmp_path):
    refused(
        "too coarse",
        image=forest.write(tmp_path / "s.tif", transform=TRANSFORM @ Affine.scale(100)),
    )


def test_metres_declared_as_degrees(refused, forest, tmp_path):
    refused(
        "do not fit its coordinate system", image=forest.write(tmp_path / "s.tif", crs="EPSG:4326")
    )


def test_an_image_that_is_all_collar(refused, forest, tmp_path):
    refused(
        "holds no data", image=forest.write(tmp_path / "s.tif", np.zeros((3, 300, 300), np.uint8))
    )


def test_a_region_outside_the_image(refused, tmp_path):
    refused("region lies outside", "--region", write_region(tmp_path / "r.gpkg", (500, 0, 600, 50)))


def test_heights_of_another_place(refused, forest, tmp_path):
    heights = forest.write(
        tmp_path / "h.tif",
        forest.patch.heights[None],
        transform=TRANSFORM @ Affine.translation(1e5, 0),
    )
    refused("no heights under the image", "--height", heights)


@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b[: len(b) // 2],
        lambda b: b[:-50] + bytes(range(50)),
        lambda b: b"",
        lambda b: b.replace(b"gsd_m", b"gsd_x"),
    ],
    ids=["cut", "changed weights", "empty", "changed card"],
)
def test_a_damaged_model(refused, model, tmp_path, damage):
    (tmp_path / "m.safetensors").write_bytes(damage(model.read_bytes()))
    refused("is damaged or is not a MonoCrown model", "--model", tmp_path / "m.safetensors")


def test_a_misspelt_model(refused):
    refused("one of: starter, florida-example", "--model", "stater")


def test_a_device_that_is_not_there(refused):
    refused("cuda:63 cannot be used", "--device", "cuda:63")


def test_an_output_folder_that_is_a_file(mapped, tmp_path):
    (tmp_path / "file").write_text("")
    with pytest.raises(RefusalError, match="cannot be written"):
        mapped(output=tmp_path / "file")


def test_a_backbone_that_cannot_be_downloaded(ortho, out, tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        hub = {
            "HF_ENDPOINT": f"http://127.0.0.1:{unanswered.getsockname()[1]}",
            "HF_HUB_CACHE": str(tmp_path / "hub"),
        }
        impatient = "import time; time.sleep = lambda s: None; import mcrown_core.__main__"
        command = [sys.executable, "-c", impatient, "map", ortho, "-o", out]
        result = subprocess.run(
            command, env=os.environ | hub, capture_output=True, text=True, check=False
        )
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "could not be downloaded" in result.stderr
    assert not out.parent.exists()


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ({"output": None}, "output is needed"),
        ({"regoin": "x"}, "no parameter regoin"),
        ({"image_gsd": -1}, "Give a number"),
    ],
)
def test_the_python_api_checks_its_values(values, expected):
    with pytest.raises(RefusalError, match=expected):
        run("map", **{"input": "a.tif", "output": "b"} | values)
