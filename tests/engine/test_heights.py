"""Height rasters as they come give tree heights in metres, no height, or a refusal."""

import numpy as np
import pyproj
import pytest
import rasterio
from affine import Affine
from forest import CRS, TRANSFORM
from rasterio.warp import Resampling, calculate_default_transform, reproject

from mcrown_core import RefusalError
from mcrown_core.contract.messages import Message
from mcrown_core.geo.grid import Box, Grid
from mcrown_core.geo.heights import HeightFiles, Heights, possible_heights, stored_heights

PLACE, SIDE = TRANSFORM @ Affine.scale(5), 200  # cells of 0.5 m
GRID = Grid(pyproj.CRS(CRS), PLACE, Box(0, 0, SIDE, SIDE))
Y, X = np.indices((SIDE, SIDE)) * 0.5
HILLSIDE = 30 + 0.2 * X + np.sin(Y / 15)
FEET_CRS = "+proj=utm +zone=33 +datum=WGS84 +units=us-ft"


def canopy(spacing_m):
    """Rough domes of 5 m radius and about 20 m height. At a spacing of 6 m they close."""
    random, heights = np.random.default_rng(0), np.zeros((SIDE, SIDE))
    for y in np.arange(1, 104, spacing_m):
        for x in np.arange(1, 104, spacing_m):
            apart = np.hypot(X - x, Y - y)
            heights = np.maximum(heights, (apart < 5) * (random.uniform(18, 24) - apart**2 / 5))
    return heights + (heights > 0) * random.normal(0, 0.3, heights.shape)


OPEN, CLOSED = canopy(18), canopy(6)


@pytest.fixture
def raster(tmp_path):
    def raster(values, dtype="float32", crs=CRS, transform=PLACE, **attributes):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.tif"
        size = values.shape[::-1]
        with rasterio.open(path, "w", "GTiff", *size, 1, crs, transform, dtype) as file:
            file.write(values.astype(dtype), 1)
            for name, value in attributes.items():
                setattr(file, name, (value,))
        return str(path)

    return raster


def measured(*files, grid=GRID, **given):
    with Heights(HeightFiles(*files, **given), grid) as heights:
        return possible_heights(heights.read(grid.box))


@pytest.mark.parametrize(
    ("stored", "declared", "given"),
    [
        (OPEN / 0.3048, {"units": "ft"}, {}),
        (OPEN / 0.3048, {"units": "US survey foot"}, {}),
        (OPEN / 0.3048, {"crs": f"{CRS}+6360"}, {}),
        (OPEN / 0.3048, {}, {"unit": "ft"}),
        (OPEN * 100, {"dtype": "uint16", "units": "cm"}, {}),
        (OPEN * 100 + 5000, {"dtype": "uint16", "scales": 0.01, "offsets": -50}, {}),
    ],
)
def test_declared_units_are_converted(raster, stored, declared, given):
    assert measured(raster(stored, **declared), **given) == pytest.approx(OPEN, abs=0.02)


def test_a_surface_and_a_terrain_may_have_different_units(raster):
    heights = measured(raster((HILLSIDE + OPEN) / 0.3048, units="feet"), raster(HILLSIDE))
    assert heights == pytest.approx(OPEN, abs=0.01)


def test_a_crs_in_feet_needs_the_unit_of_its_heights(raster):
    place, *size = calculate_default_transform(CRS, FEET_CRS, SIDE, SIDE, *GRID.bounds(GRID.box))
    warped, places = np.zeros(size[::-1]), {"src_transform": PLACE, "dst_transform": place}
    reproject(OPEN, warped, src_crs=CRS, dst_crs=FEET_CRS, resampling=Resampling.nearest, **places)
    path = raster(warped, crs=FEET_CRS, transform=place)
    with pytest.raises(RefusalError, match=r"in feet or in metres.*Unit of the heights"):
        measured(path)
    assert measured(path, unit="m") == pytest.approx(OPEN, abs=0.1)


@pytest.mark.parametrize("heights", [OPEN, CLOSED], ids=["open", "closed"])
def test_undeclared_centimetres_are_refused(raster, heights):
    with pytest.raises(RefusalError, match="probably not metres"):
        measured(raster(heights * 100, "uint16"))


def test_undeclared_feet_are_refused_or_else_the_height_is_said(raster, listener):
    with pytest.raises(RefusalError, match="probably not metres"):
        measured(path := raster(OPEN / 0.3048))
    assert measured(path, unit="m") == pytest.approx(OPEN / 0.3048, abs=0.01)
    with Heights(HeightFiles(raster(OPEN / 2 / 0.3048)), GRID) as low_forest:
        low_forest.report(0, 9, listener)
    assert 34 < int(listener.heard[Message.HEIGHTS_IN_METRES]["top"]) < 40


@pytest.mark.parametrize("fill", [-9999, -32768, 32767, -3.4e38, 0])
@pytest.mark.parametrize("holed", [0, 1], ids=["surface", "terrain"])
def test_undeclared_fill_is_missing_and_does_not_leak_into_its_neighbours(raster, fill, holed):
    layers = [HILLSIDE + OPEN, HILLSIDE.copy()]
    clean = measured(*map(raster, layers), grid=(finer := GRID.zoomed(1.3)))
    layers[holed][60:80, 60:100] = fill
    heights = measured(*map(raster, layers), grid=finer)
    assert np.isnan(heights[80:102, 80:128]).all()
    assert np.isnan(heights).mean() < 0.025
    assert np.nanmax(heights) <= clean.max() + 0.1
    assert np.nanmean(np.abs(heights - clean)) < 0.01


@pytest.mark.parametrize("offset", [-30, -5, 5, 30])
def test_a_terrain_on_another_datum_is_refused(raster, offset):
    with pytest.raises(RefusalError, match=rf"about \{-offset:+} m from the terrain"):
        measured(raster(HILLSIDE + OPEN), raster(HILLSIDE + offset))


def test_a_closed_canopy_is_not_taken_for_a_surface(raster):
    assert CLOSED.min() > 10
    assert measured(raster(CLOSED)) == pytest.approx(CLOSED, abs=0.01)


@pytest.mark.parametrize("ground", [HILLSIDE, HILLSIDE - 27, HILLSIDE + 2000, HILLSIDE * 0 - 20])
def test_a_surface_alone_is_measured_from_its_open_ground(raster, ground):
    heights = measured(raster(ground + OPEN))
    errors = (heights - OPEN)[OPEN > 0]
    assert np.isfinite(errors).mean() > 0.9
    assert np.nanmax(np.abs(errors)) < 1


def test_a_surface_alone_gives_no_height_far_from_open_ground(raster):
    truth = np.where(X < 30, OPEN, CLOSED)
    heights = measured(raster(HILLSIDE + truth))
    assert np.isfinite(heights[X < 25]).mean() > 0.9
    assert np.isnan(heights[X > 55]).all()
    assert np.nanmax(np.abs(heights - truth)) < 2


def test_a_surface_alone_is_no_prior_for_a_network(raster):
    with pytest.raises(RefusalError, match="Give a “Terrain model”"):
        HeightFiles(raster(HILLSIDE + OPEN)).on(GRID, as_prior=True)


def test_the_kind_of_raster_can_be_given(raster):
    assert np.isnan(measured(raster(CLOSED), kind="surface")).all()
    assert np.isnan(measured(raster(CLOSED + 30))).all()
    assert measured(raster(CLOSED + 30), kind="canopy") == pytest.approx(CLOSED + 30, abs=0.01)


def test_a_field_keeps_only_possible_heights(listener):
    typed = [20, 9999, 9999, 9999, -2853, np.nan, 31]
    assert np.nansum(stored_heights(typed, "crowns.gpkg", listener)) == 51
    assert listener.heard[Message.HEIGHT_FIELD_IMPOSSIBLE]["count"] == 4
    in_feet = [76, 130, 141, 152, 90]
    assert np.isnan(stored_heights(in_feet, "crowns.gpkg", listener)).all()
