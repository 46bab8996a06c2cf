"""A CSV or TSV file in, entries out."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from bitcoinlumbus_print.load.card_fields import Entry
from bitcoinlumbus_print.load.file_notes import FileNotes
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.tables.header import HEADER_QUORUM, header_score, no_header
from bitcoinlumbus_print.load.tables.rows import Converted, Row, unescaped
from bitcoinlumbus_print.load.tables.table import CardTable, report_skipped_cards
from bitcoinlumbus_print.load.text import MAX_FILE_BYTES, read_text
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where, quoted

SEPARATORS = ",;\t|"
_MAX_TITLE_LINES = 200
# What a spreadsheet leaves in a CSV file after it has taken text for a number or a formula.
_WRECKAGE = r"-?\d(?:[.,]\d+)?[eE][-+]\d\d+|#(?:NAME\?|VALUE!|REF!|DIV/0!|N/A|ERROR!)|Err:\d{3}"
_NEEDS_GUARD = re.compile(rf"'*(?:[-=+@＝＋－＠]|(?:{_WRECKAGE})$)")


def guard(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def _unguard(cell: str) -> str | Converted:
    if re.fullmatch(_WRECKAGE, cell.strip()):
        return Converted(quoted(cell))
    return cell[1:] if cell.startswith("'") and _NEEDS_GUARD.match(cell) else cell


def read_csv_cards(
    file: File, encoding: str, findings: Findings, notes: FileNotes
) -> Iterator[Entry]:
    lines = io.StringIO(read_text(file, encoding, findings))
    if not lines.getvalue().strip():
        return iter(())
    csv.field_size_limit(MAX_FILE_BYTES)
    above: list[tuple[int, dict[str, list[str]]]] = []
    # The header tells the separator. A "sep=" line above it is just another title row.
    for number, line in enumerate(islice(lines, _MAX_TITLE_LINES), 1):
        readings = {
            separator: next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
            for separator in SEPARATORS
        }
        separator = max(readings, key=lambda separator: header_score(readings[separator]))
        if header_score(readings[separator]) >= HEADER_QUORUM:
            report_skipped_cards(
                str(file), "", (Row(n, row[separator]) for n, row in above), findings
            )
            table = CardTable(str(file), "", Row(number, readings[separator]), findings, notes)
            return table.entries(read_rows(lines, separator, str(file), number))
        above.append((number, readings))
    raise no_header(str(file), [Row(n, max(row.values(), key=len)) for n, row in above])


def read_rows(lines: Iterator[str], separator: str, file: str, header_line: int) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = header_line + 1
    try:
        for cells in reader:
            yield Row(line, [_unguard(unescaped(cell)) for cell in cells])
            line = header_line + reader.line_num + 1
    except csv.Error as error:
        message = (
            f"The quotes in this row do not pair up ({error}). Put the whole cell in double "
            "quotes, and double each quote inside it."
        )
        raise ContentError("syntax", message, Where(file, line)) from error
