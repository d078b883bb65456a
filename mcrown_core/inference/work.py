"""A map's work so far, on disk. It keeps memory flat, and lets a stopped run go on.

Blended squares wait here until every block that needs them is made. Blocks wait until the map is
published. A file that a power cut has spoilt fails its checksum, and is made again.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from ..crowns.maps import Verdicts
from ..geo.grid import Box


class BlendedTile(NamedTuple):
    fields: NDArray[np.float16]  # channels, rows, columns
    verdicts: Verdicts
    valid: NDArray[np.uint8]  # a bit a pixel
    heights: NDArray[np.float32]  # in cells, or empty


class BlockCells(NamedTuple):
    box: NDArray[np.intp]  # in pixels: the core and a cell all round, for interpolation
    verdicts: Verdicts
    valid: NDArray[np.uint8]
    depth: NDArray[np.float16]  # or empty


class BlockCrowns(NamedTuple):
    """As `crowns.delineate.Crowns`, with the outlines as shapely's ragged arrays."""

    points: NDArray[np.float64]
    ring_ends: NDArray[np.intp]
    crown_ends: NDArray[np.intp]
    seeds: NDArray[np.intp]
    tree: NDArray[np.float32]
    evidence: NDArray[np.float32]
    heights_m: NDArray[np.float32]


Record = TypeVar("Record", BlendedTile, BlockCells, BlockCrowns)


@dataclass(frozen=True)
class Work:
    folder: Path

    def file(self, kind: type[Record], box: Box) -> Path:
        return self.folder / f"{kind.__name__}_{box.top}_{box.left}.npz"

    def put(self, kind: type[Record], box: Box, record: Record | None) -> None:
        """None records that there is nothing here."""
        np.savez(self.file(kind, box), **(record._asdict() if record else {}))

    def get(self, kind: type[Record], box: Box) -> Record | None:
        with self.file(kind, box).open("rb") as file, np.load(file) as arrays:
            return kind(**arrays) if arrays.files else None

    def has(self, kind: type[Record], box: Box) -> bool:
        try:
            self.get(kind, box)
        except (OSError, BadZipFile, EOFError, ValueError, TypeError):
            return False
        return True

    def has_block(self, core: Box) -> bool:
        return self.has(BlockCells, core) and self.has(BlockCrowns, core)

    def drop_squares(self, squares: Iterable[Box]) -> None:
        for square in squares:
            self.file(BlendedTile, square).unlink(missing_ok=True)
