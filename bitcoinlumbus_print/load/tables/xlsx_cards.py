"""An xlsx workbook in, entries out, from every worksheet that has a header."""

from collections.abc import Iterator

from bitcoinlumbus_print.load.card_fields import Entry
from bitcoinlumbus_print.load.file_notes import FileNotes
from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.tables.header import HEADER_QUORUM, header_score, no_header
from bitcoinlumbus_print.load.tables.table import CardTable, report_skipped_cards
from bitcoinlumbus_print.load.tables.xlsx_sheets import read_workbook
from bitcoinlumbus_print.model.findings import Findings, counted


def read_xlsx_cards(
    file: File, language: str, findings: Findings, notes: FileNotes
) -> Iterator[Entry]:
    name, book = str(file), read_workbook(file, language)
    starts = {
        title: next((i for i, r in enumerate(rows) if header_score(r.cells) >= HEADER_QUORUM), None)
        for title, rows in book.sheets.items()
    }
    if all(start is None for start in starts.values()):
        raise no_header(name, [row for rows in book.sheets.values() for row in rows])
    for title, rows in book.sheets.items():
        start = starts[title]
        report_skipped_cards(name, title, rows[:start], findings)
        if start is not None:
            table = CardTable(name, title, rows[start], findings, notes)
            yield from table.entries(rows[start + 1 :])
    if book.pictures:
        message = f"This workbook holds {counted(book.pictures, 'picture')}. Cards print only text."
        findings.note(message, file.where)
