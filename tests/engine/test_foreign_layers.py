"""Layers and masks from other programs: encodings, dissolved crowns, 180 degrees, 0 and 255."""

import geopandas
import numpy as np
import pandas as pd
import pyproj
import pytest
import rasterio
import shapely
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.datasets.plain_folder import plain_examples
from mcrown_core.geo.class_rasters import ClassRaster
from mcrown_core.geo.grid import Box, Grid
from mcrown_core.geo.regions import read_region
from mcrown_core.geo.trees import one_row_a_tree
from mcrown_core.geo.vectors import geometries_on, read_layer

CRS, X, Y = 32633, 500_000, 5_000_000


def disc(x, y, radius):
    return shapely.Point(X + x, Y + y).buffer(radius)


def layer(shapes, **fields):
    return geopandas.GeoDataFrame(fields, geometry=list(shapes), crs=CRS)


def shapefile(folder, encoding, stated, language=0):
    path = folder / "trees.shp"
    layer([disc(0, 0, 2)], species=["马尾松"]).to_file(path, encoding=encoding)
    path.with_suffix(".cpg").unlink()
    if stated:
        path.with_suffix(".cpg").write_text(stated)
    table = bytearray(path.with_suffix(".dbf").read_bytes())
    table[29] = language
    path.with_suffix(".dbf").write_bytes(table)
    return str(path)


@pytest.mark.parametrize(
    "form", [("UTF-8", None), ("UTF-8", None, 0x57), ("GBK", "936"), ("GBK", None, 0x4D)]
)
def test_a_shapefile_is_read_as_it_says_or_else_as_utf_8(tmp_path, form):
    assert read_layer(shapefile(tmp_path, *form))["species"][0] == "马尾松"


@pytest.mark.parametrize("form", [("GBK", None), ("GBK", "UTF-8"), ("GBK", None, 0x57)])
def test_an_encoding_is_asked_for_and_never_guessed(tmp_path, form):
    path = shapefile(tmp_path, *form)
    with pytest.raises(RefusalError, match=r"encoding .* \.cpg"):
        read_layer(path)
    assert read_layer(f"{path}|option:ENCODING=GBK")["species"][0] == "马尾松"
    assert len(read_layer(path, fields=())) == 1


@given(st.integers(0, 1000))
def test_dissolving_crowns_that_do_not_touch_loses_no_tree(seed):
    random = np.random.default_rng(seed)
    discs = [disc(9 * (n % 5), 9 * (n // 5), random.uniform(1, 4)) for n in range(25)]
    crowns = layer(discs, species=random.choice(list("abc"), 25, p=[0.7, 0.22, 0.08]))
    trees = one_row_a_tree(crowns.dissolve("species").reset_index(), "f", counted=True)
    found, expected = (
        sorted(zip(t.area.round(3), t["species"], strict=True)) for t in (trees, crowns)
    )
    assert found == expected


def test_a_crown_in_two_parts_or_with_slivers_is_one_tree():
    halves = disc(0, 0, 4).difference(shapely.box(X - 0.5, Y - 9, X + 0.5, Y + 9))
    slivers = shapely.MultiPolygon([disc(20, 0, 4), *(disc(26 + n, 9, 0.3) for n in range(4))])
    pair = shapely.MultiPolygon([disc(50, 0, 3), disc(90, 0, 3), disc(94, 0, 0.1)])
    trees = one_row_a_tree(layer([halves, slivers, disc(0, 20, 2), pair]), "f", counted=True)
    assert shapely.get_num_geometries(trees.geometry).tolist() == [2, 5, 1, 1, 2]


def test_crowns_that_dissolving_has_merged_are_not_counted():
    crowns = layer([disc(x, 0, 3) for x in (0, 5, 20, 40, 60)])
    assert len(one_row_a_tree(crowns.dissolve(), "f", counted=False)) == 4
    with pytest.raises(RefusalError, match="is dissolved"):
        one_row_a_tree(crowns.dissolve(), "f", counted=True)
    collected = layer([shapely.MultiPolygon(list(crowns.geometry))])
    assert len(one_row_a_tree(collected, "f", counted=True)) == 5


def test_a_stand_table_of_a_dissolved_layer(tmp_path):
    crowns = layer([disc(10 * n, 0, 3) for n in range(8)], species=["elm", "ash"] * 4)
    crowns.dissolve("species").to_file(tmp_path / "c.gpkg")
    layer([disc(10, 0, 15), disc(50, 0, 24)]).to_file(tmp_path / "s.gpkg")
    run("stands", input=tmp_path / "c.gpkg", stands=tmp_path / "s.gpkg", output=tmp_path / "out")
    assert pd.read_csv(tmp_path / "out" / "stand-totals.csv")["crowns"].tolist() == [3, 5]


@pytest.mark.parametrize("saved_in", [3460, 4326, 3857])
@pytest.mark.parametrize(("crs", "east"), [(3460, 180), (4326, 180), (4326, -180)])
def test_a_stand_across_180_degrees_keeps_its_area(tmp_path, saved_in, crs, east):
    x, y = pyproj.Transformer.from_crs(4326, 3460, always_xy=True).transform(180, -16.8)
    stand = geopandas.GeoSeries([shapely.box(x - 20, y - 20, x + 20, y + 20)], crs=3460)
    stand.to_crs(saved_in).to_file(path := str(tmp_path / "stand.gpkg"))
    x, y, size = (x, y, 1) if crs == 3460 else (east, -16.8, 1e-5)
    place = Affine(size, 0, x - 50 * size, 0, -size, y + 50 * size)
    grid = Grid(pyproj.CRS(crs), place, Box(0, 0, 100, 100))
    shapes = [*geometries_on(grid, read_layer(path), path), read_region(path, grid, "image")]
    assert grid.areas_m2(np.array(shapes)) == pytest.approx([1600, 1600], rel=0.01)


def test_a_box_round_the_earth_does_not_cross_180_degrees(tmp_path):
    geopandas.GeoSeries([shapely.box(-180, -90, 180, 90)], crs=4326).to_file(tmp_path / "w.gpkg")
    grid = Grid(pyproj.CRS(4326), Affine(1e-5, 0, 170, 0, -1e-5, -17), Box(0, 0, 10, 10))
    assert read_region(str(tmp_path / "w.gpkg"), grid, "image").equals(grid.outline(grid.box))


def mask(path, rows, nodata=None):
    place = {"crs": CRS, "transform": Affine(1, 0, X, 0, -1, Y), "nodata": nodata}
    with rasterio.open(path, "w", "GTiff", 2, 2, 1, dtype="uint8", **place) as file:
        file.write(np.array([rows], np.uint8))
    return ClassRaster(path)


@pytest.mark.parametrize("nodata", [None, 0])
def test_255_is_a_tree_in_a_mask_that_has_no_other_class(tmp_path, nodata):
    with mask(tmp_path / "m.tif", [[0, 255], [255, 0]], nodata) as raster:
        assert raster.read(raster.grid, Box(0, 0, 3, 1)).tolist() == [[0, 1, 255]]
        assert raster.read(raster.grid.zoomed(2), Box(1, 0, 5, 1)).tolist() == [[0, 1, 1, 255]]
        (tmp_path / "legend.csv").write_text("value,name\n0,ground\n255,canopy\n")
        assert [(entry.id, entry.code) for entry in raster.legend] == [(1, "canopy")]


def test_255_is_not_labelled_beside_a_class_or_where_the_file_says_so(tmp_path):
    with mask(tmp_path / "m.tif", [[0, 255], [2, 0]]) as raster:
        assert raster.values() == {2}
    with mask(tmp_path / "m.tif", [[0, 255], [255, 0]], 255) as raster:  # noqa: SIM117
        with pytest.raises(RefusalError, match="no-data value"):
            _ = raster.legend


def test_training_masks_of_0_and_255_and_split_lists_that_match_nothing(tmp_path, listener):
    for name, rows in {"a": [[0, 255]] * 2, "b": [[255, 255]] * 2, "c": [[0, 0]] * 2}.items():
        for folder, pixels in (("masks", rows), ("images", np.full((2, 2, 3), 90))):
            (tmp_path / folder).mkdir(exist_ok=True)
            Image.fromarray(np.uint8(pixels)).save(tmp_path / folder / f"{name}.png")
    (tmp_path / "train.txt").write_text('"images\\A.png"\nb\nd.png\n')
    examples = plain_examples(tmp_path, 0.1, listener)
    assert [examples.class_ids(e)[0].tolist() for e in examples.items] == [[0, 1], [1, 1]]
    assert [entry.id for entry in examples.classes_in(examples.items)] == [1]
    assert listener.heard[Message.SPLIT_UNMATCHED]["names"] == "d"
    assert listener.heard[Message.SPLIT_UNLISTED]["names"] == "c"
    (tmp_path / "legend.csv").write_text("id,name\n1,elm\n2,ash\n")
    assert [e.pixels for e in plain_examples(tmp_path, 0.1, listener).items] == [{0: 2}]
