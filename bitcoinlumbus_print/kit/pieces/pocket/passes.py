"""A player's Pass on the table sheet: boxes to tick, and a Learning Harbor to write in."""

import math
from collections.abc import Sequence

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, columns, rows
from bitcoinlumbus_print.draw.shapes import Box, line, rectangle
from bitcoinlumbus_print.kit.pieces.ornaments import badge
from bitcoinlumbus_print.kit.pieces.pocket.page import TICK_BOX, set_text, tick_box
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.game import Topic
from bitcoinlumbus_print.model.layout import Badge, LevelLook

# The height of a Learning Harbor, in which numbers are written.
LEAST_HARBOR, MOST_HARBOR = 8.4, 14.0
_LINE = 6.6
_TOPIC_ROW = 7.2
_NAMES_WIDTH = 21.0
_BADGE, _SMALL_BADGE = 6.2, 5.0
_SPACE = 1.1
_BETWEEN_GROUPS = 4.0
_LEAST_NAME_LINE = 25.0

# A heading, and a symbol for each box after it.
Group = tuple[str, Sequence[Badge | LevelLook]]


def pocket_pass(studio: Studio, ship: Badge, width: float, harbor: float) -> Drawing:
    """Draw a Pass. A number written under a topic's symbol notes the question and its topic."""
    colors, topics = studio.colors, studio.game.topics
    head = _head(studio, ship, width)
    fitting = max(1, int((width - _NAMES_WIDTH) // _topic_width(studio)))
    bands = math.ceil(len(topics) / fitting)
    across = math.ceil(len(topics) / bands)
    band_height = _TOPIC_ROW + max(LEAST_HARBOR, harbor / bands)
    drawing = Drawing(width, head.height + bands * band_height)
    top, *below = rows(drawing.box, head.height, *[band_height] * bands)
    drawing.paint(rectangle(drawing.box, 1.2), colors.white)
    drawing.paint(rectangle(top, 1.2, 0), colors.parchment)
    drawing.place(head)
    for first, band in zip(range(0, len(topics), across), below, strict=False):
        _topic_band(studio, drawing, band, topics[first : first + across], across)
    drawing.stroke(rectangle(drawing.box, 1.2), colors.ink, 0.35)
    return drawing


def _topic_width(studio: Studio) -> float:
    boxes = studio.game.markers.max_per_topic
    return _BADGE + boxes * (TICK_BOX + _SPACE) + 2 * _SPACE


def _head(studio: Studio, ship: Badge, width: float) -> Drawing:
    """Draw the line for the player's name, then the bonus markers and the seals."""
    game, colors, head = studio.game, studio.colors, Drawing(width, _LINE)
    groups: list[Group] = [
        (studio.label("pocket.bonus"), [studio.layout.bonus] * game.markers.max_bonus),
        (studio.label("pocket.seals"), [studio.look.levels[level.id] for level in game.seals]),
    ]
    items = [item for group in groups for item in _group_items(studio, group, width)]
    title = set_text(studio, studio.label("pocket.name"), "pocket_name", width - 2 * _LINE)
    badge(studio, head, ship.symbol, ship.color, (_LINE / 2 + 0.6, _LINE / 2), _SMALL_BADGE + 0.4)
    head.letter(title, Box(_LINE + 1.2, 0, title.width, _LINE), colors.ink)
    start, end = _LINE + title.width + 2.4, width - sum(item.width for item in items) - _SPACE
    x, y = end, 0.0
    if end - start < _LEAST_NAME_LINE:
        x, y, end = 0.0, _LINE, width - 2 * _SPACE
    head.stroke(line((start, _LINE - 1.4), (end, _LINE - 1.4)), colors.muted, 0.25, (0, 0.9))
    for item in items:
        if x + item.width > width:
            x, y = 0.0, y + _LINE
        head.place(item, x, y)
        x, head.height = x + item.width, y + _LINE
    return head


def _group_items(studio: Studio, group: Group, width: float) -> list[Drawing]:
    heading, looks = group
    if not looks:
        return []
    block = set_text(studio, heading, "pocket_note", width - _BETWEEN_GROUPS)
    items = [Drawing(_BETWEEN_GROUPS + block.width + _SPACE, _LINE)]
    items[0].letter(block, Box(_BETWEEN_GROUPS, 0, block.width, _LINE), studio.colors.ink)
    for look in looks:
        item = Drawing(_SMALL_BADGE + TICK_BOX + 2.4 * _SPACE, _LINE)
        _, symbol, box, _ = columns(item.box, REST, _SMALL_BADGE, TICK_BOX + _SPACE, REST)
        badge(studio, item, look.symbol, look.color, symbol.center, _SMALL_BADGE)
        tick_box(studio, item, box.moved(_SPACE / 2, 0).center)
        items.append(item)
    return items


def _topic_band(
    studio: Studio, drawing: Drawing, band: Box, topics: Sequence[Topic], across: int
) -> None:
    colors = studio.colors
    names, *cells = columns(band, _NAMES_WIDTH, *[REST] * across)
    markers, harbor = rows(names.inset(_SPACE, 0), _TOPIC_ROW, REST)
    water = rows(band, _TOPIC_ROW, REST)[1]
    drawing.paint(rectangle(water, 0, 1.2), colors.shallows)
    drawing.stroke(line((band.x, band.y), (band.right, band.y)), colors.ink, 0.2)
    drawing.stroke(line((water.x, water.y), (water.right, water.y)), colors.teal, 0.2, (0.8, 0.8))
    studio.write(drawing, studio.label("pocket.markers"), markers, "pocket_note")
    studio.write(drawing, studio.label("pocket.harbor_name"), harbor, "pocket_note")
    for topic, cell in zip(topics, cells, strict=False):
        drawing.stroke(line((cell.x, cell.y), (cell.x, cell.bottom)), colors.teal, 0.15)
        _topic_cell(studio, drawing, rows(cell, _TOPIC_ROW, REST)[0], topic)


def _topic_cell(studio: Studio, drawing: Drawing, cell: Box, topic: Topic) -> None:
    """Draw a topic's symbol and its boxes, with its name between them where there is room."""
    look, boxes = studio.look.topics[topic.id], studio.game.markers.max_per_topic
    length = studio.setter.length(topic.name, studio.style("pocket_name")) + 2 * _SPACE
    longest = max(
        studio.setter.length(own.name, studio.style("pocket_name")) for own in studio.game.topics
    )
    is_named = _topic_width(studio) + longest + 2 * _SPACE <= cell.width
    sizes = [_BADGE, length if is_named else 0, *[TICK_BOX + _SPACE] * boxes]
    _, symbol, name, *places, _ = columns(cell, REST, *sizes, REST)
    badge(studio, drawing, look.symbol, look.color, symbol.center, _BADGE)
    if is_named:
        studio.write(drawing, topic.name, name, "pocket_name", align="center")
    for place in places:
        tick_box(studio, drawing, place.moved(_SPACE / 2, 0).center)
