"""Undo the encodings that Open Trivia DB offers for its JSON: URL escapes and Base64."""

import re
from base64 import b64decode
from collections.abc import Callable
from urllib.parse import unquote, unquote_plus

from bitcoinlumbus_print.load.banks.table import Table

_BASE64 = re.compile(r"(?:[A-Za-z0-9+/]{4}){3,}[A-Za-z0-9+/=]{4}")


def decode_open_trivia(table: Table) -> Table:
    """Return the table with its text decoded, if it is that database's and encoded."""
    if not {"question", "correct_answer"} <= set(table.header) or not (decode := _decoder(table)):
        return table
    table.is_plain = True
    for entry in table.entries:
        try:
            entry.cells = [decode(str(cell)) for cell in entry.cells]
        except ValueError:
            entry.fault = "text that is not in the encoding of the others"
    return table


def _decoder(table: Table) -> Callable[[str], str] | None:
    """Return the decoder for URL escapes or Base64, in which no question has a space, or None."""
    column = table.header.index("question")
    questions = "".join(entry.text(column) for entry in table.entries)
    if " " in questions or not questions.isascii():
        return None
    if all(_BASE64.fullmatch(text) for entry in table.entries if (text := entry.text(column))):
        return lambda text: b64decode(text, validate=True).decode()
    if "%20" in questions:
        return lambda text: unquote(text, errors="strict")
    return (lambda text: unquote_plus(text, errors="strict")) if "%3F" in questions else None
