"""Work out what a run does to a project that exists: which crowns go, and which come."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

import geopandas
import pyogrio
import shapely
from geopandas import GeoDataFrame

from ..contract.merge import OutputFolder, replaceable
from ..contract.project import COMPLETE_AREAS, CROWNS, LISTED, ProjectState, connected
from ..geo.grid import Bounds
from ..geo.regions import holds
from ..geo.vectors import write_layer
from ..inference.windows import Plan
from .project_file import complete_project, crowns_in
from .table import COLUMN_TYPES, empty_table, in_legend, measured

PAGE = 5000  # crowns
MIN_REMAINDER = 0.5  # of a new crown, after giving way; with less it was the same tree


def standing_crowns(folder: OutputFolder, bounds: Bounds) -> GeoDataFrame:
    """The project's crowns there that the staged run leaves in place."""
    old = crowns_in(folder.project, bounds, columns=["species", "status"])
    with connected(folder.changes) as database:
        ids = (json.dumps(old.index.tolist()),)
        going = database.execute(f"SELECT id FROM replaced WHERE id IN {LISTED}", ids)  # nosec B608
        return old.drop([fid for (fid,) in going])


def giving_way(new: GeoDataFrame, standing: GeoDataFrame) -> GeoDataFrame:
    """Trim new crowns to the ground that standing ones leave, and drop those with little left."""
    outlines = new.geometry.to_numpy().copy()
    areas, obstacles = shapely.area(outlines), shapely.make_valid(standing.geometry.to_numpy())
    for mine, theirs in shapely.STRtree(obstacles).query(outlines, "intersects").T:
        pieces = shapely.get_parts(outlines[mine].difference(obstacles[theirs]))
        outlines[mine] = max(pieces, key=shapely.area, default=shapely.Polygon())
    return new.set_geometry(outlines, crs=new.crs)[shapely.area(outlines) >= MIN_REMAINDER * areas]


def stage_changes(
    folder: OutputFolder, plan: Plan, state: ProjectState, check_cancelled: Callable[[], None]
) -> tuple[int, int]:
    """Write `folder.changes`, a block at a time. The project itself is only read.

    Gives the crowns added, and those in the region that stay because a person has worked on them.
    """
    blocks = [plan.grid.bounds(block.core) for block in plan.blocks]
    # A person has said that these hold no other trees.
    complete = geopandas.read_file(folder.project, layer=COMPLETE_AREAS).make_valid().union_all()
    write_layer(empty_table(plan.grid), folder.changes, CROWNS, geometry_type="MultiPolygon")
    kept: set[int] = set()
    with connected(folder.changes) as changes:
        changes.executescript("BEGIN; CREATE TABLE replaced (id INTEGER PRIMARY KEY);")
        for bounds in blocks:
            check_cancelled()
            old = crowns_in(folder.project, bounds, columns=[])
            ids = old.index[holds(plan.region, old.geometry.to_numpy())].tolist()
            with connected(folder.project) as project:
                query = f"SELECT fid FROM crowns WHERE fid IN {LISTED} AND {replaceable(project)}"  # nosec B608
                going = project.execute(query, (json.dumps(ids),)).fetchall()
            changes.executemany("INSERT OR IGNORE INTO replaced VALUES (?)", going)
            kept |= set(ids) - {fid for (fid,) in going}
        changes.execute("COMMIT")

    added = 0
    for new in _pages(folder.predicted):
        check_cancelled()
        standing = standing_crowns(folder, new.total_bounds)
        fitted = giving_way(new[~holds(complete, new.geometry.to_numpy())], standing)
        fitted = measured(in_legend(fitted, state.legend), plan.grid, state.legend)
        write_layer(
            fitted.astype(COLUMN_TYPES), folder.changes, CROWNS, append=True, promote_to_multi=True
        )
        added += len(fitted)

    complete_project(folder.changes, plan.grid, state.image, state.legend)
    with connected(folder.changes) as changes:
        changes.execute("UPDATE project SET revision = ?", (state.revision,))
    return added, len(kept)


def _pages(path: Path) -> Iterator[GeoDataFrame]:
    """Neighbours are numbered together, so a page covers little ground."""
    for last in range(0, pyogrio.read_info(path, layer=CROWNS)["features"], PAGE):
        yield geopandas.read_file(
            path, layer=CROWNS, where=f"fid > {last} AND fid <= {last + PAGE}"
        )
