"""Read SVG files as a browser shows them, or refuse them with the cause."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from bitcoinlumbus_print.load.source import (
    SHIPPED_LAYOUTS,
    File,
    layout_file,
)
from bitcoinlumbus_print.load.svg.document import Document
from bitcoinlumbus_print.load.svg.painter import Painter
from bitcoinlumbus_print.load.svg.spots import is_plain_symbol
from bitcoinlumbus_print.load.svg.values import UnprintableError, at_line
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.artwork import UNITS, Artwork
from bitcoinlumbus_print.model.budget import Budget, OverLimitError, spend
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where

# For one drawing, and also for all of an edition's together. The shipped ones take 185,000.
MAX_STEPS = 3_000_000
_STEPS_PER_FILE = 500
_CHARACTERS_PER_STEP = 20
_TOO_MUCH = "This drawing is too intricate, with its uses, clips, dashes and CSS. Simplify it."
_TOO_MUCH_TOGETHER = (
    "With this one, the drawings together are too intricate. Simplify or remove some."
)


class _Reading(NamedTuple):
    """A drawing or else its fault, and the steps that it took to find out."""

    result: Artwork | ContentError
    steps: int


def load_artwork(layouts: File, findings: Findings) -> dict[str, Artwork]:
    """Return every drawing by a name such as "symbols/key". A faulty one is left blank."""
    names = {
        f"{kind}/{file.stem}"
        for folder in (SHIPPED_LAYOUTS, layouts)
        for kind in ("symbols", "art")
        for file in (folder / kind).files(".svg")
    }
    artwork, steps = {}, 0
    for name in sorted(names):
        file = layout_file(layouts, f"{name}.svg")
        artwork[name] = Artwork(file.path, "", 1, 1)
        if steps > MAX_STEPS:
            continue
        reading = _read(file, name.startswith("symbols/"))
        steps += reading.steps
        if isinstance(reading.result, ContentError):
            findings.add(reading.result.code, str(reading.result), reading.result.where)
        else:
            artwork[name] = reading.result
        if reading.steps <= MAX_STEPS < steps:
            findings.add("over-limit", _TOO_MUCH_TOGETHER, Where(str(file), 1))
    return artwork


def read_artwork(file: File, *, is_symbol: bool) -> Artwork:
    """Return one drawing, or raise ContentError."""
    result = _read(file, is_symbol).result
    if isinstance(result, ContentError):
        raise result
    return result


def _read(file: File, is_symbol: bool) -> _Reading:
    try:
        return _parsed(file.path, read_text(file), is_symbol)
    except ContentError as error:
        return _Reading(error, _STEPS_PER_FILE)


@lru_cache(maxsize=256)
def _parsed(path: Path, source: str, is_symbol: bool) -> _Reading:
    """Parse a drawing once, since the preview and the exports load an edition many times."""
    budget = Budget(MAX_STEPS, _TOO_MUCH)
    try:
        with budget.charged(), at_line(1):
            spend(_STEPS_PER_FILE + len(source) // _CHARACTERS_PER_STEP)
            return _Reading(_drawing(path, source, is_symbol), budget.spent)
    except (UnprintableError, OverLimitError) as error:
        code = "over-limit" if isinstance(error, OverLimitError) else "bad-artwork"
        return _Reading(ContentError(code, str(error), Where(str(path), error.line)), budget.spent)


def _drawing(path: Path, source: str, is_symbol: bool) -> Artwork:
    document = Document(source)
    with at_line(document.line(document.root)):
        width, height, shapes = Painter(document).paint()
        frame = UNITS, UNITS * height / width
        if is_symbol and not is_plain_symbol(shapes, *frame):
            from bitcoinlumbus_print.load.svg.one_color import one_color

            shapes = one_color(shapes, *frame)
    return Artwork(path, source, width, height, tuple(shapes))
