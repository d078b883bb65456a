"""Stems, basal area and volume from field plots, and the gaps."""

import shutil

import geopandas
import numpy as np
import pandas as pd
import pytest
import shapely
import simulated_stands as simulated
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.geo.grid import Box, Grid
from mcrown_core.inventory.gaps import find_gaps
from mcrown_core.project.sources import Overview

CRS, X, Y = 32633, 500_000, 5_000_000
PLOTS = 8


def test_intervals_cover_and_the_crowns_beat_the_plots_mean():
    """benchmarks/calibration_coverage.py tries many more surveys."""
    found = simulated.scores(simulated.survey(seed, 7, 40, 0.4, True, 16, 70) for seed in range(8))
    assert found["covered"].between(0.88, 1).all()
    assert (found["estimate"] < 0.8 * found["plots_mean"]).all()
    assert (found["ci95"] < 4 * found["estimate"]).all()


@pytest.fixture
def site(tmp_path):
    """Nine plantations, 40 m square, in which each crown hides one thin yew. The last has no plot.

    Crowns and stems grow together, so the basal area follows from the crowns exactly.
    """
    trees = pd.concat(
        pd.DataFrame({"stand": n, "x": x.ravel() + 40 * n, "y": y.ravel(), "radius": radius})
        for n, radius in enumerate([*np.linspace(1.4, 2.4, PLOTS), 1.85])
        for x, y in [np.meshgrid(*[np.arange(2.5, 40, 5)] * 2)]
    ).reset_index(drop=True)
    points = geopandas.GeoSeries.from_xy(X + trees["x"], Y + trees["y"], crs=CRS)
    fields = {"species": "oak", "height_m": 10 * trees["radius"]}
    geopandas.GeoDataFrame(fields, geometry=points.buffer(trees["radius"])).to_file(
        tmp_path / "crowns.gpkg"
    )
    stands = [shapely.box(X + 40 * n, Y, X + 40 * n + 40, Y + 40) for n in range(PLOTS + 2)]
    geopandas.GeoSeries(stands, crs=CRS).to_file(tmp_path / "boundaries.gpkg")
    # A square plot of 20 m holds 16 crowns, and so a fair share of its stand.
    plots = [shape.centroid.buffer(10, cap_style="square") for shape in stands[:PLOTS]]
    names = [f"P{n}" for n in range(PLOTS)]
    geopandas.GeoDataFrame({"plot": names}, geometry=plots, crs=CRS).to_file(
        tmp_path / "plots.gpkg"
    )
    trees = trees[points.within(shapely.union_all(plots))]
    oaks = pd.DataFrame(
        {
            "plot": "P" + trees["stand"].astype(str),
            "x": X + trees["x"],
            "y": Y + trees["y"],
            "species": "Oak",
            "dbh": 20 * trees["radius"],
            "height": 10 * trees["radius"] + 1,
            "status": "alive",
        }
    )
    snags = oaks[::9].assign(status="dead", dbh=90)
    return pd.concat([oaks, oaks.assign(species="yew", dbh=8, height=6), snags], ignore_index=True)


@pytest.fixture
def calibrated(tmp_path, listener):
    def calibrated(stems, **values):
        stems.to_csv(tmp_path / "stems.csv", index=False)
        files = {"input": "crowns.gpkg", "stands": "boundaries.gpkg", "plots": "plots.gpkg"}
        job = {key: tmp_path / name for key, name in (files | {"stems": "stems.csv"}).items()}
        run("stands", output=tmp_path / "out", reporter=listener, **job | values)
        return pd.read_csv(tmp_path / "out" / "stand-totals.csv", index_col="stand")

    return calibrated


def test_a_stand_without_a_plot_gets_its_hidden_stems_and_its_volume(
    site, calibrated, tmp_path, listener
):
    (tmp_path / "v.csv").write_text(
        "species;figure;a;b;c\nOAK;Volume;0,00004;2,000;1\nyw;volume;1;1;\n*;volume;0,0001;2;\n"
    )
    totals = calibrated(site, coefficients=tmp_path / "v.csv")
    assert listener.heard[Message.EQUATIONS_UNUSED] == {"rows": "yw", "codes": "yew"}
    oak, yew = 400 * np.pi * 0.185**2, 400 * np.pi * 0.04**2
    expected = {
        "stems_ha": 800,
        "basal_area_m2_ha": oak + yew,
        "mean_dbh_cm": 22.5,
        "volume_m3_ha": 400 * (0.00004 * 37**2 * 19.5 + 0.0001 * 8**2),
        "top_height_m": 19.5,
        "stems_ha_dbh_0_10": 400,
    }
    assert totals.loc["#9", list(expected)].to_dict() == pytest.approx(expected, rel=0.02)
    assert 0 < totals.loc["#9", "basal_area_ci95"] < 3
    rows = pd.read_csv(tmp_path / "out" / "stands.csv", index_col=["stand", "species"]).loc["#9"]
    assert rows["basal_area_m2_ha"].to_dict() == pytest.approx({"oak": oak, "yew": yew}, rel=0.02)
    assert rows["crowns"].to_dict() == {"oak": 64, "yew": 0}
    assert rows["top_height_m"]["oak"] == pytest.approx(19.5, abs=0.2)
    errors = pd.read_csv(tmp_path / "out" / "calibration.csv").fillna({"species": ""})
    basal = errors.query("figure == 'basal_area_m2_ha' and species == ''").iloc[0]
    assert basal["rmse_pct"] < 3 < 30 < basal["rmse_of_plots_mean_pct"]
    # The last stand is a clearing.
    assert totals.loc["#10", ["stems_ha", "basal_area_m2_ha", "gap_pct"]].tolist() == [0, 0, 100]
    assert totals["unlike_plots"].dropna().to_dict() == {"#10": "cover"}
    assert listener.heard[Message.UNLIKE_PLOTS]["stands"] == "#10"
    page = (tmp_path / "out" / "report.html").read_text()
    assert "128 living crowns on the field plots, which have 128 living stems" in page


def test_a_plot_has_no_part_in_its_own_prediction(site, calibrated, tmp_path):
    def held_out(stems):
        calibrated(stems)
        return pd.read_csv(tmp_path / "out" / "calibration-plots.csv")["basal_area_m2_ha_held_out"]

    before = held_out(site)
    after = held_out(site.assign(dbh=site["dbh"].mask(site["plot"] == "P3", 70)))
    assert after[3] == before[3]
    assert (after.drop(3) != before.drop(3)).all()


def test_round_plots_in_a_table_and_stems_without_positions(site, calibrated, tmp_path):
    centres = geopandas.read_file(tmp_path / "plots.gpkg").centroid.to_crs(4326)
    table = {"Plot": site["plot"].unique(), "lat": centres.y, "lon": centres.x, "Radius (m)": 11.28}
    pd.DataFrame(table).to_csv(tmp_path / "centres.csv")
    stems = site.drop(columns=["x", "y", "height"]).assign(**{"biomass (kg)": 2 * site["dbh"]})
    totals = calibrated(stems, plots=tmp_path / "centres.csv")
    figures = totals.loc["#9", ["stems_ha", "biomass_t_ha", "top_height_m"]]
    assert figures.tolist() == pytest.approx([800, 0.8 * 45, 18.5], rel=0.02)
    assert "volume_m3_ha" not in totals
    pd.DataFrame(table | {"lat": centres.y.drop(2)}).to_csv(tmp_path / "centres.csv")
    with pytest.raises(RefusalError, match=r"row 4 .* has no position"):
        calibrated(stems, plots=tmp_path / "centres.csv")


def test_too_few_plots_give_no_figure(site, calibrated, tmp_path, listener):
    calibrated(site)
    totals = calibrated(site[site["plot"] < "P4"])
    assert listener.heard[Message.PLOTS_UNMEASURED] == {"plots": "P4, P5, P6, P7"}
    assert listener.heard[Message.TOO_FEW_PLOTS] == {"count": 4, "least": 5}
    assert "basal_area_m2_ha" not in totals
    assert not (tmp_path / "out" / "calibration.csv").exists()


def test_field_data_that_cannot_be_right_are_refused(site, calibrated, tmp_path):
    (tmp_path / "v.csv").write_text("species,figure,a,b,c\noak,volume,0.00004,2,1\n")
    for stems, values, cause in (
        (site.assign(dbh=site["dbh"] / 100), {}, "unit into the heading"),
        (site.drop(columns="dbh"), {}, "have no diameter"),
        (site.drop(columns="plot").assign(x=site["x"] + 5000), {}, "lies in a plot"),
        (site, {"coefficients": tmp_path / "v.csv"}, "volume of: yew"),
        (site, {"plots": None}, "Give both"),
    ):
        with pytest.raises(RefusalError, match=cause):
            calibrated(stems, **values)


def test_gaps_are_wide_openings_and_are_shared_between_stands(tmp_path):
    def square(x, y, side):
        return shapely.box(X + x, Y + y, X + x + side, Y + y + side)

    # Crowns with cracks of 1 m between them. Four are missing across the boundary, and one elsewhere.
    missing = {(20, 20), (25, 20), (20, 25), (25, 25), (5, 5)}
    places = {(x, y) for x in range(0, 50, 5) for y in range(0, 50, 5)} - missing
    geopandas.GeoSeries([square(x + 0.5, y + 0.5, 4) for x, y in places], crs=CRS).to_file(
        tmp_path / "c.gpkg"
    )
    halves = [shapely.box(X + x, Y, X + x + 25, Y + 50) for x in (0, 25)]
    geopandas.GeoDataFrame({"name": ["W", "E"]}, geometry=halves, crs=CRS).to_file(
        tmp_path / "s.gpkg"
    )
    job = {"input": tmp_path / "c.gpkg", "stands": tmp_path / "s.gpkg", "output": tmp_path / "out"}
    run("stands", least_gap=50, **job)
    gaps = geopandas.read_file(tmp_path / "out" / "gaps.gpkg")
    assert gaps["stand"].tolist() == ["W", "E"]
    assert gaps.area.tolist() == pytest.approx([60.5, 60.5], rel=0.06)
    assert gaps.within(square(18, 18, 14)).all()
    run("stands", **job)
    totals = pd.read_csv(tmp_path / "out" / "stand-totals.csv")
    assert totals["gaps"].tolist() == [2, 1]
    assert totals["gap_pct"].tolist() == pytest.approx([96.5 / 12.5, 60.5 / 12.5], rel=0.06)


def test_species_that_only_the_plots_crowns_were_given_change_nothing(site, calibrated, tmp_path):
    crowns = geopandas.read_file(tmp_path / "crowns.gpkg").assign(
        species="tree", predicted_species="tree", status="predicted"
    )
    crowns.to_file(tmp_path / "crowns.gpkg")
    columns = ["basal_area_m2_ha", "basal_area_ci95", "unlike_plots"]
    before = calibrated(site)[columns]
    labelled = crowns.within(geopandas.read_file(tmp_path / "plots.gpkg")[:5].union_all().buffer(1))
    crowns.assign(species=np.where(labelled, "oak", "tree")).to_file(tmp_path / "crowns.gpkg")
    assert calibrated(site)[columns].equals(before)


@given(st.integers(0, 1000))
def test_gaps_are_valid_and_keep_their_area_also_in_stands_that_overlap(seed):
    ids = np.kron(np.random.default_rng(seed).random((8, 8)) < 0.4, np.ones((4, 4))).astype(
        np.uint8
    )
    grid = Grid(None, Affine(2, 0, 0, 0, -2, 64), Box(0, 0, 32, 32))
    stands = np.array([shapely.box(0, 0, 64, 64), shapely.box(0, 32, 64, 64)])
    gaps = find_gaps(Overview(grid, ids, grid, {}), stands, 5)
    assert gaps.is_valid.all()
    bare = [4 * (rows == 0).sum() for rows in (ids, ids[:16])]
    assert gaps.groupby("stand")["area_m2"].sum().tolist() == pytest.approx(bare, rel=0.02)


def test_a_maps_descriptors_tell_thick_stems_from_thin_without_species(
    forest, clean_map, tmp_path, calibrated
):
    """Every crown is mapped as "tree", and only its colour shows that it is a thick oak."""
    folder = shutil.copytree(clean_map, tmp_path / "map")
    trees = forest.trees[forest.trees["kind"] != "dead"]
    west, south, east, north = trees.total_bounds
    edges = np.linspace(west, east, 8)
    strips = shapely.box(edges[:-1], south, edges[1:], north)
    for name in ("plots", "boundaries"):
        geopandas.GeoSeries(strips, crs=trees.crs).to_file(tmp_path / f"{name}.gpkg")
    stems = trees.centroid.get_coordinates().assign(
        species=trees["kind"], dbh=np.where(trees["kind"] == "oak", 60, 15)
    )

    def error():
        calibrated(stems, input=folder)
        errors = pd.read_csv(tmp_path / "out" / "calibration.csv").fillna({"species": ""})
        return errors.query("figure == 'basal_area_m2_ha' and species == ''")["rmse"].item()

    with_descriptors = error()
    (folder / "crown-features.cache").unlink()
    assert with_descriptors < 0.6 * error()


def test_a_stand_with_few_heights_gets_none_and_is_estimated_without(site, calibrated, tmp_path):
    crowns = geopandas.read_file(tmp_path / "crowns.gpkg")
    crowns.loc[crowns.index[-50:], "height_m"] = np.nan
    crowns.to_file(tmp_path / "crowns.gpkg")
    stand = calibrated(site.drop(columns="height")).loc["#9"]
    assert stand[["mean_height_m", "top_height_m"]].isna().all()
    assert stand["basal_area_m2_ha"] == pytest.approx(400 * np.pi * (0.185**2 + 0.04**2), rel=0.02)
    assert stand["basal_area_ci95"] > 0
