"""What an edition's cards have and lack, so that rules and labels say only what is true of them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from bitcoinlumbus_print.model.card import FEWEST_CHOICES, MOST_CHOICES, Card

# How many cards have something. For none it is empty, and so false in a template.
Extent = Literal["all", "some", ""]

_SHIPPED_SUBJECT = "bitcoin"


class DeckFacts(Struct, frozen=True):
    """What templates see as `deck`. The defaults are true of the shipped cards."""

    four_choices: Extent = "all"
    two_choices: Extent = ""
    explanations: Extent = "all"
    details: Extent = "all"
    sources: Extent = "all"
    qr_codes: Extent = "all"
    on_bitcoin: bool = True


FULL_DECK = DeckFacts()


def facts_of(deck: Sequence[Card], *, has_site: bool) -> DeckFacts:
    """Return the facts of these cards. An edition that has none yet is taken to lack nothing."""
    if not deck:
        return FULL_DECK
    texts = (text for c in deck for text in (c.question, c.explanation, c.source_address))
    return DeckFacts(
        four_choices=_extent(len(card.choices) == MOST_CHOICES for card in deck),
        two_choices=_extent(len(card.choices) == FEWEST_CHOICES for card in deck),
        explanations=_extent(card.explanation for card in deck),
        details=_extent(card.details for card in deck),
        sources=_extent(card.sources for card in deck),
        qr_codes=_extent(has_site or card.source_address for card in deck),
        on_bitcoin=any(_SHIPPED_SUBJECT in text.lower() for text in texts),
    )


def _extent(values: Iterable[object]) -> Extent:
    found = set(map(bool, values))
    return "all" if found == {True} else "some" if True in found else ""
