"""Read a file's tables: split it into rows, find each header, and read the cells below it."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice, product

from msgspec import Struct

from bitcoinlumbus_print.load.citations import with_link
from bitcoinlumbus_print.load.policy import Policy
from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.tables.rows import Cell, Converted, Row, csv_cell
from bitcoinlumbus_print.load.text import MAX_FILE_BYTES, read_text
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_SEPARATORS = ",;\t|"
_SAMPLE_ROWS = 200
# A question, its right answer and three wrong ones.
_FEWEST_CELLS = 5


class CellTable(Struct, frozen=True):
    """The filled rows of a worksheet, or of a CSV file, whose `worksheet` is empty.

    `rows` can be read once. Without a header they start with the rows `above`, which were searched.
    """

    worksheet: str
    policy: Policy
    above: list[Row]
    header: Row | None
    rows: Iterable[Row]

    def lost_cards(self) -> list[Row]:
        """Return the rows above the header that are too full for a title, as after sorting."""
        return [row for row in self.above if len(row.filled_columns()) >= self.policy.card_cells]

    def repeats_header(self, row: Row, columns: Iterable[int]) -> bool:
        """Tell whether the row has the header's words in all these columns, in any letter case."""
        if not self.header:
            return False
        return all(row.text(c).lower() == self.header.text(c).lower() for c in columns)

    def overflows(self, row: Row, width: int) -> bool:
        """Tell whether a CSV row has text past `width`, as when a separator was not quoted."""
        return not self.worksheet and any(map(row.is_filled, range(width, len(row.cells))))

    def read(self, row: Row, column: int, field: str) -> Cell:
        """Return what a cell gives a card's field. A merged value holds for all of its rows."""
        row = row.merged_with.get(column, row)
        cell = row.cell(column)
        if isinstance(cell, Converted):
            takes_truth = self.policy.truth_as_text or field == "retired"
            return str(cell.truth).upper() if takes_truth and cell.truth is not None else cell
        link = row.links.get(column)
        return with_link(cell, link) if link and field == "sources" else cell


class TableReader(Struct, frozen=True):
    """A reader that finds headers by `is_header`. With `header_optional`, a table needs none."""

    policy: Policy
    is_header: Callable[[Sequence[str]], bool]
    header_optional: bool = False

    def read(self, file: File, encoding: str, language: str, findings: Findings) -> list[CellTable]:
        """Return a table for a CSV file, or for each worksheet, unless it is empty."""
        if file.suffix.lower().strip() in WORKBOOK_SUFFIXES:
            from bitcoinlumbus_print.load.tables.workbooks import read_workbook

            worksheets = read_workbook(file, language, findings)
            tables = [self._table(name, rows) for name, rows in worksheets.items()]
        else:
            lines = io.StringIO(read_text(file, encoding, findings))
            tables = [self._table("", self._csv_rows(lines, file.where))]
        return [table for table in tables if table.header or table.above]

    def _table(self, worksheet: str, rows: Iterable[Row]) -> CellTable:
        filled = filter(Row.filled_columns, rows)
        above: list[Row] = []
        for row in islice(filled, self.policy.title_rows):
            if self.is_header(row.texts()):
                return CellTable(worksheet, self.policy, above, row, filled)
            above.append(row)
        return CellTable(worksheet, self.policy, above, None, chain(above, filled))

    def _csv_rows(self, lines: io.StringIO, where: Where) -> Iterator[Row]:
        """Split the file in the first way that shows a header, or else in the likeliest way."""
        csv.field_size_limit(MAX_FILE_BYTES)
        separators = sorted(_SEPARATORS, key=lambda mark: _widths(lines, mark), reverse=True)
        plain_counts = (_SAMPLE_ROWS, 0) if self.policy.one_line_header else (0, _SAMPLE_ROWS)
        if not self.header_optional:
            for plain_lines, separator in product(plain_counts, separators):
                with suppress(ContentError):
                    rows = _split(lines, separator, plain_lines, where, self.policy)
                    for row in islice(rows, _SAMPLE_ROWS):
                        if len(row.cells) > 1 and self.is_header(row.texts()):
                            plain = min(plain_lines, row.line)
                            return _split(lines, separator, plain, where, self.policy)
        return _split(lines, separators[0], plain_counts[0], where, self.policy)


def _widths(lines: io.StringIO, separator: str) -> tuple[int, int]:
    """Return how many of the first rows are wide enough for a question, and their cells in all."""
    lines.seek(0)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    widths = [len(cells) for cells in islice(reader, _SAMPLE_ROWS)]
    return sum(width >= _FEWEST_CELLS for width in widths), sum(widths)


def _split(
    lines: io.StringIO, separator: str, plain_lines: int, where: Where, policy: Policy
) -> Iterator[Row]:
    """Yield a CSV file's rows. Each of the first `plain_lines` is a row, whatever its quotes."""
    lines.seek(0)
    width = 0
    for line, text in enumerate(islice(lines, plain_lines), 1):
        cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
        width = len(cells) or width
        yield Row(line, cells)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = plain_lines + 1
    while True:
        start, lines_before = lines.tell(), reader.line_num
        try:
            cells, lines_read = next(reader), reader.line_num - lines_before
        except StopIteration:
            return
        except csv.Error as error:
            lines.seek(start)
            typed = lines.readline().rstrip("\n")
            cells, lines_read = typed.split(separator), 1
            if not policy.typed_quotes or len(cells) != width or typed.count('"') % 2:
                message = (
                    f"The quotes in this row do not pair up ({error}). Put the whole cell in "
                    "double quotes, and double each quote inside it."
                )
                raise ContentError("syntax", message, where._replace(line=line)) from error
        yield Row(line, [csv_cell(cell) for cell in cells])
        line, width = line + lines_read, len(cells) or width
