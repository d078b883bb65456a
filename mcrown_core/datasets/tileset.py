"""A tile set's folder and its record, tileset.json. docs/development/formats.md describes both."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, Self

import msgspec
import pyproj
from affine import Affine

from ..contract.legend import Legend
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.grid import Box, Grid
from ..model.architecture import PriorSpec

FORMAT_VERSION = 1
RECORD = "tileset.json"
IMAGES, MASKS, INSTANCES, DEPTH, HEIGHTS = "images", "masks", "instances", "depth", "heights"
LAYERS = (IMAGES, MASKS, INSTANCES, DEPTH, HEIGHTS)
SOURCES = "sources"  # each orthophoto's labels, for later rounds to add to
NO_INSTANCE = 65535  # in `instances`: not outlined

_parsed = cache(pyproj.CRS)


@dataclass(frozen=True)
class Scene:
    """An orthophoto's place in the set. Those that overlap share a lattice, so their tiles coincide."""

    name: str
    path: str
    version: str
    crs: str  # empty for an image without one
    lattice: tuple[float, ...]  # the transform of the tiles' pixels
    box: Box  # the image, in those pixels
    unit_m: float
    signature: str = ""  # by which another system knows the orthophoto

    @property
    def grid(self) -> Grid:
        crs = _parsed(self.crs) if self.crs else None
        return Grid(crs, Affine(*self.lattice), self.box, self.unit_m)


@dataclass(frozen=True)
class Tile:
    name: str
    scene: str  # its orthophoto's fingerprint
    box: Box
    fold: int = 0
    place: int = 0  # its spatial block, which tiles that lie together share with their fold
    complete: bool = False  # every pixel of its imagery is labelled
    pixels: dict[int, int] = field(default_factory=dict)  # by class id
    crowns: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class TileSet:
    format_version: int = FORMAT_VERSION
    size: int
    overlap: int
    gsd_m: float
    prior: PriorSpec
    run: int = 0  # tiles along one side of a spatial block; 0 until the first export chooses
    legend: Legend = ()
    scenes: dict[str, Scene] = field(default_factory=dict)
    tiles: tuple[Tile, ...] = ()
    report: dict[str, Any] = field(default_factory=dict)  # of the last export

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        path = folder / RECORD
        if not path.is_file():
            return None
        try:
            record = msgspec.json.decode(path.read_bytes())
            if record["format_version"] > FORMAT_VERSION:
                raise RefusalError(Message.NEWER_FORMAT, path=path)
            return msgspec.json.decode(path.read_bytes(), type=cls)
        except (msgspec.DecodeError, KeyError, TypeError) as error:
            raise RefusalError(Message.TILES_DAMAGED, path=path) from error

    def write(self, folder: Path) -> None:
        (folder / RECORD).write_bytes(msgspec.json.encode(self))


def tile_file(folder: Path, layer: str, name: str) -> Path:
    return folder / layer / f"{name}.tif"
