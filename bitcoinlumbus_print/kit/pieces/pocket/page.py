"""What the pocket game's pages share: their size, a box to tick, and blocks of text."""

from collections.abc import Sequence

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.layout import REST, columns, rows
from bitcoinlumbus_print.draw.shapes import Box, Point, rectangle, square
from bitcoinlumbus_print.draw.typeset.lines import SetText
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.rulebook import Span

WIDTH = 194.0
# Above and below the page, for one line that says what it is and how to print it.
SHEET_MARGIN = 10.5
TICK_BOX = 3.4
# A page's head, and the line below its title, are at least so high.
_HEAD, _SECOND_LINE = 11.0, 4.4
_HEAD_PADDING = (1.5, 0.4)
_TITLE_SHARE = 0.44


def page_box(studio: Studio) -> Box:
    """Return the page at the standard size. In large print it is smaller, and enlarged later."""
    scale = studio.sizes.print_scale
    return Box(0, 0, WIDTH / scale, (studio.printing.size[1] - 2 * SHEET_MARGIN) / scale)


def is_one_sided(studio: Studio) -> bool:
    return studio.printing.sides == "fold"


def tick_box(studio: Studio, drawing: Drawing, center: Point, side: float = TICK_BOX) -> None:
    drawing.paint(
        rectangle(square(center, side), 0.5), studio.colors.white, studio.colors.ink, 0.25
    )


def set_spans(studio: Studio, spans: Sequence[Span], width: float) -> SetText:
    words = studio.setter.measure_spans(spans)
    return studio.setter.set(words, studio.style("pocket_text"), width)


def set_text(studio: Studio, text: str, style: str, width: float) -> SetText:
    """Set text at its style's size, on as many lines as it needs."""
    own = studio.style(style)
    return studio.setter.set(studio.setter.measure(text, own.face), own, width)


def height_for(studio: Studio, text: str, style: str, width: float, least: float) -> float:
    """Return `least`, or more if the text needs it even at its smallest size.

    An edition's names were chosen to fit the kit, so here their room gives way and not they.
    """
    own = studio.style(style)
    smallest = own._replace(size=own.min_size or own.size)
    block = studio.setter.set(studio.setter.measure(text, own.face), smallest, width)
    return max(least, block.height)


def from_top(
    drawing: Drawing, block: SetText, x: float, y: float, width: float, color: str
) -> float:
    """Put a block with its top at `y`, and return where it ends."""
    drawing.letter(block, Box(x, y, width, block.height), color)
    return y + block.height


def page_head(studio: Studio, title: str, below: str, note: str, art: str) -> Drawing:
    """Draw the strip at a page's top: a title, a line `below` it, and a `note` beside."""
    colors, head = studio.colors, Drawing(page_box(studio).width, _HEAD)
    picture, words = columns(head.box.inset(*_HEAD_PADDING), 1.1 * _HEAD, REST, gap=2)
    name, beside = columns(words, _TITLE_SHARE * words.width, REST, gap=2)
    lower = height_for(studio, below, "pocket_name", name.width, _SECOND_LINE) if below else 0
    upper = height_for(studio, title, "pocket_head", name.width, words.height - _SECOND_LINE)
    height = height_for(studio, note, "pocket_note", beside.width, max(words.height, upper + lower))
    head.height += height - words.height
    name, beside = name._replace(height=height), beside._replace(height=height)
    head.paint(rectangle(head.box, 1.2), colors.sea, colors.ink, 0.3)
    studio.illustrate(head, art, picture._replace(height=height))
    if below:
        name, second = rows(name, REST, lower)
        studio.write(head, below, second, "pocket_name", colors.rust)
    studio.write(head, title, name, "pocket_head")
    studio.write(head, note, beside, "pocket_note", align="right")
    return head
