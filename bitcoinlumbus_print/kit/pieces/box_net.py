"""A tuck box as a flat net. Solid lines are cut, dashed lines are folded.

A box is two halves, each a face, a side, two dust flaps and one lid. They are drawn joined, or
apart with a glue tab each when the joined net would not fit the sheet.
"""

from collections.abc import Callable

from msgspec import Struct

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.shapes import Box, Point, lines, polygon
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.printing import COMMON_ROOM

_TUCK = 13.0
# The tapered side of a lid's tuck: how far each corner lies inward, and beyond the fold.
_TUCK_OUTLINE = ((0.8, 0), (1.2, 7), (3, 11), (7, _TUCK))
_GLUE = 9.0
_LONGEST_FLAP = 20.0


class BoxSize(Struct, frozen=True):
    width: float
    height: float
    depth: float

    @property
    def dust_flap(self) -> float:
        return min(_LONGEST_FLAP, self.depth + 4)


class Panels(Struct, frozen=True):
    """What a box shows. `spine` draws a side of the given length."""

    front: Drawing
    back: Drawing
    spine: Callable[[float], Drawing]


def deepest(width: float, height: float) -> float:
    """Return the depth at which half a net just fits a sheet."""
    return min(COMMON_ROOM[0] - width - _GLUE, COMMON_ROOM[1] - height - _TUCK - _LONGEST_FLAP)


def nets(studio: Studio, panels: Panels, size: BoxSize) -> list[Drawing]:
    width, height = studio.printing.room
    whole = _net(studio, panels, size, (True, False))
    if whole.width <= width and whole.height <= height:
        return [whole]
    return [_net(studio, panels, size, (is_front,)) for is_front in (True, False)]


def _net(studio: Studio, panels: Panels, size: BoxSize, halves: tuple[bool, ...]) -> Drawing:
    """Draw the halves: True is the front, with the bottom lid; False the back, with the top one."""
    lid, glue = size.depth + _TUCK, min(_GLUE, size.depth - 1)
    top = size.dust_flap if all(halves) else lid
    bottom = top + size.height
    end = len(halves) * (size.width + size.depth)
    net = Drawing(end + glue, bottom + (lid if any(halves) else size.dust_flap))
    upper: list[Point] = []
    lower: list[Point] = []
    folds: list[tuple[Point, Point]] = []
    for index, is_front in enumerate(halves):
        face = Box(index * (size.width + size.depth), top, size.width, size.height)
        side = Box(face.right, top, size.depth, size.height)
        lid_panel = Box(face.x, bottom if is_front else top - size.depth, size.width, size.depth)
        picture = panels.front if is_front else panels.back
        net.place(picture, face.x, face.y)
        net.set_marks += [mark.moved(face.x, face.y) for mark in picture.set_marks]
        net.place(panels.spine(size.height), side.x, side.y, turn=90)
        net.place(panels.spine(size.width), lid_panel.x, lid_panel.y, turn=180)
        for edge, y, out, has_lid in ((upper, top, -1, not is_front), (lower, bottom, 1, is_front)):
            edge += _lid_outline(face, y, out, size) if has_lid else [(face.x, y), (face.right, y)]
            flap = y + out * size.dust_flap
            edge += [(side.x + 0.6, y), (side.x + 2, flap), (side.right - 2.5, flap)]
            edge += [(side.right - 0.6, y), (side.right, y)]
            folds.append(((side.x, y), (side.right, y)))
        folds += [((x, top), (x, bottom)) for x in (side.x, side.right)]
        folds += [((face.x, y), (face.right, y)) for y in (lid_panel.y, lid_panel.bottom)]
    tab = Drawing(size.height, glue)
    studio.write(tab, studio.label("sheet.glue"), tab.box, "glue", studio.pencil, "center")
    net.place(tab, end, top, turn=90)
    net.guide("fold", lines(folds), studio.color(studio.finish.fold_line), 0.25, (1.5, 1.2))
    tab_edge = [(end + glue, top + 4), (end + glue, bottom - 4)]
    net.guide("cut", polygon(*upper, *tab_edge, *reversed(lower)), studio.pencil, 0.3)
    return net


def _lid_outline(face: Box, y: float, out: int, size: BoxSize) -> list[Point]:
    steps: list[Point] = [(0, 0), (0, size.depth)]
    steps += [(inward, size.depth + away) for inward, away in _TUCK_OUTLINE]
    left = [(face.x + inward, y + out * away) for inward, away in steps]
    return left + [(face.right - inward, y + out * away) for inward, away in reversed(steps)]
