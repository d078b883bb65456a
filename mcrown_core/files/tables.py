"""Reading tables as people save them (any common separator, xlsx, a title), and writing them."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import BadZipFile

import openpyxl
import pandas as pd
import xlsxwriter
from charset_normalizer import from_bytes

from ..contract.codes import plain_word, tidy_code, tidy_text
from ..contract.messages import Message
from ..contract.reporting import RefusalError

MAX_MB = 20
TABLE_ENDINGS = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm")
HEADER_WITHIN = 30  # rows
FORMULA = r"(?='*[=+\-@\t\r])"  # a spreadsheet would run text that starts so
ENCODINGS = ["utf_8", "utf_16", "cp1252", "gb18030"]
# The label of a row that sums up the others. SUM in capitals can be a species' code.
_TOTAL = (
    r"Sum|sum|(?i:(?:grand |sub-?)?totals?|summe|(?:ins)?gesamt|suma|mean|average|mittel(?:wert)?"
    r"|promedio)|合计|总计|小计|平均值?"
)
TOTAL = re.compile(rf"(?:{_TOTAL}):?")
TOTAL_PHRASE = re.compile(rf"(?:{_TOTAL})\b.{{0,24}}|.{{1,30}} (?i:total|ergebnis|汇总)")

Rows = list[list[str]]
Headings = Mapping[str, Sequence[str]]  # each column's usual headings, the surest first


@dataclass(frozen=True)
class Sheet:
    """A sheet of a workbook, or a whole text file, which has no name."""

    name: str
    place: str  # the file and the sheet, for messages
    columns: dict[str, str]  # the heading that was taken for each key that the sheet has
    rows: dict[int, dict[str, str]]  # by their number in the file, with "" for missing columns
    totals: list[int]  # the rows that were left out because they sum up the others
    holds_numbers: bool  # unlike a sheet of notes


def listed(words: str) -> list[str]:
    """Split a list of headings or words that is written with commas."""
    return words.split(", ")


def _tidy(cell: str) -> str:
    if not cell.isascii() or " " in cell or not cell.isprintable():
        cell = tidy_text(cell)
    return re.sub(f"^'{FORMULA}", "", cell) if cell.startswith("'") else cell


def text_of(data: bytes) -> str | None:
    """Decode a text file. Valid UTF-8 counts as that, however unlike a language it reads."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=0.5)
    best = min(readings, key=lambda reading: reading.encoding != "utf_8", default=None)
    return None if best is None else str(best)


def _readings(path: Path, max_mb: int) -> Iterator[tuple[str, list[Rows]]]:
    """Each sheet's name and the ways to read it. A text file is split at each usual separator."""
    if not path.is_file():
        raise RefusalError(Message.FILE_MISSING, path=path)
    if path.stat().st_size > max_mb << 20:
        raise RefusalError(Message.TABLE_TOO_LARGE, path=path, limit=max_mb)
    data = path.read_bytes()
    try:
        if path.suffix.lower() in (".xlsx", ".xlsm"):
            for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                sheet.reset_dimensions()  # Some programs state a size that cuts the sheet short.
                rows = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
                yield sheet.title, [rows]
        elif (text := text_of(data)) is None:
            raise RefusalError(Message.TABLE_UNREADABLE, path=path)
        else:
            lines = io.StringIO(text, newline=None).readlines()
            separators = [mark for mark in ",;\t|" if mark in text] or [","]
            readers = (csv.reader(lines, delimiter=s, skipinitialspace=True) for s in separators)
            yield "", list(map(list, readers))
    except (BadZipFile, KeyError, csv.Error) as error:
        raise RefusalError(Message.TABLE_UNREADABLE, path=path) from error


def columns_named(row: Sequence[str], headings: Headings) -> dict[str, int]:
    """The place of each of the headings that the row has. No column is taken twice."""
    cells, found = list(map(plain_word, row)), dict[str, int]()
    for key, names in headings.items():
        places = (cells.index(name) for name in map(plain_word, names) if name and name in cells)
        if (place := next((p for p in places if p not in found.values()), None)) is not None:
            found[key] = place
    return found


def _sheet(name: str, place: str, readings: list[Rows], headings: Headings) -> Sheet:
    """The header is the row near the top in which the most headings are known."""
    candidates = (
        (columns_named(row, headings), number, rows)
        for rows in readings
        for number, row in enumerate(rows[:HEADER_WITHIN], start=1)
    )
    columns, start, rows = max(candidates, key=lambda found: len(found[0]), default=({}, 0, []))
    header = rows[start - 1] if rows else []
    words, table, totals = list(map(plain_word, header)), {}, []
    for number, row in enumerate(rows[start:] if columns else [], start + 1):
        cells = [*map(_tidy, row), *[""] * len(header)]
        if not name and any(cells[len(header) :]):  # In a workbook, it is only a remark.
            raise RefusalError(Message.TABLE_LONG_ROW, path=place, row=number)
        values = {key: cells[column] for key, column in columns.items()}
        repeats_header = all(plain_word(cells[c]) == words[c] for c in columns.values())
        if repeats_header or not any(map(plain_word, values.values())):  # Or only a ruled line.
            continue
        label = next(filter(None, cells))
        if TOTAL_PHRASE.fullmatch(label) or any(map(TOTAL.fullmatch, values.values())):
            totals.append(number)
        else:
            table[number] = dict.fromkeys(headings, "") | values
    for column in columns.values():
        if words.count(words[column]) > 1:
            raise RefusalError(Message.TABLE_COLUMN_TWICE, path=place, name=header[column])
    taken = {key: tidy_text(header[column]) for key, column in columns.items()}
    numbers = sum(bool(re.fullmatch(r"[-\d.,]+", cell)) for row in rows[:100] for cell in row)
    return Sheet(name, place, taken, table, totals, numbers > 5)


def read_sheets(path: Path, headings: Headings, max_mb: int = MAX_MB) -> list[Sheet]:
    """Every sheet that holds anything. At least one of them has a known heading."""
    sheets = [
        _sheet(name, f"{path} [{name}]" if name else str(path), readings, headings)
        for name, readings in _readings(path, max_mb)
        if any(map(any, readings[0]))
    ]
    if not any(sheet.columns for sheet in sheets):
        names = ", ".join(names[0] for names in headings.values())
        raise RefusalError(Message.TABLE_HEADER, path=path, names=names)
    return sheets


def read_rows(path: Path, headings: Headings) -> Iterator[tuple[dict[str, str], dict[str, object]]]:
    """Each row's cells, with its `path` and `row` for a message.

    A list may go on over several sheets. Those with other columns than the best are notes.
    """
    sheets = read_sheets(path, headings)
    best = max((sheet.columns.keys() for sheet in sheets), key=len)
    for sheet in sheets:
        if len(sheet.columns.keys() & best) >= min(2, len(best)):
            for number, cells in sheet.rows.items():
                yield cells, {"path": sheet.place, "row": number}


def _plain_number(cell: str) -> str:
    """Remove the spaces and apostrophes that group digits. A placeholder becomes empty."""
    text = unicodedata.normalize("NFKC", cell) if cell and tidy_code(cell) else ""
    return re.sub(r"[\s'\N{RIGHT SINGLE QUOTATION MARK}]", "", text).replace("\N{MINUS SIGN}", "-")


def numbers_in(cells: Mapping[int, str], path: object) -> list[float]:
    """A column of numbers, given by its rows' numbers. Placeholders are NaN.

    Of a point and a comma, the later is the decimal mark, and a mark that repeats parts thousands.
    Only a number such as 1,234 could be either, and it follows the others of its column.
    """
    texts = {row: _plain_number(cell) for row, cell in cells.items()}
    decimal_marks: dict[int, str] = {}
    for row, text in texts.items():
        marks = re.findall("[.,]", text)
        if marks and not re.fullmatch(r"[-+]?[1-9]\d{0,2}[.,]\d{3}", text):
            repeats = marks.count(marks[-1]) > 1
            decimal_marks[row] = ".,".replace(marks[-1], "") if repeats else marks[-1]
    seen, numbers = set(decimal_marks.values()), []
    for row, text in texts.items():
        if row not in decimal_marks and len(seen) != 1 and "," in text:
            raise RefusalError(Message.TABLE_THOUSANDS, path=path, row=row, value=cells[row])
        mark = decimal_marks.get(row, "," if seen == {","} else ".")
        whole, _, fraction = text.partition(mark)
        if re.fullmatch(r"[-+]?\d{1,3}(?:[.,]\d{2,3})*[.,]\d{3}", whole):
            whole = re.sub("[.,]", "", whole)
        try:
            numbers.append(float(f"{whole}.{fraction}" if fraction else whole or "nan"))
        except ValueError:
            numbers.append(math.inf)
        if math.isinf(numbers[-1]):
            raise RefusalError(Message.TABLE_NUMBER, path=path, row=row, value=cells[row])
    return numbers


def write_frame(path: Path, table: pd.DataFrame) -> None:
    """Write a CSV file. Text that looks like a formula gets an apostrophe, which reading removes."""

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
    """Write an Excel workbook, in which text stays text whatever it looks like."""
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
