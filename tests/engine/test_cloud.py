"""Trees from a generated laser scan."""

import sys

import geopandas
import laspy
import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scanned_plot import CORNER, TREES, scan, write

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import CROWN_FIELDS
from mcrown_core.pointcloud.circles import ransac_circles, refine_circles
from mcrown_core.pointcloud.voxels import thinned

POINTS, LABELS = scan()
TALL = TREES[:4][np.argsort(TREES[:4, 1])]


@pytest.fixture
def cloud(tmp_path, listener):
    def find(points=POINTS, options=(), **file):
        source = write(tmp_path / "plot.laz", points, **file)
        run("cloud", input=source, output=tmp_path / "trees", reporter=listener, **dict(options))
        return geopandas.read_file(tmp_path / "trees" / "stems.gpkg")

    return find


def assert_measured(stems):
    assert stems["dbh_cm"].tolist() == pytest.approx(100 * TALL[:, 2], abs=1)
    assert stems["height_m"].tolist() == pytest.approx(TALL[:, 3], abs=0.25)


def test_stems_crowns_and_points_come_back_and_other_jobs_take_them(cloud, tmp_path, capfd):
    stems, folder = cloud(intensity=np.arange(len(POINTS)) % 1000), tmp_path / "trees"
    assert capfd.readouterr().out == ""
    assert_measured(stems)
    assert stems.get_coordinates().to_numpy() == pytest.approx(TALL[:, :2] + CORNER[:2], abs=0.06)
    las = laspy.read(folder / "trees.laz")
    assert np.abs(las.xyz - POINTS).max() < 0.001
    assert (las.intensity == np.arange(len(POINTS)) % 1000).all()
    assert (las.tree_id[np.isin(LABELS, (0, 5))] == 0).mean() > 0.98
    crowns = geopandas.read_file(folder / "crowns.gpkg")
    assert set(CROWN_FIELDS) < set(crowns.columns)
    assert crowns.contains(stems).all()
    assert crowns.union_all().area == pytest.approx(crowns["area_m2"].sum(), rel=0.01)
    assert crowns["diameter_m"].tolist() == pytest.approx(0.27 * TALL[:, 3], abs=0.7)

    truth = write(tmp_path / "truth.las", POINTS[::-1], treeID=LABELS[::-1])
    trees = run("score", input=folder / "trees.laz", reference=truth, output=tmp_path / "s")[
        "trees"
    ]
    assert (trees["hits"], trees["misses"], trees["false_crowns"]) == (4, 1, 0)
    assert trees["mean_iou_of_hits"] > 0.95
    crowns[["geometry"]].to_file(drawn := tmp_path / "drawn.gpkg")
    assert run("score", input=drawn, reference=folder, output=tmp_path / "s")["trees"]["hits"] == 4
    matched = run("stems", input=drawn, stems=folder / "stems.gpkg", output=tmp_path / "m.gpkg")
    assert matched["no_crown"] == 0

    stems.assign(species=list("abcd")).to_file(folder / "stems.gpkg", layer="stems")
    assert (
        run("stems", input=folder, stems=folder / "stems.gpkg", output=tmp_path / "m.gpkg")["clear"]
        == 4
    )
    with pytest.raises(RefusalError, match="never replaced"):
        cloud()


def test_the_reporting_height_decides_what_a_tree_is(cloud):
    assert [len(cloud(options={"min_height": height})) for height in (2, 9)] == [5, 2]


def test_a_cloud_without_ground_stands_on_its_stems(cloud, listener):
    assert_measured(cloud(scan(ground=False, slope=0.1)[0], crs=None))
    assert {Message.CLOUD_NO_GROUND, Message.CLOUD_LOCAL} <= set(listener.heard)


def test_ground_classes_are_used_without_a_cloth(cloud, monkeypatch):
    monkeypatch.setitem(sys.modules, "CSF", None)
    assert_measured(cloud(classification=np.where(LABELS, 1, 2)))
    with pytest.raises(RefusalError, match="further libraries"):
        cloud()


def test_steep_ground_and_stray_returns_change_nothing(cloud, listener):
    strays = CORNER + np.array([(3, 3, -4), (900, 0, 0), (4, 4, 300), (7, 1, -2)])
    assert_measured(cloud(np.vstack([scan(slope=0.8)[0], strays])))
    assert Message.CLOUD_NO_GROUND not in listener.heard


@pytest.mark.parametrize(
    ("scale", "file"),
    [
        (0.3048, {"crs": "EPSG:2236", "version": "1.2"}),
        ((0.3048, 0.3048, 1), {"crs": "EPSG:2236+5703"}),
        (0.3048, {"crs": None, "options": {"unit": "ft"}}),
    ],
)
def test_feet_are_converted(cloud, scale, file):
    assert_measured(cloud((POINTS - CORNER) / scale + (650_000, 900_000, 0), **file))


def test_bad_clouds_are_refused_with_their_cause(cloud, tmp_path, monkeypatch):
    from_the_air = np.random.default_rng(0).uniform(0, (40, 40, 20), (16_000, 3))
    from_the_air[::3, 2] = 0
    causes = {
        "shows no stem": from_the_air + CORNER,
        "no points": POINTS[:0],
        "spans": (POINTS - CORNER) * 99 + CORNER,
    }
    for cause, points in (
        *causes.items(),
        ("shows no stem", POINTS[:1]),
        ("shows no stem", POINTS[LABELS == 0]),
    ):
        with pytest.raises(RefusalError, match=cause):
            cloud(points)
    for name in ("cut.las", "cut.laz"):
        whole = write(tmp_path / name, POINTS).read_bytes()
        for size in (0, 100, 500, len(whole) // 2, len(whole) - 3000):
            (tmp_path / name).write_bytes(whole[:size])
            with pytest.raises(RefusalError, match="cut short"):
                run("cloud", input=tmp_path / name, output=tmp_path / "trees")
    monkeypatch.setattr("mcrown_core.pointcloud.scan.MAX_POINTS", 1000)
    with pytest.raises(RefusalError, match="limit is 1,000"):
        cloud()
    assert not (tmp_path / "trees").exists()


def test_clouds_are_scored_by_the_benchmarks_rules(tmp_path):
    """Four trees of ten points in a row. The plot cuts the last, and 4 mm is no distance."""
    points = CORNER + np.column_stack([np.arange(40), np.arange(40) % 2, np.zeros(40)])
    said = [1] * 6 + [0] * 4 + [2] * 5 + [3] * 5 + [4] * 10 + [5] * 3 + [6] * 7
    plot = geopandas.GeoSeries([shapely.box(*CORNER[:2] - 1, *CORNER[:2] + 34.5)], crs=32633)
    plot.to_file(tmp_path / "plot.gpkg")
    trees = run(
        "score",
        input=write(tmp_path / "said.las", points + 0.003, tree_id=said),
        reference=write(tmp_path / "true.las", points, own=np.arange(40) // 10 + 7),
        field="OWN",
        region=tmp_path / "plot.gpkg",
        output=tmp_path / "score",
    )["trees"]
    assert (trees["hits"], trees["misses"], trees["false_crowns"]) == (2, 1, 2)
    assert trees["mean_iou_of_hits"] == pytest.approx(0.8)


@given(st.integers(0, 999), st.floats(0.04, 0.5), st.floats(0.5, 1))
def test_a_circle_is_found_from_an_arc_among_twigs(seed, radius, share):
    random = np.random.default_rng(seed)
    angles, radii = random.uniform(0, 2 * np.pi * share, 48), radius + random.normal(0, 0.003, 48)
    radii[::6] += random.uniform(0.08, 0.3, 8)
    points = (3 + radii * [np.cos(angles), np.sin(angles)]).T.astype(np.float32)
    fit = refine_circles(
        np.zeros(48, int),
        points,
        *ransac_circles(points[None], np.ones((1, 48), bool), 0.018),
        0.018,
    )
    assert [*fit.centres[0], fit.radii[0]] == pytest.approx([3, 3, radius], abs=0.01)


@given(st.integers(0, 999), st.floats(0.01, 1))
def test_each_point_is_within_a_voxel_of_the_one_that_stands_for_it(seed, side):
    points = np.random.default_rng(seed).random((300, 3), np.float32)
    kept, voxels = thinned(points, side)
    assert np.abs(points[kept][voxels] - points).max() <= side
    assert (voxels[kept] == np.arange(len(kept))).all()


def test_a_gully_with_reflections_and_a_few_classes_keeps_its_trees(cloud):
    flat = scan(slope=0)[0]
    across = np.where(LABELS, TREES[LABELS - 1, 0], flat[:, 0] - CORNER[0])
    flat[:, 2] += 0.6 * np.abs(across - 4)
    mirrored = CORNER + np.random.default_rng(0).normal((7, 1, -2), 0.1, (60, 3))
    classes = np.append(np.where((LABELS == 0) & (across < 2), 2, 1), [1] * 60)
    assert_measured(cloud(np.vstack([flat, mirrored]), classification=classes))


def test_a_walked_scanners_noise_and_odd_headers_are_taken(cloud, tmp_path):
    noisy = POINTS + np.random.default_rng(0).normal(0, 0.025, POINTS.shape)
    stems = cloud(noisy, version="1.2", classification=np.full(len(noisy), 2))
    assert stems["dbh_cm"].tolist() == pytest.approx(100 * TALL[:, 2], abs=2.5)
    raw = bytearray((tmp_path / "plot.laz").read_bytes())
    raw[25], raw[26:33] = 0, "Müller".encode()  # the minor version, and the system's name
    (tmp_path / "plot.laz").write_bytes(raw)
    assert run("cloud", input=tmp_path / "plot.laz", output=tmp_path / "trees")["stems"] == 4
