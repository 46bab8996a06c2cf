"""Find what each column of a bank holds: by the usual English headers, or as --column says."""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from msgspec import Struct

from bitcoinlumbus_print.model.text import tidy

# Of two columns that could hold a field, the one with the earlier pattern does.
_HEADERS = {
    "question": (r"questions?( text| title| stem)?", r"prompt|stem|q"),
    "answer": (
        r"(correct|right)( (answers?|ans|option|choice|response))?"
        r"( (key|letter|number|no|index|text))?|(answer|ans) (key|letter|number|no|index)",
        r"answers?|ans",
        r"key|solution",
    ),
    "explanation": (r"(answer )?(explanation|rationale|feedback)|reason|why",),
    "details": (r"details?",),
    "sources": (r"(source|reference|citation)s?( url| link)?", r"url|link"),
    "topic": (r"topic( name)?", r"category( name)?", r"subject|theme"),
    "level": (r"level", r"difficulty( level)?"),
    "also": (r"also",),
    "retired": (r"retired",),
    "picture": (r"(question )?(image|img|picture|photo|figure)( (url|link|path|file|name))?",),
}
_CHOICE = re.compile(
    r"(?:(?:answer )?(?:option|opt|choice|alternative) ?|(?:answer|ans|response) ?)?([a-j]|\d)"
)
_WRONG = re.compile(
    r"((incorrect|wrong|false)( ?(answers?|option|choice))?|distract[oe]r)( ?([a-j]|\d))?"
)
_CHOICE_FIELDS = tuple("abcdef")
FIELDS = ("question", *_CHOICE_FIELDS, "wrong", *(name for name in _HEADERS if name != "question"))

# What --column gave: a field, and a header, a column's number or letter, or "" for no column.
Named = Sequence[tuple[str, str]]


class Columns(Struct, frozen=True):
    """A bank's columns, counted from 0. Beside `wrong` ones, "answer" is the right choice."""

    fields: dict[str, int]
    choices: list[int]
    wrong: list[int]

    @property
    def used(self) -> list[int]:
        return [*self.fields.values(), *self.choices, *self.wrong]

    @property
    def lacking(self) -> list[str]:
        has = {
            "the question": "question" in self.fields,
            "the choices": len(self.choices) > 1 or bool(self.wrong),
            "the right answer": "answer" in self.fields,
        }
        return [name for name, found in has.items() if not found]


def plain_header(header: str) -> str:
    """Return a header's bare words: "correct answer" for "correctAnswer(s) - choose one"."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", tidy(header)).casefold()
    words = re.sub(r"(?<=\w) ?\((?:[^)]{2,}|s)\)| [-–] ..+", "", words)
    return " ".join(re.findall(r"[^\W_]+", words))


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
    taken = {column for _, column in places}
    free = {column: plain_header(name) for column, name in enumerate(header) if column not in taken}
    fields = _usual_fields(free, without={field for field, _ in named})
    fields |= {field: column for field, column in places if field in _HEADERS}
    chosen = {field: column for field, column in places if field in _CHOICE_FIELDS}
    wrong = [column for field, column in places if field == "wrong"]
    choices = [] if wrong else _choices(free, chosen)
    if not choices and not wrong:
        wrong = [column for column, name in free.items() if _WRONG.fullmatch(name)]
    return Columns(fields, choices, wrong)


def full_columns(header: Sequence[str], named: Named) -> Columns | None:
    """Return the columns under a header if they hold all that a card needs."""
    columns = columns_of(header, named)
    return columns if columns and not columns.lacking else None


def _usual_fields(names: dict[int, str], without: set[str]) -> dict[str, int]:
    """Return the column of each field that has a usual header, unless two have an equal claim."""
    fields = {}
    for field, patterns in _HEADERS.items():
        claims = ([c for c, name in names.items() if re.fullmatch(p, name)] for p in patterns)
        columns = next(filter(None, claims), [])
        if len(columns) == 1 and field not in without:
            fields[field] = columns[0]
    return fields


def _choices(names: dict[int, str], chosen: dict[str, int]) -> list[int]:
    """Return the choices' columns by label, or none if a label is skipped or used twice."""
    labeled = [(m[1], column) for column, name in names.items() if (m := _CHOICE.fullmatch(name))]
    if chosen:
        start = "0" if any(label == "0" for label, _ in labeled) else "1"
        lettered = [
            (ascii_lowercase[int(label) - int(start)] if label.isdigit() else label, column)
            for label, column in labeled
        ]
        labeled = [*chosen.items(), *(pair for pair in lettered if pair[0] not in chosen)]
    labels = "".join(label for label, _ in sorted(labeled))
    in_order = any(run.startswith(labels) for run in (ascii_lowercase, "0123456789", "123456789"))
    return [column for _, column in sorted(labeled)] if in_order else []


def is_header(named: Named, row: Sequence[str]) -> bool:
    """Tell whether a row has all needed columns, and names one: numbers would fit any row."""
    if not full_columns(row, named):
        return False
    names = [reference for _, reference in named if reference and position(reference) is None]
    usual = _usual_fields(dict(enumerate(map(plain_header, row))), without=set())
    return bool(names) or "question" in usual or len(usual) > 2
