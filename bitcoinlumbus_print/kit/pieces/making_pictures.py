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


def duplex(studio: Studio, _width: float) -> Drawing:
    """Draw a sheet of fronts, and the same sheet turned left to right."""
    turn = Drawing(26, 12)
    arc: Outline = [("m", (1, 10)), ("c", (6, 1, 20, 1, 25, 10))]
    turn.stroke(arc + line((21.2, 8.6), (25, 10), (25.4, 6)), studio.colors.rust, 0.7)
    front = _sheet(studio, studio.colors.parchment, 1)
    back = _sheet(studio, studio.colors.shallows, -1)
    scene = side_by_side([front, turn, back], 4)
    scene.finished = True
    return scene


def _sheet(studio: Studio, fill: str, direction: int) -> Drawing:
    card, topics = blank(studio), studio.game.topics
    scale = _THUMBNAIL_WIDTH / card.width
    sheet = Drawing(3 * card.width * scale + 5, 2 * card.height * scale + 6)
    sheet.paint(rectangle(sheet.box), studio.colors.white, studio.colors.muted)
    places = [
        box
        for row in rows(sheet.box.inset(2.5, 3), REST, REST)
        for box in columns(row, REST, REST, REST)[::direction]
    ]
    for index, box in enumerate(places):
        sheet.paint(rectangle(box.inset(BORDER * scale), 0.5), fill, studio.colors.ink, 0.1)
        sheet.place(topic_band(studio, topics[index % len(topics)].id), box.x, box.y, scale=scale)
        studio.write(sheet, str(index + 1), box.moved(0, 1), "chapter", align="center")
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
