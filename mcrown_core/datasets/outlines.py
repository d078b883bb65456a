"""The crowns of a tile set as COCO and YOLO segmentation."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate, count, pairwise
from pathlib import Path
from typing import Any, cast

import msgspec
import numpy as np
import shapely
from numpy.typing import NDArray

from ..contract.legend import Legend, class_of
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..geo.grid import Box, Grid
from ..geo.rasterize import rings_of
from ..project.truth import Truth
from .tileset import IMAGES, Tile, TileSet

COCO, YOLO = "coco.json", "labels"
COMMAS_TO_SPACES = bytes.maketrans(b",", b" ")

Ring = NDArray[np.float64]  # points, 2; it ends where it starts


class Outline(msgspec.Struct):
    """A COCO annotation, in a tile's pixels."""

    category_id: int
    segmentation: list[Any]  # of lists or, to save time and memory, arrays
    bbox: list[float]
    area: float
    image_id: int = 0
    id: int = 0
    iscrowd: int = 0
    species: str | None = None  # also of a tree whose category is `dead`


class _Image(msgspec.Struct):
    id: int
    file_name: str
    width: int
    height: int
    fold: int


class _Coco(msgspec.Struct):
    info: dict[str, str]
    categories: list[dict[str, object]]
    images: list[_Image]
    annotations: list[Outline]


def _bridged(rings: Sequence[Ring]) -> Ring:
    """Neither format has holes, nor YOLO parts, so each further ring hangs on a line of no width."""
    path = rings[0]
    for ring in rings[1:]:
        nearest = int(np.hypot(*(path - ring[0]).T).argmin())
        path = np.vstack([path[: nearest + 1], ring, path[nearest:]])
    return path


def outlines_in(
    truth: Truth, rows: NDArray[np.intp], grid: Grid, tile: Box, shown: Box
) -> list[Outline]:
    shapes, frame = truth.shapes[rows], grid.outline(shown)
    corners = shapely.bounds(shapes)
    cut = ((corners[:, :2] < frame.bounds[:2]) | (corners[:, 2:] > frame.bounds[2:])).any(1)
    shapes[cut] = shapely.intersection(shapes[cut], frame)
    to_pixels, (west, south, east, north) = ~grid.transform_of(tile), shapely.bounds(shapes).T
    (left, top), (right, bottom) = to_pixels @ (west, north), to_pixels @ (east, south)
    boxes = np.column_stack([left, top, right - left, bottom - top]).round(2).clip(0).tolist()
    areas = (shapely.area(shapes) * abs(to_pixels.determinant)).round(2).tolist()
    points, ring_ends, part_ends, owners = rings_of(shapes, to_pixels)
    points, ends, ids = points.round(2), ring_ends.tolist(), truth.ids[rows].tolist()
    species = truth.table["species"].iloc[rows].to_numpy(object, na_value=None)
    found: dict[int, Outline] = {}
    for owner, (first, last) in zip(owners.tolist(), pairwise(part_ends.tolist()), strict=True):
        path = _bridged([points[ends[ring] : ends[ring + 1]] for ring in range(first, last)])
        outline = Outline(ids[owner], [], boxes[owner], areas[owner], species=species[owner])
        found.setdefault(owner, outline).segmentation.append(path[:-1].ravel())
    return list(found.values())


def stored_outlines(folder: Path) -> dict[str, list[Outline]]:
    """Read the outlines of earlier exports, by the name of their tile."""
    try:
        coco = msgspec.json.decode((folder / COCO).read_bytes(), type=_Coco)
    except (OSError, msgspec.DecodeError) as error:
        raise RefusalError(Message.TILES_DAMAGED, path=folder / COCO) from error
    by_id: dict[int, list[Outline]] = {image.id: [] for image in coco.images}
    for outline in coco.annotations:
        by_id[outline.image_id].append(outline)
    return {Path(image.file_name).stem: by_id[image.id] for image in coco.images}


def _yolo_path(outline: Outline) -> Sequence[float]:
    if len(outline.segmentation) == 1:
        return cast("Sequence[float]", outline.segmentation[0])
    rings = [np.reshape([*part, *part[:2]], (-1, 2)) for part in outline.segmentation]
    return list(_bridged(rings)[:-1].ravel())


def _yolo_lines(outlines: list[Outline], numbers: dict[int, int], size: int) -> bytes:
    paths = list(map(_yolo_path, outlines))
    shares = (np.concatenate([[], *paths]) / size).round(5).clip(0, 1).tolist()
    spans = pairwise(accumulate(map(len, paths), initial=0))
    rows = (
        [numbers[each.category_id], *shares[a:b]]
        for each, (a, b) in zip(outlines, spans, strict=True)
    )
    return msgspec.json.Encoder().encode_lines(rows).translate(COMMAS_TO_SPACES, b"[]")


def _write_lists(folder: Path, name: str, tiles: Sequence[Tile], classes: Legend) -> None:
    """Without a `path`, YOLO looks for the lists beside the YAML, which JSON is a form of."""
    lists = {part: f"{name}-{part}.txt" for part in ("train", "val")}
    for part, file in lists.items():
        own = (tile for tile in tiles if (tile.fold == 1) == (part == "val"))
        lines = "".join(f"./{IMAGES}/{tile.name}.tif\n" for tile in own)
        (folder / file).write_text(lines, encoding="utf-8")
    config = {**lists, "names": [entry.code for entry in classes]}
    text = json.dumps(config, indent=2)
    (folder / f"{name}.yaml").write_text(text, encoding="utf-8")


def _ascii_json(coco: _Coco) -> bytes:
    """pycocotools reads a file in the system's code page, so all but ASCII is escaped."""
    text = msgspec.json.encode(coco, enc_hook=np.ndarray.tolist)
    if text.isascii():
        return text
    return re.sub(rb"[\x80-\xff]+", lambda run: json.dumps(run[0].decode())[1:-1].encode(), text)


def write_outlines(folder: Path, tiles: TileSet, outlines: Mapping[str, list[Outline]]) -> None:
    """Write COCO and YOLO, once for all tiles and once for those that are labelled completely."""
    classes = tuple(entry for entry in tiles.legend if class_of(tiles.legend, entry.code) is entry)
    numbers = {e.id: classes.index(class_of(classes, e.code) or e) for e in tiles.legend}
    images, ids = {}, count(1)
    (folder / YOLO).mkdir()
    for image_id, tile in enumerate(tiles.tiles, start=1):
        name = f"{IMAGES}/{tile.name}.tif"
        images[tile.name] = _Image(image_id, name, tiles.size, tiles.size, tile.fold)
        lines = _yolo_lines(outlines[tile.name], numbers, tiles.size)
        for outline in outlines[tile.name]:
            number = numbers[outline.category_id]
            outline.category_id, outline.image_id = classes[number].id, image_id
            outline.id = next(ids)
        (folder / YOLO / f"{tile.name}.txt").write_bytes(lines)
    categories: list[dict[str, object]] = [{"id": e.id, "name": e.code} for e in classes]
    for ending, own in (("", tiles.tiles), ("-complete", [t for t in tiles.tiles if t.complete])):
        coco = _Coco(
            {"description": "Tree crowns, exported by MonoCrown"},
            categories,
            [images[tile.name] for tile in own],
            [outline for tile in own for outline in outlines[tile.name]],
        )
        (folder / f"coco{ending}.json").write_bytes(_ascii_json(coco))
        _write_lists(folder, f"yolo{ending}", own, classes)
