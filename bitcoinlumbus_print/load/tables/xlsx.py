"""Read an .xlsx workbook."""

import io
import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any, cast
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

import openpyxl
from msgspec import Struct
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.packaging.relationship import get_dependents
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.xml.constants import REL_NS, SHEET_DRAWING_NS, SHEET_MAIN_NS

from bitcoinlumbus_print.load.tables.cells import (
    MAX_COLUMNS,
    MAX_FILLED_ROWS,
    STYLED_TEXT,
    open_archive,
    shown_value,
)
from bitcoinlumbus_print.load.tables.rows import Cell, Converted, Row, unescaped
from bitcoinlumbus_print.load.text import too_many_cards
from bitcoinlumbus_print.model.findings import Findings, Where, counted

_MAX_ROWS = 1_048_576
_MAIN = f"{{{SHEET_MAIN_NS}}}"
_DRAWING = f"{{{SHEET_DRAWING_NS}}}"
_RELATION = f"{{{REL_NS}}}id"
_LINK_FORMULA = re.compile(r'HYPERLINK\(\s*"([^"]+)"\s*[,)]', re.IGNORECASE)
_ASKS_FOR_CALCULATION = re.compile(rb'fullCalcOnLoad="(1|true)"')
_UNCALCULATED = Converted(
    "a formula that has no saved result",
    "Open the file in Excel or LibreOffice and save it, which stores the result.",
)

# The lines of some cells, counted from 1, and their columns, counted from 0.
_Area = tuple[range, range]


class _Marks(Struct):
    """What openpyxl leaves out when it streams a worksheet's rows."""

    # By line and column, the cells whose value is not the one that openpyxl gives.
    values: dict[tuple[int, int], object] = {}
    hidden_lines: set[int] = set()
    merged: list[_Area] = []
    links: list[tuple[_Area, str]] = []
    pictures: list[tuple[int, int]] = []


def read_xlsx(
    data: io.BytesIO, language: str, findings: Findings, where: Where
) -> dict[str, list[Row]]:
    archive = open_archive(data, where)
    book: Any = openpyxl.load_workbook(data, read_only=True, rich_text=True, data_only=True)
    settings = (archive.read(part) for part in archive.namelist() if part.endswith("/workbook.xml"))
    stale = any(map(_ASKS_FOR_CALCULATION.search, settings))
    worksheets, pictures = {}, 0
    for worksheet in book.worksheets:
        marks = _read_marks(archive, worksheet._worksheet_path, stale)
        worksheets[worksheet.title] = rows = _filled_rows(worksheet, marks, language, where)
        _apply_marks(rows, marks)
        pictures += len(marks.pictures)
    # A picture that lies inside a cell is known only by its file.
    if pictures := max(pictures, sum("/media/image" in part for part in archive.namelist())):
        message = f"This workbook holds {counted(pictures, 'picture')}. Cards print only text."
        findings.note(message, where)
    return worksheets


def _filled_rows(worksheet: Any, marks: _Marks, language: str, where: Where) -> list[Row]:
    # Some programs record a wrong size, which would cut the worksheet short.
    worksheet.reset_dimensions()
    rows: list[Row] = []
    for line, cells in enumerate(worksheet.iter_rows(), 1):
        if len(rows) > MAX_FILLED_ROWS or line > _MAX_ROWS:
            raise too_many_cards(where._replace(line=line))
        shown, struck = [], set()
        for column, cell in enumerate(cells[:MAX_COLUMNS]):
            is_error = cell.data_type == "e" and cell.value
            saved = Converted(f"the error {cell.value}") if is_error else cell.value
            value = marks.values.get((line, column), saved)
            shown.append("" if value is None else _shown(value, cell.number_format, language))
            if shown[column] and cell.font and cell.font.strike:
                struck.add(column)
        if any(shown):
            hidden = line in marks.hidden_lines or worksheet.sheet_state != "visible"
            rows.append(Row(line, shown, hidden=hidden, struck=struck))
    return rows


def _shown(value: object, number_format: str, language: str) -> Cell:
    if isinstance(value, CellRichText):
        fonts = [part.font for part in value if isinstance(part, TextBlock)]
        if any(font.strike or font.vertAlign in ("superscript", "subscript") for font in fonts):
            return STYLED_TEXT
        value = str(value)
    return (
        unescaped(value) if isinstance(value, str) else shown_value(value, number_format, language)
    )


def _apply_marks(rows: list[Row], marks: _Marks) -> None:
    filled_lines, at_line = [row.line for row in rows], {row.line: row for row in rows}

    def rows_in(lines: range) -> list[Row]:
        return rows[bisect_left(filled_lines, lines.start) : bisect_left(filled_lines, lines.stop)]

    for (lines, columns), address in marks.links:
        for row in rows_in(lines):
            row.links.update(dict.fromkeys(columns[:MAX_COLUMNS], address))
    for lines, columns in marks.merged:
        if top := at_line.get(lines.start):
            for row in rows_in(lines)[1:]:
                row.merged_with[columns.start] = top
    for line, column in marks.pictures:
        if line in at_line:
            at_line[line].pictures.add(column)


def _read_marks(archive: ZipFile, part: str, stale: bool) -> _Marks:
    """Read a worksheet's XML. In a `stale` workbook, a formula's result of 0 is a stand-in."""
    marks, line, parts = _Marks(), 0, archive.namelist()
    folder, _, name = part.rpartition("/")
    rels_part = f"{folder}/_rels/{name}.rels"
    related = get_dependents(archive, rels_part) if rels_part in parts else ()
    targets = {relation.Id: relation.Target for relation in related}
    with archive.open(part) as source:
        for _, element in iterparse(source):
            match element.tag.removeprefix(_MAIN):
                case "row":
                    line = int(float(element.get("r", line + 1)))
                    _mark_row(marks, element, line, stale)
                    element.clear()
                case "mergeCell":
                    marks.merged.append(_area(element))
                case "hyperlink" if target := targets.get(element.get(_RELATION)):
                    # Excel keeps what follows the "#" apart from the address.
                    fragment = element.get("location")
                    link = f"{target}#{fragment}" if fragment else target
                    marks.links.append((_area(element), link))
                case "drawing" if (drawing := targets.get(element.get(_RELATION))) in parts:
                    marks.pictures += _picture_corners(fromstring(archive.read(drawing)))
    return marks


def _mark_row(marks: _Marks, row: Element, line: int, stale: bool) -> None:
    if row.get("hidden") in ("1", "true"):
        marks.hidden_lines.add(line)
    column = -1
    for cell in row:
        name = cell.get("r")
        column = coordinate_to_tuple(name)[1] - 1 if name else column + 1
        if (formula := cell.findtext(f"{_MAIN}f")) is not None:
            result = cell.findtext(f"{_MAIN}v")
            is_empty_text = result == "" and cell.get("t") == "str"
            if formula in ("TRUE()", "FALSE()"):
                marks.values[line, column] = formula == "TRUE()"
            elif not (result or is_empty_text) or (stale and result == "0"):
                marks.values[line, column] = _UNCALCULATED
            if link := _LINK_FORMULA.match(formula):
                marks.links.append(((range(line, line + 1), range(column, column + 1)), link[1]))
        elif (text := cell.find(f"{_MAIN}is")) is not None and text.find(f"{_MAIN}r") is not None:
            marks.values[line, column] = CellRichText.from_tree(cast(Any, text))


def _area(element: Element) -> _Area:
    left, top, right, bottom = (bound or 1 for bound in range_boundaries(element.attrib["ref"]))
    return range(top, bottom + 1), range(left - 1, right)


def _picture_corners(drawing: Element) -> Iterator[tuple[int, int]]:
    """Yield the line and column of each picture's top left corner."""
    for anchor in drawing:
        if anchor.find(f".//{_DRAWING}pic") is not None:
            row, column = (
                int(anchor.findtext(f"{_DRAWING}from/{_DRAWING}{name}") or 0)
                for name in ("row", "col")
            )
            yield row + 1, column
