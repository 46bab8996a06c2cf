"""Turn the rows of a bank's tables into questions."""

from collections.abc import Iterator, Sequence
from statistics import multimode
from string import ascii_uppercase

from bitcoinlumbus_print.load.banks.column_advice import unknown_columns
from bitcoinlumbus_print.load.banks.columns import Columns, Named, full_columns, plain_header
from bitcoinlumbus_print.load.banks.question import PICTURE, Notes, Place, Question
from bitcoinlumbus_print.load.banks.wording import tidy_question
from bitcoinlumbus_print.load.schema import YES
from bitcoinlumbus_print.load.tables.reader import CellTable
from bitcoinlumbus_print.load.tables.rows import Converted, Row
from bitcoinlumbus_print.model.findings import CannotRunError, quoted

_KAHOOT_KEY = "correct answer(s) - choose at least one"
_NO_PICTURE = {"", "-", "0", "false", "n/a", "nan", "no", "none", "null"}


def table_questions(tables: Sequence[CellTable], named: Named, notes: Notes) -> list[Question]:
    """Return the questions of every table whose columns are known. One at least must be."""
    questions: list[Question] = []
    unknown: list[list[Row]] = []
    for table in tables:
        if columns := full_columns(table.header.texts() if table.header else [], named):
            unit = f"sheet {quoted(table.worksheet)} row" if len(tables) > 1 else "row"
            questions += _BankTable(table, columns).questions(unit, notes)
        else:
            notes.add(f"The sheet {quoted(table.worksheet)} was not read: its columns are unknown.")
            unknown.append(list(table.rows))
    if tables and len(unknown) == len(tables):
        largest = max(unknown, key=lambda rows: sum(len(row.cells) for row in rows))
        raise unknown_columns([row.texts() for row in largest], named)
    for question in questions:
        tidy_question(question, notes)
    return questions


class _BankTable:
    """One table of a bank. It turns rows into questions, and rejects those in doubt."""

    def __init__(self, table: CellTable, columns: Columns) -> None:
        self._table, self._columns, self._rows = table, columns, list(table.rows)
        if len(set(columns.used)) < len(columns.used):
            raise CannotRunError("--column gives one column for two fields.")
        self._header = table.header.texts() if table.header else []
        self._asked = [columns.fields["question"], *columns.choices, *columns.wrong]
        printed = ["explanation", "also", "answer"] if columns.wrong else ["explanation", "also"]
        self._printed = {*self._asked, *map(columns.fields.get, printed)}
        top = [*table.above, table.header] if table.header else []
        self._usual_width = min(multimode(len(row.cells) for row in (*top, *self._rows)))
        self._width = len(self._header) or self._usual_width

    def questions(self, unit: str, notes: Notes) -> Iterator[Question]:
        used = self._columns.used
        if unread := [quoted(n, 30) for c, n in enumerate(self._header) if n and c not in used]:
            notes.add(f"Columns that were not read: {', '.join(unread)}.")
        if self._header:
            for row in self._table.lost_cards():
                yield Question(place=Place(unit, row.line), fault="above the header row")
        else:
            notes.add("No header row is known, so the first row was read as a question too.")
        needed = [*self._asked, self._columns.fields["answer"]]
        for row in self._rows:
            if any(map(row.is_filled, self._asked)) and not self._table.repeats_header(row, needed):
                place = Place(unit, row.line)
                if row.hidden:
                    notes.add("Hidden rows were read too", place)
                yield self._question(row, place)

    def _question(self, row: Row, place: Place) -> Question:
        question, columns = Question(place=place), self._columns

        def text(column: int, name: str = "choice") -> str:
            cell = self._table.read(row, column, name)
            if isinstance(cell, Converted):
                question.reject(f"a cell that holds {cell.into}. {cell.remedy}".rstrip("."))
                return ""
            return cell.strip()

        def field(name: str) -> str:
            return text(columns.fields[name], name) if name in columns.fields else ""

        if self._is_too_long(row):
            question.reject("more cells than the other rows. Put text with a separator in quotes")
        if row.pictures:
            question.reject(PICTURE)
        if row.struck & self._printed:
            question.reject("struck out")
        if field("picture").casefold() not in _NO_PICTURE:
            question.reject(f"{PICTURE}. If it is only decoration, add --column picture=")
        if field("retired").casefold() in YES:
            question.reject("marked as retired")
        question.text = field("question")
        for name in ("explanation", "details", "sources", "also", "topic", "level"):
            setattr(question, name, field(name))
        if columns.wrong:
            question.choices = [field("answer"), *map(text, columns.wrong)]
            question.right, question.ordered = 0, False
        else:
            question.choices = [text(column) for column in columns.choices]
            if self._is_too_short(row, question.choices):
                question.reject("fewer cells than the other rows")
            self._set_key(question, field("answer"))
        return question

    def _is_too_long(self, row: Row) -> bool:
        """Tell whether an unquoted separator may have moved another cell into the key's column."""
        has_more_cells = len(row.cells) > max(self._width, self._usual_width)
        is_csv = not self._table.worksheet
        return self._table.overflows(row, self._width) or (is_csv and has_more_cells)

    def _is_too_short(self, row: Row, choices: Sequence[str]) -> bool:
        """Tell whether a missing cell seems to have moved the key into the last choice."""
        key_like = [len(choice) == 1 for choice in choices]
        is_short = not self._table.worksheet and len(row.cells) < self._width
        return is_short and key_like[-1] and not any(key_like[:-1])

    def _set_key(self, question: Question, key: str) -> None:
        question.key = key
        header = dict(enumerate(self._header))
        if header.get(self._columns.fields["answer"], "").casefold() == _KAHOOT_KEY:
            question.key_style = "number"
        # A key such as "option_2" names its column, however the columns are counted.
        names = [plain_header(header.get(column, "")) for column in self._columns.choices]
        name = plain_header(key)
        if len(name) > 2 and name in names and key not in question.choices:
            question.key = ascii_uppercase[names.index(name)]
