"""Blending overlapping windows into squares, on the device that predicted them."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ..geo.grid import Box
from ..model.architecture import STRIDE
from ..model.model import Model
from .predict import Prediction
from .windows import SPACING, blend_weights, squares_touching
from .work import BlendedTile

CELLS = SPACING // STRIDE


class _Piece(NamedTuple):
    """What one window says of one square. It always starts in the square's corner."""

    window: Box
    weighted: Tensor | None  # its fields times its weights, and then the weights
    valid: NDArray[np.bool_] | None  # None if all is
    heights: NDArray[np.float32] | None


@cache
def _weights(device: torch.device) -> Tensor:
    return torch.from_numpy(blend_weights()).to(device)


class Blender:
    """Gives each wanted square once all its windows have come. Only their rims wait that long."""

    def __init__(self, model: Model, window_counts: Mapping[Box, int]) -> None:
        self._model, self._counts = model, window_counts
        self._pieces: dict[Box, list[_Piece]] = {}

    def _cut(self, prediction: Prediction) -> Iterator[tuple[Box, _Piece]]:
        window, fields, valid, heights = prediction
        weighted, whole = None, valid.all()
        if fields is not None:
            weights = _weights(fields.device)
            weighted = torch.cat([fields * weights, weights[None]])
        for square in filter(self._counts.__contains__, squares_touching(window)):
            part = square.intersection(window)
            rows, columns = part.scaled(1 / STRIDE).within(window.scaled(1 / STRIDE))
            own = None if weighted is None else weighted[:, rows, columns]
            yield (
                square,
                _Piece(
                    window,
                    own if own is None or part == square else own.clone(),
                    None if whole else valid[part.within(window)].copy(),
                    None if heights is None else heights[rows, columns].copy(),
                ),
            )

    def _summed(self, pieces: list[_Piece], total: Tensor) -> BlendedTile:
        """Adds them into `total`, and gives the rest of the square."""
        valid, heights = np.ones((SPACING, SPACING), bool), np.empty((0, 0), np.float32)
        for piece in sorted(pieces, key=lambda piece: piece.window):  # sums depend on their order
            if piece.weighted is not None:
                total[:, : piece.weighted.shape[1], : piece.weighted.shape[2]] += piece.weighted
            if piece.valid is not None:
                valid[: piece.valid.shape[0], : piece.valid.shape[1]] &= piece.valid
            if piece.heights is not None:
                heights = heights if heights.size else np.full((CELLS, CELLS), np.nan, np.float32)
                heights[: piece.heights.shape[0], : piece.heights.shape[1]] = piece.heights
        return BlendedTile(
            np.empty(0, np.float16), np.empty(0, np.uint8), np.packbits(valid, 1), heights
        )

    @torch.inference_mode()
    def add(self, batch: list[Prediction]) -> dict[Box, BlendedTile | None]:
        """The squares that this batch completes. Those without imagery are None."""
        complete = {}
        for prediction in batch:
            for square, piece in self._cut(prediction):
                self._pieces.setdefault(square, []).append(piece)
                if len(self._pieces[square]) == self._counts[square]:
                    complete[square] = self._pieces.pop(square)
        squares: dict[Box, BlendedTile | None] = dict.fromkeys(complete)
        imaged = [s for s, own in complete.items() if any(p.weighted is not None for p in own)]
        if imaged:  # a GPU is waited for once a batch
            shape = (len(imaged), self._model.channels + 1, CELLS, CELLS)
            totals = torch.zeros(shape, device=self._model.device.torch_device)
            rests = [
                self._summed(complete[s], total) for s, total in zip(imaged, totals, strict=True)
            ]
            fields = totals[:, :-1] / totals[:, -1:].clamp_min(1e-12)
            results = fields.half().cpu().numpy(), self._model.verdicts(fields).cpu().numpy()
            for square, rest, own, verdicts in zip(imaged, rests, *results, strict=True):
                squares[square] = rest._replace(fields=own, verdicts=verdicts)
        return squares
