"""A table's row, whatever file it came from, and the escapes that spreadsheets put in its cells."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.model.findings import quoted
from bitcoinlumbus_print.model.text import tidy

_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
# What a spreadsheet leaves in a CSV file after it has taken text for a number or a formula.
_MANGLED = r"-?\d(?:[.,]\d+)?[eE][-+]\d\d+|#(?:NAME\?|VALUE!|REF!|DIV/0!|N/A|ERROR!)|Err:\d{3}"
_NEEDS_GUARD = re.compile(rf"'*(?:[-=+@＝＋－＠]|(?:{_MANGLED})$)")


class Converted(NamedTuple):
    """A cell that a spreadsheet has turned `into` something else than the text that was typed."""

    into: str
    remedy: str = "Format the cell as Text and type it again."
    truth: bool | None = None


Cell = str | Converted


class Row(Struct):
    """A row's cells. Only a workbook fills in the rest, with columns counted from 0."""

    line: int
    cells: Sequence[Cell]
    hidden: bool = False
    struck: set[int] = set()
    pictures: set[int] = set()
    links: dict[int, str] = {}
    # For a merged cell, the row above that holds its value.
    merged_with: dict[int, "Row"] = {}

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""

    def is_filled(self, column: int) -> bool:
        return bool(str(self.cell(column)).strip())

    def filled_columns(self) -> list[int]:
        return list(filter(self.is_filled, range(len(self.cells))))

    def text(self, column: int) -> str:
        """Return a cell as one tidy line. A converted cell is empty."""
        return tidy(cell) if isinstance(cell := self.cell(column), str) else ""

    def texts(self) -> list[str]:
        return list(map(self.text, range(len(self.cells))))


def escaped(text: str) -> str:
    """Return text for a cell, such that `unescaped` gives it back."""
    return re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text)


def unescaped(text: str) -> str:
    """Decode a workbook's escapes, such as _x000B_. Converters carry them into CSV files too."""

    def character(escape: re.Match[str]) -> str:
        meant = chr(int(escape[1], 16))
        # No program escapes a letter, so that was typed.
        return escape[0] if meant.isalnum() else meant

    if "_x" not in text:
        return text
    # The two halves of an emoji are escaped one by one.
    halves = _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")


def guard(text: str) -> str:
    """Put an apostrophe before CSV text that a spreadsheet would take for a formula or number."""
    return f"'{text}" if _NEEDS_GUARD.match(text) else text


def csv_cell(written: str) -> Cell:
    """Return what a cell of a CSV file holds, without escapes and the apostrophe of `guard`."""
    text = unescaped(written)
    if re.fullmatch(_MANGLED, text.strip()):
        return Converted(quoted(text))
    return text[1:] if text.startswith("'") and _NEEDS_GUARD.match(text) else text
