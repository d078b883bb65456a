"""Adding a round of labels to those that a tile set holds already."""

import os
from dataclasses import replace
from pathlib import Path

import geopandas
import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.legend import Legend, LegendClass, class_of, extended
from ..geo.vectors import file_of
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


def _relative(path: str | Path, start: str | Path) -> str:
    try:
        return Path(os.path.relpath(path, start)).as_posix()
    except ValueError:  # on another drive
        return Path(path).as_posix()


def _is_earlier_version(old: GeoDataFrame, new: GeoDataFrame, source: str, relative: str) -> bool:
    """Tell whether one file's stored labels came from the file that is exported now.

    That file lies where it did, or has moved together with the tile set. If it has moved alone, it
    is gone from its place, and is known by its labels. A colleague's copy is none of these.
    """
    if old["source"].iloc[0] == source or old["relative"].iloc[0] == relative:
        return True
    before, now = (set(t.geometry[t["role"] != Role.IGNORED].to_wkb()) for t in (old, new))
    alike = len(before & now) > min(len(before), len(now)) / 2
    return alike and not file_of(old["source"].iloc[0]).exists()


def with_earlier_rounds(
    new: GeoDataFrame, source: str, stored: Path, image: str, image_before: str
) -> GeoDataFrame:
    """A file replaces all that it said before. Another file's labels stay, unless it judges them.

    `image` is the orthophoto's path, and `image_before` was its path at the last export.
    """
    relative = _relative(source, stored)
    new = new.assign(source=source, relative=relative)
    if not stored.exists():
        return new
    old = geopandas.read_file(stored).set_crs(new.crs, allow_override=True)
    if "relative" not in old:  # version 0.2 kept none, so the set is taken to move with its image
        stored_before = Path(image_before, _relative(stored, image))
        old["relative"] = [_relative(path, stored_before) for path in old["source"]]
    for _, labels in old.groupby("source"):
        if _is_earlier_version(labels, new, source, relative):
            old = old.drop(labels.index)
    before, now = old.geometry.to_numpy(), new.geometry.to_numpy()
    mine, theirs = shapely.STRtree(now).query(before, "intersects")
    shared = shapely.area(shapely.intersection(before[mine], now[theirs]))
    same = shared > SAME_TREE * np.minimum(shapely.area(before[mine]), shapely.area(now[theirs]))
    old_role, new_role = old["role"].to_numpy()[mine], new["role"].to_numpy()[theirs]
    same &= old_role != Role.COMPLETE
    # A complete area drops the crowns that it lacks, but not one that it holds as unreviewed.
    unjudged = np.isin(mine, mine[same & (new_role == Role.IGNORED)]) & (new_role <= Role.IGNORED)
    return pd.concat([old.drop(old.index[mine[same & ~unjudged]]), new], ignore_index=True)
