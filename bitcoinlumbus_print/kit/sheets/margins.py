"""What a sheet carries around its pieces: crop marks, what it is, how to print it, a ruler."""

from itertools import product

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import centered_on
from bitcoinlumbus_print.draw.shapes import Box, Point, lines
from bitcoinlumbus_print.kit.pieces.studio import Studio, shared
from bitcoinlumbus_print.kit.sheets.grid import Grid
from bitcoinlumbus_print.model.color import BLACK
from bitcoinlumbus_print.model.printing import CAPTION_MARGIN, CLEAR_EDGE, Paper
from bitcoinlumbus_print.model.text import Text

_MARK_GAP = 0.6
MARK_END = 3.2
_SHORT_MARK = 2.8
_TICK, _TICK_WEIGHT, _TICK_COLOR = 2.0, 0.08, "#707070"
_STRIP = Box(0, 0, 184, 3.1)
_STRIP_GAP = 3.5
_CAPTION_WIDTH = 62
# Length in mm, ticks, and ticks to a centimeter or an inch.
_RULERS = {"a4": (100, 20, 2), "letter": (101.6, 16, 4)}


def crop_marks(page: Drawing, grid: Grid) -> Box:
    """Draw marks in line with every cut, off the pieces, and return how far they reach."""
    block, reach = grid.block, grid.block.inset(-MARK_END)
    safe = page.box.inset(CLEAR_EDGE + 0.3)
    left, top = max(reach.x, safe.x), max(reach.y, safe.y)
    right, bottom = min(reach.right, safe.right), min(reach.bottom, safe.bottom)
    # In a narrow margin a mark runs right up to the corner, to be as long as it can.
    beside, above = (
        _MARK_GAP if room >= _SHORT_MARK else 0.1 for room in (block.x - left, block.y - top)
    )
    across, down = _cuts(grid)
    marks: list[tuple[Point, Point]] = []
    for x in across:
        marks += [((x, top), (x, block.y - above)), ((x, block.bottom + above), (x, bottom))]
    for y in down:
        marks += [((left, y), (block.x - beside, y)), ((block.right + beside, y), (right, y))]
    page.stroke(lines(marks), BLACK, 0.15)
    return Box(left, top, right - left, bottom - top)


def corner_ticks(page: Drawing, grid: Grid) -> None:
    """Draw hairlines where cuts cross, so that a strip cut right off still has its marks.

    The blade takes them away. They go on one side only, since the other may drift.
    """
    block, (across, down) = grid.block, _cuts(grid)
    ticks: list[tuple[Point, Point]] = []
    for x, y in product(across, down):
        ticks.append(((max(block.x, x - _TICK), y), (min(block.right, x + _TICK), y)))
        ticks.append(((x, max(block.y, y - _TICK)), (x, min(block.bottom, y + _TICK))))
    page.stroke(lines(ticks), _TICK_COLOR, _TICK_WEIGHT)


def _cuts(grid: Grid) -> tuple[list[float], list[float]]:
    block = grid.block
    across = [block.x + block.width * index / grid.columns for index in range(grid.columns + 1)]
    return across, [block.y + block.height * index / grid.rows for index in range(grid.rows + 1)]


def captions_beside(page: Drawing, block: Box) -> bool:
    return min(block.y, page.height - block.bottom) < CAPTION_MARGIN


def annotate(studio: Studio, page: Drawing, block: Box, what: Text, how: Text) -> Box:
    """Put caption, ruler and advice next to the block, and return how far they reach."""
    foot = caption_strip(studio, what)
    head, away = advice_strip(studio, how), _STRIP_GAP + _STRIP.height
    if not captions_beside(page, block):
        x = (page.width - _STRIP.width) / 2
        page.place(head, x, block.y - away)
        page.place(foot, x, block.bottom + _STRIP_GAP)
        return Box(x, block.y - away, _STRIP.width, block.height + 2 * away)
    y = (page.height - _STRIP.width) / 2
    page.place(head, block.x - away, y, turn=270)
    page.place(foot, block.right + _STRIP_GAP, y, turn=270)
    return Box(block.x - away, y, block.width + 2 * away, _STRIP.width)


def single_piece(
    studio: Studio, size: tuple[float, float], piece: Drawing, what: Text, how: Text, *, cut: bool
) -> Drawing:
    """Return a sheet with one piece in its middle."""
    page = Drawing(*size)
    block = centered_on(page.box, piece.width, piece.height)
    page.place(piece, block.x, block.y)
    if cut:
        crop_marks(page, Grid(block, 1, 1))
    annotate(studio, page, block, what, how)
    return page


def caption_strip(studio: Studio, what: Text) -> Drawing:
    strip = Drawing(_STRIP.width, _STRIP.height)
    strip.place(ruler(studio, studio.printing.paper))
    if studio.draft:
        what = Text(f"{studio.label('sheet.draft')} · {what}", what.where)
    studio.write(strip, what, _STRIP._replace(width=_CAPTION_WIDTH), "margin_title", studio.pencil)
    return strip


@shared
def advice_strip(studio: Studio, how: Text) -> Drawing:
    strip = Drawing(_STRIP.width, _STRIP.height)
    studio.write(strip, how, _STRIP, "margin", studio.pencil, "center")
    return strip


@shared
def ruler(studio: Studio, paper: Paper) -> Drawing:
    strip = Drawing(_STRIP.width, _STRIP.height)
    start = draw_ruler(strip, paper)
    place = Box(_CAPTION_WIDTH, 0, start - (_CAPTION_WIDTH + 1), _STRIP.height)
    name = studio.label(f"sheet.ruler_{paper}")
    studio.write(strip, name, place, "margin", studio.pencil, "right")
    return strip


def draw_ruler(strip: Drawing, paper: Paper) -> float:
    """Draw a ruler in the strip's lower right corner, and return where it starts."""
    length, ticks, per_unit = _RULERS[paper]
    start, y = strip.width - length - 0.1, strip.height - 0.3
    marks = [
        ((x, y), (x, y - (0.8 if index % per_unit else 1.7)))
        for index, x in enumerate(start + length * n / ticks for n in range(ticks + 1))
    ]
    strip.stroke(lines([((start, y), (start + length, y)), *marks]), BLACK, 0.15)
    return start
