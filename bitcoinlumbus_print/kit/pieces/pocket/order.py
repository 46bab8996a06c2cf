"""Put the pocket game's questions in a shuffled order, and their answers in another."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.game import Level

# A glance takes in about so many answers on either side of the one that is looked up.
_NEIGHBORS = 6
# Strides near this share of a list part neighbors best, so only those are tried.
_GOLDEN_SHARE = 0.382
_STRIDES_TRIED, _RINGS_TRIED = 6, 4


class Entry(Struct, frozen=True):
    """A card, with the `number` of its question and that of its answer."""

    card: Card
    number: int
    answer_number: int


class Deck(Struct, frozen=True):
    """A level's entries, in the order of their questions."""

    level: Level
    entries: list[Entry]

    @property
    def by_answer(self) -> list[Entry]:
        return sorted(self.entries, key=lambda entry: entry.answer_number)


def decks_of(cards: Sequence[Card], levels: Sequence[Level]) -> list[Deck]:
    """Number the questions from 1, and the answers from the next hundred: no number is both."""
    decks, first = [], 1
    offset = 100 * math.ceil(len(cards) / 100)
    for level in levels:
        own = _shuffled([card for card in cards if card.level == level.id])
        places = _answer_places(len(own))
        entries = [
            Entry(card, first + at, offset + first + places[at]) for at, card in enumerate(own)
        ]
        decks += [Deck(level, entries)] if own else []
        first += len(own)
    return decks


def _chance(card: Card) -> float:
    """Return a number from 0 to 1 that only the id decides, so a correction moves no card."""
    return int.from_bytes(hashlib.sha256(card.id.encode()).digest()[:4]) / 2**32


def _shuffled(cards: Sequence[Card]) -> list[Card]:
    """Spread each topic over the whole list, and never twice in a row while another is left."""
    by_topic = defaultdict(list)
    for card in sorted(cards, key=_chance):
        by_topic[card.topic].append(card)
    due = {
        card.id: (rank + _chance(card) * len(own) % 1) / len(own)
        for own in by_topic.values()
        for rank, card in enumerate(own)
    }
    waiting = sorted(cards, key=lambda card: due[card.id], reverse=True)
    dealt: list[Card] = []
    while waiting:
        nearest = range(len(waiting) - 1, max(-1, len(waiting) - 1 - _NEIGHBORS), -1)
        others = (at for at in nearest if not dealt or waiting[at].topic != dealt[-1].topic)
        dealt.append(waiting.pop(next(others, -1)))
    return dealt


@lru_cache(maxsize=256)
def _answer_places(count: int) -> tuple[int, ...]:
    """Return the place of each question's answer. Neighbors are of questions far apart."""
    # Even strides through a ring a little larger than the list give more orders to choose from.
    rings = range(max(1, count), count + _RINGS_TRIED)
    orders = (
        [at for step in range(ring) if (at := (count // 2 + step * stride) % ring) < count]
        for ring in rings
        for stride in _likely_strides(ring)
    )
    best = max(orders, key=_parting)
    return tuple(sorted(range(count), key=best.__getitem__))


def _likely_strides(ring: int) -> list[int]:
    strides = [own for own in range(1, ring // 2 + 2) if math.gcd(own, ring) == 1]
    return sorted(strides, key=lambda own: abs(own - _GOLDEN_SHARE * ring))[:_STRIDES_TRIED]


def _parting(order: Sequence[int]) -> list[int]:
    """Return how far apart the questions of neighboring answers are at least, the worst first.

    A near neighbor counts more than a far one. The list is a ring, since it goes on from its top.
    """
    count, partings = len(order), []
    for step in range(1, min(_NEIGHBORS, count // 2) + 1):
        gaps = (abs(a - b) for a, b in zip(order, order[step:], strict=False))
        partings.append(step * min(min(gap, count - gap) for gap in gaps))
    return sorted(partings)
