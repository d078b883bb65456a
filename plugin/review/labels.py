"""Saying what crowns are."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from enum import Enum
from typing import Union

from qgis.core import QgsGeometry

from ...mcrown_core.contract.legend import (
    ALIVE,
    DEAD,
    DEAD_CLASS,
    TREE,
    UNKNOWN,
    LegendClass,
    class_of,
    current_code,
)
from ...mcrown_core.contract.project import (
    BAD,
    COMPLETE_AREAS,
    CONFIRMED,
    CORRECTED,
    CROWNS,
    LISTED,
    REJECTED,
    UNREVIEWED,
    VOUCHED,
)
from ...mcrown_core.contract.steps import Row, Step, diameter_m
from ...mcrown_core.contract.traits import CONDITION_TRAIT, SPECIES_TRAIT, Trait
from ..translation import tr
from .geometry import Ground, blob_of, crowns_meeting, polygons_of
from .shapes import join_cover
from .store import ReviewError

DECIDING = "fid, species, predicted_species, status, area_m2, condition, predicted_condition"


class Verdict(Enum):
    """What can be said of a crown besides its class. The values name the step in the history."""

    NO_TREE = "reject"
    BAD_OUTLINE = "bad outline"


Answer = Union[str, Verdict, None]  # a class's code, or None to accept what a crown is now


def _decide(step: Step, ids: Sequence[int], verdict: Callable[[Row], Row]) -> None:
    """Sign a verdict on each crown, which also settles any dispute about it."""
    listed = json.dumps(list(ids))
    rows = step.rows(CROWNS, f"fid IN {LISTED}", listed, columns=DECIDING)
    if len(rows) < len(set(ids)):
        raise ReviewError(
            tr("Nothing was saved: that crown is gone, as the area was mapped again.")
        )
    step.update(CROWNS, {row["fid"]: {**verdict(row), **step.signature} for row in rows})
    for dispute in step.rows("disputes", f"crown_id IN {LISTED}", listed):
        step.delete("disputes", dispute["id"])


def _label_dead(step: Step, ids: Sequence[int]) -> None:
    """A dead tree keeps the species that a person gave it. A predicted one is not vouched for."""

    def verdict(row: Row) -> Row:
        species = row["species"] if row["status"] in VOUCHED else TREE
        status = CONFIRMED if species == row["predicted_species"] else CORRECTED
        return {"species": species, "status": status, "condition": DEAD}

    step.add_classes([LegendClass.of_code(TREE)])
    _decide(step, ids, verdict)


def toggle_dead(step: Step, ids: Sequence[int]) -> None:
    """Mark the crowns dead, or alive if all are dead already. Their species is left as it is."""
    living = step.count(CROWNS, f"fid IN {LISTED} AND condition IS NOT ?", json.dumps(ids), DEAD)

    def verdict(row: Row) -> Row:
        before = ALIVE if row["predicted_condition"] in (DEAD, None) else row["predicted_condition"]
        return {"condition": DEAD if living else before}

    step.add_classes([DEAD_CLASS])
    _decide(step, ids, verdict)


def _label_condition(step: Step, ids: Sequence[int], code: str | None) -> None:
    def verdict(row: Row) -> Row:
        condition, predicted = code or row["condition"], row["predicted_condition"]
        return {
            "condition": condition,
            "predicted_condition": None if condition == predicted else predicted,  # see `traits`
        }

    step.add_classes([DEAD_CLASS] if code == DEAD else [])  # the species raster shows the dead
    _decide(step, ids, verdict)


def label(
    step: Step, ground: Ground, ids: Sequence[int], code: str | None, trait: Trait = SPECIES_TRAIT
) -> None:
    """Give the crowns a class of the trait. Without a code, each is accepted as what it is now."""
    if trait == CONDITION_TRAIT:
        _label_condition(step, ids, code)
        return
    if code == current_code(step.legend, DEAD):
        _label_dead(step, ids)
        return
    present = step.rows(
        CROWNS, f"fid IN {LISTED}", json.dumps(list(ids)), columns="DISTINCT species"
    )
    codes = {code or row["species"] or UNKNOWN for row in present}
    names = {UNKNOWN: tr("Unknown species")}
    step.add_classes([LegendClass(0, new, names.get(new, new), "") for new in sorted(codes)])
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


def save(step: Step, ids: Sequence[int], ground: Ground, answer: Answer, trait: Trait) -> None:
    if isinstance(answer, Verdict):
        fields = {"status": REJECTED} if answer is Verdict.NO_TREE else {"outline": BAD}
        _decide(step, ids, lambda row: fields)
    else:
        label(step, ground, ids, answer, trait)


def mark_complete(step: Step, shape: QgsGeometry) -> None:
    """Vouch that every tree in the area has its crown, so that the ground between is "no tree"."""
    area = QgsGeometry.collectGeometry(polygons_of(shape))
    if waiting := crowns_meeting(step, area, UNREVIEWED):
        text = tr(
            "{count} crowns in this area are not reviewed yet. Review them, then mark it again."
        )
        raise ReviewError(text.format(count=len(waiting)))
    step.insert(COMPLETE_AREAS, {"geom": blob_of(step, area), **step.signature})
