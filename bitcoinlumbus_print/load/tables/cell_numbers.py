"""Format a workbook's number as its cell shows it."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from functools import cache

from bitcoinlumbus_print.model.language import number_marks

# A spreadsheet keeps this many digits of a number.
_KEPT_DIGITS = 15
# Beyond this many, what the General format shows depends on the program and the column's width.
_GENERAL_DIGITS = 11
_TOKEN = re.compile(
    r"""
      "(?P<quoted>[^"]*)" | \\(?P<escaped>.) | \[\$(?P<currency>[^\]-]*)[^\]]*\]
    | (?P<padding>[_*]. | \[[a-z]+\ ?\d*\])
    | (?P<digits>general | @ | (?:[#0?][#0?,]*(?:\.[#0?]*)? | \.[#0?]+) ,* (?:e[-+][0#]+)?)
    | (?P<sign>.)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def shown_number(value: float, code: str, language: str) -> str | None:
    """Return the number in this format code, or None if programs differ, as for a fraction."""
    number = Decimal(f"{value:.{_KEPT_DIGITS}g}")
    sections = _sections(code)
    # The sections are for positive numbers, negative numbers and zero.
    own = 1 if number < 0 else 2 if number == 0 else 0
    section = sections[own if own < len(sections) else 0]
    signs = [text for kind, text in section if kind == "sign"]
    patterns = [text for kind, text in section if kind == "digits"]
    if not number.is_finite() or len(patterns) > 1 or "[" in signs:
        return None
    size = abs(number) * 100 ** signs.count("%")
    digits = _digits(size, patterns[0], language) if patterns else ""
    if digits is None:
        return None
    minus = "-" if number < 0 and len(sections) == 1 and re.search("[1-9]", digits) else ""
    shown = "".join(digits if kind == "digits" else text for kind, text in section)
    return minus + shown.strip()


@cache
def _sections(code: str) -> list[list[tuple[str, str]]]:
    sections: list[list[tuple[str, str]]] = [[]]
    for token in _TOKEN.finditer(code or "General"):
        kind = str(token.lastgroup)
        if token[0] == ";":
            sections.append([])
        elif kind != "padding":
            sections[-1].append((kind, token[kind]))
    return sections


def _digits(size: Decimal, pattern: str, language: str) -> str | None:
    if pattern.lower() in ("general", "@"):
        plain = f"{size.normalize():f}"
        if len(plain) > _GENERAL_DIGITS:
            return None
        return _in_language(plain, language)
    pattern, _, exponent_pattern = pattern.upper().partition("E")
    # Each comma at the end shows the number in thousands.
    unscaled = pattern.rstrip(",")
    size /= 1000 ** (len(pattern) - len(unscaled))
    whole_pattern, point, decimals_pattern = unscaled.partition(".")
    exponent = ""
    if exponent_pattern:
        if len(whole_pattern) != 1:
            return None
        with localcontext(rounding=ROUND_HALF_UP):
            mantissa, _, power = f"{size:.{len(decimals_pattern)}E}".partition("E")
        size, steps = Decimal(mantissa), int(power) if size else 0
        sign = "-" if steps < 0 else exponent_pattern[0].replace("-", "")
        exponent = f"E{sign}{abs(steps):0{exponent_pattern.count('0')}}"
    with localcontext(rounding=ROUND_HALF_UP):
        whole, _, decimals = f"{size:.{len(decimals_pattern)}f}".partition(".")
    whole = whole.lstrip("0").zfill(whole_pattern.count("0"))
    if "," in whole_pattern:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    decimals = decimals.rstrip("0").ljust(decimals_pattern.count("0"), "0")
    return _in_language(whole + (point if decimals else "") + decimals, language) + exponent


def _in_language(english: str, language: str) -> str:
    if english.isdigit():
        return english
    group, point = number_marks(language)
    return english.translate({ord(","): group, ord("."): point})
