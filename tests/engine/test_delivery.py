"""The report that a client gets, and the delivery round it."""

import base64
import re
import shutil
from zipfile import ZipFile

import cv2
import geopandas
import numpy as np
import pandas as pd
import pytest
import rasterio
from forest import read_crowns, write_region
from hypothesis import given
from hypothesis import strategies as st

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected
from mcrown_core.contract.steps import Step
from mcrown_core.inventory.vector_formats import short_names

REVIEWER = "Reviewer A"


@pytest.fixture
def folder(clean_map, tmp_path):
    """A map in which a reviewer has named one crown and rejected another."""
    folder = shutil.copytree(clean_map, tmp_path / "map")
    with connected(folder / "crowns.gpkg") as database:
        database.execute(
            "INSERT INTO legend (code, name, colour) VALUES ('TB', '<b>紫杉', '#112233')"
        )
        step = Step(database, REVIEWER)
        step.update("crowns", {1: {"species": "TB", "condition": "alive", **step.signature}})
        step.update("crowns", {2: {"status": "rejected", **step.signature}})
        step.record("label", None)
    return folder


@pytest.fixture
def stands(tmp_path):
    return write_region(tmp_path / "boundaries.gpkg", (0, 0, 45, 70), (45, 0, 90, 70))


def test_a_report_names_its_client_and_species_and_shows_the_imagery(
    folder, stands, out, ortho, listener
):
    job = {"input": folder, "stands": stands, "output": out, "reporter": listener}
    run("stands", title="North <i>", client="Estate", site="Hill", flight_date="2026-06-01", **job)
    run("stands", site="-", author="Office", **job)
    page = (out / "report.html").read_text(encoding="utf-8")
    assert "<h1>North &lt;i&gt;</h1>" in page
    assert re.findall("<dd>([^<]*)</dd>", page)[:3] == ["Estate", "2026-06-01", "Office"]
    assert "10\N{NO-BREAK SPACE}&lt;b&gt;紫杉" in page
    assert ortho.name in page
    assert not any(path.name in page for path in (folder.parent, ortho.parent))
    encoded = np.frombuffer(base64.b64decode(re.search('base64,([^"]+)', page)[1]), np.uint8)
    shown = cv2.resize(
        cv2.imdecode(encoded, cv2.IMREAD_COLOR), (903, 701), interpolation=cv2.INTER_AREA
    )
    with rasterio.open(ortho) as image, rasterio.open(folder / "species.tif") as species:
        bare = cv2.erode((species.read(1) == 0).view(np.uint8), np.ones((9, 9))) > 0
        assert np.median(np.abs(shown[..., 1].astype(int) - image.read(2))[bare]) < 6
    with connected(folder / "crowns.gpkg") as database:
        database.execute("UPDATE project SET image_path = 'gone.tif'")
    run("stands", **job)
    assert Message.REPORT_WITHOUT_IMAGERY in listener.heard


def test_the_count_is_checked_where_every_tree_was(folder, stands, out):
    crowns = read_crowns(folder)
    areas = geopandas.read_file(stands).assign(reviewer=REVIEWER)
    areas.to_file(folder / "crowns.gpkg", layer="complete_areas", mode="a", promote_to_multi=True)
    with connected(folder / "crowns.gpkg") as database:
        step = Step(database, REVIEWER)
        for merged in (3, 4, 5):
            step.delete("crowns", merged)
        piece = step.insert("crowns", {"geom": step.row("crowns", 6)["geom"], "outline": "edited"})
        step.insert("crowns", {"geom": step.row("crowns", 7)["geom"], "outline": "edited"})
        step.delete("crowns", piece)
        step.record("merge", None)
    run("stands", input=folder, stands=stands, output=out)
    found = crowns.centroid.within(areas.union_all()).sum()
    said = f"found {found} crowns there, and there are {found - 3} trees"
    assert said in (out / "report.html").read_text(encoding="utf-8")


def test_a_delivery_in_the_clients_crs_holds_every_edit_and_no_names(folder, stands, out):
    job = {"input": folder, "stands": stands, "output": out}
    run("deliver", format="shp", history=True, **job)
    assert REVIEWER in (out / "history.csv").read_text()
    fields = (
        pd.read_csv(out / "fields.csv")
        .query("file == 'crowns.shp'")
        .set_index("full_name")["field"]
    )
    first = geopandas.read_file(out / "crowns.shp").iloc[0]
    assert first[fields[["species_name", "reviewer"]]].tolist() == ["<b>紫杉", REVIEWER]

    files = run("deliver", crs="EPSG:4326", **job)["files"]
    assert {file.name for file in out.iterdir() if file.is_file()} == set(files)
    assert not any(REVIEWER.encode() in (out / name).read_bytes() for name in files)
    crowns, tops = (geopandas.read_file(out / f"{name}.gpkg") for name in ("crowns", "tree-tops"))
    assert crowns["crown_id"].tolist() == [1, *range(3, len(read_crowns(folder)) + 1)]
    assert crowns.crs == geopandas.read_file(out / "stands.gpkg").crs == "EPSG:4326"
    assert tops.within(crowns).all()
    totals = pd.read_csv(out / "stand-totals.csv", index_col="stand")
    assert crowns["stand"].value_counts().to_dict() == totals["crowns"].to_dict()
    legend = pd.read_csv(out / "legend.csv", index_col="id")["code"]
    with rasterio.open(out / "species.tif") as raster:
        ids = np.concatenate(list(raster.sample(tops.get_coordinates().to_numpy())))
        assert raster.colormap(1)[ids[0]][:3] == (0x11, 0x22, 0x33)
    assert legend[ids].tolist() == tops["class"].tolist()


def test_the_delivered_confidence_is_that_of_todays_crowns(folder, out):
    with connected(folder / "crowns.gpkg") as database:
        database.execute("UPDATE crowns SET confidence = 0.42, condition_confidence = 0.42")
    run("deliver", input=folder, output=out)
    places = geopandas.read_file(out / "tree-tops.gpkg").get_coordinates().to_numpy()
    with rasterio.open(out / "confidence.tif") as raster:
        reviewed, *others = np.concatenate(list(raster.sample(places)))
    assert (reviewed, set(others)) == (100, {42})


def test_a_zip_for_google_earth_without_stands(folder, tmp_path):
    summary = run("deliver", input=folder, format="kmz", output=tmp_path / "client.zip")
    with ZipFile(summary["output"]) as archive:
        assert {"report.html", "stands.xlsx", "species.tif", "gaps.kmz"} < set(archive.namelist())
        crowns = geopandas.read_file(archive.extract("crowns.kmz", tmp_path))
    ours = read_crowns(folder).query("status != 'rejected'")
    assert crowns.to_crs(ours.crs).area.tolist() == pytest.approx(ours.area.tolist(), rel=0.01)
    assert crowns["species_name"][0].endswith("b>紫杉")
    assert "<" not in crowns["species_name"][0]


def test_a_delivery_replaces_nothing_of_the_users_and_checks_the_crs(folder, out):
    with pytest.raises(RefusalError, match="is an input"):
        run("deliver", input=folder, output=folder)
    with pytest.raises(RefusalError, match="not a coordinate system for this place"):
        run("deliver", input=folder, crs="EPSG:2193", output=out)


@given(st.lists(st.text("aAé树_ 2", min_size=1, max_size=14), unique=True, max_size=15))
def test_shapefile_names_are_short_and_unique(names):
    short = short_names([*names, "basal_area_m2_ha", "basal_area_ci95"])
    assert len({name.casefold() for name in short.values()}) == len(names) + 2
    assert max(len(name.encode()) for name in short.values()) <= 10
    assert list(short.values())[-2:] == ["ba_m2_ha", "ba_ci95"]
