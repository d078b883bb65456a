"""Matching the stems of each plot to crowns, and turning the clear matches into labels."""

from difflib import get_close_matches

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from ..contract.codes import code_key
from ..contract.legend import DEAD, NOT_A_SPECIES, TREE, Legend, class_named
from ..contract.messages import Message
from ..contract.project import (
    BAD,
    CLEAR,
    CONFIRMED,
    CORRECTED,
    DOUBTFUL,
    PREDICTED,
    REJECTED,
    VOUCHED,
)
from ..contract.reporting import Reporter
from ..contract.steps import now
from ..geo.grid import Grid
from ..geo.heights import possible_heights
from ..geo.vectors import making_room
from ..project.labels import (
    has_review_fields,
    outline_status,
    review_status,
    tidy_codes,
    vouched_codes,
    with_conditions,
)
from .stem_matching import CLEAR as CLEAR_PROBABILITY
from .stem_matching import MAX_SHIFT, Trees, match_plot

PLOT_GAP_M = 25  # without plot names, stems this far from all others are another plot
LISTED_FIELDS = (
    "stem_id",
    "stem_species",
    "stem_condition",
    "stem_match",
    "stem_chance",
    "stem_distance_m",
)
TRUSTED_SHIFT_M = MAX_SHIFT - 1  # A shift at the end of the search may really be larger.
MISSPELT = 0.8  # A likely typo is at least this like another code,
RARE = 0.1  # and has at most this share of that code's stems.
OVERTOPPED, NO_CROWN, NO_PLACE = "overtopped", "no crown", "no position"


def _plots(stems: pd.DataFrame, places: np.ndarray) -> pd.Series:
    """A stem's plot is the one that it names, or else its group of neighbours on its sheet."""
    cells, members = np.unique(places // 5, axis=0, return_inverse=True)
    pairs = KDTree(5 * cells).query_pairs(PLOT_GAP_M, output_type="ndarray")
    links = coo_array((np.ones(len(pairs)), tuple(pairs.T)), shape=(len(cells),) * 2)
    groups = pd.Series(connected_components(links, directed=False)[1][members] + 1, stems.index)
    sheets, named = stems["sheet"], stems["plot"] != ""
    names = stems["plot"].where(named, "group " + groups.astype(str))
    whole_sheet = (sheets != "") & ~named & (names.groupby(sheets).transform("nunique") == 1)
    reused = sheets.groupby(names.map(code_key)).transform("nunique") > 1
    return names.mask(reused, sheets + ": " + names).mask(whole_sheet, sheets)


def is_far_shifted(table: pd.DataFrame) -> pd.Series:
    return table[["shift_east_m", "shift_north_m"]].abs().max(axis=1) > TRUSTED_SHIFT_M


def match_plots(
    stems: GeoDataFrame, crowns: GeoDataFrame, grid: Grid, tolerance: float, reporter: Reporter
) -> pd.DataFrame:
    """A row for each stem: its plot's shift, and its crown's row with the chance of that species."""
    shapes = crowns.geometry.to_numpy()
    centres, index = shapely.get_coordinates(shapely.centroid(shapes)), shapely.STRtree(shapes)
    field_m = pd.to_numeric(
        crowns.get("height_m", pd.Series(np.nan, crowns.index)), errors="coerce"
    )
    heights = possible_heights(field_m.to_numpy(float))
    points = shapely.get_coordinates(stems.geometry.to_numpy())
    plots, parts = _plots(stems, points * grid.centre_unit_m), []
    groups = plots.groupby(plots.map(code_key).to_numpy()).indices
    for done, rows in enumerate(groups.values()):
        reporter.progress(Message.MATCHING, done / len(groups))
        own, unit_m = stems.iloc[rows], grid.metres_per_unit(*points[rows].mean(0))[:, 0]
        margin = 2 * MAX_SHIFT / unit_m
        near = index.query(
            shapely.box(*(points[rows].min(0) - margin), *(points[rows].max(0) + margin))
        )
        radii = np.sqrt(shapely.area(shapes[near]) * unit_m.prod() / np.pi)
        measured = (
            own[name].where(own[name] > 0).to_numpy(float) for name in ("height", "diameter")
        )
        result = match_plot(
            Trees(points[rows] * unit_m, *measured),
            Trees(centres[near] * unit_m, heights[near], radii),
            tolerance,
        )
        # Two stems of one species may swap crowns, and both labels are still right.
        kinds = (
            own.groupby(["species", own["condition"].isin([DEAD])], dropna=False)
            .ngroup()
            .to_numpy()
        )
        (mine, theirs) = result.probabilities.coords
        by_kind = coo_array(
            (result.probabilities.data, (kinds[mine], theirs)), shape=(len(rows), len(near) + 1)
        ).tocsr()
        found = result.crowns >= 0
        part = {
            "plot": plots.iloc[rows[0]],
            "shift_east_m": result.shift[0].round(2),
            "shift_north_m": result.shift[1].round(2),
            "crown": np.where(found, np.append(crowns.index[near], -1)[result.crowns], -1),
            "distance_m": result.distances.round(2),
            "chance": np.where(found, by_kind[kinds, result.crowns % (len(near) + 1)], np.nan)
            .clip(0, 1)
            .round(3),
            "outcome": np.select([result.overtopped, ~found], [OVERTOPPED, NO_CROWN], DOUBTFUL),
        }
        parts.append(pd.DataFrame(part, own.index))
    table = pd.concat(parts).sort_index()
    clear = (table["chance"] >= CLEAR_PROBABILITY) & stems["species"].notna()
    table["outcome"] = table["outcome"].mask(clear & ~is_far_shifted(table), CLEAR)
    # Plots that overlap may claim one crown twice.
    beaten = table.sort_values("chance", ascending=False)["crown"].duplicated() & (
        table["crown"] >= 0
    )
    table.loc[beaten[beaten].index, ["crown", "outcome", "distance_m", "chance"]] = (
        -1,
        NO_CROWN,
        np.nan,
        np.nan,
    )
    return table


def with_review_fields(table: GeoDataFrame, reporter: Reporter) -> GeoDataFrame:
    if has_review_fields(table):
        missing = {
            name: None for name in ("confidence", "reviewer", "reviewed_at") if name not in table
        }
        return with_conditions(table.assign(**missing))
    fields: dict[str, object] = {
        "species": None,
        "predicted_species": None,
        "confidence": np.nan,
        "status": PREDICTED,
        "reviewer": None,
        "reviewed_at": None,
    }
    if column := next((name for name in table.columns if name.casefold() == "species"), None):
        fields["species"] = codes = vouched_codes(table, column)  # the user's own labels
        fields["status"] = np.select(
            [codes.notna(), review_status(table) == REJECTED], [CONFIRMED, REJECTED], PREDICTED
        )
    table = making_room(table, [*fields, "predicted_condition"], reporter)
    return with_conditions(table.assign(**fields))


def labelled_by(table: GeoDataFrame, stems: pd.DataFrame, name: str) -> GeoDataFrame:
    """A stem never overrules a person: where they differ, the match is doubtful."""
    texts = ["species", "predicted_species", "status", "reviewer", "reviewed_at"]
    table = table.astype(dict.fromkeys(texts, "string") | {"confidence": float})
    own = stems[stems["crown"] >= 0].reset_index(names="stem").set_index("crown")
    status, theirs = table["status"][own.index], tidy_codes(table["species"][own.index])
    # Its own earlier labels are no person's, so a corrected file replaces them.
    by_person = ~table["reviewer"][own.index].fillna("").str.startswith(f"{name}: ")
    named = by_person & status.isin(VOUCHED) & theirs.notna() & ~theirs.isin(NOT_A_SPECIES)
    keys = [codes.fillna("").map(code_key) for codes in (theirs, own["species"])]
    differs = named & (keys[0] != keys[1]) & (keys[1] != TREE)
    condition = table["condition"][own.index]
    judged = status.isin(VOUCHED) | (condition != table["predicted_condition"][own.index])
    other_health = own["condition"].notna() & (own["condition"].isin([DEAD]) != (condition == DEAD))
    differs |= by_person & judged & other_health
    own["outcome"] = own["outcome"].mask(
        differs | (outline_status(table)[own.index] == BAD), DOUBTFUL
    )
    stems.loc[own["stem"], "outcome"] = own["outcome"].to_numpy()

    new = own[(own["outcome"] == CLEAR) & ~named]
    expected = (table["predicted_species"][new.index] == new["species"]).fillna(False)
    table.loc[new.index, "species"] = new["species"]
    table.loc[new.index, "condition"] = new["condition"].where(other_health, condition)
    table.loc[new.index, "status"] = np.where(expected, CONFIRMED, CORRECTED)
    table.loc[new.index, "reviewer"] = f"{name}: " + new["id"]
    table.loc[new.index, "reviewed_at"] = now()
    to_review = (own["outcome"] == DOUBTFUL) & (status == PREDICTED) & own["species"].notna()
    table.loc[own.index[to_review], "confidence"] = 0
    listed = own[["id", "species", "condition", "outcome", "chance", "distance_m"]].set_axis(
        LISTED_FIELDS, axis=1
    )
    earlier = table.reindex(columns=list(LISTED_FIELDS))  # from another file of stems
    return table.assign(
        **pd.concat([earlier.drop(own.index), listed]).astype(
            dict.fromkeys(LISTED_FIELDS[:4], "string")
        )
    )


def in_legend(codes: pd.Series, legend: Legend) -> tuple[pd.Series, list[str]]:
    """Spell the codes or names as the legend does, and list those that it lacks."""
    entries = {code: class_named(legend, code) for code in codes.dropna().unique()}
    unknown = sorted(
        code for code, entry in entries.items() if not entry and code not in NOT_A_SPECIES
    )
    return codes.map(
        {code: entry.code if entry else code for code, entry in entries.items()}
    ).astype("string"), unknown


def likely_typos(codes: pd.Series, unknown: list[str], legend: Legend) -> dict[str, str]:
    """Give what each rare, unknown code was probably meant to be: a class, or a much commoner code."""
    counts, typos = codes.value_counts(), {}
    for code in unknown:
        others = [*counts.index[RARE * counts >= counts[code]]]
        others += [entry.code for entry in legend if counts[code] == 1]
        keys = {code_key(other): other for other in others}
        # Numbered codes, such as "sp 11" and "sp 12", are alike on purpose.
        alike = get_close_matches(code_key(code), keys, 1, MISSPELT)
        if alike and not any(map(str.isdigit, code)):
            typos[code] = keys[alike[0]]
    return typos
