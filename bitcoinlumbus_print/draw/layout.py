"""Divide boxes into rows and columns, and put drawings together."""

from collections.abc import Iterator, Sequence

from bitcoinlumbus_print.draw.drawing import Drawing, Placed, Region
from bitcoinlumbus_print.draw.shapes import Box

# A row or column that takes an equal share of what the others leave.
REST = None


def _spans(
    start: float, length: float, sizes: Sequence[float | None], gap: float
) -> list[tuple[float, float]]:
    spare = length - gap * (len(sizes) - 1) - sum(filter(None, sizes))
    share = spare / (sizes.count(REST) or 1)
    spans = []
    for wanted in sizes:
        size = share if wanted is None else wanted
        spans.append((start, size))
        start += size + gap
    return spans


def rows(box: Box, *heights: float | None, gap: float = 0) -> list[Box]:
    return [Box(box.x, y, box.width, h) for y, h in _spans(box.y, box.height, heights, gap)]


def columns(box: Box, *widths: float | None, gap: float = 0) -> list[Box]:
    return [Box(x, box.y, w, box.height) for x, w in _spans(box.x, box.width, widths, gap)]


def stacked_height(heights: Sequence[float], gap: float) -> float:
    return sum(heights) + gap * (len(heights) - 1)


def centered_on(box: Box, width: float, height: float) -> Box:
    return Box(box.center[0] - width / 2, box.center[1] - height / 2, width, height)


def place_in(target: Drawing, drawing: Drawing, box: Box) -> Box:
    """Place the drawing in the middle of the box, reduced if need be. Return the room it takes."""
    scale = min(1, box.width / drawing.width, box.height / drawing.height)
    room = centered_on(box, drawing.width * scale, drawing.height * scale)
    target.place(drawing, room.x, room.y, scale=scale)
    return room


def side_by_side(drawings: Sequence[Drawing], gap: float) -> Drawing:
    widths = [drawing.width for drawing in drawings]
    row = Drawing(stacked_height(widths, gap), max(drawing.height for drawing in drawings))
    for drawing, box in zip(drawings, columns(row.box, *widths, gap=gap), strict=True):
        row.place(drawing, box.x, (row.height - drawing.height) / 2)
    return row


def column_widths(least: Sequence[float], most: Sequence[float], width: float) -> list[float]:
    """Give each column its least width, and share out the rest by how much more each could use.

    If even the least widths are too much, the widest give way first.
    """
    spare = width - sum(least)
    if spare >= 0:
        wishes = [max(high - low, 0.1) for low, high in zip(least, most, strict=True)]
        return [low + spare * wish / sum(wishes) for low, wish in zip(least, wishes, strict=True)]
    narrow_first = sorted(least)
    limit = max(
        (width - sum(narrow_first[:count])) / (len(least) - count) for count in range(len(least))
    )
    return [min(low, limit) for low in least]


def regions_in(drawing: Drawing) -> Iterator[Region]:
    """Yield the regions of a drawing and of all that it places upright, in its own coordinates."""
    yield from drawing.regions
    for item in drawing.items:
        if isinstance(item, Placed) and not item.turn:
            for region in regions_in(item.drawing):
                scaled = Box(*(length * item.scale for length in region.box))
                yield region._replace(box=scaled.moved(item.x, item.y))
