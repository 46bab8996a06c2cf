"""A question as a bank has it, and what an import has to tell or ask."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.model.findings import CannotRunError

KeyStyle = Literal["letter", "number", "index", "text"]

PICTURE = "a picture, which a card cannot show"
_FINGERPRINT_DIGITS = 12


class Place(NamedTuple):
    """`unit` is "row", "line" or "question"; in a workbook of several sheets it names the sheet."""

    unit: str
    number: int

    def __str__(self) -> str:
        return f"{self.unit} {self.number}"


class Question(Struct, eq=False, kw_only=True):
    """Each step of an import fills in more. One with a `fault` cannot be a card.

    `key` is the right answer as written, and `right` its place in `choices` once that is settled.
    `key_style` is set where the format itself says how keys are written.
    """

    place: Place
    text: str = ""
    choices: list[str] = []
    key: str = ""
    key_style: KeyStyle | None = None
    right: int | None = None
    ordered: bool = True
    explanation: str = ""
    details: str = ""
    also: str = ""
    sources: str = ""
    topic: str = ""
    level: str = ""
    id: str = ""
    waive: dict[str, str] = {}
    fault: str = ""

    def reject(self, reason: str) -> None:
        self.fault = self.fault or reason

    @property
    def right_choice(self) -> str:
        return "" if self.right is None else self.choices[self.right]

    @property
    def fingerprint(self) -> str:
        """Card files hold these, so the way they are made must never change."""
        words = [self.text.casefold().split(), *sorted(choice.split() for choice in self.choices)]
        return hashlib.sha256(json.dumps(words).encode()).hexdigest()[:_FINGERPRINT_DIGITS]


def sound(questions: Iterable[Question]) -> list[Question]:
    return [question for question in questions if not question.fault]


class Notes(dict[str, list[Place]]):
    """What was done or assumed, each with the places that it concerns."""

    def add(self, message: str, *places: Place) -> None:
        self.setdefault(message, []).extend(places)


class Remedy(NamedTuple):
    meaning: str
    options: Sequence[str]


class OptionNeededError(CannotRunError):
    """Going on would mean a guess. Each remedy holds options to add to the command."""

    def __init__(self, message: str, *remedies: Remedy) -> None:
        super().__init__(message)
        self.remedies = remedies
