import shutil

import geopandas
import numpy as np
import pandas as pd
import pytest
import rasterio
from affine import Affine
from forest import read_band, write_region

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected
from mcrown_core.contract.sample import agreement, read_design
from mcrown_core.inventory.estimators import StratifiedSample


def test_the_worked_example_of_olofsson_2014(tmp_path, out):
    pixels = [200_000, 150_000, 3_200_000, 6_450_000]
    counts = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])
    ids = np.repeat(np.arange(1, 5, dtype=np.uint8), pixels).reshape(4000, 2500)
    place = Affine(30, 0, 0, 0, -30, 60_000)  # in an equal-area projection
    with rasterio.open(
        tmp_path / "map.tif", "w", "GTiff", 2500, 4000, 1, "EPSG:6933", place, "uint8"
    ) as file:
        file.write(ids, 1)
    starts = np.cumsum([0, *pixels[:-1]])
    rows, columns = np.divmod(
        np.concatenate([s + np.arange(n) for s, n in zip(starts, counts.sum(1), strict=True)]), 2500
    )
    truth = np.concatenate([np.repeat([1, 2, 3, 4], row) for row in counts])
    points = geopandas.points_from_xy(*place @ (columns + 0.5, rows + 0.5), crs=6933)
    geopandas.GeoDataFrame({"Truth": truth}, geometry=points).to_file(tmp_path / "points.gpkg")
    summary = run(
        "assess",
        input=tmp_path / "map.tif",
        sample=tmp_path / "points.gpkg",
        field="truth",
        output=out,
    )
    areas = pd.read_csv(out / "areas.csv")
    assert areas["area_ha"].tolist() == pytest.approx([21_158, 11_686, 285_770, 581_386], abs=1)
    assert areas["ci95_ha"].tolist() == pytest.approx([6158, 3756, 15_510, 16_282], abs=1)
    assert areas["users_accuracy"].round(2).tolist() == [0.88, 0.73, 0.93, 0.96]
    assert areas["users_ci95"].round(2).tolist() == [0.07, 0.10, 0.04, 0.02]
    assert areas["producers_accuracy"].round(2).tolist() == [0.75, 0.85, 0.93, 0.96]
    assert areas["producers_ci95"][0].round(2) == 0.21
    assert np.round([summary["overall_accuracy"], summary["overall_ci95"]], 2).tolist() == [
        0.95,
        0.02,
    ]
    assert np.array_equal(pd.read_csv(out / "error-matrix.csv", index_col=0), counts)


def test_intervals_hold_the_truth_19_times_in_20_even_when_the_strata_are_not_the_map():
    random = np.random.default_rng(0)
    strata = np.repeat([0, 1, 2], [1000, 3000, 16_000])
    true = random.random(len(strata)) < np.array([0.8, 0.5, 0.25])[strata]
    said = true ^ (random.random(len(strata)) < 0.2)
    held = []
    for _ in range(600):
        rows = np.concatenate([random.choice(np.flatnonzero(strata == h), 80) for h in range(3)])
        sample = StratifiedSample(strata[rows], np.bincount(strata) / len(strata))
        value, interval = sample.ratio((true & said)[rows], said[rows])
        held.append(abs(value - true[said].mean()) < interval)
    assert np.mean(held) == pytest.approx(0.95, abs=0.025)


@pytest.fixture
def folder(clean_map, tmp_path):
    return shutil.copytree(clean_map, tmp_path / "map")


@pytest.fixture
def sample(folder, forest, tmp_path):
    """Labelled with the generated forest's truth."""
    path = tmp_path / "sample.gpkg"
    run("sample", input=folder / "species.tif", margin=10, output=path)
    points = geopandas.read_file(path).sjoin(forest.trees, "left")
    with connected(path) as database:
        rows = zip(points["kind"].fillna("No tree"), points["sample_id"], strict=True)
        database.executemany("UPDATE sample SET reference = ? WHERE sample_id = ?", rows)
    return path


def test_a_sample_is_seeded_stratified_and_blind(folder, tmp_path):
    def drawn(name, **values):
        summary = run("sample", input=folder, output=tmp_path / f"{name}.gpkg", **values)
        return summary, geopandas.read_file(tmp_path / f"{name}.gpkg")

    summary, points = drawn("a")
    assert points.geometry.equals(drawn("a")[1].geometry)
    assert not points.geometry.equals(drawn("b", seed=1)[1].geometry)
    assert points.drop(columns=["sample_id", "geometry"]).isna().all(axis=None)
    with rasterio.open(folder / "species.tif") as raster:
        ids = np.concatenate(list(raster.sample(points.get_coordinates().to_numpy())))
    shares = np.bincount(read_band(folder / "species.tif").ravel()) / (701 * 903)
    assert (
        np.bincount(ids)[:3].tolist()
        == np.maximum(30, np.ceil(0.21 * (1.96 / 0.05) ** 2 * shares))[:3].tolist()
    )
    assert (ids == 3).sum() == np.ceil(
        0.21 * (1.96 / 0.05) ** 2 * shares[3]
    )  # It claims no species.
    assert summary["strata"]["no tree"] == (ids == 0).sum()
    assert len(set(ids[:25])) >= 3
    assert drawn("c", size=100)[0]["points"] == 100


def test_the_report_has_areas_stands_and_counts_trained_points(
    folder, sample, forest, out, tmp_path, listener
):
    stands = write_region(tmp_path / "stands.gpkg", (0, 0, 45, 70), (45, 0, 90, 70))
    summary = run(
        "assess", input=folder, sample=sample, stands=stands, output=out, reporter=listener
    )
    areas = pd.read_csv(out / "areas.csv", index_col="species")
    true_ha = forest.trees.area[forest.trees["kind"] != "dead"].sum() / 10_000
    assert abs(areas["area_ha"]["tree"] - true_ha) < max(areas["ci95_ha"]["tree"], 0.01)
    assert (summary["points_in_trained_crowns"], summary["overall_accuracy"] > 0.9) == (0, True)
    assert set(listener.heard) == {Message.ASSESSED, Message.REPORTED, Message.TAKEN_AS_TREES}
    page = (out / "report.html").read_text()
    assert all(
        f"<h2>{part}</h2>" in page
        for part in ("Map", "Composition", "Stands", "Accuracy", "Method", "Model")
    )
    assert "http" not in page

    with connected(folder / "crowns.gpkg") as database:
        database.execute("UPDATE crowns SET status = 'rejected' WHERE condition = 'dead'")
    changed = run(
        "assess", input=folder / "species.tif", sample=sample, output=out, reporter=listener
    )
    assert (
        listener.heard[Message.MAP_CHANGED]["count"]
        >= 30
        > 25
        < changed["points_in_trained_crowns"]
    )
    again = pd.read_csv(out / "areas.csv", index_col="species")
    assert again["area_ha"].to_dict() == areas["area_ha"].to_dict()
    assert again["producers_accuracy"]["dead"] == 0


def test_unfinished_samples_and_empty_strata_are_named(folder, sample, out, listener):
    with connected(sample) as database:
        database.execute("UPDATE sample SET reference = 'unknown' WHERE reference = 'dead'")
        database.execute(
            "UPDATE sample SET reference = NULL WHERE reference = 'No tree' AND sample_id > 9"
        )
    run("assess", input=folder, sample=sample, output=out, reporter=listener)
    assert "no tree" in listener.heard[Message.SAMPLE_UNFINISHED]["strata"]
    assert listener.heard[Message.EMPTY_STRATA]["strata"] in ("dead", "dead, canopy")
    assert listener.heard[Message.THIN_STRATA]["strata"].startswith("no tree")
    assert "have no labelled point" in (out / "report.html").read_text()


def test_blind_labels_teach_nothing_and_are_never_replaced(folder, sample, ortho, out):
    for job in ("teach", "export"):
        with pytest.raises(RefusalError, match="is an accuracy sample"):
            run(job, input=ortho, labels=sample, field="reference", output=out)
    for path in (sample, folder / "crowns.gpkg"):
        with pytest.raises(RefusalError, match="never replaced"):
            run("sample", input=folder, output=path)
    with connected(sample) as database:
        database.execute("UPDATE sample SET sample_id = 3 - sample_id WHERE sample_id < 3")
    with pytest.raises(RefusalError, match="moved or added"):
        run("assess", input=folder, sample=sample, output=out)


def test_agreement_on_paper():
    pairs = [("oak", "oak"), ("oak", "ash"), ("ash", "ash"), ("oak", "unknown"), ("oak", None)]
    rows = agreement({"first": first, "second": second} for first, second in pairs)
    assert {row["code"]: row["share"] for row in rows} == {"ash": 2 / 3, "oak": 2 / 3, "": 2 / 3}


def test_a_species_that_is_not_mapped_changes_nothing(folder, sample, out, listener):
    with connected(folder / "crowns.gpkg") as project, connected(sample) as points:
        project.execute("UPDATE project SET revision = 1")
        points.execute("UPDATE sample SET reference = 'Tree' WHERE reference = 'pine'")
        before = run("assess", input=folder, sample=sample, output=out)
        project.execute("INSERT INTO legend (code, name, colour) VALUES ('yew', 'Yew', '#112233')")
    assert run("assess", input=folder, sample=sample, output=out, reporter=listener) == before
    assert listener.heard[Message.TAKEN_AS_TREES] == {"codes": "oak"}
    with pytest.raises(RefusalError, match=r"Choose species\.tif"):
        run("sample", input=folder / "confidence.tif", output=out / "s.gpkg")


def test_points_that_are_all_right_still_leave_doubt():
    sample = StratifiedSample(np.repeat([0, 1], 4), np.array([0.5, 0.5]))
    assert sample.accuracy(np.ones(8, bool)) == pytest.approx((1, 0.369), abs=1e-3)
    # Nor does a mistake in a tiny stratum make four points enough for a large one.
    sample = StratifiedSample(np.repeat([0, 1], 4), np.array([0.999, 0.001]))
    assert sample.accuracy(np.arange(8) < 7).ci95 > 0.5


def test_a_few_unknown_crowns_take_few_points_and_any_tree_bears_them_out(folder, tmp_path, out):
    path = tmp_path / "sample.gpkg"
    with connected(folder / "crowns.gpkg") as database:
        database.execute("UPDATE crowns SET species = 'oak', condition = 'alive'")
        database.execute("UPDATE crowns SET species = 'unknown' WHERE fid < 3")
    strata = run("sample", input=folder, margin=10, output=path)["strata"]
    assert strata["unknown"] < 5
    answers = {"no tree": "no tree"}
    with connected(path) as database:
        for number, (stratum, _, _) in enumerate(read_design(path).points, 1):
            answer = answers.get(stratum, "oak")
            database.execute(
                "UPDATE sample SET reference = ? WHERE sample_id = ?", (answer, number)
            )
    summary = run("assess", input=folder, sample=path, output=out)
    assert summary["overall_accuracy"] == pytest.approx(1)
    assert summary["overall_ci95"] > 0.02
