"""`mcrown train` on a generated forest. Its scores test the plumbing, and are not accuracy."""

import shutil

import cv2
import geopandas
import numpy as np
import pytest
import shapely
import tiny
import torch
from forest import grow, read_crowns, write_region

from mcrown_core import CancelledError, RefusalError, Reporter, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected
from mcrown_core.datasets.plain_folder import plain_examples
from mcrown_core.model.model_file import base_of, read_model
from mcrown_core.training import recipe
from mcrown_core.training.splits import splits_of

QUICK = {"steps": 2, "patch": 64, "batch": 2}


@pytest.fixture(scope="module")
def tiles(tmp_path_factory):
    folder, forest = tmp_path_factory.mktemp("set"), grow(256, 256, seed=4)
    forest.trees.to_file(folder / "trees.gpkg")
    run(
        "export",
        input=forest.write(folder / "image.tif"),
        labels=folder / "trees.gpkg",
        field="kind",
        complete=write_region(folder / "all.gpkg", (0, 0, 26, 26)),
        height=forest.write(folder / "chm.tif", forest.patch.heights[None]),
        size=128,
        prior="measured",
        output=folder / "tiles",
    )
    return folder / "tiles"


@pytest.fixture
def train(tiles, model, tmp_path):
    def train(**values):
        usual = {"input": tiles, "model": model, "precision": "fp32"}
        return run("train", **usual | {"output": tmp_path / "new.safetensors"} | values)

    return train


def by_kind(folder, forest):
    """The mapped species of each true tree, or "-"."""
    pairs = forest.trees.set_geometry(forest.trees.centroid).sjoin(read_crowns(folder), "left")
    return {kind: own.fillna("-") for kind, own in pairs.groupby("kind")["species"]}


def test_map_edit_export_train_and_map_again(clean_map, ortho, forest, train, tmp_path):
    """Few crowns are reviewed. The first round names pines and says that "dead" ones are rocks."""
    project = shutil.copytree(clean_map, tmp_path / "map") / "crowns.gpkg"
    crowns = read_crowns(project.parent).sjoin(forest.trees)
    with connected(project) as database:
        for crown_id, kind in crowns[["crown_id", "kind"]].to_numpy()[::3]:
            change = "status = 'rejected'" if kind == "dead" else f"species = '{kind}'"
            database.execute(f"UPDATE crowns SET {change} WHERE crown_id = {crown_id}")
    run("export", input=ortho, labels=project, size=192, prior="none", output=tmp_path / "tiles")
    effort = {"steps": 120, "patch": 96, "learning_rate": 0.005}
    first = train(input=tmp_path / "tiles", **effort)
    scores = read_model(first["output"]).card.scores
    assert scores["miou"] > 0.7 > scores["start"]["miou"]
    assert scores["species_accuracy"] > 0.9 > 0.1 > scores["start"]["species_accuracy"]

    elsewhere = grow(450, 500, seed=9)
    flight = elsewhere.write(tmp_path / "elsewhere.tif")
    run("map", input=flight, model=first["output"], output=tmp_path / "again")
    found = by_kind(tmp_path / "again", elsewhere)
    for kind, expected in (("pine", "pine"), ("oak", "oak"), ("dead", "-")):
        assert (found[kind] == expected).mean() > 0.85, kind
    assert len(read_crowns(tmp_path / "again")) <= len(elsewhere.trees)

    # The second round labels only a new species. The other two are not forgotten.
    birches = forest.trees[forest.trees["kind"] == "dead"].assign(species="birch")
    birches.to_file(tmp_path / "birches.gpkg")
    labels = {"labels": tmp_path / "birches.gpkg", "size": 192, "prior": "none"}
    run("export", input=ortho, **labels, output=tmp_path / "more")
    second = tmp_path / "second.safetensors"
    train(input=tmp_path / "more", model=first["output"], output=second, fold=0, **effort)
    run("map", input=flight, model=second, output=tmp_path / "third")
    found = by_kind(tmp_path / "third", elsewhere)
    for kind, expected in (("pine", "pine"), ("oak", "oak"), ("dead", "birch")):
        assert (found[kind] == expected).mean() > 0.85, kind


def test_a_spoilt_network_still_names_species_and_is_not_recommended(
    train, tiles, tmp_path, listener
):
    """A few wild steps ruin the crowns. The head reads only the frozen trunk, as Learn's does."""
    result = train(**QUICK | {"steps": 4}, learning_rate=0.1, reporter=listener)
    assert not result["recommended"]
    assert Message.NO_BETTER in listener.heard
    figures = listener.heard[Message.TRAINED_CROWNS]
    assert int(figures["after"][:-1]) < int(figures["before"][:-1])

    trees, image = tiles.parent / "trees.gpkg", tiles.parent / "image.tif"
    run("classify", input=image, crowns=trees, model=result["output"], output=tmp_path / "c.gpkg")
    named = geopandas.read_file(tmp_path / "c.gpkg").query("kind != 'dead'")
    assert named["species"].tolist() == named["kind"].tolist()


class Plotter(Reporter):
    def __init__(self, stop_at=None, error=CancelledError):
        self.points, self._stop_at, self._error = [], stop_at, error

    def plot(self, **figures):
        self.points.append(figures)

    def progress(self, stage, done):
        if self._stop_at and self.points and self.points[-1]["step"] >= self._stop_at:
            raise self._error


@pytest.mark.parametrize("error", [CancelledError, SystemExit])
def test_a_stopped_run_goes_on_to_the_same_best_model(train, tmp_path, listener, error):
    job, whole = QUICK | {"steps": 12, "learning_rate": 0.05, "seed": 3}, Plotter()
    expected = read_model(
        train(**job, output=tmp_path / "whole.safetensors", reporter=whole)["output"]
    )
    with pytest.raises(error):
        train(**job, reporter=Plotter(7, error))
    assert not (tmp_path / "new.safetensors").exists()
    resumed = read_model(train(**job, reporter=listener)["output"])
    assert listener.heard[Message.RESUMED]["step"] == (7 if error is CancelledError else 6)
    assert (resumed.hash, resumed.card) == (expected.hash, expected.card)
    curve = {point["step"]: point["miou"] for point in whole.points if "miou" in point}
    assert curve[expected.card.scores["step"]] == max(curve.values())
    assert sorted(path.name for path in tmp_path.iterdir()) == [
        ".monocrown",
        "new.safetensors",
        "whole.safetensors",
    ]


def test_the_seed_and_each_switch_change_the_model(train):
    variants = [
        {},
        {"seed": 1},
        *({"without": name} for name in ("cwgla,bicoattn", "dai", "convexmix")),
        *({"without": [f"{name}-loss"]} for name in ("class", "dice", "edge")),
        {"early_concatenation": True},
        {"prior": "none"},
    ]
    hashes = {read_model(train(**QUICK, fold=0, **own)["output"]).hash for own in variants}
    assert len(hashes) == len(variants)


def test_the_papers_recipe_with_measured_heights_is_cross_validated(train, tiles, monkeypatch):
    monkeypatch.setattr(recipe, "Architecture", lambda: tiny.IN_TRUNK)
    result = train(**QUICK, recipe="paper", prior="measured", cross_validate=True)
    card = read_model(result["output"]).card
    folds = [fold["canopy_iou"] for fold in card.scores["cross_validation"]["folds"]]
    assert len(set(folds)) == 4
    expected = {"mean": np.mean(folds), "deviation": np.std(folds, ddof=1)}
    assert card.scores["cross_validation"]["canopy_iou"] == pytest.approx(expected, abs=1e-4)
    card = base_of(read_model(result["output"])).card
    assert (card.prior.kind, card.architecture.adapter_widths) == ("measured", None)
    with pytest.raises(RefusalError, match="measured heights"):
        run(
            "map",
            input=tiles.parent / "image.tif",
            model=result["output"],
            output=tiles.parent / "m",
        )


def test_a_model_on_measured_heights_classifies_and_outlines(train, tiles, tmp_path):
    model = train(steps=20, patch=64, batch=2, prior="measured", fold=0)["output"]
    source, chm = {"input": tiles.parent / "image.tif", "model": model}, tiles.parent / "chm.tif"
    run("map", **source, height=chm, output=tmp_path / "map")
    run("map", **source, height=chm, terrain=chm, output=tmp_path / "flat")
    outlines, on_flat_ground = (read_crowns(tmp_path / name).geometry for name in ("map", "flat"))
    assert not outlines.equals(on_flat_ground)
    project, crown = tmp_path / "map" / "crowns.gpkg", outlines[3]
    with connected(project) as database:
        database.execute("DELETE FROM crowns")
    x, y = crown.centroid.coords[0]
    found = run("outline", input=source["input"], project=project, x=x, y=y)
    assert shapely.from_wkt(found["wkt"]).intersects(crown)

    def confidence(**heights):
        crowns, output = tiles.parent / "trees.gpkg", tmp_path / "named.gpkg"
        run("classify", **source, **heights, crowns=crowns, output=output)
        return geopandas.read_file(output, layer="crowns")["confidence"]

    assert confidence(height=chm).between(0, 1).all()
    with pytest.raises(RefusalError, match="measured heights"):
        confidence()


def test_a_stored_depth_prior_is_trained_on_and_the_model_maps(train, tiles, tmp_path, monkeypatch):
    network = tmp_path / "network"
    tiny.depth_anything(network)
    source = {"input": tiles.parent / "image.tif", "labels": tiles.parent / "trees.gpkg"}
    prior = {"prior": "depth-anything-v2", "depth_model": network}
    run("export", **source, **prior, field="kind", size=128, output=tmp_path / "tiles")
    with monkeypatch.context() as patched:
        patched.delattr("mcrown_core.model.priors.MonocularPrior.forward")
        result = train(input=tmp_path / "tiles", prior="depth-anything-v2", fold=0, **QUICK)
    record = run("map", input=source["input"], model=result["output"], output=tmp_path / "map")
    assert record["depth_prior"] == "depth-anything-v2"


def test_an_estimate_comes_first_and_can_come_alone(train, tmp_path, listener):
    assert train(estimate=True, reporter=listener)["seconds"] > 0
    assert listener.heard[Message.TRAINING_TIME]["steps"] == 400
    assert not list(tmp_path.iterdir())


def write_pairs(folder, layout, parts):
    for seed, part in enumerate(parts):
        patch = grow(130, 140, seed).patch
        classes = np.where(patch.classes == 1, 3 + patch.crowns % 2, patch.classes).astype(np.uint8)
        for layer, pixels, ending in (
            ("Images", patch.rgb[..., ::-1], "jpg"),
            ("masks", classes, "png"),
        ):
            path = folder / layout.format(layer=layer, part=part) / f"plot {seed}.{ending}"
            path.parent.mkdir(parents=True, exist_ok=True)
            cv2.imwrite(str(path), pixels)
    return folder


@pytest.mark.parametrize("layout", ["{part}/{layer}", "{layer}/{part}", "{layer}"])
def test_a_plain_folder_keeps_its_split(tmp_path, layout):
    parts = ["train", "train", "val", "test"]
    write_pairs(tmp_path, layout, parts)
    for seed, part in enumerate(parts if layout == "{layer}" else ()):
        with (tmp_path / f"{part}.txt").open("a") as names:
            print(f"Images\\plot {seed}.jpg", file=names)
    (split,) = splits_of(plain_examples(tmp_path, 0.1, Reporter()), 1, False)
    names = [
        [e.files["images"].stem[-1] for e in part]
        for part in (split.train, split.validation, split.test)
    ]
    assert names == [["0", "1"], ["2"], ["3"]]


def test_a_class_mapping_merges_species_into_genera(train, tmp_path, listener):
    folder = write_pairs(tmp_path / "pairs", "{layer}", range(4))
    (folder / "legend.csv").write_text("id,name\n2,dead\n3,Quercus robur\n4,Quercus rubra\n")
    (tmp_path / "genera.csv").write_text(
        "Genera\nSpecies;Genus\nquercus robur;Quercus\n4;Quercus\n"
    )
    result = train(
        input=folder, classes=tmp_path / "genera.csv", image_gsd=0.1, reporter=listener, **QUICK
    )
    assert result["classes"] == ["dead", "Quercus"]
    assert "Quercus" in result["scores"]["iou_by_species"]
    assert Message.FOLDS_BY_NAME in listener.heard


def test_mapping_warns_far_from_the_trained_resolution(train, tiles, tmp_path, listener):
    folder = write_pairs(tmp_path / "pairs", "{layer}", range(1))
    result = train(input=folder, image_gsd=0.05, **QUICK)
    run(
        "map",
        input=tiles.parent / "image.tif",
        model=result["output"],
        output=tmp_path / "m",
        reporter=listener,
    )
    assert listener.heard[Message.COARSE] == {"image_cm": "10", "model_cm": "5"}


def test_refusals_name_their_cause(train, model, tmp_path, monkeypatch):
    folder = write_pairs(tmp_path / "pairs", "{layer}", range(2))
    for values, cause in (
        ({"input": tmp_path / "pairs" / "masks"}, "no pairs"),
        ({"input": folder}, "no coordinate system"),
        ({"input": folder, "image_gsd": 0.1, "prior": "measured"}, "needs measured heights"),
        ({"input": folder, "image_gsd": 0.1, "fold": 4}, "to hold out fold 4"),
        ({"output": model}, "is an input"),
        ({"without": "attention"}, "Choose one of: cwgla"),
        ({"steps": 2.5}, "whole number"),
    ):
        with pytest.raises(RefusalError, match=cause):
            train(**values)
    cv2.imwrite(str(folder / "masks" / "plot 0.png"), grow(130, 140, 0).patch.rgb)
    with pytest.raises(RefusalError, match="not a mask of class numbers"):
        train(input=folder, image_gsd=0.1)
    monkeypatch.setattr(recipe, "total_loss", lambda terms: terms["dice"] * torch.nan)
    with pytest.raises(RefusalError, match="stopped being a number"):
        train(**QUICK)


def test_a_model_is_never_scored_on_tiles_that_its_start_learnt_from(train, tmp_path):
    again = {"model": train(**QUICK)["output"], "output": tmp_path / "second.safetensors"}
    assert train(**QUICK, **again)["scores"]["start"]["held_out"]
    for leak in ({"fold": 2}, {"cross_validate": True}):
        with pytest.raises(RefusalError, match="scores would be too high"):
            train(**QUICK, **again, **leak)


def test_every_step_of_a_fine_tune_sees_the_ground_that_its_start_knew(
    ortho, forest, train, tmp_path, monkeypatch
):
    forest.trees[::4].to_file(tmp_path / "few.gpkg")
    labels = {"labels": tmp_path / "few.gpkg", "field": "kind", "prior": "none"}
    run("export", input=ortho, **labels, output=tmp_path / "few")
    seen, loss = [], recipe.Recipe.loss

    def watched(self, network, weights, batch):
        seen.append(
            float(
                batch.sample_weight[batch.classes == 0].sum()
                / batch.sample_weight[batch.classes != 255].sum()
            )
        )
        return loss(self, network, weights, batch)

    monkeypatch.setattr(recipe.Recipe, "loss", watched)
    train(input=tmp_path / "few", steps=3, patch=192, batch=4, fold=0)
    assert seen[-3:] == pytest.approx([(forest.patch.classes == 0).mean()] * 3, abs=0.2)
