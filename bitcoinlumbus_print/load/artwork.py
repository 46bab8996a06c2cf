"""SVG files in, Artwork out: as a browser shows them, or refused with the cause."""

from functools import lru_cache
from pathlib import Path

from bitcoinlumbus_print.load.svg.document import Document
from bitcoinlumbus_print.load.svg.one_color import one_color
from bitcoinlumbus_print.load.svg.painter import Painter
from bitcoinlumbus_print.load.svg.values import UnprintableError
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.artwork import UNITS, Artwork
from bitcoinlumbus_print.model.edition import SHIPPED, Folders
from bitcoinlumbus_print.model.findings import ContentError, Findings, Where


def load_artwork(folders: Folders, findings: Findings) -> dict[str, Artwork]:
    """Every drawing by a name such as "symbols/key" or "art/ship"."""
    names = {
        f"{kind}/{path.stem}"
        for layouts in (SHIPPED / "layouts", folders.layouts)
        for kind in ("symbols", "art")
        for path in (layouts / kind).glob("[!.]*.svg")
    }
    artwork = {}
    for name in sorted(names):
        path = folders.layout_file(f"{name}.svg")
        artwork[name] = Artwork(path, "", 1, 1)
        with findings.catching():
            artwork[name] = read_artwork(path, is_symbol=name.startswith("symbols/"))
    return artwork


def read_artwork(path: Path, *, is_symbol: bool) -> Artwork:
    return _parsed(path, read_text(path), is_symbol)


@lru_cache(maxsize=256)
def _parsed(path: Path, source: str, is_symbol: bool) -> Artwork:
    """Remembered, since the preview and the exports load an edition many times."""
    root_line = 1
    try:
        document = Document(source)
        root_line = document.line(document.root)
        width, height, shapes = Painter(document).paint()
        if is_symbol:
            shapes = one_color(shapes, UNITS, UNITS * height / width)
    except UnprintableError as error:
        where = Where(str(path), error.line or root_line)
        raise ContentError("bad-artwork", str(error), where) from error
    return Artwork(path, source, width, height, tuple(shapes))
