"""Changing the legend. Ids never change, and an old code stays as an alias."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import replace

from ...mcrown_core.contract.legend import DEAD, NOT_A_SPECIES, LegendClass, class_of, extended
from ...mcrown_core.contract.project import CROWNS, LISTED, legend_row
from ..translation import tr
from .geometry import diameter_m
from .store import ReviewError, Step

CODE_FIELDS = ("species", "predicted_species", "runner_up")


def add_classes(step: Step, classes: Iterable[LegendClass]) -> None:
    """Those whose code is new."""
    state = step.state
    for entry in extended(state.legend, classes, state.last_class_id)[len(state.legend) :]:
        step.insert("legend", legend_row(entry))


def import_classes(step: Step, classes: list[LegendClass]) -> None:
    """Add a species list. Classes that the legend has take its names, and its colours if given."""
    for entry in classes:
        known = class_of(step.legend, entry.code)
        if (
            not known
            and (known := class_of(step.legend, entry.name))
            and known.code not in (DEAD, *NOT_A_SPECIES)
        ):
            known = replace(known, code=entry.code)  # an earlier list had only its name
        if known:
            name = known.name if entry.name == entry.code else entry.name
            change_class(
                step,
                replace(
                    known,
                    name=name,
                    colour=entry.colour or known.colour,
                    cover=entry.cover or known.cover,
                ),
            )
    plain = (
        replace(e, code=e.code.casefold()) if e.code.casefold() in NOT_A_SPECIES else e
        for e in classes
    )
    add_classes(step, plain)


def follow_cover(step: Step) -> None:
    """Only crowns have a diameter."""
    legend = step.legend
    covers = json.dumps([entry.code for entry in legend if entry.cover])
    wrong = step.rows(
        CROWNS,
        f"(coalesce(species, '') IN {LISTED}) = (diameter_m IS NOT NULL)",
        covers,
        columns="fid, species, area_m2",
    )
    step.update(
        CROWNS,
        {
            row["fid"]: {"diameter_m": diameter_m(row["area_m2"], row["species"], legend)}
            for row in wrong
        },
    )


def _recode(step: Step, old: str, new: str) -> None:
    for table, key, fields in ((CROWNS, "fid", CODE_FIELDS), ("disputes", "id", ("species",))):
        rows = step.rows(
            table, f"? IN ({', '.join(fields)})", old, columns=", ".join((key, *fields))
        )
        step.update(
            table,
            {
                row[key]: {name: new if row[name] == old else row[name] for name in fields}
                for row in rows
            },
        )


def _with_id(step: Step, class_id: int) -> LegendClass:
    return next(entry for entry in step.legend if entry.id == class_id)


def change_class(step: Step, changed: LegendClass) -> None:
    """Set the code, name, colour and kind of the class with this id."""
    old, code = _with_id(step, changed.id), changed.code.strip()
    holder = class_of(step.legend, code)
    if not code or (holder and holder.id != old.id):
        raise ReviewError(
            tr("Each class needs a code of its own. To join two classes, use Merge into…")
        )
    aliases = changed.aliases
    if code != old.code:
        if {code.casefold(), old.code} & NOT_A_SPECIES:
            raise ReviewError(
                tr(
                    "The codes tree and unknown mean that no species is given. Add a new class "
                    "instead."
                )
            )
        aliases = (*(alias for alias in aliases if alias != code), old.code)
        _recode(step, old.code, code)
    entry = replace(changed, code=code, name=changed.name.strip() or code, aliases=aliases)
    step.update("legend", {old.id: legend_row(entry)})
    if entry.cover != old.cover:
        follow_cover(step)


def merge_classes(step: Step, source_id: int, target_id: int) -> None:
    source, target = _with_id(step, source_id), _with_id(step, target_id)
    if source.code in NOT_A_SPECIES:
        raise ReviewError(
            tr(
                "The codes tree and unknown mean that no species is given. Label those crowns "
                "instead."
            )
        )
    _recode(step, source.code, target.code)
    step.delete("legend", source.id)
    change_class(step, replace(target, aliases=(*target.aliases, source.code, *source.aliases)))
    follow_cover(step)
