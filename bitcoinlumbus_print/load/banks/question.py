"""A bank's question, and the notes and errors of an import."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.load.answer_keys import KeyStyle as KeyStyle
from bitcoinlumbus_print.model.findings import CannotRunError

PICTURE = "a picture, which a card cannot show"
_FINGERPRINT_DIGITS = 12


class Place(NamedTuple):
    """Where a question is in its bank, such as row 3. `unit` may name the worksheet too."""

    unit: str
    number: int

    def __str__(self) -> str:
        return f"{self.unit} {self.number}"


class Question(Struct, eq=False, kw_only=True):
    """A question that the steps of an import fill in. One with a `fault` cannot be a card.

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
        """A hash of the question and choices. Card files hold it, so it must never change."""
        words = [self.text.casefold().split(), *sorted(choice.split() for choice in self.choices)]
        return hashlib.sha256(json.dumps(words).encode()).hexdigest()[:_FINGERPRINT_DIGITS]


def sound(questions: Iterable[Question]) -> list[Question]:
    """Return the questions that have no fault."""
    return [question for question in questions if not question.fault]


class Notes(dict[str, list[Place]]):
    """Messages on what an import did or assumed, each with the places that it concerns."""

    def add(self, message: str, *places: Place) -> None:
        self.setdefault(message, []).extend(places)


class Remedy(NamedTuple):
    meaning: str
    options: Sequence[str]


class OptionNeededError(CannotRunError):
    """The import would have to guess. Each remedy holds options to add to the command."""

    def __init__(self, message: str, *remedies: Remedy) -> None:
        super().__init__(message)
        self.remedies = remedies
