"""A project, opened together with its orthophoto and its model."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..contract.jobs import BUNDLED_MODELS
from ..contract.merge import RECORD
from ..contract.messages import Message
from ..contract.project import ProjectState, connected, read_state, wkb_of
from ..contract.reporting import RefusalError, Reporter
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..inference.feature_cache import FeatureCache
from ..inference.pooling import crown_means, trunk_features
from ..model.model import Model, start_model
from ..training.species_fit import teaching_zoom


class Crown(NamedTuple):
    id: int
    species: str | None
    x: float
    y: float
    wkb: bytes


@dataclass(frozen=True)
class Workbench:
    project: Path
    state: ProjectState
    orthophoto: Orthophoto
    model: Model
    heights: HeightFiles  # for a model whose prior they are
    reporter: Reporter

    @property
    def zoom(self) -> float:
        return teaching_zoom(self.model, self.orthophoto.gsd_m)

    def crowns(self, where: str, *values: object) -> Iterator[list[Crown]]:
        """In pages, so that neither memory nor QGIS's wait for the file follows the project's size."""
        last = 0
        while True:
            with connected(self.project) as database:
                rows = database.execute(
                    f"""SELECT fid, species, (minx + maxx) / 2, (miny + maxy) / 2, geom
                    FROM crowns NOT INDEXED CROSS JOIN rtree_crowns_geom ON id = fid
                    WHERE fid > ? AND ({where}) ORDER BY fid LIMIT 10000""",  # nosec B608
                    (last, *values),
                ).fetchall()
            if not rows:
                return
            yield [Crown(*row[:4], wkb_of(row[4])) for row in rows]  # type: ignore[call-arg]
            last = rows[-1][0]

    def features(
        self, where: str, *values: object, span: tuple[float, float] = (0, 1)
    ) -> Iterator[tuple[list[Crown], NDArray[np.float32]]]:
        """Batches of crowns with their features, from the cache where it has them."""
        with connected(self.project) as database:
            query = f"SELECT count(*) FROM crowns WHERE {where}"  # nosec B608
            (total,) = database.execute(query, values).fetchone()
        extractor = trunk_features(self.model, self.zoom)
        cache, done = FeatureCache.for_job(self.project, self.project), 0

        def report(_: float = 0) -> None:
            share = np.interp(done, (0, max(total, 1)), span)
            self.reporter.progress(Message.READING_CROWNS, float(share))

        for page in self.crowns(where, *values):
            outlines = [crown.wkb for crown in page]
            for means in filter(
                None, crown_means(self.orthophoto, outlines, extractor, cache, report)
            ):
                done += len(means)
                report()
                yield [page[index] for index in means], np.stack(list(means.values()))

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


def _last_map(project: Path) -> tuple[str, HeightFiles]:
    """Its model, if that is still there, and the heights that the model read."""
    with suppress(OSError, ValueError, KeyError):
        record = json.loads(project.with_name(RECORD).read_text(encoding="utf-8"))
        source, measured = record["model_source"], record["depth_prior"] == "measured"
        heights = HeightFiles(record["height"], record["terrain"]) if measured else HeightFiles()
        if source in BUNDLED_MODELS or Path(source).is_file():
            return source, heights
    return "starter", HeightFiles()


@contextmanager
def opened(
    reporter: Reporter, *, input: str, project: str, device: str, precision: str
) -> Iterator[Workbench]:
    path = Path(project)
    state = read_state(path)
    with Orthophoto(input, state.image.gsd_m) as orthophoto:
        if orthophoto.fingerprint != state.image.fingerprint:
            raise RefusalError(
                Message.PROJECT_OTHER_IMAGE, path=input, name=Path(state.image.path).name
            )
        name, heights = _last_map(path)
        model = start_model(name, device, precision, reporter)
        yield Workbench(path, state, orthophoto, model, heights, reporter)
