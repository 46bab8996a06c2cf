"""Read a card file that is a CSV file or a workbook, by the strict policy."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from bitcoinlumbus_print.load.card_fields import EXTRA_CHOICE, PICTURE, Entry, id_for_findings
from bitcoinlumbus_print.load.policy import STRICT
from bitcoinlumbus_print.load.schema import YES
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.tables.reader import CellTable, TableReader
from bitcoinlumbus_print.load.tables.rows import Converted, Row
from bitcoinlumbus_print.model.card import (
    CHOICE_FIELDS,
    COLUMNS,
    FEWEST_CHOICES,
    FIELDS,
    OPTIONAL_FIELDS,
    PRINTED_FIELDS,
)
from bitcoinlumbus_print.model.findings import ContentError, FileNotes, Findings, Where, quoted
from bitcoinlumbus_print.model.text import Text, tidy

# A row that names this many columns is meant as the header, even if it lacks some.
_HEADER_QUORUM = 4
_OPTIONAL = (*OPTIONAL_FIELDS, *CHOICE_FIELDS[FEWEST_CHOICES:])
_NEEDED = [name for name in COLUMNS if name not in _OPTIONAL]
# "Also" is too common a word to mark a header, or to make "See also" a misspelling.
_TELLING = [name for name in FIELDS if name != "also"]
_ALIASES = {"source": "sources", "detail": "details"}
# People fill these in ahead, so they do not make an empty row a card.
_PREFILLED = ("id", "level", "topic", "retired")


def read_table_cards(
    file: File, encoding: str, language: str, findings: Findings, notes: FileNotes
) -> Iterator[Entry]:
    """Yield the cards of a CSV file, or of every worksheet that has a header."""
    tables = TableReader(STRICT, _is_header).read(file, encoding, language, findings)
    if tables and not any(table.header for table in tables):
        # The first row that is wider than a title is most likely the owner's own header.
        for row in (row for table in tables for row in table.above):
            if sum(map(bool, row.texts())) >= _HEADER_QUORUM:
                raise _lacking_columns(row, Where(str(file), row.line))
        message = f"There is no header row. Add one with these columns: {', '.join(COLUMNS)}."
        raise ContentError("bad-header", message, Where(str(file), 1))
    for table in tables:
        yield from _CardTable(str(file), table, findings, notes).entries()


def _column_names(texts: Sequence[str]) -> list[str]:
    return [_ALIASES.get(name, name) for name in map(str.lower, texts)]


def _is_header(texts: Sequence[str]) -> bool:
    known = set(_column_names(texts)).intersection(_TELLING)
    # Letters alone do not make a header: a list of the possible answers has them too.
    return len(known) >= _HEADER_QUORUM and any(len(name) > 1 for name in known)


def _lacking_columns(header: Row, where: Where) -> ContentError:
    names = _column_names(header.texts())
    message = (
        f"The header {quoted(', '.join(filter(None, header.texts())), 150)} lacks these columns: "
        f"{', '.join(name for name in _NEEDED if name not in names)}. Add them, or move the file "
        'out of this folder and add it with "import", which reads other headers.'
    )
    return ContentError("bad-header", message, where)


class _CardTable:
    """One table of a card file. It turns rows into entries, and reports their faults."""

    def __init__(self, file: str, table: CellTable, findings: Findings, notes: FileNotes) -> None:
        self._file, self._table, self._findings, self._notes = file, table, findings, notes
        self._names = _column_names(table.header.texts() if table.header else [])
        if lost := table.lost_cards():
            message = "This row looks like a card, but is not read: no header row is above it."
            findings.add("skipped-rows", message, self._where(lost[0], 0))
        self._columns = self._find_columns(table.header) if table.header else {}
        self._extra_choices = self._columns_named(EXTRA_CHOICE)
        self._picture_columns = self._columns_named(PICTURE)

    def entries(self) -> Iterator[Entry]:
        if not self._table.header:
            return
        id_column = self._columns["id"]
        for row in self._table.rows:
            if self._table.repeats_header(row, (id_column, self._columns["question"])):
                continue
            filled = {name for name, column in self._columns.items() if row.is_filled(column)}
            if filled.difference(_PREFILLED):
                yield self._entry(row)
            elif re.search(r"[^\d\W]", row.text(id_column)):
                message = f"The row {quoted(row.text(id_column))} has no question, and is skipped."
                self._notes.add("empty row", message, self._where(row, id_column))

    def _find_columns(self, header: Row) -> dict[str, int]:
        """Return the column of each field that has one."""
        columns: dict[str, int] = {}
        for column, name in enumerate(self._names):
            if name in columns:
                message = f"There are two columns named {quoted(name)}. Rename or remove one."
                raise ContentError("bad-header", message, self._where(header, column))
            if name in FIELDS:
                columns[name] = column
        absent = {name for name in _TELLING if name not in columns}
        for column, name in enumerate(self._names):
            near = get_close_matches(name, absent, 1, 0.8) or sorted(absent & set(name.split()))
            if near and name not in FIELDS:
                message = f'The column {quoted(name)} is ignored. Did you mean "{near[0]}"?'
                self._findings.add("unknown-column", message, self._where(header, column))
        if absent.intersection(_NEEDED):
            raise _lacking_columns(header, self._where(header, 0))
        return columns

    def _columns_named(self, pattern: re.Pattern[str]) -> list[int]:
        return [column for column, name in enumerate(self._names) if pattern.fullmatch(name)]

    def _where(self, row: Row, column: int, card_id: str | None = None) -> Where:
        """Return a cell's place: its line and, in a workbook, its name, such as Cards!E2."""
        letters, worksheet = "", self._table.worksheet
        while column >= 0:
            column, letter = divmod(column, 26)
            letters, column = chr(ord("A") + letter) + letters, column - 1
        cell = f"{worksheet}!{letters}{row.line}" if worksheet else None
        return Where(self._file, row.line, card_id, cell)

    def _entry(self, row: Row) -> Entry:
        card_id = id_for_findings(self._table.read(row, self._columns["id"], "id"))
        entry = Entry(self._where(row, self._columns["id"], card_id), self._table.worksheet)
        for name, column in self._columns.items():
            cell, where = self._table.read(row, column, name), self._where(row, column, card_id)
            if isinstance(cell, Converted):
                message = f'The spreadsheet holds "{name}" as {cell.into}. {cell.remedy}'
                self._findings.add("converted-cell", message, where)
                entry.reported.add(name)
            else:
                entry.fields[name] = [Text(cell, where)]
        if self._table.overflows(row, len(self._names)):
            message = "This row is longer than the header. Put text with a separator in quotes."
            self._findings.add("syntax", message, entry.where)
        if tidy("".join(entry.fields.get("retired", []))).lower() not in YES:
            self._report_what_prints_differently(row, entry.where)
        return entry

    def _report_what_prints_differently(self, row: Row, where: Where) -> None:
        """Report where the printed card will differ from what the spreadsheet shows."""

        def warn(code: str, message: str, column: int) -> None:
            self._findings.add(code, message, self._where(row, column, where.card))

        leave_out = 'To leave a card out, delete its row or write yes in a column "retired".'
        if struck := row.struck.intersection(self._columns.get(name) for name in PRINTED_FIELDS):
            warn("struck-text", f"This is struck out, but prints. {leave_out}", min(struck))
        if row.hidden:
            self._notes.add("hidden row", f"This row is hidden, but prints. {leave_out}", where)
        if row.pictures and min(row.pictures) < len(self._names):
            message = "A card has no picture. Ask so that it needs none, and delete this one."
            warn("dropped-picture", message, min(row.pictures))
        for column in filter(row.is_filled, self._extra_choices):
            message = (
                f"A card has room for four choices, so the column {quoted(self._names[column])} "
                "is not printed. Keep the best four in a to d, and empty this cell."
            )
            warn("extra-choice", message, column)
        for column in filter(row.is_filled, self._picture_columns):
            name = quoted(self._names[column])
            message = f"A card has no picture, so the column {name} is not printed."
            self._notes.add("picture column", message, where)
