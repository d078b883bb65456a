"""Two labelled point clouds, scored as Cherlet et al. 2026 do: on sets of points rounded to 1 cm."""

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.grid import ground_of
from ..geo.regions import read_region
from ..pointcloud.scan import TREE_ID, crs_of, metres_per_unit, read_las
from .matching import HIT_IOU, INSIDE_SHARE, match, set_overlaps
from .trees import TreeScore

ROUNDING_M = 0.01
LABEL_FIELDS = (TREE_ID, "treeid", "instance", "instance_id", "instance_pred")


class Labelled(NamedTuple):
    places: NDArray[np.float64]  # (points, 3) of the points in trees
    trees: NDArray[np.intp]  # from 0

    @classmethod
    def of(cls, las: Any, path: str, field: str | None) -> "Labelled":
        names = {name.casefold(): name for name in las.point_format.dimension_names}
        wanted = (field.casefold(),) if field else LABEL_FIELDS
        if not (name := next(filter(None, map(names.get, wanted)), None)):
            fields = ", ".join(names.values())
            raise RefusalError(
                Message.FIELD_MISSING, path=path, field=field or TREE_ID, fields=fields
            )
        labels = np.asarray(las[name])
        # Some programs mark "no tree" by the largest number.
        in_tree = (labels > 0) & (labels < 2**31 - 1)
        return cls(las.xyz[in_tree], pd.factorize(labels[in_tree], sort=True)[0])

    def share_inside(self, plot: shapely.Geometry) -> NDArray[np.float64]:
        inside = shapely.intersects_xy(plot, *self.places[:, :2].T)
        return np.asarray(np.bincount(self.trees, inside) / np.bincount(self.trees))

    def hulls(self, crs: object, rim: float) -> GeoDataFrame:
        """Each tree from above, to show where the hits and misses are."""
        rows = pd.Series(self.trees).groupby(self.trees).indices.values()
        shapes = [
            shapely.linestrings(self.places[np.resize(own[:: 1 + len(own) // 2000], 2000), :2])
            for own in rows
        ]
        hulls = shapely.buffer(shapely.convex_hull(np.array(shapes, object)), rim, quad_segs=1)
        return GeoDataFrame({"code": [None] * len(hulls)}, geometry=hulls, crs=crs)


def score_clouds(
    predicted: str, reference: str, field: str | None, region: str | None
) -> TreeScore:
    """Without `region`, the plot is the box round the reference's points."""
    mine, theirs = read_las(Path(predicted)), read_las(Path(reference))
    crs = crs_of(theirs) or crs_of(mine)
    mapped, true = Labelled.of(mine, predicted, None), Labelled.of(theirs, reference, field)
    step = np.array(
        [float(f"{ROUNDING_M / unit_m:.2g}") for unit_m in metres_per_unit(theirs, crs)]
    )
    plot = shapely.box(*theirs.header.mins[:2] - step[:2], *theirs.header.maxs[:2] + step[:2])
    del mine, theirs
    layers = [each.hulls(crs and crs.to_2d(), step[0]) for each in (mapped, true)]
    if region and len(true.trees):
        plot = read_region(region, ground_of(layers[1]), reference)
    shapely.prepare(plot)
    inside = mapped.share_inside(plot) >= 0.5
    if not len(true.trees) or (len(inside) and not inside.any()):
        raise RefusalError(Message.NOTHING_TO_SCORE, path=reference)
    # The nudge rounds a point that lies halfway alike in both files, whatever their offsets.
    cells = np.floor(np.concatenate([mapped.places, true.places]) / step + 0.5001).astype(np.int64)
    cells -= cells.min(0)
    points = pd.factorize(np.ravel_multi_index(tuple(cells.T), cells.max(0) + 1))[0]
    iou = set_overlaps(
        (mapped.trees, points[: len(mapped.trees)]), (true.trees, points[len(mapped.trees) :])
    )
    scored = true.share_inside(plot) >= INSIDE_SHARE
    return TreeScore(layers[0], layers[1], match(iou, HIT_IOU, scored, inside), HIT_IOU)
