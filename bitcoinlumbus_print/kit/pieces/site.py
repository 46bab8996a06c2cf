"""The site as a part of the kit: what it states."""

import re

from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece, digest
from bitcoinlumbus_print.kit.pieces.studio import Studio

_ASKS_ABOUT_THE_DECK = re.compile(r"\{[^}]*\bdeck\.\w")


def site_pieces(studio: Studio) -> list[Piece]:
    """Return one piece for what the site states beyond the printed parts that it offers."""
    edition = studio.edition
    # A label that asks about the deck counts by what it says of this one. One that the language
    # lacks is not filled in, which would count it as printed.
    labels = [
        studio.label(key)
        if _ASKS_ABOUT_THE_DECK.search(text) and edition.has_own_words(key)
        else text
        for key, text in edition.label_sources.items()
        if key.startswith("site.")
    ]
    pages = [
        digest([card.id, card.retired, card.details, [(s.title, s.url) for s in card.sources]])
        for card in edition.cards
    ]
    return [Piece("site", Meaning((tuple(labels), tuple(pages))), list)]
