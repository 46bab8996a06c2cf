"""Which row of a spreadsheet is its header, and what each column holds."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches

from bitcoinlumbus_print.load.tables.rows import Converted, Row
from bitcoinlumbus_print.model.card import COLUMNS, FIELDS, OPTIONAL_FIELDS
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where, quoted
from bitcoinlumbus_print.model.text import tidy

# A row that names this many columns is meant as the header, even if it lacks some.
HEADER_QUORUM = 4
_NEEDED = [name for name in COLUMNS if name not in OPTIONAL_FIELDS]
# "Also" is too common a word to mark a header, or to make "See also" a misspelling.
_TELLING = [name for name in FIELDS if name != "also"]
_ALIASES = {"source": "sources", "detail": "details"}
_QUOTED_HEADER_LENGTH = 150


def column_names(cells: Iterable[str | Converted]) -> list[str]:
    names = (tidy(cell).lower() if isinstance(cell, str) else "" for cell in cells)
    return [_ALIASES.get(name, name) for name in names]


def header_score(cells: Iterable[str | Converted]) -> int:
    """Letters alone do not make a header: a list of the possible answers has them too."""
    known = set(column_names(cells)) & set(_TELLING)
    return len(known) if any(len(name) > 1 for name in known) else 0


def no_header(file: str, rows: Sequence[Row]) -> ContentError:
    """The first row that is wider than a title is most likely the owner's own header."""
    for row in rows:
        if sum(map(bool, column_names(row.cells))) >= HEADER_QUORUM:
            return _lacking_columns(row, Where(file, row.line))
    message = f"There is no header row. Add one with these columns: {', '.join(COLUMNS)}."
    return ContentError("bad-header", message, Where(file, 1))


def _lacking_columns(header: Row, where: Where) -> ContentError:
    names = column_names(header.cells)
    found = ", ".join(tidy(cell) for cell in header.cells if isinstance(cell, str) and tidy(cell))
    message = (
        f"The header {quoted(found, _QUOTED_HEADER_LENGTH)} lacks these columns: "
        f"{', '.join(name for name in _NEEDED if name not in names)}. Add them, or move the file "
        'out of this folder and add it with "import", which reads other headers.'
    )
    return ContentError("bad-header", message, where)


def find_columns(header: Row, place: Callable[[int], Where], findings: Findings) -> dict[str, int]:
    """The column of each field that has one."""
    names = column_names(header.cells)
    columns: dict[str, int] = {}
    for column, name in enumerate(names):
        if name in columns:
            message = f"There are two columns named {quoted(name)}. Rename or remove one."
            raise ContentError("bad-header", message, place(column))
        if name in FIELDS:
            columns[name] = column
    absent = [name for name in _TELLING if name not in columns]
    for column, name in enumerate(names):
        near = get_close_matches(name, absent, 1, 0.8) or sorted(set(absent) & set(name.split()))
        if near and name not in FIELDS:
            message = f'The column {quoted(name)} is ignored. Did you mean "{near[0]}"?'
            findings.add("unknown-column", message, place(column))
    if any(name in _NEEDED for name in absent):
        raise _lacking_columns(header, place(0))
    return columns
