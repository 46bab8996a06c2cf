"""Compare two decks, card by card and field by field."""

from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from msgspec import Struct

from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.load.passages import card_texts
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, Card, id_order
from bitcoinlumbus_print.model.findings import NOWHERE, Where
from bitcoinlumbus_print.write.manifest import CardEntry

Fields = dict[str, str]

WRITTEN = (
    "id", "level", "topic", "question", *CHOICE_FIELDS,
    "answer", "also", "explanation", "details", "sources",
)  # fmt: skip
# These follow from other files. Each counts only while the fields beside it stay the same.
_DERIVED = {"level_name": ("level",), "topic_name": ("topic",), "look": ("level", "topic")}
_FIELDS = (*WRITTEN, "qr", *_DERIVED)
# A choice that a card lacks is empty, so that adding or removing it is a change like any other.
_NO_CHOICES = dict.fromkeys(CHOICE_FIELDS, "")
# Stands for the card's own words in the label "card.also".
_GAP = "\ue000"


class CardChange(Struct, frozen=True):
    """A card that differs. `reprint` is false if only the logbook and the site show the change."""

    id: str
    change: Literal["added", "removed", "changed"]
    fields: list[str]
    before: Fields
    after: Fields
    reprint: bool
    where: Where = NOWHERE

    @property
    def answer_changed(self) -> bool:
        """Whether another text is right. A new letter for the same text is no new answer."""
        return self.change == "changed" and right_text(self.before) != right_text(self.after)

    @property
    def reordered(self) -> bool:
        """Whether choices have moved, while the answer is the same."""
        before, after = ([own.get(c) for c in CHOICE_FIELDS] for own in (self.before, self.after))
        moved = "answer" in self.fields or (before != after and set(before) == set(after))
        return self.change == "changed" and moved and not self.answer_changed


def right_text(fields: Fields) -> str:
    return fields.get(fields.get("answer", "").lower(), "")


def deck_fields(
    entries: Iterable[CardEntry], cards: Iterable[Card], studio: Studio
) -> dict[str, Fields]:
    """Return all that a manifest and the card files say of each card, by its id in lower case."""
    deck = {entry.id.lower(): _printed(entry, studio) for entry in entries}
    for card in cards:
        if card.id:
            deck.setdefault(card.id.lower(), {}).update(_written(card))
    return deck


def _written(card: Card) -> Fields:
    keys = {"id": card.id, "level": card.level, "topic": card.topic, "answer": card.answer}
    return {**keys, **_NO_CHOICES, **card_texts(card)}


def _printed(entry: CardEntry, studio: Studio) -> Fields:
    return {
        **_NO_CHOICES,
        **(entry.fields or _fields_of_releases_1_and_2(entry, studio)),
        "id": entry.id,
        "level": entry.level or "",
        "topic": entry.topic or "",
        "qr": entry.qr or "",
        **({"look": entry.look} if entry.look else {}),
    }


def _fields_of_releases_1_and_2(entry: CardEntry, studio: Studio) -> Fields:
    """Name a card's words by their order, which is all that those releases' manifests record."""
    heading = ("topic_name", "level_name", "id")
    front = dict(zip((*heading, "question", *CHOICE_FIELDS), entry.front, strict=False))
    back = dict(zip((*heading, "answer", "right_choice"), entry.back, strict=False))
    # Then come "also", the explanation and the QR code's caption, each only if the card has it.
    rest = list(entry.back[len(back) :])
    if entry.qr:
        rest = rest[:-1]
    prefix, _, suffix = studio.label("card.also", also=_GAP).partition(_GAP)
    is_labeled = any(text.startswith(prefix) and text.endswith(suffix) for text in rest[:1])
    also = ""
    if len(rest) > 1 or (is_labeled and (prefix or suffix)):
        also = rest.pop(0).removeprefix(prefix).removesuffix(suffix)
    return {**front, "answer": back.get("answer", ""), "also": also, "explanation": " ".join(rest)}


def compare_decks(
    old: Mapping[str, Fields],
    new: Mapping[str, Fields],
    cards: Iterable[Card],
    replaced: Collection[str] | None,
) -> list[CardChange]:
    """Return the cards that differ: changed right answers, then changed, added and removed cards.

    `replaced` are the cards that a reprint replaces, or None if the whole deck is printed anew.
    """
    changes = []
    for card in cards:
        before, after = old.get(card.id.lower()), new[card.id.lower()]
        if before is None:
            changes.append(CardChange(card.id, "added", [], {}, after, True, card.where))
            continue
        fields = _differing(before, after)
        if not fields and card.id in (replaced or ()):
            fields = ["labels"]  # Nothing else can have changed what it prints.
        if fields:
            reprint = replaced is None or card.id in replaced
            where = (card.answer if "answer" in fields else card.right_choice).where
            changes.append(CardChange(card.id, "changed", fields, before, after, reprint, where))
    changes += [
        CardChange(before["id"], "removed", [], before, {}, False)
        for key, before in old.items()
        if key not in new
    ]
    kinds = ("changed", "added", "removed")
    return sorted(
        changes, key=lambda own: (not own.answer_changed, kinds.index(own.change), id_order(own.id))
    )


def _differing(before: Fields, after: Fields) -> list[str]:
    """Return the names of the fields that are known on both sides, and differ."""
    names = [name for name in _FIELDS if name in before and before[name] != after[name]]
    return [name for name in names if not set(_DERIVED.get(name, ())) & set(names)]
