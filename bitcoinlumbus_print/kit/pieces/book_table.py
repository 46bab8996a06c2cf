"""A table of the rulebook, with its columns sized to its words."""

from collections.abc import Sequence

from bitcoinlumbus_print.draw.drawing import Drawing
from bitcoinlumbus_print.draw.flow import Slab
from bitcoinlumbus_print.draw.layout import column_widths, columns
from bitcoinlumbus_print.draw.shapes import rectangle
from bitcoinlumbus_print.draw.typeset.lines import MM_PER_PT
from bitcoinlumbus_print.draw.typeset.setter import sizes
from bitcoinlumbus_print.draw.typeset.words import Word
from bitcoinlumbus_print.kit.pieces.booklet import text_box
from bitcoinlumbus_print.kit.pieces.studio import Studio
from bitcoinlumbus_print.model.findings import ContentError
from bitcoinlumbus_print.model.rulebook import Table, plain

_PADDING = 1.6
_ROW_PADDING = 2.4
_NARROWEST = 4.0 + _PADDING
# A table of this many columns takes the page's width.
WIDE_TABLE = 4
# A row must fit the shorter paper too, so that a check on A4 holds for Letter.
_TALLEST_SHARE = 0.9

Cells = Sequence[Sequence[Sequence[Word]]]


def table_slabs(studio: Studio, table: Table, width: float, *, may_widen: bool) -> list[Slab]:
    """Set a table, one slab a row. To fit, it widens, then shrinks its type, then hyphenates."""
    colors, style, page = studio.colors, studio.style("table"), text_box(studio)
    cells = [[studio.setter.measure_spans(cell) for cell in row] for row in table.rows]
    wide = may_widen and (len(cells[0]) >= WIDE_TABLE or sum(_needs(cells, style.size)[0]) > width)
    width = page.width if wide else width
    for size in sizes(style.size, style.min_size or studio.setter.min_size):
        least, most = _needs(cells, size)
        if sum(least) <= width:
            break
    widths = column_widths(least, most, width)
    slabs = []
    for index, row in enumerate(cells):
        blocks = [
            studio.setter.set(words, style._replace(size=size), room - 2 * _PADDING)
            for words, room in zip(row, widths, strict=True)
        ]
        strip = Drawing(width, max(block.height for block in blocks) + _ROW_PADDING)
        squeezed = any(
            room < min(need, _NARROWEST) for room, need in zip(widths, least, strict=True)
        )
        if strip.height > _TALLEST_SHARE * page.height or squeezed:
            message = "This table is too large for a column of the rulebook. Split it."
            raise ContentError("no-room", message, plain(max(table.rows[index], key=len)).where)
        fill, ink = (colors.white, colors.ink) if index else (colors.night, colors.on_night)
        strip.paint(rectangle(strip.box), fill, colors.wave if index else colors.ink, 0.15)
        for block, cell in zip(blocks, columns(strip.box, *widths), strict=True):
            strip.letter(block, cell.inset(_PADDING, 0), ink)
        is_last = index == len(cells) - 1
        slabs.append(Slab(strip, 0 if index else 2, keep_with_next=not is_last, wide=wide))
    studio.record_size("table", blocks[0])
    return slabs


def _needs(cells: Cells, size: float) -> tuple[list[float], list[float]]:
    """Return each column's width for its longest word, and for its longest cell on one line."""
    em, frame = size * MM_PER_PT, 2 * _PADDING + 0.1
    least, most = [], []
    for column in zip(*cells, strict=True):
        longest_word = max((word.width for words in column for word in words), default=0)
        longest_cell = max(sum(w.width + w.space_width for w in words) for words in column)
        least.append(frame + em * longest_word)
        most.append(frame + em * longest_cell)
    return least, most
