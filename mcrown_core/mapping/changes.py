"""Work out what a run does to a project that exists: which crowns go, and which come."""

from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

import geopandas
import numpy as np
import shapely
from geopandas import GeoDataFrame

from ..contract.merge import OutputFolder, replaceable
from ..contract.project import COMPLETE_AREAS, CROWNS, ProjectState, connected
from ..crowns.project_file import complete_project, crowns_in
from ..crowns.table import COLUMN_TYPES, empty_table, in_legend, measured
from ..geo.grid import Bounds
from ..geo.regions import holds
from ..geo.vectors import write_layer
from .windows import BLOCK, Plan

MIN_REMAINDER = 0.5  # of a new crown, after giving way; with less it was the same tree


@dataclass(frozen=True)
class Changes:
    replaced: frozenset[int] = frozenset()
    kept: int = 0  # crowns in the region that a person has worked on
    added: int = 0


def standing_crowns(project: Path, bounds: Bounds, replaced: Container[int]) -> GeoDataFrame:
    """The project's crowns there that a run leaves in place."""
    old = crowns_in(project, bounds)
    return old[np.array([fid not in replaced for fid in old.index], bool)]


def giving_way(new: GeoDataFrame, standing: GeoDataFrame) -> GeoDataFrame:
    """Trim new crowns to the ground that standing ones leave, and drop those with little left."""
    outlines = new.geometry.to_numpy().copy()
    areas, obstacles = shapely.area(outlines), shapely.make_valid(standing.geometry.to_numpy())
    for mine, theirs in shapely.STRtree(obstacles).query(outlines, "intersects").T:
        pieces = shapely.get_parts(outlines[mine].difference(obstacles[theirs]))
        outlines[mine] = max(pieces, key=shapely.area, default=shapely.Polygon())
    return new.set_geometry(outlines, crs=new.crs)[shapely.area(outlines) >= MIN_REMAINDER * areas]


def stage_changes(
    folder: OutputFolder, predicted: Path, plan: Plan, state: ProjectState
) -> Changes:
    """Write `folder.changes`, a block at a time. The project itself is only read."""
    blocks = [plan.grid.bounds(box) for box in plan.box.tiles(BLOCK)]
    with connected(folder.project) as database:
        untouched = replaceable(database)
    # A person has said that these hold no other trees.
    complete = geopandas.read_file(folder.project, layer=COMPLETE_AREAS).make_valid().union_all()
    in_region: set[int] = set()
    replaced: set[int] = set()
    for bounds in blocks:
        for ids, where in ((in_region, None), (replaced, untouched)):
            old = crowns_in(folder.project, bounds, where)
            ids.update(old.index[holds(plan.region, old.geometry.to_numpy())].tolist())

    write_layer(empty_table(plan.grid), folder.changes, CROWNS, geometry_type="MultiPolygon")
    done: set[int] = set()
    added = 0
    for bounds in blocks:
        new = crowns_in(predicted, bounds)
        new = new[[fid not in done for fid in new.index]] if len(new) else new
        if new.empty:
            continue
        done.update(new.index.tolist())
        standing = standing_crowns(folder.project, new.total_bounds, replaced)
        new = giving_way(new[~holds(complete, new.geometry.to_numpy())], standing)
        new = measured(in_legend(new, state.legend), plan.grid, state.legend).astype(COLUMN_TYPES)
        write_layer(new, folder.changes, CROWNS, append=True, promote_to_multi=True)
        added += len(new)

    complete_project(folder.changes, plan.grid, state.image, state.legend)
    with connected(folder.changes) as database:
        database.executescript("BEGIN; CREATE TABLE replaced (id INTEGER PRIMARY KEY);")
        database.executemany("INSERT INTO replaced VALUES (?)", zip(replaced))
        database.execute("UPDATE project SET revision = ?", (state.revision,))
        database.execute("COMMIT")
    return Changes(frozenset(replaced), len(in_region - replaced), added)
