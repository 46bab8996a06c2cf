"""A drawing as flat shapes. The PDFs and the site both draw these, never the file itself."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

# Shapes are scaled so that the artwork is this wide: one decimal then suits any viewBox.
UNITS = 200.0

# Operators and their coordinates: m moves, l draws a line, c a cubic curve, h closes.
Outline = list[tuple[str, tuple[float, ...]]]


class Pen(NamedTuple):
    """How a line is drawn, in SVG's terms."""

    weight: float = 1
    cap: str = "butt"
    join: str = "miter"
    miter_limit: float = 4


class ArtShape(NamedTuple):
    outline: Outline
    fill: str | None
    even_odd: bool = False
    stroke: str | None = None
    pen: Pen = Pen()


class Artwork(Struct, frozen=True):
    """An SVG file that can be printed. Nothing outside its frame shows."""

    path: Path
    source: str
    width: float
    height: float
    shapes: Sequence[ArtShape] = ()

    def __hash__(self) -> int:
        return hash((self.path, self.source))

    @property
    def frame(self) -> tuple[float, float]:
        """The width and height in the shapes' units."""
        return UNITS, UNITS * self.height / self.width

    def colored(self, colors: tuple[tuple[str, str], ...], tint: str | None) -> Iterator[ArtShape]:
        """Yield the shapes with their colors swapped by `colors`, or all replaced by `tint`."""
        swaps = dict(colors)
        for shape in self.shapes:
            fill, stroke = (c and (tint or swaps.get(c, c)) for c in (shape.fill, shape.stroke))
            yield shape._replace(fill=fill, stroke=stroke)
