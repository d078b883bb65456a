"""Take a colleague's review, or the result of `stems`, into a project as one step."""

from pathlib import Path
from typing import Any

import shapely

from ..contract.legend import Legend, LegendClass, class_of
from ..contract.messages import Message
from ..contract.project import is_project, read_state, same_image
from ..contract.reporting import RefusalError, Reporter
from ..contract.steps import IMPORT
from ..geo.grid import ground_of
from ..geo.vectors import geometries_on, read_layer
from ..project.changes import changing
from ..project.colleague import opinions, take_in
from ..project.labels import tidy_codes
from ..project.project import Project


def _our_class(code: str, ours: Legend, theirs: Legend) -> LegendClass:
    """They may have renamed a class that both began with."""
    entry = class_of(theirs, code) or LegendClass.of_code(code)
    known = (class_of(ours, name) for name in (entry.code, *reversed(entry.aliases)))
    return next(filter(None, known), entry)


def import_review(
    reporter: Reporter, *, project: str, crowns: str, reviewer: str | None, stems_only: bool
) -> dict[str, Any]:
    """The summary counts their crowns as `taken`, `same` and `disputed`."""
    ours, path = Project(Path(project)), Path(crowns)
    state = read_state(path) if is_project(path) else None
    if state and not same_image(state.image.fingerprint, ours.state.image.fingerprint):
        raise RefusalError(Message.REVIEW_OTHER_IMAGE, path=path)
    table, mine = read_layer(crowns), ours.crowns()
    if not {"species", "status"} <= set(table.columns):
        raise RefusalError(Message.NOT_A_REVIEW, path=path)
    grid = ground_of(mine)
    table = table.set_geometry(geometries_on(grid, table, crowns), crs=grid.crs)
    if len(mine) and not table.intersects(grid.outline(grid.box)).any():
        raise RefusalError(Message.CROWNS_ELSEWHERE, path=path)
    reporter.progress(Message.READING_CROWNS, 0.5)
    theirs = opinions(table[shapely.area(table.geometry.to_numpy()) > 0], stems_only)
    codes, legend = tidy_codes(theirs["species"]), state.legend if state else ()
    classes = {code: _our_class(code, ours.legend, legend) for code in sorted(set(codes.dropna()))}
    theirs["species"] = codes.map({code: entry.code for code, entry in classes.items()})
    with changing(ours) as changes:
        counts = take_in(changes, theirs, mine.set_geometry(mine.make_valid()))
        changes.finish(IMPORT, tuple(classes.values()), reviewer or "", file=path.name)
    return dict(counts)
