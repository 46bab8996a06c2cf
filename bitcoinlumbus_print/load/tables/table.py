"""The rows below a spreadsheet's header in, entries out."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from bitcoinlumbus_print.load.card_fields import EXTRA_CHOICE, PICTURE, Entry, id_for_findings
from bitcoinlumbus_print.load.file_notes import FileNotes
from bitcoinlumbus_print.load.schema import YES
from bitcoinlumbus_print.load.sources import with_link
from bitcoinlumbus_print.load.tables.header import column_names, find_columns
from bitcoinlumbus_print.load.tables.rows import Converted, Row, cell_place
from bitcoinlumbus_print.model.card import PRINTED_FIELDS
from bitcoinlumbus_print.model.findings import Findings, Where, quoted
from bitcoinlumbus_print.model.text import Text, tidy

# A row with this many filled cells looks like a card rather than a title.
_CARD_LIKE = 9
# People fill these in ahead, so they do not make an empty row a card.
_PREFILLED = ("id", "level", "topic", "retired")


def report_skipped_cards(file: str, sheet: str, above: Iterable[Row], findings: Findings) -> None:
    """Sorting a sheet can move its header below some of the cards."""
    for row in above:
        if sum(cell != "" for cell in row.cells) >= _CARD_LIKE:
            message = "This row looks like a card, but is not read: no header row is above it."
            findings.add("skipped-rows", message, cell_place(file, sheet, row.line, 0))
            return


class CardTable:
    """The rows below one header."""

    def __init__(
        self, file: str, sheet: str, header: Row, findings: Findings, notes: FileNotes
    ) -> None:
        self._file, self._sheet, self._findings, self._notes = file, sheet, findings, notes
        self._names = column_names(header.cells)
        self._columns = find_columns(header, partial(self._where, header), findings)
        self._extra_choices = self._columns_named(EXTRA_CHOICE)
        self._picture_columns = self._columns_named(PICTURE)

    def _columns_named(self, pattern: re.Pattern[str]) -> list[int]:
        return [column for column, name in enumerate(self._names) if pattern.fullmatch(name)]

    def _where(self, row: Row, column: int) -> Where:
        return cell_place(self._file, self._sheet, row.line, column)

    def entries(self, rows: Iterable[Row]) -> Iterator[Entry]:
        for row in rows:
            id_cell, question = (row.cell(self._columns[name]) for name in ("id", "question"))
            if column_names([id_cell, question]) == ["id", "question"]:
                continue
            filled = {name for name, column in self._columns.items() if row.is_filled(column)}
            if filled.difference(_PREFILLED):
                yield self._entry(row)
            elif isinstance(id_cell, str) and re.search(r"[^\d\W]", id_cell):
                message = f"The row {quoted(tidy(id_cell))} has no question, and is skipped."
                self._notes.add("empty row", message, self._where(row, self._columns["id"]))

    def _entry(self, row: Row) -> Entry:
        id_column = self._columns["id"]
        card_id = id_for_findings(row.merged_with.get(id_column, row).cell(id_column))
        entry = Entry(self._where(row, id_column).on_card(card_id), self._sheet)
        for name, column in self._columns.items():
            where = self._where(row, column).on_card(card_id)
            holder = row.merged_with.get(column, row)
            cell = holder.cell(column)
            if isinstance(cell, Converted) and name == "retired" and cell.tick:
                cell = cell.tick
            if isinstance(cell, Converted):
                message = f'The spreadsheet holds "{name}" as {cell.into}. {cell.remedy}'
                self._findings.add("converted-cell", message, where)
                entry.reported.add(name)
                continue
            if name == "sources" and column in holder.links:
                cell = with_link(cell, holder.links[column])
            entry.fields[name] = [Text(cell, where)]
        if not self._sheet and any(str(cell).strip() for cell in row.cells[len(self._names) :]):
            message = "This row is longer than the header. Put text with a separator in quotes."
            self._findings.add("syntax", message, entry.where)
        if tidy("".join(entry.fields.get("retired", []))).lower() not in YES:
            self._report_what_paper_lacks(row, entry.where)
        return entry

    def _report_what_paper_lacks(self, row: Row, where: Where) -> None:
        """What the sheet's owner sees, and would expect of the printed card."""

        def warn(code: str, message: str, column: int) -> None:
            self._findings.add(code, message, self._where(row, column).on_card(where.card))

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
                f"A card has exactly four choices, so the column {quoted(self._names[column])} "
                "is not printed. Keep the best four in a to d, and empty this cell."
            )
            warn("extra-choice", message, column)
        for column in filter(row.is_filled, self._picture_columns):
            name = quoted(self._names[column])
            message = f"A card has no picture, so the column {name} is not printed."
            self._notes.add("picture column", message, where)
