"""The game at a glance, for the site's home page: its board, two cards and some markers."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import centered_on, place_in, side_by_side
from bitcoinlumbus_print.draw.shapes import Box, circle, rectangle
from bitcoinlumbus_print.kit.pieces.deck import deck_of
from bitcoinlumbus_print.kit.pieces.ornaments import badge, cut_out
from bitcoinlumbus_print.kit.pieces.pictures import example_card
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.kit.pieces.table_picture import board_with_ships

WIDTH, HEIGHT = 240.0, 186.0
_BOARD = Box(7, 7, 208, 140.5)
_COVER = Box(114, 104, 54, 75)
_CARD = Box(164, 82, 69, 96)
_MARKERS = Box(8, 156, 100, 20)
_MOST_MARKERS = 5
_MARKER = 18.0
_SHADOW = 1.3


def game_on_show(studio: Studio) -> Drawing:
    scene = Drawing(WIDTH, HEIGHT)
    scene.paint(rectangle(scene.box.inset(-1)), studio.colors.night)
    _lay(studio, scene, board_with_ships(studio), _BOARD, 0)
    _lay(studio, scene, cut_out(studio, deck_of(studio).covers[0].front), _COVER, 3)
    _lay(studio, scene, cut_out(studio, example_card(studio).front), _CARD, 3)
    markers = [_marker(studio, topic.id) for topic in studio.game.topics[:_MOST_MARKERS]]
    place_in(scene, side_by_side(markers, 2.5), _MARKERS)
    return scene


def _lay(studio: Studio, scene: Drawing, piece: Drawing, box: Box, corner: float) -> None:
    """Lay a piece in the box, as large as it fits, with a shadow that lifts it off the others."""
    scale = min(box.width / piece.width, box.height / piece.height)
    room = centered_on(box, piece.width * scale, piece.height * scale)
    scene.paint(rectangle(room.moved(-_SHADOW, _SHADOW), corner), studio.colors.night)
    scene.place(piece, room.x, room.y, scale=scale)


def _marker(studio: Studio, topic_id: str) -> Drawing:
    marker, look = Drawing(_MARKER, _MARKER), studio.look.topics[topic_id]
    marker.paint(circle(marker.box.center, _MARKER / 2), studio.colors.parchment)
    badge(studio, marker, look.symbol, look.color, marker.box.center, _MARKER - 2)
    return marker
