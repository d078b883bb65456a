"""Changing the legend. Ids never change, and an old code stays as an alias."""

from __future__ import annotations

from dataclasses import replace

from ...mcrown_core.contract.codes import tidy_code, tidy_text
from ...mcrown_core.contract.legend import DEAD, NOT_A_SPECIES, LegendClass, class_of
from ...mcrown_core.contract.project import CROWNS, legend_row
from ...mcrown_core.contract.steps import Step
from ..translation import tr
from .store import ReviewError

CODE_FIELDS = ("species", "predicted_species", "runner_up")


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
    step.add_classes(plain)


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
    old, code = _with_id(step, changed.id), tidy_code(changed.code)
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
    entry = replace(changed, code=code, name=tidy_text(changed.name) or code, aliases=aliases)
    step.update("legend", {old.id: legend_row(entry)})
    if entry.cover != old.cover:
        step.follow_cover()


def merge_classes(step: Step, source_id: int, target_id: int) -> None:
    source, target = _with_id(step, source_id), _with_id(step, target_id)
    if source.code in NOT_A_SPECIES:
        raise ReviewError(
            tr(
                "The codes tree and unknown mean that no species is given. Label those crowns "
                "instead."
            )
        )
    if class_of(step.legend, DEAD) in (source, target):
        raise ReviewError(tr("Dead is a condition, not a species. Mark those crowns instead."))
    _recode(step, source.code, target.code)
    step.delete("legend", source.id)
    change_class(step, replace(target, aliases=(*target.aliases, source.code, *source.aliases)))
    step.follow_cover()
