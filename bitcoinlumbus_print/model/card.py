"""A quiz card."""

import re

from msgspec import Struct, field

from bitcoinlumbus_print.model.findings import Where
from bitcoinlumbus_print.model.text import Text

LETTERS = ("A", "B", "C", "D")
CHOICE_FIELDS = ("a", "b", "c", "d")
FEWEST_CHOICES, MOST_CHOICES = 2, len(LETTERS)
COLUMNS = (
    "id", "level", "topic", "question", *CHOICE_FIELDS,
    "answer", "explanation", "details", "sources",
)  # fmt: skip
FIELDS = (*COLUMNS, "also", "retired", "waive")
PRINTED_FIELDS = ("question", *CHOICE_FIELDS, "explanation", "also")
OPTIONAL_FIELDS = ("explanation", "details", "sources", "also", "retired", "waive")


class Citation(Struct, frozen=True):
    """One source of a card. `url` is empty for a plain citation, such as a book."""

    title: Text
    url: Text


# The released name of Citation.
Source = Citation


class Card(Struct, frozen=True):
    """A quiz card. A faulty one loads as far as it goes, so that one run finds all faults."""

    id: Text
    level: Text
    topic: Text
    question: Text
    # Two to four, from A on.
    choices: tuple[Text, ...]
    answer: Text
    explanation: Text
    details: Text
    sources: tuple[Citation, ...]
    where: Where
    retired: bool = False
    waive: dict[Text, Text] = field(default_factory=dict)
    # What else counts as right when the question is asked aloud.
    also: Text = Text()
    # Fields that were written, but are left out for a fault that has been reported.
    unread: frozenset[str] = frozenset()

    @property
    def source_address(self) -> Text:
        """The address of the first source that has one."""
        return next((source.url for source in self.sources if source.url), Text())

    @property
    def letters(self) -> tuple[str, ...]:
        """The letters of its choices."""
        return LETTERS[: len(self.choices)]

    @property
    def choice_fields(self) -> dict[str, Text]:
        """Its choices by the names of their fields."""
        return dict(zip(CHOICE_FIELDS, self.choices, strict=False))

    @property
    def right_choice(self) -> Text:
        return self.choices[LETTERS.index(self.answer)] if self.answer else Text()

    @property
    def wrong_choices(self) -> list[Text]:
        lettered = zip(self.letters, self.choices, strict=True)
        return [choice for letter, choice in lettered if letter != self.answer]

    @property
    def site_path(self) -> str:
        return f"c/{self.id.lower()}/"


def id_order(card_id: str) -> list[str]:
    """Return a sort key that puts E2 before E10."""
    return [re.sub(r"\d+", lambda digits: digits[0].zfill(12), card_id.lower()), card_id]
