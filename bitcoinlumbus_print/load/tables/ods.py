"""Read an .ods workbook, which holds each cell's text as it shows."""

import io
from xml.etree.ElementTree import Element, iterparse

from msgspec.structs import replace

from bitcoinlumbus_print.load.tables.cells import (
    DATE,
    MAX_COLUMNS,
    MAX_FILLED_ROWS,
    STYLED_TEXT,
    open_archive,
    shown_value,
    truth_value,
)
from bitcoinlumbus_print.load.tables.rows import Cell, Converted, Row
from bitcoinlumbus_print.load.text import too_many_cards
from bitcoinlumbus_print.model.findings import Where

_OFFICE, _TABLE, _TEXT, _STYLE, _DRAW = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "drawing")
)
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_LINK = "{http://www.w3.org/1999/xlink}href"


def read_ods(data: io.BytesIO, language: str, where: Where) -> dict[str, list[Row]]:
    reader, worksheets = _Reader(language, where), {}
    with open_archive(data, where).open("content.xml") as source:
        for _, element in iterparse(source):
            if element.tag == f"{_STYLE}style":
                reader.add_style(element)
            elif element.tag == f"{_TABLE}table-row":
                reader.add_row(element)
                element.clear()
            elif element.tag == f"{_TABLE}table":
                worksheets[element.get(f"{_TABLE}name") or "?"] = reader.take_rows()
    return worksheets


class _Reader:
    def __init__(self, language: str, where: Where) -> None:
        self._language, self._where = language, where
        self._struck_styles: set[str | None] = set()
        self._shifted_styles: set[str | None] = set()
        self._rows: list[Row] = []
        self._line = 1
        # By column, the last row whose cell spans those below it, and the line after the span.
        self._spans: dict[int, tuple[Row, int]] = {}

    def add_style(self, style: Element) -> None:
        for font in style.iter(f"{_STYLE}text-properties"):
            if font.get(f"{_STYLE}text-line-through-style", "none") != "none":
                self._struck_styles.add(style.get(f"{_STYLE}name"))
            if not font.get(f"{_STYLE}text-position", "0").startswith("0"):
                self._shifted_styles.add(style.get(f"{_STYLE}name"))

    def take_rows(self) -> list[Row]:
        rows, self._rows, self._line, self._spans = self._rows, [], 1, {}
        return rows

    def add_row(self, element: Element) -> None:
        """Add a row as often as it is repeated. A million empty ones cost no more than one."""
        row, repeats = self._row(element), _count(element, "number-rows-repeated")
        if any(row.cells):
            if len(self._rows) + repeats > MAX_FILLED_ROWS:
                raise too_many_cards(self._where._replace(line=row.line))
            self._rows += [row, *(replace(row, line=row.line + n) for n in range(1, repeats))]
        self._line += repeats

    def _row(self, element: Element) -> Row:
        cells: list[Cell] = []
        is_hidden = element.get(f"{_TABLE}visibility", "visible") != "visible"
        row = Row(self._line, cells, hidden=is_hidden)
        row.merged_with = {c: top for c, (top, end) in self._spans.items() if row.line < end}
        for cell in element:
            column = len(cells)
            repeats = min(_count(cell, "number-columns-repeated"), MAX_COLUMNS - column)
            # A merge hides the cells that it covers, but they keep their text.
            shown = "" if cell.tag == f"{_TABLE}covered-table-cell" else self._shown(cell)
            cells += [shown] * repeats
            if shown and cell.get(f"{_TABLE}style-name") in self._struck_styles:
                row.struck.add(column)
            if cell.find(f".//{_DRAW}image") is not None:
                row.pictures.add(column)
            if (link := cell.find(f"{_TEXT}p//{_TEXT}a")) is not None:
                row.links[column] = link.get(_LINK, "")
            if (spanned := _count(cell, "number-rows-spanned")) > 1:
                self._spans[column] = row, row.line + spanned
        while cells and not cells[-1]:
            cells.pop()
        return row

    def _shown(self, cell: Element) -> Cell:
        kind = cell.get(f"{_OFFICE}value-type")
        paragraphs = cell.findall(f"{_TEXT}p")
        text = "\n".join(map(_text, paragraphs))
        if cell.get(f"{_CALC}value-type") == "error":
            return Converted(f"the error {text}")
        if kind in ("date", "time"):
            return DATE
        if kind == "boolean":
            return truth_value(cell.get(f"{_OFFICE}boolean-value") == "true")
        # In a narrow column, a number shows as "###".
        if kind == "float" and not text.strip("#"):
            return shown_value(float(cell.attrib[f"{_OFFICE}value"]), "General", self._language)
        if kind in ("percentage", "currency") and not text.strip("#"):
            return Converted("a number that it does not show", "Widen the column.")
        spans = (span for own in paragraphs for span in own.iter(f"{_TEXT}span"))
        styles = {span.get(f"{_TEXT}style-name") for span in spans}
        return STYLED_TEXT if styles & (self._struck_styles | self._shifted_styles) else text


def _count(element: Element, name: str) -> int:
    return max(1, int(element.get(f"{_TABLE}{name}", 1)))


def _text(element: Element) -> str:
    if element.tag in (f"{_TEXT}s", f"{_TEXT}tab"):
        return " "
    if element.tag == f"{_TEXT}line-break":
        return "\n"
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
