"""The taster: a pocket game of a few pages, with enough of the best cards for one game."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from bitcoinlumbus_print.check.play.forecast import cards_needed
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.pocket.game import pocket_pages
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.edition import Edition

MOST_PAGES = 6
# More cards than those pages could ever hold.
_MOST_EXTRAS = 100


def taster_pieces(studio: Studio) -> list[Piece]:
    """Return the taster with as many cards as its pages hold, or nothing if a game needs more."""
    needed, others = _ranked(studio.edition)

    def piece(extra: int) -> Piece:
        cards = [*needed, *others[:extra]]
        is_whole = len(cards) == len(studio.edition.deck)
        title = (
            studio.label("pocket.title")
            if is_whole
            else studio.label("pocket.taster", questions=len(cards))
        )
        return Piece("taster", Meaning(), lambda: pocket_pages(studio, cards, title))

    extras = range(min(len(others), _MOST_EXTRAS) + 1)
    too_many = bisect_left(extras, True, key=lambda extra: len(piece(extra).faces) > MOST_PAGES)
    return [piece(too_many - 1)] if too_many else []


def _ranked(edition: Edition) -> tuple[list[Card], list[Card]]:
    """Return the cards that one game needs, and the others in the order in which they are added."""
    wanted = cards_needed(edition.true_game, edition.counts)
    needed, others = [], []
    for level in edition.game.levels:
        best = _best_first(edition, [card for card in edition.deck if card.level == level.id])
        count = max(1, wanted[level.id])
        needed += best[:count]
        others += list(enumerate(best))[count:]
    # The shortest list grows first: real players may stay with an easy deck for longer.
    return needed, [card for _, card in sorted(others, key=lambda ranked: ranked[0])]


def _best_first(edition: Edition, cards: Sequence[Card]) -> list[Card]:
    """Rank a level's cards: one of each topic before a second, and the listed ones first.

    Of the others, those come first that have an explanation, waive nothing and are short.
    """
    listed = {card_id.lower(): rank for rank, card_id in enumerate(edition.taster_ids)}

    def merit(card: Card) -> tuple[int, bool, int, int]:
        length = len(card.question) + sum(map(len, card.choices))
        return (
            listed.get(card.id.lower(), len(listed)),
            not card.explanation,
            len(card.waive),
            length,
        )

    seen, ranked = Counter[str](), []
    for card in sorted(cards, key=merit):
        ranked.append((seen[card.topic], card))
        seen[card.topic] += 1
    return [card for _, card in sorted(ranked, key=lambda pair: pair[0])]
