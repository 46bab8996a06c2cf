"""A quiz card: question and choices on the front; solution and QR code on the back."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.kit.pieces import card_frame as frame
from bitcoinlumbus_print.kit.pieces.card_back import card_back
from bitcoinlumbus_print.kit.pieces.card_front import card_front
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.card import CHOICE_FIELDS, Card
from bitcoinlumbus_print.model.text import Text


def quiz_card(
    studio: Studio, card: Card, address: Text | None = None, *, proof: bool = False
) -> Piece:
    """Return the card as a piece. A `proof` raises the same findings, but cannot be painted."""
    level = frame.level_or_first(studio, card.level)
    topic = frame.topic_or_first(studio, card.topic)
    address = studio.edition.qr_address(card) if address is None else address
    caption_key = "card.scan_site" if studio.game.base_url else "card.scan_source"
    caption = studio.label(caption_key) if address else Text()
    also = Text(studio.label("card.also", also=card.also), card.also.where) if card.also else Text()
    common = (topic.name, level.name, card.id)
    solution = (card.answer, card.right_choice, also, card.explanation, caption)
    looks = (studio.look.topics[topic.id], studio.look.levels[level.id])
    meaning = Meaning(
        words=((*common, card.question, *card.choices), (*common, *filter(None, solution))),
        address=address or None,
        looks=(studio.look_of(looks[0]), studio.look_of(looks[1])),
        size=studio.sizes.card,
    )

    def draw() -> list[Drawing]:
        with studio.enlarging(studio.sizes.card_scale) as finish:
            return [
                finish(card_front(studio, card, proof=proof)),
                finish(card_back(studio, card, also, address, caption, proof=proof)),
            ]

    fields = {
        "topic_name": topic.name,
        "level_name": level.name,
        "question": card.question,
        **dict(zip(CHOICE_FIELDS, card.choices, strict=True)),
        "answer": card.answer,
        "also": card.also,
        "explanation": card.explanation,
    }
    return Piece(card.id, meaning, draw, kind="quiz", level=level.id, topic=topic.id, fields=fields)
