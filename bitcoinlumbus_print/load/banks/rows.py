"""Turn the rows of a bank's tables into questions."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from bitcoinlumbus_print.load.banks import key_column
from bitcoinlumbus_print.load.banks.choices import tidy_choices
from bitcoinlumbus_print.load.banks.column_advice import marked_columns, unknown_columns
from bitcoinlumbus_print.load.banks.columns import Columns, Named, columns_of
from bitcoinlumbus_print.load.banks.forms.items import listed_in
from bitcoinlumbus_print.load.banks.headers import read_header
from bitcoinlumbus_print.load.banks.question import OPEN_QUESTION, PICTURE, Notes, Question
from bitcoinlumbus_print.load.banks.suspects import reject_fragments
from bitcoinlumbus_print.load.banks.table import Entry, Table
from bitcoinlumbus_print.load.banks.wording import tidy_question
from bitcoinlumbus_print.load.banks.words import has_word, words_in
from bitcoinlumbus_print.load.citations import with_link
from bitcoinlumbus_print.load.schema import YES
from bitcoinlumbus_print.load.tables.rows import Converted
from bitcoinlumbus_print.model.findings import CannotRunError, quoted

_NO_PICTURE = {"", "-", "0", "false", "n/a", "nan", "no", "none", "null"}
_TEXT_FIELDS = ("explanation", "details", "sources", "also", "topic", "level")
_MOST_UNREAD = 12
_PROGRAM = re.compile(r"[(=;{\n]")


def table_questions(
    tables: Sequence[Table], named: Named, language: str, notes: Notes
) -> list[Question]:
    """Return the questions of every table whose columns are known. One at least must be."""
    questions: list[Question] = []
    unknown: list[Table] = []
    for table in tables:
        columns = columns_of(table.header, named)
        if not (columns and columns.may_do):
            columns = None if named else marked_columns(table)
        rows = _Rows(table, columns, language) if columns else None
        if read := rows and rows.questions(notes):
            questions += read
        elif read is None and any(entry.cells and not entry.fault for entry in table.entries):
            notes.add(f"The sheet {quoted(table.name)} was not read: its columns are unknown.")
            unknown.append(table)
        elif read is None:
            questions += [Question(place=own.place, fault=own.fault) for own in table.entries]
    if tables and len(unknown) == len(tables):
        largest = max(unknown, key=lambda table: sum(len(own.cells) for own in table.entries))
        raise unknown_columns(largest, named)
    return questions


class _Rows:
    """One table of a bank. It turns rows into questions, and rejects those in doubt."""

    def __init__(self, table: Table, columns: Columns, language: str) -> None:
        if len(set(columns.used)) < len(columns.used):
            raise CannotRunError("--column gives one column for two fields.")
        self._table, self._columns, self._language = table, columns, language
        asked = [columns.fields["question"], *columns.choices, *columns.wrong]
        self._entries = [
            entry
            for entry in table.entries
            if entry.fault or entry.is_meant or any(str(entry.cell(c)).strip() for c in asked)
        ]
        printed = [columns.fields.get(name) for name in ("explanation", "also", "choices")]
        self._printed = {*asked, *printed, *(columns.keys if columns.wrong else ())}

    def questions(self, notes: Notes) -> list[Question] | None:
        """Return the questions, or None if more columns than the known ones seem to be needed."""
        table, columns = self._table, self._columns
        keys = [c for c in columns.keys if any(entry.cell(c) for entry in self._entries)]
        readings = {column: self._read(column, Notes()) for column in keys} if keys[1:] else {}
        key = key_column.choose(table, readings, columns) if readings else next(iter(keys), None)
        questions = self._read(key, notes)
        if self._lacks_columns(questions):
            return None
        key_column.cross_check(table, questions, key, columns, self._read)
        used = {*columns.used} - {*keys} | {key}
        unread = [quoted(n, 30) for c, n in enumerate(table.header) if n and c not in used]
        if unread:
            more = ", ..." if unread[_MOST_UNREAD:] else ""
            notes.add(f"Columns that were not read: {', '.join(unread[:_MOST_UNREAD])}{more}.")
        if not table.header:
            notes.add("No header row is known, so the first row was read as a question too.")
            if questions and _looks_like_a_header(questions[0], questions[1:]):
                questions[0].fault = "a header, by the look of it"
        return questions

    def _lacks_columns(self, questions: Sequence[Question]) -> bool:
        """Tell whether all rows lack choices, or a key, while other columns may hold them."""
        used = self._columns.used
        spare = {
            column
            for entry in self._entries
            for column in range(len(entry.cells))
            if column not in used and entry.text(column)
        }
        unknown = [
            c for c in spare if not read_header("".join(self._table.header[c : c + 1])).field
        ]
        if any(q.key or q.marked or q.right is not None for q in questions):
            return len(spare) > 1 and not any(q.choices for q in questions)
        return bool(unknown if self._columns.keys else spare)

    def _read(self, key: int | None, notes: Notes) -> list[Question]:
        questions = [self._question(entry, key) for entry in self._entries]
        for question in questions:
            tidy_question(question, self._language, notes, is_plain=self._table.is_plain)
        tidy_choices(questions, self._language, notes)
        reject_fragments(questions, notes)
        return questions

    def _question(self, entry: Entry, key: int | None) -> Question:
        question, columns = Question(place=entry.place, fault=entry.fault), self._columns

        def text(column: int | None) -> str:
            cell = "" if column is None else entry.cell(column)
            if isinstance(cell, Converted):
                question.reject(f"a cell that holds {cell.into}. {cell.remedy}".rstrip("."))
                return ""
            return cell.strip()

        def field(name: str) -> str:
            return text(columns.fields.get(name))

        if entry.struck & self._printed:
            question.reject("struck out")
        if field("picture").casefold() not in _NO_PICTURE:
            question.reject(f"{PICTURE}. If it is only decoration, add --column picture=")
        if _PROGRAM.search(field("code")):
            question.reject("code beside the question. Put one line of it into the question")
        if has_word(field("type"), "open_types"):
            question.reject(OPEN_QUESTION)
        question.text, question.retired = field("question"), field("retired").casefold() in YES
        question.own_id = entry.text(columns.fields["id"]) if "id" in columns.fields else ""
        for name in _TEXT_FIELDS:
            setattr(question, name, field(name))
        if question.topic.isdigit() and self._table.header:
            # Such as "Chapter 2".
            question.topic = f"{self._table.header[columns.fields['topic']]} {question.topic}"
        if link := entry.links.get(columns.fields.get("sources", -1)):
            question.sources = with_link(question.sources, link)
        if columns.wrong:
            question.choices, question.ordered = [text(key), *map(text, columns.wrong)], False
            question.right = 0 if question.choices[0] else None
            return question
        question.choices = [text(column) for column in columns.choices] or listed_in(
            field("choices")
        )
        question.marked = {
            at for at, column in enumerate(columns.choices) if column in entry.ticked
        }
        question.key, question.key_style = (
            self._as_letter(text(key), question),
            self._table.key_style,
        )
        if entry.is_short and _ends_in_a_key(question.choices):
            question.reject("fewer cells than the other rows")
        return question

    def _as_letter(self, key: str, question: Question) -> str:
        """Return a key such as "option_2" or "Antwort B", which names its column, as a letter."""
        header, named = self._table.header, read_header(key)
        if named.field != "choice" or len(words_in(key)[0]) < 2 or key in question.choices:
            return key
        labels = [read_header("".join(header[c : c + 1])).label for c in self._columns.choices]
        if named.label in labels:
            return f"Option {ascii_uppercase[labels.index(named.label)]}"
        return f"Option {named.label}"


def _ends_in_a_key(choices: Sequence[str]) -> bool:
    """Tell whether a missing cell seems to have moved the key into the last choice."""
    filled = [choice for choice in choices if choice]
    return len(filled) > 1 and len(filled[-1]) == 1 and all(len(own) > 1 for own in filled[:-1])


def _looks_like_a_header(first: Question, others: Sequence[Question]) -> bool:
    """Tell whether a first row names its columns, in whatever language, and asks nothing."""
    stems = [re.sub(r"\W*(\d|\b[A-Da-d])$", "", choice) for choice in first.choices if choice]
    has_numbered_twins = len(set(stems[1:])) == 1 and len(stems) > 2 and bool(stems[1])
    asks = [bool(re.search(r"[?？؟]", own.text)) for own in (first, *others)]
    is_bare = len(first.text.split()) <= 2 and not asks[0]
    others_differ = 2 * sum(
        own or len(q.text.split()) > 2 for own, q in zip(asks[1:], others, strict=True)
    ) > len(others)
    return (has_numbered_twins and not asks[0]) or (is_bare and others_differ)
