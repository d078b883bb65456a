"""The bundled starter on real forest, which a generated one is too forgiving to stand in for."""

import pytest
import rasterio
from file_forms import COMPRESSED, UNCHANGED, WARPED, Scene
from forest import read_crowns

from mcrown_core import RefusalError, run
from mcrown_core.install.installer import YELLOWSTONE
from mcrown_core.metrics.matching import HIT_IOU, overlaps, tally

pytestmark = pytest.mark.usefixtures("remembered")


@pytest.fixture(scope="module")
def clean(samples, tmp_path_factory):
    folder = tmp_path_factory.mktemp("forms")
    run("map", input=samples / "OSBS_029.tif", output=folder)
    return read_crowns(folder)


@pytest.fixture
def scene(samples, tmp_path):
    return Scene(samples / "OSBS_029.tif", tmp_path)


@pytest.fixture(scope="module")
def wide(samples, tmp_path_factory):
    """A scene of 0.8 ha with its crowns. On a 40 m plot, two borderline crowns are 5 % of the area."""
    scene = Scene(samples / "OSBS_029.tif", tmp_path_factory.mktemp("wide"))
    with rasterio.open(samples / YELLOWSTONE) as file:
        scene.rows = scene.columns = 900  # four windows, also once it is warped
        scene.rgb = file.read((1, 2, 3))[:, : scene.rows, : scene.columns]
    run("map", input=scene.write(), output=scene.folder / "clean")
    return scene, read_crowns(scene.folder / "clean")


def agreement(form, image, clean, out):
    """The F1 of an image's crowns against the clean ones, and the ratio of their areas."""
    run("map", input=image, output=out)
    crowns = read_crowns(out)
    placed = crowns.to_crs(clean.crs) if crowns.crs else crowns
    f1 = tally(overlaps(placed.geometry.to_numpy(), clean.geometry.to_numpy()), HIT_IOU).f1
    area = crowns["area_m2"].sum() / clean["area_m2"].sum()
    print(f"{form}: F1 {f1:.3f}, area {area:.3f}")
    return f1, area


@pytest.mark.parametrize("form", UNCHANGED)
def test_the_same_scene_in_another_form_gives_the_same_crowns(form, scene, clean, out):
    f1, area = agreement(form, UNCHANGED[form](scene), clean, out)
    assert f1 >= 0.95
    assert area == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("form", COMPRESSED | WARPED)
def test_a_compressed_or_warped_scene_gives_the_same_crown_area(form, wide, out):
    scene, clean = wide
    f1, area = agreement(form, (COMPRESSED | WARPED)[form](scene), clean, out)
    assert f1 >= 0.8
    assert area == pytest.approx(1, abs=0.05)


def test_bands_and_folders_that_cannot_be_right_are_refused(scene, out):
    with pytest.raises(RefusalError, match="three different numbers from 1 to 5"):
        run("map", input=scene.five_bands(), bands="3,2,6", output=out)
    folder = scene.tiled()
    scene.write(scene.rgb[:1], "tiles/heights.tif")
    with pytest.raises(RefusalError, match=r"heights\.tif differs from"):
        run("map", input=folder, output=out)
