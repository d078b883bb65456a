"""Crowns that look as different as can be."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances_argmin
from sklearn.preprocessing import normalize, scale

from ..contract.project import LISTED, UNREVIEWED
from ..contract.reporting import Reporter
from ..inference.windows import SPACING
from .project_model import ProjectModel, opened

VARIED_COUNT = 40
VARIED_PLACES = 16  # each costs about four windows, however large the map
AMONG = f"fid IN {LISTED}"


def most_varied(features: NDArray[np.float32], count: int, seed: int = 0) -> list[int]:
    """The row nearest to the middle of each of `count` clusters, from the largest cluster down."""
    if len(features) <= count:  # In their own order they would all begin along one edge of the map.
        return np.random.default_rng(seed).permutation(len(features)).tolist()
    directions = normalize(scale(features.astype(float)))
    clusters = KMeans(count, n_init=1, random_state=seed).fit(directions)
    by_size = np.argsort(-np.bincount(clusters.labels_, minlength=count), kind="stable")
    return list(
        dict.fromkeys(
            pairwise_distances_argmin(clusters.cluster_centers_[by_size], directions).tolist()
        )
    )


def _unreviewed_places(context: ProjectModel) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Ids, and positions in metres."""
    rows = context.project.query(
        f"""SELECT fid, (minx + maxx) / 2, (miny + maxy) / 2
        FROM crowns JOIN rtree_crowns_geom ON id = fid WHERE {UNREVIEWED} ORDER BY fid"""  # nosec B608
    )
    table = np.array(rows).reshape(-1, 3)
    return table[:, 0].astype(np.int64), table[:, 1:] * context.orthophoto.grid.centre_unit_m


def varied(reporter: Reporter, **where: str) -> dict[str, Any]:
    with opened(reporter, **where) as context:
        ids, positions_m = _unreviewed_places(context)
        places = np.unique(
            positions_m // (SPACING * context.model.gsd_m), axis=0, return_inverse=True
        )[1]
        chosen = np.random.default_rng(0).permutation(np.unique(places))[:VARIED_PLACES]
        crowns, features = context.all_features(
            AMONG, json.dumps(ids[np.isin(places, chosen)].tolist())
        )
    return {"ids": [crowns[row].id for row in most_varied(features, VARIED_COUNT)]}
