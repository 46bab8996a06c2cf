"""Lay cards in gapless grids, out of which Tabletop Simulator cuts them."""

import math
from collections.abc import Sequence

from msgspec import Struct

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, columns, place_in, rows
from bitcoinlumbus_print.kit.pieces.piece import Piece

MOST_PIXELS = 4096
# Seven rows of standard cards fill an image, and a QR code's modules stay apart.
_PIXELS_PER_MM = 6.64
_MOST_ACROSS, _MOST_DOWN = 10, 7
_LEAST_EACH_WAY = 2


class Texture(Struct, frozen=True, eq=False):
    """A drawing that becomes one of the save's images, `width` pixels wide."""

    name: str
    drawing: Drawing
    width: int


class CardGrid(Struct, frozen=True, eq=False):
    """Pictures of the fronts and the backs. A card has the same cell in both, counted by rows."""

    cards: Sequence[Piece]
    across: int
    down: int
    questions: Texture
    answers: Texture


def card_grids(
    name: str, cards: Sequence[Piece], stand_in: Drawing, card_scale: float
) -> list[CardGrid]:
    """Return the cards in grids. `stand_in` fills the last cell, which a hidden card shows."""
    card_size = (stand_in.width, stand_in.height)
    # Larger type needs no more pixels.
    per_mm = min(_PIXELS_PER_MM / card_scale, MOST_PIXELS / _LEAST_EACH_WAY / max(card_size))
    cell_width, cell_height = (round(side * per_mm) for side in card_size)
    most_across = min(_MOST_ACROSS, MOST_PIXELS // cell_width)
    most_down = min(_MOST_DOWN, MOST_PIXELS // cell_height)

    def grid(number: int, own: Sequence[Piece]) -> CardGrid:
        across, down = _smallest_grid(len(own) + 1, most_across, most_down)

        def picture(side: str, faces: list[Drawing]) -> Texture:
            drawing = Drawing(across * cell_width / per_mm, down * cell_height / per_mm)
            lines = rows(drawing.box, *[REST] * down)
            cells = [cell for line in lines for cell in columns(line, *[REST] * across)]
            for face, cell in [*zip(faces, cells, strict=False), (stand_in, cells[-1])]:
                place_in(drawing, face, cell)
            return Texture(f"{name}-{number}-{side}", drawing, across * cell_width)

        questions = picture("questions", [card.front for card in own])
        answers = picture("answers", [card.back for card in own])
        return CardGrid(own, across, down, questions, answers)

    count = math.ceil(len(cards) / (most_across * most_down - 1))
    return [grid(index + 1, cards[index::count]) for index in range(count)]


def _smallest_grid(cells: int, most_across: int, most_down: int) -> tuple[int, int]:
    grids = (
        (across, down)
        for down in range(_LEAST_EACH_WAY, most_down + 1)
        for across in range(_LEAST_EACH_WAY, most_across + 1)
        if across * down >= cells
    )
    return min(grids, key=math.prod)
