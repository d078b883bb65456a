"""A job replaces only what it wrote and nobody has changed since, wherever the folder is now."""

import shutil
from pathlib import Path

import geopandas
import pandas as pd
import pytest
import rasterio
from forest import read_crowns, snapshot, write_region

from mcrown_core import RefusalError, Reporter, run
from mcrown_core.contract.legend import CANOPY
from mcrown_core.contract.outputs import RECORDS, Outputs
from mcrown_core.contract.project import connected, read_state


def write(outputs, **texts):
    with outputs.staged() as stage:
        for name, text in texts.items():
            (stage / name).write_text(text)


def edit(path, script):
    with connected(path) as database:
        database.executescript(script)


@pytest.fixture
def layer(forest, tmp_path):
    """The outputs of a job that wrote a.gpkg."""
    outputs = Outputs(tmp_path, "job")
    with outputs.staged() as stage:
        forest.trees.to_file(stage / "a.gpkg", layer="trees")
    return outputs


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE trees SET kind = 'yew' WHERE fid = 3",
        "UPDATE trees SET geom = (SELECT geom FROM trees WHERE fid = 1) WHERE fid = 2",
        "DELETE FROM trees WHERE fid = 3",
        "ALTER TABLE trees ADD COLUMN volume REAL",
        "CREATE TABLE layer_styles (style TEXT)",
    ],
)
def test_any_change_to_a_geopackage_counts_even_in_its_log(layer, tmp_path, change):
    with connected(tmp_path / "a.gpkg") as qgis:
        qgis.executescript(
            "PRAGMA journal_mode = WAL; UPDATE gpkg_contents SET last_change = '2030-01-01'"
        )
        layer.refuse_losses("a.gpkg")
        qgis.execute(change)
        with pytest.raises(RefusalError, match="has been changed"):
            layer.refuse_losses("a.gpkg")


def test_only_an_empty_file_or_the_same_jobs_is_replaced(tmp_path):
    outputs = Outputs(tmp_path, "job")
    (tmp_path / "reserved").touch()
    (tmp_path / "folder").mkdir()
    (tmp_path / "text.gpkg").write_text("mine")
    write(Outputs(tmp_path, "other"), report="theirs")
    write(outputs, reserved="first")
    write(outputs, reserved="second")
    before = snapshot(tmp_path)
    for name in ("folder", "text.gpkg", "report"):
        with pytest.raises(RefusalError, match="not known to be"):
            write(outputs, reserved="third", **{name: "ours"})
    assert snapshot(tmp_path) == before
    assert before["reserved"] == b"second"


@pytest.mark.parametrize("moves", range(4))
def test_a_job_that_is_killed_while_publishing_can_run_again(tmp_path, monkeypatch, moves):
    outputs, replace, left = Outputs(tmp_path, "job"), Path.replace, iter(range(moves))
    write(outputs, a="old", b="old")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", lambda *paths: (next(left), replace(*paths)))
        with pytest.raises((StopIteration, RuntimeError)):
            write(outputs, a="killed", b="killed", c="killed")
    write(outputs, a="new", b="new", c="new")
    assert snapshot(tmp_path) == {RECORDS: False, "a": b"new", "b": b"new", "c": b"new"}


@pytest.mark.parametrize("recorded", [True, False])
def test_a_copied_map_keeps_the_users_style_and_renews_ours(clean_map, mapped, out, recorded):
    """Version 0.2 kept no record."""
    shutil.copytree(clean_map, out, ignore=None if recorded else shutil.ignore_patterns(RECORDS))
    (out / "crowns.qml").write_text("<qgis>mine</qgis>")
    with rasterio.open(out / "species.tif") as raster:
        raster.stats()
    assert "STATISTICS" in (out / "species.tif.aux.xml").read_text()
    edit(out / "crowns.gpkg", "UPDATE legend SET name = 'Renamed' WHERE id = 1")
    run("repaint", output=out)
    assert (out / "crowns.qml").read_text() == "<qgis>mine</qgis>"
    for name in ("species.qml", "species.tif.aux.xml"):
        assert "Renamed" in (out / name).read_text()
    assert mapped()["crowns"] > 0

    with rasterio.open(out / "confidence.tif", "r+", IGNORE_COG_LAYOUT_BREAK="YES") as raster:
        raster.write(raster.read() // 2)

    class NoWork(Reporter):
        def progress(self, stage, done):
            raise AssertionError

    with pytest.raises(RefusalError, match=r"confidence\.tif has been changed"):
        mapped(reporter=NoWork())


def test_every_job_refuses_to_replace_work_in_its_output(clean_map, ortho, forest, model, tmp_path):
    trees = forest.trees.iloc[:12]
    trees.to_file(labels := tmp_path / "labels.gpkg")
    stems = trees.set_geometry(trees.centroid).rename(columns={"kind": "species"})
    stems[["species", "geometry"]].to_file(tmp_path / "stems.gpkg")
    stands = write_region(tmp_path / "stands.gpkg", (0, 0, 40, 70))
    seen = {"input": ortho, "model": model}
    known = {"labels": labels, "field": "kind"}
    matching = {"input": clean_map, "stems": tmp_path / "stems.gpkg"}
    for job, values, output, changed in (
        ("classify", seen | {"crowns": labels}, "c.gpkg", "c.gpkg"),
        ("teach", seen | known, "t.safetensors", "t.safetensors"),
        ("stems", matching, "m.gpkg", "m-stems.csv"),
        ("stands", {"input": clean_map, "stands": stands}, "s", "s/stands.xlsx"),
        ("sample", {"input": clean_map}, "p.gpkg", "p.gpkg"),
        ("score", {"input": clean_map, "reference": labels}, "r", "r/matches.gpkg"),
        ("export", known | {"input": ortho, "prior": "none"}, "t", "t/masks/*.tif"),
    ):
        run(job, output=tmp_path / output, **values)
        file = next(tmp_path.glob(changed))
        if file.suffix == ".gpkg":
            edit(file, "CREATE TABLE roads (name TEXT)")
        else:
            file.write_bytes(file.read_bytes() + b"\n")
        before = file.read_bytes()
        with pytest.raises(RefusalError, match="has been changed"):
            run(job, output=tmp_path / output, **values)
        assert file.read_bytes() == before


def test_a_sample_without_a_record_is_drawn_again_until_it_is_labelled(clean_map, out):
    run("sample", input=clean_map, output=out / "s.gpkg")
    shutil.rmtree(out / RECORDS)
    assert run("sample", input=clean_map, output=out / "s.gpkg", size=20)["points"] == 20
    shutil.rmtree(out / RECORDS)
    edit(out / "s.gpkg", "UPDATE sample SET second = 'oak' WHERE sample_id = 1")
    with pytest.raises(RefusalError, match="never replaced"):
        run("sample", input=clean_map, output=out / "s.gpkg")


@pytest.mark.parametrize("move", ["all", "copy", "copy of 0.2", "labels", "colleague"])
def test_labels_deleted_after_a_move_leave_the_tile_set(ortho, forest, tmp_path, move):
    old, new = tmp_path / "old", tmp_path / "new"

    def export(folder, labels, count):
        forest.trees.iloc[:count].to_file(labels)
        values = {"input": folder / "o.tif", "field": "kind", "prior": "none", "size": 1024}
        run("export", labels=labels, output=folder / "tiles", **values)
        return pd.read_csv(folder / "tiles" / "counts.csv")["crowns_on_tiles"].sum()

    old.mkdir()
    shutil.copy(ortho, old / "o.tif")
    assert export(old, old / "labels.gpkg", 10) == 10
    if move == "copy of 0.2":
        shutil.rmtree(old / "tiles" / RECORDS)
        (stored,) = (old / "tiles" / "sources").iterdir()
        geopandas.read_file(stored).drop(columns="relative").to_file(stored, layer="labels")
    shutil.copytree(old, new)
    if move == "all":
        shutil.rmtree(old)
    elif move == "labels":
        (old / "labels.gpkg").unlink()
    tiles_in = old if move in ("labels", "colleague") else new
    assert export(tiles_in, new / "labels.gpkg", 6) == (10 if move == "colleague" else 6)


def test_the_whole_legend_travels_in_its_order_with_a_model(clean_map, ortho, forest, model, out):
    """The digit keys follow this order. Nobody labels a yew."""
    project = shutil.copytree(clean_map, out) / "crowns.gpkg"
    kinds = read_crowns(out).sjoin(forest.trees).query("kind != 'dead'").iloc[:16]
    with connected(project) as database:
        database.executemany(
            "INSERT INTO legend (code, name, colour) VALUES (?, ?, ?)",
            [("yew", "Taxus", "#010101"), ("pine", "Pinus", "#020202"), ("oak", "Oak", "#030303")],
        )
        database.executemany(
            "UPDATE crowns SET species = ? WHERE fid = ?",
            kinds[["kind", "crown_id"]].values.tolist(),
        )
    learnt = out / run("learn", input=ortho, project=project)["model"]
    run("export", input=ortho, labels=project, prior="none", size=256, output=out / "tiles")
    trained = out / "trained.safetensors"
    run("train", input=out / "tiles", model=model, steps=1, patch=64, fold=0, output=trained)
    flight = forest.write(out / "next.tif", forest.patch.rgb.transpose(2, 0, 1)[:, :200, :200])
    ours = [(e.code, e.name, e.colour) for e in read_state(project).legend if e.code != CANOPY]
    for path in (learnt, trained):
        run("map", input=flight, model=path, output=out / path.stem)
        legend = read_state(out / path.stem / "crowns.gpkg").legend
        assert [(e.code, e.name, e.colour) for e in legend if e.code != CANOPY] == ours
