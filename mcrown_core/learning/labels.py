"""The species that people gave, from a layer as they saved it."""

import pandas as pd
from geopandas import GeoDataFrame

from ..contract.legend import DEAD, NOT_A_SPECIES
from ..contract.project import BAD, CORRECTED, PREDICTED, REJECTED, VOUCHED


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


def species_codes(table: GeoDataFrame, field: str) -> pd.Series:
    """One code a row, or NA where the row teaches no species."""
    codes = tidy_codes(table[field])
    codes = codes.mask(codes.isin(NOT_A_SPECIES))
    if has_review_fields(table):
        if field in ("species", "predicted_species", "runner_up"):
            codes = codes.where(true_status(table).isin(VOUCHED) & (field == "species"))
        codes = codes.mask((table["status"] == REJECTED) | (table.get("outline") == BAD))
    return codes
