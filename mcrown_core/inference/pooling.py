"""A model's features, averaged over each crown, from the same windows and weights as the map's."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import shapely
import torch
from affine import Affine
from numpy.typing import NDArray
from torch import Tensor

from ..crowns.maps import SPECIES
from ..geo.grid import Box, Geometries, Grid, covering, transformed
from ..geo.heights import HeightFiles
from ..geo.orthophoto import Orthophoto, Pixels
from ..model.architecture import STRIDE
from ..model.model import Model
from ..model.species_head import pooled_features
from ..parallel import prefetch
from .feature_cache import FeatureCache
from .predict import stacked
from .windows import blend_weights, windows_touching

CROWNS_AT_ONCE = 256

Measured = NDArray[np.float32] | None  # heights, as a batch of one window


@dataclass(frozen=True)
class Extractor:
    """Something to average. `sums` takes a window, and gives a function of crowns' cell weights."""

    identity: str  # for the cache
    gsd_m: float  # of the windows' grid
    zoom: float  # at which their pixels are read
    sums: Callable[[Pixels, Measured], Callable[[Tensor], Tensor]]
    heights: HeightFiles


def trunk_features(model: Model, zoom: float) -> Extractor:
    def sums(pixels: Pixels, _: Measured) -> Callable[[Tensor], Tensor]:
        layers = model.descriptors(stacked([pixels]))
        return lambda weights: pooled_features(layers, weights.to(layers[0].device))

    shape = model.card.architecture
    trunk = shape.rgb.source if shape.adapter_widths and shape.rgb.source else model.base.hash
    identity = f"colours and trunk {trunk} {model.device.precision}"
    return Extractor(identity, model.gsd_m, zoom, sums, HeightFiles())


def base_species(model: Model, heights: HeightFiles) -> Extractor:
    def sums(pixels: Pixels, measured: Measured) -> Callable[[Tensor], Tensor]:
        probabilities = model.base_fields(stacked([pixels]), measured)[0][0, SPECIES].cpu()
        return lambda weights: weights.flatten(1) @ probabilities.flatten(1).T

    identity = f"species {model.base.hash} {model.device.precision} {heights.version}"
    return Extractor(identity, model.gsd_m, 1.0, sums, heights)


def _cells_of(outline: shapely.Geometry, window: Box) -> NDArray[np.bool_]:
    """The window's cells whose middle is in the outline, or for a tiny outline the one it lies in."""
    mask = np.zeros(window.shape, bool)
    part = covering(*outline.bounds).grown(1).intersection(window)
    x, y = np.arange(part.left, part.right) + 0.5, np.arange(part.top, part.bottom)[:, None] + 0.5
    point = outline.point_on_surface()
    home = (np.floor(point.x) + 0.5 == x) & (np.floor(point.y) + 0.5 == y)
    mask[part.within(window)] = shapely.contains_xy(outline, x, y) | home
    return mask


def _pool(
    orthophoto: Orthophoto,
    grid: Grid,
    outlines: Geometries,
    extractor: Extractor,
    on_progress: Callable[[float], None],
) -> Iterator[dict[int, NDArray[np.float32]]]:
    """After each window, the means of the crowns that it completes."""
    in_cells = transformed(outlines, Affine.scale(1 / STRIDE) @ ~grid.transform)
    members: dict[Box, list[int]] = defaultdict(list)
    for index in np.flatnonzero(shapely.area(outlines) > 0).tolist():
        for window in windows_touching(grid.box_around(outlines[index].bounds), grid.box):
            members[window].append(index)
    windows = sorted(members, key=lambda window: (window.top, window.left))
    waiting = Counter(index for indices in members.values() for index in indices)
    totals: dict[int, NDArray[np.float32]] = {}  # the sums, then the sum of the weights

    def read(window: Box) -> tuple[Box, Pixels]:
        return window, orthophoto.read(grid.zoomed(extractor.zoom), window.scaled(extractor.zoom))

    with extractor.heights.on(grid) as heights, closing(prefetch(read, windows)) as inputs:
        for done, (window, pixels) in enumerate(inputs):
            on_progress(done / len(windows))
            if pixels.valid.any():
                measured = heights.read(window)[None] if heights else None
                sums, cells = extractor.sums(pixels, measured), window.scaled(1 / STRIDE)
                valid = torch.from_numpy(
                    pixels.valid[None, STRIDE // 2 :: STRIDE, STRIDE // 2 :: STRIDE]
                )
                for start in range(0, len(members[window]), CROWNS_AT_ONCE):
                    indices = members[window][start : start + CROWNS_AT_ONCE]
                    masks = np.stack([_cells_of(in_cells[index], cells) for index in indices])
                    weights = torch.from_numpy(masks * blend_weights())
                    weights = (
                        torch.nn.functional.adaptive_avg_pool2d(weights, valid.shape[-1]) * valid
                    )
                    rows = np.column_stack(
                        [sums(weights).cpu().numpy(), weights.sum((1, 2)).numpy()]
                    )
                    for index, row in zip(indices, rows, strict=True):
                        totals[index] = totals.get(index, 0) + row
            waiting.subtract(members[window])
            complete = {i: totals.pop(i) for i in members[window] if not waiting[i] and i in totals}
            yield {index: row[:-1] / row[-1] for index, row in complete.items() if row[-1] > 0}


def cache_keys(
    orthophoto: Orthophoto, outlines: Sequence[bytes], extractor: Extractor
) -> list[bytes]:
    context = repr(
        (
            extractor.identity,
            extractor.gsd_m,
            extractor.zoom,
            orthophoto.fingerprint,
            orthophoto.version,
        )
    ).encode()
    return [hashlib.sha256(context + wkb).digest()[:16] for wkb in outlines]


def crown_means(
    orthophoto: Orthophoto,
    outlines: Sequence[bytes],
    extractor: Extractor,
    cache: FeatureCache,
    on_progress: Callable[[float], None],
) -> Iterator[dict[int, NDArray[np.float32]]]:
    """Batches of mean features by the index of the outline's WKB. Crowns without imagery are left out."""
    keys = cache_keys(orthophoto, outlines, extractor)
    missing = []
    for start in range(0, len(keys), 4096):
        batch = dict(enumerate(keys[start : start + 4096], start))
        cached = cache.get(list(batch.values()))
        missing += [index for index, key in batch.items() if key not in cached]
        yield {index: cached[key] for index, key in batch.items() if key in cached}
    grid = orthophoto.model_grid(extractor.gsd_m)
    shapes = shapely.from_wkb(
        np.array([outlines[index] for index in missing], object), on_invalid="fix"
    )
    for means in _pool(orthophoto, grid, shapely.make_valid(shapes), extractor, on_progress):
        cache.put({keys[missing[index]]: mean for index, mean in means.items()})
        yield {missing[index]: mean for index, mean in means.items()}
