"""Which crown comes next."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from qgis.core import QgsRectangle

from ...mcrown_core.contract.ordering import Order, queue_sql
from ...mcrown_core.contract.project import BAD, CROWNS, LISTED, REJECTED
from ...mcrown_core.contract.steps import Tables
from ...mcrown_core.contract.traits import SPECIES_TRAIT, Trait
from .geometry import within


class Showing(Enum):
    """Each value is its SQL, with gaps for that of the trait under review."""

    TO_REVIEW = "({trait.unreviewed}) OR fid IN (SELECT crown_id FROM disputes)"
    DISPUTED = "fid IN (SELECT crown_id FROM disputes)"
    LABELLED = "{trait.labelled}"
    BAD_OUTLINES = f"outline = '{BAD}'"
    NOT_TREES = f"status = '{REJECTED}'"
    ALL = "1"


@dataclass(frozen=True)
class Filter:
    showing: Showing = Showing.TO_REVIEW
    species: str | None = None
    view: QgsRectangle | None = None
    selection: tuple[int, ...] | None = None
    trait: Trait = SPECIES_TRAIT

    def sql(self, with_place: bool = True) -> tuple[str, list[object]]:
        terms: list[str] = [f"({self.showing.value.format(trait=self.trait)})"]
        values: list[object] = []
        if self.species:
            terms.append("? IN (species, condition)")  # the dead are listed among the species
            values.append(self.species)
        if with_place and self.view is not None:
            terms.append(within(self.view))
        if with_place and self.selection is not None:
            terms.append(f"fid IN {LISTED}")
            values.append(json.dumps(self.selection))
        return " AND ".join(terms), values


class Queue:
    """Ids in order, and a place among them. Crowns that stop matching are passed over when met."""

    def __init__(self, tables: Tables, order: Order, wanted: Filter, band: float) -> None:
        self._wanted, self._place = wanted, -1
        where, values = wanted.sql()
        self._ids = [
            row[0]
            for row in tables.database.execute(queue_sql(order, where, band, wanted.trait), values)
        ]
        self.put_first([row["crown_id"] for row in tables.rows("disputes")])

    @property
    def current(self) -> int | None:
        return self._ids[self._place] if 0 <= self._place < len(self._ids) else None

    def put_first(self, ids: Sequence[int]) -> None:
        """Bring forward those of these crowns that are still to come."""
        rest = self._ids[self._place + 1 :]
        first = set(ids).intersection(rest)
        self._ids[self._place + 1 :] = [
            *(i for i in dict.fromkeys(ids) if i in first),
            *(i for i in rest if i not in first),
        ]

    def visit(self, *ids: int) -> None:
        """Go to the first of these now. The others follow, and then the crown that was current."""
        if ids != (self.current,):
            self._place = min(max(self._place, 0), len(self._ids))
            self._ids[self._place : self._place] = ids

    def advance(self, tables: Tables) -> None:
        where, values = self._wanted.sql(with_place=False)
        left = self.current
        self._place = min(self._place + 1, len(self._ids))
        while self.current and (
            self.current == left
            or not tables.count(CROWNS, f"fid = ? AND {where}", self.current, *values)
        ):
            self._place += 1

    def back(self, tables: Tables) -> None:
        earlier = range(self._place - 1, -1, -1)
        existing = (
            p for p in earlier if self._ids[p] != self.current and tables.row(CROWNS, self._ids[p])
        )
        self._place = next(existing, self._place)
