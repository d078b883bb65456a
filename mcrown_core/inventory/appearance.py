"""How each crown looks in the imagery, in a few numbers.

A map leaves a descriptor of each crown's colour and texture. It tells conifers from broadleaves, and
old trees from young ones, before anyone has taught a species. So it predicts stems well.
"""

from collections.abc import Callable

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from ..project.feature_cache import FeatureCache
from .crown_metrics import APPEARANCE
from .mapped_crowns import MappedCrowns

COMPONENTS = 30
LARGEST_SCORE = 4  # standard deviations. A colour that the plots hardly have must not dominate.
PAGE = 20_000  # crowns


def _descriptors(crowns: MappedCrowns, rows: NDArray[np.intp]) -> pd.DataFrame:
    """Give the descriptors by row, without their last number, which is the crown's size."""
    if not (project := crowns.source.project):
        return pd.DataFrame()
    cache = FeatureCache.for_job(project.path, project.path)
    found = cache.get_mapped(shapely.to_wkb(crowns.shapes[rows]).tolist())
    values = np.array([each[:-1] for each in found.values()], np.float32)
    return pd.DataFrame(values, rows[list(found)])


def appearance_of(
    crowns: MappedCrowns,
    rows: NDArray[np.intp],
    in_plots: NDArray[np.intp],
    progress: Callable[[float], None],
) -> pd.DataFrame:
    """Give the principal components of these rows' descriptors, as the crowns `in_plots` define them.

    The first has a standard deviation of 1 there. A crown that was drawn or reshaped is left out.
    """
    known = _descriptors(crowns, in_plots)
    if len(known) <= COMPONENTS:
        return pd.DataFrame()
    mean, spread = known.mean().to_numpy(), known.std().to_numpy().clip(1e-3)

    def scores(table: pd.DataFrame) -> NDArray[np.float32]:
        return np.asarray((table.to_numpy() - mean) / spread).clip(-LARGEST_SCORE, LARGEST_SCORE)

    variances, axes = np.linalg.eigh(np.cov(scores(known).T))
    axes = (axes[:, ::-1][:, :COMPONENTS] / np.sqrt(variances[-1] + 1e-9)).astype(np.float32)
    pages = []
    for start in range(0, len(rows), PAGE):
        progress(start / len(rows))
        if len(page := _descriptors(crowns, rows[start : start + PAGE])):
            pages.append(pd.DataFrame(scores(page) @ axes, page.index))
    return pd.concat(pages).add_prefix(f"{APPEARANCE} ")
