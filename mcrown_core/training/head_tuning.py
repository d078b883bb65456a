"""Fine-tuning the crown head on a few outlines, while the rest of the network stays frozen.

The frozen part runs once on each window, so a step costs only the head's own small convolutions.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple

import cv2
import numpy as np
import shapely
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..contract.legend import NO_DATA
from ..geo.grid import Box, Grid
from ..geo.heights import HeightFiles
from ..geo.rasterize import rasterize, rings_of
from ..inference.reader import WindowReader
from ..inference.windows import windows_touching
from ..model.architecture import SIDE_MULTIPLE
from ..model.decoder import CrownHead
from ..model.model import Model
from ..project.truth import NOT_OUTLINED
from .losses import crown_loss_terms, total_loss
from .outline_sites import Site
from .patches import Batch, Patch, batch_of

# These were chosen on the boxes of NEON's and the larch's validation images, with 20 crowns each.
STEPS, LEARNING_RATE = 24, 1e-3
BATCH = 3  # windows
MAX_WINDOWS = 12  # of each orthophoto: those with the most labels


class LabelledWindow(NamedTuple):
    features: list[Tensor]  # what the crown head reads, at its four scales
    crowns: NDArray[np.int32]  # numbered from 1 through all sites, 0 for no tree, or NOT_OUTLINED


class Example(NamedTuple):
    features: list[Tensor]
    targets: Batch


def _fullest_windows(sites: Sequence[Site], grid: Grid) -> list[Box]:
    boxes = (grid.box_around(crown.bounds) for site in sites for crown in site.crowns)
    counts = Counter(window for box in boxes for window in windows_touching(box, grid.box))
    return [window for window, _ in counts.most_common(MAX_WINDOWS)]


def labelled_windows(
    model: Model, sites: Sequence[Site], heights: HeightFiles, check_cancelled: Callable[[], None]
) -> Iterator[LabelledWindow]:
    """Give each window as it is and turned half round, so that the head cannot learn it by heart."""
    crowns = np.concatenate([site.crowns for site in sites])
    for orthophoto in dict.fromkeys(site.orthophoto for site in sites):
        grid = orthophoto.model_grid(model.gsd_m)
        own = [site for site in sites if site.orthophoto is orthophoto]
        here = np.concatenate(
            [[site.orthophoto is orthophoto] * len(site.crowns) for site in sites]
        )
        treeless = np.array([shape for site in own for shape in (site.complete, *site.rejected)])
        with heights.on(grid) as measured:
            reader = WindowReader(orthophoto, grid, measured.read if measured else None)
            for window in reader.read(_fullest_windows(own, grid), zoom=1, threads=1):
                check_cancelled()
                to_pixels = ~grid.transform_of(window.box.moved(*window.moved))
                numbers, bare = (
                    rasterize(rings_of(shapes, to_pixels), window.box.shape)
                    for shapes in (np.where(here, crowns, shapely.Polygon()), treeless)
                )
                numbers[(numbers == 0) & (bare == 0) | ~window.pixels.valid] = NOT_OUTLINED
                for way in (np.s_[None, :, :], np.s_[None, ::-1, ::-1]):
                    images = window.pixels.rgb[way].copy(), window.pixels.valid[way].copy()
                    relief = None if window.heights is None else window.heights[way].copy()
                    yield LabelledWindow(model.decoder_features(images, relief), numbers[way][0])


def _example(window: LabelledWindow, taught: NDArray[np.bool_]) -> Example | None:
    """Cut the window down to its `taught` crowns, if it has any."""
    is_taught = np.append(False, taught)[window.crowns.clip(0)]
    if not is_taught.any():
        return None
    # A narrow rim is known to be no part of a crown, which teaches where that crown ends.
    known = cv2.dilate(is_taught.view(np.uint8), np.ones((5, 5), np.uint8)) | (window.crowns == 0)
    crowns = np.select([is_taught, known > 0], [window.crowns, 0], NOT_OUTLINED).astype(np.int32)
    left, top, width, height = cv2.boundingRect(known)
    whole = Box(0, 0, *crowns.shape[::-1])
    box = Box(left, top, left + width, top + height).grown(SIDE_MULTIPLE).intersection(whole)
    box = box.scaled(1 / SIDE_MULTIPLE).scaled(SIDE_MULTIPLE)
    features = []
    for scale in window.features:
        rows, columns = box.scaled(scale.shape[-1] / whole.right).within(whole)
        features.append(scale[..., rows, columns].float())
    unused = np.full(box.shape, NO_DATA, np.uint8)
    patch = Patch(unused, unused > 0, unused, crowns[box.within(whole)], unused.astype(np.float32))
    return Example(features, batch_of([patch]).to(features[0].device))


def tuned_head(
    model: Model,
    windows: Sequence[LabelledWindow],
    taught: NDArray[np.bool_],
    check_cancelled: Callable[[], None],
) -> CrownHead:
    """Give a copy of the model's head, fitted to those of the sites' crowns that are `taught`."""
    # It stays in evaluation mode, because so few windows would spoil its batch norms' statistics.
    head, device = deepcopy(model.network.mcrown.crowns).float(), model.device
    examples = [example for window in windows if (example := _example(window, taught))]
    optimiser, random = torch.optim.Adam(head.parameters()), np.random.default_rng(0)
    for step in range(STEPS if examples else 0):
        check_cancelled()
        losses, weights = [], []
        for index in random.permutation(len(examples))[: min(BATCH, len(examples) // 2)]:
            features, targets = examples[index]
            with torch.autocast(
                device.torch_device.type, torch.bfloat16, device.precision == "bf16"
            ):
                edge, centre, extent = head(features)
            weights.append(targets.extent_weight.sum())  # which grows with the window's labels
            losses.append(weights[-1] * total_loss(crown_loss_terms(edge, centre, extent, targets)))
        optimiser.zero_grad()
        torch.autograd.backward(torch.stack(losses).sum() / torch.stack(weights).sum().clamp_min(1))
        optimiser.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / STEPS)
        optimiser.step()
    return head
