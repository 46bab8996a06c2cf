"""An xlsx workbook in, the rows of each worksheet out, as a spreadsheet shows them."""

import io
import re
import warnings
from bisect import bisect_left
from typing import Any
from zipfile import ZipFile

import openpyxl
from msgspec import Struct
from openpyxl.cell.rich_text import CellRichText, TextBlock

from bitcoinlumbus_print.load.source import (
    File,
)
from bitcoinlumbus_print.load.tables.cell_numbers import shown_number
from bitcoinlumbus_print.load.tables.rows import Converted, Row, unescaped
from bitcoinlumbus_print.load.tables.xlsx_marks import Area, Place, SheetMarks, read_marks
from bitcoinlumbus_print.load.text import MAX_CARDS, MAX_UNPACKED_BYTES, read_bytes, too_many_cards
from bitcoinlumbus_print.model.findings import ContentError, Where

_MAX_COLUMNS = 200
_MAX_ROWS = 1_048_576
_TICKS = {"TRUE()": "yes", "FALSE()": "no"}
_LINK_FORMULA = re.compile(r'HYPERLINK\(\s*"([^"]+)"\s*[,)]', re.IGNORECASE)
_ASKS_FOR_CALCULATION = re.compile(rb'fullCalcOnLoad="(1|true)"')


class Workbook(Struct, frozen=True):
    sheets: dict[str, list[Row]]
    pictures: int


def read_workbook(file: File, language: str) -> Workbook:
    data, where = io.BytesIO(read_bytes(file)), file.where
    try:
        archive = ZipFile(data)
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            message = f"Unpacked, the workbook is over {MAX_UNPACKED_BYTES // 10**6} MB. Split it."
            raise ContentError("over-limit", message, where)
        # openpyxl warns of styles and extensions that it drops; none of them is card text.
        with warnings.catch_warnings(action="ignore"):
            return _read_sheets(data, archive, language, where)
    except ContentError:
        raise
    except Exception as error:  # A damaged workbook fails in zipfile, XML or openpyxl, in any way.
        message = (
            "This workbook is damaged, locked by a password, or not an xlsx file. Save it anew."
        )
        raise ContentError("unreadable-file", message, where) from error


def _read_sheets(data: io.BytesIO, archive: ZipFile, language: str, where: Where) -> Workbook:
    book: Any = openpyxl.load_workbook(data, read_only=True, rich_text=True, data_only=True)
    parts = archive.namelist()
    stale = any(
        _ASKS_FOR_CALCULATION.search(archive.read(part))
        for part in parts
        if part.endswith("/workbook.xml")
    )
    sheets, pictures = {}, 0
    for sheet in book.worksheets:
        marks = read_marks(archive, sheet._worksheet_path, stale=stale)
        rows = _filled_rows(sheet, marks, language, where)
        _apply_marks(rows, marks)
        sheets[sheet.title] = rows
        pictures += len(marks.pictures)
    # A picture that lies inside a cell is known only by its file.
    return Workbook(sheets, max(pictures, sum("/media/image" in part for part in parts)))


def _filled_rows(sheet: Any, marks: SheetMarks, language: str, where: Where) -> list[Row]:
    # Some programs record a wrong size, which would cut the sheet short.
    sheet.reset_dimensions()
    rows: list[Row] = []
    for line, cells in enumerate(sheet.iter_rows(), 1):
        if len(rows) > MAX_CARDS + _MAX_COLUMNS or line > _MAX_ROWS:
            raise too_many_cards(where._replace(line=line))
        shown = [
            _shown(cell, (line, column), marks, language)
            for column, cell in enumerate(cells[:_MAX_COLUMNS])
        ]
        if any(shown):
            hidden = line in marks.hidden_lines or sheet.sheet_state != "visible"
            struck = {
                column for column, text in enumerate(shown) if text and _is_struck(cells[column])
            }
            rows.append(Row(line, shown, hidden=hidden, struck=struck))
    return rows


def _is_struck(cell: Any) -> bool:
    return bool(cell.font and cell.font.strike)


def _apply_marks(rows: list[Row], marks: SheetMarks) -> None:
    lines, at_line = [row.line for row in rows], {row.line: row for row in rows}

    def rows_in(area: Area) -> list[Row]:
        return rows[bisect_left(lines, area.lines.start) : bisect_left(lines, area.lines.stop)]

    for (line, column), formula in marks.formulas.items():
        if line in at_line and (link := _LINK_FORMULA.match(formula)):
            at_line[line].links[column] = link[1]
    for area, address in marks.links:
        for row in rows_in(area):
            row.links.update(
                dict.fromkeys(
                    range(area.columns.start, min(area.columns.stop, _MAX_COLUMNS)), address
                )
            )
    for area in marks.merged:
        if top := at_line.get(area.lines.start):
            for row in rows_in(area)[1:]:
                row.merged_with[area.columns.start] = top
    for line, column in marks.pictures:
        if line in at_line:
            at_line[line].pictures.add(column)


def _shown(cell: Any, place: Place, marks: SheetMarks, language: str) -> str | Converted:
    value = marks.rich_texts.get(place, cell.value)
    tick = _TICKS.get(marks.formulas.get(place, ""))
    if tick or isinstance(value, bool):
        return Converted("a truth value", tick=tick or ("yes" if value else "no"))
    if place in marks.uncalculated:
        remedy = "Open the file in Excel or LibreOffice and save it, which stores the result."
        return Converted("a formula that has no saved result", remedy)
    if value is None:
        return ""
    if cell.data_type == "e":
        return Converted(f"the error {value}")
    if isinstance(value, CellRichText):
        fonts = [part.font for part in value if isinstance(part, TextBlock)]
        if any(font.strike or font.vertAlign in ("superscript", "subscript") for font in fonts):
            remedy = (
                "Cards print plain text: type a character such as ⁸, and delete what is struck."
            )
            return Converted("raised, lowered or struck text", remedy)
        value = str(value)
    if isinstance(value, str):
        return unescaped(value)
    if not isinstance(value, int | float):
        return Converted("a date or time")
    shown = shown_number(value, cell.number_format, language)
    remedy = "Give the cell a format such as #,##0.00, or format it as Text and type it again."
    return Converted("a number that programs show differently", remedy) if shown is None else shown
