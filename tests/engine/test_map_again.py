"""The merge rule."""

import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest
import shapely
from forest import TRANSFORM, grow, read_band, read_crowns, snapshot, write_region

from mcrown_core import RefusalError, Reporter
from mcrown_core.contract.merge import OutputFolder, publish
from mcrown_core.contract.project import connected
from mcrown_core.geo.vectors import write_layer
from mcrown_core.model.model import Model

pytestmark = pytest.mark.usefixtures("remembered")


@pytest.fixture
def edit(clean_map, out):
    """Starts from a finished map, and changes it as any other program would."""
    shutil.copytree(clean_map, out)

    def edit(script):
        with connected(out / "crowns.gpkg") as database:
            database.executescript(script)

    return edit


def by_id(folder):
    return read_crowns(folder).set_index("crown_id")


def test_every_kind_of_work_survives_and_predictions_give_way(edit, mapped, out):
    edit("""
        UPDATE crowns SET status = 'confirmed' WHERE crown_id = 1;
        UPDATE crowns SET status = 'rejected' WHERE crown_id = 2;
        UPDATE crowns SET species = 'yew' WHERE crown_id = 3;
        UPDATE crowns SET outline = 'bad' WHERE crown_id = 4;
        UPDATE crowns SET geom = (SELECT geom FROM crowns WHERE crown_id = 6) WHERE crown_id = 5;
        ALTER TABLE crowns ADD COLUMN "my ""notes"" 100%" TEXT;
        UPDATE crowns SET "my ""notes"" 100%" = 'nest' WHERE crown_id = 7;
        UPDATE crowns SET condition = 'leaning' WHERE crown_id = 8;
    """)
    before, worked_on = by_id(out), [1, 2, 3, 4, 5, 7, 8]
    assert mapped()["crowns_kept"] == len(worked_on)
    after = by_id(out)
    sizes = ["area_m2", "diameter_m"]  # crown 5 is measured again
    assert (
        after.loc[worked_on].drop(columns=sizes).equals(before.loc[worked_on].drop(columns=sizes))
    )
    assert after.index.is_unique
    assert after.drop(worked_on).index.min() > before.index.max()
    assert len(after) == len(before)
    assert after.union_all().area == pytest.approx(after.area.sum())
    rejected = before.geometry[2].centroid
    column, row = ~TRANSFORM @ (rejected.x, rejected.y)
    assert read_band(out / "species.tif")[int(row), int(column)] == 0


def test_a_crown_drawn_in_another_program_gets_an_id_and_trims_its_neighbour(edit, mapped, out):
    crowns = read_crowns(out)
    west, south, _, north = crowns.geometry[20].bounds
    drawn = shapely.box(west - 1, south, west + 0.6, north)
    write_layer(
        crowns.iloc[:1, -1:].set_geometry([drawn], crs=crowns.crs),
        out / "crowns.gpkg",
        "crowns",
        append=True,
        promote_to_multi=True,
    )
    mapped()
    after = by_id(out)
    assert after.loc[len(crowns) + 1, "outline"] == "drawn"
    assert len(after) == len(crowns) + 1
    assert after.union_all().area == pytest.approx(after.area.sum())
    np.testing.assert_allclose(after["area_m2"], after.area, rtol=2e-3)


def test_a_second_region_adds_to_the_first(mapped, out, clean_map, tmp_path):
    mapped(region=write_region(tmp_path / "west.gpkg", (0, 0, 40, 71)))
    first = by_id(out)
    mapped(region=write_region(tmp_path / "east.gpkg", (40, 0, 91, 71)))
    assert by_id(out).loc[first.index].equals(first)
    assert sorted(by_id(out)["area_m2"]) == sorted(by_id(clean_map)["area_m2"])
    assert (read_band(out / "species.tif") == read_band(clean_map / "species.tif")).mean() > 0.9999


def test_ids_are_never_reused(edit, mapped, out):
    highest = by_id(out).index.max()
    edit("DELETE FROM crowns")
    mapped()
    assert by_id(out).index.min() == highest + 1


def test_an_edit_after_staging_stops_the_merge_and_the_work_is_reused(
    edit, mapped, out, monkeypatch
):
    mapped(hand_over=True)
    edit("UPDATE crowns SET status = 'confirmed' WHERE crown_id = 9")
    with pytest.raises(RefusalError, match="was edited while"):
        publish(OutputFolder(out))
    monkeypatch.delattr(Model, "predict")
    assert mapped()["crowns_kept"] == 1


def test_a_failing_merge_changes_nothing(edit, mapped, out):
    edit("CREATE TRIGGER no BEFORE INSERT ON crowns BEGIN SELECT missing_function(); END")
    before = snapshot(out)
    with pytest.raises(RefusalError, match="cannot be written"):
        mapped()
    assert {name: snapshot(out)[name] for name in before} == before


def test_another_orthophoto_is_refused_but_a_moved_one_is_not(edit, mapped, out, ortho, tmp_path):
    before = snapshot(out)
    with pytest.raises(RefusalError, match="another orthophoto"):
        mapped(input=grow(701, 903, seed=5).write(tmp_path / ortho.name))
    assert snapshot(out) == before
    assert mapped(input=shutil.copy(ortho, tmp_path / "moved.tif"))["crowns"] > 0


def test_a_project_that_is_being_edited_is_refused(edit, mapped, out):
    with closing(sqlite3.connect(out / "crowns.gpkg")) as qgis:
        qgis.executescript("PRAGMA journal_mode = WAL; SELECT count(*) FROM crowns")
        with pytest.raises(RefusalError, match="is being edited"):
            mapped()
    assert mapped()["crowns"] > 0


def test_a_project_from_a_newer_version_is_refused(edit, mapped):
    edit("UPDATE project SET format_version = 99")
    with pytest.raises(RefusalError, match="newer MonoCrown"):
        mapped()


@pytest.mark.parametrize("name", ["crowns.gpkg", "species.tif"])
def test_someone_elses_file_is_not_replaced(mapped, out, name):
    out.mkdir(parents=True)
    (out / name).write_text("mine")
    with pytest.raises(RefusalError, match=r"not be replaced|never replaced"):
        mapped()
    assert snapshot(out) == {name: b"mine"}


def test_a_second_run_into_a_busy_folder_is_refused_and_the_first_finishes(mapped):
    refusals = []

    class Intruder(Reporter):
        def progress(self, stage, done):
            if done and not refusals:
                with pytest.raises(RefusalError) as refusal:
                    mapped()
                refusals.append(refusal)

    assert mapped(reporter=Intruder())["crowns"] > 0
    assert refusals[0].match("Another run")
