"""What quiz cards have in common: the white border, the topic band and the level line."""

import random

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, centered_on, columns, rows
from bitcoinlumbus_print.draw.shapes import (
    Box,
    Outline,
    around,
    circle,
    diamond,
    line,
    polygon,
    rectangle,
    smooth,
    swell,
)
from bitcoinlumbus_print.kit.pieces.card_format import BORDER
from bitcoinlumbus_print.kit.pieces.ornaments import badge, waves
from bitcoinlumbus_print.kit.pieces.studio import Studio, once, shared
from bitcoinlumbus_print.model.game import Level, Topic

BAND_HEIGHT = 9.0
# Below the band: on the back the answer, and on the front the dark water that hides it.
WATER_HEIGHT = 10.4
CORNER = 2.0
EDGE = 0.25
PADDING = 2.4
SET_MARK = (8.4, 5.2)


def blank(studio: Studio) -> Drawing:
    width, height = (side / studio.sizes.card_scale for side in studio.sizes.card)
    return Drawing(width, height)


@once
def inked_area(studio: Studio) -> Box:
    """Return the card inside its white border, less half a stroke for the outline."""
    return blank(studio).box.inset(BORDER / studio.sizes.card_scale + EDGE / 2)


@once
def zones(studio: Studio) -> list[Box]:
    """Return a face's three zones: the topic band, the dark water, and the rest."""
    return rows(inked_area(studio), BAND_HEIGHT, WATER_HEIGHT, REST)


def showing_when_tucked(studio: Studio) -> float:
    """Return the height of what shows of a card that is tucked under a Pass."""
    return zones(studio)[0].bottom * studio.sizes.card_scale


@shared
def topic_band(studio: Studio, topic_id: str) -> Drawing:
    """Draw all that shows of a tucked card. The symbol comes first, where overlapping leaves it."""
    face, band, look = blank(studio), zones(studio)[0], studio.look.topics[topic_id]
    paint = studio.paint_for(look.color)
    face.paint(rectangle(band, CORNER, 0), paint.fill, studio.colors.ink, EDGE)
    symbol, _, name = columns(band.inset(0, 0.5), 11.6, PADDING, band.width - 14 - PADDING)
    studio.symbol(face, look.symbol, symbol.center, 6.8, paint.ink)
    divider = line((symbol.right, symbol.y + 1.4), (symbol.right, symbol.bottom - 1.4))
    face.stroke(divider, paint.ink, 0.15)
    studio.write(face, topic_or_first(studio, topic_id).name, name, "topic", paint.ink)
    return face


def parchment_face(studio: Studio, sea_height: float) -> Drawing:
    """Draw a framed face with waves along its foot."""
    face, colors, area = blank(studio), studio.colors, inked_area(studio)
    face.paint(rectangle(area, CORNER), colors.parchment)
    if sea_height:
        waves(studio, face, rows(area, REST, sea_height)[1], CORNER)
    face.stroke(rectangle(area, CORNER), colors.ink, EDGE)
    return face


@once
def water_places(studio: Studio) -> list[Box]:
    """Return the places of the level, the id, and the emblem or set mark over the answer's ring."""
    return columns(zones(studio)[1].inset(1.6, 2.2).moved(0, -0.3), REST, 15, SET_MARK[0], gap=0.8)


@shared
def front_frame(studio: Studio, level_id: str) -> Drawing:
    face, colors = parchment_face(studio, 0), studio.colors
    face.place(_dark_water(studio))
    level, _, emblem = water_places(studio)
    needs_plate = not studio.finish.colored_fields
    level_line(studio, face, level_id, level, colors.on_night, plate=needs_plate)
    if studio.printing.sets <= 1:
        _compass_star(studio, face, emblem)
    return face


@shared
def _dark_water(studio: Studio) -> Drawing:
    """Draw the water that keeps the answer from showing through: solid, or curls in low ink."""
    face, colors, zone = blank(studio), studio.colors, zones(studio)[1]
    water = Drawing(zone.width, zone.height)
    outline = swell(water.box, zone.width / 8, 1)
    water.paint(outline, colors.night, colors.ink, 0.2)
    if studio.finish.colored_fields:
        water.stroke(_crest(water.box.moved(0, 0.7)), colors.teal, 0.2)
    else:
        curls = Drawing(zone.width, zone.height)
        curls.stroke(_curls(water.box), colors.ink, 0.27)
        water.place(curls, clip=outline)
    face.place(water, zone.x, zone.y, turn=180)
    return face


def _crest(box: Box) -> Outline:
    """Return only the wavy top edge of a swell."""
    _, (_, start), *curves, _, _ = swell(box, box.width / 8, 1)
    return [("m", start), *curves]


def _curls(box: Box) -> Outline:
    """Return curls of a letter's size, in no order: a regular pattern would only look gray."""
    chance, pitch, curls = random.Random(1), 2.15, []
    for row in range(int(box.height / pitch) + 2):
        for column in range(int(box.width / pitch) + 2):
            x, y = column - row % 2 / 2 + 0.2 * chance.random(), 0.87 * row + 0.2 * chance.random()
            start, spin = 360 * chance.random(), 60 if chance.random() < 0.5 else -60
            steps = range(7 + int(3 * chance.random()))
            points = [
                around((x * pitch, y * pitch), 0.16 + 0.115 * n, start + spin * n) for n in steps
            ]
            curls += smooth(points, closed=False)
    return curls


def _compass_star(studio: Studio, face: Drawing, box: Box) -> None:
    colors, center = studio.colors, box.center
    face.paint(circle(center, 2.5), studio.dark, colors.night_accent, 0.2)
    for turn, reach in ((45, 2.3), (0, 3.5)):
        points = (around(center, 0.7 if step % 2 else reach, turn + 45 * step) for step in range(8))
        face.paint(polygon(*points), colors.parchment if turn else colors.orange, studio.dark, 0.18)


def level_line(
    studio: Studio, face: Drawing, level_id: str, box: Box, color: str, *, plate: bool = False
) -> None:
    """Draw the level's symbol, its name and, where there is room, one diamond for each rank."""
    level, colors = level_or_first(studio, level_id), studio.colors
    look, rank = studio.look.levels[level.id], studio.game.levels.index(level) + 1
    symbol, room = columns(box, 5, REST, gap=1)
    words = Drawing(face.width, face.height)
    name = studio.write(words, level.name, room, "level", color)
    pips = [(room.x + name.width + 1.7 + 2 * pip, box.center[1]) for pip in range(rank)]
    if pips[-1][0] > box.right:
        pips = []
    if plate:
        end = pips[-1][0] + 1.5 if pips else room.x + name.width + 0.7
        start = symbol.center[0]
        clear_plate(studio, face, Box(start, box.y, end - start, box.height), name.height)
    badge(studio, face, look.symbol, look.color, symbol.center, 5)
    face.stroke(circle(symbol.center, 2.5), color, 0.18)
    face.place(words)
    for center in pips:
        face.paint(diamond(center, 0.85), colors.orange, colors.ink, 0.15)


def clear_plate(studio: Studio, face: Drawing, box: Box, text_height: float) -> None:
    """Draw a plain plate behind words that would be lost among the curls of low ink."""
    plate = centered_on(box, box.width, text_height + 0.8)
    face.paint(rectangle(plate, 0.8), studio.colors.night, studio.colors.ink, 0.15)


def level_or_first(studio: Studio, level_id: str) -> Level:
    """Return this level, or else the first: a faulty card never prints, but is still measured."""
    return studio.game.level(level_id) or studio.game.levels[0]


def topic_or_first(studio: Studio, topic_id: str) -> Topic:
    return studio.game.topic(topic_id) or studio.game.topics[0]
