import json
from functools import partial

import geopandas
import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from affine import Affine
from forest import CRS, TRANSFORM, read_band, read_crowns, write_region
from rasterio.features import rasterize
from rasterio.warp import Resampling, calculate_default_transform, reproject

from mcrown_core import RefusalError
from mcrown_core.contract.project import CROWN_FIELDS
from mcrown_core.mapping import job, windows


def test_the_trained_model_finds_the_trees_and_tells_the_dead(clean_map, forest):
    crowns = read_crowns(clean_map)
    assert forest.f1(crowns) > 0.95
    pairs = crowns.sjoin(forest.trees)
    assert ((pairs["species"] == "dead") == (pairs["kind"] == "dead")).mean() > 0.95


def test_the_project_has_its_fields_and_tables(clean_map):
    crowns = read_crowns(clean_map)
    assert list(crowns.columns) == [*CROWN_FIELDS, "geometry"]
    assert crowns["crown_id"].tolist() == list(range(1, len(crowns) + 1))
    assert set(crowns["status"]) == set(crowns["outline"]) == {"predicted"}
    assert crowns["height_m"].isna().all()
    np.testing.assert_allclose(crowns["area_m2"], crowns.area, rtol=2e-3)
    tables = {name for name, _ in pyogrio.list_layers(clean_map / "crowns.gpkg")}
    assert tables == {"crowns", "legend", "history", "complete_areas", "project", "disputes"}
    assert json.loads((clean_map / "run.json").read_text())["crowns"] == len(crowns)
    assert not list(clean_map.glob(".*"))


def test_the_species_raster_is_a_cog_that_agrees_with_the_crowns(clean_map):
    with rasterio.open(clean_map / "species.tif") as raster:
        assert raster.tags(ns="IMAGE_STRUCTURE")["LAYOUT"] == "COG"
        assert (raster.transform, raster.shape, raster.nodata) == (TRANSFORM, (701, 903), 255)
        assert raster.colormap(1)[2] == (255, 0, 170, 255)
    crowns, species = read_crowns(clean_map), read_band(clean_map / "species.tif")
    ids = crowns["species"].map({"tree": 1, "dead": 2})
    burnt = rasterize(zip(crowns.geometry, ids, strict=True), species.shape, transform=TRANSFORM)
    assert np.array_equal(species[burnt > 0], burnt[burnt > 0])
    assert (burnt > 0).sum() == pytest.approx((species > 0).sum(), rel=0.05)
    assert read_band(clean_map / "confidence.tif").max() <= 100


def test_small_blocks_give_the_same_map(mapped, out, clean_map, forest, monkeypatch):
    monkeypatch.setattr(job, "plan_blocks", partial(windows.plan_blocks, block_side=256))
    monkeypatch.setattr(windows, "STRIP_BLOCKS", 2)
    mapped()
    for name in ("species.tif", "confidence.tif"):
        assert np.array_equal(read_band(out / name), read_band(clean_map / name))
    assert sorted(read_crowns(out)["area_m2"]) == sorted(read_crowns(clean_map)["area_m2"])


def test_batches_give_the_same_map_as_single_windows(mapped, out, clean_map, monkeypatch):
    monkeypatch.setattr("mcrown_core.network.model.Model.batch_size", 3)
    mapped()
    assert (read_band(out / "species.tif") == read_band(clean_map / "species.tif")).mean() > 0.999


def test_a_region_in_another_crs_gets_the_whole_maps_crowns(mapped, out, clean_map, tmp_path):
    region = geopandas.read_file(
        write_region(tmp_path / "r.gpkg", (5, 5, 25, 25), (-50, 20, 12, 30))
    )
    region.to_crs(4326).to_file(tmp_path / "region.geojson")
    assert mapped(region=tmp_path / "region.geojson")["windows"] == 1
    whole = read_crowns(clean_map)
    inside = whole[whole.representative_point().within(region.union_all())]
    assert sorted(read_crowns(out)["area_m2"]) == sorted(inside["area_m2"])
    assert (read_band(out / "species.tif") != 255).sum() == 200 * 200 + 120 * 100 - 70 * 50


def warped(forest, path, crs):
    rows, columns = forest.patch.valid.shape
    bounds = rasterio.transform.array_bounds(rows, columns, TRANSFORM)
    transform, width, height = calculate_default_transform(CRS, crs, columns, rows, *bounds)
    transform, bands = transform @ Affine.scale(0.5), np.zeros((3, 2 * height, 2 * width), np.uint8)
    source = forest.patch.rgb.transpose(2, 0, 1)
    reproject(
        source,
        bands,
        TRANSFORM,
        None,
        None,
        CRS,
        None,
        transform,
        crs,
        resampling=Resampling.bilinear,
    )
    return forest.write(path, bands, crs=crs, transform=transform)


VARIANTS = {
    "16-bit": lambda f, path, rgb: f.write(path, rgb.astype(np.uint16) * 257),
    "12-bit": lambda f, path, rgb: f.write(path, rgb.astype(np.uint16) * 16),
    "float": lambda f, path, rgb: f.write(path, rgb.astype(np.float32) / 255),
    "near-infrared": lambda f, path, rgb: f.write(
        path, np.concatenate([rgb, 0 * rgb[:1]]), photometric="RGB"
    ),
    "finer": lambda f, path, rgb: f.write(
        path, rgb.repeat(3, 1).repeat(3, 2), transform=TRANSFORM @ Affine.scale(1 / 3)
    ),
    "south-up": lambda f, path, rgb: f.write(
        path, rgb[:, ::-1], transform=TRANSFORM @ Affine(1, 0, 0, 0, -1, 701)
    ),
    "degrees": lambda f, path, rgb: warped(f, path, "EPSG:4326"),
    "mercator": lambda f, path, rgb: warped(f, path, "EPSG:3857"),
    "feet": lambda f, path, rgb: warped(f, path, "+proj=utm +zone=33 +datum=WGS84 +units=us-ft"),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_same_scene_in_another_form_gives_the_same_crowns(
    variant, mapped, out, clean_map, forest, tmp_path
):
    mapped(input=VARIANTS[variant](forest, tmp_path / "v.tif", forest.patch.rgb.transpose(2, 0, 1)))
    crowns, clean = read_crowns(out), read_crowns(clean_map)
    assert forest.f1(crowns, clean) > 0.95
    assert crowns["area_m2"].sum() == pytest.approx(clean["area_m2"].sum(), rel=0.05)


@pytest.mark.parametrize("way", ["alpha", "mask", "nodata", "nan", "black", "white"])
def test_nothing_is_mapped_where_there_is_no_imagery(way, mapped, out, forest, tmp_path):
    bands, path = forest.patch.rgb.transpose(2, 0, 1).copy(), tmp_path / "v.tif"
    shown = np.full(bands.shape[1:], 255, np.uint8)
    shown[:, 410:] = 0
    if way == "alpha":
        forest.write(path, np.concatenate([bands, shown[None]]), photometric="RGB", alpha="yes")
    elif way == "mask":
        with rasterio.open(forest.write(path), "r+") as raster:
            raster.write_mask(shown)
    else:
        fill = {
            "nodata": np.uint8(7),
            "nan": np.float32("nan"),
            "black": np.uint8(0),
            "white": np.uint8(255),
        }[way]
        forest.write(path, np.where(shown, bands, fill), nodata=7 if way == "nodata" else None)
    mapped(input=path)
    assert np.array_equal(read_band(out / "species.tif") == 255, shown == 0)
    assert 40 < read_crowns(out).total_bounds[2] - TRANSFORM.c < 41.2


def test_saturated_spots_are_imagery_although_they_equal_nodata(mapped, out, forest, tmp_path):
    bands = forest.patch.rgb.transpose(2, 0, 1).copy()
    bands[:, 100:106, 100:106] = bands[0, 200:400, 200:400] = 255
    mapped(input=forest.write(tmp_path / "v.tif", bands, nodata=255))
    assert (read_band(out / "species.tif") != 255).all()


def test_an_image_without_a_place_needs_its_resolution(mapped, out, clean_map, forest, tmp_path):
    image = forest.write(tmp_path / "v.png", driver="PNG", crs=None, transform=None)
    with pytest.raises(RefusalError, match="--image-gsd"):
        mapped(input=image)
    mapped(input=image, image_gsd=0.1)
    assert read_crowns(out)["area_m2"].sum() == pytest.approx(
        read_crowns(clean_map)["area_m2"].sum(), rel=0.01
    )
    assert shapely.box(0, -702, 904, 0).covers(read_crowns(out).union_all())


def test_heights_fill_height_m_and_elevations_need_a_terrain(mapped, out, forest, tmp_path):
    ground = np.full((1, *forest.patch.heights.shape), 640, np.float32)
    surface = forest.write(tmp_path / "dsm.tif", ground + forest.patch.heights)
    with pytest.raises(RefusalError, match="look like elevations"):
        mapped(height=surface)
    mapped(height=surface, terrain=forest.write(tmp_path / "dtm.tif", ground))
    pairs = read_crowns(out).sjoin(forest.trees)
    assert np.isclose(pairs["height_m"], pairs["top_m"], atol=0.1).mean() > 0.95


def test_bare_ground_gives_an_empty_project(mapped, out, forest, tmp_path):
    soil = np.tile(forest.patch.rgb[:4, :4].transpose(2, 0, 1), (1, 30, 30))
    for _ in range(2):
        assert mapped(input=forest.write(tmp_path / "soil.tif", soil))["crowns"] == 0
    assert read_crowns(out).empty
