"""Work out where everything lies on the table, seen from above and in millimeters."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.draw.layout import centered_on, columns, rows, stacked_height
from bitcoinlumbus_print.draw.shapes import Box
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.pieces.board import HARBOR
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.kit.pieces.tokens import SHIP_BASE, SHIP_WIDTH

_GAP = 12.0
_SEAT_GAP = 48.0
# The cards under a Pass stick out toward the board.
_TUCK_ROOM = 30.0
_TOKEN_GAP = 5.0
_SHIP_GAP = 0.6
_DECKS_ACROSS = 4


class Seat(NamedTuple):
    """A player's place, with an area to read cards unseen. A `far` seat is across the table."""

    expedition_pass: Piece
    private_area: Box
    far: bool


class Arrangement(Struct, frozen=True):
    """The table, its seats, and the place of each piece. A deck lies where its cover does."""

    table: Box
    places: dict[Piece, Box]
    seats: list[Seat]


class _Group(NamedTuple):
    width: float
    height: float
    places: dict[Piece, Box]


def arrange(kit: Kit) -> Arrangement:
    [board], [rules] = kit.pieces["board"], kit.pieces["rules"]
    passes, card = kit.pieces["passes"], kit.deck.shield.front
    card_room = _Group(card.width, card.height, {})
    # The room beside a Pass is its player's private area.
    by_seat = [_row([_alone(expedition_pass), card_room]) for expedition_pass in passes]
    near = math.ceil(len(passes) / 2)
    whole = _column(
        [
            _row(by_seat[near:], _SEAT_GAP),
            _row([_supply(kit, card_room), _alone(board), _alone(rules)]),
            _row(by_seat[:near], _SEAT_GAP),
        ],
        _TUCK_ROOM,
    )
    ships = [piece for piece in kit.pieces["markers"] if piece.kind == "ship"]
    places = whole.places | _in_harbor(ships, whole.places[board])

    def seat(expedition_pass: Piece, far: bool) -> Seat:
        place = places[expedition_pass]
        beside = place._replace(x=place.right + _GAP, width=card.width)
        private_area = centered_on(beside, card.width, card.height).inset(-_GAP / 2)
        return Seat(expedition_pass, private_area, far)

    seats = [seat(expedition_pass, index >= near) for index, expedition_pass in enumerate(passes)]
    return Arrangement(Box(0, 0, whole.width, whole.height).inset(-_GAP / 2), places, seats)


def _supply(kit: Kit, card_room: _Group) -> _Group:
    """Arrange the decks, each with room for discards below it, and the shield and tokens."""
    decks = [_column([_alone(cover), card_room]) for cover in kit.deck.covers]
    markers, seals = (
        [_alone(piece) for piece in kit.pieces["markers"] if piece.kind == kind]
        for kind in ("marker", "seal")
    )
    across = math.ceil(math.sqrt(len(markers)))
    small = [_grid(markers, across, _TOKEN_GAP), _grid(seals, 1, _TOKEN_GAP)]
    return _column([_grid(decks, _DECKS_ACROSS), _row([_alone(kit.deck.shield), *small])])


def _in_harbor(ships: Sequence[Piece], board: Box) -> dict[Piece, Box]:
    bases = [_Group(SHIP_WIDTH, SHIP_BASE, {s: Box(0, 0, SHIP_WIDTH, SHIP_BASE)}) for s in ships]
    fleet = _grid(bases, 2, _SHIP_GAP)
    return _placed(fleet, Box(board.x + HARBOR[0], board.y + HARBOR[1], 0, 0))


def _alone(piece: Piece) -> _Group:
    return _Group(piece.front.width, piece.front.height, {piece: piece.front.box})


def _placed(group: _Group, around: Box) -> dict[Piece, Box]:
    room = centered_on(around, group.width, group.height)
    return {piece: box.moved(room.x, room.y) for piece, box in group.places.items()}


def _joined(whole: Box, groups: Sequence[_Group], boxes: Sequence[Box]) -> _Group:
    places: dict[Piece, Box] = {}
    for group, box in zip(groups, boxes, strict=True):
        places |= _placed(group, box)
    return _Group(whole.width, whole.height, places)


def _row(groups: Sequence[_Group], gap: float = _GAP) -> _Group:
    widths, height = [g.width for g in groups], max((g.height for g in groups), default=0)
    whole = Box(0, 0, max(0, stacked_height(widths, gap)), height)
    return _joined(whole, groups, columns(whole, *widths, gap=gap))


def _column(groups: Sequence[_Group], gap: float = _GAP) -> _Group:
    heights, width = [g.height for g in groups], max((g.width for g in groups), default=0)
    whole = Box(0, 0, width, max(0, stacked_height(heights, gap)))
    return _joined(whole, groups, rows(whole, *heights, gap=gap))


def _grid(groups: Sequence[_Group], across: int, gap: float = _GAP) -> _Group:
    starts = range(0, len(groups), across)
    return _column([_row(groups[start : start + across], gap) for start in starts], gap)
