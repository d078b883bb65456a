"""A project, opened together with its orthophoto and its model."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..contract.merge import OUTLINES
from ..contract.messages import Message
from ..contract.project import wkb_of
from ..contract.reporting import Reporter
from ..geo.orthophoto import Orthophoto
from ..inference.pooling import pooled_features
from ..model.model import Model, start_model
from ..project.feature_cache import FeatureCache
from ..project.folder import orthophoto_of
from ..project.learning import kept_settings, latest_model
from ..project.project import Project


class Crown(NamedTuple):
    id: int
    x: float
    y: float
    wkb: bytes


@dataclass(frozen=True)
class ProjectModel:
    project: Project
    orthophoto: Orthophoto
    model: Model
    reporter: Reporter
    head_gsd_m: float | None = None  # at which crowns are described, if not the imagery's own

    @property
    def describer(self) -> Model:
        return self.model.for_teaching(self.orthophoto.gsd_m, self.head_gsd_m)

    def crowns(self, where: str, *values: object) -> Iterator[list[Crown]]:
        """In pages, so that neither memory nor QGIS's wait for the file follows the project's size."""
        last = 0
        while True:
            query = f"""SELECT fid, (minx + maxx) / 2, (miny + maxy) / 2, geom
                FROM crowns NOT INDEXED CROSS JOIN rtree_crowns_geom ON id = fid
                WHERE fid > ? AND ({where}) ORDER BY fid LIMIT 10000"""  # nosec B608
            rows = self.project.query(query, last, *values)
            if not rows:
                return
            yield [Crown(*row[:3], wkb_of(row[3])) for row in rows]  # type: ignore[call-arg]
            last = rows[-1][0]

    def features(
        self, where: str, *values: object, span: tuple[float, float] = (0, 1)
    ) -> Iterator[tuple[list[Crown], NDArray[np.float32]]]:
        """Batches of crowns with their features, from the cache where it has them."""
        ((total,),) = self.project.query(f"SELECT count(*) FROM crowns WHERE {where}", *values)  # nosec B608
        cache, done = FeatureCache.for_job(self.project.path, self.project.path), 0

        def report(_: float = 0) -> None:
            share = np.interp(done, (0, max(total, 1)), span)
            self.reporter.progress(Message.READING_CROWNS, float(share))

        for page in self.crowns(where, *values):
            outlines = [crown.wkb for crown in page]
            batches = pooled_features(self.describer, self.orthophoto, outlines, cache, report)
            for means in filter(None, batches):
                done += len(means)
                report()
                yield [page[index] for index in means], np.array(list(means.values()), np.float32)

    def all_features(
        self, where: str, *values: object, span: tuple[float, float] = (0, 1)
    ) -> tuple[list[Crown], NDArray[np.float32]]:
        """For a few thousand crowns at most, in the order of their ids."""
        pairs = [
            pair
            for batch in self.features(where, *values, span=span)
            for pair in zip(*batch, strict=True)
        ]
        pairs.sort(key=lambda pair: pair[0].id)
        return [crown for crown, _ in pairs], np.array([row for _, row in pairs], np.float32)


@contextmanager
def opened(
    reporter: Reporter, *, input: str, project: str, device: str, precision: str
) -> Iterator[ProjectModel]:
    found = Project(Path(project))
    with orthophoto_of(found.path, input, found.record.get("bands", ())) as orthophoto:
        model = start_model(latest_model(found, OUTLINES), device, precision, reporter)
        yield ProjectModel(
            found,
            orthophoto,
            model.for_crowns("auto", kept_settings(found), yielding=False),
            reporter,
        )
