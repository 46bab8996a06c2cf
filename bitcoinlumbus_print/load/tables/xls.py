"""Read an .xls workbook."""

import io
from typing import Any

import xlrd

from bitcoinlumbus_print.load.tables.cells import (
    DATE,
    MAX_COLUMNS,
    MAX_FILLED_ROWS,
    STYLED_TEXT,
    shown_value,
    truth_value,
)
from bitcoinlumbus_print.load.tables.rows import Cell, Converted, Row
from bitcoinlumbus_print.load.text import too_many_cards
from bitcoinlumbus_print.model.findings import Findings, Where


def read_xls(
    data: io.BytesIO, language: str, findings: Findings, where: Where
) -> dict[str, list[Row]]:
    findings.note(
        "Pictures in an .xls file are not noticed. Save it as .xlsx if it has any.", where
    )
    book = xlrd.open_workbook(
        file_contents=data.getvalue(), formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )
    return {sheet.name: _filled_rows(sheet, language, where) for sheet in book.sheets()}


def _filled_rows(sheet: Any, language: str, where: Where) -> list[Row]:
    rows: dict[int, Row] = {}
    for index in range(sheet.nrows):
        columns = range(min(sheet.row_len(index), MAX_COLUMNS))
        cells = [_shown(sheet, index, column, language) for column in columns]
        if not any(cells):
            continue
        if len(rows) == MAX_FILLED_ROWS:
            raise too_many_cards(where._replace(line=index + 1))
        struck = {c for c in columns if cells[c] and _font(sheet, index, c).struck_out}
        hidden = sheet.visibility or (
            index in sheet.rowinfo_map and sheet.rowinfo_map[index].hidden
        )
        rows[index] = Row(index + 1, cells, hidden=bool(hidden), struck=struck)
    for top, below, column, _ in sheet.merged_cells:
        if top in rows:
            for index in rows.keys() & range(top + 1, below):
                rows[index].merged_with[column] = rows[top]
    for (index, column), link in sheet.hyperlink_map.items():
        if index in rows and link.type == "url":
            rows[index].links[column] = link.url_or_path
    return list(rows.values())


def _font(sheet: Any, index: int, column: int) -> Any:
    style = sheet.book.xf_list[sheet.cell_xf_index(index, column)]
    return sheet.book.font_list[style.font_index]


def _shown(sheet: Any, index: int, column: int, language: str) -> Cell:
    book, cell = sheet.book, sheet.cell(index, column)
    match cell.ctype:
        case xlrd.XL_CELL_TEXT:
            runs = sheet.rich_text_runlist_map.get((index, column), ())
            fonts = [book.font_list[font] for _, font in runs]
            is_styled = any(font.struck_out or font.escapement for font in fonts)
            return STYLED_TEXT if is_styled else str(cell.value)
        case xlrd.XL_CELL_NUMBER:
            number_format = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
            return shown_value(cell.value, number_format, language)
        case xlrd.XL_CELL_BOOLEAN:
            return truth_value(bool(cell.value))
        case xlrd.XL_CELL_DATE:
            return DATE
        case xlrd.XL_CELL_ERROR:
            return Converted(f"the error {xlrd.error_text_from_code[cell.value]}")
    return ""
