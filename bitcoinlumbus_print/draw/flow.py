"""Flow slabs onto pages, in two balanced columns or one, between slabs of full width."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec import Struct

from bitcoinlumbus_print.draw.drawing import Drawing

GUTTER = 7.0
# A narrower page has one column.
_TWO_COLUMNS = 150.0
# The share of a page that may stay empty to keep the next chapter whole.
_MOST_LEFT_EMPTY = 0.4
# More slabs than any column holds.
_LOOKAHEAD = 60


class Slab(Struct, frozen=True):
    """A strip that is never split: a line of text, a table row, a picture."""

    drawing: Drawing
    space_before: float = 0
    keep_with_next: bool = False
    wide: bool = False
    new_page: bool = False
    bookmark: str | None = None


class FilledPage(Struct):
    drawing: Drawing
    text_bottom: float = 0


def column_width(width: float) -> float:
    return (width - GUTTER) / 2 if width >= _TWO_COLUMNS else width


def flow(slabs: Sequence[Slab], width: float, height: float) -> list[FilledPage]:
    """Lay the slabs out on pages.

    A chapter starts a new page rather than be split, unless much of the old would stay empty.
    """
    flowing = _Flow(width, height)
    starts = [index for index, slab in enumerate(slabs) if index and slab.wide and slab.bookmark]
    for start, end in pairwise([0, *starts, len(slabs)]):
        # For the last chapter a new page costs nothing that spilling over would not.
        if start and (flowing.room < _MOST_LEFT_EMPTY * height or end == len(slabs)):
            alone = _Flow(width, height)
            alone.add(slabs[start:end])
            needs = slabs[start].space_before + alone.pages[0].text_bottom
            if len(alone.pages) == 1 and needs > flowing.room and not slabs[start - 1].new_page:
                flowing.turn_page()
        flowing.add(slabs[start:end])
    return flowing.pages


def _height(slabs: Sequence[Slab]) -> float:
    spaces = sum(slab.space_before for slab in slabs[1:])
    return spaces + sum(slab.drawing.height for slab in slabs)


def _chains(slabs: Sequence[Slab], limit: float) -> Iterator[list[Slab]]:
    """Yield the groups of slabs that stay together, as far as a column can hold them."""
    chain: list[Slab] = []
    for slab in slabs:
        if chain and (not chain[-1].keep_with_next or _height([*chain, slab]) > limit):
            yield chain
            chain = []
        chain.append(slab)
    yield chain


class _Flow:
    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self.pages: list[FilledPage] = []
        self.turn_page()

    def turn_page(self) -> None:
        self.pages.append(FilledPage(Drawing(self._width, self._height)))
        self._y = 0.0

    @property
    def room(self) -> float:
        return self._height - self._y

    def add(self, slabs: Sequence[Slab]) -> None:
        start = 0
        for wide, run in groupby(slabs, key=lambda slab: slab.wide):
            end = start + len(list(run))
            if wide:
                for index in range(start, end):
                    # A heading needs whatever it introduces on the same page.
                    kept = next(_chains(slabs[index : index + _LOOKAHEAD], self._height))
                    self._add_wide(slabs[index], _height(kept))
            else:
                self._add_columns(slabs[start:end])
            start = end

    def _stack(self, slabs: Sequence[Slab], x: float, y: float) -> float:
        for index, slab in enumerate(slabs):
            y += slab.space_before if index else 0
            self.pages[-1].drawing.place(slab.drawing, x, y)
            if slab.bookmark:
                self.pages[-1].drawing.bookmarks.append(slab.bookmark)
            y += slab.drawing.height
        self.pages[-1].text_bottom = max(self.pages[-1].text_bottom, y)
        return y

    def _top(self, slab: Slab) -> float:
        return self._y + slab.space_before if self._y else 0

    def _add_wide(self, slab: Slab, needs: float) -> None:
        if self._y and (slab.new_page or self._top(slab) + needs > self._height):
            self.turn_page()
        self._y = self._stack([slab], 0, self._top(slab))

    def _add_columns(self, slabs: Sequence[Slab]) -> None:
        chains = list(_chains(slabs, self._height))
        start = 0
        while start < len(chains):
            top = self._top(chains[start][0])
            middle = self._fill(chains, start, top)
            second = column_width(self._width) + GUTTER
            has_second = second < self._width
            end = self._fill(chains, middle, top) if has_second else middle
            if has_second and end == len(chains):
                middle = min(
                    range(end, start, -1),
                    key=lambda cut: max(map(_height, _columns(chains, start, cut, end))),
                )
            left, right = _columns(chains, start, middle, end)
            self._y = max(self._stack(left, 0, top), self._stack(right, second, top))
            if (start := end) < len(chains):
                self.turn_page()

    def _fill(self, chains: list[list[Slab]], start: int, top: float) -> int:
        """Return the index of the first chain that a column from `top` cannot hold."""
        y = top
        for index in range(start, len(chains)):
            y += _height(chains[index]) + (chains[index][0].space_before if index > start else 0)
            if y > self._height and (top or index > start):
                return index
        return len(chains)


def _columns(chains: list[list[Slab]], *cuts: int) -> list[list[Slab]]:
    return [[slab for chain in chains[a:b] for slab in chain] for a, b in (cuts[:2], cuts[1:])]
