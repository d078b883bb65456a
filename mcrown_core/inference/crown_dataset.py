"""Crowns from one vector file, spread over one or more orthophotos."""

from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
import shapely
from geopandas import GeoDataFrame
from numpy.typing import NDArray

from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.grid import Geometries
from ..geo.orthophoto import Orthophoto
from ..geo.vectors import file_of, geometries_on
from ..project.labels import as_crowns
from .feature_cache import FeatureCache
from .pooling import Extractor, crown_means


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

    def means(
        self,
        extractor: Extractor,
        reporter: Reporter,
        span: tuple[float, float] = (0, 1),
        reduce: Callable[[NDArray[np.float32]], NDArray[np.float32]] = np.asarray,
    ) -> dict[int, NDArray[np.float32]]:
        """Each crown's mean features by its row, from the image that shows the most of it."""
        found: dict[int, NDArray[np.float32]] = {}
        best = np.zeros(len(self.positions_m))
        marks = np.linspace(*span, len(self._placed) + 1)
        for number, (path, rows, outlines, shown) in enumerate(self._placed):

            def on_progress(
                done: float, limits: NDArray[np.float64] = marks[number : number + 2]
            ) -> None:
                reporter.progress(Message.READING_CROWNS, float(np.interp(done, (0, 1), limits)))

            better = np.flatnonzero(shown > best[rows] + 1e-6)
            with Orthophoto(path, self._image_gsd_m) as orthophoto:
                for batch in crown_means(
                    orthophoto,
                    shapely.to_wkb(outlines[better]).tolist(),
                    extractor,
                    self._cache,
                    on_progress,
                ):
                    for index, mean in batch.items():
                        row = int(rows[better[index]])
                        found[row], best[row] = reduce(mean), shown[better[index]]
        return found
