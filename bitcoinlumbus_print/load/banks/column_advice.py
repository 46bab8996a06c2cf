"""Word the error for a bank whose columns are unknown, with a guess at the options to type."""

from collections.abc import Iterator, Sequence
from itertools import product
from statistics import mode

from bitcoinlumbus_print.load.banks.columns import Named, columns_of, find
from bitcoinlumbus_print.load.banks.keys import MEANINGS, choices_named
from bitcoinlumbus_print.load.banks.question import OptionNeededError, Remedy
from bitcoinlumbus_print.model.card import CHOICE_FIELDS
from bitcoinlumbus_print.model.findings import quoted

_NEEDED = ("question", *CHOICE_FIELDS, "answer")
_SAMPLE_ROWS = 30
_SAMPLE_COLUMNS = 20

Cells = Sequence[str]


def unknown_columns(rows: Sequence[Cells], named: Named) -> OptionNeededError:
    """Return the error for a table, given its filled rows."""
    # Title rows are narrower than the table's first row.
    usual = mode(sum(map(bool, row)) for row in rows)
    start = next(i for i, row in enumerate(rows) if sum(map(bool, row)) >= usual)
    first, width = rows[start], min(len(rows[start]), _SAMPLE_COLUMNS)
    shown = ", ".join(f"{n} {quoted(cell, 30)}" for n, cell in enumerate(first[:width], 1) if cell)
    if columns := columns_of(first, named):
        fault = f"No column is known for {', '.join(columns.lacking or ['the question'])}."
    else:
        absent = next(name for _, name in named if name and find(name, first) is None)
        fault = f"No single column has the header {quoted(absent)}."
    message = f"{fault} The columns are: {shown}."
    if sum(map(bool, first)) < len(_NEEDED) - 1:
        return OptionNeededError(f"{message} A card needs four choices, each in its own column.")
    sample = [[*row, *[""] * width][:width] for row in rows[start : start + _SAMPLE_ROWS]]
    guess = _guess(sample)
    if guess is None:
        meaning = (
            "Put each column's header or number in place of its dots. If the right choice has "
            "a column of its own, give that as answer, and each other choice as wrong"
        )
        return OptionNeededError(message, Remedy(meaning, _options(["..."] * len(_NEEDED))))
    has_header = not _keys_read([sample[0]], guess[1:-1], guess[-1])
    names = [
        first[column] if has_header and find(first[column], first) == column else str(column + 1)
        for column in guess
    ]
    return OptionNeededError(
        message, Remedy("Check this guess, then name the columns like this", _options(names))
    )


def _options(names: Sequence[str]) -> list[str]:
    pairs = zip(_NEEDED, names, strict=True)
    return [word for field, name in pairs for word in ("--column", f"{field}={name}")]


def _guess(rows: Sequence[Cells]) -> list[int] | None:
    """Guess the columns of the question, of four choices side by side, and of their key."""
    best = max(_layouts(rows), key=lambda c: _keys_read(rows, c[1:-1], c[-1]), default=None)
    return best if best and 2 * _keys_read(rows, best[1:-1], best[-1]) >= len(rows) else None


def _layouts(rows: Sequence[Cells]) -> Iterator[list[int]]:
    columns = range(len(rows[0]))

    def question_like(column: int) -> tuple[int, int]:
        return sum("?" in row[column] for row in rows), sum(len(row[column]) for row in rows)

    question = max(columns, key=question_like)
    after = columns[question + 1 :]
    for first, key in product(after, [*after, *columns[:question]]):
        choices = columns[first : first + len(CHOICE_FIELDS)]
        if len(choices) == len(CHOICE_FIELDS) and key not in choices:
            yield [question, *choices, key]


def _keys_read(rows: Sequence[Cells], choices: Sequence[int], key: int) -> int:
    return max(
        sum(bool(choices_named(row[key], [row[c] for c in choices], style)) for row in rows)
        for style in MEANINGS
    )
