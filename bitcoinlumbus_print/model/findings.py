"""Findings, notes and errors: what is wrong and where, and helpers to word it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Literal, NamedTuple

from bitcoinlumbus_print.model import codes


class Where(NamedTuple):
    file: str | None = None
    line: int | None = None
    card: str | None = None
    cell: str | None = None

    def on_card(self, card_id: str | None) -> "Where":
        return Where(self.file, self.line, card_id, self.cell)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file or ""


NOWHERE = Where()


class Finding(NamedTuple):
    code: str
    severity: Literal["error", "warning"]
    message: str
    where: Where


class Note(NamedTuple):
    """A reading that had to be picked. It changes no exit code."""

    message: str
    where: Where


class CannotRunError(Exception):
    """A command could not do its job, for a reason that the user can mend (exit code 2)."""


class ContentError(Exception):
    """A fault that ends the work on one file or piece, but not the whole check."""

    def __init__(self, code: str, message: str, where: Where) -> None:
        super().__init__(message)
        self.code = code
        self.where = where


class Findings:
    """The findings of one run, each once, in file order."""

    def __init__(self, *, draft: bool = False) -> None:
        lenient = codes.WARNINGS | codes.UNFINISHED if draft else codes.WARNINGS
        self._severity: dict[str, Literal["error", "warning"]] = {
            code: "warning" if code in lenient else "error" for code in codes.ALL
        }
        self._found: dict[Finding, None] = {}
        self.notes: list[Note] = []

    def add(self, code: str, message: str, where: Where) -> None:
        if where.cell:
            message = f"Cell {where.cell}: {message}"
        self._found[Finding(code, self._severity[code], message, where)] = None

    def note(self, message: str, where: Where) -> None:
        note = Note(f"Cell {where.cell}: {message}" if where.cell else message, where)
        if note not in self.notes:
            self.notes.append(note)

    def adopt(self, other: "Findings") -> None:
        """Add another run's findings and notes, but for faults that this one has met too."""
        known = {(found.code, found.where) for found in self._found}
        self._found |= {found: None for found in other if (found.code, found.where) not in known}
        self.notes += [note for note in other.notes if note not in self.notes]

    def keep(self, finding: Finding) -> None:
        """Add a finding of another run as it is."""
        self._found[finding] = None

    @property
    def size(self) -> int:
        """The number of findings and notes."""
        return len(self._found) + len(self.notes)

    def include(self, other: "Findings", language: str) -> None:
        """Add what only a translation raises, and name the language where the file does not."""

        def worded(found: Finding | Note) -> str:
            is_plain = (found.where.file or "").endswith(".po") or f"{language}.po" in found.message
            return found.message if is_plain else f"In {language}: {found.message}"

        for finding in other:
            if finding not in self._found:
                self._found[finding._replace(message=worded(finding))] = None
        self.notes += [
            Note(worded(note), note.where) for note in other.notes if note not in self.notes
        ]

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Record a ContentError and carry on after the block."""
        try:
            yield
        except ContentError as error:
            self.add(error.code, str(error), error.where)

    def __iter__(self) -> Iterator[Finding]:
        return iter(sorted(self._found, key=lambda f: (f.where.file or "", f.where.line or 0)))

    def count(self, severity: str) -> int:
        return sum(finding.severity == severity for finding in self._found)

    def passed(self, *, strict: bool = False) -> bool:
        return not self._found if strict else not self.count("error")


def quoted(text: str, limit: int = 60) -> str:
    return f'"{text}"' if len(text) <= limit else f'"{text[:limit]}..."'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def suggestion(word: str, known: Iterable[str]) -> str:
    """Return a sentence that names the nearest known word, or else lists them."""
    names = list(known)
    if close := get_close_matches(word.casefold()[:80], names, n=1):
        return f'Did you mean "{close[0]}"?'
    return f"Use one of: {', '.join(names[:20])}{', ...' if len(names) > 20 else ''}."


class FileNotes:
    """Notes that are reported once for each kind and file, with a count of the rest."""

    def __init__(self) -> None:
        self._first: dict[tuple[str, str | None], tuple[str, Where]] = {}
        self._counts: Counter[tuple[str, str | None]] = Counter()

    def add(self, kind: str, message: str, where: Where) -> None:
        self._first.setdefault((kind, where.file), (message, where))
        self._counts[kind, where.file] += 1

    def report(self, findings: Findings) -> None:
        for key, (message, where) in self._first.items():
            if more := self._counts[key] - 1:
                message += f" This file has {more:,} more like it."
            findings.note(message, where)
