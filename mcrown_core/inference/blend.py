"""Blending overlapping windows into tiles, on the device that predicted them."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..geo.grid import Box
from ..model.architecture import STRIDE
from ..model.model import Predictions
from .maps import DESCRIPTOR_UNIT, BlendedTile
from .windows import OVERLAP, SPACING, WINDOW, tiles_touching


class WindowPrediction(NamedTuple):
    window: Box
    layers: Predictions | None  # on the device; None where the window holds no imagery
    valid: NDArray[np.bool_]
    heights: NDArray[np.float32] | None  # in cells


class _Weighted(NamedTuple):
    values: Tensor  # channels, rows, columns
    weights: Tensor  # rows, columns
    stride: int


class _Piece(NamedTuple):
    """One window's prediction for one tile. It always starts in the tile's top left corner."""

    window: Box
    layers: list[_Weighted]  # none without imagery
    valid: NDArray[np.bool_] | None  # None if all is
    heights: NDArray[np.float32] | None


@cache
def _weights(stride: int, device: torch.device) -> Tensor:
    """A window's weight is a raised cosine across the overlap, and never quite zero."""
    middles = (np.arange(WINDOW // stride) + 0.5) * stride
    ramp = np.sin(np.minimum(np.minimum(middles, WINDOW - middles) / OVERLAP, 1) * np.pi / 2) ** 2
    return torch.from_numpy(np.outer(ramp, ramp).astype(np.float32)).to(device)


def _mean(parts: Sequence[_Weighted]) -> Tensor:
    """Give one layer's weighted mean over a tile, with the channels in the layer's own memory order."""
    first, side = parts[0].values, SPACING // parts[0].stride
    layout = torch.channels_last if first.stride(0) == 1 else torch.contiguous_format
    total = torch.empty((1, len(first), side, side), device=first.device, memory_format=layout)[0]
    total, weight = total.zero_(), first.new_zeros(side, side)
    for values, weights, _ in parts:
        rows, columns = weights.shape
        total[:, :rows, :columns].addcmul_(values, weights)
        weight[:rows, :columns].add_(weights)
    return total.div_(weight.clamp_min_(1e-12))


def _measured(pieces: list[_Piece]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Give a tile's valid pixels and its heights, which need no blending."""
    valid, heights = np.ones((SPACING, SPACING), bool), np.empty((0, 0), np.float32)
    for piece in pieces:
        if piece.valid is not None:
            valid[: piece.valid.shape[0], : piece.valid.shape[1]] &= piece.valid
        if piece.heights is not None:
            if not heights.size:
                heights = np.full((SPACING // STRIDE,) * 2, np.nan, np.float32)
            heights[: piece.heights.shape[0], : piece.heights.shape[1]] = piece.heights
    return np.packbits(valid, 1), heights


class Blender:
    """Gives each wanted tile once all its windows have come. Only their rims wait that long."""

    def __init__(self, window_counts: Mapping[Box, int]) -> None:
        self._counts = window_counts
        self._pieces: dict[Box, list[_Piece]] = {}

    def _cut(self, prediction: WindowPrediction) -> Iterator[tuple[Box, _Piece]]:
        window, layers, valid, heights = prediction
        whole = valid.all()
        for tile in filter(self._counts.__contains__, tiles_touching(window)):
            part, weighted = tile.intersection(window), []
            for layer in layers or ():
                stride = WINDOW // layer.shape[-1]
                rows, columns = part.scaled(1 / stride).within(window.scaled(1 / stride))
                values = layer[:, rows, columns]  # a rim is copied, so that its window can be freed
                weights = _weights(stride, layer.device)[rows, columns]
                weighted.append(
                    _Weighted(values if part == tile else values.clone(), weights, stride)
                )
            own_valid = None if whole else valid[part.within(window)].copy()
            cells = part.scaled(1 / STRIDE).within(window.scaled(1 / STRIDE))
            own_heights = None if heights is None else heights[cells].copy()
            yield tile, _Piece(window, weighted, own_valid, own_heights)

    @torch.inference_mode()
    def add(self, batch: list[WindowPrediction]) -> dict[Box, BlendedTile | None]:
        """Give the tiles that this batch completes. Those without imagery are None."""
        complete = {}
        for prediction in batch:
            for tile, piece in self._cut(prediction):
                self._pieces.setdefault(tile, []).append(piece)
                if len(self._pieces[tile]) == self._counts[tile]:  # sums depend on their order
                    complete[tile] = sorted(self._pieces.pop(tile), key=lambda own: own.window)
        imaged, cells, descriptors = [], [], []
        for tile, pieces in complete.items():
            if layers := [piece.layers for piece in pieces if piece.layers]:
                own_cells, own_descriptors = map(_mean, zip(*layers, strict=True))
                imaged.append(tile)
                cells.append(own_cells.half())
                descriptors.append(own_descriptors.div_(DESCRIPTOR_UNIT).short().permute(1, 2, 0))
        tiles: dict[Box, BlendedTile | None] = dict.fromkeys(complete)
        if imaged:  # a GPU is waited for once a batch
            downloaded = (torch.stack(layer).cpu().numpy() for layer in (cells, descriptors))
            for tile, own_cells, own_descriptors in zip(imaged, *downloaded, strict=True):
                tiles[tile] = BlendedTile(own_cells, own_descriptors, *_measured(complete[tile]))
        return tiles
