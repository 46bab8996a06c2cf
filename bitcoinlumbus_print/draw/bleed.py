"""Prepare a face for a print shop: artwork that runs over the cut, and the die apart from it."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from bitcoinlumbus_print.draw.document import Page
from bitcoinlumbus_print.draw.drawing import Drawing, Guide, Placed, Shape
from bitcoinlumbus_print.draw.layout import centered_on
from bitcoinlumbus_print.draw.shapes import Box, Outline, Point, rectangle
from bitcoinlumbus_print.model.color import BLACK

# Color runs this far around a fold, so that a crease that is a little off shows no white.
_WRAP = 1.0
# A band begins this far under its own shape, or a renderer shows a hairline between them.
_UNDER = 0.1
_TOUCHING = 0.01
_DIE_WEIGHT, _CREASE_DASH = 0.2, (2.0, 1.5)

Move = Callable[[Point], Point]


class ColorEdge(NamedTuple):
    """A straight side of a filled shape, with that shape's middle and color."""

    side: Box
    middle: Point
    color: str


def guides(face: Drawing, kind: Guide) -> list[Shape]:
    """Return the face's own guides of this kind, not those in a picture of another piece."""
    return [item for item in face.items if isinstance(item, Shape) and item.guide == kind]


def with_bleed(face: Drawing, reach: float) -> Drawing:
    """Return the face without guides, with each color that meets a cut run `reach` beyond it."""
    bled = Drawing(face.width, face.height)
    for rim in guides(face, "rim"):
        bled.paint(rectangle(face.box.inset(-reach)), rim.fill)
    cuts = [side for outline in _cut_outlines(face) for side in _sides(outline)]
    folds = [side for fold in guides(face, "fold") for side in _sides(fold.outline)]
    edges = list(_color_edges(face, _unmoved))
    # First the corners, which the neighboring colors then cover where they should.
    for lines, depth, beyond in ((cuts, reach, reach), (cuts, reach, 0), (folds, _WRAP, 0)):
        for side, middle, color in edges:
            if any(line.distance(side.center) < _TOUCHING for line in lines):
                bled.paint(rectangle(_band(side, middle, depth, beyond)), color)
    bled.items += [item for item in face.items if not (isinstance(item, Shape) and item.guide)]
    return bled


def ground_color(face: Drawing) -> str | None:
    """Return the first color that the face fills a straight-sided shape with."""
    return next((edge.color for edge in _color_edges(face, _unmoved)), None)


def die_of(face: Drawing) -> Drawing:
    """Return the face's cutting die: solid where it is cut, and dashed where it is creased."""
    die = replace(face, items=[], shared=False)
    for outline in _cut_outlines(face):
        die.stroke(outline, BLACK, _DIE_WEIGHT)
    for fold in guides(face, "fold"):
        die.stroke(fold.outline, BLACK, _DIE_WEIGHT, _CREASE_DASH)
    return die


def trimmed_page(drawing: Drawing, trim: tuple[float, float], bleed: float) -> Page:
    """Return a page of the trim size plus bleed, with the drawing in its middle."""
    sheet = Drawing(trim[0] + 2 * bleed, trim[1] + 2 * bleed)
    room = centered_on(sheet.box, drawing.width, drawing.height)
    sheet.place(drawing, room.x, room.y)
    return Page(sheet, trim=sheet.box.inset(bleed))


def _unmoved(point: Point) -> Point:
    return point


def _cut_outlines(face: Drawing) -> list[Outline]:
    return [cut.outline for cut in guides(face, "cut")] or [rectangle(face.box)]


def _color_edges(drawing: Drawing, move: Move, window: Box | None = None) -> Iterator[ColorEdge]:
    """Yield the sides of all filled shapes. Seen through a `window`, a shape counts as its box."""
    for item in drawing.items:
        if isinstance(item, Placed):
            inner = _bounds(item.clip, move) if item.clip else window
            yield from _color_edges(item.drawing, _through(item, move), inner)
        elif isinstance(item, Shape) and item.fill and item.outline and not item.guide:
            box = _bounds(item.outline, move)
            if window is None:
                sides = list(_sides(item.outline, move))
            else:
                box = _overlap(box, window)
                sides = list(_sides(rectangle(box))) if min(box.width, box.height) > 0 else []
            yield from (ColorEdge(side, box.center, item.fill) for side in sides)


def _bounds(outline: Outline, move: Move) -> Box:
    """Return the box around the outline's corners."""
    xs, ys = zip(*(move((at[-2], at[-1])) for _, at in outline if at), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _overlap(one: Box, other: Box) -> Box:
    x, y = max(one.x, other.x), max(one.y, other.y)
    return Box(x, y, min(one.right, other.right) - x, min(one.bottom, other.bottom) - y)


def _through(placed: Placed, outer: Move) -> Move:
    a, b, c, d, right, down = placed.matrix
    return lambda at: outer((a * at[0] + c * at[1] + right, b * at[0] + d * at[1] + down))


def _sides(outline: Outline, move: Move = _unmoved) -> Iterator[Box]:
    """Yield the outline's level and upright lines, each as a box without height or width."""
    start: tuple[float, ...] = ()
    for (before, origin), (operator, values) in pairwise(outline):
        start = origin if before == "m" else start
        if operator in "lh" and origin:
            side = _bounds([("m", origin), ("l", values or start)], move)
            if (side.width < _TOUCHING) != (side.height < _TOUCHING):
                yield side


def _band(side: Box, middle: Point, depth: float, beyond: float) -> Box:
    """Return a strip along the side and `beyond` its ends, facing away from the shape's middle."""
    if side.width > side.height:
        top = side.y - (depth if side.y < middle[1] else _UNDER)
        return Box(side.x - beyond, top, side.width + 2 * beyond, depth + _UNDER)
    left = side.x - (depth if side.x < middle[0] else _UNDER)
    return Box(left, side.y - beyond, depth + _UNDER, side.height + 2 * beyond)
