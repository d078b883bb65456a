import shutil
from pathlib import Path

import geopandas
import numpy as np
import pandas as pd
import pytest
import shapely
import torch
from affine import Affine
from forest import TRANSFORM, grow, read_band, read_crowns

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected, read_state
from mcrown_core.model import model_file
from mcrown_core.model.model import Model, model_path
from mcrown_core.project.labels import species_codes


@pytest.fixture
def living(forest):
    return forest.trees[forest.trees["kind"] != "dead"]


@pytest.fixture
def teach(ortho, model, tmp_path):
    def teach(table=None, **values):
        if table is not None:
            table.to_file(tmp_path / "labels.gpkg")
        defaults = {
            "input": ortho,
            "labels": tmp_path / "labels.gpkg",
            "field": "kind",
            "model": model,
        }
        return run("teach", **defaults | {"output": tmp_path / "taught.safetensors"} | values)

    return teach


@pytest.fixture
def classify(ortho, model, tmp_path):
    def classify(table, **values):
        table.to_file(tmp_path / "given.gpkg")
        defaults = {"input": ortho, "crowns": tmp_path / "given.gpkg", "model": model}
        return geopandas.read_file(
            run("classify", **defaults | {"output": tmp_path / "c.gpkg"} | values)["output"]
        )

    return classify


@pytest.mark.parametrize("gsd", [None, 0.05, 0.16])
def test_taught_species_are_found_on_another_flight_and_dead_is_kept(
    teach, classify, living, mapped, out, tmp_path, gsd
):
    taught, other = teach(living.to_crs(4326), gsd=gsd)["output"], grow(400, 600, seed=7)
    flight = other.write(tmp_path / "other.tif")
    mapped(input=flight, model=taught)
    crowns = read_crowns(out)
    pairs = crowns.sjoin(other.trees)
    classes = pairs["species"].mask(pairs["condition"] == "dead", "dead")
    assert (classes == pairs["kind"]).mean() > 0.9
    again = classify(crowns[["geometry"]], input=flight, model=taught)
    assert (again["species"] == crowns["species"]).mean() > 0.95


@pytest.mark.parametrize("species", ["together", "before", "after", "never"])
def test_conditions_are_taught_with_species_or_alone(
    teach, classify, living, mapped, out, tmp_path, species
):
    health = {"oak": "Light damage", "pine": "healthy", "dead": "dead"}
    labels = living.assign(Health=living["kind"].map(health))
    job = {"field": "kind" if species == "together" else None, "condition_field": "health"}
    if species == "before":  # the head that is kept decides the resolution
        job["model"] = teach(labels, gsd=0.08, output=tmp_path / "species")["output"]
    taught, other = teach(labels, **job), grow(200, 300, seed=7)
    assert set(taught["condition"]["examples"]) == {"Light damage", "healthy"}
    if species == "after":
        taught = teach(labels, model=taught["output"], output=tmp_path / "both")
    flight = other.write(tmp_path / "other.tif")
    mapped(input=flight, model=taught["output"])
    for crowns in (
        read_crowns(out).sjoin(other.trees),
        classify(other.trees, input=flight, model=taught["output"]),
    ):
        assert crowns["condition"].tolist() == crowns["kind"].map(health).tolist()
        assert set(crowns["species"]) == ({"tree"} if species == "never" else {"oak", "pine"})


def test_a_taught_model_needs_no_other_model(teach, living, monkeypatch, tmp_path):
    taught = teach(living.cx[: TRANSFORM.c + 40, TRANSFORM.f - 40 :], model="starter")["output"]
    monkeypatch.setattr(model_file, "BUNDLED", tmp_path / "none")
    base = model_file.base_of(model_file.read_model(Path(taught)))
    starter = model_file.read_model(model_path("starter"))
    assert base.card == starter.card
    torch.testing.assert_close(base.tensors, starter.tensors)


def test_points_teach_too(teach, classify, living):
    taught = teach(living.set_geometry(living.centroid))["output"]
    result = classify(living, model=taught)
    assert (result["species"] == result["kind"]).mean() > 0.9


def test_fine_imagery_is_taught_at_its_own_resolution_down_to_5_cm(teach, forest, living, tmp_path):
    fine = forest.patch.rgb[:300, :300].transpose(2, 0, 1).repeat(5, 1).repeat(5, 2)
    image = forest.write(tmp_path / "2cm.tif", fine, transform=TRANSFORM @ Affine.scale(0.2))
    assert teach(living, input=image)["gsd_m"] == 0.05
    assert teach(living)["gsd_m"] == 0.1


def test_only_new_or_reshaped_crowns_are_read_again(teach, living, monkeypatch):
    teach(living)
    calls, real = [], Model.predict
    monkeypatch.setattr(Model, "predict", lambda *given: calls.append(1) or real(*given))
    teach(living)
    assert not calls
    moved = living.copy()
    moved.loc[moved.index[0], "geometry"] = moved.geometry.iloc[0].buffer(0.2)
    teach(moved)
    assert len(calls) == 1


def test_a_damaged_cache_does_no_harm(teach, living, tmp_path):
    (tmp_path / "crown-features.cache").write_bytes(b"rubbish" * 999)
    assert sum(teach(living)["examples"].values()) == len(living)


def test_a_project_teaches_only_what_a_person_vouched_for(teach, clean_map, out, mapped):
    shutil.copytree(clean_map, out)
    with connected(out / "crowns.gpkg") as database:
        database.executescript("""
            UPDATE crowns SET species = 'yew' WHERE crown_id <= 4;
            UPDATE crowns SET species = '=elm <b>' WHERE crown_id BETWEEN 5 AND 9;
            UPDATE crowns SET status = 'rejected' WHERE crown_id = 9;
            UPDATE crowns SET species = 'unknown' WHERE crown_id = 10;
        """)
    taught = teach(labels=out / "crowns.gpkg", field="Species")
    assert taught["examples"] == {"=elm <b>": 4, "yew": 4}
    assert taught["scores"] is None
    mapped(model=taught["output"])
    legend = {entry.code: entry.id for entry in read_state(out / "crowns.gpkg").legend}
    assert legend == {"tree": 1, "dead": 2, "canopy": 3, "=elm <b>": 4, "unknown": 5, "yew": 6}
    assert {4, 6} <= set(np.unique(read_band(out / "species.tif")))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        (
            ["Oak", " oak ", "Oak", "", None, "TREE", "Dead", "松"],
            ["Oak", "Oak", "Oak", "-", "-", "-", "-", "松"],
        ),
        ([1.0, 2.0, np.nan], ["1", "2", "-"]),
        ([None, None], ["-", "-"]),
    ],
)
def test_codes_as_people_type_them(typed, expected):
    assert species_codes(pd.DataFrame({"sp": typed}), "sp").fillna("-").tolist() == expected


def test_teaching_refuses_what_it_cannot_learn_from(teach, living, tmp_path):
    with pytest.raises(RefusalError, match="Choose one of: kind, top_m"):
        teach(living, field="art")
    with pytest.raises(RefusalError, match="at least two"):
        teach(living.assign(kind="oak"))
    with pytest.raises(RefusalError, match="lies on the imagery"):
        teach(living.set_geometry(living.translate(5000)))
    with pytest.raises(RefusalError, match="is an input"):
        teach(living, output=tmp_path / "labels.gpkg")
    assert not (tmp_path / "taught.safetensors").exists()


def test_classify_keeps_every_row_geometry_and_attribute(classify, living, listener):
    given = (
        living.iloc[:5]
        .reset_index(drop=True)
        .assign(Species="mine", count=pd.array([1, None, 3, 4, 5]))
    )
    west, south, east, north = given.geometry[3].bounds
    given.loc[1, "geometry"] = shapely.box(510_000, 6e6, 510_001, 6e6 + 1)
    given.loc[2, "geometry"] = None
    given.loc[3, "geometry"] = shapely.Polygon(
        [(west, south), (east, north), (east, south), (west, north)]
    )
    given = given.to_crs(3857)
    result = classify(given, reporter=listener)
    assert result.geometry.to_wkb().equals(given.geometry.to_wkb())
    assert result["Species_original"].tolist() == ["mine"] * 5
    assert result["count"].fillna(0).tolist() == [1, 0, 3, 4, 5]
    assert result["species"].isna().tolist() == [False, True, True, False, False]
    assert listener.heard[Message.NOT_CLASSIFIED]["count"] == 2


def test_classify_leaves_a_persons_species(classify, clean_map):
    crowns = read_crowns(clean_map).iloc[:3].copy()
    assert set(classify(crowns)["status"]) == {"predicted"}
    crowns.loc[0, ["species", "status"]] = "yew", "corrected"
    result = classify(crowns)
    assert result["species"].tolist() == ["yew", *crowns["species"][1:]]
    assert result["status"].tolist() == ["corrected", "predicted", "predicted"]


def test_classify_never_replaces_a_project(classify, living, clean_map):
    with pytest.raises(RefusalError, match="never replaced"):
        classify(living, output=clean_map / "crowns.gpkg")
