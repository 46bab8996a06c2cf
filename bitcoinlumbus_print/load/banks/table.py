"""The one table that every form of bank is turned into."""

from collections.abc import Iterable, Sequence
from string import ascii_lowercase

from msgspec import Struct

from bitcoinlumbus_print.load.banks.question import KeyStyle, Place
from bitcoinlumbus_print.load.tables.cells import MAX_COLUMNS
from bitcoinlumbus_print.load.tables.rows import Cell

# Headers name no more choices than this. A card holds far fewer.
MOST_HEADED = 9


class Entry(Struct):
    """One row. The form itself may have found a `fault`, or `ticked` the right choice's column."""

    place: Place
    cells: Sequence[Cell] = ()
    fault: str = ""
    ticked: set[int] = set()
    struck: set[int] = set()
    links: dict[int, str] = {}
    # A CSV row that has fewer cells than the header.
    is_short: bool = False
    # A spreadsheet's rows may be numbered ahead, but an item of a list is meant as a question.
    is_meant: bool = False

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""

    def text(self, column: int) -> str:
        return cell.strip() if isinstance(cell := self.cell(column), str) else ""


class Table(Struct):
    """Rows under a header, which is empty if none is known.

    `key_style` is set where the form says how keys are written. `is_plain` text holds no markup.
    """

    header: list[str]
    entries: list[Entry]
    name: str = ""
    key_style: KeyStyle | None = None
    is_plain: bool = False


class Record(Struct):
    """One question of a form that has no columns: its cells by their headers."""

    place: Place
    cells: dict[str, str] = {}
    fault: str = ""
    ticked: set[str] = set()

    @property
    def choices(self) -> list[str]:
        return [self.cells[own] for own in ascii_lowercase[:MOST_HEADED] if own in self.cells]

    def add_choice(self, text: str, *, right: bool = False) -> None:
        header = next((h for h in ascii_lowercase[:MOST_HEADED] if h not in self.cells), None)
        if header:
            self.cells[header] = text
        if header and right:
            self.ticked.add(header)


def table_of(records: Iterable[Record], key_style: KeyStyle | None = None) -> Table:
    """Return a table with a column for each header that any of the records has."""
    columns: dict[str, int] = {}
    entries = []
    for record in records:
        for name in record.cells:
            if len(columns) < MAX_COLUMNS:
                columns.setdefault(name, len(columns))
        cells = [record.cells.get(name, "") for name in columns]
        ticked = {columns[name] for name in record.ticked if name in columns}
        entries.append(Entry(record.place, cells, record.fault, ticked, is_meant=True))
    return Table(list(columns), entries, key_style=key_style)
