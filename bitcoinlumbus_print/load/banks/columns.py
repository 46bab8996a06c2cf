"""Find what each column of a bank holds: by its header, or as --column says."""

import re
from collections.abc import Sequence
from string import ascii_lowercase, digits

from msgspec import Struct

from bitcoinlumbus_print.load.banks.headers import Header, means, read_header
from bitcoinlumbus_print.model.text import tidy

# The fields that have one column each.
_SINGLE_FIELDS = (
    "question", "explanation", "details", "sources", "topic", "level", "id", "also", "retired",
    "picture", "choices", "code", "type",
)  # fmt: skip
_CHOICE_FIELDS = tuple("abcdef")
FIELDS = ("question", *_CHOICE_FIELDS, "answer", "wrong", *_SINGLE_FIELDS[1:])

# What --column gave: a field, and a header, a column's number or letter, or "" for no column.
Named = Sequence[tuple[str, str]]


class Columns(Struct, frozen=True):
    """A bank's columns, counted from 0.

    `keys` are all that may hold the key. Beside `wrong` ones, that is the right choice itself.
    """

    fields: dict[str, int]
    choices: list[int]
    wrong: list[int]
    keys: list[int]

    @property
    def used(self) -> list[int]:
        return [*self.fields.values(), *self.choices, *self.wrong, *self.keys]

    @property
    def has_choices(self) -> bool:
        return len(self.choices) > 1 or bool(self.wrong) or "choices" in self.fields

    @property
    def lacking(self) -> list[str]:
        has = {
            "the question": "question" in self.fields,
            "the choices": self.has_choices,
            "the right answer": bool(self.keys),
        }
        return [name for name, found in has.items() if not found]

    @property
    def may_do(self) -> bool:
        """Whether rows may be cards: a choice can be marked as right, and "true" needs none."""
        return "question" in self.fields and (self.has_choices or bool(self.keys))


def position(reference: str) -> int | None:
    """Return the column that "2" or "B" means."""
    if re.fullmatch(r"[1-9][0-9]{0,2}", reference):
        return int(reference) - 1
    return ascii_lowercase.index(reference.lower()) if re.fullmatch("[A-Za-z]", reference) else None


def find(reference: str, header: Sequence[str]) -> int | None:
    """Return the one column with this header, or else the column with this number or letter."""
    names = [tidy(name).casefold() for name in header]
    name = tidy(reference).casefold()
    if name in names:
        return names.index(name) if names.count(name) == 1 else None
    return position(name)


def columns_of(header: Sequence[str], named: Named) -> Columns | None:
    """Return the columns under a header, which may be empty. None if a named one is not there."""
    given = [(field, find(reference, header)) for field, reference in named if reference]
    places = [(field, column) for field, column in given if column is not None]
    if len(places) < len(given):
        return None
    taken, settled = {column for _, column in places}, {field for field, _ in named}
    free = {
        column: meaning
        for column, meaning in enumerate(map(read_header, header))
        if column not in taken and meaning.field not in settled
    }
    fields = _single_fields(free)
    fields |= {field: column for field, column in places if field in _SINGLE_FIELDS}

    def columns_for(field: str) -> list[int]:
        named_ones = [column for own, column in places if own == field]
        return named_ones + [column for column, own in free.items() if own.field == field]

    chosen = {field: column for field, column in places if field in _CHOICE_FIELDS}
    labeled = [(own.label, column) for column, own in free.items() if own.field == "choice"]
    labeled = [(label, c) for label, c in labeled if label in chosen or label not in settled]
    choices = [] if "wrong" in settled else _choices(labeled, chosen)
    wrong = [] if len(choices) > 1 else columns_for("wrong") or _after_the_first(labeled)
    keys = columns_for("answer")
    if wrong:
        choices = []
        keys = [c for c in keys if c in free and means(header[c], "right")] or keys
    if choices or wrong:
        fields.pop("choices", None)
    return Columns(fields, choices, wrong, keys)


def _single_fields(headers: dict[int, Header]) -> dict[str, int]:
    """Return the column of each field that has a known header, unless two have an equal claim."""
    fields = {}
    for field in _SINGLE_FIELDS:
        ranks = {column: own.rank for column, own in headers.items() if own.field == field}
        best = [column for column, rank in ranks.items() if rank == min(ranks.values())]
        if len(best) == 1:
            fields[field] = best[0]
    return fields


def _choices(labeled: list[tuple[str, int]], chosen: dict[str, int]) -> list[int]:
    """Return the choices' columns by label, or none if a label is skipped or used twice."""
    if chosen:
        start = 0 if any(label == "0" for label, _ in labeled) else 1
        lettered = [
            (ascii_lowercase[int(label) - start] if label.isdigit() else label, column)
            for label, column in labeled
        ]
        labeled = [*chosen.items(), *(pair for pair in lettered if pair[0] not in chosen)]
    return _in_order(labeled, ascii_lowercase, digits, digits[1:])


def _after_the_first(labeled: list[tuple[str, int]]) -> list[int]:
    """Return the wrong choices of a header such as "Correct answer, Answer 2, Answer 3"."""
    return _in_order(labeled, ascii_lowercase[1:], digits[2:])


def _in_order(labeled: list[tuple[str, int]], *runs: str) -> list[int]:
    labels = "".join(label for label, _ in sorted(labeled))
    is_run = any(run.startswith(labels) for run in runs)
    return [column for _, column in sorted(labeled)] if is_run else []


def is_header(named: Named, row: Sequence[str]) -> bool:
    """Tell whether a row has the needed columns, and names one: numbers would fit any row."""
    columns = columns_of(row, named)
    if not columns or not columns.may_do:
        return False
    if any(reference and position(reference) is None for _, reference in named):
        return True
    meanings = [read_header(text).field for text in row]
    above_questions = meanings[columns.fields["question"] :][:1]
    return above_questions == ["question"] or len(set(meanings) - {"", "choice"}) > 2
