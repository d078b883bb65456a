"""The legend of masks from elsewhere."""

from dataclasses import replace
from pathlib import Path

from ..contract.legend import NO_DATA, NO_TREE, Legend, LegendClass, distinct_colour
from ..contract.messages import Message
from ..contract.reporting import RefusalError
from ..files.tables import read_table
from ..jobs.species_list import HEADINGS, entry_of


def _listed(path: Path) -> dict[int, LegendClass]:
    named: dict[int, LegendClass] = {}
    for row, cells in read_table(path, {"id": ("id", "value"), **HEADINGS}).items():
        number = cells["id"].removesuffix(".0").removesuffix(",0")
        if not number.isdecimal() or int(number) > NO_DATA or int(number) in named:
            raise RefusalError(Message.LEGEND_ID, path=path, row=row, value=cells["id"])
        cells["code"] = cells["code"] or cells["name"] or number
        named[int(number)] = entry_of(cells, path=path, row=row)
    return named


def legend_in(folders: list[Path], values: set[int]) -> Legend:
    """From the first legend.csv in these folders. Without one, each value is its own code."""
    named = {value: LegendClass.of_code(str(value)) for value in values}
    files = (file for folder in folders for file in sorted(folder.iterdir()))
    if path := next((f for f in files if f.name.casefold() in ("legend.csv", "legend.xlsx")), None):
        named = _listed(path)
        for value in values - named.keys() - {NO_TREE}:
            raise RefusalError(Message.MASK_CLASS, path=path, value=value)
    return tuple(
        replace(entry, id=value, colour=entry.colour or distinct_colour(value))
        for value, entry in sorted(named.items())
        if value not in (NO_TREE, NO_DATA)
    )
