"""A bank's question, and the notes and errors of an import."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.load.answer_keys import KeyStyle as KeyStyle
from bitcoinlumbus_print.model.findings import CannotRunError

# Why a question of a kind that no card can hold is left out, and what to do about it.
PICTURE = "a picture, which a card cannot show. Ask so that it needs none"
OPEN_QUESTION = "an open question. Give it two to four choices"
SEVERAL_RIGHT = "several right answers. Ask so that only one choice is right"
MANY_CHOICES = "more than four choices. Keep the right one and the three best others"
ABOUT_TYPE = "words about type, such as underlining, that a card does not show"
NO_KEY = "no right answer is given"

_FINGERPRINT_DIGITS = 12


class Place(NamedTuple):
    """Where a question is in its bank, such as row 3. `unit` may name the worksheet too."""

    unit: str
    number: int
    # In a folder, the question's file.
    file: str = ""

    def __str__(self) -> str:
        return f"{self.unit} {self.name}"

    @property
    def name(self) -> str:
        return self.file or str(self.number)


class Question(Struct, eq=False, kw_only=True):
    """A question that the steps of an import fill in. One with a `fault` cannot be a card.

    `key` is the right answer as written, and `right` its place in `choices` once that is settled.
    `key_style` is set where the format itself says how keys are written, and `marked` where it
    marks choices as right. Without `ordered`, the bank gives the right choice apart from the
    others. `own_id` is the bank's, and `id` the card's.
    """

    place: Place
    text: str = ""
    choices: list[str] = []
    key: str = ""
    key_style: KeyStyle | None = None
    marked: set[int] = set()
    bold: set[int] = set()
    right: int | None = None
    ordered: bool = True
    # Whether choices have other letters than in the bank, since an empty one was dropped.
    has_moved_up: bool = False
    explanation: str = ""
    details: str = ""
    also: str = ""
    sources: str = ""
    topic: str = ""
    level: str = ""
    retired: bool = False
    own_id: str = ""
    id: str = ""
    # A hash of the row as it was read, before its choices moved or its topic was matched.
    row_digest: str = ""
    waive: dict[str, str] = {}
    fault: str = ""

    def reject(self, reason: str) -> None:
        self.fault = self.fault or reason

    @property
    def right_choice(self) -> str:
        return "" if self.right is None else self.choices[self.right]

    def arrange(self, choices: Sequence[str]) -> None:
        """Put the choices in another order. The right one stays right."""
        self.right, self.choices = choices.index(self.right_choice), list(choices)

    def put_right_choice_at(self, place: int) -> None:
        wrong = [choice for at, choice in enumerate(self.choices) if at != self.right]
        self.right, self.choices = place, [*wrong[:place], self.right_choice, *wrong[place:]]

    @property
    def fingerprint(self) -> str:
        """A hash of the question and choices. Card files hold it, so it must never change."""
        return fingerprint(self.text, self.choices)


def fingerprint(text: str, choices: Sequence[str]) -> str:
    return digest([text.casefold().split(), *sorted(choice.split() for choice in choices)])


def digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:_FINGERPRINT_DIGITS]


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
    """The import would have to guess. Each remedy holds options to add to the command.

    `evidence` are lines that show what each guess would mean. `place` is a question on which the
    guesses differ.
    """

    def __init__(
        self,
        message: str,
        *remedies: Remedy,
        evidence: Sequence[str] = (),
        place: Place | None = None,
    ) -> None:
        super().__init__(message)
        self.remedies, self.evidence, self.place = remedies, evidence, place
