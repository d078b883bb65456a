"""Changing outlines. The result is valid and overlaps no neighbour, and keeps what people said."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress

from qgis.core import Qgis, QgsGeometry

from ...mcrown_core.contract.legend import class_of
from ...mcrown_core.contract.project import (
    CROWNS,
    DRAWN,
    EDITED,
    PREDICTED,
    REJECTED,
    VOUCHED,
    added_fields,
    yielding,
)
from ...mcrown_core.contract.steps import Row, Step
from ...mcrown_core.contract.traits import CONDITION_TRAIT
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
    without_holes,
)
from .store import ReviewError

MIN_AREA_M2 = 0.05
MIN_REMAINDER = 0.3  # of a prediction that gives way; with less it goes
MERGE_GAP_M = 1.0
MOSTLY = 0.6  # a crown with this share of its area inside an outline is a piece of that tree
MAX_CROWN_M2 = 1200  # a larger outline is an area, and goes round the trees in it
PREDICTION = ("species", "predicted_species", "confidence", "runner_up", "model")
CONDITION = ("condition", "predicted_condition", "condition_confidence")


def _existing(step: Step, crown_id: int | None) -> Row:
    row = step.row(CROWNS, crown_id) if crown_id else None
    if row is None:
        raise ReviewError(tr("There is no current crown. Click on one first."))
    return row


def _free_part(step: Step, ground: Ground, shape: QgsGeometry, own: Collection[int]) -> QgsGeometry:
    """Trim the shape to the crowns that a person has worked on."""
    outline = largest(shape)
    least = MIN_REMAINDER * outline.area() * (ground.area_m2(outline) < MAX_CROWN_M2)
    for row in crowns_meeting(step, outline, f"NOT {yielding(step.database)}"):
        if row["fid"] not in own:
            outline = without(outline, outline_of(row))
    if outline.isEmpty() or outline.area() < least or ground.area_m2(outline) < MIN_AREA_M2:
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


def _reshape(step: Step, ground: Ground, row: Row, outline: QgsGeometry, more: Row) -> None:
    fields = ground.fields(step, outline, row["species"])
    how = DRAWN if row["outline"] == DRAWN else EDITED
    step.update(CROWNS, {row["fid"]: {**fields, "outline": how, **step.signature, **more}})


def _insert(step: Step, ground: Ground, outline: QgsGeometry, like: Row | None, how: str) -> int:
    """Add a crown that is yet to be reviewed. It is predicted to be what `like` is."""
    row: Row = {"status": PREDICTED, "outline": how, "species": None, **step.signature}
    if like:
        row |= {name: like[name] for name in (*PREDICTION, *CONDITION)}
        row.update(predicted_species=like["species"], predicted_condition=like["condition"])
    return step.insert(CROWNS, {**row, **ground.fields(step, outline, row["species"])})


def _with_condition(step: Step, rows: Sequence[Row]) -> list[Row]:
    """Keep the rows whose condition a person has given."""
    given = f"fid = ? AND {CONDITION_TRAIT.labelled}"
    return [row for row in rows if step.count(CROWNS, given, row["fid"])]


def _agree(step: Step, rows: Sequence[Row]) -> bool:
    species = {row["species"] for row in rows if row["status"] in VOUCHED}
    return len(species) < 2 and len({row["condition"] for row in _with_condition(step, rows)}) < 2


def _rank(row: Row) -> tuple[object, ...]:
    """Of several pieces, the highest is the one to keep."""
    return (
        row["status"] in VOUCHED,
        row["status"] != REJECTED,
        bool(row["reviewer"]),
        row["area_m2"] or 0,
    )


def _replace_pieces(
    step: Step, ground: Ground, keeper: Row, pieces: Sequence[Row], outline: QgsGeometry
) -> int:
    """Give the keeper the outline, and what people have said of the pieces. The other pieces go."""
    fields: Row = {}
    for row in sorted(pieces, key=_rank):
        fields |= {name: row[name] for name in added_fields(row) if row[name] is not None}
        if row["status"] in VOUCHED:
            fields |= {name: row[name] for name in (*PREDICTION, "status")}
    for row in _with_condition(step, pieces):
        fields |= {name: row[name] for name in CONDITION}
    for row in pieces:
        if row["fid"] != keeper["fid"]:
            step.delete(CROWNS, row["fid"])
    heights = [row["height_m"] for row in pieces if row["height_m"] is not None]
    _reshape(
        step, ground, keeper | fields, outline, fields | {"height_m": max(heights, default=None)}
    )
    return int(keeper["fid"])


def _pieces_inside(step: Step, ground: Ground, shape: QgsGeometry) -> list[Row]:
    if shape.isEmpty() or ground.area_m2(shape) > MAX_CROWN_M2:
        return []
    return [
        row
        for row in crowns_meeting(step, shape, f"status != '{REJECTED}'")
        if shared_area(outline := outline_of(row), shape) >= MOSTLY * outline.area()
    ]


def _cut_out(step: Step, ground: Ground, shape: QgsGeometry, own: Collection[int]) -> None:
    """If the shape lies mostly in one larger reviewed crown, that held two trees, and gives it up."""
    for row in crowns_meeting(step, shape, f"NOT {yielding(step.database)}"):
        old = outline_of(row)
        shared = shared_area(old, shape)
        if row["fid"] not in own and MOSTLY * shape.area() <= shared < MOSTLY * old.area():
            rest = (without(part, shape) for part in polygons_of(old))
            kept = QgsGeometry.collectGeometry([part for part in rest if part.area() > 0])
            _reshape(step, ground, row, kept, {})


def draw(step: Step, ground: Ground, shape: QgsGeometry) -> int:
    """Outline a tree. It absorbs the pieces inside it, and keeps their labels if they agree."""
    shape = largest(shape)
    pieces = _pieces_inside(step, ground, shape)
    own = [row["fid"] for row in pieces]
    _cut_out(step, ground, shape, own)
    outline, keeper = _claim(step, ground, shape, own), max(pieces, key=_rank, default=None)
    if keeper and _agree(step, pieces):
        return _replace_pieces(step, ground, keeper, pieces, outline)
    for crown_id in own:
        step.delete(CROWNS, crown_id)
    return _insert(step, ground, outline, keeper, DRAWN)


def redraw(step: Step, ground: Ground, crown_id: int | None, shape: QgsGeometry) -> int:
    """Pieces inside the new outline are absorbed, unless their labels contradict this crown's."""
    row, shape = _existing(step, crown_id), largest(shape)
    if not outline_of(row).intersects(shape):
        raise ReviewError(tr("That outline is not on the current crown. Use Draw for a new one."))
    pieces = [row]
    for other in _pieces_inside(step, ground, shape):
        if other["fid"] != row["fid"] and _agree(step, [*pieces, other]):
            pieces.append(other)
    outline = _claim(step, ground, shape, own=[piece["fid"] for piece in pieces])
    return _replace_pieces(step, ground, row, pieces, outline)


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
            _reshape(step, ground, row, kept, {"height_m": None})  # the top may be in another piece
            others = (_claim(step, ground, piece, own=()) for piece in pieces[1:])
            return [row["fid"], *(_insert(step, ground, each, row, EDITED) for each in others)]
    raise ReviewError(tr("The line must run right across a crown, from outside to outside."))


def merge(step: Step, ground: Ground, ids: Sequence[int]) -> int:
    """Merge into the reviewed crown if there is one, or else the largest. A refusal changes nothing."""
    rows = [_existing(step, crown_id) for crown_id in dict.fromkeys(ids)]
    if len(rows) < 2:
        raise ReviewError(tr("Choose another crown to merge this one with."))
    if any(len(polygons_of(outline_of(row))) > 1 for row in rows):
        raise ReviewError(
            tr("One of these has several parts, which a merge would lose. Redraw it instead.")
        )
    if not _agree(step, rows):
        raise ReviewError(
            tr("These crowns differ in species or condition. Give them the same one first.")
        )
    keeper = max(rows, key=_rank)
    whole = joined(map(outline_of, rows), ground.units(MERGE_GAP_M, outline_of(keeper)))
    entry = class_of(step.legend, keeper["species"])
    if not (entry and entry.cover):  # trees do stand in the midst of bamboo
        whole = without_holes(whole)
        enclosed = [row for row in _pieces_inside(step, ground, whole) if row["fid"] not in ids]
        rows += enclosed if _agree(step, rows + enclosed) else []
    own = [row["fid"] for row in rows]
    outline = _free_part(step, ground, whole, own)
    if any(shared_area(outline, outline_of(row)) == 0 for row in rows):
        raise ReviewError(tr("These crowns do not touch. Redraw one of them instead."))
    _claim(step, ground, outline, own)
    return _replace_pieces(step, ground, keeper, rows, outline)


def join_cover(step: Step, ground: Ground, crown_id: int) -> None:
    """A cover type is an area: merge this piece with the reviewed pieces that it touches."""
    row = step.row(CROWNS, crown_id)
    entry = row and class_of(step.legend, row["species"])
    if row and entry and entry.cover and not outline_of(row).isEmpty():
        reach = outline_of(row).buffer(ground.units(MERGE_GAP_M / 10, outline_of(row)), 4)
        alike = crowns_meeting(step, reach, f"status IN {VOUCHED}")
        same = ["species", *added_fields(row)]
        ids = [other["fid"] for other in alike if all(other[name] == row[name] for name in same)]
        if len(ids) > 1:
            with suppress(ReviewError):  # pieces that meet only at a corner stay apart
                merge(step, ground, ids)
