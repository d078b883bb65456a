"""Adding a round of labels to those that a tile set holds already."""

from dataclasses import replace
from pathlib import Path

import geopandas
import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.legend import Legend, LegendClass, class_of, extended
from ..project.truth import Role

SAME_TREE = 0.5  # of the smaller of two crowns, that they share


def grown_legend(legend: Legend, project: Legend, codes: list[str]) -> Legend:
    """A set's ids never change. A class that was renamed or merged since takes its new code."""
    if not legend:
        legend = project
    renamed = (
        replace(now, id=entry.id) if (now := class_of(project, entry.code)) else entry
        for entry in legend
    )
    added = (class_of(project, code) or LegendClass.of_code(code) for code in sorted(codes))
    return extended(tuple(renamed), added)


def with_earlier_rounds(new: GeoDataFrame, source: str, stored: Path) -> GeoDataFrame:
    """A file replaces all that it said before. Another file's labels stay, unless it judges them."""
    new = new.assign(source=source)
    if not stored.exists():
        return new
    old = geopandas.read_file(stored).set_crs(new.crs, allow_override=True)
    old = old[old["source"] != source]
    before, now = old.geometry.to_numpy(), new.geometry.to_numpy()
    mine, theirs = shapely.STRtree(now).query(before, "intersects")
    shared = shapely.area(shapely.intersection(before[mine], now[theirs]))
    same = shared > SAME_TREE * np.minimum(shapely.area(before[mine]), shapely.area(now[theirs]))
    was, said = old["role"].to_numpy()[mine], new["role"].to_numpy()[theirs]
    same &= was != Role.COMPLETE
    # A complete area drops the crowns that it lacks, but not one that it holds as unreviewed.
    unjudged = np.isin(mine, mine[same & (said == Role.IGNORED)]) & (said <= Role.IGNORED)
    return pd.concat([old.drop(old.index[mine[same & ~unjudged]]), new], ignore_index=True)
