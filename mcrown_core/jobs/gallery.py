"""The gallery's groups that need the crowns' descriptors."""

import json
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.cluster import KMeans
from sklearn.model_selection import KFold
from sklearn.preprocessing import normalize, scale

from ..contract.messages import Message
from ..contract.project import LISTED
from ..contract.reporting import RefusalError, Reporter
from ..contract.traits import TRAITS, Trait
from ..training.linear_probe import FOLDS, fit_head
from .learn import examples
from .project_model import ProjectModel, opened

NEAREST = 3000  # crowns that are compared. They share the light, and cost little imagery.
LOOKALIKES = 300
GROUP_SIZE, MAX_GROUPS = 30, 40


def _directions(features: NDArray[np.float32]) -> NDArray[np.float64]:
    return np.asarray(normalize(scale(features.astype(float))))


def likeness_groups(features: NDArray[np.float32]) -> list[NDArray[np.intp]]:
    """Cluster the rows. The largest cluster comes first, and in each the most typical row."""
    directions, count = _directions(features), min(MAX_GROUPS, -(-len(features) // GROUP_SIZE))
    distances = KMeans(count, n_init=1, random_state=0).fit_transform(directions)
    order, clusters = np.argsort(distances.min(1)), distances.argmin(1)
    return sorted((order[clusters[order] == k] for k in np.unique(clusters)), key=len, reverse=True)


def _nearest(context: ProjectModel, trait: Trait, crown_id: int) -> tuple[NDArray, NDArray]:
    """Give the ids and descriptors of the unreviewed crowns round one crown, and its own."""
    query = f"""SELECT other.id FROM rtree_crowns_geom AS other
        LEFT JOIN rtree_crowns_geom AS own ON own.id = ?1
        WHERE +other.id IN (SELECT fid FROM crowns WHERE {trait.unreviewed}) OR other.id = ?1
        ORDER BY max(abs(other.minx - own.minx), abs(other.miny - own.miny)), other.id != ?1
        LIMIT {NEAREST}"""  # nosec B608
    ids = [fid for (fid,) in context.project.query(query, crown_id)]
    crowns, features = context.all_features(f"fid IN {LISTED}", json.dumps(ids))
    return np.array([crown.id for crown in crowns]), features


def _alike(context: ProjectModel, trait: Trait, crown_id: int) -> dict[str, Any]:
    ids, features = _nearest(context, trait, crown_id)
    groups = likeness_groups(features) if len(ids) else []
    return {"groups": [(None, ids[rows].tolist()) for rows in groups]}


def _similar(context: ProjectModel, trait: Trait, crown_id: int) -> dict[str, Any]:
    ids, features = _nearest(context, trait, crown_id)
    if crown_id not in ids:
        raise RefusalError(Message.NONE_IMAGED, path=context.project.path)
    directions = _directions(features)
    best = np.argsort(-directions @ directions[ids == crown_id][0])[:LOOKALIKES]
    query = f"SELECT {trait.field} FROM crowns WHERE fid = ? AND {trait.labelled}"  # nosec B608
    code = next((code for (code,) in context.project.query(query, crown_id)), None)
    return {"groups": [(code, ids[best].tolist())], "code": code}


def _doubted(context: ProjectModel, trait: Trait, crown_id: int) -> dict[str, Any]:
    """Find the labels that a head contradicts which has learnt from the other labels alone."""
    codes, features, _ = examples(context, trait)
    names, labels = np.unique(codes.to_numpy(str), return_inverse=True)
    if len(names) < 2:
        raise RefusalError(Message.TOO_FEW_SPECIES, count=len(names))
    probabilities = np.zeros((len(labels), len(names)))
    for train, test in KFold(min(FOLDS, len(labels)), shuffle=True, random_state=0).split(labels):
        if len(set(labels[train])) > 1:
            head = fit_head(features[train], labels[train])
            probabilities[np.ix_(test, head.classes)] = head.probabilities(features[test])
    own, ids = probabilities[np.arange(len(labels)), labels], codes.index.to_numpy()
    doubts = (probabilities.max(1) - own) * (own > 0)  # it cannot judge a class that it never saw
    rows = np.argsort(-doubts)[: np.count_nonzero(doubts)]
    return {
        "groups": [
            (str(names[k]), ids[rows[labels[rows] == k]].tolist()) for k in np.unique(labels[rows])
        ],
        "suggestions": [(int(ids[row]), str(names[probabilities[row].argmax()])) for row in rows],
    }


def group(
    reporter: Reporter, *, view: str, trait: str, crown_id: float, **where: str
) -> dict[str, Any]:
    """Give `groups`, each as the code that its crowns share, or None, and their ids in order."""
    grouping = {"alike": _alike, "similar": _similar, "doubted": _doubted}[view]
    with opened(reporter, **where) as context:
        return grouping(context, TRAITS[trait], int(crown_id))
