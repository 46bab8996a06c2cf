"""Turn HTML into text. What only looks like it, such as <sig>, x<y or S&P, stays as it is."""

import html
import html.entities
import re

from bitcoinlumbus_print.load.banks.question import PICTURE

_ATTRIBUTES = r"(?:\s+[\w-]+\s*=[^<>]*)?"
_INLINE = "a|b|big|code|em|font|i|kbd|mark|small|span|strong|sub|sup|tt|u"
_BLOCKS = "blockquote|center|div|h[1-6]|li|ol|p|pre|ul"
# Only a pair is markup: a lone tag is what a question about HTML asks for.
_PAIR = re.compile(
    rf"<(?:({_INLINE})|({_BLOCKS})){_ATTRIBUTES}>(.*?)</(?(1)\1|\2)>", re.IGNORECASE | re.DOTALL
)
_BREAK = re.compile(r"(?<!the )<br ?/?>(?! (?:tag|element))", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]+);")
_PICTURE = re.compile(r"<(?:img|svg|video|audio|iframe)\s+[\w-]+\s*=|!\[[^\]]*\]\(", re.IGNORECASE)
_BEYOND_TEXT = re.compile(r".</(?:table|math|s|del|strike)>", re.IGNORECASE | re.DOTALL)
_SHIFTABLE = "0123456789+-−"
_SHIFTED = {"sup": ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", "^"), "sub": ("₀₁₂₃₄₅₆₇₈₉₊₋₋", "_")}
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


def markup_fault(text: str) -> str:
    """Return why the text would lose its meaning as plain text, or "" if it would not."""
    if _PICTURE.search(text):
        return PICTURE
    return "a table, a formula or struck text in HTML" if _BEYOND_TEXT.search(text) else ""


def without_entities(text: str) -> str:
    def character(entity: re.Match[str]) -> str:
        # The library would also take "&notes;" for "&not" and some letters.
        known = entity[0][1] == "#" or entity[0][1:] in html.entities.html5
        return html.unescape(entity[0]) if known else entity[0]

    return _ENTITY.sub(character, text).replace("\xa0", " ") if _ENTITY.search(text) else text


def without_html(text: str) -> str:
    plain, pairs = _BREAK.sub("\n", text), 1
    while pairs:
        plain, pairs = _PAIR.subn(_content, plain)
    return without_entities(plain if plain.strip() else text)


def _content(pair: re.Match[str]) -> str:
    tag, content = (pair[1] or "").lower(), pair[3]
    if tag not in _SHIFTED or content in _ORDINAL_ENDINGS:
        return content if tag else f"\n{content}\n"
    # 10<sup>2</sup> must not become 102.
    shifted, sign = _SHIFTED[tag]
    if set(content) <= set(_SHIFTABLE):
        return content.translate(str.maketrans(_SHIFTABLE, shifted))
    return f"{sign}{content}" if len(content) == 1 else f"{sign}({content})"
