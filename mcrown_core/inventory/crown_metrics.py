"""What the crowns say of a unit of ground, which is a cell of a field plot, a plot or a stand.

A table of crowns here has `unit`, `species`, `area`, `height`, and `crowns`, which is 1 for a tree
and 0 for an area of canopy. It may have columns of APPEARANCE. `hectares` gives the area of each unit.
"""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .stand_table import M2_PER_HA, MEASURED_SHARE

TOP_PER_HA = 100  # The top height is the mean height of so many of the largest trees.
HEIGHT, APPEARANCE = "height", "appearance"  # Not every unit has these groups of metrics.
COVER, WIDTH = ("cover", "share"), ("crown size", "log width")
MEAN_HEIGHT, TOP_HEIGHT = (HEIGHT, "mean"), (HEIGHT, "top")


def top_heights(crowns: pd.DataFrame, hectares: NDArray[np.float64], *by: str) -> pd.Series:
    """Give the top height by unit and any other columns.

    The crowns that have a height stand for those that have none, if they are enough.
    """
    share = TOP_PER_HA * hectares / np.bincount(crowns["unit"], minlength=len(hectares)).clip(1)
    known = crowns["height"].notna()
    measured = crowns[known & (known.groupby(crowns["unit"]).transform("mean") >= MEASURED_SHARE)]
    groups = measured.groupby(["unit", *by])["height"]
    wanted = np.ceil(share[measured["unit"]] * groups.transform("size"))
    tallest = measured[groups.rank(ascending=False, method="first") <= wanted]
    return tallest.groupby(["unit", *by])["height"].mean()


def crown_metrics(
    crowns: pd.DataFrame, hectares: NDArray[np.float64], classes: list[str]
) -> pd.DataFrame:
    """Give a row for each unit, with columns named (group, metric).

    All but the cover and the top height are means over the canopy's area, so they hardly change if
    the map misses some crowns.
    """
    unit, area, height = (crowns[name].to_numpy() for name in ("unit", "area", "height"))
    is_tree = crowns["crowns"].to_numpy() > 0
    tree_area = area * is_tree

    def total(values: NDArray) -> pd.Series:
        return pd.Series(np.bincount(unit, values, len(hectares)), dtype=float)

    canopy, outlined = total(area), total(tree_area)
    tops = top_heights(crowns[is_tree], hectares).reindex(canopy.index)
    measured = total(tree_area * np.isfinite(height)).where(tops.notna())
    columns = {
        COVER: canopy / M2_PER_HA / hectares,
        WIDTH: np.log(total(tree_area**1.5) / outlined),
        ("crown size", "count"): total(is_tree) / outlined,
        MEAN_HEIGHT: total(tree_area * np.nan_to_num(height)) / measured,
        TOP_HEIGHT: tops,
    }
    for code in classes:
        columns["species", code] = total(area * (crowns["species"] == code).to_numpy(bool)) / canopy
    if len((looks := crowns.filter(like=APPEARANCE)).columns):
        described = total(area * looks.iloc[:, 0].notna().to_numpy())
        described = described.where(described >= MEASURED_SHARE * outlined)
        for name, values in looks.items():
            columns[APPEARANCE, name] = total(area * np.nan_to_num(values.to_numpy())) / described
    return pd.DataFrame(columns)
