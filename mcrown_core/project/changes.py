"""Staging what a job does to a project, for `contract.merge.apply_changes` to carry out."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import pandas as pd
import pyogrio
import shapely
from geopandas import GeoDataFrame

from ..contract.change_layer import attach_changes
from ..contract.legend import Legend
from ..contract.merge import apply_changes
from ..contract.messages import Message
from ..contract.outputs import scratch_in
from ..contract.project import CROWNS, LISTED, connected, replaceable
from ..contract.reporting import RefusalError
from ..contract.steps import now
from ..geo.grid import Bounds, Grid
from ..geo.regions import holds
from .compose import PAINTED_FIELDS
from .project import Project
from .table import append_crowns, crowns_in, in_legend, measured, start_crowns

PAGE = 5000  # crowns
MIN_REMAINDER = 0.5  # of a new crown, after giving way; with less it was the same tree


class Changes:
    """A GeoPackage of what is to change. The project itself is only read."""

    def __init__(self, project: Project, path: Path) -> None:
        self.project, self.path, self._started = project, path, now()
        start_crowns(path, pyogrio.read_info(project.readable, layer=CROWNS)["crs"])
        with connected(path) as database:
            for table in ("removed", "updated", "conditioned", "disputed"):
                database.execute(f"CREATE TABLE {table} (fid INTEGER PRIMARY KEY)")

    def add(self, crowns: GeoDataFrame) -> None:
        """Add crowns. A row that has a `crown_id` gives that crown a new outline instead."""
        append_crowns(self.path, crowns)

    def remove(self, ids: list[int]) -> None:
        with connected(self.path) as database:
            query = "INSERT OR IGNORE INTO removed SELECT value FROM json_each(?)"
            database.execute(query, (json.dumps(ids),))

    def _store(self, table: str, rows: pd.DataFrame) -> None:
        with connected(self.path) as database:
            database.isolation_level = "DEFERRED"  # pandas then writes all rows in one transaction
            rows.to_sql(table, database, if_exists="replace", index=False)

    def update(self, fields: pd.DataFrame) -> None:
        """Set these fields of the crowns whose ids are the index. Call it once."""
        self._store("updated", fields.reset_index(names="fid"))

    def update_conditions(self, fields: pd.DataFrame) -> None:
        """As `update`, for predicted conditions. One that a person has given meanwhile stays."""
        self._store("conditioned", fields.reset_index(names="fid"))

    def dispute(self, rows: pd.DataFrame) -> None:
        """Add these rows to the table `disputes`. Call it once."""
        self._store("disputed", rows)

    def finish(self, action: str, classes: Legend, reviewer: str = "", **details: object) -> None:
        """Name the step for the history, and the classes that the legend must have."""
        plan = {
            "action": action,
            "reviewer": reviewer,
            "details": details,
            "classes": list(map(asdict, classes)),
            "revision": self.project.state.revision,
            "started": self._started,
        }
        self._store("plan", pd.DataFrame({"plan": [json.dumps(plan)]}))

    def standing(self, bounds: Bounds) -> GeoDataFrame:
        """The project's crowns there that are not removed."""
        old = self.project.crowns(bounds, columns=PAINTED_FIELDS)
        with connected(self.path) as database:
            query = f"SELECT fid FROM removed WHERE fid IN {LISTED}"  # nosec B608
            going = database.execute(query, (json.dumps(old.index.tolist()),))
            return old.drop([fid for (fid,) in going])


@contextmanager
def changing(project: Project) -> Iterator[Changes]:
    """Stage one step that can be undone. It is applied when the block ends without an error."""
    try:
        with scratch_in(project.folder.path) as scratch:
            changes = Changes(project, scratch / "changes.gpkg")
            yield changes
            apply_changes(project.path, changes.path)
    except OSError as error:
        raise RefusalError(Message.CANNOT_WRITE, path=project.folder.path, reason=error) from error


def giving_way(crowns: GeoDataFrame, others: GeoDataFrame, least_share: float) -> GeoDataFrame:
    """Trim crowns to the ground that the others leave, and drop those with too little left."""
    outlines = shapely.make_valid(crowns.geometry.to_numpy())
    areas, obstacles = shapely.area(outlines), shapely.make_valid(others.geometry.to_numpy())
    for mine, theirs in shapely.STRtree(obstacles).query(outlines, "intersects").T:
        rest = outlines[mine].difference(obstacles[theirs])
        if rest.area < (1 - 1e-9) * outlines[mine].area:
            pieces = shapely.get_parts(rest)
            outlines[mine] = max(pieces, key=shapely.area, default=shapely.Polygon())
    trimmed = crowns.set_geometry(outlines, crs=crowns.crs)
    return trimmed[shapely.area(outlines) >= least_share * areas]


def fit_map_in(
    changes: Changes,
    predicted: Path,
    region: shapely.Geometry,
    blocks: list[Bounds],
    grid: Grid,
    check_cancelled: Callable[[], None],
) -> tuple[int, int]:
    """Let a map's crowns replace the untouched predictions in its region, a block at a time.

    Gives the count of crowns added, and of those that stay because a person has worked on them.
    """
    project, kept, added = changes.project, set[int](), 0
    with connected(project.readable) as database:
        query = f"SELECT fid FROM crowns WHERE fid IN {LISTED} AND {replaceable(database)}"  # nosec B608
    for bounds in blocks:
        check_cancelled()
        old = project.crowns(bounds, columns=[])
        ids = old.index[holds(region, old.geometry.to_numpy())].tolist()
        with connected(project.readable) as database:
            # A tree that was followed from an earlier flight would lose its past with its id.
            followed = attach_changes(database, project.path)
            unfollowed = " AND fid NOT IN (SELECT id FROM changes)" if followed else ""
            going = [fid for (fid,) in database.execute(query + unfollowed, (json.dumps(ids),))]
        changes.remove(going)
        kept |= set(ids) - set(going)

    complete = project.complete_areas().make_valid().union_all()
    # Neighbours are numbered together, so a page covers little ground.
    for last in range(0, pyogrio.read_info(predicted, layer=CROWNS)["features"], PAGE):
        check_cancelled()
        new = crowns_in(predicted, where=f"fid > {last} AND fid <= {last + PAGE}")
        standing = changes.standing(new.total_bounds)
        # A crown whose middle is taken is that same tree, even if a person has outlined it smaller.
        taken = standing.sindex.query(new.representative_point(), "intersects")[0]
        wanted = new[~holds(complete, new.geometry.to_numpy()) & ~new.index.isin(new.index[taken])]
        fitted = giving_way(wanted, standing, MIN_REMAINDER).assign(crown_id=None)  # all are new
        changes.add(measured(in_legend(fitted, project.legend), grid, project.legend))
        added += len(fitted)
    return added, len(kept)
