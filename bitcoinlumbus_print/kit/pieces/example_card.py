"""The card that the rulebook shows. It is in no deck, so it gives nothing away."""

from bitcoinlumbus_print.kit.pieces.card import quiz_card
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio, once
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, Card
from bitcoinlumbus_print.model.findings import NOWHERE
from bitcoinlumbus_print.model.text import Text

_FIELDS = ("question", *CHOICE_FIELDS, "explanation")
# For an edition in a language that has no words for the example.
_WORDLESS = ("3 + 4 = ?", "6", "7", "8", "12", "3 + 4 = 7")


@once
def example_card(studio: Studio) -> Piece:
    game = studio.game
    worded = studio.edition.has_own_words("example.question")
    question, *choices, explanation = (
        [studio.label(f"example.{field}") for field in _FIELDS] if worded else map(Text, _WORDLESS)
    )
    level, topic = Text(game.levels[0].id), Text(game.topics[0].id)
    card = Card(
        Text("000"),
        level,
        topic,
        question,
        tuple(choices),
        Text("B"),
        explanation,
        Text(),
        (),
        NOWHERE,
    )
    # It has no page and no source, so its code opens the site, or else only spells the title.
    has_codes = any(map(studio.edition.qr_address, studio.edition.deck))
    return quiz_card(studio, card, Text((game.base_url or game.title[:40]) if has_codes else ""))
