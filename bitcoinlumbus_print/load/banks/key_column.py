"""Make the column of a bank's keys prove itself against the choices, and against its rivals."""

from collections.abc import Callable, Mapping, Sequence
from itertools import product

from bitcoinlumbus_print.load.banks.columns import Columns
from bitcoinlumbus_print.load.banks.headers import read_header
from bitcoinlumbus_print.load.banks.keys import MEANINGS, choices_named
from bitcoinlumbus_print.load.banks.question import (
    KeyStyle,
    Notes,
    OptionNeededError,
    Question,
    Remedy,
)
from bitcoinlumbus_print.load.banks.table import Table
from bitcoinlumbus_print.model.findings import quoted

# Two columns that agree on this share of the rows are the same key, written twice.
_SAME_KEY = 0.8
_NEVER_KEYS = ("level", "id", "number", "topic")
NAME_THE_KEY = Remedy(
    "Put the right column's header or number in place of the dots", ["--column", "answer=..."]
)

# By the number of a row among the questions, the place of the one choice that its key names.
Reading = dict[int, int]


def proofs(questions: Sequence[Question]) -> dict[KeyStyle, Reading]:
    """Return the readings of the keys in each style in which most of them name one choice."""
    keyed = {row: question for row, question in enumerate(questions) if question.key}
    found = {}
    for style in MEANINGS:
        named = {row: choices_named(own.key, own.choices, style) for row, own in keyed.items()}
        if 2 * sum(map(bool, named.values())) > len(keyed):
            found[style] = {row: min(places) for row, places in named.items() if len(places) == 1}
    return found


def choose(table: Table, readings: Mapping[int, list[Question]], columns: Columns) -> int:
    """Return the key's column, given the questions as each column with such a header keys them."""
    if columns.wrong:
        raise _rivals(table, readings)
    proven = [column for column, questions in readings.items() if proofs(questions)]
    fullest = max(proven or readings, key=lambda c: sum(bool(own.key) for own in readings[c]))
    for rival in proven:
        if not _agreeing(readings[fullest], readings[rival]):
            raise _rivals(table, {column: readings[column] for column in sorted({fullest, rival})})
    return fullest


def cross_check(
    table: Table,
    questions: list[Question],
    key: int | None,
    columns: Columns,
    read: Callable[[int, Notes], list[Question]],
) -> None:
    """Reject the rows on which a second key differs, and refuse a column that is no key."""
    if key is None:
        return
    if columns.wrong:
        _refuse_keys_as_choices(table, questions, key)
        return
    fields = [read_header(name).field for name in table.header]
    is_misnamed = key < len(fields) and fields[key] in _NEVER_KEYS
    rivals = [c for c, own in enumerate(fields) if own == "answer"] if is_misnamed else columns.keys
    for column in rivals:
        if column == key or not proofs(others := read(column, Notes())):
            continue
        if not (agreed := _agreeing(questions, others)):
            raise _rivals(table, {key: questions, column: others})
        for row, question in enumerate(questions):
            style, own, other = agreed[0]
            if row in own and other.get(row, own[row]) != own[row]:
                question.reject("two columns with different right answers")
            if len({style for style, _, _ in agreed}) == 1:
                question.key_style = style


def _agreeing(
    first: Sequence[Question], second: Sequence[Question]
) -> list[tuple[KeyStyle, Reading, Reading]]:
    """Return each pair of readings in which two columns agree, with the style of the first."""
    agreed = []
    for (style, own), other in product(proofs(first).items(), proofs(second).values()):
        shared = own.keys() & other.keys()
        if sum(own[row] == other[row] for row in shared) >= _SAME_KEY * len(shared):
            agreed.append((style, own, other))
    return agreed


def _refuse_keys_as_choices(table: Table, questions: Sequence[Question], key: int) -> None:
    """Refuse letters or numbers that would print as the right choice, beside whole words."""
    odd = [
        q
        for q in questions
        if len(q.right_choice) == 1 and all(len(c) > 2 for c in q.choices[1:] if c)
    ]
    if 2 * len(odd) > len(questions) > 1:
        raise OptionNeededError(
            f"Beside columns of wrong choices, {column_name(table, key)} has to hold the right "
            f"choice itself, but in {odd[0].place} it holds {quoted(odd[0].right_choice)}.",
            NAME_THE_KEY,
        )


def _rivals(table: Table, readings: Mapping[int, list[Question]]) -> OptionNeededError:
    return OptionNeededError(
        "More than one column could hold the right answer.",
        NAME_THE_KEY,
        evidence=samples(table, readings),
    )


def samples(table: Table, readings: Mapping[int, Sequence[Question]]) -> list[str]:
    """Return lines that show what each column would make the answer, where they differ most."""
    answers = {column: _answers(questions) for column, questions in readings.items()}
    questions = next(iter(readings.values()))

    def telling(row: int) -> tuple[bool, int]:
        given = [own.get(row) for own in answers.values()]
        return all(given), len(set(given))

    row = max(range(len(questions)), key=telling)
    return [
        f"In {questions[row].place}, the answer to {quoted(questions[row].text, 120)} is,",
        *(f"  by {column_name(table, c)}: {own.get(row, 'none')}" for c, own in answers.items()),
    ]


def _answers(questions: Sequence[Question]) -> dict[int, str]:
    """Return each row's answer. A key that counts from 0 or from 1 gives two."""
    readings, answers = proofs(questions).values(), {}
    for row, question in enumerate(questions):
        places = [own[row] for own in readings if row in own]
        texts = [question.choices[place] for place in places] or [question.right_choice]
        if any(texts):
            answers[row] = " or ".join(map(quoted, dict.fromkeys(texts)))
    return answers


def column_name(table: Table, column: int) -> str:
    header = "".join(table.header[column : column + 1])
    return f"column {column + 1}" + (f" {quoted(header, 30)}" if header else "")
