"""Saying what crowns are."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from typing import Any

from qgis.core import QgsGeometry

from ...mcrown_core.contract.legend import UNKNOWN, LegendClass, class_of, current_code
from ...mcrown_core.contract.project import (
    BAD,
    COMPLETE_AREAS,
    CONFIRMED,
    CORRECTED,
    CROWNS,
    LISTED,
    PREDICTED,
    REJECTED,
    UNREVIEWED,
)
from ..translation import tr
from .geometry import Ground, blob_of, crowns_meeting, diameter_m, polygons_of
from .legends import add_classes, follow_cover
from .shapes import join_cover
from .store import ReviewError, Row, Step

VERDICT = "fid, species, predicted_species, area_m2"


def _decide(step: Step, ids: Sequence[int], verdict: Callable[[Row], Row]) -> None:
    """Sign a verdict on each crown, which also settles any dispute about it."""
    listed = json.dumps(list(ids))
    rows = step.rows(CROWNS, f"fid IN {LISTED}", listed, columns=VERDICT)
    if len(rows) < len(set(ids)):
        raise ReviewError(
            tr("Nothing was saved: that crown is gone, as the area was mapped again.")
        )
    step.update(CROWNS, {row["fid"]: {**verdict(row), **step.signature} for row in rows})
    for dispute in step.rows("disputes", f"crown_id IN {LISTED}", listed):
        step.delete("disputes", dispute["id"])


def label(step: Step, ground: Ground, ids: Sequence[int], code: str | None) -> None:
    """Give the crowns a species. Without a code, each is accepted as what it is now."""
    present = step.rows(
        CROWNS, f"fid IN {LISTED}", json.dumps(list(ids)), columns="DISTINCT species"
    )
    codes = {code or row["species"] or UNKNOWN for row in present}
    names = {UNKNOWN: tr("Unknown species")}
    add_classes(step, [LegendClass(0, new, names.get(new, new), "") for new in sorted(codes)])
    legend = step.legend

    def verdict(row: Row) -> Row:
        species = current_code(legend, code or row["species"] or UNKNOWN)
        return {
            "species": species,
            "status": CONFIRMED if species == row["predicted_species"] else CORRECTED,
            "diameter_m": diameter_m(row["area_m2"], species, legend),
        }

    _decide(step, ids, verdict)
    if any(entry and entry.cover for entry in (class_of(legend, each) for each in codes)):
        for crown_id in ids:
            join_cover(step, ground, crown_id)


def reject(step: Step, ids: Sequence[int]) -> None:
    _decide(step, ids, lambda row: {"status": REJECTED})


def mark_bad_outline(step: Step, ids: Sequence[int]) -> None:
    _decide(step, ids, lambda row: {"outline": BAD})


def apply_predictions(step: Step, ids: Sequence[int], columns: dict[str, list[Any]]) -> None:
    """Learn's predictions, for those crowns that still have no species from a person."""
    add_classes(step, [LegendClass.of_code(code) for code in sorted(set(columns["species"]))])
    open_ids = {row["fid"] for row in step.rows(CROWNS, "status = ?", PREDICTED, columns="fid")}
    rows = (dict(zip(columns, values), status=PREDICTED) for values in zip(*columns.values()))
    step.update(CROWNS, {key: row for key, row in zip(ids, rows) if key in open_ids})
    if any(entry.cover for entry in step.legend):
        follow_cover(step)


def mark_complete(step: Step, shape: QgsGeometry) -> None:
    """Vouch that every tree in the area has its crown, so that the ground between is "no tree"."""
    area = QgsGeometry.collectGeometry(polygons_of(shape))
    if waiting := crowns_meeting(step, area, UNREVIEWED):
        text = tr(
            "{count} crowns in this area are not reviewed yet. Review them, then mark it again."
        )
        raise ReviewError(text.format(count=len(waiting)))
    step.insert(COMPLETE_AREAS, {"geom": blob_of(step, area), **step.signature})
