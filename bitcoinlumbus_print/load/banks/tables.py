"""A bank's sheets in, questions out."""

from collections.abc import Iterator, Sequence
from statistics import multimode
from string import ascii_uppercase

from bitcoinlumbus_print.load.banks.column_advice import unknown_columns
from bitcoinlumbus_print.load.banks.columns import (
    Columns,
    Named,
    columns_of,
    is_header,
    plain_header,
)
from bitcoinlumbus_print.load.banks.question import PICTURE, Notes, Place, Question
from bitcoinlumbus_print.load.banks.workbooks import FEWEST_CELLS, Sheet
from bitcoinlumbus_print.load.schema import YES
from bitcoinlumbus_print.load.sources import with_link
from bitcoinlumbus_print.load.tables.rows import Converted, Row
from bitcoinlumbus_print.model.findings import CannotRunError, quoted
from bitcoinlumbus_print.model.text import tidy

_MAX_TITLE_ROWS = 200
_KAHOOT_KEY = "correct answer(s) - choose at least one"
_TRUTH = {"yes": "TRUE", "no": "FALSE"}
_NO_PICTURE = {"", "-", "0", "false", "n/a", "nan", "no", "none", "null"}


def read_tables(sheets: Sequence[Sheet], named: Named, notes: Notes) -> list[Question]:
    sheets = [sheet for sheet in sheets if sheet.rows]
    tables = {sheet.name: _find_table(sheet, named, len(sheets) > 1) for sheet in sheets}
    if sheets and not any(tables.values()):
        largest = max(sheets, key=lambda sheet: sum(len(row.cells) for row in sheet.rows))
        raise unknown_columns([_texts(row) for row in largest.rows], named)
    questions: list[Question] = []
    for name, table in tables.items():
        if table:
            questions += table.questions(notes)
        else:
            notes.add(f"The sheet {quoted(name)} was not read: its columns are unknown.")
    return questions


def _texts(row: Row) -> list[str]:
    return [tidy(cell) if isinstance(cell, str) else "" for cell in row.cells]


def _find_table(sheet: Sheet, named: Named, one_of_several: bool) -> "_Table | None":
    unit = f"sheet {quoted(sheet.name)} row" if one_of_several else "row"
    for row in (*sheet.rows[:_MAX_TITLE_ROWS], None):
        header = _texts(row) if row else []
        columns = columns_of(header, named)
        if columns and not columns.lacking and (row is None or is_header(header, named)):
            if len(set(columns.used)) < len(columns.used):
                raise CannotRunError("--column gives one column for two fields.")
            return _Table(sheet, unit, row, columns)
    return None


class _Table:
    def __init__(self, sheet: Sheet, unit: str, header: Row | None, columns: Columns) -> None:
        self._sheet, self._unit, self._columns = sheet, unit, columns
        self._header_line = header.line if header else 0
        self._header = _texts(header) if header else []
        self._asked = [columns.fields["question"], *columns.choices, *columns.wrong]
        self._usual_width = min(multimode(len(row.cells) for row in sheet.rows))
        self._full_width = len(self._header) or self._usual_width

    def questions(self, notes: Notes) -> Iterator[Question]:
        self._note_columns(notes)
        for row in self._sheet.rows:
            texts, place = _texts(row), Place(self._unit, row.line)
            if row.line < self._header_line:
                if sum(map(bool, texts)) >= FEWEST_CELLS:
                    yield Question(place=place, fault="above the header row")
            elif texts != self._header and any(map(row.is_filled, self._asked)):
                if row.hidden:
                    notes.add("Hidden rows were read too", place)
                yield self._question(row, place)

    def _note_columns(self, notes: Notes) -> None:
        used = self._columns.used
        if unread := [
            quoted(name, 30) for c, name in enumerate(self._header) if name and c not in used
        ]:
            notes.add(f"Columns that were not read: {', '.join(unread)}.")
        if not self._header:
            notes.add("No header row is known, so the first row was read as a question too.")

    def _question(self, row: Row, place: Place) -> Question:
        question, columns = Question(place=place), self._columns

        def text(column: int | None) -> str:
            cell = "" if column is None else row.merged_with.get(column, row).cell(column)
            if isinstance(cell, Converted) and cell.tick:
                return _TRUTH[cell.tick]
            if isinstance(cell, Converted):
                question.reject(f"a cell that holds {cell.into}. {cell.remedy}".rstrip("."))
                return ""
            return cell.strip()

        if self._is_shifted(row):
            question.reject("more cells than the other rows. Put text with a separator in quotes")
        if row.pictures:
            question.reject(PICTURE)
        if row.struck.intersection(self._asked):
            question.reject("struck out")
        if text(columns.fields.get("picture")).casefold() not in _NO_PICTURE:
            question.reject(f"{PICTURE}. If it is only decoration, add --column picture=")
        if text(columns.fields.get("retired")).casefold() in YES:
            question.reject("marked as retired")
        question.text = text(columns.fields["question"])
        for name in ("explanation", "details", "sources", "also", "topic", "level"):
            setattr(question, name, text(columns.fields.get(name)))
        if link := row.links.get(columns.fields.get("sources", -1)):
            question.sources = with_link(question.sources, link)
        if columns.wrong:
            question.choices = [text(c) for c in (columns.fields["answer"], *columns.wrong)]
            question.right, question.ordered = 0, False
        else:
            question.choices = [text(column) for column in columns.choices]
            if self._has_key_as_choice(row, question.choices):
                question.reject("fewer cells than the other rows")
            self._set_key(question, text(columns.fields["answer"]))
        return question

    def _is_shifted(self, row: Row) -> bool:
        """A separator in unquoted text moves all that follows it, and another cell is the key."""
        width = self._full_width
        overhang = any(_texts(row)[width:]) or len(row.cells) > max(width, self._usual_width)
        return overhang and not self._sheet.name

    def _has_key_as_choice(self, row: Row, choices: Sequence[str]) -> bool:
        """A missing cell moves the key into the last choice, and the next cell into the key."""
        key_like = [len(choice) == 1 for choice in choices]
        is_short = not self._sheet.name and len(row.cells) < self._full_width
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
