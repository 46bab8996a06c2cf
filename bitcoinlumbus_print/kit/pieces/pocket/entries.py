"""One question and one answer of the pocket game, each a block that is never split."""

from bitcoinlumbus_print.draw.drawing import Drawing, Region
from bitcoinlumbus_print.draw.shapes import Box, line, polygon
from bitcoinlumbus_print.kit.pieces.card_frame import topic_or_first
from bitcoinlumbus_print.kit.pieces.ornaments import badge
from bitcoinlumbus_print.kit.pieces.pocket.order import Entry
from bitcoinlumbus_print.kit.pieces.pocket.page import (
    TICK_BOX,
    from_top,
    set_spans,
    set_text,
    tick_box,
)
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.card import Card
from bitcoinlumbus_print.model.rulebook import Face, Span
from bitcoinlumbus_print.model.text import Text

_BESIDE_NUMBER = 1.2
_BADGE = 5.6
_AFTER_LETTER, _BETWEEN_CHOICES = 0.7, 2.4
_ARROW = 3.0
# Above and below the text, between it and the rules that part the entries.
_AIR = 0.75


def number_width(studio: Studio, highest: int) -> float:
    return studio.setter.length("0" * len(str(highest)), studio.style("pocket_number")) + 0.2


def question_block(studio: Studio, entry: Entry, width: float, numbers: float) -> Drawing:
    """Draw a question in bold, and its choices on lines of their own, so they can be left out."""
    card, colors, block = entry.card, studio.colors, Drawing(width, 0)
    topic = topic_or_first(studio, card.topic)
    left = TICK_BOX + numbers + 2 * _BESIDE_NUMBER
    room = width - left
    named = [_span(topic.name, "italic", "{} · ")] if studio.game.topics[1:] else []
    asked = set_spans(studio, [*named, Span(card.question, "strong")], room)
    below = from_top(block, asked, left, _AIR, room, colors.ink)
    last_line = _choices(studio, block, card, Box(left, below, room, 0))
    pointer = _pointer(studio, block, entry, last_line)
    block.height = max(pointer.bottom, _AIR + pointer.height + _BADGE + 0.6) + _AIR

    first = Box(TICK_BOX + 0.6, _AIR, numbers + 0.6, pointer.height)
    tick_box(studio, block, (TICK_BOX / 2 + 0.2, first.center[1]), TICK_BOX - 0.4)
    block.letter(
        set_text(studio, str(entry.number), "pocket_number", first.width),
        first,
        colors.ink,
        "right",
    )
    look = studio.look.topics[topic.id]
    badge(
        studio,
        block,
        look.symbol,
        look.color,
        (left / 2 - 0.3, first.bottom + _BADGE / 2 + 0.5),
        _BADGE,
    )
    _rule_below(studio, block)
    choices = (
        f"{letter}) {choice}" for letter, choice in zip(card.letters, card.choices, strict=True)
    )
    block.regions += [
        Region("question", card.id, Box(left, 0, room, block.height), (card.question, *choices)),
        Region("pointer", card.id, pointer, answer_words(card)),
    ]
    return block


def _choices(studio: Studio, block: Drawing, card: Card, room: Box) -> Box:
    """Set whole choices side by side as far as they fit. Return what is left of the last line."""
    x, y, height = room.x, room.y, 0.0
    for letter, choice in zip(card.letters, card.choices, strict=True):
        mark = set_text(studio, f"{letter})", "pocket_number", room.width)
        indent = mark.width + _AFTER_LETTER
        text = set_text(studio, choice, "pocket_text", room.width - indent)
        if x > room.x and (text.lines[1:] or x + indent + text.width > room.right):
            x, y = room.x, y + height
        from_top(block, mark, x, y, mark.width, studio.colors.teal)
        from_top(block, text, x + indent, y, text.width, studio.colors.ink)
        height = text.height / max(1, len(text.lines))
        y += text.height - height
        x += indent + text.width + _BETWEEN_CHOICES
    return Box(x, y, room.right - x, height)


def _pointer(studio: Studio, block: Drawing, entry: Entry, rest: Box) -> Box:
    """Put an arrow and the answer's number at the end of the last line, or else below it."""
    number = set_text(studio, str(entry.answer_number), "pocket_number", block.width)
    place = Box(block.width - number.width - 0.1, rest.y, number.width + 0.1, rest.height)
    if rest.width < number.width + _ARROW:
        place = place.moved(0, rest.height)
    x, y = place.x - _ARROW, place.center[1]
    block.paint(polygon((x, y - 1.1), (x + 2.3, y), (x, y + 1.1), (x + 0.6, y)), studio.colors.rust)
    block.letter(number, place, studio.colors.rust, "right")
    return place


def answer_words(card: Card) -> tuple[str, ...]:
    return (f"{card.answer}) {card.right_choice}", card.also, card.explanation, card.id)


def answer_block(studio: Studio, entry: Entry, width: float, numbers: float) -> Drawing:
    """Draw an answer. It does not name its question, so a glance at it gives none away."""
    card, colors, block = entry.card, studio.colors, Drawing(width, 0)
    left = numbers + 2 * _BESIDE_NUMBER
    # Only the letter is bold: a bold answer would catch the eye that looks for its neighbor.
    spans = [Span(Text(f"{card.answer})\xa0"), "strong"), _span(card.right_choice, "text", "{} · ")]
    if card.also:
        spans.append(_span(studio.label("card.also", also=card.also), "italic", "({}) "))
    spans += [_span(card.explanation, "text", "{} "), Span(card.id, "italic")]
    text = set_spans(studio, spans, width - left)
    block.height = from_top(block, text, left, _AIR, width - left, colors.ink) + _AIR
    first = Box(0, _AIR, numbers + _BESIDE_NUMBER, text.height / len(text.lines))
    block.letter(
        set_text(studio, str(entry.answer_number), "pocket_number", first.width), first, colors.rust
    )
    _rule_below(studio, block)
    name = str(entry.answer_number)
    whole = Box(left, 0, width - left, block.height)
    block.regions += [Region("answer", name, whole), Region("number", name, first)]
    return block


def _span(text: Text, face: Face, pattern: str) -> Span:
    """Return a text amid the signs of a pattern, which still knows where it was written."""
    return Span(Text(pattern.format(text), text.where), face)


def _rule_below(studio: Studio, block: Drawing) -> None:
    block.stroke(line((0, block.height), (block.width, block.height)), studio.colors.wave, 0.15)
