"""Crowns summed by stand and species."""

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from ..contract.legend import CANOPY, DEAD, NOT_A_SPECIES, Legend, class_of
from ..geo.grid import Geometries

M2_PER_HA = 10_000
MEASURED_SHARE = 0.5  # of the crowns must have a height, or theirs is not taken for the stand's


def stands_of(index: shapely.STRtree, stands: Geometries) -> NDArray[np.intp]:
    """Give (2, pairs) of stand and crown. A centre on a shared boundary goes to the first stand only."""
    centres = index.geometries
    stand, crown = index.query(stands)
    shapely.prepare(stands)
    inside = shapely.contains_properly(stands[stand], centres[crown])
    homeless = np.ones(len(centres), bool)
    homeless[crown[inside]] = False
    rim = np.flatnonzero(homeless[crown])
    rim = rim[shapely.intersects(stands[stand[rim]], centres[crown[rim]])]
    inside[rim[np.unique(crown[rim], return_index=True)[1]]] = True
    return np.array([stand[inside], crown[inside]])


def apportioned(shares: pd.Series, groups: pd.Series, total: int) -> pd.Series:
    """Give whole numbers that add up to `total` in each group, by the largest remainders."""
    exact = (total * shares / shares.groupby(groups).transform("sum")).round(9)
    whole = np.floor(exact)
    left = total - whole.groupby(groups).transform("sum")
    ranks = (exact - whole).groupby(groups).rank(method="first", ascending=False)
    return (whole + (ranks <= left)).astype("Int64")


def names_of(codes: pd.Series, legend: Legend) -> pd.Series:
    """Give each code's name in the legend, or else the code itself."""
    entries = {code: class_of(legend, code) for code in codes.dropna().unique()}
    names = {code: entry.name if entry else code for code, entry in entries.items()}
    return codes.map(names).astype("string")


def _figures(sums: pd.DataFrame, imaged_ha: pd.Series, canopy_m2: pd.Series) -> pd.DataFrame:
    imaged_ha = imaged_ha.where(imaged_ha > 0)
    measured = sums["measured"].where(sums["measured"] >= MEASURED_SHARE * sums["pieces"])
    figures = {
        "crowns": sums["crowns"].astype(int),
        "crowns_per_ha": (sums["crowns"] / imaged_ha).round(1),
        "crown_area_m2": sums["area"].round(1),
        "canopy_share_pct": (100 * sums["canopy"] / canopy_m2).round(1),
        "cover_pct": (100 * sums["canopy"] / M2_PER_HA / imaged_ha).round(1),
        "mean_diameter_m": (sums["diameter"] / sums["crowns"]).round(2),
        "mean_height_m": (sums["height"] / measured).round(1),
        "reviewed_pct": (100 * sums["reviewed"] / sums["pieces"]).round(1),
    }
    return pd.DataFrame(figures)


def stand_tables(
    members: pd.DataFrame, stands: pd.DataFrame, legend: Legend
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Give one table by stand and species, and one by stand. The index of both is the stand's number.

    `members` has `stand`, `species`, `dead`, `area`, `crowns` (0 for cover), `height` and `reviewed`.
    `stands` has `stand`, `area_ha`, `imaged_ha` and `other_canopy_m2`, by the numbers in `members`.

    As on the map, the dead have one row, and so has the canopy outside crowns. A species' own row
    also says how many of those dead are of that species.
    """
    other = stands["other_canopy_m2"][stands["other_canopy_m2"] > 0]
    named = members[members["dead"] & ~members["species"].isin(NOT_A_SPECIES)]
    kinds = (
        members.drop(columns="dead").assign(
            species=members["species"].mask(members["dead"], DEAD),
            canopy=members["area"],
            pieces=1,
            diameter=members["crowns"] * 2 * np.sqrt(members["area"] / np.pi),
            measured=members["height"].notna() * 1,
        ),
        named[["stand", "species"]].assign(dead_crowns=named["crowns"], dead_area=named["area"]),
        pd.DataFrame({"stand": other.index, "species": CANOPY, "canopy": other.to_numpy()}),
    )
    counted = dict.fromkeys(("crowns", "area", "canopy", "dead_crowns", "dead_area"), 0)
    sums = pd.concat(kinds).groupby(["stand", "species"]).sum(min_count=1)
    sums = sums.fillna(counted).reset_index()
    sums = sums.sort_values(["stand", "area"], ascending=[True, False], ignore_index=True)
    number, species = sums.pop("stand"), sums.pop("species").astype("string")
    totals = sums.groupby(number).sum(min_count=1).reindex(stands.index).fillna(counted)

    def by_stand(values: pd.Series) -> pd.Series:
        return values.groupby(number).sum().reindex(stands.index, fill_value=0)

    whole = stands.assign(unimaged_ha=(stands["area_ha"] - stands["imaged_ha"]).clip(0)).round(4)
    whole["unknown_area_m2"] = by_stand(sums["area"][species.isin(NOT_A_SPECIES)]).round(1)
    whole["dead_pct"] = (100 * by_stand(sums["crowns"][species == DEAD]) / totals["crowns"]).round(
        1
    )
    rows = _figures(sums, number.map(stands["imaged_ha"]), number.map(totals["canopy"]))
    rows["dead_crowns"] = sums["dead_crowns"].astype("Int64")
    rows["dead_area_m2"] = sums["dead_area"].round(1)
    living = sums["area"][~species.isin([DEAD, *NOT_A_SPECIES]) & (sums["area"] > 0)]
    for name, total in (("composition_pct", 100), ("composition_tenths", 10)):
        rows[name] = apportioned(living, number[living.index], total)
    rows.insert(0, "species", species)

    main = rows[rows["composition_tenths"].fillna(0) > 0]
    summary = whole.join(
        _figures(totals, stands["imaged_ha"], totals["canopy"]).drop(columns="canopy_share_pct")
    )
    summary["main_species"] = main["species"].groupby(number).first()
    spellings = {
        "composition": main["species"],
        "composition_names": names_of(main["species"], legend),
    }
    for column, words in spellings.items():
        parts = main["composition_tenths"].astype("string") + " " + words + ", "
        summary[column] = parts.groupby(number).sum().str.removesuffix(", ")
    rows = (
        whole.join(rows.set_axis(number))
        .fillna({"crowns": 0, "crown_area_m2": 0})
        .astype({"crowns": int})
    )
    first = ["stand", "species", *rows.columns.drop([*whole.columns, "species"])]
    return rows[[*first, *whole.columns.drop("stand")]], summary


def with_species_figures(
    rows: pd.DataFrame, totals: pd.DataFrame, figures: pd.DataFrame
) -> pd.DataFrame:
    """Add columns that are indexed by stand and species. A species without crowns gets a new row."""
    of_stand = ["stand", *rows.loc[:, "area_ha":"dead_pct"].columns]
    rows = rows.set_index([rows.index.rename("number"), "species"], drop=False)
    rows = rows.reindex(rows.index.union(figures.index, sort=False)).join(figures)
    rows["species"] = rows.index.get_level_values("species").astype("string")
    rows = rows.droplevel("species").sort_index(kind="stable")
    rows[of_stand] = totals[of_stand].loc[rows.index]
    # A stand without crowns had one blank row, which it needs no longer if it has others.
    rows = rows[rows["species"].notna() | ~rows.index.duplicated(keep=False)]
    return rows.fillna({"crowns": 0, "crown_area_m2": 0}).astype({"crowns": int})
