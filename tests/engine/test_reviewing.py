"""The engine's side of the review."""

import json
import shutil

import geopandas
import numpy as np
import openpyxl
import pyproj
import pytest
import shapely
from forest import CRS, TRANSFORM, grow, read_band, read_crowns

from mcrown_core import RefusalError, Reporter, run
from mcrown_core.contract.legend import LegendClass
from mcrown_core.contract.project import connected, read_state
from mcrown_core.geo.grid import Box, Grid
from mcrown_core.jobs.lookalikes import most_varied
from mcrown_core.model.model import Model
from mcrown_core.project.learning import species_mistakes
from mcrown_core.project.project import Project
from mcrown_core.project.table import crown_table
from mcrown_core.project.truth import Role, read_labels


@pytest.fixture
def project(clean_map, out):
    return shutil.copytree(clean_map, out) / "crowns.gpkg"


@pytest.fixture
def kinds(project, forest):
    return read_crowns(project.parent).sjoin(forest.trees).set_index("crown_id")["kind"]


@pytest.fixture
def ask(project, ortho):
    return lambda job, **values: run(job, **{"input": ortho, "project": project} | values)


def execute(project, sql, rows=((),)):
    with connected(project) as database:
        database.executemany(sql, rows)


def label_some(project, kinds):
    labels = kinds[kinds != "dead"].iloc[::3]
    execute(
        project,
        "UPDATE crowns SET species = ? WHERE fid = ?",
        zip(labels, labels.index.tolist(), strict=True),
    )
    return labels


def test_learn_predicts_the_unreviewed_from_stored_features_and_leaves_the_dead_dead(
    ask, project, kinds, monkeypatch
):
    labels, one_dead = label_some(project, kinds), int(kinds.index[kinds == "dead"][0])
    execute(project, "UPDATE crowns SET status = 'confirmed' WHERE fid = ?", [(one_dead,)])
    before = read_crowns(project.parent).set_index("crown_id")
    first, after = ask("learn"), read_crowns(project.parent).set_index("crown_id")
    learnt = after.index[after["model"] == "learnt-1"]
    assert set(learnt) == set(after.index) - {one_dead, *labels.index}
    assert after.drop(learnt).to_json() == before.drop(learnt).to_json()
    assert after["condition"].equals(before["condition"])
    living = learnt.intersection(kinds.index[kinds != "dead"])
    assert (kinds[living] == after["species"][living]).mean() > 0.9
    assert set(first["scores"]["species_f1"]) == {"oak", "pine"}
    monkeypatch.delattr(Model, "predict")
    assert ask("learn")["examples"] == first["examples"]


def test_learn_records_its_mistakes_on_held_out_labels(ask, project, kinds):
    labels = label_some(project, kinds)
    odd = int(labels.eq("oak").idxmax())
    execute(project, "UPDATE crowns SET species = 'pine' WHERE fid = ?", [(odd,)])
    ask("learn")
    mistakes = species_mistakes(Project(project))
    assert mistakes[odd] == "oak"
    assert len(mistakes) < len(labels) / 4


def test_learn_names_a_crown_accepted_as_just_a_tree_and_its_outline_stays_a_label(
    ask, project, kinds
):
    labels = label_some(project, kinds)
    accepted = int(kinds.drop(labels.index).eq("oak").idxmax())
    execute(project, "UPDATE crowns SET status = 'confirmed' WHERE fid = ?", [(accepted,)])
    ask("learn")
    crown = read_crowns(project.parent).set_index("crown_id").loc[accepted]
    assert crown[["species", "status", "outline"]].tolist() == ["oak", "predicted", "confirmed"]
    assert (
        sum(read_labels(str(project), None, None)[0].table["role"] == Role.CROWN) == len(labels) + 1
    )


def test_learn_predicts_conditions_and_few_dead_trees_leave_the_dead_as_they_are(
    ask, project, kinds
):
    """Oaks stand in for damaged trees. No species is labelled but one, whose condition is still open."""
    living, dead = kinds[kinds != "dead"], kinds.index[kinds == "dead"]
    truth = living.map({"oak": "thin", "pine": "alive"})
    given, named = truth.iloc[::3], int(truth.iloc[1::3].eq("thin").idxmax())
    rows = [*zip(given, given.index.tolist(), strict=True), ("dead", int(dead[0]))]
    execute(
        project, "UPDATE crowns SET condition = ?, predicted_condition = NULL WHERE fid = ?", rows
    )
    execute(project, "UPDATE crowns SET species = 'yew' WHERE fid = ?", [(named,)])
    before = read_crowns(project.parent).set_index("crown_id")
    learnt, after = ask("learn"), read_crowns(project.parent).set_index("crown_id")
    assert learnt["condition"]["examples"] == given.value_counts().to_dict()
    assert (after["condition"][truth.index] == truth).mean() > 0.95
    assert after["condition"][named] == "thin"
    assert set(after["condition"][dead]) == {"dead"}
    assert after.loc[given.index].to_json() == before.loc[given.index].to_json()
    assert after["species"].equals(before["species"])


def test_what_is_labelled_while_learn_runs_stays(ask, project, kinds):
    free = int(kinds.index.difference(label_some(project, kinds).index)[0])

    class Interpreter(Reporter):
        def progress(self, stage, done):
            if done > 0.5:
                execute(project, "UPDATE crowns SET species = 'yew' WHERE fid = ?", [(free,)])

    ask("learn", reporter=Interpreter())
    assert read_crowns(project.parent)["species"][free - 1] == "yew"


def test_the_wrong_orthophoto_is_refused(ask, tmp_path):
    with pytest.raises(RefusalError, match="Choose that orthophoto"):
        ask("learn", input=grow(701, 903, seed=9).write(tmp_path / "other.tif"))


def test_lookalikes_and_groups_are_of_a_kind_and_a_varied_sample_is_not(ask, kinds):
    ((_, similar),) = ask("group", view="similar", trait="species", crown_id=5)["groups"]
    assert (similar[0], set(kinds[similar[:15]])) == (5, {kinds[5]})
    groups = [ids for _, ids in ask("group", view="alike", trait="species", crown_id=0)["groups"]]
    assert sorted(np.concatenate(groups)) == sorted(kinds.index)
    assert {kinds[ids].nunique() for ids in groups} == {1}
    assert kinds[ask("varied")["ids"][:15]].nunique() == 3


def test_the_varied_sample_of_a_small_map_does_not_begin_along_one_edge():
    rows = most_varied(np.zeros((38, 4), np.float32), 40)
    assert sorted(rows) == list(range(38))
    assert np.ptp(rows[:12]) > 24


def test_a_wrong_label_is_doubted(ask, project, kinds):
    labels = label_some(project, kinds)
    slip = int(labels.index[labels == "oak"][0])
    execute(project, "UPDATE crowns SET species = 'pine' WHERE fid = ?", [(slip,)])
    doubted = ask("group", view="doubted", trait="species", crown_id=0)
    assert doubted == {"groups": [("pine", [slip])], "suggestions": [(slip, "oak")]}


def test_a_prepared_view_answers_clicks_without_the_network(ask, project, monkeypatch):
    crown = read_crowns(project.parent).geometry[40]
    while not ask("prepare", bounds=json.dumps(crown.bounds))["ready"]:
        pass
    monkeypatch.delattr(Model, "predict")
    x, y = crown.centroid.coords[0]
    plain, larger, smaller, added, cut = (
        shapely.from_wkt(ask("outline", x=x, y=y, **more)["wkt"])
        for more in (
            {},
            {"steps": 1},
            {"steps": -1},
            {"clicks": json.dumps([(x + 3, y + 0.2, True)])},
            {"clicks": json.dumps([(x - 1, y, False)])},
        )
    )
    assert 1.2 * smaller.area < plain.area < larger.area / 1.2
    assert shapely.contains_xy([plain, added], x + 3, y + 0.2).tolist() == [False, True]
    assert shapely.contains_xy([plain, cut], x - 1, y).tolist() == [True, False]


def test_a_missed_tree_is_outlined(ask, project):
    crown = read_crowns(project.parent).geometry[40]
    execute(project, "DELETE FROM crowns WHERE fid = 41")
    outline = shapely.from_wkt(ask("outline", x=crown.centroid.x + 0.3, y=crown.centroid.y)["wkt"])
    assert outline.intersection(crown).area > 0.75 * outline.union(crown).area
    with pytest.raises(RefusalError, match="Draw it instead"):
        ask("outline", x=0, y=0)


def test_the_raster_is_rebuilt_from_the_crowns_and_only_when_behind(project, out):
    before = (out / "species.tif").stat().st_mtime_ns
    run("repaint", output=out)
    assert (out / "species.tif").stat().st_mtime_ns == before
    execute(project, "DELETE FROM crowns WHERE fid > 10")
    execute(
        project,
        "UPDATE crowns SET species = 'dead', status = iif(fid > 5, 'rejected', 'corrected')",
    )
    run("repaint", output=out)
    species = read_band(out / "species.tif")
    assert set(np.unique(species)) == {0, 2, 3}
    assert (species == 2).sum() / 100 == pytest.approx(
        read_crowns(out)["area_m2"][:5].sum(), rel=0.02
    )
    assert read_state(project).painted_revision == read_state(project).revision


def test_mapping_again_follows_a_renamed_class(project, mapped, out):
    execute(project, """UPDATE legend SET code = 'snag', aliases = '["dead"]' WHERE id = 2""")
    mapped()
    assert [entry.code for entry in read_state(project).legend] == ["tree", "snag", "canopy"]
    assert (read_band(out / "species.tif") == 2).any()


def test_a_learnt_cover_type_is_mapped_without_diameters(ask, project, kinds, mapped, tmp_path):
    label_some(project, kinds)
    execute(
        project,
        "INSERT INTO legend (code, name, colour, cover) VALUES ('oak', 'Oak', '#00ff00', 1)",
    )
    mapped(model=project.parent / ask("learn")["model"], output=tmp_path / "next")
    crowns = read_crowns(tmp_path / "next")
    assert (crowns["species"] == "oak").sum() > 20
    assert crowns["diameter_m"].isna().equals((crowns["species"] == "oak").astype(bool))


def test_adjoining_pieces_of_cover_become_one_area(forest):
    pieces = np.array([shapely.box(x, 6e6, x + 3.99, 6e6 + 4) for x in 5e5 + 4 * np.arange(4)])
    legend = (
        LegendClass(1, "tea", "Tea", "#00ff00", cover=True),
        LegendClass(2, "oak", "Oak", "#ff0000"),
    )
    grid = Grid(pyproj.CRS(CRS), TRANSFORM, Box(0, 0, 100, 100))
    table = crown_table(
        pieces, np.zeros(4, int), np.eye(2)[[0, 0, 1, 0]], np.zeros(4), legend, "m", grid
    )
    assert sorted(zip(table["species"], table["area_m2"].round(), strict=True)) == [
        ("oak", 16),
        ("tea", 16),
        ("tea", 32),
    ]


def test_adopting_keeps_geometry_and_attributes(forest, ortho, out, tmp_path):
    mine = forest.trees.iloc[:4].assign(kind=["Oak", "oak ", None, "Oak"], Status="felled")
    west, south, east, north = mine.geometry[0].bounds
    mine.loc[1, "geometry"] = shapely.Polygon(
        [(west, south), (east, north), (east, south), (west, north)]
    )
    mine.to_file(tmp_path / "mine.shp")
    job = {"input": ortho, "crowns": tmp_path / "mine.shp", "field": "KIND", "output": out}
    assert run("adopt", **job)["overlaps"] == 1
    copy = read_crowns(out)
    assert shapely.equals_exact(
        copy.explode().geometry.to_numpy(), geopandas.read_file(job["crowns"]).geometry.to_numpy()
    ).all()
    assert copy["species"].fillna("-").tolist() == ["Oak", "Oak", "-", "Oak"]
    assert copy["status"].tolist() == ["confirmed", "confirmed", "predicted", "confirmed"]
    assert (set(copy["Status_original"]), copy["top_m"].tolist()) == (
        {"felled"},
        mine["top_m"].tolist(),
    )
    with pytest.raises(RefusalError, match="holds a map already"):
        run("adopt", **job)


def test_adopting_an_export_of_a_map_does_not_turn_predictions_into_labels(
    clean_map, ortho, out, tmp_path
):
    read_crowns(clean_map).to_file(tmp_path / "export.geojson")
    run("adopt", input=ortho, crowns=tmp_path / "export.geojson", field="species", output=out)
    assert set(read_crowns(out)["status"]) == {"predicted"}


LIST = [("Ps", "Föhre, gemeine", "#ff0000", False), ("=1+1", "Épicéa", "", True)]


def classes(path):
    return [
        (c["code"], c["name"], c["colour"], c["cover"])
        for c in run("species_list", table=path)["classes"]
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'code,name,colour,cover\nPs,"Föhre, gemeine",#ff0000,no\n=1+1,Épicéa,,yes\n',
        "Species list, 2026;;;\r\n\r\n Cover ;NAME;Code;Color\r\n"
        ";Föhre, gemeine ;Ps;red\r\n;;;\r\nx;Épicéa;=1+1\r\n",
        "Kürzel\tBaumart\tFarbe\tnotes\tcover\n"
        "Ps\tFöhre, gemeine\tFF0000\t\t0\n"
        "=1+1\tÉpicéa\t\tnew\tTRUE",
    ],
)
def test_a_species_list_as_people_save_it(tmp_path, text, encoding):
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    assert classes(tmp_path / "list.csv") == LIST


def test_a_chinese_list_and_a_workbook(tmp_path):
    (tmp_path / "list.csv").write_bytes("代码,树种\n1,杉木\n2,湿地松\n".encode("gbk"))
    book = openpyxl.Workbook()
    sheet = book.create_sheet()
    for row in (["Trees"], [], [None, "代码", "树种"], [None, 1, "杉木"], [None, 2, "湿地松"]):
        sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    assert (
        classes(tmp_path / "list.csv")
        == classes(tmp_path / "list.xlsx")
        == [("1", "杉木", "", False), ("2", "湿地松", "", False)]
    )


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ps,Pine\n", "no header row"),
        ("code,name\n", "lists nothing"),
        ("code,name\nPs,Pine\nps,Spruce\n", "Row 3 .* second class"),
        ("code,colour\nPs,greenish\n", "Row 2 .* greenish"),
        ("code,name\nPs,Pine, Scots\n", "more cells than the header"),
    ],
)
def test_an_unclear_list_is_refused_with_its_cause(tmp_path, text, expected):
    (tmp_path / "list.csv").write_text(text)
    with pytest.raises(RefusalError, match=expected):
        classes(tmp_path / "list.csv")


def test_a_species_typed_into_a_classified_layer_is_adopted_as_a_label(
    forest, ortho, model, out, tmp_path
):
    forest.trees.iloc[:2].assign(crown_id=["A-1", "A-2"], area_m2=7).to_file(tmp_path / "mine.gpkg")
    run(
        "classify",
        input=ortho,
        crowns=tmp_path / "mine.gpkg",
        model=model,
        output=tmp_path / "c.gpkg",
    )
    table = geopandas.read_file(tmp_path / "c.gpkg")
    table.loc[0, "species"] = "yew"
    table.to_file(tmp_path / "typed.gpkg")
    run("adopt", input=ortho, crowns=tmp_path / "typed.gpkg", field="species", output=out)
    copy = read_crowns(out)
    assert copy["status"].tolist() == ["corrected", "predicted"]
    assert (copy["crown_id_original"][0], copy["area_m2_original"][0]) == ("A-1", 7)


def test_a_crown_without_a_listed_species_is_painted_as_a_tree(project, out):
    before = read_band(out / "species.tif") > 0
    execute(
        project, "UPDATE crowns SET species = CASE fid % 3 WHEN 0 THEN 'DEAD' WHEN 1 THEN 'N/A' END"
    )
    run("repaint", output=out)
    after = read_band(out / "species.tif")
    assert np.array_equal(after > 0, before)
    assert set(np.unique(after)) == {0, 1, 2, 3}
