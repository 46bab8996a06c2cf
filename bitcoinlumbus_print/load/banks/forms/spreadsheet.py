"""Read a bank that is a CSV file or a workbook."""

from functools import partial
from statistics import multimode

from bitcoinlumbus_print.load.banks.columns import Named, columns_of, is_header
from bitcoinlumbus_print.load.banks.question import PICTURE, Notes, Place
from bitcoinlumbus_print.load.banks.table import Entry, Table
from bitcoinlumbus_print.load.policy import LENIENT
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.tables.reader import CellTable, TableReader
from bitcoinlumbus_print.load.tables.rows import Row
from bitcoinlumbus_print.model.findings import Findings, quoted

# Kahoot's and Blooket's templates count their choices from 1, and say so above the keys.
_ABOVE_NUMBERED_KEYS = (
    "correct answer(s) - choose at least one",
    "correct answer(s) (only include answer #)",
)


def read_spreadsheet(
    file: File, named: Named, encoding: str, language: str, findings: Findings, notes: Notes
) -> list[Table]:
    by_number = columns_of([], named)
    needs_no_header = bool(by_number and by_number.may_do)
    reader = TableReader(LENIENT, partial(is_header, named), header_optional=needs_no_header)
    sheets = reader.read(file, encoding, language, findings)
    return [
        _table(sheet, f"sheet {quoted(sheet.worksheet)} row" if len(sheets) > 1 else "row", notes)
        for sheet in sheets
    ]


def _table(sheet: CellTable, unit: str, notes: Notes) -> Table:
    header = sheet.header.texts() if sheet.header else []
    rows = list(sheet.rows)
    top = [*sheet.above, sheet.header] if sheet.header else []
    usual_width = min(multimode(len(row.cells) for row in (*top, *rows)))
    entries = []
    if header:
        lost = sheet.lost_cards()
        entries += [Entry(Place(unit, row.line), fault="above the header row") for row in lost]
    for row in rows:
        if not sheet.repeats_header(row, row.filled_columns()) or len(row.filled_columns()) == 1:
            entries.append(_entry(sheet, row, unit, len(header) or usual_width, usual_width))
            if row.hidden:
                notes.add("Hidden rows were read too", entries[-1].place)
    is_numbered = any(name.casefold() in _ABOVE_NUMBERED_KEYS for name in header)
    return Table(header, entries, sheet.worksheet, "number" if is_numbered else None)


def _entry(sheet: CellTable, row: Row, unit: str, width: int, usual_width: int) -> Entry:
    columns = range(max([len(row.cells), *(column + 1 for column in row.merged_with)]))
    cells = [sheet.read(row, column, "") for column in columns]
    entry = Entry(Place(unit, row.line), cells, struck=row.struck)
    for column in columns:
        if link := row.merged_with.get(column, row).links.get(column):
            entry.links[column] = link
    is_csv = not sheet.worksheet
    entry.is_short = is_csv and len(row.cells) < width
    # An unquoted separator may have moved another cell into the key's column.
    if sheet.overflows(row, width) or (is_csv and len(row.cells) > max(width, usual_width)):
        entry.fault = "more cells than the other rows. Put text with a separator in quotes"
    elif row.pictures:
        entry.fault = PICTURE
    return entry
