"""The map in a report: the classes over the imagery, with the stands, the gaps and a scale bar."""

import base64
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray

from ..contract.legend import NO_DATA, NO_TREE, Legend
from ..contract.messages import Message
from ..contract.project import same_image
from ..contract.reporting import RefusalError, Reporter
from ..geo.grid import Box, Geometries, Grid, transformed
from ..geo.orthophoto import Orthophoto
from ..geo.rasters import open_raster
from ..project.project import Project
from ..project.sources import Overview
from .stands import Stands

SIDE = 1500  # pixels, which print at 200 dpi
MARGIN = 0.03  # round the stands, as a share of their box
GROUND, PAPER = (238, 232, 220), (255, 255, 255)
TINT = 0.3, 0.6  # the opacity of the classes' colours: inside outlined crowns, and without outlines
OUTLINED_GSD_M = 0.35  # On a coarser picture, crowns are too small to outline.
MOST_DECODED = 1e9  # pixels of an orthophoto that has no overviews, which takes some ten seconds
LABELLED_STANDS, SHOWN_GAPS = 60, 500  # More would hide the map.


def _view(ground: Grid, stands: Stands | None) -> Grid:
    """A grid of square ground pixels round the stands, as far as they were mapped."""
    box = ground.box
    if stands:
        wanted = ground.box_around(tuple(stands.layer.total_bounds))
        box = wanted.grown(math.ceil(MARGIN * max(wanted.shape))).intersection(box)
    metres = np.multiply(box.shape[::-1], ground.pixel_m)
    width, height = np.maximum(1, SIDE * metres / metres.max()).astype(int).tolist()
    scale = Affine.scale(box.shape[1] / width, box.shape[0] / height)
    return replace(ground, transform=ground.transform_of(box) @ scale, box=Box(0, 0, width, height))


def _imagery(project: Project | None, view: Grid, reporter: Reporter) -> NDArray[np.uint8] | None:
    """None if the orthophoto is not at hand, or would take too long to read."""
    if not (project and project.state.image.path):
        return None
    known = project.state.image
    for path in filter(Path.exists, project.places_of(known.path)):
        bands = project.record.get("bands") or ()
        with suppress(RefusalError), Orthophoto(str(path), known.gsd_m, bands) as image:
            if not same_image(image.signature, known.fingerprint):
                continue
            shown = shapely.area(shapely.intersection(image.coverage, view.outline(view.box))).sum()
            if shown / abs(image.grid.transform.determinant) > MOST_DECODED:
                with open_raster(image.mosaic or str(path)) as file:
                    if not file.overviews(1):
                        break
            rgb = np.full((*view.box.shape, 3), PAPER, np.uint8)
            for box in view.box.tiles(256):
                reporter.progress(Message.WRITING, 0.9)
                pixels = image.read(view, box)
                rgb[box.within(view.box)][pixels.valid] = pixels.rgb[pixels.valid]
            return rgb
    reporter.warn(Message.REPORT_WITHOUT_IMAGERY, path=known.path)
    return None


def _ids_on(view: Grid, overview: Overview) -> NDArray[np.uint8]:
    centres = Affine.translation(0.5, 0.5)
    matrix = np.array(~centres @ ~overview.grid.transform @ view.transform @ centres).reshape(3, 3)
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return np.asarray(
        cv2.warpAffine(
            overview.ids, matrix[:2], view.box.shape[::-1], flags=flags, borderValue=NO_DATA
        ),
        np.uint8,
    )


def _svg_paths(shapes: Geometries, view: Grid) -> list[str]:
    paths = []
    for shape in shapely.simplify(transformed(shapes, ~view.transform), 1):
        rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(shape)))
        paths.append("".join(f"M{' '.join(map(str, r.round(1).ravel().tolist()))}Z" for r in rings))
    return paths


def report_map(
    overview: Overview,
    stands: Stands | None,
    legend: Legend,
    project: Project | None,
    crowns_in: Callable[[Grid], tuple[Geometries, NDArray[np.uint8]]] | None,
    reporter: Reporter,
) -> dict[str, Any]:
    """All places are in the pixels of the picture. `crowns_in` gives a view's outlines and classes."""
    view = _view(overview.grid, stands)
    ids, imagery = _ids_on(view, overview), _imagery(project, view, reporter)
    colours = np.full((256, 3), 160, np.uint8)
    colours[[NO_TREE, NO_DATA, *(e.id for e in legend)]] = [GROUND, PAPER, *(e.rgb for e in legend)]
    picture, outlined = colours[ids], crowns_in and view.pixel_m.max() < OUTLINED_GSD_M
    if imagery is not None:
        opacity = TINT[not outlined]
        tinted = cv2.addWeighted(picture, opacity, imagery, 1 - opacity, 0)
        picture = np.where(((ids == NO_TREE) | (ids == NO_DATA))[..., None], imagery, tinted)
    if crowns_in and outlined:
        shapes, classes = crowns_in(view)
        parts, owners = shapely.get_parts(transformed(shapes, ~view.transform), return_index=True)
        for ring, id_ in zip(shapely.get_exterior_ring(parts), classes[owners], strict=True):
            colour = colours[id_] // (2 if imagery is None else 1)
            points = (16 * (shapely.get_coordinates(ring) - 0.5)).astype(np.int32)
            width = 2 if view.pixel_m.max() < OUTLINED_GSD_M / 2 else 1
            cv2.polylines(picture, [points], True, colour.tolist(), width, cv2.LINE_AA, 4)
    kind, options = ("png", []) if imagery is None else ("jpeg", [cv2.IMWRITE_JPEG_QUALITY, 85])
    encoded = base64.b64encode(cv2.imencode(f".{kind}", picture[..., ::-1], options)[1].tobytes())

    outlines = stands.layer.geometry.to_numpy() if stands else np.array([], object)
    gaps = stands.gaps.geometry.to_numpy() if stands else outlines
    labels = []
    if stands and 1 < len(outlines) <= LABELLED_STANDS:
        shown = shapely.intersection(outlines, view.outline(view.box))
        middles = transformed(shapely.point_on_surface(shown), ~view.transform)
        labels = [(n, p.x, p.y) for n, p in zip(stands.layer["stand"], middles, strict=True) if p]
    width_m = view.box.right * view.pixel_m[0]
    power = 10 ** math.floor(math.log10(width_m / 4))
    bar_m = max(step * power for step in (1, 2, 5) if step * power <= width_m / 4)
    present = np.bincount(ids.ravel(), minlength=256)
    return {
        "width": view.box.right,
        "height": view.box.bottom,
        "picture": f"data:image/{kind};base64,{encoded.decode()}",
        "stands": _svg_paths(outlines, view),
        "labels": labels,
        "line": 5 if len(outlines) <= LABELLED_STANDS else 1,
        "gaps": _svg_paths(gaps, view) if len(gaps) <= SHOWN_GAPS else [],
        "legend": [entry for entry in legend if present[entry.id]],
        "bar_m": bar_m,
        "bar": view.box.right * bar_m / width_m,
        "crs": view.crs.name if view.crs else "",
    }
