"""Write the deck as a CSV file or a workbook that reads back as the same deck."""

import csv
import io
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.drawing.spreadsheet_drawing import SpreadsheetDrawing
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet
from openpyxl.writer.excel import ExcelWriter

from bitcoinlumbus_print.load.passages import card_texts
from bitcoinlumbus_print.load.tables.rows import escaped, guard
from bitcoinlumbus_print.load.text import MAX_CARDS
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, COLUMNS, FIELDS, LETTERS, Card
from bitcoinlumbus_print.model.edition import Edition

_WIDTHS = {"id": 8, "level": 12, "topic": 13, "question": 42, "answer": 9, "explanation": 48}
_WIDTHS |= {"details": 90, "sources": 70, "also": 30, "retired": 9, "waive": 30}
_WIDTHS |= dict.fromkeys(CHOICE_FIELDS, 22)
_TEXT = "@"
_WRAPPED = Alignment(wrap_text=True, vertical="top")


def _fields(card: Card) -> dict[str, str]:
    return {
        "id": card.id,
        "level": card.level,
        "topic": card.topic,
        "answer": card.answer,
        **dict.fromkeys(CHOICE_FIELDS, ""),
        **card_texts(card),
        "retired": "yes" if card.retired else "",
        "waive": "\n".join(f"{code}: {reason}" for code, reason in card.waive.items()),
    }


def _table(edition: Edition) -> list[list[str]]:
    """Return the header and a row for each card. An optional column appears only if it is used."""
    rows = [_fields(card) for card in edition.cards]
    header = [name for name in FIELDS if name in COLUMNS or any(row[name] for row in rows)]
    return [header, *([escaped(row[name]) for name in header] for row in rows)]


def csv_bytes(edition: Edition) -> bytes:
    """Return the deck as CSV, with the byte order mark that Excel needs to read UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(map(guard, row) for row in _table(edition))
    return text.getvalue().encode("utf-8-sig")


def xlsx_bytes(edition: Edition) -> bytes:
    book, table = Workbook(), _table(edition)
    worksheet = book.worksheets[0]
    worksheet.title = "Cards"
    for number, row in enumerate(table, 1):
        for column, text in enumerate(row, 1):
            _put(worksheet, number, column, text)
    colors = edition.look.layout.colors
    for column, name in enumerate(table[0], 1):
        worksheet.cell(1, column).font = Font(bold=True, color=colors.on_night[1:])
        worksheet.cell(1, column).fill = PatternFill("solid", fgColor=colors.night[1:])
        # Styling the whole column keeps what is typed into new rows as text.
        whole = worksheet.column_dimensions[get_column_letter(column)]
        whole.width, whole.number_format, whole.alignment = _WIDTHS[name], _TEXT, _WRAPPED
    worksheet.freeze_panes = "B2"
    worksheet.auto_filter.ref = worksheet.dimensions
    _add_drop_downs(book, worksheet, edition)
    buffer = io.BytesIO()
    _WriterInMemory(book, ZipFile(buffer, "w", ZIP_DEFLATED)).save()
    return buffer.getvalue()


def _put(worksheet: Worksheet, row: int, column: int, text: str) -> None:
    cell = worksheet.cell(row, column, text or None)
    cell.number_format, cell.alignment = _TEXT, _WRAPPED
    # Without this, openpyxl stores "=1+1" as a formula and "#N/A" as an error.
    if text:
        cell.data_type = "s"


def _add_drop_downs(book: Workbook, worksheet: Worksheet, edition: Edition) -> None:
    """Add drop-downs fed by a hidden worksheet, as an inline list ends at 255 characters."""
    lists = book.create_sheet("Lists")
    lists.sheet_state = "hidden"
    choices = {
        "level": [level.id for level in edition.game.levels],
        "topic": [topic.id for topic in edition.game.topics],
        "answer": list(LETTERS),
    }
    for column, (name, options) in enumerate(choices.items(), 1):
        for row, option in enumerate(options, 1):
            _put(lists, row, column, option)
        source, target = get_column_letter(column), get_column_letter(COLUMNS.index(name) + 1)
        rule = DataValidation("list", formula1=f"Lists!${source}$1:${source}${len(options)}")
        # Without this, the list only suggests, and any other word is taken too.
        rule.showErrorMessage, rule.allowBlank = True, True
        rule.error = f"Pick the {name} from the list."
        rule.add(f"{target}2:{target}{MAX_CARDS + 1}")
        worksheet.add_data_validation(rule)


SPREADSHEET_WRITERS = {".csv": csv_bytes, ".xlsx": xlsx_bytes}


class _WriterInMemory(ExcelWriter):
    """openpyxl's own writer sends each worksheet through a temporary file."""

    _archive: ZipFile

    def write_worksheet(self, ws: Any) -> None:
        writer: Any = WorksheetWriter(ws, io.BytesIO())
        writer.write()
        ws._drawing, ws._rels = SpreadsheetDrawing(), writer._rels
        self._archive.writestr(ws.path[1:], writer.read())
        self.manifest.append(ws)
