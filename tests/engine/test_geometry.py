"""Properties of grids, windows, crowns and matching."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from unittest.mock import patch

import cv2
import numpy as np
import pyproj
import pytest
import rasterio
import shapely
import torch
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from rasterio import features
from scipy.sparse import diags_array
from scipy.sparse.csgraph import dijkstra

from mcrown_core.crowns import maps
from mcrown_core.crowns.delineate import delineate, owned_cells
from mcrown_core.crowns.outline import outlines
from mcrown_core.crowns.segment import UNCLAIMED, _nearest_source
from mcrown_core.crowns.settings import MAX_PATH_RADII, CrownSettings
from mcrown_core.geo.grid import Box, Grid
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.geo.rasterize import rasterize, rings_of
from mcrown_core.inference import windows
from mcrown_core.inference.blend import Blender, WindowPrediction
from mcrown_core.inference.maps import DESCRIPTOR_UNIT, Maps, crown_sums
from mcrown_core.inference.windows import plan_blocks, windows_touching
from mcrown_core.metrics.matching import overlaps, tally
from mcrown_core.model.model import Predictions

sides = st.integers(1, 2500)
seeds = st.integers(0, 10_000)


def utm_grid(width, height):
    return Grid(pyproj.CRS(32633), Affine(0.1, 0, 5e5, 0, -0.1, 6e6), Box(0, 0, width, height))


@given(sides, sides, st.integers(0, 2500), st.integers(0, 2500), sides)
def test_a_box_gets_exactly_those_windows_of_the_image_that_touch_it(
    width, height, left, top, side
):
    image, box = Box(0, 0, width, height), Box(left, top, left + side, top + side)
    touching = [
        w
        for w in windows_touching(image, image)
        if not w.intersection(box).intersection(image).empty
    ]
    assert windows_touching(box, image) == touching


@given(sides, sides, st.sampled_from([256, 1024]))
def test_blocks_cover_each_pixel_once_and_their_windows_cover_them(width, height, block_side):
    grid = utm_grid(width, height)
    owners = np.zeros((height, width), np.uint8)
    with patch.object(windows, "BLOCK", block_side):
        plan = plan_blocks(grid, grid.outline(grid.box))
    for block in plan.blocks:
        owners[block.core.within(grid.box)] += 1
        over = {window for tile in plan.tiles_of(block) for window in plan.windows_over(tile)}
        assert shapely.union_all([shapely.box(*window) for window in over]).covers(
            shapely.box(*block.extent)
        )
    assert (owners == 1).all()


def test_a_thin_region_needs_only_the_windows_along_it():
    grid = utm_grid(40_000, 40_000)
    diagonal = shapely.LineString([grid.transform @ (0, 0), grid.transform @ (40_000, 40_000)])
    assert 89 <= len(plan_blocks(grid, diagonal.buffer(1)).windows) < 5 * 89


def blended(image, maps_of, order=list):
    """One channel, from windows that arrive in any order."""
    grid = utm_grid(image.right, image.bottom)
    plan = plan_blocks(grid, grid.outline(image))
    tiles = {tile for block in plan.blocks for tile in plan.tiles_of(block)}
    blender = Blender({tile: len(plan.windows_over(tile)) for tile in tiles})
    cells = np.zeros((600, 600))
    for window in order(sorted(plan.windows)):
        own = torch.from_numpy(maps_of(window).astype(np.float32))[None]
        layers, valid = Predictions(own, torch.zeros(1, 32, 32)), np.ones(window.shape, bool)
        for box, tile in blender.add([WindowPrediction(window, layers, valid, None)]).items():
            cells[box.scaled(0.25).within(image)] += tile.cells[0]
    return cells[image.scaled(0.25).within(image)]


@given(st.integers(1, 300), st.integers(1, 300), seeds)
def test_windows_that_agree_blend_to_what_they_say_in_any_order(columns, rows, seed):
    truth, image = np.random.default_rng(seed).random((500, 500)), Box(0, 0, 4 * columns, 4 * rows)
    shuffled = lambda boxes: Random(seed).sample(boxes, len(boxes))  # noqa: E731
    cells = blended(image, lambda window: truth[window.scaled(0.25).within(image)], shuffled)
    np.testing.assert_allclose(cells, truth[:rows, :columns], atol=1e-3)


def test_windows_that_disagree_blend_without_a_step():
    row = blended(Box(0, 0, 960, 512), lambda window: np.full((128, 128), window.left > 0))[64]
    assert (row[0], row[-1]) == (0, 1)
    assert 0 <= np.diff(row).min() <= np.diff(row).max() < 0.1


@given(seeds, st.integers(-25, 9), st.integers(-25, 9))
def test_a_crown_sums_the_imaged_cells_that_it_holds_or_the_one_that_holds_it(seed, left, top):
    random, extent = np.random.default_rng(seed), Box(left, top, left + 20, top + 15)
    lattice = Box(-28, -28, 28, 28)  # four tiles round the origin
    descriptors = random.integers(-999, 999, (*lattice.shape, 1), np.int16)
    tiles = {box.scaled(16): descriptors[box.within(lattice)] for box in lattice.tiles(28)}
    cells, valid = random.random((10, 15, 20)).astype(np.float16), random.random((60, 80)) < 0.9
    points = shapely.points(random.uniform(extent[:2], extent[2:], (5, 2)))
    crowns = shapely.buffer(points, [1e-4, 2, 3, 5, 8])
    y, x = np.mgrid[top : top + 15, left : left + 20]
    masks = shapely.contains_xy(crowns[:, None, None], x + 0.5, y + 0.5)
    masks[0] = (x == points[0].x // 1) & (y == points[0].y // 1)
    spread = descriptors[y // 4 - lattice.top, x // 4 - lattice.left, 0] * DESCRIPTOR_UNIT
    layers = np.dstack([cells[9], spread, np.ones_like(spread)])
    sums = crown_sums(Maps(extent.scaled(4), cells, tiles, valid, None), crowns)
    np.testing.assert_allclose(sums, np.tensordot(masks & valid[2::4, 2::4], layers), atol=1e-3)


@given(st.floats(-70, 70), st.floats(12.5, 17.5), st.sampled_from([4326, 3857, 32633]))
def test_areas_and_pixels_are_true_ground_measure(latitude, longitude, epsg):
    x, y = pyproj.Transformer.from_crs(4326, epsg, always_xy=True).transform(longitude, latitude)
    size = 1e-6 if epsg == 4326 else 0.07
    grid = Grid(pyproj.CRS(epsg), Affine(size, 0, x, 0, -size, y), Box(0, 0, 500, 500)).at_gsd(0.1)
    square = grid.outline(Box(0, 0, 100, 100))
    to_degrees = pyproj.Transformer.from_crs(epsg, 4326, always_xy=True)
    true_area = abs(
        pyproj.Geod(ellps="WGS84").polygon_area_perimeter(
            *to_degrees.transform(*square.exterior.xy)
        )[0]
    )
    assert true_area == pytest.approx(100, rel=0.021)
    assert grid.areas_m2(np.array([square]))[0] == pytest.approx(true_area, rel=1e-3)


def random_maps(seed, side):
    random = np.random.default_rng(seed)
    noise = cv2.GaussianBlur(random.standard_normal((side, side, 10), np.float32), (0, 0), 2)
    cells = 1 / (1 + np.exp(-12 * noise))
    cells[..., maps.TREE] = np.sqrt(cells[..., maps.TREE])
    cells[..., maps.EXTENT] += 1.5
    return cells


@given(seeds)
def test_crowns_are_valid_and_never_overlap(seed):
    box = Box(0, 0, 60, 60)
    crowns = delineate(random_maps(seed, 60), None, box, box, 0.4, CrownSettings()).outlines
    assert len(crowns) > 3
    assert shapely.is_valid(crowns).all()
    assert shapely.union_all(crowns).area == pytest.approx(shapely.area(crowns).sum(), abs=1e-6)


@given(seeds)
def test_each_node_goes_to_the_source_that_dijkstra_finds(seed):
    random, width, inner = (
        np.random.default_rng(seed),
        22,
        np.pad(np.ones((20, 20), bool), 1).ravel(),
    )
    costs = {
        step: np.where(inner[step:] & inner[:-step], random.random(width**2 - step), np.inf)
        for step in (1, width - 1, width, width + 1)
    }
    sources = random.choice(np.flatnonzero(inner), 3, replace=False)
    graph = diags_array(list(costs.values()), offsets=list(costs))
    paths = dijkstra(graph, directed=False, indices=sources, limit=MAX_PATH_RADII)
    expected = np.where(np.isfinite(paths).any(0), paths.argmin(0), UNCLAIMED)
    assert np.array_equal(_nearest_source(costs, sources, width**2), expected)


@given(seeds, st.integers(20, 130))
def test_crowns_do_not_depend_on_where_blocks_end(seed, cut):
    cells, whole, settings = random_maps(seed, 150), Box(0, 0, 150, 150), CrownSettings()
    parts = []
    for core in (Box(0, 0, cut, 150), Box(cut, 0, 150, 150)):
        extent = core.grown(60).intersection(whole)
        parts += list(
            delineate(cells[extent.within(whole)], None, extent, core, 0.8, settings).outlines
        )
    expected = delineate(cells, None, whole, whole, 0.8, settings).outlines
    assert tally(overlaps(np.array(parts), expected), 0.999).f1 == 1


@given(st.integers(4, 30))
def test_an_outline_has_its_masks_area(radius):
    mask = cv2.circle(np.zeros((70, 70), np.float32), (35, 35), radius, 1, -1)
    mask[35, 35] = 0  # too small a hole to stay
    (shape,) = outlines(owned_cells(mask[..., None], np.where(mask, 0, -1)), (0, 0), max_hole=9)
    assert shape.area == pytest.approx(mask.sum() + 1, abs=3)
    assert shape.centroid.coords[0] == pytest.approx((35.5, 35.5))


def test_matching_is_one_to_one_and_not_greedy():
    result = tally(np.array([[0.7, 0.6], [0.65, 0.0], [0.1, 0.1]]), 0.5)
    assert (result.hits, result.precision, result.recall, result.f1) == (2, 2 / 3, 1, 0.8)


@given(seeds)
def test_overlaps_are_intersection_over_union(seed):
    corners = np.random.default_rng(seed).uniform(0, 10, (2, 2, 6))
    first, second = (shapely.box(*xy, *(xy + 4)) for xy in corners)
    pairs = first[:, None], second
    expected = shapely.area(shapely.intersection(*pairs)) / shapely.area(shapely.union(*pairs))
    np.testing.assert_allclose(overlaps(first, second).toarray(), expected)


@given(st.integers(0, 9999), st.integers(0, 6))
def test_burning_agrees_with_gdal(seed, count):
    random = np.random.default_rng(seed)
    knots = shapely.polygons(random.uniform(-10, 50, (count, 7, 2)))
    shapes = shapely.make_valid(knots, method="structure")
    shapes = shapely.difference(shapes, shapely.Point(20, 15).buffer(3.3))
    expected = np.zeros((30, 41), np.int32)
    if count:
        features.rasterize(zip(shapes, range(1, count + 1), strict=True), out=expected)
    assert (rasterize(rings_of(shapes, Affine.identity()), expected.shape) == expected).all()


def test_a_handle_that_another_thread_opened_closes_cleanly(forest, tmp_path):
    tiled = forest.write(tmp_path / "tiled.tif", tiled=True)  # a striped file has one handle only
    with (
        rasterio.Env(),
        Orthophoto(str(tiled)) as image,
        image._borrowed(),
        ThreadPoolExecutor() as pool,
    ):
        assert pool.submit(image.read, image.grid, Box(0, 0, 8, 8)).result().valid.all()
