"""The teacher's answer key: every question and its answer, by topic."""

from collections.abc import Callable

from msgspec.structs import replace

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.flow import Slab, column_width
from bitcoinlumbus_print.draw.layout import REST, columns
from bitcoinlumbus_print.draw.shapes import Box, rectangle
from bitcoinlumbus_print.kit.pieces import booklet
from bitcoinlumbus_print.kit.pieces.booklet import text_slabs
from bitcoinlumbus_print.kit.pieces.card_frame import level_or_first
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.game import Topic
from bitcoinlumbus_print.model.rulebook import Span
from bitcoinlumbus_print.model.text import Text

_SYMBOL_COLUMN = 5.0


def key_pieces(studio: Studio) -> list[Piece]:
    words: list[str] = [studio.game.title]
    for topic, cards in _by_topic(studio):
        words += [topic.name, studio.look_of(studio.look.topics[topic.id])]
        words += [
            text
            for card in cards
            for text in (card.id, card.level, card.question, _answer(studio, card))
        ]
    meaning = Meaning((tuple(words),), size=(studio.sizes.print_scale,))
    return [Piece("key", meaning, lambda: _pages(studio, lambda _: True))]


def key_proof(studio: Studio) -> list[Piece]:
    """Return a key with every heading, but only the entries that may raise a finding."""
    style = studio.style("key_text")
    width = column_width(booklet.text_box(studio, framed=False).width) - _SYMBOL_COLUMN
    foot_fits = booklet.foot_surely_fits(studio, "rules.foot", ["page", "pages"])

    def is_doubtful(card: Card) -> bool:
        asked = f"{card.id} {card.question}"
        return not (
            foot_fits
            and booklet.surely_sets_in(studio, asked, style, ("strong", style.face), width)
            and booklet.surely_sets_in(studio, _answer(studio, card), style, ("strong",), width)
        )

    return [Piece("key", Meaning(), lambda: _pages(studio, is_doubtful))]


def _by_topic(studio: Studio) -> list[tuple[Topic, list[Card]]]:
    deck = studio.edition.deck
    topics = (
        (topic, [card for card in deck if card.topic == topic.id]) for topic in studio.game.topics
    )
    return [(topic, cards) for topic, cards in topics if cards]


def _answer(studio: Studio, card: Card) -> Text:
    also = f" ({studio.label('card.also', also=card.also)})" if card.also else ""
    return Text(f"{card.answer}:\xa0{card.right_choice}{also}", card.right_choice.where)


def _pages(studio: Studio, is_listed: Callable[[Card], bool]) -> list[Drawing]:
    with studio.enlarging(studio.sizes.print_scale) as finish:
        width = booklet.text_box(studio, framed=False).width
        slabs = [booklet.masthead(studio, studio.label("part.key"), "lighthouse", width)]
        for topic, cards in _by_topic(studio):
            slabs.append(_topic_head(studio, topic, column_width(width)))
            for card in filter(is_listed, cards):
                slabs += _entry(studio, card, column_width(width))
        pages = booklet.bind(studio, slabs, booklet.page_number, framed=False)
        return [finish(page) for page in pages]


def _topic_head(studio: Studio, topic: Topic, width: float) -> Slab:
    head, look = Drawing(width, 6.4), studio.look.topics[topic.id]
    paint = studio.paint_for(look.color)
    head.paint(rectangle(head.box, 1), paint.fill, studio.colors.ink, 0.15)
    symbol, name = columns(head.box, 8, REST)
    studio.symbol(head, look.symbol, symbol.center, 4.6, paint.ink)
    studio.write(head, topic.name, name, "heading", paint.ink)
    return Slab(head, 3.4, keep_with_next=True, bookmark=topic.name)


def _entry(studio: Studio, card: Card, width: float) -> list[Slab]:
    face, setter = studio.style("key_text").face, studio.setter
    spans = [Span(Text(f"{card.id} ", card.id.where), "strong"), Span(card.question, face)]
    asked = text_slabs(
        studio, setter.measure_spans(spans), "key_text", width, indent=_SYMBOL_COLUMN, keep=True
    )
    answer = setter.measure(_answer(studio, card), "strong")
    answered = text_slabs(
        studio, answer, "key_text", width, indent=_SYMBOL_COLUMN, color=studio.colors.rust
    )
    first, level = asked[0].drawing, studio.look.levels[level_or_first(studio, card.level).id]
    center = Box(0, 0, _SYMBOL_COLUMN - 1, first.height).center
    studio.symbol(first, level.symbol, center, 3.2, studio.colors.muted)
    return [replace(asked[0], space_before=1.3), *asked[1:], *answered]
