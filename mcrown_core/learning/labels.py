"""The species that people gave, from a layer as they saved it."""

import pandas as pd
from geopandas import GeoDataFrame

from ..contract.legend import DEAD, NOT_A_SPECIES
from ..contract.project import BAD, CONFIRMED, CORRECTED, PREDICTED, REJECTED, VOUCHED


def has_review_fields(table: GeoDataFrame) -> bool:
    """True of our own layers. Another layer's `status` may mean anything."""
    return {"species", "predicted_species", "status"} <= set(table.columns)


def true_status(table: GeoDataFrame) -> pd.Series:
    """Outside a project, a species that was typed over a prediction leaves its status behind."""
    typed = table["species"].fillna("").ne(table["predicted_species"].fillna(""))
    status = table["status"].where(table["status"].isin([*VOUCHED, REJECTED]), PREDICTED)
    return status.mask(typed & status.eq(PREDICTED) & table["species"].notna(), CORRECTED)


def tidy_codes(typed: pd.Series) -> pd.Series:
    """One spelling for each code, and NA for blanks. Case and outer spaces do not count."""
    values = typed.convert_dtypes()  # 3.0 is the code 3
    codes = values.astype("string").str.strip().replace("", pd.NA)
    folded = codes.str.casefold()
    spelling = codes.groupby(folded).agg(lambda spellings: spellings.mode().iloc[0]).to_dict()
    return folded.map(spelling | {code: code for code in (DEAD, *NOT_A_SPECIES)})


def _words(table: GeoDataFrame, name: str) -> pd.Series:
    """A field in lower case, however its name is spelt, or blanks."""
    column = next((table[c] for c in table.columns if str(c).casefold() == name), None)
    values = pd.Series(column, table.index, "string")
    return values.str.strip().str.casefold().fillna("")


def review_status(table: GeoDataFrame) -> pd.Series:
    """Polygons that say nothing of a review were all vouched for."""
    if has_review_fields(table):
        return true_status(table)
    status = _words(table, "status")
    ours = status.isin([*VOUCHED, REJECTED, PREDICTED])
    return status.where(ours, PREDICTED if ours.any() else CONFIRMED)


def outline_status(table: GeoDataFrame) -> pd.Series:
    return _words(table, "outline")


def vouched_codes(table: GeoDataFrame, field: str) -> pd.Series:
    """One code a row, or NA where no person gave one."""
    status = review_status(table)
    trusted = status.isin(VOUCHED)
    if has_review_fields(table) and field != "species":  # the model's field, or the user's own
        trusted = (status != REJECTED) & (field not in ("predicted_species", "runner_up"))
    return tidy_codes(table[field]).where(trusted & (outline_status(table) != BAD))


def species_codes(table: GeoDataFrame, field: str) -> pd.Series:
    """One code a row, or NA where the row teaches no species."""
    codes = vouched_codes(table, field)
    return codes.mask(codes.isin(NOT_A_SPECIES))
