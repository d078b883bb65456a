"""The species head that ends a training run.

A few hundred labels teach a network's own classifier badly, and a linear head on crown descriptors
well. So the network finds the crowns, and a head like Learn's, fitted to the same labels, names them.
"""

from collections.abc import Callable, Iterator

import numpy as np
import rasterio.features
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..contract.legend import DEAD, NOT_A_SPECIES
from ..datasets.examples import Example, Examples
from ..inference.maps import crown_features, crown_sums
from ..model.architecture import STRIDE
from ..model.model import Model
from .evaluation import commonest_in, tile_maps
from .species_fit import SpeciesFit

LEAST_AREA_M2 = 1  # a smaller piece is what a tile's border has left of a crown
BLOCK_SPACING_M = 1000  # tiles need no georeferencing, so their blocks are set out along a line


def _labelled_crowns(
    describer: Model, examples: Examples, example: Example, codes: dict[int, str]
) -> Iterator[tuple[str, NDArray[np.float16]]]:
    """Give the code and the descriptor of each crown on a tile whose class is among `codes`."""
    ids = examples.class_ids(example)
    crowns = example.crowns(ids)
    species = commonest_in(crowns, ids)
    wanted = (crowns > 0) & np.isin(species, list(codes))[crowns.clip(0)]
    gsd_m = example.gsd_m or examples.gsd_m
    if not (wanted.any() and (mapped := tile_maps(describer, example, example.imagery(), gsd_m))):
        return
    maps, to_tile = mapped
    in_cells = ~(to_tile @ Affine.scale(STRIDE))
    shapes, numbers = zip(*rasterio.features.shapes(crowns, wanted, 4, in_cells), strict=True)
    outlines = np.array(list(map(shapely.geometry.shape, shapes)))
    areas_m2 = shapely.area(outlines) * (STRIDE * describer.gsd_m) ** 2
    sums = crown_sums(maps, outlines)
    usable = (areas_m2 >= LEAST_AREA_M2) & (sums[:, -1] > 0)
    labels = species[np.array(numbers, int)[usable]].tolist()
    yield from zip(
        map(codes.__getitem__, labels), crown_features(sums, areas_m2)[usable], strict=True
    )


def fit_to_tiles(
    describer: Model, examples: Examples, items: list[Example], on_tile: Callable[[], None]
) -> SpeciesFit | None:
    """Give None with fewer than two species. Dead trees and cover types stay with the network."""
    codes = {
        entry.id: entry.code
        for entry in examples.classes_in(items)
        if not (entry.cover or entry.code in {DEAD, *NOT_A_SPECIES})
    }
    found = []
    for example in items if len(codes) > 1 else ():
        on_tile()
        block = (BLOCK_SPACING_M * example.block, 0.0)
        found += [
            (*crown, block) for crown in _labelled_crowns(describer, examples, example, codes)
        ]
    if len({code for code, _, _ in found}) < 2:
        return None
    labels, descriptors, positions_m = zip(*found, strict=True)
    return SpeciesFit.fit(list(labels), np.array(descriptors), np.array(positions_m))
