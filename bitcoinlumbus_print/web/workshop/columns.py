"""Show the top of a sheet, so that its owner can say what each column holds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from bitcoinlumbus_print.load.banks.column_advice import below_titles
from bitcoinlumbus_print.load.banks.columns import Named, columns_of, find
from bitcoinlumbus_print.load.banks.formats import read_tables
from bitcoinlumbus_print.load.banks.question import Notes, OptionNeededError
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, FEWEST_CHOICES
from bitcoinlumbus_print.model.findings import Findings
from bitcoinlumbus_print.web.workshop.wording import RefusedError, Said
from bitcoinlumbus_print.web.workshop.work import MOST_ROWS, ColumnPicks, Upload

# A column with a known header would be read as one of these, unless it is said not to be.
_OPTIONAL_FIELDS = ("c", "d", "e", "f", "topic", "level", "explanation", "sources", "picture")
FIELDS = ("question", *CHOICE_FIELDS, "answer", "wrong", "topic", "level", "explanation", "sources")
_SHOWN_ROWS, _SHOWN_COLUMNS = 4, 30
_LONGEST_CELL = 200
# A heading may be "Right?", but is no sentence.
_ASKS = re.compile(r"(\S+\s+){2}\S.*[?.:…]\Z")


class SheetTop(Struct, frozen=True):
    """The first rows of a sheet's largest table. The first `is_header` if the importer says so."""

    rows: list[tuple[str, ...]]
    is_header: bool

    @property
    def first_row(self) -> tuple[str, ...]:
        return self.rows[0] if self.rows else ()


@lru_cache(maxsize=2)
def top_of(file: Upload, language: str) -> SheetTop:
    """Return the top of a sheet, or refuse one that has too many rows."""
    tables = read_tables(file.as_file(), (), "", language, Findings(), Notes())
    # A template may have its rows numbered ahead.
    filled = sum(sum(map(bool, row.cells)) > 1 for table in tables for row in table.entries)
    if filled > MOST_ROWS:
        raise RefusedError("sheet", Said("file.too_many"))
    table = max(tables, key=lambda own: (bool(own.header), len(own.entries)), default=None)
    if table is None or not any(row.cells for row in table.entries):
        return SheetTop([], is_header=False)
    entries = below_titles(table)[:_SHOWN_ROWS]
    rows = [table.header] if table.header else []
    rows += [list(map(entry.text, range(len(entry.cells)))) for entry in entries]
    width = min(_SHOWN_COLUMNS, max(map(len, rows)))
    padded = ([*row, *[""] * width][:width] for row in rows[:_SHOWN_ROWS])
    shown = [tuple(cell[:_LONGEST_CELL] for cell in row) for row in padded]
    return SheetTop(shown, bool(table.header))


def named_columns(picks: ColumnPicks) -> Named:
    """Return the picks as the importer takes them: by their headers where those are unique."""

    def reference(column: int) -> str:
        header = picks.first_row[column] if picks.has_header else ""
        return header if header and find(header, picks.first_row) == column else str(column + 1)

    fields = picks.fields[: len(picks.first_row)]
    named = [(field, reference(column)) for column, field in enumerate(fields) if field]
    return [*named, *((field, "") for field in _OPTIONAL_FIELDS if field not in fields)]


def lacking(picks: ColumnPicks) -> list[str]:
    """Return the fields that still need a column, or "choices" for those of either kind."""
    picked = [field for field in CHOICE_FIELDS if field in picks.fields]
    if "wrong" in picks.fields:
        choices: Sequence[str] = ()
    elif picked:
        choices = CHOICE_FIELDS[: max(CHOICE_FIELDS.index(picked[-1]) + 1, FEWEST_CHOICES)]
    else:
        choices = ("choices",)
    return [field for field in ("question", "answer", *choices) if field not in picks.fields]


def are_complete(picks: ColumnPicks) -> bool:
    """Tell whether nothing lacks, and the choices are either lettered or picked as wrong ones."""
    is_mixed = "wrong" in picks.fields and not set(picks.fields).isdisjoint(CHOICE_FIELDS)
    return not lacking(picks) and not is_mixed


def guessed_picks(top: SheetTop, doubt: OptionNeededError | None) -> ColumnPicks:
    """Return what the importer knows or suggests. Where it is in `doubt`, it suggests no key."""
    fields = [""] * len(top.first_row)
    suggested = [(field, own) for field, own in _suggestions(doubt) if own != "..."]
    if suggested:
        has_header = top.is_header or not all(own.isdigit() for _, own in suggested)
    else:
        has_header = top.is_header or not any(_ASKS.search(cell) for cell in top.first_row)
    known = columns_of(top.first_row if has_header else [], suggested)
    if known:
        is_key_settled = doubt is None or "answer" in dict(suggested)
        places = [
            *known.fields.items(),
            *zip(CHOICE_FIELDS, known.choices, strict=False),
            *(("wrong", column) for column in known.wrong),
            *(("answer", column) for column in known.keys[:1] if is_key_settled),
        ]
        for field, column in places:
            if field in FIELDS and column < len(fields):
                fields[column] = field
    asking = [at for at in range(len(fields)) if all("?" in row[at] for row in top.rows[1:])]
    if doubt and "question" not in fields and len(asking) == 1 and not fields[asking[0]]:
        fields[asking[0]] = "question"
    return ColumnPicks(tuple(fields), top.first_row, has_header)


def _suggestions(doubt: OptionNeededError | None) -> Sequence[tuple[str, str]]:
    options = [word for remedy in (doubt.remedies if doubt else ()) for word in remedy.options]
    pairs = (word.partition("=") for word in options if "=" in word)
    return [(field, reference) for field, _, reference in pairs]
