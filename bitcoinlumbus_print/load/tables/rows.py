"""A row of a spreadsheet, whatever kind of file it came from."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.model.findings import Where

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")


class Converted(NamedTuple):
    """A cell that no longer holds the text that was typed. A truth value can serve as a `tick`."""

    into: str
    remedy: str = "Format the cell as Text and type it again."
    tick: str = ""


class Row(Struct):
    """Only a workbook has more than `cells`. All of it is by column."""

    line: int
    cells: Sequence[str | Converted]
    hidden: bool = False
    struck: set[int] = set()
    pictures: set[int] = set()
    links: dict[int, str] = {}
    merged_with: dict[int, "Row"] = {}

    def cell(self, column: int) -> str | Converted:
        return self.cells[column] if column < len(self.cells) else ""

    def is_filled(self, column: int) -> bool:
        return bool(str(self.cell(column)).strip())


def unescaped(text: str) -> str:
    """A workbook writes a line break from Word as _x000B_, and converters carry that into CSV."""

    def character(escape: re.Match[str]) -> str:
        meant = chr(int(escape[1], 16))
        # No program escapes a letter, so that was typed.
        return escape[0] if meant.isalnum() else meant

    if "_x" not in text:
        return text
    # The two halves of an emoji are escaped one by one.
    halves = _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")


def escaped(text: str) -> str:
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def cell_place(file: str, sheet: str, line: int, column: int) -> Where:
    """A CSV file has no sheet name, and lines instead of cell names."""
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters, column = chr(ord("A") + letter) + letters, column - 1
    return Where(file, line, None, f"{sheet}!{letters}{line}" if sheet else None)
