"""A class-mapping file, which merges species into groups such as genera."""

from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from ..contract.codes import code_key, tidy_code, tidy_name
from ..contract.legend import NO_DATA, NO_TREE, LegendClass, class_of
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..files.tables import listed, read_rows
from .examples import Examples

HEADINGS = {
    "from": listed("from, species, code, class, id, value, source, Art, especie, 树种"),
    "to": listed("to, group, genus, genus group, target, Gattung, género, 属"),
}
SPECIAL = {"no tree": NO_TREE, "background": NO_TREE, "ignore": NO_DATA, "unlabelled": NO_DATA}
MISSPELT = 0.8  # the least likeness of a row to a class that it was probably meant for


class Row(NamedTuple):
    member: str
    group: str
    place: dict[str, object]


def _rows(path: Path) -> dict[str, Row]:
    """Read the table's rows, by the key of their member's code."""
    rows: dict[str, Row] = {}
    for cells, place in read_rows(path, HEADINGS):
        row = Row(tidy_name(cells["from"]), tidy_code(cells["to"]), place)
        first = rows.setdefault(code_key(row.member), row)
        if not (row.member and row.group) or code_key(first.group) != code_key(row.group):
            raise RefusalError(Message.MAPPING_ROW, **place)
    if not rows:
        raise RefusalError(Message.TABLE_EMPTY, path=path)
    return rows


def _check_unused(rows: list[Row], unlisted: list[LegendClass], reporter: Reporter) -> None:
    """A table may list species that these tiles lack. A misspelt one would train a wrong model."""
    spellings = {code_key(text): text for e in unlisted for text in (e.code, e.name, *e.aliases)}
    for row in rows:
        key = code_key(row.member)
        extended = [name for name in spellings if f"{key} ".startswith(f"{name} ")]
        for name in extended or get_close_matches(key, spellings, 1, MISSPELT):
            raise RefusalError(
                Message.MAPPING_MISSPELT, value=row.member, code=spellings[name], **row.place
            )
    if rows:
        members, codes = (row.member for row in rows), (entry.code for entry in unlisted)
        reporter.warn(
            Message.MAPPING_ROWS_UNUSED, rows=", ".join(members), codes=", ".join(codes) or "-"
        )


def regrouped(examples: Examples, path: Path, reporter: Reporter) -> Examples:
    """A class is named by its code, its name or its mask value. One that is not listed stays."""
    rows, recoded = _rows(path), {}
    legend: tuple[LegendClass, ...] = ()
    codes, used, unlisted = {code_key(entry.code) for entry in examples.legend}, set(), []
    for entry in (LegendClass(NO_TREE, "no tree", "background", ""), *examples.legend):
        names = [*map(code_key, (entry.code, entry.name, *entry.aliases))]
        names += {str(entry.id)} - codes  # a code that is a number goes before a mask value
        group = next((rows[name].group for name in names if name in rows), None)
        used |= rows.keys() & names
        if not group and entry.id != NO_TREE:
            unlisted.append(entry)
        code = group or entry.code
        if code_key(code) in SPECIAL:
            recoded[entry.id] = SPECIAL[code_key(code)]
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
    unused = [row for key, row in rows.items() if key not in used]
    _check_unused(unused, unlisted, reporter)
    earlier = {value: recoded.get(id_, id_) for value, id_ in examples.recoded.items()}
    return replace(examples, legend=legend, recoded=recoded | earlier)
