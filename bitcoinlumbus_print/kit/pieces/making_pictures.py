"""The rulebook's pictures of printing and gluing. No language mirrors them."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, columns, rows, side_by_side
from bitcoinlumbus_print.draw.shapes import Box, Outline, line, lines, polygon, rectangle
from bitcoinlumbus_print.kit.pieces import tokens
from bitcoinlumbus_print.kit.pieces.board import board
from bitcoinlumbus_print.kit.pieces.card_format import BORDER
from bitcoinlumbus_print.kit.pieces.card_frame import blank, topic_band
from bitcoinlumbus_print.kit.pieces.studio import Studio

_THUMBNAIL_WIDTH = 15.0
_ACROSS = 3
_MARGIN = 2.5
# How far a folded sheet still stands open.
_GAPE = 5.0


def duplex(studio: Studio, _width: float) -> Drawing:
    """Draw a sheet of fronts, and the same sheet turned left to right."""
    front = _sheet(studio, studio.colors.parchment, 1)
    back = _sheet(studio, studio.colors.shallows, -1)
    scene = side_by_side([front, _turning_arrow(studio, 26), back], 4)
    scene.finished = True
    return scene


def fold(studio: Studio, _width: float) -> Drawing:
    """Draw a sheet with its backs upside down below the fold line, and the same sheet folded."""
    colors = studio.colors
    fronts = side_by_side([_thumbnail(studio, n, colors.parchment) for n in range(_ACROSS)], 0)
    half = fronts.box.inset(-_MARGIN).moved(_MARGIN, _MARGIN)
    flat = Drawing(half.width, 2 * half.height)
    flat.paint(rectangle(flat.box), colors.white, colors.muted)
    flat.place(fronts, _MARGIN, _MARGIN)
    for index in range(_ACROSS):
        back = _thumbnail(studio, index, colors.shallows)
        flat.place(back, _MARGIN + index * back.width, half.bottom + _MARGIN, turn=180)
    crease = line((0, half.bottom), (half.right, half.bottom))
    flat.stroke(crease, colors.rust, 0.45, (1.6, 1.2))
    # The lower half has swung up behind the upper, and shows its glue.
    folded = Drawing(half.width + _GAPE, half.height + _GAPE)
    top, foot = _GAPE, folded.height
    behind = polygon((0, foot), (_GAPE, 0), (folded.width, 0), (half.width, foot))
    folded.paint(behind, colors.sand, colors.muted)
    folded.paint(rectangle(half.moved(0, top)), colors.white, colors.muted)
    folded.place(fronts, _MARGIN, top + _MARGIN)
    folded.stroke(line((0, foot), (half.width, foot)), colors.rust, 0.45)
    scene = side_by_side([flat, _turning_arrow(studio, 20), folded], 4)
    scene.finished = True
    return scene


def _turning_arrow(studio: Studio, width: float) -> Drawing:
    arrow, end = Drawing(width, 12), width - 1
    arc: Outline = [("m", (1, 10)), ("c", (6, 1, width - 6, 1, end, 10))]
    head = line((end - 3.8, 8.6), (end, 10), (end + 0.4, 6))
    arrow.stroke(arc + head, studio.colors.rust, 0.7)
    return arrow


def _thumbnail(studio: Studio, index: int, fill: str) -> Drawing:
    """Draw a small card that has only its topic's band and a number."""
    card, topics = blank(studio), studio.game.topics
    scale = _THUMBNAIL_WIDTH / card.width
    small = Drawing(_THUMBNAIL_WIDTH, card.height * scale)
    small.paint(rectangle(small.box.inset(BORDER * scale), 0.5), fill, studio.colors.ink, 0.1)
    small.place(topic_band(studio, topics[index % len(topics)].id), scale=scale)
    studio.write(small, str(index + 1), small.box.moved(0, 1), "chapter", align="center")
    return small


def _sheet(studio: Studio, fill: str, direction: int) -> Drawing:
    cards = [_thumbnail(studio, index, fill) for index in range(2 * _ACROSS)]
    sheet = Drawing(_ACROSS * cards[0].width + 2 * _MARGIN, 2 * (cards[0].height + _MARGIN))
    sheet.paint(rectangle(sheet.box), studio.colors.white, studio.colors.muted)
    places = [
        box
        for row in rows(sheet.box.inset(_MARGIN), REST, REST)
        for box in columns(row, *[REST] * _ACROSS)[::direction]
    ]
    for card, box in zip(cards, places, strict=True):
        sheet.place(card, box.x, box.y)
    return sheet


def assembly(studio: Studio, _width: float) -> Drawing:
    """Draw the right half of the board on its way onto the tab, and a ship being folded."""
    colors, scene = studio.colors, Drawing(86, 27, finished=True)
    chart, scale = board(studio), 0.104
    half = Box(0, 0.5, chart.width * scale / 2, chart.height * scale)
    scene.paint(rectangle(Box(half.right, half.y, 3, half.height)), colors.white, colors.ink)
    for shift, box in ((0.0, half), (12.0, half.moved(half.width + 12, 0))):
        scene.place(chart, shift, half.y, scale=scale, clip=rectangle(box))
        scene.stroke(rectangle(box), colors.ink)
    x, y = half.right + 4.4, half.center[1]
    arrow = line((x + 6.2, y), (x, y)) + line((x + 2, y - 1.8), (x, y), (x + 2, y + 1.8))
    scene.stroke(arrow, colors.rust, 0.6)
    scene.paint(polygon((74, 2), (82, 22.4), (74, 25)), colors.sand, colors.ink, 0.25)
    scene.paint(polygon((74, 25), (82, 22.4), (74, 22.4)), colors.sea, colors.ink, 0.25)
    face = tokens.standing_ship(studio, tokens.fleet(studio)[0])
    scene.place(face, 74 - face.width * 23 / face.height, 2, scale=23 / face.height)
    scene.stroke(lines([((74, 2), (74, 25))]), colors.ink, 0.25)
    return scene
