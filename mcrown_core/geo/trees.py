"""A layer of crowns from elsewhere, with one row for each tree.

A feature with several parts can be one crown, drawn in two pieces or with a detached sliver. It can
also be all the trees of a species, because the layer was dissolved. Only shapes and proportions
tell them apart, so the rules here hold in any unit.
"""

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.project import is_project
from ..contract.reporting import RefusalError
from .grid import Geometries
from .vectors import file_of, read_layer

SLIVER = 0.15  # of a feature's largest part. A smaller part is no sign of another tree.
SPECK = 0.03  # of the mean part of a feature that holds many trees. A smaller one is no tree.
MOST_PIECES = 3  # in which one crown is drawn
REACH = 3  # The pieces of one crown span at most this many widths of the largest.
WAIST = 0.3  # of a crown's radius. A deeper notch in its outline is where two crowns were merged.


def _span(bounds: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(np.hypot(*(bounds[:, 2:] - bounds[:, :2]).T))


def _hold_several(parts: Geometries, owners: NDArray[np.intp]) -> pd.Series:
    """For each feature that owns some of these parts, whether they are several trees."""
    table = pd.DataFrame(shapely.bounds(parts)).assign(area=shapely.area(parts), owner=owners)
    table = table[table["area"] >= SLIVER * table.groupby("owner")["area"].transform("max")]
    groups = table.groupby("owner")
    whole = _span(groups.agg({0: "min", 1: "min", 2: "max", 3: "max"}).to_numpy())
    largest = _span(table.loc[groups["area"].idxmax(), [0, 1, 2, 3]].to_numpy())
    return (groups.size() > MOST_PIECES) | (whole > REACH * largest)


def _trees_of(shape: shapely.Geometry) -> Geometries:
    """Each part is a tree, and specks stay with the nearest."""
    parts = shapely.get_parts(shape)
    speck = shapely.area(parts) < SPECK * shapely.area(parts).mean()
    trees = parts[~speck]
    nearest = shapely.STRtree(trees).query_nearest(parts[speck], all_matches=False)
    for piece, tree in nearest.T:
        trees[tree] = shapely.multipolygons([*shapely.get_parts(trees[tree]), parts[speck][piece]])
    return np.asarray(trees)


def _were_merged(trees: Geometries, owners: NDArray[np.intp]) -> bool:
    """Dissolving merges the crowns of a feature that touch, and nothing can part them again.

    It has happened if one of the larger trees has a waist, or if trees of different features touch, for
    then those of one feature did too. If the parts of one feature touch, they were only collected.
    """
    first, second = shapely.STRtree(trees).query(trees, "intersects")
    first, second = first[first < second], second[first < second]
    alike = owners[first] == owners[second]
    valid = shapely.make_valid(trees)
    if (shapely.length(shapely.intersection(valid[first[alike]], valid[second[alike]])) > 0).any():
        return False
    large = shapely.area(trees) >= np.median(shapely.area(trees))
    whole = trees[large & (shapely.get_num_geometries(trees) == 1)]
    notches = shapely.hausdorff_distance(whole, shapely.convex_hull(whole))
    return bool((~alike).any() or (notches > WAIST * np.sqrt(shapely.area(whole) / np.pi)).any())


def one_row_a_tree(table: GeoDataFrame, source: str, counted: bool) -> GeoDataFrame:
    """Features that hold several trees become a row for each. The rows are numbered anew.

    A job that counts trees or relies on their outlines sets `counted`. It refuses a layer in which
    dissolving has merged crowns.
    """
    shapes = table.geometry.to_numpy()
    multi = np.flatnonzero(shapely.get_num_geometries(shapes) > 1)
    points = multi[shapely.get_dimensions(shapes[multi]) == 0]
    pieces = {row: shapely.get_parts(shapes[row]) for row in points}
    multi = multi[shapely.area(shapes[multi]) > 0]
    parts, owners = shapely.get_parts(shapes[multi], return_index=True)
    several = multi[_hold_several(parts, owners).to_numpy(bool)] if len(multi) else multi
    # If most parts are in such features, the layer was dissolved, and two parts are two trees.
    dissolved = shapely.get_num_geometries(shapes[several]).sum() > len(table) - len(several)
    pieces |= {row: _trees_of(shapes[row]) for row in (multi if dissolved else several)}
    if not pieces:
        return table
    counts = np.ones(len(table), int)
    counts[list(pieces)] = list(map(len, pieces.values()))
    rows = np.repeat(np.arange(len(table)), counts)
    trees = shapes[rows]
    trees[np.isin(rows, list(pieces))] = np.concatenate([pieces[row] for row in sorted(pieces)])
    if counted and dissolved and _were_merged(trees, rows):
        raise RefusalError(Message.LAYER_DISSOLVED, path=source)
    table = table.iloc[rows].reset_index(drop=True)
    table[table.geometry.name] = trees
    if "height_m" in table:  # It was the height of one of them.
        table["height_m"] = table["height_m"].mask(counts[rows] > 1)
    return table


def read_trees(
    source: str, fields: tuple[str, ...] | None = None, *, counted: bool = True
) -> GeoDataFrame:
    """Read crowns or labels as `read_layer` does. In a project, each row is one tree already."""
    table = read_layer(source, fields)
    return table if is_project(file_of(source)) else one_row_a_tree(table, source, counted)
