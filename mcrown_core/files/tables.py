"""Reading tables as people save them (any common separator, xlsx, a title), and writing them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import openpyxl
import pandas as pd
import xlsxwriter
from charset_normalizer import from_bytes

from ..contract.messages import Message
from ..contract.reporting import RefusalError

MAX_MB = 20
TABLE_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
BLANKS = {"", "-", "?", "na", "n/a", "nan", "null", "none", "#n/a", "\N{EN DASH}"}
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


def text_of(data: bytes) -> str | None:
    """What is valid UTF-8 is UTF-8, however unlike a language it reads."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.5)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best)


def _readings(path: Path) -> Iterator[Rows]:
    """Each sheet, or the text split at each separator."""
    data = path.read_bytes()
    try:
        if path.suffix.lower() in (".xlsx", ".xlsm"):
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                yield [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
        elif (text := text_of(data)) is None:
            raise RefusalError(Message.TABLE_UNREADABLE, path=path)
        else:
            for separator in ",;\t|":
                lines = io.StringIO(text, newline=None)
                yield list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
    except (BadZipFile, KeyError, csv.Error) as error:
        raise RefusalError(Message.TABLE_UNREADABLE, path=path) from error


def columns_named(row: list[str], headings: Headings) -> dict[str, int]:
    """The place of each of the headings that the row has."""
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
        (columns_named(row, headings), number, rows)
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
        if (
            any(values.values()) and columns_named(row, headings) != columns
        ):  # the header may repeat
            table[number] = values
    return table


def numbers_in(cells: Mapping[int, str], path: Path) -> list[float]:
    """A column by its rows' numbers. Of a point and a comma, the later is the decimal mark."""
    numbers = []
    for row, cell in cells.items():
        text = re.sub(r"[\s'\N{RIGHT SINGLE QUOTATION MARK}]", "", cell).replace(
            "\N{MINUS SIGN}", "-"
        )
        marks = re.findall("[.,]", text)
        if marks and marks.count(marks[-1]) > 1:  # only thousands repeat
            text = text.replace(marks[-1], "")
        elif marks:
            text = text.replace("." if marks[-1] == "," else ",", "").replace(",", ".")
        try:
            numbers.append(float("nan" if text.casefold() in BLANKS else text))
        except ValueError as error:
            raise RefusalError(Message.TABLE_NUMBER, path=path, row=row, value=cell) from error
    return numbers


def write_frame(path: Path, table: pd.DataFrame) -> None:
    """As CSV. Text that a spreadsheet would take for a formula gets an apostrophe, which reading removes."""

    @cache
    def inert(cell: object) -> object:
        return re.sub(f"^{FORMULA}", "'", cell) if isinstance(cell, str) else cell

    columns = (table.iloc[:, place] for place in range(table.shape[1]))
    cells = (
        _cells(column)
        if pd.api.types.is_numeric_dtype(column)
        else [inert(c) if isinstance(c, str) else c for c in _cells(column)]
        for column in columns
    )
    text = io.StringIO()
    csv.writer(text).writerows([map(inert, table.columns), *zip(*cells, strict=True)])
    # Excel needs the mark to show other letters. Plain files stay plain, for scripts.
    content = text.getvalue()
    path.write_bytes(content.encode("ascii" if content.isascii() else "utf-8-sig"))


def _cells(column: pd.Series) -> list[object]:
    return list(column.astype(object).where(column.notna(), None))


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    write_frame(path, pd.DataFrame(list(rows), columns=list(header), dtype=object))


def write_workbook(path: Path, sheets: Mapping[str, pd.DataFrame]) -> None:
    """Text is written as text, whatever it looks like."""
    with xlsxwriter.Workbook(path) as book:
        bold = book.add_format({"bold": True})
        for name, table in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(table), table.shape[1] - 1)
            for place, (heading, column) in enumerate(table.items()):
                sheet.set_column(place, place, max(14, len(heading) + 4))
                sheet.write_string(0, place, heading, bold)
                numeric = pd.api.types.is_numeric_dtype(column)
                write = sheet.write_number if numeric else sheet.write_string
                for row, cell in enumerate(_cells(column), start=1):
                    if cell is not None:
                        write(row, place, cell)
