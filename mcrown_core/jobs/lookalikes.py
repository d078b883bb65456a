"""Crowns that look alike, and crowns that look as different as can be."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances_argmin
from sklearn.preprocessing import normalize, scale

from ..contract.messages import Message
from ..contract.project import LISTED, UNREVIEWED
from ..contract.reporting import RefusalError, Reporter
from ..inference.windows import SPACING
from .project_model import ProjectModel, opened

VARIED_COUNT = 40
VARIED_PLACES = 16  # each costs about four windows, however large the map
SIMILAR_COUNT = 30
SIMILAR_AMONG = 3000  # the nearest crowns, which share the light and can be checked on screen
AMONG = f"fid IN {LISTED}"


def most_varied(features: NDArray[np.float32], count: int, seed: int = 0) -> list[int]:
    """The row nearest to the middle of each of `count` clusters, from the largest cluster down."""
    if len(features) <= count:
        return list(range(len(features)))
    directions = normalize(scale(features.astype(float)))
    clusters = KMeans(count, n_init=1, random_state=seed).fit(directions)
    by_size = np.argsort(-np.bincount(clusters.labels_, minlength=count), kind="stable")
    return list(
        dict.fromkeys(
            pairwise_distances_argmin(clusters.cluster_centers_[by_size], directions).tolist()
        )
    )


def _unreviewed_places(bench: ProjectModel) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Ids, and positions in metres."""
    rows = bench.project.query(
        f"""SELECT fid, (minx + maxx) / 2, (miny + maxy) / 2
        FROM crowns JOIN rtree_crowns_geom ON id = fid WHERE {UNREVIEWED} ORDER BY fid"""  # nosec B608
    )
    table = np.array(rows).reshape(-1, 3)
    return table[:, 0].astype(np.int64), table[:, 1:] * bench.orthophoto.grid.centre_unit_m


def varied(reporter: Reporter, **where: str) -> dict[str, Any]:
    with opened(reporter, **where) as bench:
        ids, positions_m = _unreviewed_places(bench)
        places = np.unique(
            positions_m // (SPACING * bench.model.gsd_m), axis=0, return_inverse=True
        )[1]
        chosen = np.random.default_rng(0).permutation(np.unique(places))[:VARIED_PLACES]
        crowns, features = bench.all_features(
            AMONG, json.dumps(ids[np.isin(places, chosen)].tolist())
        )
    return {"ids": [crowns[row].id for row in most_varied(features, VARIED_COUNT)]}


def similar(reporter: Reporter, *, crown_id: float, **where: str) -> dict[str, Any]:
    """The crown, then the unreviewed ones that are most like it."""
    with opened(reporter, **where) as bench:
        own, own_features = bench.all_features("fid = ?", int(crown_id), span=(0, 0))
        if not own:
            raise RefusalError(Message.NONE_IMAGED, path=bench.project.path)
        ids, positions_m = _unreviewed_places(bench)
        distances = np.hypot(
            *(
                positions_m - np.multiply((own[0].x, own[0].y), bench.orthophoto.grid.centre_unit_m)
            ).T
        )
        nearest = ids[np.argsort(distances)[:SIMILAR_AMONG]]
        crowns, features = bench.all_features(
            AMONG, json.dumps(nearest[nearest != own[0].id].tolist())
        )
    directions = normalize(scale(np.vstack([own_features, *features]).astype(float)))
    likeness = directions[1:] @ directions[0]
    # On a small map the thirty likeliest would be most of it.
    best = np.argsort(-likeness)[: min(SIMILAR_COUNT, max(3, len(crowns) // 8))]
    return {"ids": [own[0].id, *(crowns[row].id for row in best if likeness[row] > 0)]}
