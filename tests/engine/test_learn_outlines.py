"""Learning the scale and the crown settings from outlines. The forest is generated."""

import shutil

import geopandas
import numpy as np
import pytest
import shapely
from affine import Affine
from forest import CRS, TRANSFORM, Forest, grow, read_crowns

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected
from mcrown_core.model.model_file import read_model, write_model
from mcrown_core.project.learning import kept_settings
from mcrown_core.project.project import Project
from mcrown_core.training.outline_sites import Site, judge

LARGER = 3  # times as wide as the trees that the model knows


@pytest.fixture(scope="module")
def giants(tmp_path_factory, model):
    """A forest of large crowns, its image, its map with the tiny model, and eight true outlines."""
    folder, small = tmp_path_factory.mktemp("giants"), grow(270, 330, seed=5)
    corner = TRANSFORM @ (0, 0)
    trees = small.trees.set_geometry(small.trees.scale(LARGER, LARGER, origin=corner))
    forest = Forest(small.patch, trees)
    image = forest.write(folder / "giants.tif", transform=TRANSFORM @ Affine.scale(LARGER))
    run("map", input=image, model=model, output=folder / "map")
    trees[::2].to_file(folder / "outlines.gpkg")
    return forest, image, folder


def test_teach_learns_the_scale_and_the_model_carries_it(giants, model, tmp_path):
    forest, image, folder = giants
    job = {"input": image, "labels": folder / "outlines.gpkg", "model": model, "outlines": True}
    for name, species in (("outlines", {}), ("both", {"field": "kind"})):
        taught = run("teach", **job, **species, output=tmp_path / name)
        assert taught["outlines"]["f1_after"] > taught["outlines"]["f1_before"]
        run("map", input=image, model=taught["output"], output=tmp_path / f"{name}-map")
        assert forest.f1(read_crowns(tmp_path / f"{name}-map")) > 0.9
    assert forest.f1(read_crowns(folder / "map")) < 0.7
    assert {"oak", "pine"} <= set(read_crowns(tmp_path / "both-map")["species"])


def test_outlines_that_are_right_already_change_nothing(clean_map, ortho, tmp_path, listener):
    project = shutil.copytree(clean_map, tmp_path / "map") / "crowns.gpkg"
    job = {"input": ortho, "project": project, "reporter": listener}
    with pytest.raises(RefusalError, match="0 crowns"):
        run("learn_outlines", **job)
    with connected(project) as database:
        database.execute("UPDATE crowns SET status = 'confirmed' WHERE fid <= 8")
    before = read_crowns(project.parent)
    assert not run("learn_outlines", **job)["changed"]
    assert listener.heard[Message.OUTLINES_NO_GAIN]["before"] == 8
    assert read_crowns(project.parent).equals(before)


def test_a_project_is_outlined_anew_view_first_and_keeps_what_people_set(giants, model, tmp_path):
    forest, image, folder = giants
    project = shutil.copytree(folder / "map", tmp_path / "map") / "crowns.gpkg"
    drawn = forest.trees[::2].rename(columns={"kind": "species"})[["species", "geometry"]]
    pieces = read_crowns(project.parent).sjoin(drawn)["crown_id"].tolist()
    with connected(project) as database:
        database.executemany("DELETE FROM crowns WHERE fid = ?", [(fid,) for fid in pieces])
    drawn.assign(status="corrected").to_file(
        project, layer="crowns", mode="a", promote_to_multi=True
    )
    Project(project)  # measures them
    theirs = read_crowns(project.parent).query("status == 'corrected'").set_index("crown_id")

    view = shapely.box(*TRANSFORM @ (0, 810), *TRANSFORM @ (500, 0))
    job = {"input": image, "project": project, "view": view.wkt}
    assert run("learn_outlines", **job) == {"changed": True, "rest": True}
    half = read_crowns(project.parent)
    assert forest.f1(half[half.within(view)], forest.trees[forest.trees.within(view)]) > 0.9
    run("learn_outlines", **job, rest=True)
    crowns = read_crowns(project.parent)
    assert forest.f1(crowns) > max(0.9, forest.f1(half))
    assert crowns.set_index("crown_id").loc[theirs.index].equals(theirs)
    opened = Project(project)
    assert opened.query("SELECT action FROM history WHERE state = 'done'") == [("outlines",)]
    scale = kept_settings(opened)["settings"]["scale"]
    assert run("map", input=image, model=model, output=project.parent)["gsd_m"] == pytest.approx(
        scale / 10
    )
    assert scale > 2


def test_a_tuned_head_mends_what_no_setting_can_and_later_maps_keep_it(
    model, forest, ortho, tmp_path
):
    file, timid, folder = read_model(model), tmp_path / "timid", tmp_path / "map"
    file.tensors["mcrown.crowns.predict.bias"][1] -= 3  # no centre is sure enough to be a crown
    write_model(timid, file.card, file.tensors)
    run("map", input=ortho, model=timid, output=folder)
    assert len(read_crowns(folder)) < len(forest.trees) / 10
    drawn = forest.trees[["geometry"]].iloc[:30:2].assign(outline="drawn")
    drawn.to_file(folder / "crowns.gpkg", layer="crowns", mode="a", promote_to_multi=True)

    job = {"input": ortho, "project": folder / "crowns.gpkg"}
    assert run("learn_outlines", **job)["changed"]
    assert forest.f1(read_crowns(folder)) > 0.9
    for _ in range(2):
        run("map", input=ortho, model=timid, output=folder)
        assert forest.f1(read_crowns(folder)) > 0.9
    with pytest.raises(RefusalError, match="0 crowns"):  # it would be scored on what it has learnt
        run("learn_outlines", **job)


def test_only_predicted_crowns_that_meet_a_label_count():
    crowns = shapely.box([0, 20, 40], 0, [10, 30, 50], 10)
    site = Site(None, crowns, shapely.box([60], 0, [70], 10), shapely.Polygon(), np.ones(3))
    right, halves, elsewhere = (
        [crowns[0]],
        shapely.box([20, 24], 0, [24, 30], 10),
        shapely.box(0, 50, 9, 59),
    )
    swallowing, on_rejected = shapely.box(38, -20, 52, 20), shapely.box(61, 1, 69, 9)
    found = geopandas.GeoSeries([*right, *halves, elsewhere, swallowing, on_rejected], crs=CRS)
    assert judge(site, found.to_numpy()) == pytest.approx(
        np.array([[1, 1], [0.6, 2], [100 / 560, 2]])
    )
