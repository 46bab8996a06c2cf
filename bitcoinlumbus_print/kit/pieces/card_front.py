"""The front of a quiz card. Nothing on it depends on the answer."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import (
    REST,
    centered_on,
    columns,
    place_in,
    rows,
    stacked_height,
)
from bitcoinlumbus_print.draw.shapes import Box, rectangle
from bitcoinlumbus_print.draw.typeset.lines import SetText, wrap_evenly
from bitcoinlumbus_print.draw.typeset.setter import Style, Texts
from bitcoinlumbus_print.kit.pieces import card_frame as frame
from bitcoinlumbus_print.kit.pieces.card_type import COMFORTABLE, fit_together
from bitcoinlumbus_print.kit.pieces.ornaments import disc, divider
from bitcoinlumbus_print.kit.pieces.studio import Studio, shared
from bitcoinlumbus_print.model.card import FEWEST_CHOICES, MOST_CHOICES, Card

_LETTER_COLUMN = 7.2
_ROW_END = 0.8
_ROW_PADDING = 1.3
_DISC = 4.6
_MIN_ROW = 5.6
# By the number of choices: fewer rows grow taller, so that none seems to be missing.
_ROOMY_ROW = {2: 13.0, 3: 10.4, 4: 8.4}
_MIN_GAP, _ROOMY_GAP = 0.9, 1.4
# Above and below the question together: as a rule, and at the smallest size.
_AIR, _LEAST_AIR = 2.6, 0.5
_FOOT = 1.7
# Two short choices, such as True and False, stand side by side as tiles.
_TILE_HEIGHT, _TILE_GAP, _TILE_PADDING = 19.0, 2.0, 1.5
_TILE_DISC, _BELOW_DISC = 6.0, 1.8
_RULE_HEIGHT = 2.0
_BELOW_RULE = 2.4


def card_front(studio: Studio, card: Card, *, proof: bool) -> Drawing:
    face, colors = frame.blank(studio), studio.colors
    face.place(frame.front_frame(studio, frame.level_or_first(studio, card.level).id))
    face.place(frame.topic_band(studio, frame.topic_or_first(studio, card.topic).id))
    body = rows(frame.zones(studio)[2], REST, _FOOT)[0].inset(frame.PADDING, 0)
    question, *choices = _fit(studio, card, body, proof)
    tiles = _tiles(body, question, choices)
    above, *places = tiles or _arrange(body, question, choices)
    if len(choices) < MOST_CHOICES:
        above = _rule_off(studio, face, above, question)
    face.letter(question, above, colors.ink, "center" if tiles else "left")
    draw_choice = _draw_tile if tiles else _draw_row
    for letter, block, place in zip(card.letters, choices, places, strict=True):
        draw_choice(studio, face, letter, block, place)
    _write_id(studio, face, card)
    return face


def _beside_letter(row: Box) -> Box:
    return columns(row, _LETTER_COLUMN, REST, _ROW_END)[1]


def _row_heights(choices: list[SetText], *, equal: bool) -> list[float]:
    heights = [max(_MIN_ROW, block.height + _ROW_PADDING) for block in choices]
    return [max(heights)] * len(heights) if equal else heights


def _spare(body: Box, question: SetText, heights: list[float]) -> float:
    return body.height - question.height - stacked_height(heights, _MIN_GAP)


def _fit(studio: Studio, card: Card, body: Box, proof: bool) -> list[SetText]:
    """Set the question and the choices as large as they fit, with every choice in one size."""
    choice_width = _beside_letter(body).width

    def attempt(texts: Texts, head: Style, text: Style, last: bool) -> tuple[list[SetText], bool]:
        question = wrap_evenly(texts[0], head.size, head.leading, body.width)
        choices = [wrap_evenly(words, text.size, text.leading, choice_width) for words in texts[1:]]
        # One taller row draws the eye, so unequal rows are the last resort before small type.
        heights = _row_heights(choices, equal=head.size > COMFORTABLE and not last)
        air = _LEAST_AIR if last else _AIR
        return [question, *choices], _spare(body, question, heights) >= air

    texts = [card.question, *card.choices]
    return fit_together(studio, "The front", ("question", "choice"), texts, attempt, proof=proof)


def _arrange(body: Box, question: SetText, choices: list[SetText]) -> list[Box]:
    """Return the question's place and the rows. Spare room goes to the rows, then the gaps."""
    heights = _row_heights(choices, equal=True)
    if _spare(body, question, heights) < _AIR:
        heights = _row_heights(choices, equal=False)
    share = max(0, _spare(body, question, heights) - 2 * _AIR) / len(heights)
    roomy = _ROOMY_ROW[len(choices)] * _tallness(body)
    growth = min(0.8 * share, max(0, roomy - max(heights)))
    heights = [height + growth for height in heights]
    gap = min(_ROOMY_GAP, _MIN_GAP + share - growth)
    above, below = rows(body, REST, stacked_height(heights, gap))
    return [above, *rows(below, *heights, gap=gap)]


def _tallness(body: Box) -> float:
    """Return how much taller than usual the choices may be, on a slender card."""
    return max(1, body.height / body.width / 1.2)


def _tiles(body: Box, question: SetText, choices: list[SetText]) -> list[Box]:
    """Return the places of the question and two tiles, or none if the choices need rows."""
    above, below = rows(body, REST, _TILE_HEIGHT * _tallness(body))
    tiles = columns(below, REST, REST, gap=_TILE_GAP)
    room = tiles[0].inset(_TILE_PADDING)
    words_height = room.height - _TILE_DISC - _BELOW_DISC
    fit = all(
        len(block.lines) == 1 and block.width <= room.width and block.height <= words_height
        for block in choices
    )
    suits = len(choices) == FEWEST_CHOICES and fit and question.height + _AIR <= above.height
    return [above, *tiles] if suits else []


def _rule_off(studio: Studio, face: Drawing, above: Box, question: SetText) -> Box:
    """Draw a rule above the choices if there is room to spare, and return the question's place."""
    place, rule, _ = rows(above, REST, _RULE_HEIGHT, _BELOW_RULE)
    if place.height < question.height + 2 * _AIR:
        return above
    divider(face, rule.center, rule.width, studio.colors.wave, studio.colors.orange)
    return place


def _draw_row(studio: Studio, face: Drawing, letter: str, block: SetText, place: Box) -> None:
    face.place(_choice_row(studio, letter, place.width, round(place.height, 2)), place.x, place.y)
    face.letter(block, _beside_letter(place), studio.colors.ink)


def _draw_tile(studio: Studio, face: Drawing, letter: str, block: SetText, place: Box) -> None:
    _plate(studio, face, place)
    _, mark, _, words, _ = rows(place, REST, _TILE_DISC, _BELOW_DISC, block.height, REST)
    place_in(face, disc(studio, letter, _TILE_DISC, studio.colors.ink), mark)
    face.letter(block, words, studio.colors.ink, "center")


@shared
def _choice_row(studio: Studio, letter: str, width: float, height: float) -> Drawing:
    row = Drawing(width, height)
    _plate(studio, row, row.box)
    mark = columns(row.box, _LETTER_COLUMN)[0]
    place_in(row, disc(studio, letter, _DISC, studio.colors.ink), mark)
    return row


def _plate(studio: Studio, drawing: Drawing, box: Box) -> None:
    hairline = studio.color(studio.finish.hairline)
    drawing.paint(rectangle(box, 1.4), studio.colors.white, hairline, 0.2)


def _write_id(studio: Studio, face: Drawing, card: Card) -> None:
    _, place, emblem = frame.water_places(studio)
    words = Drawing(face.width, face.height)
    block = studio.write(words, card.id, place, "card_id", studio.colors.on_night, "right")
    if not studio.finish.colored_fields:
        behind = columns(place, REST, block.width)[1].inset(-0.8, 0)
        frame.clear_plate(studio, face, behind, block.height)
    face.place(words)
    face.set_marks.append(centered_on(emblem, *frame.SET_MARK))
