"""Reading tables as people save them (any common separator, xlsx, a title), and writing CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from zipfile import BadZipFile

import openpyxl
from charset_normalizer import from_bytes

from .contract.messages import Message, RefusalError

MAX_MB = 20
HEADER_WITHIN = 30  # rows
FORMULA = r"(?='*[=+\-@\t\r])"  # a spreadsheet would run text that starts so
ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]

Rows = list[list[str]]
Headings = Mapping[str, Sequence[str]]  # each column's usual headings, the surest first


def _plain(heading: str) -> str:
    """Without case, accents, spaces or punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", heading).casefold())


def _tidy(cell: str) -> str:
    return re.sub(f"^'{FORMULA}", "", " ".join(unicodedata.normalize("NFC", cell).split()))


def _readings(path: Path) -> Iterator[Rows]:
    """Each sheet, or the text split at each separator."""
    data = path.read_bytes()
    try:
        if path.suffix.lower() in (".xlsx", ".xlsm"):
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                yield [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
        elif (text := from_bytes(data, cp_isolation=ENCODINGS, threshold=0.5).best()) is None:
            raise RefusalError(Message.TABLE_UNREADABLE, path=path)
        else:
            for separator in ",;\t|":
                lines = io.StringIO(str(text), newline=None)
                yield list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except (BadZipFile, KeyError, csv.Error) as error:
        raise RefusalError(Message.TABLE_UNREADABLE, path=path) from error


def _columns(row: list[str], headings: Headings) -> dict[str, int]:
    cells = [_plain(cell) for cell in row]
    found = {
        key: [cells.index(name) for name in map(_plain, names) if name in cells]
        for key, names in headings.items()
    }
    return {key: places[0] for key, places in found.items() if places}


def read_table(path: Path, headings: Headings) -> dict[int, dict[str, str]]:
    """The rows that hold anything, by their number in the file, with "" for columns that it lacks."""
    if not path.is_file():
        raise RefusalError(Message.FILE_MISSING, path=path)
    if path.stat().st_size > MAX_MB << 20:
        raise RefusalError(Message.TABLE_TOO_LARGE, path=path, limit=MAX_MB)
    candidates = (
        (_columns(row, headings), number, rows)
        for rows in _readings(path)
        for number, row in enumerate(rows[:HEADER_WITHIN], start=1)
    )
    columns, start, rows = max(
        candidates, key=lambda candidate: len(candidate[0]), default=({}, 0, [])
    )
    if not columns:
        raise RefusalError(Message.TABLE_HEADER, path=path, names=", ".join(headings))
    header = [_plain(cell) for cell in rows[start - 1]]
    for place in columns.values():
        if header.count(header[place]) > 1:
            raise RefusalError(Message.TABLE_COLUMN_TWICE, path=path, name=rows[start - 1][place])
    table = {}
    for number, row in enumerate(rows[start:], start + 1):
        cells = [*map(_tidy, row), *[""] * len(header)]
        if any(cells[len(header) :]):
            raise RefusalError(Message.TABLE_LONG_ROW, path=path, row=number)
        values = {key: cells[columns[key]] if key in columns else "" for key in headings}
        if any(values.values()) and _columns(row, headings) != columns:  # the header may repeat
            table[number] = values
    return table


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Text that a spreadsheet would take for a formula gets an apostrophe, which reading removes."""

    def inert(cell: object) -> object:
        return re.sub(f"^{FORMULA}", "'", cell) if isinstance(cell, str) else cell

    cells = [[*map(inert, row)] for row in (header, *rows)]
    plain = all(str(cell).isascii() for row in cells for cell in row)
    # Excel needs the mark to show other letters. Plain files stay plain, for scripts.
    with path.open("w", encoding="ascii" if plain else "utf-8-sig", newline="") as file:
        csv.writer(file).writerows(cells)
