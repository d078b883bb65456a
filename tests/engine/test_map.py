import json

import geopandas
import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from forest import TRANSFORM, read_band, read_crowns, write_region
from rasterio.features import rasterize

from mcrown_core import RefusalError
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import CROWN_FIELDS


def test_the_trained_model_finds_the_trees_and_tells_the_dead(clean_map, forest):
    crowns = read_crowns(clean_map)
    assert forest.f1(crowns) > 0.95
    pairs = crowns.sjoin(forest.trees)
    assert ((pairs["condition"] == "dead") == (pairs["kind"] == "dead")).mean() > 0.95


def test_the_project_has_its_fields_and_tables(clean_map):
    crowns = read_crowns(clean_map)
    assert list(crowns.columns) == [*CROWN_FIELDS, "geometry"]
    assert crowns["crown_id"].tolist() == list(range(1, len(crowns) + 1))
    assert set(crowns["status"]) == set(crowns["outline"]) == {"predicted"}
    assert crowns["height_m"].isna().all()
    np.testing.assert_allclose(crowns["area_m2"], crowns.area, rtol=2e-3)
    tables = {name for name, _ in pyogrio.list_layers(clean_map / "crowns.gpkg")}
    assert tables == {
        "crowns",
        "legend",
        "conditions",
        "history",
        "complete_areas",
        "project",
        "disputes",
    }
    assert json.loads((clean_map / "run.json").read_text())["crowns"] == len(crowns)
    assert not list(clean_map.glob(".mcrown*"))


def test_the_species_raster_is_a_cog_that_agrees_with_the_crowns(clean_map):
    with rasterio.open(clean_map / "species.tif") as raster:
        assert raster.tags(ns="IMAGE_STRUCTURE")["LAYOUT"] == "COG"
        assert (raster.transform, raster.shape, raster.nodata) == (TRANSFORM, (701, 903), 255)
        assert raster.colormap(1)[2] == (255, 0, 170, 255)
    crowns, species = read_crowns(clean_map), read_band(clean_map / "species.tif")
    ids = crowns["condition"].map({"alive": 1, "dead": 2})
    painted = rasterize(zip(crowns.geometry, ids, strict=True), species.shape, transform=TRANSFORM)
    assert np.array_equal(species[painted > 0], painted[painted > 0])
    assert set(np.unique(species[painted == 0])) == {0, 3}  # no tree, and canopy outside crowns
    assert (painted > 0).sum() == pytest.approx((species > 0).sum(), rel=0.05)
    assert read_band(clean_map / "confidence.tif").max() <= 100


def test_batches_give_the_same_map_as_single_windows(mapped, out, clean_map, monkeypatch):
    monkeypatch.setattr("mcrown_core.model.model.Model.batch_size", 3)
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
    with pytest.raises(RefusalError, match="Pixel size on the ground"):
        mapped(input=image)
    mapped(input=image, image_gsd=0.1)
    assert read_crowns(out)["area_m2"].sum() == pytest.approx(
        read_crowns(clean_map)["area_m2"].sum(), rel=0.01
    )
    assert shapely.box(0, -702, 904, 0).covers(read_crowns(out).union_all())


def test_a_surface_and_a_terrain_fill_height_m(mapped, out, forest, tmp_path):
    ground = np.full((1, *forest.patch.heights.shape), 640, np.float32)
    surface = forest.write(tmp_path / "dsm.tif", ground + forest.patch.heights)
    mapped(height=surface, terrain=forest.write(tmp_path / "dtm.tif", ground))
    pairs = read_crowns(out).sjoin(forest.trees)
    assert np.isclose(pairs["height_m"], pairs["top_m"], atol=0.1).mean() > 0.95


def test_a_surface_alone_fills_height_m_near_open_ground(mapped, out, forest, tmp_path, listener):
    rows, columns = np.indices(forest.patch.heights.shape)
    surface = 640 + 0.02 * columns + forest.patch.heights
    surface[:, 500:] += 15 + np.sin(rows / 7)[:, 500:] * np.sin(columns / 7)[:, 500:]  # no ground
    mapped(height=forest.write(tmp_path / "dsm.tif", surface[None].astype("f4")), reporter=listener)
    crowns = read_crowns(out)
    pairs, east = crowns.sjoin(forest.trees), crowns.centroid.x - TRANSFORM.c
    assert (pairs["height_m"] - pairs["top_m"])[east < 45].abs().max() < 1
    assert crowns["height_m"][east < 40].notna().mean() > 0.9
    assert crowns["height_m"][east > 70].isna().all()
    assert listener.heard[Message.HEIGHTS_FROM_SURFACE]["count"] == crowns["height_m"].isna().sum()


def test_the_run_says_how_much_is_clipped(mapped, forest, tmp_path, listener):
    bands = forest.patch.rgb.transpose(2, 0, 1)[:, :300, :300].copy()
    bands[:, 100:200, 100:190] = 255
    summary = mapped(input=forest.write(tmp_path / "v.tif", bands), reporter=listener)
    assert summary["clipped_pct"] == listener.heard[Message.CLIPPED]["percent"] == 10
    assert summary["pixels"] == 300 * 300


def test_bare_ground_gives_an_empty_project(mapped, out, forest, tmp_path):
    soil = np.tile(forest.patch.rgb[:4, :4].transpose(2, 0, 1), (1, 30, 30))
    for _ in range(2):
        assert mapped(input=forest.write(tmp_path / "soil.tif", soil))["crowns"] == 0
    assert read_crowns(out).empty
