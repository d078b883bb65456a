"""Work follows the imaged area: plots that lie far apart are ordinary, and a vast header is refused."""

import shutil

import geopandas
import numpy as np
import pandas as pd
import pytest
import rasterio
import shapely
from affine import Affine
from forest import CRS, TRANSFORM, grow, read_crowns
from hypothesis import given
from hypothesis import strategies as st

from mcrown_core import RefusalError, run
from mcrown_core.contract.project import connected
from mcrown_core.geo.coverage import tiles_under
from mcrown_core.geo.grid import Box, Grid
from mcrown_core.geo.orthophoto import Orthophoto

FAR = 448 * 670  # pixels east and south, which is 42 km
PLOT = grow(400, 400, seed=3)
PLOT_HA = 0.16


def two_plots(folder, apart=FAR, bands=None):
    folder.mkdir()
    for name, shift in (("a", 0), ("b", apart)):
        place = TRANSFORM @ Affine.translation(shift, shift)
        PLOT.write(folder / f"{name}.tif", bands, transform=place)
    return folder


def in_both(table, path):
    moved = table.set_geometry(table.translate(FAR / 10, -FAR / 10))
    pd.concat([table, moved]).to_file(path)
    return path


@pytest.fixture(scope="module")
def survey(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("scattered")
    run("map", input=two_plots(folder / "plots"), model=model, output=folder / "map")
    in_both(PLOT.trees.assign(species="tree"), folder / "trees.gpkg")
    return folder


def test_each_plot_gets_its_own_crowns_and_the_raster_its_overviews(survey, model, out):
    run("map", input=survey / "plots" / "a.tif", model=model, output=out)
    alone, both = (read_crowns(folder)["area_m2"] for folder in (out, survey / "map"))
    assert len(both) == 2 * len(alone) >= 2 * len(PLOT.trees)
    assert both.sum() == pytest.approx(2 * alone.sum(), rel=0.01)
    assert sum(file.stat().st_size for file in (survey / "map").iterdir()) < 10e6
    window = Box(FAR, FAR, FAR + 400, FAR + 400).window
    with rasterio.open(survey / "map" / "species.tif") as file:
        assert file.overviews(1)[:2] == [4, 16]
        full, reduced = (file.read(1, window=window, out_shape=(n, n)) for n in (400, 100))
    assert (reduced == full[2::4, 2::4]).mean() > 0.97
    assert 0.1 < (full > 0).mean() < 0.5


def test_stands_know_the_imaged_hectares_and_the_heights(survey, out, tmp_path):
    around = shapely.box(*TRANSFORM @ (-300, 700), *TRANSFORM @ (700, -300))
    stands = in_both(geopandas.GeoDataFrame(geometry=[around], crs=CRS), tmp_path / "s.gpkg")
    heights = two_plots(tmp_path / "heights", bands=PLOT.patch.heights[None]) / "b.tif"
    run("stands", input=survey / "map", stands=stands, height=heights, output=out)
    totals = pd.read_csv(out / "stand-totals.csv")
    assert totals["imaged_ha"].tolist() == pytest.approx([PLOT_HA] * 2, rel=0.005)
    expected = [np.nan, PLOT.trees["top_m"].mean()]
    assert totals["mean_height_m"].tolist() == pytest.approx(expected, abs=0.5, nan_ok=True)


def test_a_sample_is_drawn_and_assessed_in_both_plots(survey, out, tmp_path):
    run("sample", input=survey / "map", size=60, output=(path := tmp_path / "sample.gpkg"))
    assert 15 < (geopandas.read_file(path).geometry.x > TRANSFORM.c + 100).sum() < 45
    with connected(path) as database:
        database.execute("UPDATE sample SET reference = 'tree'")
    run("assess", input=survey / "map", sample=path, output=out)
    assert pd.read_csv(out / "areas.csv")["mapped_ha"].sum() == pytest.approx(0.32, rel=0.005)


def test_both_plots_are_scored_and_exported(survey, out, tmp_path):
    trees = survey / "trees.gpkg"
    assert run("score", input=survey / "map", reference=trees, output=out)["trees"]["f1"] > 0.9
    source = {"input": survey / "plots", "labels": trees, "field": "kind", "prior": "none"}
    assert run("export", **source, output=tmp_path / "tiles")["crowns"] == 2 * len(PLOT.trees)


def test_repainting_and_mapping_again_keep_both_plots(survey, model, out):
    shutil.copytree(survey / "map", out)
    with connected(out / "crowns.gpkg") as database:
        database.execute("UPDATE crowns SET status = 'rejected'")
    run("repaint", output=out)
    run("map", input=survey / "plots", model=model, output=out)
    with rasterio.open(out / "species.tif") as file:
        for start in (0, FAR):
            ids = file.read(1, window=Box(start, start, start + 400, start + 400).window)
            assert (ids == 0).mean() > 0.95
            assert (ids != 255).all()


def test_the_brightness_of_scattered_plots_is_judged_on_the_plots(tmp_path):
    rgb = PLOT.patch.rgb
    folder = two_plots(tmp_path / "plots", bands=rgb.transpose(2, 0, 1).astype(np.uint16) * 257)
    with Orthophoto(str(folder)) as image:
        assert np.array_equal(image.read(image.grid, Box(FAR, FAR, FAR + 400, FAR + 400)).rgb, rgb)


def test_plots_that_no_raster_can_span_are_refused(mapped, out, tmp_path):
    with pytest.raises(RefusalError, match="one map spans at most"):
        mapped(input=two_plots(tmp_path / "plots", apart=2_000_000))
    assert not out.exists()


@pytest.mark.parametrize("job", ["export", "sample", "assess", "score"])
def test_a_vast_header_is_refused_by_every_job(job, survey, out, tmp_path):
    bands = '<VRTRasterBand dataType="Byte"/>' * (3 if job == "export" else 1)
    (vast := tmp_path / "vast.vrt").write_text(
        f"""<VRTDataset rasterXSize="2000000" rasterYSize="2000000"><SRS>{CRS}</SRS>
        <GeoTransform>{",".join(map(str, TRANSFORM.to_gdal()))}</GeoTransform>{bands}</VRTDataset>"""
    )
    other = {"export": "labels", "assess": "sample", "score": "reference"}.get(job)
    values = {other: survey / "trees.gpkg"} if other else {}
    values |= {"field": "kind"} if job == "export" else {}
    with pytest.raises(RefusalError, match="4,000,000 megapixels, and the limit is 200,000"):
        run(job, input=vast, output=out if other else tmp_path / "sample.gpkg", **values)


corners = st.tuples(st.integers(-60, 330), st.integers(-60, 230))
boxes = st.builds(
    lambda at, side: Box(*at, at[0] + side, at[1] + side), corners, st.integers(1, 90)
)


@given(st.lists(boxes, max_size=5), st.integers(7, 100), st.integers(0, 20))
def test_the_tiles_under_shapes_are_those_that_they_overlap(shapes, side, margin):
    grid = Grid(None, TRANSFORM, Box(-13, -5, 300, 200))
    expected = [
        tile
        for tile in grid.box.tiles(side)
        if any(not tile.intersection(shape.grown(margin)).empty for shape in shapes)
    ]
    outlines = np.array([grid.outline(shape) for shape in shapes], object)
    assert tiles_under(grid, outlines, side, margin) == expected
