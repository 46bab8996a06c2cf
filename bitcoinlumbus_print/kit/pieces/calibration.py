"""The two faces of the calibration sheet, which is read against the light from the back.

The front has a cross at its center and a black triangle near its top. A back that prints too far
right sees the cross too far left, so the number under the cross is the correction itself.
"""

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.shapes import Box, circle, line, lines, polygon, rectangle, square
from bitcoinlumbus_print.kit.pieces.card_format import BORDER
from bitcoinlumbus_print.kit.pieces.ornaments import divider
from bitcoinlumbus_print.kit.pieces.piece import Meaning, Piece
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.color import BLACK

_AREA = Box(0, 0, 180, 240)
_CENTER = _AREA.center
_REACH = 8
# Each scale lies this far along an arm of the cross.
_ARM = 36.0
_WINDOW = square((_CENTER[0] - 68, _CENTER[1] - 100), 24)
# Where the triangle shines through the back, by the edge that the sheet was flipped on.
_BEHIND_WINDOW = {
    "long-edge": _WINDOW._replace(x=_AREA.width - _WINDOW.right),
    "short-edge": _WINDOW._replace(y=_AREA.height - _WINDOW.bottom),
}
# A card's white border hides a slip this large, and still shows all round.
_HARMLESS_SLIP = BORDER - 1


def calibration_pieces(studio: Studio) -> list[Piece]:
    return [Piece("calibration", Meaning(), lambda: [_front(studio), _back(studio)])]


def printer_test_pieces(studio: Studio) -> list[Piece]:
    """Return a sheet whose back ends in what to do, and names no option of the command line."""
    if not studio.edition.has_own_words("calibration.test_slip"):
        return calibration_pieces(studio)
    return [Piece("calibration", Meaning(), lambda: [_front(studio), _test_back(studio)])]


def _titled(studio: Studio, key: str) -> Drawing:
    face, box = Drawing(_AREA.width, _AREA.height), Box(40, 8, 100, 20)
    face.bookmarks.append(studio.label(key))
    studio.write(face, studio.label(key), box, "calibration_title", BLACK, "center")
    divider(face, (box.center[0], box.bottom + 1), 60, studio.pencil, studio.colors.orange)
    return face


def _centered_text(studio: Studio, face: Drawing, text: str, box: Box) -> None:
    studio.write(face, text, box, "calibration_text", BLACK, "center")


def _front(studio: Studio) -> Drawing:
    face = _titled(studio, "calibration.front")
    x, y = _CENTER
    face.stroke(lines([((x - 52, y), (x + 52, y)), ((x, y - 52), (x, y + 52))]), BLACK, 0.4)
    triangle = _WINDOW.inset(6)
    tip = (triangle.center[0], triangle.y)
    base = ((triangle.right, triangle.bottom), (triangle.x, triangle.bottom))
    face.paint(polygon(tip, *base), BLACK)
    _centered_text(studio, face, studio.label("calibration.start"), Box(25, 34, 130, 28))
    ruler = Box(15, 190, 150, 5)
    ticks = [
        ((ruler.x + mm, ruler.y), (ruler.x + mm, ruler.y + (2 if mm % 10 else 4)))
        for mm in range(151)
    ]
    face.stroke(lines(ticks) + line((ruler.x, ruler.y), (ruler.right, ruler.y)), BLACK, 0.15)
    for mm in range(0, 151, 50):
        _centered_text(studio, face, str(mm), square((ruler.x + mm, ruler.bottom + 2), 10))
    _centered_text(studio, face, studio.label("calibration.scale"), Box(40, 201, 100, 24))
    return face


def _back(studio: Studio) -> Drawing:
    face = _titled(studio, "calibration.back")
    x, y = _CENTER
    for sides, window in _BEHIND_WINDOW.items():
        face.stroke(rectangle(window, 2), BLACK, 0.3)
        name = Box(window.x - 8, window.bottom + 1, window.width + 16, 5)
        studio.write(face, f"--sides {sides}", name, "calibration_option", BLACK, "center")
    _centered_text(studio, face, studio.label("calibration.flip"), Box(25, 40, 130, 22))
    _scale(studio, face, across=True)
    _scale(studio, face, across=False)
    right, up = studio.printing.back_offset
    face.stroke(circle((x + right, y - up), 1.5) + circle((x + right, y - up), 5), BLACK, 0.2)
    steps = Box(42, 172, 126, 30)
    studio.write(face, studio.label("calibration.offset"), steps, "calibration_text", BLACK)
    blank = "--back-offset  ______,______"
    studio.write(face, blank, Box(steps.x, 204, steps.width, 10), "calibration_axis", BLACK)
    ring = studio.label("calibration.ring", offset=f"{right:g},{up:g}")
    studio.write(face, ring, Box(steps.x, 216, steps.width, 18), "calibration_text", BLACK)
    return face


def _test_back(studio: Studio) -> Drawing:
    face = _titled(studio, "calibration.back")
    for window, verdict in zip(_BEHIND_WINDOW.values(), ("right", "wrong"), strict=True):
        face.stroke(rectangle(window, 2), BLACK, 0.3)
        below = Box(window.x - 8, window.bottom + 1, window.width + 16, 7.5)
        words = studio.label(f"calibration.test_{verdict}")
        studio.write(face, words, below, "calibration_option", BLACK, "center")
    _centered_text(studio, face, studio.label("calibration.test_flip"), Box(35, 44, 110, 22))
    face.stroke(rectangle(square(_CENTER, 2 * _HARMLESS_SLIP)), BLACK, 0.2)
    face.stroke(circle(_CENTER, 12), studio.pencil, 0.15, (1, 1))
    _centered_text(studio, face, studio.label("calibration.test_slip"), Box(35, 172, 110, 30))
    return face


def _scale(studio: Studio, face: Drawing, *, across: bool) -> None:
    """Draw a scale of half millimeters. Its numbers alternate between the sides, to have room."""

    def at(value: float, aside: float) -> tuple[float, float]:
        x, y = _CENTER
        return (x + value, y - _ARM + aside) if across else (x + _ARM + aside, y - value)

    for half in range(-2 * _REACH, 2 * _REACH + 1):
        value, length = half / 2, (1.2 if half % 2 else 2.4)
        # Every second millimeter has a number, on the side -1 or 1.
        side = {0: -1, 4: 1}.get(half % 8, 0)
        ends = (-length + min(side, 0) * 2.2, length + max(side, 0) * 2.2)
        face.stroke(line(at(value, ends[0]), at(value, ends[1])), BLACK, 0.1)
        if side:
            number = f"{value:g}".replace("-", "−")
            box = square(at(value, side * (6.4 if across else 7.6)), 8)
            studio.write(face, number, box, "margin", BLACK, "center")
    name = square(at(_REACH + 6, 0), 8)
    studio.write(face, "X" if across else "Y", name, "calibration_axis", BLACK, "center")
