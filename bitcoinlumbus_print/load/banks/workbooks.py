"""A table's file in, its filled rows out, whatever its header."""

import csv
import io
from itertools import islice

from msgspec import Struct

from bitcoinlumbus_print.load.banks.question import Notes
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.tables.cell_numbers import shown_number
from bitcoinlumbus_print.load.tables.csv_cards import SEPARATORS, read_rows
from bitcoinlumbus_print.load.tables.rows import Converted, Row
from bitcoinlumbus_print.load.text import MAX_FILE_BYTES, read_bytes
from bitcoinlumbus_print.model.findings import ContentError, counted

_SAMPLE_ROWS = 200
# A question, its right answer and three wrong ones.
FEWEST_CELLS = 5
_SAVE_AS_XLSX = "Save the file as .xlsx"


class Sheet(Struct, frozen=True):
    """A CSV file has no `name`."""

    name: str
    rows: list[Row]


def _sheet(name: str, rows: list[Row]) -> Sheet:
    return Sheet(name, [row for row in rows if any(map(row.is_filled, range(len(row.cells))))])


def of_csv(text: str, file: str) -> Sheet:
    """The separator is the one that most often makes a row wide enough for a question."""

    def wide_rows(separator: str) -> tuple[int, int]:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        widths = [len(cells) for cells in islice(reader, _SAMPLE_ROWS)]
        return sum(width >= FEWEST_CELLS for width in widths), sum(widths)

    csv.field_size_limit(MAX_FILE_BYTES)
    return _sheet("", list(read_rows(io.StringIO(text), max(SEPARATORS, key=wide_rows), file, 0)))


def of_xlsx(file: File, language: str, notes: Notes) -> list[Sheet]:
    from bitcoinlumbus_print.load.tables.xlsx_sheets import read_workbook

    book = read_workbook(file, language)
    if book.pictures:
        notes.add(f"The workbook holds {counted(book.pictures, 'picture')}. Cards print only text.")
    return [_sheet(name, rows) for name, rows in book.sheets.items()]


def of_other_workbook(file: File, language: str, notes: Notes) -> list[Sheet]:
    """An .xls or .ods file, of which the library gives the values and nothing else."""
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(file)))
        grids = {
            name: book.get_sheet_by_name(name).to_python(skip_empty_area=False)
            for name in book.sheet_names
        }
    except CalamineError as error:
        message = (
            "This workbook is damaged, locked by a password, or of another kind. Save it anew."
        )
        raise ContentError("unreadable-file", message, file.where) from error
    notes.add(
        f"Of an {file.suffix.lower()} file only the values are read. {_SAVE_AS_XLSX} if it has "
        "pictures, raised or struck text, or numbers that are formatted with a unit."
    )
    return [
        _sheet(name, [Row(n, [_shown(v, language) for v in row]) for n, row in enumerate(grid, 1)])
        for name, grid in grids.items()
    ]


def _shown(value: object, language: str) -> str | Converted:
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return Converted("a truth value", tick="yes" if value else "no")
    if not isinstance(value, int | float):
        return Converted("a date or time")
    # 25% is stored as 0.25, and without the cell's format the two cannot be told apart.
    shown = None if 0 < abs(value) < 1 else shown_number(value, "General", language)
    return shown or Converted("a percentage, fraction or long number", _SAVE_AS_XLSX)
