"""Mortality, removals and new trees since the earlier flight, by stand and species."""

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.change_layer import (
    CHANGES,
    CHANGES_FILE,
    DIED,
    GONE,
    NEW,
    NOT_IMAGED,
    SAME,
    UNCERTAIN,
    flights_of,
)
from ..contract.legend import DEAD, UNKNOWN, current_code
from ..contract.project import REJECTED
from ..contract.traits import CONDITION_TRAIT
from ..geo.grid import Geometries
from ..project.project import Project
from ..project.table import crowns_in
from .stand_table import stands_of, with_species_figures

COUNTED = (DIED, GONE, NEW, UNCERTAIN)


def _trees(project: Project) -> GeoDataFrame:
    """Read the changes, with what the review of the crowns has said since. Unseen trees are left out."""
    fields = [
        "change",
        "species",
        "condition_before",
        "area_before_m2",
        "area_after_m2",
        "reviewer",
    ]
    trees = crowns_in(project.path.with_name(CHANGES_FILE), layer=CHANGES, columns=fields)
    today = project.crowns(columns=["species", "status", "condition"], ignore_geometry=True)
    today = today.reindex(trees.index)
    species = today["species"].fillna(trees["species"]).fillna(UNKNOWN)
    trees["species"] = species.map(
        {code: current_code(project.legend, code) for code in set(species)}
    )
    trees["before"] = (trees["area_before_m2"].notna() | trees["change"].isin([SAME, DIED])) & (
        trees["change"] != NEW
    )
    trees["living"] = trees["before"] & ~trees["condition_before"].isin([DEAD])
    # Only a person's word on the condition counts, as a round of Learn may predict it anew.
    given = project.crowns(where=CONDITION_TRAIT.labelled, ignore_geometry=True).index
    is_dead, labelled = today["condition"].isin([DEAD]), trees.index.isin(given)
    watched = trees["living"] & trees["area_before_m2"].notna()
    trees.loc[labelled & is_dead & watched, "change"] = DIED
    trees.loc[labelled & ~is_dead & (trees["change"] == DIED), "change"] = SAME
    return trees[(trees["change"] != NOT_IMAGED) & ~today["status"].isin([REJECTED])]


def _figures(sums: pd.DataFrame) -> pd.DataFrame:
    """Mortality is of the trees that were alive, and removal is of all that stood."""
    figures = {"crowns_before": sums["before"].astype(int)}
    figures |= {f"{change}_crowns": sums[change].astype(int) for change in COUNTED}
    figures |= {f"{change}_area_m2": sums[f"{change}_m2"].round(1) for change in COUNTED[:3]}
    for name, part, whole in (("mortality", DIED, "living"), ("removal", GONE, "before")):
        figures[f"{name}_pct"] = (100 * sums[part] / sums[whole].replace(0, np.nan)).round(1)
    changed = sums[list(COUNTED)].sum(axis=1).replace(0, np.nan)
    figures["changes_settled_pct"] = (100 * sums["settled"] / changed).round(1)
    return pd.DataFrame(figures)


def with_changes(
    rows: pd.DataFrame, totals: pd.DataFrame, project: Project | None, outlines: Geometries
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Add the columns, if the map follows an earlier one. A species that is all gone gets a row too.

    Both tables are indexed by the stand's number. A tree counts under its species, also if it died.
    """
    if not project or not flights_of(project.path):
        return rows, totals
    trees = _trees(project)
    number, tree = stands_of(shapely.STRtree(shapely.centroid(trees.geometry.to_numpy())), outlines)
    trees = trees.iloc[tree].reset_index(drop=True)
    areas = trees["area_before_m2"].mask(trees["change"] == NEW).fillna(trees["area_after_m2"])
    counts = trees[["before", "living"]].assign(
        settled=trees["reviewer"].notna() & trees["change"].isin(COUNTED),
        **{change: trees["change"] == change for change in COUNTED},
        **{f"{change}_m2": areas.where(trees["change"] == change, 0) for change in COUNTED},
    )
    keys = ["number", "species"]
    sums = counts.astype(float).assign(number=number, species=trees["species"]).groupby(keys).sum()

    listed = pd.MultiIndex.from_arrays([rows.index, rows["species"]], names=keys)
    every = sums.reindex(listed.union(sums.index, sort=False), fill_value=0)
    by_stand = sums.groupby("number").sum().reindex(totals.index, fill_value=0)
    return with_species_figures(rows, totals, _figures(every)), totals.join(_figures(by_stand))
