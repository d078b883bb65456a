"""The one rule for which labels count, for a project and for any layer as people saved it."""

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.codes import code_key, tidy_code
from ..contract.legend import ALIVE, DEAD, ENOUGH_EXAMPLES, NOT_A_SPECIES, TREE, Legend, class_of
from ..contract.messages import Message
from ..contract.project import BAD, CONFIRMED, CORRECTED, PREDICTED, REJECTED, VOUCHED
from ..contract.reporting import RefusalError
from ..geo.grid import Geometries

MODELS_FIELDS = ("predicted_species", "runner_up", "predicted_condition")
POINT_RADIUS_M = 1.0  # a labelled point stands for this much crown


def as_crowns(shapes: Geometries, unit_m: float) -> Geometries:
    """Points and lines get an area."""
    crowns, thin = shapes.copy(), shapely.area(shapes) == 0
    crowns[thin] = shapely.buffer(shapes[thin], POINT_RADIUS_M / unit_m)
    return crowns


def has_review_fields(table: GeoDataFrame) -> bool:
    """True of our own layers. Another layer's `status` may mean anything."""
    return {"species", "predicted_species", "status"} <= set(table.columns)


def refuse_sample(table: GeoDataFrame, source: str) -> None:
    """By its fields, so that a copy or a selection of one is known too."""
    if {"sample_id", "first_by"} <= set(table.columns):
        raise RefusalError(Message.SAMPLE_IS_BLIND, path=source)


def true_status(table: GeoDataFrame) -> pd.Series:
    """Outside a project, a species that was typed over a prediction leaves its status behind."""
    typed = table["species"].fillna("").ne(table["predicted_species"].fillna(""))
    status = table["status"].where(table["status"].isin([*VOUCHED, REJECTED]), PREDICTED)
    return status.mask(typed & status.eq(PREDICTED) & table["species"].notna(), CORRECTED)


def tidy_codes(typed: pd.Series, legend: Legend = ()) -> pd.Series:
    """One spelling for each code: the legend's, or else the commonest. Placeholders become NA."""
    rows, values = pd.factorize(typed)
    texts = [
        entry.code if (entry := class_of(legend, text)) else tidy_code(text)
        for text in map(str, values)
    ]
    uses = pd.Series(np.bincount(rows[rows >= 0], minlength=len(texts))).groupby(texts).sum()
    spelling = {code_key(text): text for text in uses[::-1].sort_values(kind="stable").index}
    spelling |= {"": None} | {code: code for code in (ALIVE, DEAD, *NOT_A_SPECIES)}
    codes = pd.array([spelling[code_key(text)] for text in texts], "string")
    return pd.Series(codes.take(rows, allow_fill=True), typed.index)


def _words(table: GeoDataFrame, name: str) -> pd.Series:
    """A field in lower case, however its name is spelt, or blanks."""
    column = next((table[c] for c in table.columns if str(c).casefold() == name), None)
    rows, values = pd.factorize(pd.Series(column, table.index), use_na_sentinel=False)
    words = pd.Series(values, dtype="string").str.strip().str.casefold().fillna("")
    return words.take(rows).set_axis(table.index)


def review_status(table: GeoDataFrame) -> pd.Series:
    """Polygons that say nothing of a review were all vouched for."""
    if has_review_fields(table):
        return true_status(table)
    status = _words(table, "status")
    ours = status.isin([*VOUCHED, REJECTED, PREDICTED])
    return status.where(ours, PREDICTED if ours.any() else CONFIRMED)


def is_dead(table: GeoDataFrame) -> pd.Series:
    """By its condition, or by its species, where version 1 and many people put it."""
    return ((_words(table, "condition") == DEAD) | (_words(table, "species") == DEAD)).astype(bool)


def with_conditions(table: GeoDataFrame) -> GeoDataFrame:
    """A layer with our review fields as a project has them, whoever last saved it."""
    table = table.rename(columns=lambda name: "condition" if name.lower() == "condition" else name)
    table["status"] = true_status(table)
    predictions = pd.Series(table.get("predicted_condition"), table.index)
    confirmed = predictions.isna() & (_words(table, "condition") != "") & predictions.notna().any()
    for prefix in ("", "predicted_"):
        species, condition = f"{prefix}species", f"{prefix}condition"
        named_dead = (_words(table, species) == DEAD).astype(bool)
        given = tidy_codes(pd.Series(table.get(condition), table.index))
        table[condition] = given.fillna(ALIVE).mask(named_dead, DEAD)
        table[species] = table[species].mask(named_dead, TREE)
    # A person who confirms a condition empties its prediction, and the two must go on differing.
    table["predicted_condition"] = table["predicted_condition"].mask(confirmed.astype(bool), "")
    return table


def species_and_classes(table: GeoDataFrame, legend: Legend) -> tuple[pd.Series, pd.Series]:
    """Each crown's species, reviewed or not, and its class on a map, where the dead stand apart."""
    column = next((table[name] for name in table.columns if name.casefold() == "species"), None)
    codes = tidy_codes(pd.Series(column, table.index), legend)
    return codes.replace(DEAD, TREE), codes.mask(is_dead(table), DEAD)


def outline_status(table: GeoDataFrame) -> pd.Series:
    return _words(table, "outline")


def vouched_codes(table: GeoDataFrame, field: str, legend: Legend = ()) -> pd.Series:
    """One code a row, or NA where no person gave one."""
    status = review_status(table)
    trusted = status.isin(VOUCHED)
    if has_review_fields(table) and field != "species":  # the model's field, or the user's own
        trusted = (status != REJECTED) & (field not in MODELS_FIELDS)
    return tidy_codes(table[field], legend).where(trusted & (outline_status(table) != BAD))


def vouched_classes(table: GeoDataFrame, codes: pd.Series) -> pd.Series:
    """The `vouched_codes`, with `dead` for each tree that a person marked or accepted as dead."""
    condition, predicted = _words(table, "condition"), _words(table, "predicted_condition")
    status = review_status(table)
    marked = (status == PREDICTED) & ("predicted_condition" in table) & (predicted != condition)
    vouched = (status.isin(VOUCHED) | marked | codes.notna()) & (outline_status(table) != BAD)
    return codes.mask((vouched & (condition == DEAD)).astype(bool), DEAD)


def species_codes(table: GeoDataFrame, field: str, legend: Legend = ()) -> pd.Series:
    """What each row teaches a species head, or NA.

    A dead spruce teaches spruce, and the model goes on telling the dead as it did. Only enough dead
    trees without a species make `dead` a class of the head, which then has all the dead.
    """
    codes = vouched_codes(table, field, legend)
    species = codes.mask(codes.isin([DEAD, *NOT_A_SPECIES]))
    dead = vouched_classes(table, codes).isin([DEAD])
    return species.mask(dead, DEAD) if (dead & species.isna()).sum() >= ENOUGH_EXAMPLES else species


def condition_codes(table: GeoDataFrame, field: str, legend: Legend = ()) -> pd.Series:
    """What each row teaches a condition head, or NA.

    Until there are enough dead trees, the model goes on telling the dead as it did.
    """
    codes = vouched_codes(table, field, legend)
    if field == "condition" and "predicted_condition" in table:  # the rule of `contract.traits`
        given = _words(table, field) != _words(table, "predicted_condition")
        given |= codes.isin([DEAD]) & review_status(table).isin(VOUCHED)
        codes = codes.where(given.astype(bool))
    codes = codes.mask(codes.isin(NOT_A_SPECIES))
    dead = codes.isin([DEAD])
    return codes if dead.sum() >= ENOUGH_EXAMPLES else codes.mask(dead)
