"""The features of given crowns, from the same windows and blending as a map's."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..geo.grid import Box, Geometries, covering, transformed
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto
from ..model.architecture import STRIDE
from ..model.model import Model
from ..project.feature_cache import FeatureCache, cache_keys
from .maps import assemble, crown_features, crown_sums
from .predict import Predictor
from .reader import WindowReader
from .windows import tiles_touching, windows_touching

PAGE = 4096  # crowns that are looked up in the cache together

Features = dict[int, NDArray[np.float16]]  # by the crown's index


def _pool(
    predictor: Predictor, outlines: Geometries, on_progress: Callable[[float], None]
) -> Iterator[Features]:
    """After each tile, give the features of the crowns that it completes."""
    grid = predictor.grid
    in_cells = transformed(outlines, Affine.scale(1 / STRIDE) @ ~grid.transform)
    areas_m2 = shapely.area(in_cells) * (STRIDE * predictor.model.gsd_m) ** 2
    members: dict[Box, list[int]] = defaultdict(list)
    windows: set[Box] = set()
    for index in np.flatnonzero(areas_m2 > 0).tolist():
        box = covering(*in_cells[index].bounds).scaled(STRIDE).intersection(grid.box)
        windows.update(windows_touching(box, grid.box))
        for place in () if box.empty else tiles_touching(box):
            members[place].append(index)
    waiting = Counter(index for indices in members.values() for index in indices)
    sums: dict[int, NDArray[np.float32]] = {}
    # The coarse pass only helps to outline crowns, so it is left out.
    with closing(predictor.own_tiles(members, windows)) as tiles:
        for done, (box, tile) in enumerate(tiles):
            on_progress(done / len(members))
            if maps := assemble(box, [(box, tile)]):
                own = crown_sums(maps, in_cells[members[box]])
                for index, row in zip(members[box], own, strict=True):
                    sums[index] = sums.get(index, 0) + row
            waiting.subtract(members[box])
            ended = {i: sums.pop(i) for i in members[box] if not waiting[i] and i in sums}
            if imaged := [index for index, row in ended.items() if row[-1]]:
                rows = crown_features(np.stack([ended[i] for i in imaged]), areas_m2[imaged])
                yield dict(zip(imaged, rows, strict=True))


def feature_context(model: Model, orthophoto: Orthophoto, heights: HeightFiles) -> bytes:
    """Give a digest of all but the outline that decides a crown's features."""
    facts = model.identity, orthophoto.version, heights.version
    return hashlib.sha256(repr(facts).encode()).digest()


def pooled_features(
    model: Model,
    orthophoto: Orthophoto,
    outlines: Sequence[bytes],
    cache: FeatureCache,
    on_progress: Callable[[float], None],
    heights: HeightFiles = HeightFiles(),  # noqa: B008 - it is immutable
) -> Iterator[Features]:
    """Give batches of features by the index of the outline's WKB. Crowns without imagery are left out.

    A crown's features are its mean species channels, if the model gives any, and its descriptor.
    """
    keys, missing = cache_keys(feature_context(model, orthophoto, heights), outlines), []
    for start in range(0, len(keys), PAGE):
        page = dict(enumerate(keys[start : start + PAGE], start))
        cached = cache.get(list(page.values()))
        missing += [index for index, key in page.items() if key not in cached]
        yield {index: cached[key] for index, key in page.items() if key in cached}
    if not missing:
        return
    grid = orthophoto.model_grid(model.gsd_m)
    shapes = shapely.from_wkb(np.array([outlines[i] for i in missing], object), on_invalid="fix")
    with heights.on(grid, as_prior=model.card.prior.kind == "measured") as measured:
        reader = WindowReader(orthophoto, grid, measured.read if measured else None)
        predictor = Predictor(model, reader)
        for features in _pool(predictor, shapely.make_valid(shapes), on_progress):
            cache.put({keys[missing[index]]: row for index, row in features.items()})
            yield {missing[index]: row for index, row in features.items()}
