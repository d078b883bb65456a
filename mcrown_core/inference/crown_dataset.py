"""Crowns from one vector file, spread over one or more orthophotos."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.grid import Geometries
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..geo.vectors import file_of, geometries_on
from ..model.model import Model
from ..project.feature_cache import FeatureCache
from ..project.labels import as_crowns
from .pooling import Features, pooled_features


class CrownDataset:
    def __init__(
        self,
        images: Sequence[str],
        image_gsd_m: float | None,
        crowns: GeoDataFrame,
        source: str,
        output: Path,
    ) -> None:
        self._image_gsd_m, self._cache = image_gsd_m, FeatureCache.for_job(file_of(source), output)
        self._placed: list[tuple[str, NDArray[np.intp], Geometries, NDArray[np.float64]]] = []
        self.positions_m = np.full((len(crowns), 2), np.nan)
        resolutions, on_crs = [], {}
        for path in images:
            with Orthophoto(path, image_gsd_m) as orthophoto:
                grid = orthophoto.grid
                if grid.crs not in on_crs:
                    shapes = geometries_on(grid, crowns, source)
                    on_crs[grid.crs] = (
                        shapes,
                        shapely.STRtree(shapes),
                        grid.centre_unit_m,
                    )
            shapes, index, unit_m = on_crs[grid.crs]
            rows = np.sort(index.query(grid.outline(grid.box), "intersects"))
            outlines = as_crowns(shapes[rows], unit_m.mean())
            shown = shapely.area(
                shapely.intersection(outlines, grid.outline(grid.box))
            ) / shapely.area(outlines)
            self._placed.append((path, rows, outlines, shown))
            self.positions_m[rows] = shapely.get_coordinates(shapely.centroid(outlines)) * unit_m
            resolutions += [orthophoto.gsd_m] * len(rows)
        if not resolutions:
            raise RefusalError(Message.NONE_IMAGED, path=source)
        self.gsd_m = float(np.median(resolutions))

    def features(
        self,
        model: Model,
        reporter: Reporter,
        share: float = 1,
        heights: HeightFiles = HeightFiles(),  # noqa: B008 - it is immutable
    ) -> Features:
        """Give each crown's features by its row, from the image that shows the most of it.

        `share` is the part of the job's progress that this takes.
        """
        found: Features = {}
        best = np.zeros(len(self.positions_m))
        for number, (path, rows, outlines, shown) in enumerate(self._placed):

            def on_progress(done: float, number: int = number) -> None:
                reporter.progress(
                    Message.READING_CROWNS, share * (number + done) / len(self._placed)
                )

            better = np.flatnonzero(shown > best[rows] + 1e-6)
            wkbs = shapely.to_wkb(outlines[better]).tolist()
            with Orthophoto(path, self._image_gsd_m) as image:
                for batch in pooled_features(model, image, wkbs, self._cache, on_progress, heights):
                    for index, features in batch.items():
                        row = int(rows[better[index]])
                        found[row], best[row] = features, shown[better[index]]
        return found
