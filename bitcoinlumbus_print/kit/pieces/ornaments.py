"""Ornaments that many pieces share: borders, rays, waves, discs and ribbons."""

from functools import lru_cache

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.shapes import (
    Box,
    Outline,
    Point,
    around,
    circle,
    diamond,
    line,
    lines,
    polygon,
    rectangle,
    swell,
)
from bitcoinlumbus_print.kit.pieces.studio import Studio, shared
from bitcoinlumbus_print.model.color import WHITE, Paint


def neatline(drawing: Drawing, box: Box, width: float, color: str, step: float) -> None:
    """Draw a sea chart's border inside `box`: two rules with alternating bars between them."""
    inner = box.inset(width)
    drawing.stroke(rectangle(box) + rectangle(inner), color, min(0.3, width / 5))
    drawing.paint(_bars(box, width, step), color)


@lru_cache(maxsize=128)
def _bars(box: Box, width: float, step: float) -> Outline:
    inner = box.inset(width)
    across, down = (2 * round(length / step / 2) + 1 for length in inner[2:])
    wide, tall = inner.width / across, inner.height / down
    bars = [
        Box(inner.x + index * wide, y, wide, width)
        for index in range(1, across, 2)
        for y in (box.y, inner.bottom)
    ] + [
        Box(x, inner.y + index * tall, width, tall)
        for index in range(1, down, 2)
        for x in (box.x, inner.right)
    ]
    bars += [Box(x, y, width, width) for x in (box.x, inner.right) for y in (box.y, inner.bottom)]
    return [segment for bar in bars for segment in rectangle(bar)]


def rhumb_lines(drawing: Drawing, center: Point, within: Box, color: str, weight: float) -> None:
    """Draw a sea chart's 32 compass rays from the center."""
    rays = Drawing(drawing.width, drawing.height)
    reach = within.width + within.height
    rays.stroke(lines((center, around(center, reach, 11.25 * i)) for i in range(32)), color, weight)
    drawing.place(rays, clip=rectangle(within))


def waves(studio: Studio, drawing: Drawing, box: Box, radius: float = 0) -> None:
    """Fill the box with two rows of waves. `radius` rounds its lower corners."""
    colors = studio.colors
    sea = Drawing(drawing.width, drawing.height)
    length = box.width / max(1, round(box.width / 7))
    far, near = box.inset(-1.5 * length, 0), box.inset(-length, 0).moved(0, 0.9)
    far = far.moved(0, 0.1)._replace(height=5)
    sea.paint(swell(far, length, 1.2), colors.sea, colors.wave, 0.15)
    sea.paint(swell(near, length, 1.2), colors.shallows, colors.teal, 0.18)
    drawing.place(sea, clip=rectangle(box, 0, radius))


def divider(drawing: Drawing, center: Point, width: float, color: str, jewel: str) -> None:
    x, y = center
    rules = [((x + side * 2.2, y), (x + side * width / 2, y)) for side in (-1, 1)]
    drawing.stroke(lines(rules), color, 0.2)
    drawing.paint(diamond(center, 1), jewel, color, 0.15)


@shared
def disc(studio: Studio, text: str, diameter: float, color: str) -> Drawing:
    """Draw a letter or number on a colored disc."""
    drawing = Drawing(diameter, diameter)
    paint = studio.paint_for(color)
    drawing.paint(circle(drawing.box.center, diameter / 2), paint.fill, studio.colors.ink, 0.18)
    studio.write(drawing, text, drawing.box, "disc", paint.ink, "center")
    return drawing


def badge(
    studio: Studio, drawing: Drawing, symbol: str, color: str, center: Point, diameter: float
) -> None:
    """Draw a symbol on a colored disc."""
    paint = studio.paint_for(color)
    drawing.paint(circle(center, diameter / 2), paint.fill, studio.colors.ink, 0.18)
    studio.symbol(drawing, symbol, center, diameter * 0.72, paint.ink)


def ribbon(
    studio: Studio, drawing: Drawing, text: str, box: Box, style: str, color: str | None = None
) -> None:
    """Draw the text on a banner, whose swallow tails reach beyond `box`."""
    colors = studio.colors
    paint = studio.paint_for(color) if color else Paint(colors.night, colors.on_night)
    drop, reach = box.height * 0.22, box.height * 0.6
    for edge, out in ((box.x, -1), (box.right, 1)):
        top, bottom, tip = box.y + drop, box.bottom + drop, edge + out * reach
        notch, root = (edge + out * reach * 0.55, (top + bottom) / 2), edge - out * reach * 0.6
        tail = polygon((root, top), (tip, top), notch, (tip, bottom), (root, bottom))
        drawing.paint(tail, colors.orange, colors.ink, 0.25)
        fold = polygon((edge, box.bottom), (root, box.bottom), (root, bottom))
        drawing.paint(fold, colors.timber, colors.ink, 0.25)
    drawing.paint(rectangle(box), paint.fill, colors.ink, 0.25)
    studio.write(drawing, text, box.inset(2, 0), style, paint.ink, "center")


def bullet(studio: Studio, drawing: Drawing, center: Point) -> None:
    drawing.paint(diamond(center, 0.9), studio.colors.orange, studio.colors.ink, 0.15)


def rule(drawing: Drawing, left: float, right: float, y: float, color: str) -> None:
    drawing.stroke(line((left, y), (right, y)), color, 0.2)


def cut_out(studio: Studio, face: Drawing, corner: float = 3) -> Drawing:
    """Return a picture of the face as it looks once cut out: on white, with an edge."""
    piece = Drawing(face.width, face.height)
    piece.paint(rectangle(piece.box, corner), WHITE)
    piece.place(face)
    piece.stroke(rectangle(piece.box, corner), studio.colors.muted, 0.3)
    return piece
