"""What the readers of workbooks share: their limits, and how a cell's value shows."""

import io
from zipfile import ZipFile

from bitcoinlumbus_print.load.tables.cell_numbers import shown_number
from bitcoinlumbus_print.load.tables.rows import Cell, Converted
from bitcoinlumbus_print.load.text import MAX_CARDS, MAX_UNPACKED_BYTES
from bitcoinlumbus_print.model.findings import ContentError, Where

MAX_COLUMNS = 200
# Cards, and some rows of titles.
MAX_FILLED_ROWS = MAX_CARDS + 200
DATE = Converted("a date or time")
STYLED_TEXT = Converted(
    "raised, lowered or struck text",
    "Cards print plain text: type a character such as ⁸, and delete what is struck.",
)


def open_archive(data: io.BytesIO, where: Where) -> ZipFile:
    archive = ZipFile(data)
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
        message = f"Unpacked, the workbook is over {MAX_UNPACKED_BYTES // 10**6} MB. Split it."
        raise ContentError("over-limit", message, where)
    return archive


def truth_value(truth: bool) -> Converted:
    return Converted("a truth value", truth=truth)


def shown_value(value: object, number_format: str, language: str) -> Cell:
    """Return the text that a cell shows for a value that is not text, if that is certain."""
    if isinstance(value, Converted):
        return value
    if isinstance(value, bool):
        return truth_value(value)
    if not isinstance(value, int | float):
        return DATE
    shown = shown_number(value, number_format, language)
    remedy = "Give the cell a format such as #,##0.00, or format it as Text and type it again."
    return Converted("a number that programs show differently", remedy) if shown is None else shown
