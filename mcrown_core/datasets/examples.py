"""Labelled images to train on, from a tile set or from any folder of images and masks."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from rasterio.enums import ColorInterp

from ..contract.legend import NO_DATA, Legend
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.bands import colour_bands
from ..geo.elevations import read_metres
from ..geo.grid import Box
from ..geo.orthophoto import Orthophoto, Pixels
from ..geo.rasters import open_raster, reading
from ..metrics.pixels import connected_crowns
from ..model.architecture import PriorSpec
from ..project.truth import NOT_OUTLINED
from .tileset import (
    DEPTH,
    HEIGHTS,
    IMAGES,
    INSTANCES,
    LAYERS,
    MASKS,
    NO_INSTANCE,
    TileSet,
    tile_file,
)

TRAIN, VALIDATION, TEST = "train", "val", "test"
LARGEST, PIECE = 1024, 512  # a larger image is cut into pieces


def pieces_of(image: Box) -> list[Box]:
    return list(image.tiles(PIECE)) if max(image.shape) > LARGEST else [image]


@dataclass(frozen=True)
class Example:
    files: dict[str, Path]  # by layer
    box: Box  # the part of them that it is
    pixels: dict[int, int]  # by class id
    block: int = 0  # examples that lie together share a spatial block, and so a fold
    fold: int = 0
    split: str = ""  # if the folder gives one
    origin: str = ""  # tells its image from others, wherever the folder is moved
    gsd_m: float | None = None  # its own, where a folder's images differ in that
    collection: str = ""  # the subfolder that it came in, where a folder joins several data sets

    @property
    def key(self) -> str:
        return hashlib.sha256(repr((self.origin, self.box)).encode()).hexdigest()[:12]

    @property
    def version(self) -> list[int]:
        return [file.stat().st_mtime_ns for file in self.files.values()]

    def heights(self, layer: str | None) -> NDArray[np.float32]:
        if layer is None:
            return np.full(self.box.shape, np.nan, np.float32)
        with open_raster(str(self.files[layer])) as file:  # a prior is scaled, so any unit will do
            return read_metres(file, self.box.window)

    def numbers(self, layer: str) -> NDArray[np.int32]:
        path = str(self.files[layer])
        with open_raster(path) as file, reading(path):
            numbers = np.asarray(file.read(1, window=self.box.window, out_dtype="int32"))
            if file.nodata:
                numbers[numbers == file.nodata] = NO_DATA if layer == MASKS else NO_INSTANCE
        return numbers

    def imagery(self) -> Pixels:
        path = str(self.files[IMAGES])
        with open_raster(path) as file, reading(path):
            if (
                file.dtypes[0] == "uint8"
                and file.colorinterp[0] == ColorInterp.red
                and colour_bands(file, path) == [1, 2, 3]
                and file.nodata is None
            ):
                rgb = cv2.merge(list(file.read((1, 2, 3), window=self.box.window)))
                valid = file.read_masks(1, window=self.box.window) > 0
                return Pixels(np.asarray(rgb, np.uint8), valid)
        with Orthophoto(path, 0.1) as image:  # slower, but it knows every kind of file
            return image.read(image.grid, self.box)

    def crowns(self, ids: NDArray[np.uint8]) -> NDArray[np.int32]:
        if INSTANCES in self.files:
            numbers = self.numbers(INSTANCES)
            return np.where(numbers == NO_INSTANCE, np.int32(NOT_OUTLINED), numbers)
        return connected_crowns(ids)


@dataclass(frozen=True)
class Examples:
    folder: Path
    items: list[Example]
    legend: Legend
    gsd_m: float
    stored_prior: PriorSpec | None = None  # the one that `depth` holds
    recoded: dict[int, int] = field(default_factory=dict)  # mask values that stand for other ids

    def can_run(self, prior: PriorSpec) -> bool:
        return prior.kind != "measured" or all(HEIGHTS in example.files for example in self.items)

    def class_ids(self, example: Example) -> NDArray[np.uint8]:
        table = np.array([self.recoded.get(value, value) for value in range(256)], np.uint8)
        return table.take(example.numbers(MASKS))

    def classes_in(self, items: list[Example]) -> Legend:
        counts = self.pixel_counts(items).sum(0)
        return tuple(entry for entry in self.legend if counts[entry.id])

    def pixel_counts(self, items: list[Example]) -> NDArray[np.int64]:
        """Count each example's pixels by class id, as an array of (examples, 256)."""
        counts = np.zeros((len(items), 256), np.int64)
        for row, example in zip(counts, items, strict=True):
            for value, count in example.pixels.items():
                row[self.recoded.get(value, value)] += count
        counts[:, NO_DATA] = 0
        return counts


def exported_examples(folder: Path, tiles: TileSet) -> Examples:
    items = []
    for tile in tiles.tiles:
        files = {layer: tile_file(folder, layer, tile.name) for layer in LAYERS}
        for layer in (IMAGES, MASKS, INSTANCES):
            if not files[layer].is_file():
                raise RefusalError(Message.FILE_MISSING, path=files[layer])
        imaged = tile.box.intersection(tiles.scenes[tile.scene].box)
        rows, columns = imaged.within(tile.box)
        box = Box(columns.start, rows.start, columns.stop, rows.stop)
        present = {layer: file for layer, file in files.items() if file.is_file()}
        origin = repr((tile.scene, tile.box, tiles.gsd_m))
        items.append(Example(present, box, tile.pixels, tile.place, tile.fold, origin=origin))
    stored = tiles.prior if all(DEPTH in item.files for item in items) else None
    return Examples(folder, items, tiles.legend, tiles.gsd_m, stored)
