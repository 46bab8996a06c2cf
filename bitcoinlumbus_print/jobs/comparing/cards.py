"""Two decks in, the cards that differ out, field by field."""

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
_FRONT = ("topic_name", "level_name", "id", "question", *CHOICE_FIELDS)
# Stands for the card's own words in the label "card.also".
_GAP = "\ue000"


class CardChange(Struct, frozen=True):
    """`reprint` is false for a change that only the logbook and the site show."""

    id: str
    change: Literal["added", "removed", "changed"]
    fields: list[str]
    before: Fields
    after: Fields
    reprint: bool
    where: Where = NOWHERE

    @property
    def answer_changed(self) -> bool:
        """Another text is right. A new letter for the same text is no new answer."""
        return self.change == "changed" and right_text(self.before) != right_text(self.after)

    @property
    def reordered(self) -> bool:
        """Choices have moved, and the answer is the same."""
        before, after = ([own.get(c) for c in CHOICE_FIELDS] for own in (self.before, self.after))
        moved = "answer" in self.fields or (before != after and set(before) == set(after))
        return self.change == "changed" and moved and not self.answer_changed


def right_text(fields: Fields) -> str:
    return fields.get(fields.get("answer", "").lower(), "")


def deck_fields(
    entries: Iterable[CardEntry], cards: Iterable[Card], studio: Studio
) -> dict[str, Fields]:
    """By id in lower case: all that a manifest, the card files or both say of each card."""
    around_also = studio.label("card.also", also=_GAP).partition(_GAP)[::2]
    deck = {entry.id.lower(): _printed(entry, *around_also) for entry in entries}
    for card in cards:
        if card.id:
            deck.setdefault(card.id.lower(), {}).update(_written(card))
    return deck


def _written(card: Card) -> Fields:
    keys = {"id": card.id, "level": card.level, "topic": card.topic, "answer": card.answer}
    return {**keys, **card_texts(card)}


def _printed(entry: CardEntry, before_also: str, after_also: str) -> Fields:
    """A back ends in up to three texts: what else is right, the explanation, the code's caption."""
    answer, _right_choice, *rest = entry.back[3:] if len(entry.back) > 4 else ("", "")
    rest = rest[:-1] if entry.qr else rest
    first = rest[0] if rest else ""
    is_labeled = first.startswith(before_also) and first.endswith(after_also)
    has_also = len(rest) > 1 or (is_labeled and bool(before_also or after_also))
    also = rest.pop(0).removeprefix(before_also).removesuffix(after_also) if has_also else ""
    return {
        **dict(zip(_FRONT, entry.front, strict=False)),
        "id": entry.id,
        "level": entry.level or "",
        "topic": entry.topic or "",
        "answer": answer,
        "also": also,
        "explanation": " ".join(rest),
        "qr": entry.qr or "",
        **({"look": entry.look} if entry.look else {}),
    }


def compare_decks(
    old: Mapping[str, Fields],
    new: Mapping[str, Fields],
    cards: Iterable[Card],
    replaced: Collection[str] | None,
) -> list[CardChange]:
    """Changed right answers first; then changed, added and removed cards.

    `replaced` are the cards that a reprint replaces. None is a whole new deck.
    """
    changes = []
    for card in cards:
        before, after = old.get(card.id.lower()), new[card.id.lower()]
        is_replaced = card.id in (replaced or ())
        if before is None:
            changes.append(CardChange(card.id, "added", [], {}, after, True, card.where))
        elif fields := _differing(before, after) or ["labels"] * is_replaced:
            reprint = is_replaced or replaced is None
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
    """Of the fields that are known on both sides."""
    names = [name for name in _FIELDS if name in before and before[name] != after[name]]
    return [name for name in names if not set(_DERIVED.get(name, ())) & set(names)]
