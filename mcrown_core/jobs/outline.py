"""Outline the tree that the interpreter clicks on."""

import json
from typing import Any

import numpy as np
import shapely

from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..crowns.clicks import Click, outline_from_clicks
from ..geo.grid import transformed
from ..inference.views import Views
from .project_model import opened

MAX_PREPARED_PIXELS = 1000  # of the model. A wider view is prepared round its middle only.


def prepare_view(reporter: Reporter, *, bounds: str, **where: str) -> dict[str, Any]:
    """Run the network on what the map shows, so that clicks there are answered at once.

    Each call does one window, so that no click waits long. Call it until the view is `ready`.
    """
    with opened(reporter, **where) as context:
        views = Views(context.model, context.orthophoto, context.project.heights())
        shown = shapely.box(*json.loads(bounds))
        middle = shown.centroid.buffer(
            views.to_map.a * context.model.gsd_m * MAX_PREPARED_PIXELS / 2
        )
        missing = list(filter(views.lacks, views.places((shown & middle).bounds)))
        for place in missing[:1]:
            views.view(place)
    return {"ready": len(missing) <= 1}


def outline_at(
    reporter: Reporter, *, x: float, y: float, clicks: str, steps: int, **where: str
) -> dict[str, Any]:
    """`clicks` lists the later clicks as JSON: each one's x and y, and whether it is on the tree."""
    with opened(reporter, **where) as context:
        image = context.orthophoto
        if not image.read(image.grid, image.grid.box_around((x, y, x, y)).grown(1)).valid.any():
            raise RefusalError(Message.NO_CROWN_HERE)
        views = Views(context.model, image, context.project.heights())
        given = [(x, y, True), *json.loads(clicks)]
        placed = [
            Click._make((*~views.to_map @ (east, north), inside)) for east, north, inside in given
        ]
        if not (seen := views.at(x, y)):
            raise RefusalError(Message.NO_CROWN_HERE)
    (outline,) = transformed(np.array([outline_from_clicks(seen, placed, steps)]), views.to_map)
    return {
        "wkt": shapely.to_wkt(outline & image.grid.outline(image.grid.box), rounding_precision=-1)
    }
