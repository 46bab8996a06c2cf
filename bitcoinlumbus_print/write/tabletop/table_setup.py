"""Put the pieces on the simulator's table, all at one scale."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from msgspec import Struct

from bitcoinlumbus_print.draw.shapes import Box
from bitcoinlumbus_print.kit.kit import Kit
from bitcoinlumbus_print.kit.pieces.piece import Piece
from bitcoinlumbus_print.write.tabletop import save_format as tts
from bitcoinlumbus_print.write.tabletop.arrangement import Seat, arrange
from bitcoinlumbus_print.write.tabletop.card_grids import CardGrid, Texture

# Each thing starts this far above what it lies on, and settles when the save is loaded.
_DROP = 0.15
_ZONE_HEIGHT = 6.0
# Hands lie on the table's rim.
_HAND_DISTANCE, _HAND_DEPTH = 20.0, 4.0


class Assets(Struct, frozen=True):
    """What a save shows: card grids by level, the other pieces' faces, and their addresses."""

    grids: Mapping[str, Sequence[CardGrid]]
    faces: Mapping[Piece, Sequence[Texture]]
    urls: Mapping[Texture, str]
    ship_url: str
    rules_url: str


class TableSetup:
    def __init__(self, kit: Kit, assets: Assets) -> None:
        self._kit, self._assets, self._plan = kit, assets, arrange(kit)
        room = self._plan.table
        self._per_mm = min(tts.FELT_WIDTH / room.width, tts.FELT_DEPTH / room.height)

    def save(self) -> bytes:
        kit, seats = self._kit, self._plan.seats
        things = [
            *self._board_and_ships(),
            *self._decks(),
            self._tile(kit.deck.shield, kit.studio.label("shield.name")),
            *self._tokens(),
            *(self._tile(seat.expedition_pass, "", far=seat.far) for seat in seats),
            *map(self._hidden_zone, seats, tts.SEAT_COLORS),
            self._rulebook(),
        ]
        return tts.encode_save(kit.studio.game.title, things, [self._hand(s) for s in seats])

    def _board_and_ships(self) -> Iterator[tts.State]:
        [board], assets = self._kit.pieces["board"], self._assets
        yield self._tile(board, "", 0, locked=True)
        for ship in self._kit.pieces["markers"]:
            if ship.kind == "ship":
                scale = (self._per_mm, self._per_mm, self._per_mm)
                pose = self._pose(self._plan.places[ship], tts.TILE_THICKNESS + _DROP, scale)
                yield tts.figure(pose, assets.ship_url, assets.urls[assets.faces[ship][0]])

    def _decks(self) -> Iterator[tts.State]:
        """Yield each deck and its cover. A cover is a tile, as a card would be shuffled in."""
        numbers, urls = count(1), self._assets.urls
        for level, cover in zip(self._kit.studio.game.levels, self._kit.deck.covers, strict=True):
            grids = [
                tts.Grid(
                    next(numbers),
                    urls[grid.questions],
                    urls[grid.answers],
                    grid.across,
                    grid.down,
                    [card.id for card in grid.cards],
                )
                for grid in self._assets.grids[level.id]
            ]
            place = self._plan.places[cover]
            thickness = tts.CARD_THICKNESS * sum(len(grid.names) for grid in grids)
            if grids:
                scale = self._flat(place.height, tts.CARD_LENGTH)
                yield tts.deck(level.name, self._pose(place, _DROP + thickness / 2, scale), grids)
            yield self._tile(cover, level.name, thickness + 2 * _DROP)

    def _tokens(self) -> Iterator[tts.State]:
        """Yield the markers and seals, with those of one kind in a pile."""
        for piece in self._kit.pieces["markers"]:
            if piece.kind != "ship":
                for below in range(piece.copies):
                    lift = _DROP + below * (tts.TILE_THICKNESS + _DROP)
                    yield self._tile(piece, piece.front_words[0], lift)

    def _rulebook(self) -> tts.State:
        [rules] = self._kit.pieces["rules"]
        place = self._plan.places[rules]
        pose = self._pose(place, _DROP, self._flat(place.height, tts.BOOK_LENGTH))
        return tts.book(self._kit.studio.label("part.rules"), pose, self._assets.rules_url)

    def _hidden_zone(self, seat: Seat, color: str) -> tts.State:
        area = seat.private_area
        size = (area.width * self._per_mm, _ZONE_HEIGHT, area.height * self._per_mm)
        return tts.hidden_zone(self._pose(area, _ZONE_HEIGHT / 2 - _DROP, size), color)

    def _hand(self, seat: Seat) -> tts.Pose:
        """Return a seat's hand zone. Unlike a picture, it is turned the way its player looks."""
        place = self._plan.places[seat.expedition_pass]
        size = (place.width * self._per_mm, _ZONE_HEIGHT, _HAND_DEPTH)
        pose = self._pose(place, _ZONE_HEIGHT / 2, size)
        return pose._replace(z=_HAND_DISTANCE if seat.far else -_HAND_DISTANCE, far=not seat.far)

    def _tile(
        self, piece: Piece, name: str, lift: float = _DROP, far: bool = False, locked: bool = False
    ) -> tts.State:
        place = self._plan.places[piece]
        scale = self._flat(min(place.width, place.height), tts.TILE_SHORT_SIDE)
        pose = self._pose(place, lift, scale)._replace(far=far)
        urls = [self._assets.urls[face] for face in self._assets.faces[piece]]
        return tts.tile(name, pose, urls, disc=piece.kind == "marker", locked=locked)

    def _flat(self, millimeters: float, unscaled: float) -> tuple[float, float, float]:
        """Return the scale that gives a side its true length and leaves the thickness alone."""
        scale = millimeters * self._per_mm / unscaled
        return scale, 1, scale

    def _pose(self, place: Box, lift: float, scale: tuple[float, float, float]) -> tts.Pose:
        (x, y), (middle_x, middle_y) = place.center, self._plan.table.center
        right, away = (x - middle_x) * self._per_mm, (middle_y - y) * self._per_mm
        return tts.Pose(right, tts.FELT_HEIGHT + lift, away, scale)
