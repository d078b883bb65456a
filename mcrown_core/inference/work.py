"""A map's work so far, on disk. It keeps memory flat, and lets a stopped run go on.

Blended tiles wait here until every block that needs them is made. Blocks wait until the map is
published. A file that a power cut has spoilt fails its checksum, and is made again.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load, save

from ..geo.grid import Box
from .maps import BlendedTile


class BlockCells(NamedTuple):
    box: NDArray[np.intp]  # in pixels: the core and a cell all round, for interpolation
    canopy: NDArray[np.uint8]  # each cell's probability, from 0 to 255
    valid: NDArray[np.uint8]  # a bit a pixel
    depth: NDArray[np.float16]  # or empty


class BlockCrowns(NamedTuple):
    """As `crowns.delineate.Crowns`, with the outlines as shapely's ragged arrays."""

    points: NDArray[np.float64]
    ring_ends: NDArray[np.intp]
    crown_ends: NDArray[np.intp]
    seeds: NDArray[np.intp]
    features: NDArray[np.float32]  # as `Model.species` reads them
    heights_m: NDArray[np.float32]


Record = TypeVar("Record", BlendedTile, BlockCells, BlockCrowns)
CHECKSUM_BYTES = 4


def _checksum(stored: bytes) -> bytes:
    return crc32(stored).to_bytes(CHECKSUM_BYTES)


@dataclass(frozen=True)
class Work:
    folder: Path

    def file(self, kind: type[Record], box: Box) -> Path:
        return self.folder / f"{kind.__name__}_{box.top}_{box.left}"

    def put(self, kind: type[Record], box: Box, record: Record | None) -> None:
        """Store a box's record. None records that there is nothing here."""
        arrays = record._asdict() if record else {}
        stored = save({name: np.ascontiguousarray(array) for name, array in arrays.items()})
        with self.file(kind, box).open("wb") as file:
            file.writelines([_checksum(stored), stored])

    def get(self, kind: type[Record], box: Box) -> Record | None:
        with self.file(kind, box).open("rb", buffering=0) as file:
            file.seek(CHECKSUM_BYTES)
            arrays = load(file.read())
        return kind(**arrays) if arrays else None

    def has(self, kind: type[Record], box: Box) -> bool:
        try:
            stored = self.file(kind, box).read_bytes()
        except OSError:
            return False
        return len(stored) > CHECKSUM_BYTES and stored.startswith(
            _checksum(stored[CHECKSUM_BYTES:])
        )

    def has_block(self, core: Box) -> bool:
        return self.has(BlockCells, core) and self.has(BlockCrowns, core)

    def drop_tiles(self, tiles: Iterable[Box]) -> None:
        for tile in tiles:
            # One that OneDrive is reading goes with the folder, at the end.
            with suppress(OSError):
                self.file(BlendedTile, tile).unlink()
