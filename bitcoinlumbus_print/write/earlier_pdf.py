"""Read pages back out of a PDF that an earlier build wrote, so that they need no new layout.

This is no PDF reader. It knows only what `pdf.py` writes, and the file's hash is checked first.
"""

import re
import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bitcoinlumbus_print.draw.typeset.fonts import Font
from bitcoinlumbus_print.write.manifest import PageIndex

_FORM_CALL = re.compile(r"\n/FormXob\.X(\d+) Do(?=\n|$)")
_FONT_CHANGE = re.compile(r"/F(\d+) [\d.]+ Tf")
_GLYPHS = re.compile(r"<([0-9A-F]+)>")


class CannotCopyError(Exception):
    """A copied page would differ from one that is painted anew."""


class Copied(NamedTuple):
    """The operators of a page or a form, and a form's bounding box."""

    operators: str
    box: tuple[Any, ...] = ()


class CopiedGlyph(NamedTuple):
    subset: str
    font: Font
    number: int
    char: str


class EarlierPdf:
    def __init__(self, data: bytes, index: PageIndex, fonts: Iterable[Font]) -> None:
        self._data, self._index = data, index
        self._fonts = {repr(font): font for font in fonts}
        table = data[int(data.rsplit(b"startxref", 1)[1].split()[0]) :]
        self._starts = [0, *(int(start) for start in re.findall(rb"(\d{10}) 00000 n", table))]
        heads = b"".join(self._head(number) for number in range(1, len(self._starts)))
        self._pages = dict(
            zip(index.pages, re.findall(rb"/Contents (\d+) 0 R", heads), strict=False)
        )
        self._forms = dict(re.findall(rb"/FormXob\.X(\d+) (\d+) 0 R", heads))
        self._copied_forms: dict[str, Copied] = {}
        self._unseen = {
            subset.decode(): self._characters(number)
            for subset, number in re.findall(rb"/F(\d+) (\d+) 0 R", heads)
        }

    def page(self, inputs: str) -> Copied:
        """Return the page that was made from these inputs."""
        # reportlab ends each page with a line that holds a space.
        return Copied(self._stream(self._pages[inputs]).removesuffix("\n \n"))

    def form(self, key: str) -> Copied | None:
        """Return the form with this key, if there is one. Its drawing then needs no parsing."""
        forms = self._index.forms
        return self._form(str(forms.index(key)))[1] if key in forms else None

    def steps(self, copied: Copied) -> Iterator[str | tuple[str, Copied]]:
        """Yield a page's or form's operators, and the key and contents of each form it calls."""
        for position, step in enumerate(_FORM_CALL.split(copied.operators)):
            if position % 2:
                yield self._form(step)
            elif step:
                yield step.removeprefix("\n")

    def new_glyphs(self, copied: Copied) -> Iterator[CopiedGlyph]:
        """Yield the glyphs that nothing copied before has used, in the order of their use."""
        _, *pieces = _FONT_CHANGE.split(copied.operators)
        for subset, text in zip(pieces[::2], pieces[1::2], strict=True):
            codes, unseen = bytes.fromhex("".join(_GLYPHS.findall(text))), self._unseen[subset]
            for number in filter(unseen.__contains__, struct.unpack(f">{len(codes) // 2}H", codes)):
                font = self._fonts[self._index.fonts[int(subset)]]
                yield CopiedGlyph(f"F{subset}", font, number, unseen.pop(number))

    def _form(self, name: str) -> tuple[str, Copied]:
        if name not in self._copied_forms:
            number = self._forms[name.encode()]
            [box] = re.findall(rb"/BBox \[([^]]*)]", self._head(int(number)))
            operators = self._stream(number).removesuffix("\n")
            self._copied_forms[name] = Copied(operators, tuple(map(float, box.split())))
        return self._index.forms[int(name)], self._copied_forms[name]

    def _characters(self, font: bytes) -> dict[int, str]:
        [number] = re.findall(rb"/ToUnicode (\d+) 0 R", self._head(int(font)))
        entries = self._stream(number).partition("endcodespacerange")[2]
        pairs = re.findall(r"<(\w+)> <(\w+)>", entries)
        return {int(code, 16): bytes.fromhex(text).decode("utf-16-be") for code, text in pairs}

    def _head(self, number: int) -> bytes:
        """Return an object without its stream, or nothing if it holds the user's text."""
        start = self._starts[number]
        end = re.compile(rb"\nstream\n|\nendobj\n").search(self._data, start)
        head = self._data[start : end.start()] if end else b""
        return b"" if b"/Title" in head else head

    def _stream(self, number: bytes) -> str:
        start = self._data.index(b"\nstream\n", self._starts[int(number)]) + len(b"\nstream\n")
        return zlib.decompressobj().decompress(memoryview(self._data)[start:]).decode()
