"""Read SVG's numbers, lengths and colors."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from bitcoinlumbus_print.model.budget import OverLimitError
from bitcoinlumbus_print.model.findings import quoted

NUMBER = r"[-+]?+(?>[0-9]++\.?+[0-9]*+|\.[0-9]++)(?>[eE][-+]?+[0-9]++)?+"
# Far beyond any drawing, and small enough that arithmetic on it stays finite.
LARGEST = 1e9

_FIND_NUMBERS = re.compile(NUMBER).findall
_QUANTITY = re.compile(rf"\s*+({NUMBER})\s*+([a-z%]*+)\s*+", re.IGNORECASE)
_HEX_COLOR = re.compile(r"#[0-9A-Fa-f]{6}")
_LONGEST_COLOR = 200
_PIXELS = {
    "": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16,
    "em": 16, "rem": 16, "ex": 8,
}  # fmt: skip
_DEGREES = {"": 1, "deg": 1, "turn": 360, "grad": 0.9, "rad": 57.29577951308232}


class UnprintableError(Exception):
    """A drawing cannot be printed. The painter adds the line of the element at fault."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Give this line to a refusal that has none yet."""
    try:
        yield
    except (UnprintableError, OverLimitError) as error:
        error.line = error.line or line
        raise
    except RecursionError:
        raise OverLimitError("This is nested too deeply. Save as plain SVG.", line) from None


def numbers(text: str) -> list[float]:
    if re.sub(NUMBER, "", text).strip(", \t\n"):
        raise UnprintableError(f"{quoted(text)} is not a list of numbers.")
    return [length(number) for number in _FIND_NUMBERS(text)]


@lru_cache(maxsize=1024)
def length(text: str, whole: float = 1) -> float:
    """Return a length in pixels. A percentage is a share of `whole`."""
    return _quantity(text, _PIXELS | {"%": whole / 100})


def angle(text: str) -> float:
    return _quantity(text, _DEGREES)


def _quantity(text: str, units: dict[str, float]) -> float:
    match = _QUANTITY.fullmatch(text)
    if not match or match[2].lower() not in units or abs(float(match[1])) > LARGEST:
        raise UnprintableError(f"{quoted(text)} is not a number or length that can be printed.")
    return float(match[1]) * units[match[2].lower()]


@lru_cache(maxsize=1024)
def color(text: str) -> tuple[str, float]:
    """Return a CSS color as "#RRGGBB", and its opacity."""
    if _HEX_COLOR.fullmatch(text):
        return text.upper(), 1
    from tinycss2.color4 import Color, parse_color

    parsed = parse_color(text) if len(text) <= _LONGEST_COLOR else None
    if not isinstance(parsed, Color) or parsed.space not in ("srgb", "hsl", "hwb"):
        raise UnprintableError(f'Cannot read the color {quoted(text)}. Write it like "#F7931A".')
    channels = (min(max(value or 0, 0), 1) for value in parsed.to("srgb").coordinates)
    return "#" + bytes(round(255 * value) for value in channels).hex().upper(), parsed.alpha
