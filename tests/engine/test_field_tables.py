"""Tables of stems, species and classes, as people really type them."""

import geopandas
import numpy as np
import openpyxl
import pandas as pd
import pyproj
import pytest
import shapely

from mcrown_core import RefusalError, Reporter, run
from mcrown_core.contract.codes import code_key, tidy_code
from mcrown_core.contract.legend import LegendClass, class_named, extended
from mcrown_core.contract.messages import Message
from mcrown_core.datasets.examples import Examples
from mcrown_core.datasets.regrouping import regrouped
from mcrown_core.files.legend_tables import read_species_list
from mcrown_core.files.tables import numbers_in
from mcrown_core.inventory.stem_table import read_stems
from mcrown_core.project.labels import tidy_codes

CRS = pyproj.CRS(32633)
X, Y = 500_000, 5_000_000


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return str(path)


@pytest.fixture
def read(tmp_path, listener):
    def read(count=1, options=None, **columns):
        table = pd.DataFrame({"x": X + np.arange(count), "y": Y, **columns})
        table.to_csv(tmp_path / "stems.csv", index=False)
        return read_stems(str(tmp_path / "stems.csv"), CRS, listener, **options or {})

    return read


def test_every_sheet_of_stems_is_a_plot_and_other_sheets_are_named(tmp_path, listener):
    places = np.random.default_rng(0).uniform(0, 1, (2, 9, 2)) * 3 + [
        [(X + 9 * (n % 3) + east, Y + 9 * (n // 3)) for n in range(9)] for east in (0, 200)
    ]
    crowns = shapely.buffer(shapely.points(places.reshape(-1, 2)), 2)
    geopandas.GeoDataFrame(geometry=crowns, crs=CRS).to_file(tmp_path / "crowns.gpkg")
    north = [[n + 1, x, y, "elm"] for n, (x, y) in enumerate(places[0])]
    south = [["ash", y, x, n + 1.0] for n, (x, y) in enumerate(places[1])]
    path = workbook(
        tmp_path / "field.xlsx",
        Notes=[["Measured in May"], ["species", "as in the handbook"]],
        North=[["id", "x", "y", "species"], *north, ["Total", None, None, 9]],
        South=[["Plot 2"], [], ["Baumart", "Hochwert", "Rechtswert", "Nr"], *south],
        Copy=[["id", "x", "y", "species"], *north],
        Centres=[["plot", "x", "y"], ["North", X, Y], ["South", X + 200, Y]],
    )
    job = {"input": tmp_path / "crowns.gpkg", "output": tmp_path / "out.gpkg"}
    summary = run("stems", stems=path, reporter=listener, **job)
    assert geopandas.read_file(job["output"])["species"].tolist() == ["elm"] * 9 + ["ash"] * 9
    assert list(summary["shifts_m"]) == ["North", "South"]
    assert summary["columns"]["species"] == "species / Baumart"
    assert pd.read_csv(tmp_path / "out-stems.csv")["id"][[0, 9]].tolist() == [
        "North: 1",
        "South: 1",
    ]
    assert listener.heard[Message.SHEETS_SKIPPED] == {"sheets": "Notes, Centres"}
    assert listener.heard[Message.ROWS_SKIPPED] == {"rows": "North 11"}


def test_two_surveys_of_the_same_stems_are_not_added_up(tmp_path):
    def survey(dbh):
        return [["x", "y", "species", "dbh"], *([X + n, Y, "elm", dbh] for n in range(3))]

    path = workbook(tmp_path / "field.xlsx", early=survey(20), late=survey(23))
    with pytest.raises(RefusalError, match="early and late"):
        read_stems(path, CRS, Reporter())
    late = read_stems(f"{path}|layername=late", CRS, Reporter())
    assert late.table["diameter"].tolist() == [23] * 3


def test_a_status_counts_by_its_whole_value_and_leaves_the_species(read):
    alive = ["Live, dead top", "not dead", "枯梢", "未枯死", " LIVE "]
    stems = read(
        9, species="spruce", status=[*alive, "Standing dead", "枯死", "felled", "N/A"]
    ).table
    assert stems["condition"].fillna("").tolist() == ["alive"] * 5 + ["dead"] * 2 + [""]
    assert set(stems["species"]) == {"spruce"}
    assert read(2, species="elm", dead=["yes", "no"]).table["condition"].tolist() == [
        "dead",
        "alive",
    ]


def test_a_status_that_is_not_known_is_asked_about(read):
    columns = {"species": "elm", "status": ["1.0", "D", "almost; dead", "dead?", "dead"]}
    with pytest.raises(
        RefusalError, match=r"mean: 1; D; almost, dead; dead\?\. .*Meaning of the statuses"
    ):
        read(5, **columns)
    answers = {"statuses": "1=gone; almost, dead = Alive; d=alive; *=dead"}
    assert read(5, answers, **columns).table["condition"].tolist() == ["alive"] * 2 + ["dead"] * 2
    with pytest.raises(RefusalError, match="1=ded does not say"):
        read(5, {"statuses": "1=ded"}, **columns)


def test_one_species_however_it_is_typed(read):
    typed = ["Pinus nigra", "Pinus  nigra", "pinus\u00a0nigra\u200b", "1.0", "1", "N/A", "-"]
    expected = ["Pinus nigra"] * 3 + ["1", "1", "", ""]
    assert read(7, species=typed).table["species"].fillna("").tolist() == expected
    assert tidy_codes(pd.Series(typed)).fillna("").tolist() == expected
    assert tidy_codes(pd.Series([1.0, 2.5, None])).fillna("").tolist() == ["1", "2.5", ""]
    legend = extended((), map(LegendClass.of_code, ["Pinus nigra", "01", "NA"]))
    assert [class_named(legend, text).id for text in typed[:5]] == [1, 1, 1, 2, 2]
    assert tidy_codes(pd.Series(["NA", "1"]), legend).tolist() == ["NA", "01"]
    assert [tidy_code(code) for code in ("Na", "SUM", "1.10")] == ["Na", "SUM", "1.10"]
    assert code_key("1.1") != code_key("1.10")


def test_a_species_heading_beats_code_and_tags_are_no_species(read, listener):
    assert set(read(12, code=range(12), Baumart="Fichte").table["species"]) == {"Fichte"}
    assert "species = Baumart" in listener.heard[Message.STEMS_READ]["columns"]
    assert set(read(12, code=["Fi", "Bu"] * 6).table["species"]) == {"Fi", "Bu"}
    with pytest.raises(RefusalError, match="names trees"):
        read(12, code=range(12))


def test_units_totals_and_remarks(tmp_path, listener):
    (tmp_path / "s.csv").write_text(
        "species;x;y;DBH;Height (ft)\n;-;m;mm;\n"
        f"SUM;{X};{Y};305;100\nelm;{X};{Y};-9999;n/a\n"
        "elm Total;;;305;\nMean;;;305;100\nMeasured with a tape;;;;\n"
    )
    stems = read_stems(str(tmp_path / "s.csv"), CRS, listener).table
    assert stems["species"].tolist() == ["SUM", "elm"]
    assert stems[["diameter", "height"]].fillna(0).to_numpy().ravel() == pytest.approx(
        [30.5, 30.48, 0, 0]
    )
    assert listener.heard[Message.ROWS_SKIPPED] == {"rows": "2, 5, 6, 7"}


def test_a_number_that_could_be_either_follows_its_column():
    assert numbers_in({2: "1,234", 3: "0,5"}, "f") == [1.234, 0.5]
    assert numbers_in({2: "1,234", 3: "12.5"}, "f") == [1234, 12.5]
    assert numbers_in({2: "547.075", 3: "1.547.075"}, "f") == [547075, 1547075]
    for cell, cause in (
        ("1,234", "decimals or thousands"),
        ("inf", "a number"),
        ("1.2.3", "a number"),
    ):
        with pytest.raises(RefusalError, match=cause):
            numbers_in({2: cell}, "f")


def test_a_species_list_over_two_sheets(tmp_path):
    workbook(
        tmp_path / "list.xlsx",
        Conifers=[["code", "name"], [1.0, "Picea  abies"], ["Total", 1]],
        Broadleaves=[["name", "code"], ["Fagus", "N/A"]],
        Notes=[["Name"], ["of the author"]],
    )
    classes = read_species_list(tmp_path / "list.xlsx")
    assert [(c.code, c.name) for c in classes] == [("1", "Picea abies"), ("Fagus", "Fagus")]


def test_rows_of_a_class_table_that_match_nothing(tmp_path, listener):
    legend = extended((), map(LegendClass.of_code, ["Pinus nigra", "Pinus taeda", "dead"]))

    def grouped(*members):
        rows = "".join(f"{member},Pinus\n" for member in ("Pinus  nigra", *members))
        (tmp_path / "c.csv").write_text(f"from,to\n{rows}")
        examples = regrouped(Examples(tmp_path, [], legend, 0.1), tmp_path / "c.csv", listener)
        return [entry.code for entry in examples.legend]

    for typo in ("Pinus teada", "Pinus taeda L."):
        with pytest.raises(RefusalError, match=f"Row 3 .* {typo}, .* Pinus taeda is in no row"):
            grouped(typo)
    assert grouped("Pinus taeda", "Pinus mugo") == ["Pinus", "dead"]
    assert listener.heard[Message.MAPPING_ROWS_UNUSED] == {"rows": "Pinus mugo", "codes": "dead"}
