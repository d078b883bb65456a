"""Changing the legend. Ids never change, and an old code stays as an alias."""

from __future__ import annotations

from dataclasses import replace

from ...mcrown_core.contract.codes import tidy_code, tidy_text
from ...mcrown_core.contract.legend import ALIVE, DEAD, NOT_A_SPECIES, LegendClass, class_of
from ...mcrown_core.contract.project import CROWNS, legend_row
from ...mcrown_core.contract.steps import Step
from ...mcrown_core.contract.traits import CONDITION_TRAIT, SPECIES_TRAIT, Trait
from ..translation import tr
from .store import ReviewError


def import_classes(step: Step, classes: list[LegendClass], trait: Trait = SPECIES_TRAIT) -> None:
    """Add a list of classes. Classes that the legend has take its names, and its colours if given."""
    for entry in classes:
        known = class_of(step.classes(trait), entry.code)
        if (
            not known
            and (known := class_of(step.classes(trait), entry.name))
            and known.code not in (ALIVE, DEAD, *NOT_A_SPECIES)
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
                trait,
            )
    plain = (
        replace(e, code=e.code.casefold()) if e.code.casefold() in NOT_A_SPECIES else e
        for e in classes
    )
    step.add_classes(plain, trait)


def _recode(step: Step, trait: Trait, old: str, new: str) -> None:
    own = (trait.field, trait.predicted, *["runner_up"] * (trait == SPECIES_TRAIT))
    for table, key, fields in ((CROWNS, "fid", own), ("disputes", "id", (trait.field,))):
        rows = step.rows(
            table, f"? IN ({', '.join(fields)})", old, columns=", ".join((key, *fields))
        )
        for row in rows:
            labelled = row[trait.field] != row.get(trait.predicted)
            row.update({name: new for name in fields if row[name] == old})
            if (
                trait == CONDITION_TRAIT
                and labelled
                and row.get(trait.predicted) == row[trait.field]
            ):
                row[trait.predicted] = None  # or the label would count as a prediction
        step.update(table, {row.pop(key): row for row in rows})


def _with_id(step: Step, trait: Trait, class_id: int) -> LegendClass:
    return next(entry for entry in step.classes(trait) if entry.id == class_id)


def _refuse_if_fixed(trait: Trait, entry: LegendClass) -> None:
    if trait == CONDITION_TRAIT and entry.code in (ALIVE, DEAD):
        raise ReviewError(tr("The codes alive and dead must stay. You can change their names."))


def move_class(step: Step, class_id: int, position: int, trait: Trait) -> None:
    """Put a class at this place in the legend, which gives it another key."""
    ids = [entry.id for entry in step.classes(trait) if entry.id != class_id]
    ids.insert(position, class_id)
    step.update(trait.legend, {key: {"position": place} for place, key in enumerate(ids)})


def change_class(step: Step, changed: LegendClass, trait: Trait = SPECIES_TRAIT) -> None:
    """Set the code, name, colour and kind of the class with this id."""
    old, code = _with_id(step, trait, changed.id), tidy_code(changed.code)
    holder = class_of(step.classes(trait), code)
    if not code or (holder and holder.id != old.id):
        raise ReviewError(
            tr("Each class needs a code of its own. To join two classes, use Merge into…")
        )
    aliases = changed.aliases
    if code != old.code:
        _refuse_if_fixed(trait, old)
        if {code.casefold(), old.code} & NOT_A_SPECIES:
            raise ReviewError(
                tr(
                    "The codes tree and unknown mean that no species is given. Add a new class "
                    "instead."
                )
            )
        aliases = (*(alias for alias in aliases if alias != code), old.code)
        _recode(step, trait, old.code, code)
    entry = replace(changed, code=code, name=tidy_text(changed.name) or code, aliases=aliases)
    step.update(trait.legend, {old.id: legend_row(entry)})
    if entry.cover != old.cover:
        step.follow_cover()


def merge_classes(step: Step, source_id: int, target_id: int, trait: Trait = SPECIES_TRAIT) -> None:
    source, target = _with_id(step, trait, source_id), _with_id(step, trait, target_id)
    _refuse_if_fixed(trait, source)
    if source.code in NOT_A_SPECIES:
        raise ReviewError(
            tr(
                "The codes tree and unknown mean that no species is given. Label those crowns "
                "instead."
            )
        )
    if trait == SPECIES_TRAIT and class_of(step.legend, DEAD) in (source, target):
        raise ReviewError(tr("Dead is a condition, not a species. Mark those crowns instead."))
    _recode(step, trait, source.code, target.code)
    step.delete(trait.legend, source.id)
    change_class(
        step, replace(target, aliases=(*target.aliases, source.code, *source.aliases)), trait
    )
    step.follow_cover()
