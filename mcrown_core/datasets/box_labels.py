"""Box labels for `export`: annotation files as label layers, and rectangles turned into outlines."""

from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from geopandas import GeoDataFrame

from ..contract.legend import DEAD, TREE, Legend
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..crowns.outline import OwnedCells, outlines
from ..geo.grid import Grid, transformed
from ..geo.orthophoto import Orthophoto
from ..geo.rasters import open_raster, placement
from ..project.labels import tidy_codes
from ..project.truth import LabelLayer, Role
from .annotations import ENDINGS, read_annotations
from .boxes import are_boxes, crowns_in_boxes

BLOCK = 1024  # pixels, within which the boxes share one model of the foliage's colours
LEAST_BOXES, LEAST_SHARE = 10, 0.8  # fewer rectangles among outlines were drawn so on purpose


def annotation_layers(source: str, images: list[str]) -> list[LabelLayer] | None:
    """Give the crowns of a COCO, YOLO, VOC or DeepForest file, and its images as complete areas.

    None for any other file, such as GeoJSON.
    """
    path = Path(source)
    if not (path.suffix.lower() in ENDINGS and path.is_file()):
        return None
    found, missing = read_annotations([path], [Path(image) for image in images])
    if not found:
        if missing:
            raise RefusalError(Message.ANNOTATIONS_OTHER_IMAGE, path=path, name=missing[0])
        return None
    tables = []
    for each in found:
        with open_raster(str(each.image)) as file:
            if not file.crs and len(images) > 1:
                raise RefusalError(Message.ANNOTATIONS_NOT_PLACED, path=each.image)
            place = placement(file)
            shapes = np.array([shapely.box(0, 0, file.width, file.height), *each.shapes])
            roles = [Role.COMPLETE, *(Role.CROWN if code else Role.IGNORED for code in each.codes)]
            fields = {"role": np.array(roles, int), "code": [None, *each.codes]}
            tables.append(GeoDataFrame(fields, geometry=transformed(shapes, place), crs=file.crs))
    table = pd.concat(t.to_crs(tables[0].crs) if t.crs else t for t in tables)
    table["code"] = tidy_codes(table["code"].reset_index(drop=True)).array
    table["species"] = table["code"].replace(DEAD, TREE)
    parts = (table[(table["role"] == Role.COMPLETE) == side] for side in (False, True))
    return [LabelLayer(source, part.reset_index(drop=True), ()) for part in parts]


def with_boxes_outlined(
    table: GeoDataFrame, legend: Legend, orthophoto: Orthophoto, grid: Grid
) -> tuple[GeoDataFrame, int]:
    """Replace each crown that is a rectangle by a model-labelled outline, and count those.

    This is for layers of boxes. An area of a cover type stays as it is.
    """
    shapes = table.geometry.to_numpy().copy()
    cover = table["code"].isin([entry.code for entry in legend if entry.cover])
    is_crown = (table["role"] == Role.CROWN) & ~cover
    rows = np.flatnonzero(are_boxes(shapes) & is_crown)
    if len(rows) < max(LEAST_BOXES, LEAST_SHARE * is_crown.sum()):
        return table, 0
    boxes = shapely.bounds(transformed(shapes[rows], ~grid.transform))
    index, count = shapely.STRtree(shapely.box(*boxes.T)), 0
    blocks = pd.DataFrame((boxes[:, :2] + boxes[:, 2:]) // (2 * BLOCK))
    for own in blocks.groupby([0, 1]).indices.values():
        area = grid.box_around(shapely.total_bounds(table.geometry.iloc[rows[own]])).grown(32)
        if (area := area.intersection(grid.box)).empty or max(area.shape) > 3 * BLOCK:
            continue
        near = index.query(shapely.box(*area))
        crowns = crowns_in_boxes(orthophoto.read(grid, area).rgb, boxes[near] - area[:2] * 2)
        y, x = np.nonzero(np.append(False, np.isin(near, own))[crowns])
        numbers, members = np.unique(crowns[y, x], return_inverse=True)
        traced = outlines(OwnedCells(y, x, members, np.ones(len(y), np.float32)), area[:2], np.inf)
        whole = shapely.area(traced) > 0
        shapes[rows[near[numbers[whole] - 1]]] = transformed(traced[whole], grid.transform)
        count += int(whole.sum())
    return table.set_geometry(shapes, crs=table.crs), count
