"""Colors as "#RRGGBB", and how well one reads on another."""

from functools import cache
from typing import NamedTuple

MIN_CONTRAST = 4.5
WHITE = "#FFFFFF"
BLACK = "#000000"


def channels(color: str) -> tuple[float, ...]:
    return tuple(value / 255 for value in bytes.fromhex(color[1:]))


@cache
def luminance(color: str) -> float:
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in channels(color)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: str, other: str) -> float:
    """Return the WCAG contrast ratio."""
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


class Paint(NamedTuple):
    """A colored field, and the color of what is written on it."""

    fill: str
    ink: str


def legible_on(fill: str, ink: str) -> Paint:
    """Pair `fill` with white, `ink` or black, the first that is legible. One always is."""
    return Paint(fill, next(c for c in (WHITE, ink, BLACK) if contrast(c, fill) >= MIN_CONTRAST))
