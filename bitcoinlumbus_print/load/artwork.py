"""SVG files in, Artwork out: as a browser shows them, or refused with the cause."""

from functools import lru_cache
from pathlib import Path

from bitcoinlumbus_print.load.source import (
    SHIPPED_LAYOUTS,
    File,
    layout_file,
)
from bitcoinlumbus_print.load.svg.document import Document
from bitcoinlumbus_print.load.svg.painter import Painter
from bitcoinlumbus_print.load.svg.spots import is_plain_symbol
from bitcoinlumbus_print.load.svg.values import UnprintableError
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.artwork import UNITS, Artwork
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where


def load_artwork(layouts: File, findings: Findings) -> dict[str, Artwork]:
    """Every drawing by a name such as "symbols/key" or "art/ship"."""
    names = {
        f"{kind}/{file.stem}"
        for folder in (SHIPPED_LAYOUTS, layouts)
        for kind in ("symbols", "art")
        for file in (folder / kind).files(".svg")
    }
    artwork = {}
    for name in sorted(names):
        file = layout_file(layouts, f"{name}.svg")
        artwork[name] = Artwork(file.path, "", 1, 1)
        with findings.catching():
            artwork[name] = read_artwork(file, is_symbol=name.startswith("symbols/"))
    return artwork


def read_artwork(file: File, *, is_symbol: bool) -> Artwork:
    return _parsed(file.path, read_text(file), is_symbol)


@lru_cache(maxsize=256)
def _parsed(path: Path, source: str, is_symbol: bool) -> Artwork:
    """Remembered, since the preview and the exports load an edition many times."""
    root_line = 1
    try:
        document = Document(source)
        root_line = document.line(document.root)
        width, height, shapes = Painter(document).paint()
        frame = UNITS, UNITS * height / width
        if is_symbol and not is_plain_symbol(shapes, *frame):
            from bitcoinlumbus_print.load.svg.one_color import one_color

            shapes = one_color(shapes, *frame)
    except UnprintableError as error:
        where = Where(str(path), error.line or root_line)
        raise ContentError("bad-artwork", str(error), where) from error
    return Artwork(path, source, width, height, tuple(shapes))
