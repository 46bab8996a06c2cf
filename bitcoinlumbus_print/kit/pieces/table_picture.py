"""The table as it is set up, with every kind of piece named."""

from collections.abc import Sequence

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, columns, place_in, rows, side_by_side
from bitcoinlumbus_print.draw.shapes import Box, rectangle
from bitcoinlumbus_print.kit.pieces import tokens
from bitcoinlumbus_print.kit.pieces.board import HARBOR, board
from bitcoinlumbus_print.kit.pieces.deck import deck_of
from bitcoinlumbus_print.kit.pieces.expedition_pass import pass_pieces
from bitcoinlumbus_print.kit.pieces.ornaments import cut_out
from bitcoinlumbus_print.kit.pieces.studio import Studio

_NAME_HEIGHT = 8.0
_PILE_STEP = 1.6


def table_words(studio: Studio) -> list[str]:
    keys = ("board", "decks", "shield", "markers", "seals", "passes")
    return [studio.label(f"table.{key}") for key in keys]


def table_as_set_up(studio: Studio, width: float) -> Drawing:
    scene, deck = Drawing(width, 0.36 * width + 2 * _NAME_HEIGHT + 3), deck_of(studio)
    board_name, decks_name, shield_name, markers_name, seals_name, passes_name = table_words(studio)
    small = tokens.token_pieces(studio)
    scene.paint(rectangle(scene.box, 2), studio.colors.sand, studio.colors.ink, 0.25)

    def lay(drawing: Drawing, name: str, box: Box) -> None:
        picture, below = rows(box, REST, _NAME_HEIGHT)
        room = place_in(scene, drawing, picture)
        studio.write(scene, name, below._replace(y=room.bottom), "caption", align="center")

    left, right = columns(scene.box.inset(3, 2).moved(0, 1), 0.47 * width, REST, gap=4)
    above, below = rows(left, REST, 0.095 * width + _NAME_HEIGHT)
    lay(board_with_ships(studio), board_name, above)
    passes = [cut_out(studio, piece.front, 0) for piece in pass_pieces(studio)[:2]]
    lay(side_by_side(passes, 12), passes_name, below)
    above, below = rows(right, REST, REST)
    decks, shield = columns(above, REST, right.width / 4, gap=2)
    lay(side_by_side([_pile(studio, cover.front) for cover in deck.covers], 5), decks_name, decks)
    lay(_pile(studio, deck.shield.front, 1), shield_name, shield)
    seals = [piece.front for piece in small if piece.kind == "seal"]
    markers = [piece.front for piece in small if piece.kind == "marker"]
    heap, beside = columns(below, REST, right.width / 4 if seals else 0.0, gap=2)
    lay(_laid_out(markers, 5), markers_name, heap)
    if seals:
        lay(_laid_out(seals, 1), seals_name, beside)
    return scene


def board_with_ships(studio: Studio) -> Drawing:
    chart = cut_out(studio, board(studio), 0)
    ships = [tokens.standing_ship(studio, look) for look in tokens.fleet(studio)[:4]]
    fleet = side_by_side(ships, 1)
    chart.place(fleet, HARBOR[0] - fleet.width / 2, HARBOR[1] - fleet.height - 3)
    chart.finished = True
    return chart


def _pile(studio: Studio, top: Drawing, cards: int = 4) -> Drawing:
    reach = 3 * _PILE_STEP
    pile = Drawing(top.width + reach, top.height + reach)
    for depth in range(cards - 1, 0, -1):
        shift = depth * _PILE_STEP
        pile.place(cut_out(studio, Drawing(top.width, top.height)), shift, shift)
    pile.place(cut_out(studio, top))
    return pile


def _laid_out(faces: Sequence[Drawing], across: int) -> Drawing:
    lines = [
        side_by_side(faces[start : start + across], 1) for start in range(0, len(faces), across)
    ]
    heap = Drawing(lines[0].width, len(lines) * (lines[0].height + 1))
    for line, box in zip(lines, rows(heap.box, *[REST] * len(lines)), strict=True):
        place_in(heap, line, box)
    return heap
