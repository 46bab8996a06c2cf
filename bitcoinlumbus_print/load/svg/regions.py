"""Outline strokes, and join, cut and clip areas. No other module imports Skia.

Import this one only where a drawing needs it, which no shipped drawing does.
"""

import math
from collections.abc import Iterator, Sequence
from functools import partial, reduce
from itertools import pairwise
from typing import TypeAlias

import pathops
from pathops import PathOp, PathVerb

from bitcoinlumbus_print.load.svg.spots import HAIR
from bitcoinlumbus_print.load.svg.transforms import Matrix, zoom
from bitcoinlumbus_print.load.svg.values import LARGEST, UnprintableError
from bitcoinlumbus_print.model.artwork import UNITS, ArtShape, Outline, Pen
from bitcoinlumbus_print.model.budget import spend

Region: TypeAlias = pathops.Path
# An area and its color.
Layer = tuple[Region, str]
# Left, top, right and bottom.
Box = tuple[float, float, float, float]

# Skia outlines a stroke to within a quarter of a unit, so it is given a magnified one.
_MAGNIFIED = 20
_CURVE_TOLERANCE = 0.01
# What Skia's work costs, in steps. It cannot be counted, so it is estimated beforehand.
_STEPS_PER_STROKED_SEGMENT = 10
_STEPS_PER_CROSSING = 20
_CROSSING_PAIRS_PER_STEP = 1000
_SEGMENT_PAIRS_PER_STEP = 2000
_SEGMENTS_SEARCHED_PER_STEP = 100
# In a smooth outline, this many of each segment's neighbors touch its box without crossing it.
_NEIGHBORS = 3
# Skia's worst case is a stack of segments that differ by less than this share of their size.
_COINCIDING = 0.03
TOO_INTRICATE = "These shapes cannot be cut out reliably. Combine them into one path in an editor."


def region(outline: Outline, even_odd: bool = False) -> Region:
    spend(len(outline))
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
    spend(2 * len(area.verbs))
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
    cap = pathops.LineCap[f"{pen.cap.upper()}_CAP"]
    join = pathops.LineJoin[f"{pen.join.upper()}_JOIN"]
    pattern = [dash * factor for dash in dashes] or None
    _pay_for_stroke(area, pen.weight * factor, pattern or ())
    area.stroke(pen.weight * factor, cap, join, pen.miter_limit, pattern, offset * factor)
    area.convertConicsToQuads(_CURVE_TOLERANCE * _MAGNIFIED)
    return area.transform(*(matrix @ zoom(1 / factor)))


def _pay_for_stroke(line: Region, weight: float, dashes: Sequence[float]) -> None:
    pieces = len(line.verbs)
    if dashes:
        # No curve is longer than the lines between its control points. Closing may double that.
        length = 2 * sum(math.dist(*ends) for ends in pairwise(line.points))
        pieces += int(min(length / sum(dashes), LARGEST)) * len(dashes) // 2
    # A curve far larger than the frame is outlined in more pieces.
    size = min(max(map(abs, (*line.controlPointBounds, weight))), LARGEST**2)
    detail = max(size / (UNITS * _MAGNIFIED), 1) ** 0.5
    spend(int(pieces * detail * _STEPS_PER_STROKED_SEGMENT))


def steps_to_search(area: Region, spots: int) -> int:
    """Return what it costs to ask whether the area contains each of so many spots."""
    return spots // 2 + (spots + 2) * len(area.verbs) // _SEGMENTS_SEARCHED_PER_STEP


def layers(shape: ArtShape) -> list[Layer]:
    """Return the areas that a shape paints, with their colors, from the bottom up."""
    fill = [(region(shape.outline, shape.even_odd), shape.fill)] if shape.fill else []
    line = [(stroked(shape.outline, shape.pen, Matrix()), shape.stroke)] if shape.stroke else []
    return fill + line


def holds(area: Region, bounds: Sequence[float]) -> bool:
    """Return whether the area is sure to hold this box. A hair's breadth is forgiven."""
    spend(2 + steps_to_search(area, 4))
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


def _combine(one: Region, other: Region, operation: PathOp) -> Region:
    _pay_for_crossings([*_segment_boxes(one), *_segment_boxes(other)])
    try:
        return pathops.op(one, other, operation, fix_winding=False, keep_starting_points=False)
    except pathops.PathOpsError as error:
        raise UnprintableError(TOO_INTRICATE) from error


union = partial(_combine, operation=PathOp.UNION)
difference = partial(_combine, operation=PathOp.DIFFERENCE)
intersection = partial(_combine, operation=PathOp.INTERSECTION)


def _segment_boxes(area: Region) -> Iterator[Box]:
    spend(10 + 2 * len(area.verbs))
    start = here = (0.0, 0.0)
    for verb, points in area:
        if verb == PathVerb.MOVE:
            # Filling closes a part that was left open.
            if here != start:
                yield _box(here, start)
            start = here = points[0]
        else:
            yield _box(here, *(points or [start]))
            here = points[-1] if points else start


def _box(*points: tuple[float, float]) -> Box:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _pay_for_crossings(boxes: list[Box]) -> None:
    """Charge for the pairs of segments whose boxes overlap: Skia's work grows with those."""
    spend(len(boxes) ** 2 // _SEGMENT_PAIRS_PER_STEP)
    crossings, paid = -_NEIGHBORS * len(boxes), 0
    passing: list[Box] = []
    for box in sorted(boxes):
        left, top, right, bottom = box
        passing = [other for other in passing if other[2] >= left]
        touching = [other for other in passing if other[1] <= bottom and other[3] >= top]
        near = _COINCIDING * max(right - left, bottom - top)
        spend(sum(math.dist(box, other) < near for other in touching) ** 3)
        crossings += len(touching)
        due = max(crossings, 0) * (_STEPS_PER_CROSSING + crossings // _CROSSING_PAIRS_PER_STEP)
        spend(len(passing) // 20 + due - paid)
        paid = due
        passing.append(box)
