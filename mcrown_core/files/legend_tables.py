"""Classes from tables: a species list, and the legend.csv beside masks from elsewhere."""

import re
from dataclasses import replace
from pathlib import Path

from PIL import ImageColor

from ..contract.codes import code_key, plain_word, tidy_code, tidy_name
from ..contract.legend import MAX_CLASSES, NO_DATA, NO_TREE, Legend, LegendClass, distinct_colour
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from .tables import listed, read_rows

HEADINGS = {
    "code": listed(
        "code, species code, taxon id, spp code, sp code, spp, sp, abbreviation, abbr, symbol, "
        "Kürzel, código, 代码, 编码"
    ),
    "name": listed(
        "name, species name, scientific name, species, tree species, common name, class name, "
        "class, label, Baumart, Art, nombre, especie, 名称, 树种"
    ),
    "colour": listed("colour, color, Farbe, 颜色"),
    "cover": listed("cover, cover type, is cover"),
}
YES = listed("yes, y, true, t, 1, x, ja, j, wahr, si, verdadero, 是")
NO = listed("no, n, false, f, 0, nein, falsch, falso, 否")
UNLABELLED = r"ignored?|void|nodata|(un|not)(labell?ed|mapped|classified)|unknown|255"


def yes_or_no(typed: str) -> bool | None:
    """Read a typed yes or no. A blank means no, and any other text gives None."""
    word = plain_word(tidy_code(typed))
    return True if word in YES else False if word in NO or not tidy_code(typed) else None


def _entry(cells: dict[str, str], place: dict[str, object]) -> LegendClass:
    if colour := tidy_code(cells["colour"]):
        try:
            rgb = ImageColor.getrgb(re.sub(r"^(?=[0-9a-fA-F]{6}$)", "#", colour))
            colour = "#" + bytes(rgb[:3]).hex()
        except ValueError as error:
            raise RefusalError(Message.LEGEND_COLOUR, value=colour, **place) from error
    if (cover := yes_or_no(cells["cover"])) is None:
        raise RefusalError(Message.LEGEND_COVER, value=cells["cover"], **place)
    code, name = tidy_code(cells["code"]), tidy_code(cells["name"])
    return LegendClass(0, code or name, name or code, colour, cover)


def read_species_list(path: Path) -> list[LegendClass]:
    """Read a list of classes. They have no ids yet, and a colour only where the list gives one."""
    classes: dict[str, LegendClass] = {}
    for cells, place in read_rows(path, HEADINGS):
        entry = _entry(cells, place)
        if entry.code and classes.setdefault(code_key(entry.code), entry) != entry:
            raise RefusalError(Message.LEGEND_CODE_TWICE, code=entry.code, **place)
    if not classes:
        raise RefusalError(Message.TABLE_EMPTY, path=path)
    if len(classes) > MAX_CLASSES:
        raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
    return list(classes.values())


def _by_value(path: Path) -> dict[int, LegendClass]:
    named: dict[int, LegendClass] = {}
    for cells, place in read_rows(path, {"id": listed("id, value, class id"), **HEADINGS}):
        number = tidy_name(cells["id"])
        if not number.isdecimal() or int(number) > NO_DATA or int(number) in named:
            raise RefusalError(Message.LEGEND_ID, value=cells["id"], **place)
        entry = _entry(cells, place)
        named[int(number)] = replace(entry, code=entry.code or number, name=entry.name or number)
    if NO_DATA in named and re.fullmatch(UNLABELLED, plain_word(named[NO_DATA].name)):
        del named[NO_DATA]
    return named


def legend_file(folders: list[Path]) -> Path | None:
    """The first legend.csv or legend.xlsx in these folders."""
    files = (file for folder in folders for file in sorted(folder.iterdir()))
    return next((f for f in files if f.name.casefold() in ("legend.csv", "legend.xlsx")), None)


def allows_canopy_masks(folders: list[Path]) -> bool:
    """Whether 255 may mean tree, in masks with no other value. A legend of several classes says no."""
    path = legend_file(folders)
    return not path or len(_by_value(path).keys() - {NO_TREE}) < 2


def legend_in(folders: list[Path], values: set[int]) -> Legend:
    """The legend of masks that hold these values. Without a file, each value is its own code."""
    named = {value: LegendClass.of_code(str(value)) for value in values}
    if path := legend_file(folders):
        named = _by_value(path)
        if NO_DATA in named:  # The trees of a mask of 0 and 255 are read as class 1.
            if named.keys() - {NO_TREE, NO_DATA}:
                raise RefusalError(Message.LEGEND_255, path=path, name=named[NO_DATA].name)
            named[1] = named.pop(NO_DATA)
        for value in values - named.keys() - {NO_TREE}:
            raise RefusalError(Message.MASK_CLASS, path=path, value=value)
    return tuple(
        replace(entry, id=value, colour=entry.colour or distinct_colour(value))
        for value, entry in sorted(named.items())
        if value not in (NO_TREE, NO_DATA)
    )
