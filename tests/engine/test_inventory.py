import shutil

import geopandas
import numpy as np
import openpyxl
import pandas as pd
import pytest
import shapely
from affine import Affine
from forest import CRS, TRANSFORM, read_crowns, write_region
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats.qmc import PoissonDisk

from mcrown_core import RefusalError, run
from mcrown_core.contract.messages import Message
from mcrown_core.contract.project import connected
from mcrown_core.files.tables import numbers_in
from mcrown_core.inventory.stand_table import apportioned, stands_of

X, Y = TRANSFORM.c, TRANSFORM.f


@pytest.fixture
def project(clean_map, tmp_path):
    return shutil.copytree(clean_map, tmp_path / "map") / "crowns.gpkg"


def edit(project, script):
    with connected(project) as database:
        database.executescript(script)


@pytest.fixture
def field_notes(tmp_path):
    """Crowns at random, in two plots that were each surveyed with their own error."""
    random = np.random.default_rng(0)
    places = np.vstack(
        [PoissonDisk(2, radius=0.11, rng=n).fill_space() * 50 + (200 * n, 0) for n in (0, 1)]
    )
    crowns = geopandas.GeoDataFrame(
        geometry=shapely.buffer(shapely.points(np.add(places, (X, Y))), 2.5), crs=CRS
    )
    crowns.assign(note="mine").to_file(tmp_path / "crowns.gpkg")
    plot = (places[:, 0] > 100).astype(int)
    x, y = (
        np.add(places, (X, Y))
        - np.array([[4, -3], [-2, 6]])[plot]
        + random.normal(0, 0.5, places.shape)
    ).T
    species = random.choice(["Pin", "Hêtre", "=1+1", "栎"], len(x))
    return pd.DataFrame(
        {"plot": plot, "x": x.round(2), "y": y.round(2), "species": species, "height": 20.5}
    )


@pytest.fixture
def stems(tmp_path):
    def stems(name="stems.csv", **values):
        job = {
            "input": tmp_path / "crowns.gpkg",
            "stems": tmp_path / name,
            "output": tmp_path / "out.gpkg",
        }
        return run("stems", **job | values), geopandas.read_file(tmp_path / "out.gpkg")

    return stems


def test_each_plots_shift_is_found_and_its_stems_label_their_crowns(field_notes, stems, tmp_path):
    under = field_notes[:5].assign(x=field_notes["x"][:5] + 0.4, species="shrub", height=6)
    pd.concat([field_notes, under, field_notes[:1].assign(x=None)]).to_csv(
        tmp_path / "stems.csv", index=False
    )
    summary, crowns = stems()
    assert summary["shifts_m"] == {
        "0": pytest.approx([4, -3], abs=0.4),
        "1": pytest.approx([-2, 6], abs=0.4),
    }
    assert (summary["overtopped"], summary["no_position"]) == (5, 1)
    assert crowns["species"].tolist() == field_notes["species"].tolist()
    assert crowns.loc[0, ["status", "reviewer", "note"]].tolist() == [
        "corrected",
        "stems.csv: row 2",
        "mine",
    ]
    listed = pd.read_csv(tmp_path / "out-stems.csv")
    assert len(listed) == len(field_notes) + 6
    assert "'=1+1" in set(listed["species"])


@pytest.mark.parametrize("form", ["german", "xlsx", "degrees", "points", "no plots"])
def test_stems_as_people_save_them(field_notes, stems, tmp_path, form):
    points = geopandas.GeoDataFrame(
        field_notes, geometry=geopandas.points_from_xy(field_notes.x, field_notes.y), crs=CRS
    ).to_crs(4326)
    name = {"xlsx": "s.xlsx", "points": "s.geojson"}.get(form, "s.csv")
    if form == "german":
        text = field_notes.set_axis(
            ["Fläche", "RECHTSWERT", "Hochwert", "Baumart", "Höhe (m)"], axis=1
        ).to_csv(sep=";", decimal=",", index=False)
        (tmp_path / name).write_text(
            "Aufnahme 2026\n\n" + text.replace("\n", "\n;;;;\n", 3), encoding="utf-16"
        )
    elif form == "xlsx":
        with pd.ExcelWriter(
            tmp_path / name, engine_kwargs={"options": {"strings_to_formulas": False}}
        ) as book:
            field_notes.set_axis(["样地", "X", "Y", "树种", "树高"], axis=1).to_excel(
                book, startrow=2
            )
    elif form == "degrees":
        field_notes.drop(columns=["x", "y"]).assign(
            Lat=points.geometry.y, Lon=points.geometry.x
        ).to_csv(tmp_path / name)
    elif form == "points":
        points.drop(columns=["x", "y"]).to_file(tmp_path / name)
    else:
        field_notes.drop(columns="plot").to_csv(tmp_path / name)
    assert stems(name)[1]["species"].tolist() == field_notes["species"].tolist()


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("1.234,5", 1234.5),
        ("1,234.5", 1234.5),
        ("5 400 000,25", 5400000.25),
        ("5.400.000", 5.4e6),
        ("-3,5", -3.5),
    ],
)
def test_numbers_as_people_type_them(text, number):
    assert numbers_in({2: text}, "file") == [number]


def test_a_lone_stem_is_doubtful_and_a_person_is_never_overruled(
    project, stems, tmp_path, listener
):
    edit(project, "UPDATE crowns SET species = 'yew' WHERE crown_id = 1")
    edit(project, "UPDATE crowns SET condition = 'alive' WHERE crown_id = 1")
    centres = read_crowns(project.parent).centroid[:40]
    notes = pd.DataFrame(
        {"plot": "a", "x": centres.x, "y": centres.y, "species": ["Dead", "elm"] * 20}
    )
    notes.loc[40] = "b", X + 44.5, Y - 50, "ash"
    notes.to_csv(tmp_path / "stems.csv")
    summary, crowns = stems(input=project.parent, reporter=listener)
    assert crowns.loc[0, ["species", "stem_species", "stem_match"]].tolist() == [
        "yew",
        "tree",
        "doubtful",
    ]
    assert crowns["species"][1:40].tolist() == ["elm", "tree"] * 19 + ["elm"]
    assert set(crowns["condition"][2:40:2]) == {"dead"}
    assert "ash" not in set(crowns["species"])
    assert (crowns["confidence"][crowns["stem_species"] == "ash"] == 0).all()
    assert listener.heard[Message.UNKNOWN_CODES] == {"codes": "ash, elm"}
    assert summary["clear"] == 39


def test_stems_that_cannot_be_right_are_refused(field_notes, stems, tmp_path):
    for table, cause in (
        (field_notes.rename(columns={"x": "y", "y": "x"}), "not swapped"),
        (field_notes.drop(columns="species"), "can be one of: species"),
        (field_notes.assign(height="20 m"), "Row 2 .* has 20 m where a number"),
    ):
        table.to_csv(tmp_path / "stems.csv", index=False)
        with pytest.raises(RefusalError, match=cause):
            stems()


@pytest.mark.parametrize("east", [0, 2.4])
def test_shifted_heights_get_a_warning_with_the_size(mapped, forest, tmp_path, listener, east):
    moved = Affine.translation(east, -east / 2) @ TRANSFORM
    mapped(
        height=forest.write(tmp_path / "chm.tif", forest.patch.heights[None], transform=moved),
        reporter=listener,
    )
    said = listener.heard.get(Message.HEIGHTS_SHIFTED, dict.fromkeys(("east", "north"), 0))
    assert [float(said["east"]), float(said["north"])] == pytest.approx([east, -east / 2], abs=0.3)


def boxes(path, rows, **columns):
    """(west, south, east, north) in metres from the forest's corner."""
    shapes = [shapely.box(X + w, Y + s, X + e, Y + n) for w, s, e, n in rows]
    geopandas.GeoDataFrame(columns, geometry=shapes, crs=CRS).to_file(path)
    return path


def test_a_stand_table_on_paper(tmp_path, out):
    crowns = boxes(
        tmp_path / "crowns.gpkg",
        [
            (1, 1, 11, 11),
            (20, 1, 30, 11),
            (40, 1, 50, 11),
            (1, 20, 6, 30),
            (10, 20, 15, 30),
            (20, 20, 30, 30),
            (95, 40, 105, 50),
            (96, 60, 106, 70),
            (900, 0, 910, 10),
        ],
        species=["oak", "Oak", "=1+1", "dead", "unknown", "oak", "oak", "oak", "oak"],
        status=["confirmed", *["predicted"] * 4, "rejected", *["predicted"] * 3],
        height_m=[20, 30, *[None] * 7],
    )
    stands = boxes(
        tmp_path / "s.gpkg",
        [(0, 0, 100, 100), (100, 0, 200, 100), (0, 200, 50, 250)],
        Name=["<b>7", "=2+2", None],
    )
    geopandas.read_file(stands).to_crs(32633).to_file(stands)
    assert run("stands", input=crowns, stands=stands, output=out) == {
        "output": str(out),
        "stands": 3,
        "crowns": 7,
        "outside": 1,
    }
    table = pd.read_csv(out / "stands.csv").set_index(["stand", "species"])
    oak = {
        "crowns": 3,
        "crowns_per_ha": 3,
        "crown_area_m2": 300,
        "canopy_share_pct": 60,
        "cover_pct": 3,
        "mean_diameter_m": 11.29,
        "mean_height_m": 25,
        "reviewed_pct": 33.3,
        "composition_pct": 75,
        "composition_tenths": 8,
        "dead_pct": 16.7,
        "unknown_area_m2": 50,
    }
    assert table.loc[("<b>7", "oak"), list(oak)].to_dict() == pytest.approx(oak, rel=2e-3)
    assert table.groupby("stand")["composition_tenths"].sum().to_dict() == {
        "<b>7": 10,
        "'=2+2": 10,
        "#3": 0,
    }
    assert geopandas.read_file(out / "stands.gpkg")["composition"][0] == "8 oak, 2 =1+1"
    cells = [
        cell
        for sheet in openpyxl.load_workbook(out / "stands.xlsx")
        for row in sheet
        for cell in row
    ]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}
    assert "<b>7" not in (out / "report.html").read_text()
    with pytest.raises(RefusalError, match="is an input"):
        run("stands", input=crowns, stands=out / "stands.gpkg", output=out)


def test_stands_show_what_was_not_imaged_cut_cover_and_take_heights(project, forest, tmp_path, out):
    edit(project, "UPDATE legend SET cover = 1 WHERE code = 'dead'")
    stands = write_region(tmp_path / "s.gpkg", (-10, 0, 40.5, 70.1), (40.5, 0, 90.3, 70.1))
    geopandas.read_file(stands).to_crs(4326).to_file(tmp_path / "s.geojson")
    height = forest.write(tmp_path / "chm.tif", forest.patch.heights[None])
    run("stands", input=project, stands=tmp_path / "s.geojson", height=height, output=out)
    table, crowns = pd.read_csv(out / "stands.csv"), read_crowns(project.parent)
    assert table.groupby("stand")["unimaged_ha"].first().tolist() == pytest.approx(
        [0.0701, 0], abs=2e-4
    )
    dead, west = table[table["species"] == "dead"], shapely.box(X, Y - 71, X + 40.5, Y)
    assert dead["crowns"].sum() == 0
    assert dead["crown_area_m2"].iloc[0] == pytest.approx(
        crowns[crowns["condition"] == "dead"].clip(west).area.sum(), rel=2e-3
    )
    assert table["mean_height_m"][table["species"] != "canopy"].between(16, 20).all()


@given(
    st.lists(st.tuples(st.integers(0, 3), st.floats(0.01, 1e4)), min_size=1),
    st.sampled_from([10, 100]),
)
def test_compositions_add_up_and_stay_within_one(rows, total):
    groups, shares = (pd.Series(column) for column in zip(*rows, strict=True))
    parts = apportioned(shares, groups, total)
    assert (parts.groupby(groups).sum() == total).all()
    assert ((parts - total * shares / shares.groupby(groups).transform("sum")).abs() < 1).all()


@given(st.integers(0, 10_000))
def test_stands_that_tile_the_ground_count_each_crown_once(seed):
    centres = shapely.points(np.random.default_rng(seed).integers(0, 13, (60, 2)))
    stands = np.array([shapely.box(x, y, x + 4, y + 4) for x in (0, 4, 8) for y in (0, 4, 8)])
    stand, crown = stands_of(shapely.STRtree(centres), stands)
    assert sorted(crown) == list(range(60))
    assert shapely.intersects(stands[stand], centres[crown]).all()


def test_a_plain_layers_own_species_stay_and_odd_stems_are_listed(field_notes, stems, tmp_path):
    crowns = geopandas.read_file(tmp_path / "crowns.gpkg")
    crowns.assign(species=["yew", *[None] * (len(crowns) - 2), "elm"]).to_crs(4326).to_file(
        tmp_path / "crowns.gpkg"
    )
    notes = field_notes[:-1].assign(status="live")
    notes.loc[1, "status"], notes.loc[2, "y"] = "Standing dead", 6e7
    notes.to_csv(tmp_path / "stems.csv")
    with pytest.raises(RefusalError, match="Coordinate system of the stems"):
        stems()
    summary, crowns = stems(crs=CRS)
    assert crowns["species"].iloc[[0, 1, -1]].tolist() == ["yew", notes["species"][1], "elm"]
    assert crowns["condition"][:3].tolist() == ["alive", "dead", "alive"]
    assert (summary["doubtful"], summary["clear"]) == (1, len(notes) - 2)


def test_a_typo_and_a_plot_that_is_far_off_label_nothing(field_notes, stems, tmp_path, listener):
    field_notes.loc[0, "species"] = "Hêtree"
    field_notes["species"] = field_notes["species"].replace(["Pin", "栎"], "Hêtre")
    field_notes.loc[field_notes["plot"] == 1, "y"] -= 5.6
    field_notes.to_csv(tmp_path / "stems.csv", index=False)
    _, crowns = stems(reporter=listener)
    assert listener.heard[Message.SPECIES_MISSPELT] == {"codes": "Hêtree (Hêtre)"}
    assert listener.heard[Message.SHIFT_AT_LIMIT]["plots"] == "1"
    labelled = crowns["status"] != "predicted"
    assert not labelled[0]
    assert labelled.groupby(field_notes["plot"]).mean().tolist() == pytest.approx([1, 0], abs=0.1)
