"""A name for all that goes into a file, so that an unchanged one need not be painted again."""

import hashlib
from functools import cache
from pathlib import Path

import reportlab
import uharfbuzz

from bitcoinlumbus_print.draw.digest import Digests
from bitcoinlumbus_print.draw.document import Document
from bitcoinlumbus_print.draw.drawing import Drawing


class Inputs:
    def __init__(self) -> None:
        self._digests = Digests()

    def of_picture(self, drawing: Drawing) -> str:
        return _hash([self._digests.of(drawing)])

    def of_document(self, document: Document) -> str:
        pages = [
            (self._digests.of(page.drawing), page.bookmarks, page.trim) for page in document.pages
        ]
        return _hash([document.title, document.imprint, document.duplex, pages])


def _hash(values: list[object]) -> str:
    return hashlib.sha256(repr([_program(), values]).encode()).hexdigest()[:20]


@cache
def _program() -> str:
    """Another state of the code may paint the same drawing otherwise."""
    code = hashlib.sha256(f"{reportlab.Version} {uharfbuzz.__version__}".encode())
    for path in sorted(Path(__file__).parent.parent.rglob("*.py")):
        code.update(path.read_bytes())
    return code.hexdigest()
