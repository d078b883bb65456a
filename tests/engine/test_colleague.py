"""Taking a colleague's review into a project."""

import shutil

import geopandas
import pytest
import shapely
from forest import read_crowns

from mcrown_core import RefusalError, run
from mcrown_core.contract.project import connected


@pytest.fixture
def folders(clean_map, tmp_path):
    return [shutil.copytree(clean_map, tmp_path / name) for name in ("mine", "theirs")]


def edit(folder, script):
    with connected(folder / "crowns.gpkg") as database:
        database.executescript(script)


def take_in(mine, theirs):
    return run("import", project=mine / "crowns.gpkg", crowns=theirs)


def test_their_decisions_fill_in_and_conflicts_are_raised_once(folders):
    mine, theirs = folders
    for folder in folders:
        edit(folder, "UPDATE crowns SET condition = 'alive', predicted_condition = 'alive'")
    edit(mine, """
        INSERT INTO legend (code, name, colour) VALUES ('oak', 'Oak', '#00ff00');
        UPDATE crowns SET species = 'oak', reviewer = 'A' WHERE fid <= 3;
    """)  # fmt: skip
    edit(theirs, """
        INSERT INTO legend (code, name, colour, aliases) VALUES ('QURO', 'Oak', '#00ff00', '["oak"]');
        UPDATE crowns SET species = iif(fid IN (2, 4), 'spruce', 'QURO') WHERE fid <= 4;
        UPDATE crowns SET condition = 'dead' WHERE fid IN (3, 4, 5);
        UPDATE crowns SET reviewer = 'B' WHERE fid <= 5;
    """)  # fmt: skip
    assert take_in(mine, theirs / "crowns.gpkg") == {"taken": 2, "same": 1, "disputed": 2}
    assert read_crowns(mine)[["species", "condition", "status", "reviewer"]][
        :5
    ].values.tolist() == [
        *[["oak", "alive", "corrected", "A"]] * 3,
        ["spruce", "dead", "corrected", "B"],
        ["tree", "dead", "predicted", "B"],
    ]
    disputes = geopandas.read_file(mine / "crowns.gpkg", layer="disputes")
    assert sorted(disputes["crown_id"]) == [2, 3]
    edit(mine, "DELETE FROM disputes")
    assert take_in(mine, theirs / "crowns.gpkg") == {"taken": 0, "same": 5, "disputed": 0}


def test_confirmed_conditions_are_taken_and_predicted_ones_raise_no_conflict(folders):
    mine, theirs = folders
    for folder, learnt in zip(folders, ("alive", "thin"), strict=True):
        edit(folder, f"""
            UPDATE crowns SET condition = '{learnt}', predicted_condition = '{learnt}';
            UPDATE crowns SET status = 'confirmed' WHERE fid = 1;
        """)  # fmt: skip
    edit(theirs, "UPDATE crowns SET condition = 'alive', predicted_condition = NULL WHERE fid = 2")
    assert take_in(mine, theirs / "crowns.gpkg") == {"taken": 1, "same": 1, "disputed": 0}
    crowns = read_crowns(mine)
    assert crowns["crown_id"][crowns["predicted_condition"].isna()].tolist() == [2]
    assert set(crowns["condition"]) == {"alive"}


def test_their_outlines_take_ground_from_predictions_but_not_from_your_work(folders, tmp_path):
    mine, _ = folders
    edit(mine, "UPDATE crowns SET status = 'confirmed' WHERE fid = 5")
    crowns = read_crowns(mine)
    shapes = crowns.geometry
    drawn = [
        shapes[0].buffer(-0.2),  # a redrawn crown
        shapes[1].buffer(1.3),  # in place of a prediction
        shapes[3].envelope.centroid.buffer(0.5),  # out of a prediction
        shapes[4].centroid.buffer(0.5),  # on a crown of yours
    ]
    theirs = crowns[:4].assign(outline="drawn", reviewer="B").set_geometry(drawn, crs=crowns.crs)
    theirs.to_crs(4326).to_file(tmp_path / "theirs.gpkg")
    assert take_in(mine, tmp_path / "theirs.gpkg") == {"taken": 3, "same": 0, "disputed": 1}
    after = read_crowns(mine).set_index("crown_id")
    assert (len(after), 2 in after.index) == (len(crowns) + 1, False)
    assert after["outline"][[1, 4, 5]].tolist() == ["edited", "predicted", "predicted"]
    assert after.union_all().area == pytest.approx(after.area.sum())
    assert after["area_m2"].to_numpy() == pytest.approx(after.area, rel=2e-3)
    assert shapely.equals(after.geometry[5], shapes[4])


def test_what_is_no_review_of_this_map_is_refused(folders, tmp_path):
    mine, theirs = folders
    edit(theirs, "UPDATE project SET image_fingerprint = 'of last year'")
    crowns = read_crowns(mine)[:2]
    crowns.drop(columns="status").to_file(tmp_path / "plain.gpkg")
    crowns.set_geometry(crowns.translate(5000)).to_file(tmp_path / "far.gpkg")
    causes = {"theirs/crowns": "another orthophoto", "plain": "no layer with", "far": "lie outside"}
    for name, cause in causes.items():
        with pytest.raises(RefusalError, match=cause):
            take_in(mine, tmp_path / f"{name}.gpkg")
