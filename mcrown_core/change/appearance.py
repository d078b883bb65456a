"""The followed crowns' appearance in the new flight, which the calibration of stands reads."""

from pathlib import Path

import numpy as np
import shapely

from ..geo.grid import Bounds
from ..project.feature_cache import FeatureCache
from ..project.project import Project
from ..project.table import crowns_in

# Learn's keys differ from these, so it reads each followed outline itself.
CONTEXT = b"followed"


def carry_descriptors(
    mapped: Project, followed: Path, blocks: list[Bounds], cache: FeatureCache
) -> None:
    """Give each followed crown the descriptor of the newly mapped crown under its middle."""
    theirs = FeatureCache.for_job(mapped.path, mapped.path)
    for bounds in blocks:
        own, new = crowns_in(followed, bounds, columns=[]), mapped.crowns(bounds, columns=[])
        rows, under = new.sindex.query(own.representative_point(), "within")
        if found := theirs.get_mapped(shapely.to_wkb(new.geometry.to_numpy()[under]).tolist()):
            outlines = shapely.to_wkb(own.geometry.to_numpy()[rows[list(found)]]).tolist()
            cache.put_mapped(CONTEXT, outlines, np.array(list(found.values())))
