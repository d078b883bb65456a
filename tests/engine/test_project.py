"""The promises of a project, whichever program edits it."""

import json
import shutil
from pathlib import Path

import geopandas
import numpy as np
import pandas as pd
import pytest
from forest import TRANSFORM, read_band, read_crowns, write_region
from rasterio.features import rasterize

from mcrown_core import RefusalError, run
from mcrown_core.contract.legend import LegendClass
from mcrown_core.contract.project import connected, read_state
from mcrown_core.geo.vectors import write_layer
from mcrown_core.project.labels import species_codes
from mcrown_core.project.project import Project
from mcrown_core.project.sources import MapSource
from mcrown_core.project.table import species_columns

CANOPY = 3  # its id in a map by the tiny model


@pytest.fixture
def edit(clean_map, out):
    """Starts from a finished map, and changes it as any other program would."""
    shutil.copytree(clean_map, out)

    def edit(statement, *values):
        with connected(out / "crowns.gpkg") as database:
            return database.execute(statement, values).fetchall()

    return edit


@pytest.fixture
def repainted(out):
    def repainted():
        run("repaint", output=out)
        return read_band(out / "species.tif")

    return repainted


def blob(shape, folder):
    """A geometry as the project's file stores it."""
    table = geopandas.GeoDataFrame(geometry=[shape], crs=read_crowns(folder).crs)
    write_layer(table, folder.parent / "one.gpkg", "one", promote_to_multi=True)
    with connected(folder.parent / "one.gpkg") as database:
        return database.execute("SELECT geom FROM one").fetchone()[0]


def under(shape):
    return rasterize([shape], (701, 903), transform=TRANSFORM) > 0


def test_an_edit_changes_only_the_ground_that_it_touches(edit, repainted, out):
    start, shapes = read_band(out / "species.tif"), read_crowns(out).geometry
    assert (start == CANOPY).sum() > 100
    edit("UPDATE crowns SET status = 'confirmed' WHERE fid = 1")
    assert np.array_equal(repainted(), start)

    core = shapes[1].buffer(-0.5)
    edit("DELETE FROM crowns WHERE fid = 1")
    edit("UPDATE crowns SET geom = ? WHERE fid = 2", blob(core, out))
    edit("UPDATE crowns SET status = 'rejected' WHERE fid = 3")
    cleared = under(shapes[0]) | (under(shapes[1]) & ~under(core)) | under(shapes[2])
    assert np.array_equal(repainted(), np.where(cleared, 0, start))


def test_taking_back_a_drawn_crown_or_area_brings_the_canopy_back(edit, repainted, out):
    start, shape = read_band(out / "species.tif"), read_crowns(out).geometry[20].buffer(8)
    assert (start[under(shape)] == CANOPY).any()
    for table, expected in (("crowns", 1), ("complete_areas", np.where(start == CANOPY, 0, start))):
        ((key,),) = edit(f"INSERT INTO {table} (geom) VALUES (?) RETURNING fid", blob(shape, out))
        assert np.array_equal(repainted(), np.where(under(shape), expected, start))
        edit(f"DELETE FROM {table} WHERE fid = ?", key)
        assert np.array_equal(repainted(), start)


def test_every_output_has_the_same_hectares_after_edits_with_another_tool(
    edit, mapped, out, tmp_path
):
    edit("UPDATE crowns SET species = 'PIPO' WHERE fid <= 30")
    edit("UPDATE crowns SET species = ' Dead' WHERE fid BETWEEN 31 AND 40")
    edit("UPDATE crowns SET condition = 'DEAD' WHERE fid <= 5")
    core = read_crowns(out).geometry[50].buffer(-0.7)
    edit("UPDATE crowns SET geom = ? WHERE fid = 51", blob(core, out))
    assert edit("SELECT area_m2, outline FROM crowns WHERE fid = 51") == [(None, "edited")]

    stands, sample = write_region(tmp_path / "all.gpkg", (0, 0, 90.3, 70.1)), tmp_path / "s.gpkg"
    run("stands", input=out, stands=stands, output=tmp_path / "stands")
    strata = run("sample", input=out, size=10, output=sample)["strata"]
    assert set(strata) == {"no tree", "tree", "dead", "canopy", "PIPO"}
    with connected(sample) as database:
        database.execute("UPDATE sample SET reference = 'tree'")
    run("assess", input=out, sample=sample, output=tmp_path / "report")
    crowns = read_crowns(out)
    assert crowns["area_m2"].to_numpy() == pytest.approx(crowns.area, rel=2e-3)
    assert crowns["species"][:30].eq("PIPO").all()
    assert crowns["condition"][[*range(5), *range(30, 40)]].eq("dead").all()

    mapped()
    assert len(read_crowns(out)) == len(crowns)  # the rim that was cut off is no new tree
    codes = {entry.id: entry.code for entry in read_state(out / "crowns.gpkg").legend}
    raster = pd.Series(read_band(out / "species.tif").ravel()).map(codes).value_counts() / 100
    classes = crowns["species"].mask(crowns["condition"] == "dead", "dead")
    polygons = crowns["area_m2"].groupby(classes).sum().to_dict() | {"canopy": raster["canopy"]}
    rows = pd.read_csv(tmp_path / "stands" / "stands.csv", index_col="species")
    report = pd.read_csv(tmp_path / "report" / "areas.csv", index_col="species")
    for m2 in (raster, rows["crown_area_m2"].replace(0, rows["other_canopy_m2"].iloc[0])):
        assert m2.to_dict() == pytest.approx(polygons, rel=0.01)
    assert (1e4 * report["mapped_ha"].drop("no tree")).to_dict() == pytest.approx(
        polygons, rel=0.01
    )
    assert rows["dead_crowns"]["PIPO"] == (classes[:30] == "dead").sum() >= 5
    totals = pd.read_csv(tmp_path / "stands" / "stand-totals.csv")
    assert totals["cover_pct"][0] == pytest.approx(100 * raster.sum() / (70.1 * 90.3), abs=0.2)


def test_a_layer_that_was_written_anew_gets_its_rules_back(edit, out):
    crowns = read_crowns(out)[3:].reset_index(drop=True)
    crowns.loc[0, "species"], crowns.loc[1, "geometry"] = "yew", crowns.geometry[1].buffer(-0.5)
    crowns.loc[len(crowns), "geometry"] = crowns.geometry[2].buffer(-0.5)
    crowns.to_file(out / "crowns.gpkg", layer="crowns")
    project = Project(out / "crowns.gpkg")
    assert (project.legend[-1].code, project.state.is_painted) == ("yew", False)
    now = read_crowns(out)
    assert now["status"][:2].tolist() == ["corrected", "predicted"]
    assert now["area_m2"].to_numpy() == pytest.approx(now.area, rel=2e-3)
    assert now["outline"].tolist() == [
        "predicted",
        "edited",
        *["predicted"] * (len(now) - 3),
        "drawn",
    ]
    assert now["crown_id"][:-1].tolist() == crowns["crown_id"][:-1].tolist()
    assert project.crowns(crowns.geometry[0].bounds).index.tolist() == [4]


def test_a_read_only_project_still_shows_its_edits(edit, out, tmp_path):
    edit("UPDATE crowns SET species = 'yew', condition = 'alive' WHERE fid <= 9")
    with (out / "crowns.gpkg").open("r+b") as file:  # SQLite's write version binds root too
        file.seek(18)
        file.write(b"\3")
    before = (out / "crowns.gpkg").read_bytes()
    assert "yew" in run("sample", input=out, output=tmp_path / "s.gpkg")["strata"]
    assert (out / "crowns.gpkg").read_bytes() == before


@pytest.mark.parametrize("project_stays", [True, False])
def test_a_failed_move_never_leaves_an_old_raster_current(
    edit, mapped, out, tmp_path, monkeypatch, project_stays
):
    if not project_stays:
        (out / "crowns.gpkg").unlink()
    replace = Path.replace

    def refusing(file, target):
        if Path(target) == out / "species.tif":
            raise PermissionError(13, "in use")
        return replace(file, target)

    monkeypatch.setattr(Path, "replace", refusing)
    with pytest.raises(RefusalError, match="in use"):
        mapped(region=write_region(tmp_path / "r.gpkg", (0, 0, 20, 20)))
    assert not read_state(out / "crowns.gpkg").is_painted


def test_confidence_is_of_the_species_given_a_tree():
    legend = tuple(map(LegendClass.of_code, ("oak", "dead", "spruce")))
    rows = species_columns(np.array([[0.6, 0.2, 0.2], [0.1, 0.6, 0.3]]), legend, "m")
    assert rows[["species", "confidence", "condition", "condition_confidence"]].values.tolist() == [
        ["oak", 0.75, "alive", 0.8],
        ["spruce", 0.75, "dead", 0.6],
    ]


@pytest.mark.parametrize(("nameless", "taught"), [(1, {"oak", "spruce"}), (10, {"oak", "dead"})])
def test_only_many_dead_trees_replace_the_models_own_detection(nameless, taught):
    labels = {"species": ["oak", "spruce", *["dead"] * nameless]}
    table = pd.DataFrame(labels).assign(condition=lambda t: np.where(t.index == 1, "Dead", None))
    assert set(species_codes(table, "species").dropna()) == taught


def test_a_dead_spruce_is_a_spruce_in_export_and_score(edit, ortho, clean_map, out, tmp_path):
    edit("UPDATE crowns SET species = 'spruce' WHERE fid <= 2")
    edit("UPDATE crowns SET condition = iif(fid = 1, 'dead', 'alive') WHERE fid <= 2")
    run("export", input=ortho, labels=out / "crowns.gpkg", prior="none", output=tmp_path / "t")
    coco = json.loads((tmp_path / "t" / "coco.json").read_text())
    names = {category["id"]: category["name"] for category in coco["categories"]}
    assert {(names[each["category_id"]], each["species"]) for each in coco["annotations"]} == {
        ("dead", "spruce"),
        ("spruce", "spruce"),
    }
    read_crowns(out)[:2].assign(condition="dead").to_file(tmp_path / "field.gpkg")
    trees = run("score", input=out, reference=tmp_path / "field.gpkg", output=tmp_path / "s")[
        "trees"
    ]
    assert (trees["species_right_of_hits"], trees["condition_right_of_hits"]) == (1, 0.5)


def test_the_model_and_the_heights_are_found_after_a_move_or_are_asked_for(edit, out, tmp_path):
    record = json.loads((out / "run.json").read_text())
    record |= {"model_source": r"D:\survey\tiny.safetensors", "height": r"D:\survey\lidar\chm.tif"}
    (out / "run.json").write_text(json.dumps(record | {"depth_prior": "measured"}))
    copy, beside = out / "models" / "map.safetensors", out.parent / "tiny.safetensors"
    assert Project(out / "crowns.gpkg").model() == str(copy)
    copy.rename(beside)
    assert Project(out / "crowns.gpkg").model() == str(beside)
    beside.write_bytes(b"another file of that name")
    project = Project(out / "crowns.gpkg")
    for find, name in ((project.model, "tiny"), (project.heights, "chm")):
        with pytest.raises(RefusalError, match=f"made with .*{name}"):
            find()
    (out.parent / "lidar").mkdir()
    (out.parent / "lidar" / "chm.tif").touch()
    assert project.heights().surface == str(out.parent / "lidar" / "chm.tif")


def test_a_copied_layer_brings_its_own_conditions(forest, ortho, out, tmp_path):
    own = {"kind": ["oak", "oak", "Dead", "oak"], "Condition": ["DEAD", "leaning", None, None]}
    forest.trees[:4].assign(**own).to_file(tmp_path / "mine.gpkg")
    run("adopt", input=ortho, crowns=tmp_path / "mine.gpkg", field="kind", output=out)
    assert read_crowns(out)[["species", "condition"]].values.tolist() == [
        ["oak", "dead"],
        ["oak", "leaning"],
        ["tree", "dead"],
        ["oak", "alive"],
    ]


def test_a_folder_of_plain_crowns_stands_for_them(forest, tmp_path):
    forest.trees.to_file(tmp_path / "crowns.gpkg")
    source = MapSource(str(tmp_path))
    assert (source.project, len(source.crowns())) == (None, len(forest.trees))
