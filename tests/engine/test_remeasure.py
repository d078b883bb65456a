"""A second flight over a generated forest. It tests the plumbing, and says nothing of accuracy."""

import hashlib
import json
import shutil
from types import SimpleNamespace

import cv2
import forest as generated
import geopandas
import numpy as np
import pandas as pd
import pytest
import rasterio
import shapely
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from rasterio.vrt import WarpedVRT

from mcrown_core import RefusalError, Reporter, run
from mcrown_core.change.alignment import align
from mcrown_core.change.flights import Flights
from mcrown_core.change.outlines import Trees, followed_outlines
from mcrown_core.change.verdicts import Usual, judged
from mcrown_core.contract.change_layer import attach_changes, dismiss, settle
from mcrown_core.contract.legend import LegendClass
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected
from mcrown_core.contract.reporting import CancelledError
from mcrown_core.contract.steps import Step
from mcrown_core.geo.grid import Box
from mcrown_core.geo.orthophoto import Orthophoto
from mcrown_core.project.feature_cache import FeatureCache
from mcrown_core.project.project import Project

EAST_M, NORTH_M = 2.5, -1.5
SOIL, CUT = (120, 90, 70), 800  # the second flight ends at this column


def digests(folder):
    return {f: hashlib.sha256(f.read_bytes()).digest() for f in folder.rglob("*") if f.is_file()}


def changes_in(folder):
    return geopandas.read_file(folder / "changes.gpkg").set_index("crown_id")


def crowns_in(folder):
    return generated.read_crowns(folder).set_index("crown_id")


def paint(rgb, point, radius, colour):
    cv2.circle(
        rgb, np.int32(~generated.TRANSFORM @ (point.x, point.y)).tolist(), radius, colour, -1
    )


@pytest.fixture(scope="module")
def flown(forest, clean_map, tmp_path_factory):
    """A reviewed map, and its trees followed to a flight that is shifted, darker and narrower."""
    folder = tmp_path_factory.mktemp("flights")
    old = shutil.copytree(clean_map, folder / "old")
    crowns = crowns_in(old)
    inner = crowns.cx[500_010:500_065, 5_999_940:5_999_990].query("condition == 'alive'")
    died, gone, new, named, cut, rejected = inner.index[::7][:6]
    west, south, _, north = crowns.geometry[cut].bounds
    half = shapely.box(west, south, crowns.geometry[cut].centroid.x, north)
    halves = [crowns.geometry[cut].intersection(half), crowns.geometry[cut].difference(half)]
    with connected(old / "crowns.gpkg") as database:
        step = Step(database, "")
        step.add_classes([LegendClass(0, "larch", "Larch", "#123456")])
        database.execute('ALTER TABLE crowns ADD "tag no" INTEGER')
        label = {"species": "larch", "status": "corrected", "reviewer": "Reviewer A", "tag no": 7}
        step.assign("crowns", {int(each): label for each in (named, gone, died)})
        step.assign("crowns", {int(rejected): {"status": "rejected"}})
        for each in (new, cut):
            step.remove("crowns", int(each))
    pieces = geopandas.GeoDataFrame({"species": ["larch"] * 2}, geometry=halves, crs=crowns.crs)
    pieces.to_file(old / "crowns.gpkg", layer="crowns", mode="a", promote_to_multi=True)

    rgb = forest.patch.rgb.copy()
    paint(rgb, crowns.geometry[gone].centroid, 25, SOIL)
    radius = round(5 * crowns["diameter_m"][died])
    paint(rgb, crowns.geometry[died].centroid, radius, generated.COLOURS["dead"])
    bands = (0.93 * rgb[:, :CUT]).astype(np.uint8).transpose(2, 0, 1)
    place = Affine.translation(EAST_M, NORTH_M) @ generated.TRANSFORM
    image = forest.write(folder / "second.tif", bands, transform=place)
    before = digests(old)
    summary = run("remeasure", input=old, image=image, output=folder / "new")
    ids = SimpleNamespace(died=died, gone=gone, named=named, rejected=rejected)
    return SimpleNamespace(
        old=old,
        new=folder / "new",
        image=image,
        summary=summary,
        ids=ids,
        missed=crowns.geometry[new].centroid,
        halves=[len(crowns) + 1, len(crowns) + 2],
        untouched=digests(old) == before,
        crowns=crowns,
    )


@pytest.fixture
def copy(flown, tmp_path):
    return shutil.copytree(flown.new, tmp_path / "copy")


def test_the_shift_is_reported_and_the_old_map_is_untouched(flown):
    assert flown.untouched
    assert flown.summary["shift_east_m"] == pytest.approx(EAST_M, abs=0.15)
    assert flown.summary["shift_north_m"] == pytest.approx(NORTH_M, abs=0.15)
    assert sorted(file.name for file in flown.new.glob(".mcrown*")) == []


def test_each_tree_has_a_row_and_only_the_changed_ones_are_called_so(flown):
    changes, ids = changes_in(flown.new), flown.ids
    assert set(crowns_in(flown.old).index) - set(changes.index) == {ids.rejected}
    called = changes["change"][changes["change"].isin(["died", "gone", "new"])]
    assert called.to_dict() == {ids.died: "died", ids.gone: "gone"}
    beyond = flown.crowns[flown.crowns.centroid.x > 500_001 + CUT / 10]
    assert set(changes["change"][beyond.index]) == {"not imaged"}
    assert (changes["change"] == "same").mean() > 0.8
    assert changes[["growth_m2", "growth_m"]].isna().all(axis=None)
    assert pd.isna(changes["area_after_m2"][ids.gone])


def test_a_tree_keeps_its_id_and_labels_and_its_outline_moves(flown):
    crowns, ids = crowns_in(flown.new), flown.ids
    fields = ["species", "status", "reviewer", "tag no", "condition", "outline"]
    labels = ["larch", "corrected", "Reviewer A", 7]
    assert crowns.loc[ids.named, fields].tolist() == [*labels, "alive", "predicted"]
    assert crowns.loc[ids.died, fields].tolist() == [*labels, "dead", "predicted"]
    assert crowns["status"][ids.rejected] == "rejected"
    assert ids.gone not in crowns.index
    same = changes_in(flown.new).query("change == 'same'").index.intersection(flown.crowns.index)
    moved = flown.crowns.loc[same].translate(EAST_M, NORTH_M)
    assert moved.centroid.distance(crowns.loc[same].centroid).quantile(0.9) < 0.3
    assert crowns.union_all().area == pytest.approx(crowns.area.sum(), rel=1e-3)
    assert Project(flown.new / "crowns.gpkg").legend == Project(flown.old / "crowns.gpkg").legend


def test_the_new_flights_descriptors_stay_for_learn_and_the_calibration(flown):
    project, outlines = flown.new / "crowns.gpkg", crowns_in(flown.new).geometry.to_wkb()
    assert len(FeatureCache.for_job(project, project).get_mapped(outlines)) > 0.7 * len(outlines)


def test_a_split_lasts_and_a_missed_tree_is_not_new(flown):
    crowns, changes = crowns_in(flown.new), changes_in(flown.new)
    first, second = crowns.loc[flown.halves].area
    assert first == pytest.approx(second, rel=0.4)
    place = shapely.Point(flown.missed.x + EAST_M, flown.missed.y + NORTH_M)
    (found,) = changes[changes.contains(place)].itertuples()
    assert (found.change, found.reason) == ("same", "missed before")
    assert found.Index > max(flown.halves)


def test_the_raster_shows_the_followed_species(flown):
    project = Project(flown.new / "crowns.gpkg")
    middle = crowns_in(flown.new).geometry[flown.ids.named].centroid
    with rasterio.open(flown.new / "species.tif") as raster:
        ((value,),) = raster.sample([(middle.x, middle.y)])
    assert project.state.is_painted
    assert [entry.code for entry in project.legend if entry.id == value] == ["larch"]


def test_blocks_leave_no_trace(flown, out, monkeypatch):
    monkeypatch.setattr("mcrown_core.change.comparison.BLOCK", 200)
    run("remeasure", input=flown.old, image=flown.image, output=out)
    whole, pieced = changes_in(flown.new), changes_in(out)
    assert whole["change"].equals(pieced["change"])
    assert whole.symmetric_difference(pieced).area.max() < 1e-3


def settled(folder, verdict, *arguments):
    with connected(folder / "crowns.gpkg") as database:
        attach_changes(database, folder / "crowns.gpkg")
        verdict(Step(database, "Reviewer B"), *arguments)


def test_settling_brings_a_crown_back_with_its_labels(flown, copy):
    ids = flown.ids
    settled(copy, settle, [int(ids.gone), int(ids.died)], "same")
    settled(copy, settle, [int(ids.named)], "gone")
    crowns = crowns_in(copy)
    for each in (ids.gone, ids.died):
        assert crowns.loc[each, ["reviewer", "tag no", "condition"]].tolist() == [
            "Reviewer A",
            7,
            "alive",
        ]
    assert ids.named not in crowns.index
    settled(copy, dismiss, [int(ids.named)])
    assert crowns_in(copy)["status"][ids.named] == "rejected"
    assert ids.named not in changes_in(copy).index


def test_the_stand_table_and_the_report_count_the_changes(flown, copy, tmp_path):
    settled(copy, settle, [int(flown.ids.named), *flown.halves], "gone")
    stands = generated.write_region(tmp_path / "stands.gpkg", (0, 0, 75, 75), (80, 0, 95, 75))
    run("stands", input=copy, stands=stands, output=tmp_path / "table")
    rows = pd.read_csv(tmp_path / "table" / "stands.csv").set_index(["stand", "species"])
    larch = rows.loc[("#1", "larch")]
    assert larch[["crowns_before", "died_crowns", "gone_crowns", "crowns"]].tolist() == [5, 1, 4, 0]
    assert larch[["mortality_pct", "removal_pct", "changes_settled_pct"]].tolist() == [20, 80, 60]
    totals = pd.read_csv(tmp_path / "table" / "stand-totals.csv")
    assert totals["gone_crowns"].tolist() == [4, 0]
    assert "Changes since the earlier flight" in (tmp_path / "table" / "report.html").read_text(
        "utf-8"
    )


def test_mapping_again_keeps_the_followed_trees(flown, copy, model, tmp_path):
    region = generated.write_region(tmp_path / "region.gpkg", (10, 10, 30, 30))
    run("map", input=flown.image, model=model, region=region, output=copy)
    assert set(crowns_in(copy).index) >= set(crowns_in(flown.new).index)


def test_own_polygons_are_followed_with_what_was_learnt_from_them(
    forest, ortho, model, flown, out, tmp_path, monkeypatch
):
    """They have no species raster, and most lie in blocks that the new flight does not reach."""
    monkeypatch.setattr("mcrown_core.change.comparison.BLOCK", 256)
    old = tmp_path / "own"
    forest.trees.to_file(tmp_path / "own.gpkg")
    run("adopt", input=ortho, crowns=tmp_path / "own.gpkg", field="kind", output=old)
    for name in ("run.json", "models/map.safetensors"):
        (old / name).parent.mkdir(exist_ok=True)
        shutil.copy(flown.old / name, old / name)
    learnt = run("learn", input=ortho, project=old / "crowns.gpkg")["model"]
    image = forest.write(tmp_path / "part.tif", forest.patch.rgb[:, :300].transpose(2, 0, 1))
    run("remeasure", input=old, image=image, output=out)
    assert (out / "models/map.safetensors").read_bytes() == (old / learnt).read_bytes()
    changes = changes_in(out)
    assert set(changes.cx[:500_025, :]["change"]) == {"same"}
    assert set(changes.cx[500_036:, :]["change"]) == {"not imaged"}
    assert len(changes) == len(forest.trees)


class Canceller(Reporter):
    def progress(self, stage, done):
        if stage is Message.FOLLOWING:
            raise CancelledError


def test_a_third_flight_goes_on_after_cancel_and_finds_what_the_second_missed(
    flown, forest, ortho, out, monkeypatch
):
    """It shows the first flight again, with heights, in degrees, and at another resolution."""
    image, height = out.parent.with_name("third.tif"), out.parent.with_name("heights.tif")
    with rasterio.open(ortho) as file, WarpedVRT(file, crs="EPSG:4326", add_alpha=True) as warped:
        rasterio.shutil.copy(warped, image, driver="GTiff")
    forest.write(height, forest.patch.heights[None])
    values = {"input": flown.new, "image": image, "height": height, "output": out}
    with pytest.raises(CancelledError):
        run("remeasure", reporter=Canceller(), **values)
    assert [file.name for file in out.iterdir()] == [".mcrown-work"]
    for done in ("jobs.remeasure.map_orthophoto", "change.alignment._tie_points"):
        monkeypatch.delattr(f"mcrown_core.{done}")
    run("remeasure", **values)

    second, third, crowns = changes_in(flown.new), changes_in(out), crowns_in(out)
    unseen = second.index[second["change"] == "not imaged"]
    assert (third["change"][unseen] == "same").mean() > 0.9
    assert crowns.crs == "EPSG:4326"
    assert crowns.loc[flown.ids.named, ["species", "tag no"]].tolist() == ["larch", 7]
    (grown,) = third.query("change == 'new'").to_crs(generated.CRS).itertuples()
    assert grown.geometry.contains(flown.crowns.geometry[flown.ids.gone].centroid)
    assert grown.Index > second.index.max()
    assert 14 <= grown.height_after_m <= 23
    assert json.loads((out / "run.json").read_bytes())["changes"]["new"] == 1


@pytest.mark.parametrize(
    "message", ["FLIGHTS_UNALIGNED", "FLIGHTS_APART", "FOLDER_HAS_MAP", "NOTHING_TO_FOLLOW"]
)
def test_what_cannot_be_followed_is_refused_and_leaves_nothing(
    flown, forest, out, tmp_path, message
):
    values = {"input": flown.old, "image": tmp_path / "other.tif", "output": out}
    if message == "FLIGHTS_UNALIGNED":
        noise = np.random.default_rng(0).integers(1, 255, (3, 70, 90), np.uint8)
        forest.write(values["image"], noise.repeat(10, 1).repeat(10, 2))
    else:
        forest.write(values["image"], transform=Affine.translation(900, 0) @ generated.TRANSFORM)
    values |= {
        "FOLDER_HAS_MAP": {"output": flown.old},
        "NOTHING_TO_FOLLOW": {"input": tmp_path},
    }.get(message, {})
    with pytest.raises(RefusalError) as refusal:
        run("remeasure", **values)
    assert refusal.value.message is Message[message]
    assert not out.parent.exists()


def test_alignment_follows_a_shift_that_varies_between_images_without_a_place(forest, tmp_path):
    rows, columns = np.float32(np.mgrid[:701, :903])
    east = 40 + 12 * np.sin(rows / 200)  # in pixels of 10 cm
    warped = cv2.remap(forest.patch.rgb, columns - east, rows + 25, cv2.INTER_LINEAR)
    cv2.imwrite(str(tmp_path / "old.png"), forest.patch.rgb)
    cv2.imwrite(str(tmp_path / "new.png"), cv2.resize(warped, None, fx=2, fy=2))
    with (
        Orthophoto(str(tmp_path / "old.png"), 0.1) as old,
        Orthophoto(str(tmp_path / "new.png"), 0.05) as new,
    ):
        flights = Flights(old, new, tmp_path)
        alignment = align(flights, new.coverage, lambda done: None)
    places = np.random.default_rng(0).uniform((60, 40), (400, 300), (50, 2))  # in pixels of 20 cm
    expected = np.column_stack([20 + 6 * np.sin(places[:, 1] / 100), np.full(50, -12.5)])
    assert np.abs(alignment.shift_at(places) - expected).max() < 2
    assert np.abs(alignment.forward(alignment.back(places)) - places).max() < 0.3


UNCHANGED = {
    **dict.fromkeys(("mapped", "mapped_before", "canopy", "canopy_before", "old_id"), 1),
    **dict.fromkeys(("dead", "roughening", "greening_around", "sharpening_around"), 0),
    **dict.fromkeys(("green", "green_before"), 0.2),
    **dict.fromkeys(("brightness", "brightness_before"), 4.7),
    **dict.fromkeys(("height_before_m", "mean_height"), np.nan),
    "likeness": 0.8,
    "tie_distance_m": 5,
    "is_tree": True,
    "vouched": False,
    "species": "tree",
    "condition_before": "alive",
}
FELLED = {"canopy": 0, "likeness": 0, "green": 0.02}
GROWN = {"green_before": 0.02, "likeness": 0, "roughening": 0.8}
GREY = {"green": 0.0}


def verdict_on(*changed, others=60):
    trees = pd.DataFrame([*(UNCHANGED | each for each in changed), *[UNCHANGED] * others])
    trees["green_before"] += np.linspace(0, 0.01, len(trees))
    return tuple(judged(trees, Usual.of(trees))[["change", "reason"]].fillna("").iloc[0])


@pytest.mark.parametrize(
    ("evidence", "verdict"),
    [
        (FELLED, ("gone", "")),
        (GREY, ("died", "")),
        (GREY | {"condition_before": "dead"}, ("same", "")),
        ({"canopy": 0}, ("same", "")),  # the model alone has lost it
        ({"dead": 1}, ("same", "")),
        (FELLED | {"brightness": 3.7}, ("uncertain", "shadow")),
        (FELLED | {"sharpening_around": -0.5}, ("uncertain", "blur")),
        (FELLED | {"brightness": 3.7, "height_before_m": 20, "mean_height": 1}, ("gone", "")),
        (FELLED | {"height_before_m": 20, "mean_height": 17}, ("uncertain", "mixed evidence")),
        (GROWN, ("new", "")),
        (GROWN | {"vouched": True}, ("uncertain", "mixed evidence")),
        (GROWN | {"brightness_before": 3.7}, ("uncertain", "shadow")),
        ({"tie_distance_m": 200}, ("uncertain", "not aligned")),
        ({"mapped": 0.2}, ("not imaged", "")),
    ],
)
def test_a_change_needs_evidence_that_agrees(evidence, verdict):
    assert verdict_on(evidence) == verdict


def test_leaf_fall_is_uncertain_and_a_clear_cut_is_not():
    assert verdict_on(*[FELLED] * 40) == ("gone", "")
    assert verdict_on(FELLED, *[GREY] * 30) == ("uncertain", "season")
    assert verdict_on(*[FELLED] * 200) == ("uncertain", "season")
    assert verdict_on(*[FELLED | {"species": "larch"}] * 12) == ("uncertain", "season")


def test_a_merged_crown_lasts_although_the_new_map_has_two_with_a_gap():
    merged, mapped = shapely.box(5, 5, 35, 15), shapely.box([5, 21], 5, [19, 35], 15)
    bare = np.ones((20, 40), bool)
    bare[5:15, 5:19] = bare[5:15, 21:35] = False
    trees = Trees(np.array([merged]), np.array([True]), np.array([0]), np.array([True]))
    (outline,) = followed_outlines(trees, mapped, bare, Box(0, 0, 40, 20))
    assert outline.area == pytest.approx(merged.area, rel=0.05)


@given(st.integers(0, 10**6))
def test_followed_outlines_never_overlap_and_stay_on_their_trees(seed):
    random = np.random.default_rng(seed)
    middles = np.mgrid[10:60:12, 10:60:12].reshape(2, -1).T
    old, mapped = (
        shapely.buffer(
            shapely.points(middles + random.uniform(-2, 2, (25, 2))), random.uniform(3, 7, 25)
        )
        for _ in range(2)
    )
    free, fixed, matched = random.random((3, 25)) < 0.6
    trees = Trees(old, free, np.arange(1, 26) * (matched & free), fixed)
    shapes = followed_outlines(trees, mapped, random.random((72, 72)) < 0.05, Box(0, 0, 72, 72))
    assert shapely.union_all(shapes).area == pytest.approx(shapely.area(shapes).sum())
    assert shapely.intersects(shapes, old).all()
