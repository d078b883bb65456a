import json
import shutil

import cv2
import geopandas
import numpy as np
import pandas as pd
import pytest
import rasterio
import shapely
from affine import Affine
from forest import CRS, TRANSFORM, grow, read_band, read_crowns, write_region
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from rasterio.features import rasterize

from mcrown_core import CancelledError, RefusalError, Reporter, run
from mcrown_core.contract.project import connected
from mcrown_core.datasets.folds import assign_folds
from mcrown_core.datasets.layout import Layout
from mcrown_core.geo.grid import Box, Grid


@pytest.fixture
def export(ortho, out, tmp_path):
    def export(table=None, name="labels.gpkg", **values):
        if table is not None:
            table.to_file(tmp_path / name)
        usual = {"input": ortho, "labels": tmp_path / name, "field": "kind", "output": out}
        return run("export", **usual | {"size": 256, "prior": "none"} | values)

    return export


def assembled(out, layer="masks", fill=255):
    """The tiles put back on the forest's own pixels."""
    whole = np.full((1300, 1300), fill)
    for path in (out / layer).glob("*.tif"):
        with rasterio.open(path) as tile:
            left, top = np.round(~TRANSFORM @ (tile.bounds.left, tile.bounds.top)).astype(int)
            whole[top : top + tile.height, left : left + tile.width] = tile.read(1)
    return whole[:701, :903]


def at(pixels, shape):
    column, row = ~TRANSFORM @ shape.point_on_surface().coords[0]
    return pixels[int(row), int(column)]


def ids(out):
    return pd.read_csv(out / "legend.csv", index_col="code")["id"].to_dict()


def shared_between_folds(out):
    tiles = geopandas.read_file(out / "tiles.gpkg")
    pairs = tiles.overlay(tiles, keep_geom_type=True)
    return pairs[pairs["fold_1"] != pairs["fold_2"]].area.sum()


def test_tiles_show_the_image_and_labels_from_another_crs(export, forest, out, tmp_path):
    trees = forest.trees.set_geometry(
        forest.trees.translate(0.013, 0.007)
    )  # off the pixels' centres
    export(trees.to_crs(4326), complete=write_region(tmp_path / "c.gpkg", (0, 0, 40, 71)))
    shapes = zip(trees.geometry, trees["kind"].map(ids(out)), strict=True)
    expected = np.where(np.arange(903) < 400, 0, 255) + np.zeros((701, 1), np.int32)
    rasterize(shapes, out=expected, transform=TRANSFORM)
    assert (assembled(out) == expected).mean() > 0.9999
    assert np.array_equal(assembled(out, "images"), forest.patch.rgb[..., 0])
    counts = pd.read_csv(out / "counts.csv", index_col="id")["pixels"]
    assert counts.to_dict() == {id_: (assembled(out) == id_).sum() for id_ in range(4)}
    assert cv2.imread(str(out / "contact-sheet.png")).std() > 10


def test_only_what_a_person_vouched_for_is_a_label(export, clean_map, out, tmp_path):
    project = shutil.copytree(clean_map, tmp_path / "map") / "crowns.gpkg"
    with connected(project) as database:
        database.executescript("""
            UPDATE crowns SET condition = 'alive', predicted_condition = 'alive';
            UPDATE crowns SET species = 'yew' WHERE crown_id IN (1, 3);
            UPDATE crowns SET status = 'rejected' WHERE crown_id = 2;
            UPDATE crowns SET outline = 'bad' WHERE crown_id = 3;
            UPDATE crowns SET outline = 'edited' WHERE crown_id = 4;
            UPDATE crowns SET species = 'tree', predicted_species = 'tree', status = 'confirmed'
                WHERE crown_id = 5;
        """)
    everywhere = geopandas.read_file(write_region(tmp_path / "c.gpkg", (0, 0, 91, 30)))
    everywhere.to_file(project, layer="complete_areas", mode="a", promote_to_multi=True)
    report = export(labels=project, field="species")
    crowns = read_crowns(project.parent).geometry
    masks, instances = assembled(out), assembled(out, "instances", 65535)
    assert [at(masks, crown) for crown in crowns[:6]] == [ids(out)["yew"], 0, 255, 255, 1, 255]
    assert [0 < at(instances, crown) < 65535 for crown in crowns[:6]] == [1, 0, 0, 1, 1, 0]
    assert (masks[2, 2], masks[400, 2]) == (0, 255)
    assert (report["crowns"], report["rejected"], report["ignored"]) == (3, 1, len(crowns) - 4)


def test_a_status_field_in_any_layer_is_honoured_if_it_has_our_words(export, forest, out):
    trees = forest.trees[:3]
    assert export(trees.assign(Status=["Confirmed", "predicted", "rejected"]))["crowns"] == 1
    assert export(trees.assign(status=["alive", "felled", None]))["crowns"] == 3


def test_awkward_polygons_survive_coco_and_yolo(export, out):
    def box(west, north, east, south):
        return shapely.box(*TRANSFORM @ (west, south), *TRANSFORM @ (east, north))

    corners = [TRANSFORM @ corner for corner in ((20, 150), (80, 210), (80, 150), (20, 210))]
    shapes = [
        box(10, 10, 110, 110),
        box(40, 40, 70, 70),  # makes a hole in the first
        shapely.Polygon(corners),
        shapely.MultiPolygon([box(130, 20, 160, 60), box(180, 90, 220, 120)]),
        shapely.Point(TRANSFORM @ (256, 200)).buffer(3),  # across two tiles
        None,
    ]
    kinds = ["oak", "=1+1", "oak", "松", "OAK ", "oak"]
    report = export(geopandas.GeoDataFrame({"kind": kinds}, geometry=shapes, crs=CRS))
    assert [report[name] for name in ("invalid", "multipart", "overlapping", "outside")] == [
        1,
        1,
        2,
        1,
    ]
    assert set(ids(out)) == {"oak", "'=1+1", "松"}
    coco, names = COCO(out / "coco.json"), json.loads((out / "yolo.yaml").read_bytes())["names"]
    assert len(coco.anns) == 6
    for image in coco.imgs.values():
        name = image["file_name"].removeprefix("images/")
        mask, instances = read_band(out / "masks" / name), read_band(out / "instances" / name)
        lines = (out / "labels" / name).with_suffix(".txt").read_text().splitlines()
        for number, (outline, line) in enumerate(
            zip(coco.imgToAnns[image["id"]], lines, strict=True), 1
        ):
            crown, (kind, *points) = instances == number, line.split()
            assert set(mask[crown]) == {outline["category_id"]}
            assert names[int(kind)] == coco.cats[outline["category_id"]]["name"]
            yolo = {**outline, "segmentation": [[256 * float(value) for value in points]]}
            for drawn in (coco.annToMask(outline), coco.annToMask(yolo)):
                assert (drawn != crown).sum() < 0.04 * crown.sum()
            assert outline["area"] == pytest.approx(crown.sum(), rel=0.03)
    assert not COCO(out / "coco-complete.json").imgs


@pytest.mark.parametrize("overlap", [0, 64])
def test_no_ground_is_in_two_folds_even_from_two_flights(
    export, forest, ortho, out, tmp_path, overlap
):
    shifted = TRANSFORM @ Affine.translation(130.4, -77.7)
    second = grow(701, 903, seed=2).write(tmp_path / ortho.name, transform=shifted)
    export(forest.trees, input=[ortho, second], size=128, overlap=overlap)
    tiles = pd.read_csv(out / "tiles.csv")
    assert tiles["tile"].is_unique
    assert shared_between_folds(out) < 1e-3
    spread = pd.read_csv(out / "counts.csv").filter(like="fold")[1:]
    assert (spread.min(axis=1) > 0.15 * spread.sum(axis=1)).all()


@given(st.integers(0, 10_000))
def test_a_layout_covers_the_image_and_its_places_only_touch(seed):
    random = np.random.default_rng(seed)
    size, run_ = int(random.integers(64, 200)), int(random.integers(1, 4))
    layout = Layout(size, int(random.integers(size // 2)), run_)
    corner = random.integers(-300, 300, 2).tolist()
    image = Box(*corner, *(corner + random.integers(2, 700, 2)).tolist())
    grid = Grid(None, Affine.scale(1, -1), image)
    covered = np.zeros(image.shape, bool)
    for tile in layout.tiles(grid, np.array([grid.outline(image)])):
        assert tile.intersection(layout.block_of(tile)) == tile
        covered[tile.intersection(image).within(image)] = True
    assert covered.all()


@given(st.integers(0, 10_000))
def test_a_species_in_four_places_is_in_every_fold_and_earlier_folds_stay(seed):
    random = np.random.default_rng(seed)
    amounts = np.zeros((24, 2), int)
    amounts[:, 0], amounts[random.choice(24, 4, replace=False), 1] = random.integers(50, 99, 24), 9
    folds = assign_folds(np.arange(24), amounts, np.zeros(24, int))
    assert set(folds[amounts[:, 1] > 0]) == {1, 2, 3, 4}
    earlier = folds * (random.random(24) < 0.5)
    again = assign_folds(np.arange(24), random.permutation(amounts), earlier)
    assert np.array_equal(again[earlier > 0], earlier[earlier > 0])


def test_later_rounds_add_and_correct_but_keep_ids_and_folds(export, forest, out, tmp_path):
    oaks, pines = (forest.trees[forest.trees["kind"] == kind] for kind in ("oak", "pine"))
    export(pines)
    before = pd.read_csv(out / "tiles.csv", index_col="tile")["fold"]
    export(pd.concat([oaks, pines[:1].assign(kind="ash")]), name="second.gpkg", size=None)
    assert ids(out) == {"pine": 1, "ash": 2, "oak": 3}
    masks = assembled(out)
    assert [at(masks, tree) for tree in (*pines.geometry[:2], oaks.geometry.iloc[0])] == [2, 1, 3]
    assert pd.read_csv(out / "tiles.csv", index_col="tile")["fold"][before.index].equals(before)

    export(
        pines[1:2], labels=f"{tmp_path}/labels.gpkg|layername=labels"
    )  # the first file again, with fewer crowns
    assert at(assembled(out), pines.geometry.iloc[2]) == 255
    far = TRANSFORM @ Affine.translation(5000, 0)
    other = forest.write(tmp_path / "far.tif", transform=far)
    export(oaks.set_geometry(oaks.translate(500)), name="far.gpkg", input=other)
    assert len(COCO(out / "coco.json").imgs) == len(list((out / "images").iterdir())) > len(before)


def test_resolution_depth_and_heights(export, forest, out, tmp_path):
    heights = forest.write(tmp_path / "chm.tif", forest.patch.heights[None])
    export(forest.trees[:2], gsd=0.2, size=96, prior=None, height=heights)
    (name,) = (path.name for path in (out / "images").iterdir())
    with rasterio.open(out / "depth" / name) as depth, rasterio.open(out / "masks" / name) as mask:
        assert (depth.transform, depth.crs, depth.res) == (mask.transform, mask.crs, (0.2, 0.2))
        assert (depth.read().min(), depth.read().max()) == (0, 1)
        assert read_band(out / "heights" / name)[mask.read(1) != 255].mean() > 12


def test_refusals_and_cancel_leave_the_folder_as_it_was(export, forest, out):
    class Impatient(Reporter):
        def progress(self, stage, done):
            if done > 0.5:
                raise CancelledError

    with pytest.raises(RefusalError, match="no reviewed crown"):
        export(forest.trees.assign(status="predicted"))
    with pytest.raises(RefusalError, match="at most half"):
        export(forest.trees, overlap=200)
    assert not out.exists()
    export(forest.trees[:9])
    files = {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}
    with pytest.raises(CancelledError):
        export(forest.trees, reporter=Impatient())
    with pytest.raises(RefusalError, match="size set to 256, not 128"):
        export(size=128)
    with pytest.raises(RefusalError, match="holds other files"):
        export(output=out / "images")
    assert {path: path.read_bytes() for path in out.rglob("*") if path.is_file()} == files
