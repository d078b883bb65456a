"""Labelling a sample blind. The answers go into the sample's file, and never into a project."""

from __future__ import annotations

from enum import Enum
from pathlib import Path

from ...mcrown_core.contract.legend import NO_TREE_CODE, Legend, LegendClass, class_named, extended
from ...mcrown_core.contract.sample import SAMPLE, Design, is_disputed
from ...mcrown_core.contract.steps import Row
from ..translation import tr
from .store import ReviewError, Store


class Role(Enum):
    """Each value is the field that it fills."""

    FIRST = "first"
    SECOND = "second"
    SETTLE = "reference"


class BlindRound:
    """One person's pass through the points. Every answer is saved at once."""

    def __init__(self, path: Path, design: Design, role: Role, name: str) -> None:
        self._store, self._design, self.role, self._name = Store(path, name), design, role, name
        points = self.all_points()
        other = {Role.FIRST: "second_by", Role.SECOND: "first_by"}.get(role)
        if other and any((point[other] or "").casefold() == name.casefold() for point in points):
            raise ReviewError(
                tr(
                    "{name} has labelled this sample as the other interpreter. The two must be "
                    "different people."
                ).format(name=name)
            )
        self.points = [point for point in points if role is not Role.SETTLE or is_disputed(point)]
        self.place = -1
        self._advance()

    def all_points(self) -> list[Row]:
        with self._store.reading() as tables:
            return tables.rows(SAMPLE, "1 ORDER BY sample_id")

    @property
    def legend(self) -> Legend:
        """The map's classes, and those that were added. The other interpreter's would be a hint."""
        fields = ("first", "second") if self.role is Role.SETTLE else (self.role.value,)
        given = (point[field] for point in self.points for field in fields)
        added = dict.fromkeys(code for code in given if code and code != NO_TREE_CODE)
        return extended(self._design.legend, map(LegendClass.of_code, added))

    def _is_open(self, point: Row) -> bool:
        return is_disputed(point) if self.role is Role.SETTLE else not point[self.role.value]

    @property
    def done(self) -> int:
        return sum(not self._is_open(point) for point in self.points)

    @property
    def current(self) -> Row | None:
        return self.points[self.place] if 0 <= self.place < len(self.points) else None

    def _advance(self) -> None:
        """Go to the next point without an answer, going round, or past the end if there is none."""
        count = len(self.points)
        places = ((self.place + step) % count for step in range(1, count + 1))
        self.place = next((place for place in places if self._is_open(self.points[place])), count)

    def move(self, step: int) -> None:
        self.place = max(0, min(len(self.points), self.place + step))

    def answer(self, text: str) -> None:
        if (point := self.current) is None:
            return
        entry = class_named(self.legend, text)
        code = entry.code if entry else text
        by_role: dict[Role, Row] = {
            Role.FIRST: {
                "first": code,
                "first_by": self._name,
                "reference": code,
                "settled_by": None,
            },
            Role.SECOND: {"second": code, "second_by": self._name},
            Role.SETTLE: {"reference": code, "settled_by": self._name},
        }
        changes = by_role[self.role]
        with self._store.writing() as tables:
            assignments = ", ".join(f'"{field}" = ?' for field in changes)
            tables.database.execute(
                f"UPDATE {SAMPLE} SET {assignments} WHERE sample_id = ?",  # nosec B608
                (*changes.values(), point["sample_id"]),
            )
        point.update(changes)
        self._advance()
