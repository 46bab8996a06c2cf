"""Where pieces lie on a sheet. Plain numbers: mm from the page's upper left corner."""

from typing import NamedTuple

from msgspec import Struct

from bitcoinlumbus_print.draw.drawing import Turn
from bitcoinlumbus_print.draw.layout import centered_on
from bitcoinlumbus_print.draw.shapes import Box
from bitcoinlumbus_print.model.printing import CAPTION_MARGIN, CLEAR_EDGE, Printing

_FOLD_GAP, _LEAST_FOLD_GAP = 5.0, 1.5
# The clear edge, and the shortest crop mark that can be lined up with.
_LEAST_MARGIN = CLEAR_EDGE + 1.3
_MOST_IN_A_ROW = 4


class Grid(Struct, frozen=True):
    block: Box
    columns: int
    rows: int

    def __len__(self) -> int:
        return self.columns * self.rows

    def slot(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        width, height = self.block.width / self.columns, self.block.height / self.rows
        return Box(self.block.x + column * width, self.block.y + row * height, width, height)


class Spot(NamedTuple):
    box: Box
    turn: Turn


class CardSheet(Struct, frozen=True):
    """Fronts and backs of one sheet of cards, in any way of printing them."""

    page: Box
    grid: Grid
    printing: Printing

    @classmethod
    def plan(cls, printing: Printing, width: float, height: float) -> "CardSheet":
        """Return the sheet with the most cards that leave room for marks, caption and ruler."""
        if printing.sides == "fold":
            pages = (Box(0, 0, *reversed(printing.size)), Box(0, 0, *printing.size))
            plans = [
                cls(page, _above_fold(page, width, height, columns), printing)
                for page in pages
                for columns in range(1, _MOST_IN_A_ROW + 1)
                if _has_margins(page, columns * width, 2 * (height + _LEAST_FOLD_GAP))
            ]
        else:
            page, counts = Box(0, 0, *printing.size), range(_MOST_IN_A_ROW, 0, -1)
            plans = [
                cls(page, _centered_grid(page, width, height, columns, rows), printing)
                for columns in counts
                for rows in counts
                if _has_margins(page, columns * width, rows * height)
            ]
        allowed = [plan for plan in plans if len(plan.grid) <= printing.cards_per_sheet]
        return max(allowed, key=lambda plan: len(plan.grid))

    def behind(self, front: Box) -> Spot:
        """Return where a front's back lies, before the back offset. Artwork is never mirrored."""
        if self.printing.sides in ("long-edge", "separate"):
            return Spot(front._replace(x=self.page.width - front.right), 0)
        return Spot(front._replace(y=self.page.height - front.bottom), 180)

    @property
    def back_shift(self) -> tuple[float, float]:
        """The back offset as (right, down). A fold has none: it is printed in one pass."""
        right, up = self.printing.back_offset
        return (0, 0) if self.printing.sides == "fold" else (right, -up)


def _centered_grid(page: Box, width: float, height: float, columns: int, rows: int) -> Grid:
    return Grid(centered_on(page, columns * width, rows * height), columns, rows)


def _has_margins(page: Box, width: float, height: float) -> bool:
    narrower, wider = sorted(((page.width - width) / 2, (page.height - height) / 2))
    return narrower >= _LEAST_MARGIN and wider >= CAPTION_MARGIN


def _above_fold(page: Box, width: float, height: float, columns: int) -> Grid:
    """Return one row of cards above the fold. The gap to it gives way before the margin does."""
    row = centered_on(page, columns * width, height)
    margin = CLEAR_EDGE + 2 if row.x >= CAPTION_MARGIN else CAPTION_MARGIN
    gap = max(_LEAST_FOLD_GAP, min(_FOLD_GAP, page.height / 2 - height - margin))
    return Grid(row.moved(0, -height / 2 - gap), columns, 1)
