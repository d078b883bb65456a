"""What version 0.2 stored still opens whole.

The archive was written by that version from a generated forest, and its paths name a drive that is
not there. `states.json` holds the crowns before and after each step that its review panel made.
The orthophoto is lossless, because 0.2 knew it by its pixels, and JPEG decoders differ.
"""

import os
import shutil
import time
from pathlib import Path

import geopandas
import pytest
from forest import read_band, read_crowns

from mcrown_core import RefusalError, run
from mcrown_core.contract.project import connected
from mcrown_core.datasets.tileset import TileSet
from mcrown_core.project.project import Project


@pytest.fixture
def survey(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("stored-by-0.2.zip"), tmp_path)
    return tmp_path


def test_a_taught_model_names_the_species_that_it_named(survey, out):
    model = survey / "taught.safetensors"
    run("map", input=survey / "flight.tif", model=model, output=out, precision="fp32")
    pairs = geopandas.read_file(survey / "taught-species.geojson").sjoin(read_crowns(out))
    assert len(pairs) == len(read_crowns(out)) == 20
    classes = pairs["species_right"].mask(pairs["condition"] == "dead", "dead")
    assert classes.tolist() == pairs["species_left"].tolist()


def test_a_project_gets_conditions_and_keeps_every_label(survey):
    before = read_crowns(survey / "map")
    with connected(survey / "map" / "crowns.gpkg") as database:
        database.executescript("""
            ALTER TABLE crowns ADD Condition TEXT;
            UPDATE crowns SET Condition = 'leaning' WHERE fid = 1;
        """)
    Project(survey / "map" / "crowns.gpkg")
    after = read_crowns(survey / "map")
    assert (after["condition"] == "dead").tolist() == (before["species"] == "dead").tolist()
    assert after["species"].tolist() == before["species"].replace("dead", "tree").tolist()
    kept = before.columns.drop(["species", "predicted_species", "runner_up"])
    assert after[kept].equals(before[kept])
    assert after["Condition_original"][0] == "leaning"


def test_its_raster_keeps_its_canopy_and_its_sample_still_counts(survey, out):
    before = read_band(survey / "map" / "species.tif")
    summary = run("assess", input=survey / "map", sample=survey / "sample.gpkg", output=out)
    assert summary["points"] == 24
    run("repaint", output=survey / "map")
    after, rejected = (
        read_band(survey / "map" / "species.tif"),
        read_crowns(survey / "map").area[12],
    )
    assert ((before > 0) & (after == 0)).sum() / 100 == pytest.approx(rejected, rel=0.03)


def test_a_tile_set_is_cut_the_same_from_the_upgraded_project(survey):
    before = TileSet.read(survey / "tiles")
    masks = {file.name: read_band(file) for file in (survey / "tiles" / "masks").iterdir()}
    labels = Project(survey / "map" / "crowns.gpkg").path
    run("export", input=survey / "flight.tif", labels=labels, output=survey / "tiles")
    assert TileSet.read(survey / "tiles").tiles == before.tiles
    assert all(
        (read_band(survey / "tiles" / "masks" / n) == mask).all() for n, mask in masks.items()
    )


def test_a_mask_that_was_edited_since_is_not_replaced(survey):
    mask = min((survey / "tiles" / "masks").iterdir())
    os.utime(mask, (time.time() + 3600,) * 2)
    labels = survey / "map" / "crowns.gpkg"
    with pytest.raises(RefusalError, match="never replaced"):
        run("export", input=survey / "flight.tif", labels=labels, output=survey / "tiles")
