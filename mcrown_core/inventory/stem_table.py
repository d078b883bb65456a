"""Field stems, from a table, every sheet of a workbook, or a layer of points."""

import re
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyproj
from geopandas import GeoDataFrame, GeoSeries

from ..contract.codes import code_key, plain_word, tidy_code, tidy_name, tidy_text
from ..contract.legend import ALIVE, DEAD, UNKNOWN
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..contract.statuses import GONE, meanings_of
from ..files.legend_tables import yes_or_no
from ..files.tables import TABLE_ENDINGS, Headings, Sheet, columns_named, numbers_in, read_sheets
from ..geo.grid import crs_named
from ..geo.vectors import LAYER_NAME, file_of, read_layer
from ..project.labels import refuse_sample, tidy_codes
from .stem_headings import HEADINGS, UNITS, unit_of

MAX_STEMS = 500_000
UNKNOWN_WORDS = r"unk|unkn|unbekannt|desconocid[oa]|未知|\?+"
NO_COLUMN = "-"
COORDINATES = ("x", "y", "lon", "lat")
MEASURES = ("height", "diameter", "volume", "biomass", "carbon")  # in m, cm, m³, kg and kg


@dataclass(frozen=True)
class FieldStems:
    """The standing stems. One whose position is not known has no geometry.

    `table` has `id`, `sheet`, `plot`, `species`, `condition` (alive, dead or NA) and the MEASURES.
    """

    table: GeoDataFrame
    columns: dict[str, str]  # the heading that was taken for each thing


def _short_list(items: list[str]) -> str:
    return ", ".join(items[:20]) + " …" * (len(items) > 20)


def _is_placed(sheet: Sheet) -> bool:
    return {"x", "y"} <= sheet.columns.keys() or {"lon", "lat"} <= sheet.columns.keys()


def _stem_sheets(source: str, headings: Headings, reporter: Reporter) -> list[Sheet]:
    """The sheets that list stems. Notes, species lists and the plots' centres are passed over."""
    sheets = read_sheets(file_of(source), headings)
    if name := source.partition(LAYER_NAME)[2]:
        if name not in (names := [sheet.name for sheet in sheets]):
            raise RefusalError(Message.VECTOR_LAYERS, path=file_of(source), layers=", ".join(names))
        return [sheets[names.index(name)]]

    def lists_stems(sheet: Sheet) -> bool:
        signs = (
            _is_placed(sheet),
            "species" in sheet.columns,
            {"diameter", "girth"} & {*sheet.columns},
        )
        return sum(map(bool, signs)) > 1

    chosen = list(filter(lists_stems, sheets)) or [max(sheets, key=lambda s: len(s.columns))]
    if others := [sheet for sheet in sheets if sheet not in chosen]:
        say = reporter.warn if any(sheet.holds_numbers for sheet in others) else reporter.note
        say(Message.SHEETS_SKIPPED, sheets=_short_list([sheet.name for sheet in others]))
    return chosen


def _layer_sheet(layer: GeoDataFrame, source: str, headings: Headings) -> Sheet:
    """A layer's attributes as the text of a table. Its geometry stands for the coordinates."""
    names = [str(name) for name in layer.columns]
    found = columns_named(names, {k: v for k, v in headings.items() if k not in COORDINATES})
    cells = pd.DataFrame({key: layer.iloc[:, place] for key, place in found.items()}, layer.index)
    cells = cells.reindex(columns=list(headings)).astype("string").fillna("").map(tidy_text)
    taken = {key: names[place] for key, place in found.items()}
    if {"tree_id", "quality"} <= set(names):  # The stems of a laser scan need no species.
        taken.setdefault("species", NO_COLUMN)
    return Sheet("", source, taken, cells.set_axis(layer.index + 1).to_dict("index"), [], True)


def _holds_no_stem(cells: dict[str, str]) -> bool:
    """True of a remark or a subheading, which fills one cell, and of a row of units."""
    filled = {key: cell for key, cell in cells.items() if tidy_code(cell)}
    return sum(map(bool, cells.values())) < 2 or all(
        plain_word(cell) in UNITS.get(key, ()) for key, cell in filled.items()
    )


def _without_remarks(sheet: Sheet) -> Sheet:
    """A row of units completes the headings, as in "dbh" over "mm"."""
    columns, rows = dict(sheet.columns), {}
    for number, cells in sheet.rows.items():
        if not _holds_no_stem(cells):
            rows[number] = cells
        for key in UNITS.keys() & columns.keys() if not rows else ():
            if cells[key] and plain_word(columns[key] + cells[key]) in HEADINGS[key]:
                columns[key] += f" {cells[key]}"
    left_out = sorted({*sheet.totals, *sheet.rows} - rows.keys())
    return replace(sheet, columns=columns, rows=rows, totals=left_out)


def points_of(table: pd.DataFrame, crs: pyproj.CRS | None, usual: pyproj.CRS | None) -> GeoSeries:
    """Without `crs`, coordinates are the crowns' own, or WGS 84 where they can only be degrees."""
    in_degrees = table["lon"].count() >= max(1, table["x"].count()) and not (
        crs and table["x"].abs().median() > 1000
    )
    x, y = (table[name] for name in (("lon", "lat") if in_degrees else ("x", "y")))
    small = x.abs().median() <= 180 and y.abs().median() <= 90 and usual and usual.is_projected
    system = crs or (pyproj.CRS(4326) if in_degrees or small else usual)
    if in_degrees and not (system and system.is_geographic):
        system = pyproj.CRS(4326)
    return GeoSeries.from_xy(x, y, crs=system).where(x.notna() & y.notna())


def _values(sheet: Sheet, field: str | None) -> pd.DataFrame:
    """A sheet's cells as numbers and names, by their row's number."""
    table = pd.DataFrame.from_dict(sheet.rows, "index", columns=list(HEADINGS))
    if "species" not in sheet.columns:
        raise RefusalError(Message.STEMS_COLUMN, path=sheet.place, names=field or "species")
    heading, species = sheet.columns["species"], table["species"]
    if not field and plain_word(heading) == "code" and len(species) > 9 and species.is_unique:
        raise RefusalError(Message.STEMS_CODE, path=sheet.place, name=heading)
    for key in UNITS:
        numbers = numbers_in(table[key].to_dict(), sheet.place) if key in sheet.columns else np.nan
        table[key] = np.multiply(numbers, unit_of(key, sheet.columns.get(key, HEADINGS[key][0])))
    table["diameter"] = table["diameter"].fillna(table["girth"] / np.pi)
    for key in MEASURES:  # 0 and -9999 stand for "not measured".
        table[key] = table[key].where(table[key] > 0)
    for key, meanings in (("dead", (ALIVE, DEAD)), ("alive", (DEAD, ALIVE))):
        answers = {cell: yes_or_no(cell) for cell in set(table[key]) if tidy_code(cell)}
        said = {cell: cell if yes is None else meanings[yes] for cell, yes in answers.items()}
        table["status"] = table["status"].mask(table[key].isin(said), table[key].replace(said))
    table["plot"] = table["plot"].map({name: tidy_code(name) for name in set(table["plot"])})
    table["id"] = [tidy_name(name) or f"row {row}" for row, name in table["id"].items()]
    return table.assign(sheet=sheet.name)


def _without_copies(stems: GeoDataFrame, path: object, reporter: Reporter) -> GeoDataFrame:
    """A sheet that repeats the stems of others is a copy or, with other values, another survey."""
    facts = pd.DataFrame(stems[["species", "condition", *MEASURES]]).assign(
        x=stems.geometry.x, y=stems.geometry.y
    )
    first_sheet = stems["sheet"].groupby([facts["x"], facts["y"]]).transform("first")
    again = first_sheet.notna() & (first_sheet != stems["sheet"])
    copied = again & facts.duplicated()
    for sheet, share in again.groupby(stems["sheet"]).mean().items():
        if share > 0.5 and (changed := again & ~copied & (stems["sheet"] == sheet)).any():
            other = first_sheet[changed].iloc[0]
            raise RefusalError(Message.SHEETS_DISAGREE, path=path, sheet=sheet, other=other)
    if copied.any():
        reporter.note(Message.STEMS_REPEATED, count=int(copied.sum()))
    return stems[~copied]


def _with_conditions(stems: GeoDataFrame, answers: str | None, path: object) -> GeoDataFrame:
    """Some crews write "dead" in place of a species, which then is not known."""
    typed = stems["species"].astype("string")
    unknown = typed.map({t: bool(re.fullmatch(UNKNOWN_WORDS, code_key(t))) for t in set(typed)})
    species = tidy_codes(typed.mask(unknown, UNKNOWN))
    condition = stems["status"].map(meanings_of(stems["status"], answers, path)).astype("string")
    dead = species.isin([DEAD])
    return stems.assign(species=species.mask(dead), condition=condition.mask(dead, DEAD))


def read_stems(
    source: str,
    usual: pyproj.CRS | None,
    reporter: Reporter,
    *,
    field: str | None = None,
    crs: str | None = None,
    statuses: str | None = None,
) -> FieldStems:
    """`usual` is the crowns' CRS, `field` the species' heading, and `statuses` the user's answers."""
    path, given = file_of(source), crs_named(crs)
    headings = HEADINGS | ({"species": [field]} if field else {})
    if path.suffix.lower() in TABLE_ENDINGS:
        layer, sheets = None, list(map(_without_remarks, _stem_sheets(source, headings, reporter)))
    else:
        layer = read_layer(source)
        refuse_sample(layer, source)
        if (layer.geom_type == "MultiPoint").any():
            layer = layer.explode(ignore_index=True)
        sheets = [_layer_sheet(layer, source, headings)]
    if (count := sum(len(sheet.rows) for sheet in sheets)) > MAX_STEMS:
        raise RefusalError(Message.TOO_MANY_STEMS, path=path, limit=f"{MAX_STEMS:,}")
    if not count:
        raise RefusalError(Message.STEMS_COLUMN, path=path, names="species, x, y")
    parts: list[GeoDataFrame] = []
    for sheet in (sheet for sheet in sheets if sheet.rows):
        table = _values(sheet, field)
        if layer is None:
            points = points_of(table, given, usual)
        else:
            points = layer.geometry.representative_point().set_axis(table.index)
            points = points.set_crs(given) if given and not points.crs else points
        if parts and parts[0].crs and points.crs:
            points = points.to_crs(parts[0].crs)
        parts.append(GeoDataFrame(table, geometry=points))
    stems = _with_conditions(pd.concat(parts, ignore_index=True), statuses, path)
    if len(parts) > 1:
        stems = _without_copies(stems, path, reporter)
        if stems["id"].duplicated().any() or stems["id"].str.startswith("row ").any():
            stems["id"] = stems["sheet"] + ": " + stems["id"]
    else:
        stems["sheet"] = ""

    columns = {
        key: " / ".join(dict.fromkeys(s.columns[key] for s in sheets if key in s.columns))
        for key in HEADINGS
        if any(key in sheet.columns for sheet in sheets)
    }
    taken = ", ".join(f"{key} = {heading}" for key, heading in columns.items())
    reporter.note(Message.STEMS_READ, count=len(stems), columns=taken)
    if len(sheets) > 1:
        reporter.note(Message.SHEETS_READ, sheets=_short_list([sheet.name for sheet in sheets]))
    if rows := [f"{sheet.name} {row}".strip() for sheet in sheets for row in sheet.totals]:
        reporter.note(Message.ROWS_SKIPPED, rows=_short_list(rows))
    if (gone := stems["condition"].isin([GONE])).any():
        reporter.note(Message.STEMS_GONE, count=int(gone.sum()))
    names = ["id", "sheet", "plot", "species", "condition", *MEASURES, "geometry"]
    return FieldStems(stems.loc[~gone, names].reset_index(drop=True), columns)
