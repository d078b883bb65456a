"""Examples from a published detection or segmentation set. Their masks are painted as they are read."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, Legend, LegendClass, class_of, extended
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..geo.grid import Box, Geometries
from ..geo.mosaic import IMAGE_ENDINGS
from ..geo.rasterize import rasterize, rings_of
from ..geo.rasters import open_raster
from ..project.labels import tidy_codes
from .annotations import ENDINGS, Annotations, read_annotations
from .boxes import are_boxes, crowns_in_boxes
from .examples import Example, pieces_of
from .tileset import IMAGES, INSTANCES, MASKS, NO_INSTANCE


@dataclass(frozen=True)
class AnnotatedExample(Example):
    """Such sets mark every tree, so the ground outside all shapes is "no tree"."""

    shapes: Geometries = field(kw_only=True, repr=False, compare=False)  # the largest first
    ids: tuple[int, ...] = field(kw_only=True)  # NO_DATA for a group of trees

    def numbers(self, layer: str) -> NDArray[np.int32]:
        corner = Affine.translation(-self.box.left, -self.box.top)
        boxed = are_boxes(self.shapes) & np.not_equal(self.ids, NO_DATA)
        outlines = self.shapes.copy()
        outlines[boxed] = None
        drawn = rasterize(rings_of(outlines, corner), self.box.shape)
        if boxed.any():
            boxes = shapely.bounds(self.shapes[boxed]) - self.box[:2] * 2
            found = crowns_in_boxes(self.imagery().rgb, boxes)
            drawn = np.where(found > 0, np.flatnonzero(boxed)[found - 1] + 1, drawn)
        drawn = drawn.astype(np.int32)
        ids = np.array([NO_TREE, *self.ids], np.int32)[drawn]
        return ids if layer == MASKS else np.where(ids == NO_DATA, NO_INSTANCE, drawn)


def _examples(annotations: Annotations, ids: NDArray[np.intp]) -> Iterator[AnnotatedExample]:
    """Their pixels are counted from the shapes' areas, so that opening a large set reads no imagery."""
    image, shapes = annotations.image, np.array(annotations.shapes, object)
    files = {IMAGES: image, MASKS: annotations.source, INSTANCES: annotations.source}
    with open_raster(str(image)) as file:
        whole = Box(0, 0, file.width, file.height)
    index = shapely.STRtree(shapes)
    if len(shapes) and not len(index.query(shapely.box(*whole))):
        raise RefusalError(Message.ANNOTATIONS_OUTSIDE, path=annotations.source, image=image.name)
    for box in pieces_of(whole):
        rows = index.query(shapely.box(*box))
        areas = shapely.area(shapely.clip_by_rect(shapes[rows], *box))
        rows, total = rows[np.argsort(-shapely.area(shapes[rows]))], int(np.prod(box.shape))
        counts = np.bincount(ids[index.query(shapely.box(*box))], areas, 256)
        counts = (counts * min(1, total / max(counts.sum(), 1))).astype(int)
        counts[NO_TREE] = total - counts.sum()
        yield AnnotatedExample(
            files,
            box,
            {value: int(counts[value]) for value in np.flatnonzero(counts[:NO_DATA]).tolist()},
            split=annotations.split,
            origin=f"{image.name} {image.stat().st_size}",
            shapes=shapes[rows],
            ids=tuple(ids[rows].tolist()),
        )


def annotated_examples(folder: Path, reporter: Reporter) -> tuple[list[Example], Legend]:
    """Read all annotation files in and under the folder. Images that none of them lists are left out."""
    files = [
        path
        for path in sorted(folder.rglob("*"))
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]
    images = [path for path in files if path.suffix.lower() in IMAGE_ENDINGS]
    found, missing = read_annotations([f for f in files if f.suffix.lower() in ENDINGS], images)
    if missing and not found:
        raise RefusalError(Message.FILE_MISSING, path=folder / missing[0])
    if missing:
        reporter.warn(Message.IMAGES_MISSING, count=len(set(missing)), name=missing[0])
    codes = tidy_codes(pd.Series([code for each in found for code in each.codes], dtype="string"))
    legend = extended((), map(LegendClass.of_code, sorted(codes.dropna().unique())))
    numbers = {
        code: entry.id for code in codes.dropna().unique() if (entry := class_of(legend, code))
    }
    ids = codes.map(numbers).fillna(NO_DATA).to_numpy(np.intp)
    items: list[Example] = []
    for each, own in zip(
        found, np.split(ids, np.cumsum([len(f.codes) for f in found])), strict=False
    ):
        reporter.progress(Message.READING_CROWNS, 0)
        items += _examples(each, own)
    return items, legend
