"""The coarse pass, and the scale that a project keeps."""

from dataclasses import replace

import numpy as np
import pytest
import shapely
from forest import read_crowns, write_region
from hypothesis import given, settings
from hypothesis import strategies as st

from mcrown_core import RefusalError, run
from mcrown_core.contract.jobs.mapping import crown_scale
from mcrown_core.crowns import maps
from mcrown_core.crowns.delineate import delineate
from mcrown_core.crowns.settings import CrownSettings
from mcrown_core.geo.grid import Box
from mcrown_core.model.model_file import read_model, write_model

SETTINGS = CrownSettings(large_width_m=7.0, large_score=0.5, piece_bonus=0)
BOUGHS = [(x, y, 8) for x in (37, 53) for y in (37, 53)]  # of one tree, in cells
NEIGHBOUR = (80, 45, 6)


def predicted(side, discs, peak=0.9):
    """The maps that a perfect network would give for round crowns."""
    cells, (y, x) = np.zeros((side, side, 11), np.float32), np.indices((side, side))
    cells[..., maps.BRIGHTNESS] = 0.5
    for across, down, radius in discs:
        distance = np.hypot(x - across, y - down)
        inside = distance < 1.15 * radius
        sides = np.stack([x - across, y - down, across - x, down - y], -1) + radius
        cells[inside, maps.TREE], cells[inside, maps.SPECIES.start] = 1, 1
        cells[inside, maps.CENTRE] = peak * np.exp(-((distance[inside] / radius) ** 2) * 3)
        cells[inside, maps.EXTENT] = np.log(sides[inside].clip(0.3))
    return cells


def crowns_with(coarse, extent, core):
    fine = predicted(120, [*BOUGHS, NEIGHBOUR])[extent.within(Box(0, 0, 120, 120))]
    part = extent.scaled(1 / maps.COARSE).within(Box(0, 0, 40, 40))
    return delineate(fine, None, extent, core, 0.4, SETTINGS, coarse[part]).outlines


def test_a_large_crown_joins_its_boughs_and_a_doubtful_one_does_not():
    whole, discs = Box(0, 0, 120, 120), [(15, 15, 5.5), (26.5, 15, 2)]
    pieces = crowns_with(predicted(40, discs, peak=0.45), whole, whole)
    small, large = sorted(crowns_with(predicted(40, discs), whole, whole), key=shapely.area)
    assert len(pieces) == 5
    assert any(small.equals(piece) for piece in pieces)
    assert all(large.contains(shapely.Point(x, y)) for x, y, _ in BOUGHS)


@settings(max_examples=12)
@given(st.integers(0, 14), st.integers(0, 14), st.integers(30, 90))
def test_a_large_crown_does_not_depend_on_the_blocks(left, top, seam):
    coarse, whole = predicted(40, [(15, 15, 5.5)]), Box(0, 0, 120, 120)
    extent = Box(left, top, 120, 120)
    halves = (Box(left, top, seam, 120), Box(seam, top, 120, 120))
    found = np.concatenate([crowns_with(coarse, extent, core) for core in halves])
    assert sorted(shapely.area(found)) == pytest.approx(
        sorted(shapely.area(crowns_with(coarse, whole, whole)))
    )


def test_the_coarse_pass_changes_the_map_and_a_region_agrees_with_the_whole(
    model, mapped, clean_map, out, tmp_path
):
    file, eager = read_model(model), {"large_width_m": 2.0, "large_score": -9.0, "seed_score": 0.05}
    card = replace(file.card, crowns=replace(file.card.crowns, **eager))
    write_model(coarse := tmp_path / "coarse.safetensors", card, file.tensors)
    mapped(model=coarse)
    region = write_region(tmp_path / "region.gpkg", (50, 30, 75, 60))
    mapped(model=coarse, region=region, output=tmp_path / "part")
    whole, part = set(read_crowns(out).geometry.to_wkb()), read_crowns(tmp_path / "part")
    assert len(part) > 3
    assert set(part.geometry.to_wkb()) <= whole != set(read_crowns(clean_map).geometry.to_wkb())


def test_a_project_keeps_its_scale(mapped, tmp_path):
    west, east = (write_region(tmp_path / f"{x}.gpkg", (x, 0, x + 15, 15)) for x in (0, 20))
    assert mapped(region=west, crown_size=5.7)["gsd_m"] == 0.15
    assert mapped(region=east)["gsd_m"] == 0.15
    assert mapped(region=east, output=tmp_path / "other")["gsd_m"] == 0.1
    assert mapped(region=east, crown_size="usual")["gsd_m"] == 0.1


def test_a_crown_size_is_a_word_or_a_width():
    assert [crown_scale(size) for size in ("auto", "Larger", "7,6 m", "45")] == [None, 1.5, 2, 4]
    for size in ("huge", "0", "nan"):
        with pytest.raises(RefusalError, match="width from"):
            run("map", input="ortho.tif", output="map", crown_size=size)
