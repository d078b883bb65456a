"""What version 0.2 stored still opens whole.

The archive was written by that version from a generated forest, and its paths name a drive that is
not there. `states.json` holds the crowns before and after each step that its review panel made.
"""

import shutil
from pathlib import Path

import geopandas
import pytest
from forest import read_crowns

from mcrown_core import run


@pytest.fixture
def survey(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("stored-by-0.2.zip"), tmp_path)
    return tmp_path


def test_a_taught_model_names_the_species_that_it_named(survey, out):
    model = survey / "taught.safetensors"
    run("map", input=survey / "flight.tif", model=model, output=out, precision="fp32")
    pairs = geopandas.read_file(survey / "taught-species.geojson").sjoin(read_crowns(out))
    assert len(pairs) == len(read_crowns(out)) == 20
    assert pairs["species_left"].tolist() == pairs["species_right"].tolist()
