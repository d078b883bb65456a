"""What one run learns from: people's labels and, in a fine-tune, the old model's pseudo-labels elsewhere.

The pseudo-labels keep a model from forgetting what the labels do not show: a species that is not
labelled this time, or the ground, when only a few crowns are.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
import torch
from numpy.random import Generator
from numpy.typing import NDArray
from torch import Tensor

from ..contract.legend import (
    CANOPY_CLASS,
    DEAD,
    NO_DATA,
    NO_TREE,
    NOT_A_SPECIES,
    TREE,
    Legend,
    LegendClass,
    class_of,
    extended,
)
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..crowns.maps import COARSE
from ..datasets.examples import Example, Examples
from ..datasets.tileset import INSTANCES, MASKS
from ..files.staging import written_whole
from ..model.model import Model
from ..project.truth import NOT_OUTLINED
from .augment import colour_jitter, random_view
from .evaluation import predict_tile
from .losses import class_weights
from .patches import ANY_TREE, Batch, Patch, batch_of
from .scenes import varied_scene

MAX_ZOOM = 1.3
CONTESTED = 0.2  # a pseudo-labelled crown with this share under people's labels is theirs to judge
BYTES_PER_PIXEL = 14  # of a patch in the cache, which takes up to a quarter of the free memory
WINDOW_STEPS = 5  # one step in so many of the general recipe shows patches as large as a window


def model_legend(labelled: Legend, known: Legend) -> Legend:
    """Give the classes that the start knows, and then the new ones. `tree` goes once there are species."""
    renamed = (class_of(labelled, entry.code) or entry for entry in known)
    classes = [entry for entry in (*renamed, *labelled) if entry.code not in NOT_A_SPECIES]
    if all(entry.code == DEAD for entry in classes):
        classes.insert(0, class_of((*labelled, *known), TREE) or LegendClass.of_code(TREE))
    legend = extended((), classes)
    if len(legend) >= ANY_TREE:
        raise RefusalError(Message.TOO_MANY_CLASSES, limit=ANY_TREE - 1)
    return legend


def _targets(source: Legend, legend: Legend, vague: Legend = ()) -> NDArray[np.uint8]:
    """Give a table from `source`'s ids to the network's classes. Those in `vague` only say "a tree"."""
    table = np.full(256, NO_DATA, np.uint8)
    table[NO_TREE] = NO_TREE
    for entry in source:
        own = class_of(legend, entry.code)
        table[entry.id] = own.id if own and not class_of(vague, entry.code) else ANY_TREE
    return table


@dataclass(frozen=True)
class PseudoLabels:
    """The starting model's answers, kept on disk."""

    folder: Path
    legend: Legend

    def _file(self, example: Example) -> Path:
        return self.folder / f"{example.key}-{example.block}.npz"

    def make(
        self, model: Model, examples: Examples, items: list[Example], on_tile: Callable[[], None]
    ) -> None:
        for example in items:
            on_tile()
            complete = examples.pixel_counts([example]).sum() == np.prod(example.box.shape)
            if not (complete and INSTANCES in example.files) and not self._file(example).exists():
                classes, crowns = predict_tile(
                    model, example, example.imagery(), example.gsd_m or examples.gsd_m
                )
                with written_whole(self._file(example)) as partial:
                    np.savez_compressed(partial, classes=classes, crowns=crowns)

    def filling(self, example: Example, patch: Patch, targets: NDArray[np.uint8]) -> Patch:
        if not self._file(example).exists():
            return patch
        with np.load(self._file(example)) as stored:
            classes, crowns = targets[stored["classes"]], stored["crowns"]
        labelled = patch.classes != NO_DATA
        shares = np.bincount(crowns.ravel(), labelled.ravel()) / np.bincount(crowns.ravel()).clip(1)
        is_pseudo = patch.valid & ~labelled & ((crowns == 0) | (shares < CONTESTED)[crowns])
        loose = np.where(classes == NO_TREE, 0, NOT_OUTLINED)
        own = patch.crowns
        if INSTANCES not in example.files:  # a mask alone does not say where crowns part
            own = np.where(own > 0, np.where(crowns > 0, crowns, NOT_OUTLINED), own)
        crowns = np.where(crowns > 0, crowns + max(0, own.max()), loose)
        return Patch(
            patch.rgb,
            patch.valid,
            np.where(is_pseudo, classes, patch.classes),
            np.where(is_pseudo, crowns, own).astype(np.int32),
            patch.heights,
            is_pseudo,
        )


class TrainingDataset:
    def __init__(
        self,
        examples: Examples,
        items: list[Example],
        pseudo_labels: PseudoLabels | None,
        relief_layer: str | None,
        patch: int,
        batch: int,
        coarse_share: float = 0,
    ) -> None:
        """`coarse_share` of the views are zoomed out, so that a model's coarse pass learns too."""
        self.coarse_share = coarse_share
        self._examples, self._items, self._pseudo_labels = examples, items, pseudo_labels
        self._relief_layer, self._side, self._batch = relief_layer, patch, batch
        counts = examples.pixel_counts(items)
        self.labelled = examples.classes_in(items)
        if not self.labelled:
            raise RefusalError(Message.TILES_UNLABELLED, path=examples.folder)
        known = pseudo_labels.legend if pseudo_labels else ()
        self.legend = model_legend(self.labelled, known)
        self._targets = _targets(examples.legend, self.legend)
        # People's labels alone decide among the species that they name.
        self._pseudo_targets = _targets(
            extended(known, [CANOPY_CLASS]), self.legend, vague=self.labelled
        )
        self._counts = np.bincount(self._targets, counts.sum(0), 256)[: len(self.legend) + 1]
        probabilities = np.sqrt(counts.sum(1) + 1000)
        self._probabilities = probabilities / probabilities.sum()
        mean_bytes = BYTES_PER_PIXEL * np.mean([np.prod(example.box.shape) for example in items])
        self._patch = lru_cache(int(psutil.virtual_memory().available / 4 / mean_bytes))(self._read)
        collections = pd.Series([example.collection for example in items])
        self._collections = list(collections.groupby(collections).indices.values())

    def add_pseudo_labels(self, start: Model, on_tile: Callable[[], None]) -> None:
        """Predict the pseudo-labels. Patches that were read earlier, to time a step, lack them."""
        if self._pseudo_labels:
            self._pseudo_labels.make(start, self._examples, self._items, on_tile)
            self._patch.cache_clear()

    def class_weights(self) -> Tensor:
        """A class without labels weighs as the commonest does."""
        counts = torch.from_numpy(self._counts)
        weights = class_weights(counts)
        return torch.where(counts > 0, weights, weights.min())

    def _read(self, index: int) -> tuple[Patch, NDArray[np.intp]]:
        """Read an example, with some of its labelled points, as (x, y)."""
        example = self._items[index]
        (rgb, valid), ids = example.imagery(), self._examples.class_ids(example)
        classes, crowns = self._targets[ids], example.crowns(ids)
        classes[(classes == NO_DATA) & (crowns > 0) & (example.numbers(MASKS) == NO_DATA)] = (
            ANY_TREE
        )
        classes[~valid] = NO_DATA
        crowns[classes == NO_DATA] = NOT_OUTLINED
        points = np.argwhere(classes[::8, ::8] != NO_DATA)[:, ::-1] * 8
        patch = Patch(rgb, valid, classes, crowns, example.heights(self._relief_layer))
        if self._pseudo_labels:
            patch = self._pseudo_labels.filling(example, patch, self._pseudo_targets)
        return patch, points

    def _scale(self, index: int) -> float:
        """Give the zoom that brings an example to the model's resolution."""
        return (self._items[index].gsd_m or self._examples.gsd_m) / self._examples.gsd_m

    def _one_of(self, rows: NDArray[np.intp] | None, rng: Generator) -> tuple[Patch, float]:
        if rows is None:
            rows = self._collections[rng.integers(len(self._collections))]
        index = int(rng.choice(rows))
        return self._patch(index)[0], self._scale(index)

    def draw_varied(self, step: int, rng: Generator) -> Batch:
        """Draw a batch for a general model, from each collection equally often.

        Small patches are varied and cheap. Large ones show the statistics that mapping will meet.
        """
        side, count = self._side, self._batch
        if step % WINDOW_STEPS == WINDOW_STEPS - 1:
            side, count = max(side, min(2 * side, 512)), max(2, count // 3)
        turns = np.resize(rng.permutation(len(self._collections)), count)
        sources = (partial(self._one_of, self._collections[turn]) for turn in turns)
        anywhere = partial(self._one_of, None)
        return batch_of([varied_scene(source, anywhere, side, rng) for source in sources])

    def draw(self, step: int, rng: Generator) -> Batch:
        views = []
        for index in rng.choice(len(self._items), self._batch, p=self._probabilities).tolist():
            patch, points = self._patch(index)
            showing = rng.choice(points) if len(points) else None
            coarse = self.coarse_share and rng.random() < self.coarse_share
            scale = self._scale(index) / (COARSE if coarse else 1)
            view = random_view(patch, self._side, MAX_ZOOM, rng, showing, scale)
            views.append(colour_jitter(view, rng))
        return batch_of(views)
