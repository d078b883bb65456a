"""A class-mapping file, which merges species into groups such as genera."""

from dataclasses import replace
from pathlib import Path

from ..contract.legend import NO_DATA, NO_TREE, LegendClass, class_of
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..files.tables import read_table
from .examples import Examples

HEADINGS = {
    "from": ("from", "species", "code", "class", "id", "value", "source", "Art", "especie", "树种"),
    "to": ("to", "group", "genus", "genus group", "target", "Gattung", "género", "属"),
}
SPECIAL = {"no tree": NO_TREE, "background": NO_TREE, "ignore": NO_DATA, "unlabelled": NO_DATA}


def _groups(path: Path) -> dict[str, str]:
    groups: dict[str, str] = {}
    for row, cells in read_table(path, HEADINGS).items():
        member, group = cells["from"].casefold().removesuffix(".0"), cells["to"]
        if (
            not (member and group)
            or groups.setdefault(member, group).casefold() != group.casefold()
        ):
            raise RefusalError(Message.MAPPING_ROW, path=path, row=row)
    return groups


def regrouped(examples: Examples, path: Path) -> Examples:
    """A class is named by its code, its name or its mask value. One that is not listed stays."""
    groups, recoded = _groups(path), {}
    legend: tuple[LegendClass, ...] = ()
    codes, used = {entry.code.casefold() for entry in examples.legend}, False
    for entry in (LegendClass(NO_TREE, "no tree", "background", ""), *examples.legend):
        names = [*map(str.casefold, (entry.code, entry.name, *entry.aliases))]
        names += {str(entry.id)} - codes  # a code that is a number goes before a mask value
        group = next((groups[name] for name in names if name in groups), None)
        used |= group is not None
        code = group or entry.code
        if code.casefold() in SPECIAL:
            recoded[entry.id] = SPECIAL[code.casefold()]
        elif same := class_of(legend, code):
            recoded[entry.id] = same.id
        elif entry.id == NO_TREE:  # some sets number their species from 0
            recoded[NO_TREE] = min(set(range(1, NO_DATA)) - {e.id for e in examples.legend})
            legend += (replace(LegendClass.of_code(code), id=recoded[NO_TREE]),)
        else:
            legend += (replace(entry, code=group, name=group, aliases=()) if group else entry,)
    if not used:
        known = ", ".join(entry.code for entry in examples.legend)
        raise RefusalError(Message.MAPPING_UNUSED, path=path, codes=known)
    return replace(examples, legend=legend, recoded=recoded)
