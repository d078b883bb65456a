"""Boxes and polygons in an image's pixels, as published: COCO, YOLO, Pascal VOC and DeepForest's CSV."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any
from xml.etree import ElementTree  # nosec B405 - expat limits entities, and fetches none

import numpy as np
import pandas as pd
import shapely
import yaml

from ..contract.legend import TREE
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..files.tables import numbers_in, read_sheets
from ..geo.rasters import open_raster

ENDINGS = (".json", ".xml", ".csv", ".txt")
MAX_CSV_MB = 500
SIDES = ("xmin", "ymin", "xmax", "ymax")
COLUMNS = {
    "image": ("image_path", "filename", "image", "file_name"),
    "shape": ("geometry", "polygon"),
    "label": ("label", "species", "class"),
    "split": ("split",),
    **{side: (side,) for side in SIDES},
}
TREE_WORDS = {
    "",
    "alive",
    "live",
    "trees",
    "crown",
    "tree crown",
    "canopy",
}  # these name no species
YOLO_NAMES = ("classes.txt", "obj.names")


@dataclass
class Annotations:
    """Every tree of one image. A code of None marks a group of trees that nobody told apart."""

    image: Path
    source: Path
    split: str = ""  # as the file itself spells it
    shapes: list[shapely.Geometry] = field(default_factory=list)
    codes: list[str | None] = field(default_factory=list)

    def add(self, shape: shapely.Geometry, label: object, crowd: bool = False) -> None:
        """A box of no size is how DeepForest lists an image without trees."""
        if (valid := shapely.make_valid(shape, method="structure")).area > 0:
            code = str(label).strip()
            self.shapes.append(valid)
            self.codes.append(None if crowd else TREE if code.casefold() in TREE_WORDS else code)


class ImageIndex:
    """Finds images by name. The paths inside published files are seldom those of the folder."""

    def __init__(self, images: list[Path]) -> None:
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for image in images:
            self._by_stem[image.stem.casefold()].append(image)

    def find(self, name: str, source: Path) -> Path | None:
        """Of several with that name, take the one whose folders best agree with it and with `source`."""
        named = PureWindowsPath(name)  # which knows both slashes
        hints = {part.casefold() for part in (*source.parent.parts, source.stem, *named.parts)}
        return max(
            self._by_stem.get(named.stem.casefold(), ()),
            key=lambda image: sum(part.casefold() in hints for part in image.parts),
            default=None,
        )


# Each reader gives an image's name with its annotations, whose `image` is not yet known.
Named = Iterator[tuple[str, Annotations]]


def _polygon(coordinates: Any) -> shapely.Polygon:
    return shapely.Polygon(np.reshape(coordinates, (-1, 2)))


def _coco(path: Path) -> Named:
    """A mask that is run-length encoded counts as its box."""
    document = json.loads(path.read_bytes())
    if not (isinstance(document, dict) and {"images", "annotations"} <= document.keys()):
        return
    names = {category["id"]: category["name"] for category in document.get("categories", ())}
    found = {image["id"]: Annotations(path, path) for image in document["images"]}
    for each in document["annotations"]:
        rings = each.get("segmentation")
        parts = [_polygon(r) for r in rings if len(r) >= 6] if isinstance(rings, list) else []
        if parts:
            shape = shapely.MultiPolygon(parts)
        else:
            left, top, width, height = map(float, each["bbox"])
            shape = shapely.box(left, top, left + width, top + height)
        label = names.get(each.get("category_id"), "")
        found[each["image_id"]].add(shape, label, crowd=bool(each.get("iscrowd")))
    yield from ((image["file_name"], found[image["id"]]) for image in document["images"])


def _voc(path: Path, images: ImageIndex) -> Named:
    root = ElementTree.parse(path).getroot()  # nosec B314
    if root.tag == "annotation":
        found = Annotations(path, path)
        for each in root.iter("object"):
            sides = (float(each.findtext(f"bndbox/{side}", "")) for side in SIDES)
            found.add(shapely.box(*sides), each.findtext("name", ""))
        # Files get renamed in pairs, and the name inside stays behind.
        yield path.name if images.find(path.name, path) else root.findtext("filename", ""), found


def _deepforest(path: Path) -> Named:
    try:
        (sheet,) = read_sheets(path, COLUMNS, MAX_CSV_MB)
    except RefusalError as refusal:
        if refusal.message is Message.TABLE_HEADER:  # It is some other table.
            return
        raise
    headed = sheet.columns.keys()
    if "image" not in headed or not (headed >= set(SIDES) or "shape" in headed):
        return
    table = pd.DataFrame.from_dict(sheet.rows, "index", columns=list(COLUMNS))
    table = table[table["image"] != ""]
    shapes = shapely.from_wkt(table["shape"].to_numpy(object), on_invalid="ignore")
    lacking = ~(shapely.area(shapes) > 0)
    # The four sides are read together, so that any of them can show which is the decimal mark.
    boxes = table.loc[lacking, list(SIDES)].stack()
    cells: dict[Any, str] = {f"{row} ({side})": cell for (row, side), cell in boxes.items()}
    sides = pd.Series(numbers_in(cells, path), list(cells), float)
    for row in sides.index[sides.isna()]:
        raise RefusalError(Message.TABLE_NUMBER, path=path, row=row, value=cells[row] or '""')
    shapes[lacking] = shapely.box(*sides.to_numpy().reshape(-1, 4).T)
    for name, rows in table.assign(shape=shapes).groupby("image", sort=False):
        found = Annotations(path, path, rows["split"].iloc[0])
        for shape, label in zip(rows["shape"], rows["label"], strict=True):
            found.add(shape, label)
        yield name, found


def _yolo_names(folder: Path) -> dict[int, str]:
    """Read the classes from the nearest data.yaml or classes.txt, in this folder or up to three above it."""
    for place in (folder, *folder.parents[:3]):
        for path in sorted((*place.glob("*.yaml"), *place.glob("*.yml"))):
            settings = yaml.safe_load(path.read_bytes())
            if names := isinstance(settings, dict) and settings.get("names"):
                return dict(names if isinstance(names, dict) else enumerate(names))
        for path in filter(Path.is_file, map(place.joinpath, YOLO_NAMES)):
            return dict(enumerate(path.read_text(encoding="utf-8-sig").splitlines()))
    return {}


def _yolo(path: Path, images: ImageIndex, names: dict[Path, dict[int, str]]) -> Named:
    """A line is a class, and then a box's centre and size or a polygon's points, as shares of the image."""
    if image := images.find(path.name, path):
        with open_raster(str(image)) as file:
            size = np.array([file.width, file.height])
        if path.parent not in names:
            names[path.parent] = _yolo_names(path.parent)
        found = Annotations(path, path)
        for line in filter(str.strip, path.read_text(encoding="utf-8-sig").splitlines()):
            number, *values = map(float, line.split())
            points = np.reshape(values[: len(values) // 2 * 2], (-1, 2)) * size
            if len(points) == 2:
                shape = shapely.box(*points[0] - points[1] / 2, *points[0] + points[1] / 2)
            else:
                shape = _polygon(points)
            found.add(shape, names[path.parent].get(int(number), int(number) or TREE))
        yield path.name, found


def read_annotations(files: list[Path], images: list[Path]) -> tuple[list[Annotations], list[str]]:
    """Give the annotations of these images, and the names of the images that are annotated but missing.

    Files of no known format are passed over. A set often comes in several formats at once, so for each
    image the first file that annotates it counts.
    """
    index, missing = ImageIndex(images), []
    found: dict[Path, Annotations] = {}
    names: dict[Path, dict[int, str]] = {}
    for path in sorted(files, key=lambda path: ENDINGS.index(path.suffix.lower())):
        readers = (_coco(path), _voc(path, index), _deepforest(path), _yolo(path, index, names))
        try:
            for name, annotations in readers[ENDINGS.index(path.suffix.lower())]:
                if image := index.find(name, path):
                    annotations.image = image
                    found.setdefault(image, annotations)
                else:
                    missing.append(name)
        except (ValueError, KeyError, TypeError, SyntaxError, yaml.YAMLError) as error:
            raise RefusalError(Message.ANNOTATIONS_UNREADABLE, path=path, reason=error) from error
    return list(found.values()), missing
