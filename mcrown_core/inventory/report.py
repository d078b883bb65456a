"""The report of a survey: its map, its composition, its stands and its accuracy."""

import base64
import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np
import pandas as pd
import shapely
from affine import Affine

from ..contract.language import translatable
from ..contract.legend import CANOPY, NO_DATA, NO_TREE, NO_TREE_CODE, Legend, class_of
from ..geo.grid import ground_of, transformed
from ..project.sources import MapSource, Overview
from ..reports.pages import write_page
from .assessment import Assessment

if TYPE_CHECKING:
    from ..jobs.stands import Stands

STANDS_TITLE, ACCURACY_TITLE = translatable("Stand report"), translatable("Accuracy report")
MAP_SIDE = 1100  # pixels
GROUND, NEUTRAL = (238, 232, 220), "#b9b9b9"
NO_PROVENANCE = dict.fromkeys(("run", "card", "crowns", "rounds"))
LABELLED_STANDS = 60  # more would hide the map


def _svg_path(shape: shapely.Geometry) -> str:
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(shape)))
    return "".join(f"M{' '.join(map(str, ring.round(1).ravel().tolist()))}Z" for ring in rings)


def _colour(legend: Legend, code: object) -> str:
    entry = class_of(legend, code) if isinstance(code, str) else None
    return entry.colour if entry else NEUTRAL


def _picture(overview: Overview, legend: Legend, size: tuple[int, int]) -> str:
    colours = np.full((256, 4), (160, 160, 160, 255), np.uint8)
    colours[NO_TREE], colours[NO_DATA] = (*GROUND[::-1], 255), 0
    for entry in legend:
        colours[entry.id] = (*entry.rgb[::-1], 255)
    ids = cv2.resize(overview.ids, size, interpolation=cv2.INTER_NEAREST)
    return base64.b64encode(
        cv2.imencode(".png", colours[np.asarray(ids, np.uint8)])[1].tobytes()
    ).decode()


def _map(
    overview: Overview | None, stands: "Stands | None", legend: Legend, unit_m: float
) -> dict[str, Any]:
    """In the pixels of the picture. Without a raster, stands take their main species' colour."""
    grid = overview.grid if overview or not stands else ground_of(stands.layer, unit_m)  # type: ignore[union-attr]
    ground = np.multiply(grid.box.shape[::-1], grid.pixel_m)
    width, height = np.maximum(1, MAP_SIDE * ground / ground.max()).astype(int).tolist()
    to_picture = Affine.scale(width / grid.box.right, height / grid.box.bottom) @ ~grid.transform
    outlines = []
    if stands:
        shapes = shapely.simplify(stands.layer.geometry.to_numpy(), 0.5 / to_picture.a)
        middles = to_picture @ tuple(shapely.get_coordinates(shapely.point_on_surface(shapes)).T)
        columns = (
            stands.layer["stand"],
            stands.layer["main_species"],
            map(_svg_path, transformed(shapes, to_picture)),
            *middles,
        )
        for name, species, path, x, y in zip(*columns, strict=True):
            fill = "none" if overview else _colour(legend, species)
            outlines.append(
                {
                    "name": name,
                    "path": path,
                    "fill": fill,
                    "x": x,
                    "y": y,
                }
            )
    power = 10 ** math.floor(math.log10(ground[0] / 4))
    bar_m = max(step * power for step in (1, 2, 5) if step * power <= ground[0] / 4)
    return {
        "width": width,
        "height": height,
        "picture": overview and _picture(overview, legend, (width, height)),
        "stands": outlines,
        "labelled": len(outlines) <= LABELLED_STANDS,
        "bar_m": bar_m,
        "bar": width * bar_m / ground[0],
    }


def _composition(
    stands: "Stands | None", accuracy: Assessment | None, legend: Legend
) -> list[dict[str, Any]]:
    """Hectares of canopy: corrected ones with their intervals, if there is a sample."""
    if accuracy:
        table = accuracy.areas[accuracy.areas["species"] != NO_TREE_CODE]
    else:
        rows = stands.rows  # type: ignore[union-attr]
        areas = rows["crown_area_m2"].mask(rows["species"].isin([CANOPY]), rows["other_canopy_m2"])
        areas = areas.groupby(rows["species"]).sum() / 10_000
        table = areas[areas > 0].rename("area_ha").reset_index().assign(ci95_ha=0.0)
    longest = (table["area_ha"] + table["ci95_ha"]).max() or 1
    return [
        {
            **row,
            "name": entry.name if (entry := class_of(legend, row["species"])) else row["species"],
            "colour": _colour(legend, row["species"]),
            "share": 100 * row["area_ha"] / (table["area_ha"].sum() or 1),
            "marks": [max(0, row["area_ha"] + k * row["ci95_ha"]) / longest for k in (-1, 0, 1)],
        }
        for row in table.sort_values("area_ha", ascending=False).to_dict("records")
    ]


def write_report(
    path: Path,
    title: str,
    source: MapSource,
    overview: Overview | None,
    stands: "Stands | None",
    accuracy: Assessment | None,
    legend: Legend,
    trained_points: int | None = None,
) -> None:
    shown = (
        set(np.flatnonzero(np.bincount(overview.ids[::2, ::2].ravel())).tolist())
        if overview
        else None
    )
    totals = None if stands is None else pd.DataFrame(stands.layer.drop(columns="geometry"))
    write_page(
        path,
        "survey.html",
        heading=title,
        source=source.file,
        warnings=[message.text(**values) for message, values in accuracy.caveats]
        if accuracy
        else [],
        map=_map(overview, stands, legend, source.unit_m),
        legend=[entry for entry in legend if shown is None or entry.id in shown],
        composition=_composition(stands, accuracy, legend),
        stands=None
        if totals is None
        else totals.astype(object).where(totals.notna(), None).to_dict("records"),
        outside=stands and stands.outside,
        imaged_known=bool(overview),
        accuracy=accuracy,
        trained_points=trained_points,
        **(source.project.provenance() if source.project else NO_PROVENANCE),
    )
