"""Look at a table whose headers are unknown, and word what to type. No guess picks a key."""

from collections.abc import Sequence
from statistics import mean, mode

from msgspec.structs import replace

from bitcoinlumbus_print.load.banks.choices import has_mark
from bitcoinlumbus_print.load.banks.columns import Columns, Named, columns_of, find
from bitcoinlumbus_print.load.banks.headers import read_header
from bitcoinlumbus_print.load.banks.key_column import proofs, samples
from bitcoinlumbus_print.load.banks.question import OptionNeededError, Question, Remedy
from bitcoinlumbus_print.load.banks.table import Entry, Table
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, FEWEST_CHOICES
from bitcoinlumbus_print.model.findings import quoted

_SAMPLE_ROWS = 60
_SAMPLE_COLUMNS = 20
# A column whose cells are this many times as long as the choices' is an explanation.
_LONGER = 3
_BY_HAND = (
    "Put each column's header or number in place of its dots. If the right choice has a column of "
    "its own, give that as answer, and each other choice as wrong"
)


def marked_columns(table: Table) -> Columns | None:
    """Return the columns of a table that has only a question and choices, one of them marked."""
    rows = below_titles(table)
    filled = sorted({c for row in rows for c in range(len(row.cells)) if row.text(c)})
    if table.header or not FEWEST_CHOICES < len(filled) <= len(CHOICE_FIELDS) + 1:
        return None
    question, *choices = filled
    marked = [row for row in rows if sum(has_mark(row.text(c)) for c in choices) == 1]
    if 2 * len(marked) <= len(rows) or question != _question_column(rows, filled):
        return None
    ever_marked = [c for c in choices if any(has_mark(row.text(c)) for row in marked)]
    longest = _LONGER * max(_mean_length(rows, column) for column in ever_marked)
    if any(_mean_length(rows, column) > longest for column in choices):
        return None
    return Columns({"question": question}, choices, [], [])


def unknown_columns(table: Table, named: Named) -> OptionNeededError:
    rows = below_titles(table)[:_SAMPLE_ROWS]
    first = table.header or [rows[0].text(column) for column in range(len(rows[0].cells))]
    first = first[:_SAMPLE_COLUMNS]
    shown = ", ".join(f"{n} {quoted(cell, 30)}" for n, cell in enumerate(first, 1) if cell)
    if columns := columns_of(first, named):
        fault = f"No column is known for {', '.join(columns.lacking or ['the question'])}."
    else:
        absent = next(name for _, name in named if name and find(name, first) is None)
        fault = f"No single column has the header {quoted(absent)}."
    message = f"{fault} The columns are: {shown}."
    if sum(map(bool, first)) <= FEWEST_CHOICES:
        return OptionNeededError(
            f"{message} A card needs two to four choices, each in its own column."
        )
    question = _question_column(rows, range(len(first)))
    choices, keys = _guess(rows, question, first, columns)
    if not keys:
        dots = _options(["..."] * (len(CHOICE_FIELDS) + 2))
        return OptionNeededError(message, Remedy(_BY_HAND, dots))
    has_header = bool(table.header) or not any(_is_read(own, 0) for own in keys.values())

    def name(column: int) -> str:
        return (
            first[column]
            if has_header and find(first[column], first) == column
            else str(column + 1)
        )

    # Any small numbers fit any choices, a difficulty too. Only letters and texts prove a key.
    [key, *rivals] = keys
    is_proven = not rivals and not {"number", "index"} & proofs(keys[key]).keys()
    options = _options([name(question), *map(name, choices), name(key) if is_proven else "..."])
    meaning = "If that is right, name the columns like this"
    if not is_proven:
        meaning = "Put the header or number of the right answer's column in place of the dots"
    headed = replace(table, header=first if has_header else [])
    return OptionNeededError(message, Remedy(meaning, options), evidence=samples(headed, keys))


def below_titles(table: Table) -> list[Entry]:
    """Return the rows from the first that is as wide as most: titles are narrower."""
    rows = [row for row in table.entries if row.cells]
    widths = [sum(map(bool, row.cells)) for row in rows]
    return rows[next((at for at, width in enumerate(widths) if width >= mode(widths)), 0) :]


def _mean_length(rows: Sequence[Entry], column: int) -> float:
    return mean([len(text) for row in rows if (text := row.text(column))] or [0])


def _question_column(rows: Sequence[Entry], columns: Sequence[int]) -> int:
    def question_like(column: int) -> tuple[int, float]:
        return sum("?" in row.text(column) for row in rows), _mean_length(rows, column)

    return max(columns, key=question_like)


def _options(names: Sequence[str]) -> list[str]:
    fields = ["question", *CHOICE_FIELDS[: len(names) - 2], "answer"]
    pairs = zip(fields, names, strict=True)
    return [word for field, name in pairs for word in ("--column", f"{field}={name}")]


def _guess(
    rows: Sequence[Entry], question: int, first: Sequence[str], known: Columns | None
) -> tuple[Sequence[int], dict[int, list[Question]]]:
    """Return the first columns side by side that may be choices, and each that may key them."""
    meant = [read_header(name).field for name in first]
    free = [c for c in range(len(first)) if c != question and meant[c] in ("", "answer", "choice")]
    wordy = [c for c in free if c > question and _mean_length(rows[1:] or rows, c) != 1]
    runs: list[Sequence[int]] = [
        range(start, start + count)
        for count in range(len(CHOICE_FIELDS), FEWEST_CHOICES - 1, -1)
        for start in wordy
        if set(range(start, start + count)) <= set(wordy)
    ]
    if known and FEWEST_CHOICES <= len(known.choices) <= len(CHOICE_FIELDS):
        runs = [known.choices]
    for choices in runs:
        keyed = {key: _keyed(rows, question, choices, key) for key in free if key not in choices}
        # A run that holds the right choice twice has taken in the key.
        has_twins = 2 * sum(_has_twins(row, choices) for row in rows) >= len(rows)
        if not has_twins and (keys := {key: own for key, own in keyed.items() if proofs(own)}):
            return choices, keys
    return [], {}


def _has_twins(row: Entry, columns: Sequence[int]) -> bool:
    texts = [text for text in map(row.text, columns) if text]
    return len(set(texts)) < len(texts)


def _keyed(
    rows: Sequence[Entry], question: int, choices: Sequence[int], key: int
) -> list[Question]:
    return [
        Question(
            place=row.place,
            text=row.text(question),
            choices=list(map(row.text, choices)),
            key=row.text(key),
        )
        for row in rows
    ]


def _is_read(questions: Sequence[Question], row: int) -> bool:
    return any(row in reading for reading in proofs(questions).values())
