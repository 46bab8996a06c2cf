"""Outline strokes, and join, cut and clip areas. No other module imports Skia.

Import this one only where a drawing needs it, which no shipped drawing does.
"""

from collections.abc import Sequence
from functools import reduce
from typing import TypeAlias

import pathops
from pathops import PathOp, PathVerb

from bitcoinlumbus_print.load.svg.spots import HAIR
from bitcoinlumbus_print.load.svg.transforms import Matrix, zoom
from bitcoinlumbus_print.load.svg.values import UnprintableError
from bitcoinlumbus_print.model.artwork import ArtShape, Outline, Pen

Region: TypeAlias = pathops.Path

# Skia outlines a stroke to within a quarter of a unit, so it is given a magnified one.
_MAGNIFIED = 20
_CURVE_TOLERANCE = 0.01
TOO_INTRICATE = "These shapes cannot be cut out reliably. Combine them into one path in an editor."


def region(outline: Outline, even_odd: bool = False) -> Region:
    area = Region(fillType=pathops.FillType.EVEN_ODD if even_odd else pathops.FillType.WINDING)
    draw = {"m": area.moveTo, "l": area.lineTo, "c": area.cubicTo, "h": area.close}
    for operator, values in outline:
        draw[operator](*values)
    return area


def covered(shapes: Sequence[ArtShape]) -> Region:
    """Return the area that the shapes' outlines enclose together."""
    areas = [region(shape.outline, shape.even_odd) for shape in shapes]
    return reduce(union, areas or [Region()])


def filled(area: Region, color: str) -> ArtShape:
    outline: Outline = []
    for verb, points in area:
        if verb == PathVerb.QUAD:
            x, y = outline[-1][1][-2:]
            (u, v), (s, t) = points
            points = ((x + 2 * u) / 3, (y + 2 * v) / 3), ((s + 2 * u) / 3, (t + 2 * v) / 3), (s, t)
        operator = "m" if verb == PathVerb.MOVE else {0: "h", 1: "l", 3: "c"}[len(points)]
        outline.append((operator, tuple(value for point in points for value in point)))
    return ArtShape(outline, color, area.fillType == pathops.FillType.EVEN_ODD)


def stroked(
    outline: Outline, pen: Pen, matrix: Matrix, dashes: Sequence[float] = (), offset: float = 0
) -> Region:
    """Return the area that the pen covers along the outline, after `matrix`."""
    factor = matrix.scale * _MAGNIFIED
    area = region(zoom(factor).apply(outline))
    cap, join = (
        pathops.LineCap[f"{pen.cap.upper()}_CAP"],
        pathops.LineJoin[f"{pen.join.upper()}_JOIN"],
    )
    pattern = [dash * factor for dash in dashes] or None
    area.stroke(pen.weight * factor, cap, join, pen.miter_limit, pattern, offset * factor)
    area.convertConicsToQuads(_CURVE_TOLERANCE * _MAGNIFIED)
    return area.transform(*(matrix @ zoom(1 / factor)))


def layers(shape: ArtShape) -> list[tuple[Region, str]]:
    """Return the areas that a shape paints, with their colors, from the bottom up."""
    fill = [(region(shape.outline, shape.even_odd), shape.fill)] if shape.fill else []
    line = [(stroked(shape.outline, shape.pen, Matrix()), shape.stroke)] if shape.stroke else []
    return fill + line


def holds(area: Region, bounds: Sequence[float]) -> bool:
    """Return whether the area is sure to hold this box. A hair's breadth is forgiven."""
    left, top, right, bottom = bounds
    corners = [(x, y) for x in (left + HAIR, right - HAIR) for y in (top + HAIR, bottom - HAIR)]
    return area.isConvex and all(map(area.contains, corners))


def clipped(shapes: list[ArtShape], clip: Region, frame: Sequence[float]) -> list[ArtShape]:
    """Return what shows of the shapes inside the clip."""
    if holds(clip, frame):
        return shapes
    return [part for shape in shapes for part in _clipped(shape, clip)]


def _clipped(shape: ArtShape, clip: Region) -> list[ArtShape]:
    painted = layers(shape)
    if all(holds(clip, area.bounds) for area, _ in painted):
        return [shape]
    return [filled(intersection(area, clip), color) for area, color in painted]


def union(one: Region, other: Region) -> Region:
    return _combine(one, other, PathOp.UNION)


def difference(one: Region, other: Region) -> Region:
    return _combine(one, other, PathOp.DIFFERENCE)


def intersection(one: Region, other: Region) -> Region:
    return _combine(one, other, PathOp.INTERSECTION)


def _combine(one: Region, other: Region, operation: PathOp) -> Region:
    try:
        return pathops.op(one, other, operation, fix_winding=False, keep_starting_points=False)
    except pathops.PathOpsError as error:
        raise UnprintableError(TOO_INTRICATE) from error
