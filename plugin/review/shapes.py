"""Changing outlines. The result is valid and overlaps no neighbour, and no one's work gives way."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any

from qgis.core import Qgis, QgsGeometry

from ...mcrown_core.contract.legend import class_of
from ...mcrown_core.contract.project import (
    CROWN_FIELDS,
    CROWNS,
    DRAWN,
    EDITED,
    PREDICTED,
    REJECTED,
    VOUCHED,
    yielding,
)
from ...mcrown_core.contract.steps import Row, Step
from ..translation import tr
from .geometry import (
    Ground,
    crowns_meeting,
    joined,
    largest,
    outline_of,
    polygons_of,
    shared_area,
    without,
)
from .store import ReviewError

MIN_AREA_M2 = 0.05
MIN_REMAINDER = 0.3  # of a prediction that gives way; with less it goes
MERGE_GAP_M = 1.0


def _existing(step: Step, crown_id: int | None) -> Row:
    row = step.row(CROWNS, crown_id) if crown_id else None
    if row is None:
        raise ReviewError(tr("There is no current crown. Click on one first."))
    return row


def _free_part(step: Step, ground: Ground, shape: QgsGeometry, own: Collection[int]) -> QgsGeometry:
    """The shape, trimmed to the crowns that a person has worked on."""
    outline = largest(shape)
    for row in crowns_meeting(step, outline, f"NOT {yielding(step.database)}"):
        if row["fid"] not in own:
            outline = without(outline, outline_of(row))
    if outline.isEmpty() or ground.area_m2(outline) < MIN_AREA_M2:
        raise ReviewError(
            tr(
                "That outline is too small, or lies on crowns that were reviewed. Change those "
                "first."
            )
        )
    return outline


def _claim(step: Step, ground: Ground, shape: QgsGeometry, own: Collection[int]) -> QgsGeometry:
    """Give the shape's free part, and trim the other crowns to it."""
    outline = _free_part(step, ground, shape, own)
    for row in crowns_meeting(step, outline, yielding(step.database)):
        old = outline_of(row)
        if row["fid"] in own or shared_area(old, outline) < 1e-9 * old.area():
            continue
        rest = without(old, outline)
        if rest.area() < MIN_REMAINDER * old.area():
            step.delete(CROWNS, row["fid"])
        else:
            fields = {**ground.fields(step, rest, row["species"]), "outline": row["outline"]}
            step.update(CROWNS, {row["fid"]: fields})
    return outline


def _reshape(step: Step, ground: Ground, row: Row, outline: QgsGeometry, **more: object) -> None:
    fields = ground.fields(step, outline, row["species"])
    how = DRAWN if row["outline"] == DRAWN else EDITED
    step.update(CROWNS, {row["fid"]: {**fields, "outline": how, **step.signature, **more}})


def draw(step: Step, ground: Ground, shape: QgsGeometry, **fields: Any) -> int:
    """A new crown, whose species is yet to be reviewed unless `fields` say otherwise."""
    row = {"status": PREDICTED, "outline": DRAWN, "species": None, **step.signature, **fields}
    outline = _claim(step, ground, shape, own=())
    return step.insert(CROWNS, {**row, **ground.fields(step, outline, row["species"])})


def redraw(step: Step, ground: Ground, crown_id: int | None, shape: QgsGeometry) -> int:
    row = _existing(step, crown_id)
    if not outline_of(row).intersects(largest(shape)):
        raise ReviewError(tr("That outline is not on the current crown. Use Draw for a new one."))
    _reshape(step, ground, row, _claim(step, ground, shape, own=[row["fid"]]))
    return int(row["fid"])


def _pieces(row: Row, line: QgsGeometry) -> list[QgsGeometry]:
    remainder = outline_of(row)
    result, others, _ = remainder.splitGeometry(line.asPolyline(), False)
    if result != Qgis.GeometryOperationResult.Success:
        return []
    pieces = (piece for part in (remainder, *others) for piece in polygons_of(part))
    return sorted(pieces, key=lambda piece: -piece.area())


def split(step: Step, ground: Ground, crown_id: int | None, line: QgsGeometry) -> list[int]:
    """Cut one crown: the current one, or else the one that the line runs through the longest.

    The largest piece keeps the id and the review. The others are to be reviewed.
    """
    crossed = crowns_meeting(step, line)
    crossed.sort(
        key=lambda row: (row["fid"] != crown_id, -line.intersection(outline_of(row)).length())
    )
    for row in crossed:
        pieces = [piece for piece in _pieces(row, line) if ground.area_m2(piece) >= MIN_AREA_M2]
        if len(pieces) > 1:
            kept = _claim(step, ground, pieces[0], own=[row["fid"]])
            _reshape(step, ground, row, kept, height_m=None)  # the top may be in another piece
            guess = {name: row[name] for name in ("species", "confidence", "runner_up", "model")}
            guess.update(predicted_species=row["species"], outline=EDITED)
            guess.update(condition=row["condition"], predicted_condition=row["condition"])
            return [row["fid"], *(draw(step, ground, piece, **guess) for piece in pieces[1:])]
    raise ReviewError(tr("The line must run right across a crown, from outside to outside."))


def merge(step: Step, ground: Ground, ids: Sequence[int]) -> int:
    """Into the reviewed crown if there is one, or else the largest. A refusal changes nothing."""
    rows = [_existing(step, crown_id) for crown_id in dict.fromkeys(ids)]
    if len(rows) < 2:
        raise ReviewError(tr("Choose another crown to merge this one with."))
    if any(len(polygons_of(outline_of(row))) > 1 for row in rows):
        raise ReviewError(
            tr("One of these has several parts, which a merge would lose. Redraw it instead.")
        )
    if len({(row["species"], row["condition"]) for row in rows if row["status"] in VOUCHED}) > 1:
        raise ReviewError(
            tr("These crowns differ in species or condition. Give them the same one first.")
        )
    keeper = max(
        rows,
        key=lambda row: (
            row["status"] in VOUCHED,
            row["status"] != REJECTED,
            outline_of(row).area(),
        ),
    )
    whole = joined(map(outline_of, rows), ground.units(MERGE_GAP_M, outline_of(keeper)))
    outline = _free_part(step, ground, whole, own=ids)
    if any(shared_area(outline, outline_of(row)) == 0 for row in rows):
        raise ReviewError(tr("These crowns do not touch. Redraw one of them instead."))
    _claim(step, ground, outline, own=ids)
    for row in rows:
        if row is not keeper:
            step.delete(CROWNS, row["fid"])
    heights = [row["height_m"] for row in rows if row["height_m"] is not None]
    _reshape(step, ground, keeper, outline, height_m=max(heights, default=None))
    return int(keeper["fid"])


def join_cover(step: Step, ground: Ground, crown_id: int) -> None:
    """A cover type is an area: merge this piece with the reviewed pieces that it touches."""
    row = step.row(CROWNS, crown_id)
    entry = row and class_of(step.legend, row["species"])
    if row and entry and entry.cover and not outline_of(row).isEmpty():
        reach = outline_of(row).buffer(ground.units(MERGE_GAP_M / 10, outline_of(row)), 4)
        alike = crowns_meeting(step, reach, f"status IN {VOUCHED}")
        same = [
            "species",
            *(row.keys() - {"fid", "geom", *CROWN_FIELDS}),
        ]  # with the user's own fields
        ids = [other["fid"] for other in alike if all(other[name] == row[name] for name in same)]
        if len(ids) > 1:
            with suppress(ReviewError):  # pieces that meet only at a corner stay apart
                merge(step, ground, ids)
