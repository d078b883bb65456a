"""Legend classes from the user's species list."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

from PIL import ImageColor

from ..contract.legend import MAX_CLASSES, LegendClass
from ..contract.messages import Message
from ..contract.reporting import RefusalError, Reporter
from ..files.tables import read_table

HEADINGS = {
    "code": (
        "code",
        "species code",
        "taxon id",
        "spp code",
        "sp code",
        "spp",
        "sp",
        "abbreviation",
        "abbr",
        "symbol",
        "Kürzel",
        "código",
        "代码",
        "编码",
    ),
    "name": (
        "name",
        "species name",
        "scientific name",
        "species",
        "tree species",
        "common name",
        "Baumart",
        "Art",
        "nombre",
        "especie",
        "名称",
        "树种",
    ),
    "colour": ("colour", "color", "Farbe", "颜色"),
    "cover": ("cover", "cover type", "is cover"),
}
YES = {"yes", "y", "true", "1", "x", "ja", "wahr", "sí", "si", "verdadero", "是"}
NO = {"", "no", "n", "false", "0", "nein", "falsch", "falso", "否"}


def entry_of(cells: dict[str, str], **place: object) -> LegendClass:
    colour = cells["colour"]
    if colour:
        try:
            colour = (
                "#"
                + bytes(ImageColor.getrgb(re.sub(r"^(?=[0-9a-fA-F]{6}$)", "#", colour))[:3]).hex()
            )
        except ValueError as error:
            raise RefusalError(Message.LEGEND_COLOUR, value=colour, **place) from error
    if (cover := cells["cover"].casefold()) not in YES | NO:
        raise RefusalError(Message.LEGEND_COVER, value=cells["cover"], **place)
    return LegendClass(
        0, cells["code"] or cells["name"], cells["name"] or cells["code"], colour, cover in YES
    )


def species_list(reporter: Reporter, *, table: str) -> dict[str, Any]:
    classes: dict[str, LegendClass] = {}
    for number, row in read_table(Path(table), HEADINGS).items():
        entry = entry_of(row, path=table, row=number)
        if entry.code and classes.setdefault(entry.code.casefold(), entry) != entry:
            raise RefusalError(Message.LEGEND_CODE_TWICE, path=table, row=number, code=entry.code)
    if not classes:
        raise RefusalError(Message.TABLE_EMPTY, path=table)
    if len(classes) > MAX_CLASSES:
        raise RefusalError(Message.TOO_MANY_CLASSES, limit=MAX_CLASSES)
    return {"classes": [asdict(entry) for entry in classes.values()]}
