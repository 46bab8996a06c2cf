"""Choosing legible colors."""

from typing import NamedTuple

from bitcoinlumbus_print.model.color import MIN_CONTRAST, contrast

WHITE = "#FFFFFF"
BLACK = "#000000"


class Paint(NamedTuple):
    """A colored field, and the color of what is written on it."""

    fill: str
    ink: str


def legible_on(fill: str, ink: str) -> Paint:
    """Black is the last resort: where white fails, it always passes."""
    return Paint(fill, next(c for c in (WHITE, ink, BLACK) if contrast(c, fill) >= MIN_CONTRAST))
