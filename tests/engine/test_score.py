import shutil

import geopandas
import numpy as np
import pandas as pd
import pytest
import shapely
from forest import CRS, TRANSFORM, write_region
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment
from sklearn import metrics

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected
from mcrown_core.geo.grid import Box
from mcrown_core.metrics.matching import label_overlaps, match
from mcrown_core.metrics.pixels import HALO, PixelScore, connected_crowns

CODES = ["ash", "elm", "oak"]
seeds = st.integers(0, 10_000)


def blotches(random, values):
    return random.choice(values, (8, 8)).astype(np.uint8).repeat(5, 0).repeat(5, 1)


def measures(reference, predicted):
    score = PixelScore(CODES, CODES)
    score.add(reference, predicted, connected_crowns(reference))
    return score.measures()


@given(seeds)
def test_pixel_measures_agree_with_scikit_learn(seed):
    random = np.random.default_rng(seed)
    reference = blotches(random, [0, 1, 2, 3, 255])
    predicted = np.where(random.random((40, 40)) < 0.6, reference % 4, blotches(random, range(4)))
    pair = reference[reference != 255], predicted[reference != 255]
    ours, macro = measures(reference, predicted), {"labels": [1, 2, 3], "average": "macro"}
    assert ours["miou"] == pytest.approx(metrics.jaccard_score(*pair, **macro))
    assert ours["macro_f1"] == pytest.approx(metrics.f1_score(*pair, **macro))
    assert ours["accuracy"] == pytest.approx(metrics.accuracy_score(*pair))
    assert ours["canopy_iou"] == pytest.approx(metrics.jaccard_score(pair[0] > 0, pair[1] > 0))


@given(seeds, st.integers(7, 30))
def test_pixel_measures_do_not_depend_on_blocks(seed, side):
    random = np.random.default_rng(seed)
    reference = blotches(random, [0, 1, 2, 255])
    predicted, crowns = np.roll(reference % 4, random.integers(6), 1), connected_crowns(reference)
    score, whole = PixelScore(CODES, CODES), Box(0, 0, 40, 40)
    for core in whole.tiles(side):
        box = core.grown(HALO).intersection(whole)
        score.add(*(a[box.within(whole)] for a in (reference, predicted, crowns)), core.within(box))
    assert score.measures() == pytest.approx(measures(reference, predicted))


@pytest.mark.parametrize(("shift", "expected"), [(0, 1), (3, 1), (4, 0)])
def test_a_boundary_is_found_within_three_pixels(shift, expected):
    reference, predicted = (
        (np.indices((20, 40))[1] > edge).astype(np.uint8) for edge in (15, 15 + shift)
    )
    assert measures(reference, predicted)["boundary_f1"] == expected


def test_a_spurious_boundary_halves_the_precision():
    columns = np.indices((20, 40))[1]
    reference, predicted = (
        (columns > 10).astype(np.uint8),
        np.digitize(columns, [11, 30]).astype(np.uint8),
    )
    assert measures(reference, predicted)["boundary_f1"] == pytest.approx(2 / 3)


def test_small_crown_iou_on_paper():
    reference = np.zeros((30, 70), np.uint8)
    for left, side in ((2, 4), (15, 8), (30, 10), (50, 12)):
        reference[5 : 5 + side, left : left + side] = 1
    predicted = reference.copy()
    predicted[5:9, 2], predicted[5:9, 6:8] = 0, 1  # 12 of its 16 pixels, and 8 beside it
    assert measures(reference, predicted)["small_crown_iou"] == 12 / 24


@given(seeds)
def test_sparse_matching_is_the_hungarian_one(seed):
    random = np.random.default_rng(seed)
    iou = random.random(random.integers(1, 12, 2)) ** 2
    iou *= random.random(iou.shape) < 0.3
    best = iou[linear_sum_assignment(iou, maximize=True)]
    assert sorted(match(iou, 0.2).iou) == pytest.approx(sorted(best[best > 0.2]))


def test_numbered_points_overlap_as_sets():
    iou = label_overlaps(np.array([1, 1, 1, 2, 0, 0]), np.array([1, 1, 2, 2, 2, -1]))
    np.testing.assert_allclose(iou.toarray(), [[2 / 3, 1 / 5], [0, 1 / 3]])


def squares(path, rows, **columns):
    """(west edge in metres, species), each 4 m wide."""
    x, y = TRANSFORM.c, TRANSFORM.f
    shapes = [shapely.box(x + west, y - 6, x + west + 4, y - 2) for west, _ in rows]
    table = {"species": [species for _, species in rows], **columns}
    geopandas.GeoDataFrame(table, geometry=shapes, crs=CRS).to_file(path)
    return path


@pytest.fixture
def on_paper(tmp_path):
    """In a plot 40 m wide: a hit, a hit of the wrong species, a near miss, a miss, an edge tree."""
    reference = [(1, "oak"), (8, "<b>ash"), (15, "oak"), (24, "=elm"), (38, "oak")]
    predicted = [(1, "Oak"), (9, "oak"), (16.5, "oak"), (30, "oak"), (37, "oak"), (50, "oak")]
    return {
        "input": squares(tmp_path / "map.gpkg", predicted),
        "reference": squares(tmp_path / "reference.geojson", reference),
        "region": write_region(tmp_path / "plot.gpkg", (0, 0, 40, 10)),
    }


def test_tree_measures_on_paper(on_paper, out):
    summary = run("score", **on_paper, output=out)
    assert summary["trees"] == pytest.approx(
        {
            "f1": 0.5,
            "precision": 0.5,
            "recall": 0.5,
            "mean_iou_of_hits": (1 + 3 / 5) / 2,
            "species_right_of_hits": 0.5,
            "condition_right_of_hits": None,
            "hits": 2,
            "misses": 2,
            "false_crowns": 2,
            "reference_not_scored": 1,
            "predicted_not_scored": 2,
        }
    )
    # Oak, in metres of width: 8.5 right, of 10 in the reference and 19 on the map.
    assert summary["pixels"]["miou"] == pytest.approx(8.5 / (10 + 19 - 8.5) / 3, abs=0.002)
    outcomes = geopandas.read_file(out / "matches.gpkg")["outcome"].value_counts().to_dict()
    assert outcomes == {"hit": 1, "hit, wrong species": 1, "miss": 2, "false": 2}
    assert "<b>" not in (out / "report.html").read_text()
    assert "'=elm" in pd.read_csv(out / "confusion.csv").columns
    assert run("score", **on_paper, boxes=True, output=out)["trees"]["hits"] == 4


def test_unreviewed_reference_crowns_count_neither_way(on_paper, out, tmp_path):
    rows, status = [(1, "oak"), (8, "oak"), (30, "oak")], ["confirmed", "predicted", "rejected"]
    reviewed = squares(tmp_path / "reviewed.gpkg", rows, status=status)
    trees = run("score", input=on_paper["input"], reference=reviewed, output=out)["trees"]
    assert (trees["hits"], trees["misses"], trees["false_crowns"]) == (1, 0, 1)


def test_a_map_is_scored_as_it_stands_on_the_ground_that_it_covers(
    mapped, out, forest, tmp_path, listener
):
    mapped(region=write_region(tmp_path / "west.gpkg", (0, 0, 44, 71)))
    trees = forest.trees.assign(
        kind=forest.trees["kind"].where(forest.trees["kind"] == "dead", "tree")
    )
    trees.to_crs(3857).to_file(tmp_path / "trees.gpkg")
    job = {"reference": tmp_path / "trees.gpkg", "field": "kind", "output": tmp_path / "scores"}
    first = run("score", input=out, **job)
    assert first["trees"]["f1"] > 0.95
    assert first["pixels"]["miou"] > 0.8
    assert run("score", input=out / "species.tif", **job) == first
    with connected(out / "crowns.gpkg") as database:
        database.execute("UPDATE crowns SET species = 'dead'")
    assert run("score", input=out, **job, reporter=listener)["pixels"]["miou"] < 0.3
    assert Message.SCORED_EDITS in listener.heard


def test_rasters_match_by_code_and_not_by_id(clean_map, forest, out, tmp_path):
    for ending in ("", ".aux.xml"):
        shutil.copy(clean_map / f"species.tif{ending}", tmp_path / f"mine.tif{ending}")
    mask = forest.write(
        tmp_path / "mask.tif", np.array([0, 7, 1], np.uint8)[forest.patch.classes][None]
    )
    (tmp_path / "legend.csv").write_text("id;code\n1;dead\n7;tree\n")
    summary = run("score", input=tmp_path / "mine.tif", reference=mask, output=out)
    assert summary["trees"] is None
    assert summary["pixels"]["miou"] > 0.75
    assert summary["pixels"]["boundary_f1"] > 0.9


def test_refusals(on_paper, clean_map, out, tmp_path):
    with pytest.raises(RefusalError, match="both the map and the reference"):
        run("score", input=clean_map, reference=clean_map / "crowns.gpkg", output=out)
    with pytest.raises(RefusalError, match="no labels on the mapped ground"):
        run(
            "score",
            input=clean_map,
            reference=squares(tmp_path / "far.gpkg", [(900, "oak")]),
            output=out,
        )
    out.mkdir(parents=True)
    (out / "report.html").write_text("mine")
    with pytest.raises(RefusalError, match="never replaced"):
        run("score", **on_paper, output=out)
