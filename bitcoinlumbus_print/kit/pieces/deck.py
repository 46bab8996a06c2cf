"""Everything that is printed on card stock."""

from msgspec import Struct

from bitcoinlumbus_print.kit.pieces.card import quiz_card
from bitcoinlumbus_print.kit.pieces.covers import cover, shield
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio, once


class Deck(Struct, frozen=True):
    """`code` is the edition code on the shield."""

    quiz: tuple[Piece, ...]
    covers: tuple[Piece, ...]
    shield: Piece
    code: str

    @property
    def cards(self) -> tuple[Piece, ...]:
        return (*self.quiz, *self.covers, self.shield)


@once
def card_pieces(studio: Studio) -> list[Piece]:
    quiz = [quiz_card(studio, card) for card in studio.edition.deck]
    return [*quiz, *(cover(studio, level) for level in studio.game.levels), shield(studio)]


def deck_of(studio: Studio) -> Deck:
    *cards, last = card_pieces(studio)
    count = len(studio.edition.deck)
    return Deck(tuple(cards[:count]), tuple(cards[count:]), last, studio.edition_code)


def cards_proof(studio: Studio) -> list[Piece]:
    """Return the deck without setting the text of the quiz cards on which it surely fits."""
    quiz = [quiz_card(studio, card, proof=True) for card in studio.edition.deck]
    return [*quiz, *card_pieces(studio)[len(quiz) :]]
