"""The small pieces: markers, seals and ships."""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.shapes import Box, circle, line, lines, polygon, rectangle, scalloped
from bitcoinlumbus_print.draw.typeset.lines import SetText, wrap_evenly
from bitcoinlumbus_print.draw.typeset.setter import sizes
from bitcoinlumbus_print.kit.pieces.ornaments import cut_out, waves
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio, shared
from bitcoinlumbus_print.model.findings import quoted
from bitcoinlumbus_print.model.game import Level
from bitcoinlumbus_print.model.layout import Badge
from bitcoinlumbus_print.model.text import Text

SEAL = Box(0, 0, 40, 16)
# A folded ship stands on this much of the board.
SHIP_WIDTH = 16.0
SHIP_BASE = 9.0
_SHIP_HEIGHT = 24.0


def token_pieces(studio: Studio) -> list[Piece]:
    game, counts, looks = studio.game, studio.game.markers, studio.look.topics
    markers = [
        _marker_piece(studio, topic.id, topic.name, looks[topic.id], counts.per_topic)
        for topic in game.topics
    ]
    markers.append(_marker_piece(studio, "bonus", Text(), studio.layout.bonus, counts.bonus))
    seals = [_seal_piece(studio, level) for level in game.levels]
    ships = [_ship_piece(studio, number, look) for number, look in enumerate(fleet(studio), 1)]
    return [piece for piece in (*markers, *seals, *ships) if piece.copies]


def marker_side(studio: Studio) -> float:
    return studio.layout.marker_size * studio.sizes.print_scale


def fleet(studio: Studio) -> tuple[Badge, ...]:
    return studio.layout.ships[: studio.game.players.max]


def standing_ship(studio: Studio, look: Badge) -> Drawing:
    return cut_out(studio, _ship_face(studio, look.symbol, look.color), 0)


def _marker_piece(studio: Studio, key: str, name: Text, look: Badge, copies: int) -> Piece:
    def draw() -> list[Drawing]:
        with studio.enlarging(studio.sizes.print_scale) as finish:
            return [finish(_marker(studio, name, look))]

    meaning = Meaning(((name,),), looks=(studio.look_of(look),), size=(marker_side(studio),))
    return Piece(f"marker:{key}", meaning, draw, copies, "marker", topic=key if name else None)


def _seal_piece(studio: Studio, level: Level) -> Piece:
    def draw() -> list[Drawing]:
        with studio.enlarging(studio.sizes.print_scale) as finish:
            return [finish(_seal(studio, level))]

    look = studio.look_of(studio.look.levels[level.id])
    meaning = Meaning(((level.name,),), looks=(look,), size=(studio.sizes.print_scale,))
    copies = studio.game.seals.count(level) * studio.game.players.max
    return Piece(f"seal:{level.id}", meaning, draw, copies, "seal", level.id)


def _ship_piece(studio: Studio, number: int, look: Badge) -> Piece:
    meaning = Meaning(looks=(studio.look_of(look),))
    return Piece(f"ship:{number}", meaning, lambda: [_ship(studio, look)], kind="ship")


def _marker(studio: Studio, name: Text, look: Badge) -> Drawing:
    side, paint = studio.layout.marker_size, studio.paint_for(look.color)
    drawing = Drawing(side, side, shared=True)
    center, radius = drawing.box.center, side / 2 - 0.6
    drawing.rim(circle(center, radius), paint.fill, studio.colors.ink, 0.3)
    symbol = side * studio.finish.symbol_share
    name_place = Box(0.15 * side, 0.6 * side, 0.7 * side, 0.22 * side)
    if block := _marker_name(studio, name, name_place):
        drawing.letter(block, name_place, paint.ink, "center")
        center = (center[0], 0.355 * side)
    else:
        drawing.stroke(circle(center, radius - 1.2), paint.ink, 0.4, (0, 0.9))
        symbol *= 1.16
    studio.symbol(drawing, look.symbol, center, symbol, paint.ink)
    return drawing


def _marker_name(studio: Studio, name: Text, place: Box) -> SetText | None:
    """Set a marker's name, or return None if it is too long: symbol and color still tell."""
    if not name:
        return None
    style = studio.style("marker")
    words = studio.setter.measure(name, style.face)
    for size in sizes(style.size, style.min_size or style.size):
        block = wrap_evenly(words, size, style.leading, place.width)
        # The lower of two lines has less of the disc to stand on.
        widest = place.width * (1 if len(block.lines) == 1 else 0.85)
        if block.height <= place.height and block.width <= widest and not block.too_wide:
            studio.record_size("marker", block)
            return block
    studio.findings.note(
        f"{quoted(name)} is too long for its marker, which shows only the symbol.", name.where
    )
    return None


def _seal(studio: Studio, level: Level) -> Drawing:
    """Draw a wax seal on a ribbon: oblong, so that nobody takes it for a marker."""
    drawing, colors = Drawing(SEAL.width, SEAL.height, shared=True), studio.colors
    look = studio.look.levels[level.id]
    wax = studio.paint_for(look.color)
    ribbon = polygon((8, 3.6), (39, 3.6), (36.8, 8), (39, 12.4), (8, 12.4))
    drawing.paint(ribbon, colors.sand, colors.ink, 0.25)
    drawing.paint(scalloped((8, 8), 7.2, 14, 0.8), wax.fill, colors.ink, 0.25)
    drawing.stroke(circle((8, 8), 5.2), wax.ink, 0.2)
    studio.symbol(drawing, look.symbol, (8, 8), 7.4, wax.ink)
    studio.write(drawing, level.name, Box(15.8, 4, 20.6, 8), "seal", align="center")
    return drawing


@shared
def _ship_face(studio: Studio, symbol: str, color: str) -> Drawing:
    face, colors, sail = Drawing(SHIP_WIDTH, _SHIP_HEIGHT), studio.colors, studio.paint_for(color)
    face.paint(rectangle(face.box), colors.parchment)
    rigging = lines([((8, 1.2), (8, 19)), ((8, 3), (1, 17)), ((8, 3), (15, 17))])
    face.stroke(rigging, colors.ink, 0.15)
    face.stroke(line((8, 1.2), (8, 19)), colors.ink, 0.4)
    face.paint(polygon((8, 1.1), (12.6, 2), (8, 3)), sail.fill, colors.ink, 0.2)
    canvas = [
        *line((2.8, 4.2), (13.2, 4.2)),
        ("c", (15, 8, 15, 12, 13.8, 15.6)),
        ("c", (10, 14.6, 6, 14.6, 2.2, 15.6)),
        ("c", (1, 12, 1, 8, 2.8, 4.2)),
    ]
    face.paint(canvas, sail.fill, colors.ink, 0.25)
    face.stroke(line((2, 4.1), (14, 4.1)), colors.ink, 0.45)
    studio.symbol(face, symbol, (8, 9.5), 8.2, sail.ink)
    hull = [
        *line((0.9, 16.5), (4, 16.7), (4.4, 17.6), (11.5, 17.6), (15.2, 16.4)),
        ("c", (14.6, 19, 13.6, 21, 12, 22)),
        ("l", (3.6, 22)),
        ("c", (2, 21, 1.2, 19, 0.9, 16.5)),
    ]
    face.paint(hull, colors.timber, colors.ink, 0.25)
    face.stroke(line((1.5, 19), (14.2, 19)), colors.ink, 0.15)
    waves(studio, face, Box(0, 20, SHIP_WIDTH, 4))
    return face


def _ship(studio: Studio, look: Badge) -> Drawing:
    """Draw a strip that folds into a tent: base, face, face, base. The two bases overlap."""
    strip = Drawing(2 * (SHIP_BASE + _SHIP_HEIGHT), SHIP_WIDTH, shared=True)
    face, ridge = _ship_face(studio, look.symbol, look.color), strip.width / 2
    base = Box(strip.width - SHIP_BASE, 0, SHIP_BASE, SHIP_WIDTH)
    strip.paint(rectangle(base), studio.colors.sea)
    strip.place(face, SHIP_BASE, turn=90)
    strip.place(face, ridge, turn=270)
    folds = lines(((x, 0), (x, SHIP_WIDTH)) for x in (SHIP_BASE, ridge, base.x))
    strip.guide("fold", folds, studio.colors.ink, 0.15, (1, 1))
    tab = Drawing(SHIP_WIDTH, SHIP_BASE)
    glue = studio.label("sheet.glue")
    studio.write(tab, glue, tab.box.inset(0.8), "glue", studio.pencil, "center")
    strip.place(tab, turn=90)
    return strip
