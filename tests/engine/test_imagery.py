"""Which bands, which scale and which pixels of an orthophoto reach the network."""

import numpy as np
import pytest
import rasterio
from affine import Affine
from file_forms import BLUE, GREEN, OTHER, RED, Scene
from PIL import Image
from rasterio.control import GroundControlPoint

from mcrown_core import RefusalError
from mcrown_core.datasets.examples import Example
from mcrown_core.geo.grid import Box
from mcrown_core.geo.orthophoto import Orthophoto


@pytest.fixture
def scene(samples, tmp_path):
    return Scene(samples / "OSBS_029.tif", tmp_path)


def pixels_of(source, box=None, **options):
    """As (3, rows, columns), with where they are valid."""
    with Orthophoto(str(source), **options) as image:
        assert len(image.imaged(image.grid.outline(image.grid.box))) == 1
        rgb, valid = image.read(image.grid, box or image.grid.box)
    return rgb.transpose(2, 0, 1), valid


def stacked(scene, order, names=None, tags=None, ns=None, **profile):
    """The bands that `order` spells, in which n is near infrared."""
    bands = dict(zip("rgb", scene.rgb, strict=True)) | {"n": 255 - scene.rgb[0]}
    path = scene.write(np.stack([bands[letter] for letter in order]), **profile)
    with rasterio.open(path, "r+") as file:
        file.descriptions = names or [""] * len(order)
        for key, values in (tags or {}).items():
            for number, value in enumerate(values, 1):
                file.update_tags(number, ns=ns, **{key: value})
    return path


@pytest.mark.parametrize(
    ("order", "metadata"),
    [
        ("bgrnn", {"names": ["Blue", "Green", "Red", "Red edge", "NIR"]}),
        ("bgr", {"names": ["blue", "green", "red"]}),  # which GDAL tags as red, green and blue
        ("nrgb", {"names": ["Near-infrared", "R", "G", "B"]}),  # and here blue as alpha
        ("nbgr", {"names": [f"x_reflectance_{c}" for c in ("red edge", "blue", "green", "red")]}),
        ("nbngnr", {"names": ["Blue-444", "Blue-475", "Green-531", "Green-560", "RE", "Red-668"]}),
        ("bgrn", {"names": ["475 nm", "560 nm", "668 nm", "842 nm"]}),
        ("bgrnn", {"names": ["蓝", "绿", "红", "红边", "近红外"]}),
        ("bgrnn", {"tags": {"BandName": ["Blue", "Green", "Red", "RedEdge", "NIR"]}}),
        ("bgrnn", {"tags": {"wavelength": [475, 560, 668, 717, 842]}}),
        ("bgrn", {"tags": {"CENTRAL_WAVELENGTH_UM": [0.45, 0.56, 0.65, 0.84]}, "ns": "IMAGERY"}),
        ("bgrnn", {"roles": [BLUE, GREEN, RED, OTHER, OTHER], "photometric": "MINISBLACK"}),
        ("bgrn", {"names": [f"red_pine_0601_MS_{c}" for c in ("B", "G", "Red", "NIR")]}),
        ("rgb", {"names": ["Band 1", "B2", "band_3"]}),
        ("rgb", {"names": ["red_pine_450"] * 3}),
    ],
)
@pytest.mark.parametrize("in_folder", [False, True])
def test_bands_are_found_by_name_wavelength_or_tag(scene, order, metadata, in_folder):
    path = stacked(scene, order, **metadata)
    rgb, valid = pixels_of(path.parent if in_folder else path)
    assert valid.mean() > 0.99
    assert np.array_equal(rgb[:, valid], scene.rgb[:, valid])


def test_an_envi_header_gives_the_wavelengths(scene):
    path = scene.write(scene.rgb[::-1], "cube.img", driver="ENVI")
    path.with_name("cube.img.aux.xml").unlink(missing_ok=True)
    with path.with_suffix(".hdr").open("a") as header:
        header.write("wavelength units = Micrometers\nwavelength = {0.475, 0.56, 0.668}\n")
    assert np.array_equal(pixels_of(path)[0], scene.rgb)


def test_names_in_a_windows_encoding_do_not_stop_an_image(scene):
    path = stacked(scene, "rgb", ["Rot", "Gr#n", "Blau"])
    path.write_bytes(path.read_bytes().replace(b"Gr#n", "Grün".encode("cp1252")))
    assert np.array_equal(pixels_of(path)[0], scene.rgb)


def test_without_a_blue_band_only_a_choice_goes_on(scene):
    path = stacked(scene, "grnn", ["Green", "Red", "RedEdge", "NIR"])
    for source in (path, path.parent, f"{path}|bands=shown:2,1,3"):
        with pytest.raises(RefusalError, match=r"it has green, red, red edge, infrared.*“Bands”"):
            pixels_of(source)
    assert np.array_equal(pixels_of(f"{path}|bands=2,1,3")[0][:2], scene.rgb[:2])
    assert np.array_equal(pixels_of(path, mapped_bands=[2, 1, 3])[0][:2], scene.rgb[:2])


def test_five_bands_without_names_are_not_guessed(scene):
    with pytest.raises(RefusalError, match="does not say which are red, green and blue"):
        pixels_of(path := scene.five_bands())
    assert np.array_equal(pixels_of(f"{path}|bands=shown:3,2,1")[0], scene.rgb)


def test_a_false_colour_view_is_not_mapped(scene):
    named = stacked(scene, "bgrn", ["Blue", "Green", "Red", "NIR"], name="named.tif")
    for source in (f"{named}|bands=shown:4,3,2", f"{stacked(scene, 'rgbn')}|bands=shown:4,1,2"):
        assert np.array_equal(pixels_of(source)[0], scene.rgb)


def test_a_training_folders_bands_are_found_by_name_too(scene):
    image = stacked(scene, "bgr", ["Blue", "Green", "Red"])
    example = Example({"images": image}, Box(0, 0, 400, 400), {})
    assert np.array_equal(example.imagery().rgb.transpose(2, 0, 1), scene.rgb)


def test_tiles_whose_bands_differ_in_order_are_refused(scene):
    stacked(scene, "rgb", name="a.tif")
    stacked(scene, "bgr", ["Blue", "Green", "Red"], name="b.tif")
    with pytest.raises(RefusalError, match="differs from"):
        pixels_of(scene.folder)


def overlapping_tiles(scene, fill):
    for left in (0, 150):
        bands = scene.rgb[..., left : left + 250].astype(np.int16)
        bands[..., np.s_[:40] if left else np.s_[-40:]] = fill
        place = scene.transform @ Affine.translation(left, 0)
        scene.write(bands, f"tiles/{left}.tif", transform=place)
    return scene.folder / "tiles"


def test_projects_of_version_0_2_still_know_their_orthophoto(scene):
    named = stacked(scene, "bgrnn", ["Blue", "Green", "Red", "Red edge", "NIR"])
    for source, stored in (
        (named, "0a8484a75eea66171f97183c25570f8b"),
        (overlapping_tiles(scene, -9999), "b17f93c2955e2f76ded4c1c069c4e6e7"),
    ):
        with Orthophoto(str(source)) as image:
            assert image.fingerprint == stored


@pytest.mark.parametrize(
    ("dtype", "scale", "fill"),
    [
        ("uint16", 1, 65535),
        ("uint16", 16, 65535),
        ("uint16", 257, 65535),
        ("int16", 10_000 / 255, 32767),
        ("int16", 10_000 / 255, -10_000),
        ("float32", 1 / 255, 255),
        ("float32", 1 / 255, -3.4e38),
        ("uint8", 1, 128),
    ],
)
def test_an_undeclared_collar_is_no_imagery_and_does_not_set_the_scale(scene, dtype, scale, fill):
    bands = (scene.rgb * float(scale)).astype(dtype)
    collar = np.add(*np.indices((400, 400))) < 170
    bands[:, collar] = fill
    rgb, valid = pixels_of(scene.write(bands))
    assert not valid[collar].any()
    assert valid[~collar].mean() > 0.999
    assert np.abs(rgb.astype(int) - scene.rgb)[:, ~collar].max() <= 1


def test_a_tiles_collar_of_any_value_does_not_hide_its_neighbour(scene):
    rgb, valid = pixels_of(overlapping_tiles(scene, -9999))
    assert valid.all()
    assert np.array_equal(rgb, scene.rgb)


@pytest.mark.parametrize("nodata", [None, 255])
@pytest.mark.parametrize("collar", [0, 60])
def test_overexposed_ground_is_imagery(scene, nodata, collar):
    bright = (scene.rgb * 1.6).clip(0, 255).astype(np.uint8)
    clipped = (bright.min(0) == 255)[:, collar:].mean()
    bright[..., :collar] = 255
    with Orthophoto(str(scene.write(bright, nodata=nodata))) as image:
        valid = image.read(image.grid, image.grid.box).valid
        share = image.clipped_share(image.grid, image.grid.outline(image.grid.box))
    assert not valid[:, :collar].any()
    assert valid[:, collar:].mean() >= (0.98 if collar else 1)
    assert share == pytest.approx(clipped, abs=0.03)
    assert clipped > 0.1


@pytest.mark.parametrize("rows", [np.s_[150:300], np.s_[:]], ids=["roof", "road"])
def test_a_white_roof_or_road_is_imagery_although_a_window_cuts_it(scene, rows):
    scene.rgb[:, rows, 150:240] = 255
    assert pixels_of(scene.write(), Box(0, 0, 250, 250))[1].all()


def test_a_slanting_white_collar_is_found_in_every_window_of_a_bright_image(scene):
    bright = (np.tile(scene.rgb, (1, 3, 3)) * 1.4).clip(0, 255).astype(np.uint8)
    collar = np.add(*np.indices((1200, 1200))) > 1350
    bright[:, collar] = 255
    with Orthophoto(str(scene.write(bright))) as image:
        valid = np.empty_like(collar)
        for box in image.grid.box.tiles(400):
            valid[box.within(image.grid.box)] = image.read(image.grid, box).valid
    assert not valid[collar].any()
    assert valid[~collar].mean() > 0.99


def test_a_white_collar_that_jpeg_has_blurred_is_no_imagery(scene):
    distance = np.add(*np.indices((400, 400))) - 250
    scene.rgb[:, distance < 0] = 255
    path = scene.write(compress="jpeg", photometric="ycbcr", tiled=True)
    valid = pixels_of(path, Box(50, 50, 350, 350))[1]
    assert valid[distance[50:350, 50:350] < -30].mean() < 0.01
    assert valid[distance[50:350, 50:350] > 0].all()


def test_ground_control_points_place_an_image(scene):
    corners = [(row, column) for row in (0, 400) for column in (0, 400)]
    points = [GroundControlPoint(r, c, *scene.transform @ (c, r)) for r, c in corners]
    path = scene.write(transform=None, gcps=points)
    with Orthophoto(str(path)) as image:
        assert image.grid.crs == scene.crs
        assert image.grid.transform.almost_equals(scene.transform, 1e-3)
    assert np.abs(pixels_of(path)[0].astype(int) - scene.rgb).max() <= 1
    with pytest.raises(RefusalError, match="no coordinate system"):
        pixels_of(scene.write(transform=None, gcps=points[:2]))


def test_a_photograph_with_a_palette_is_read_in_its_colours(scene):
    photo = Image.fromarray(scene.rgb.transpose(1, 2, 0)).quantize(256)
    photo.save(path := scene.with_world_file("png", ".pgw"))
    for source in (path, path.parent):
        assert np.array_equal(pixels_of(source)[0].transpose(1, 2, 0), photo.convert("RGB"))


def test_a_class_map_with_a_palette_is_no_photograph(scene):
    with rasterio.open(path := scene.write(scene.rgb[:1] // 100), "r+") as file:
        file.write_colormap(1, {0: (0, 0, 0), 1: (0, 200, 0), 2: (200, 0, 0)})
    with pytest.raises(RefusalError, match="has 1 band"):
        pixels_of(path)
