"""Turn HTML and Markdown into text. What only looks like them, such as <sig> or x<y, stays."""

import html
import html.entities
import re

from bitcoinlumbus_print.load.banks.question import ABOUT_TYPE, PICTURE
from bitcoinlumbus_print.model.language import primary

_ATTRIBUTES = r"(?:\s+[\w-]+\s*=[^<>]*)?"
_INLINE = "a|b|big|code|em|font|i|kbd|mark|small|span|strong|sub|sup|tt|u"
_BLOCKS = "blockquote|center|div|h[1-6]|li|ol|p|pre|ul"
# Only a pair is markup: a lone tag is what a question about HTML asks for.
_PAIR = re.compile(
    rf"<(?:({_INLINE})|({_BLOCKS})){_ATTRIBUTES}>(.*?)</(?(1)\1|\2)>", re.IGNORECASE | re.DOTALL
)
_BREAK = re.compile(r"(?<!the )<br ?/?>(?! (?:tag|element))", re.IGNORECASE)
_EMPTY_PARAGRAPH = re.compile(rf"\s*<(?:p|div){_ATTRIBUTES}>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]+);")
_PICTURE = re.compile(r"<(?:img|svg|video|audio|iframe)\s+[\w-]+\s*=|!\[[^\]]*\]\(", re.IGNORECASE)
_BEYOND_TEXT = re.compile(r".</(?:table|math|s|del|strike)>", re.IGNORECASE | re.DOTALL)
_MEANINGFUL_STYLE = re.compile(
    r"<\w+ [^<>]*(?:vertical-align: ?su|overline|line-through|(?:face=|font-family:)\W*symbol)"
    r"|<ol [^<>]*(?:type|start|list-style)",
    re.IGNORECASE,
)
_NUMBERED_LIST = re.compile(r"<ol\b[^<>]*>(.*?)</ol>", re.IGNORECASE | re.DOTALL)
_LIST_ITEM = re.compile(r"<li\b[^<>]*>", re.IGNORECASE)
_CODE_BLOCK = re.compile(r"```|<pre\b[^<>]*>\s*[^\n]+(?:\n|<br)", re.IGNORECASE)
_STRUCK = re.compile(r"~~\w[^~]*~~")
# As in "**ba**nana". With single letters it may be a power, as in a**b**c.
_BOLD_IN_A_WORD = re.compile(r"\*\*[^\W\d]{2,}\*\*[^\W\d]|[^\W\d]{2}\*\*[^\W\d]+\*\*(?!\w)")
_CODE = re.compile(r"(?<![\w`])`([^`\n]+)`(?![\w`])")
_EMPHASIS = re.compile(
    r"(?<![^\s(\"“„«¿¡])(\*{1,3})(?=[^\s*.,/])([^*]+)(?<=[^\s/.])\1(?![\w*])|(?<![\w*])\*\*(?=\w)([^*]+[.:])\*\*"
)
_EMPHASIS_TAG = re.compile(r"</(?:b|strong|i|em)>", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]+)\]\(https?://[^()\s]+\)")
# A line break that some program wrote out. After a sentence's end, it cannot be a path or code.
_WRITTEN_BREAK = re.compile(r"(?:(?<=[.?!])|(?<=\w\w:)) ?(?:\\n)+(?=[^a-z\"'])")
_MULTILINGUAL = re.compile(r"\{mlang ([^{}]+)\}([^{}]*)\{mlang\}", re.IGNORECASE)
_SHIFTABLE = "0123456789+-−"
_SHIFTED = {"sup": ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻", "^"), "sub": ("₀₁₂₃₄₅₆₇₈₉₊₋₋", "_")}
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")


def markup_fault(text: str) -> str:
    """Return why the text would lose its meaning as plain text, or "" if it would not."""
    if _PICTURE.search(text):
        return PICTURE
    if _CODE_BLOCK.search(text):
        return "a block of code, whose lines a card would join. Ask about one line"
    if "{mlang" in text or 'class="multilang"' in text:
        return "several languages in one text, or none that is the edition's. Keep one"
    if _BEYOND_TEXT.search(text) or _STRUCK.search(text) or _MEANINGFUL_STYLE.search(text):
        return "a table, a formula or struck text. Type it as plain text"
    return ABOUT_TYPE if _BOLD_IN_A_WORD.search(text) else ""


def has_emphasis(text: str) -> bool:
    return bool(_EMPHASIS_TAG.search(text) or _EMPHASIS.search(text))


def in_one_language(text: str, language: str) -> str:
    """Return Moodle's {mlang} text in this language, or as it is if it has not that one."""

    def codes(part: re.Match[str]) -> set[str]:
        return {primary(code.strip().replace("_", "-")) for code in part[1].split(",")}

    offered = {code for part in _MULTILINGUAL.finditer(text) for code in codes(part)}
    own = next((code for code in (primary(language), "other") if code in offered), None)
    return _MULTILINGUAL.sub(lambda part: part[2] * (own in codes(part)), text) if own else text


def without_markdown(text: str) -> str:
    """Return text without the signs for emphasis, links and code. What is in code stays."""
    parts = _CODE.split(text)
    # Code is hidden meanwhile, since emphasis may run across it.
    prose = _LINK.sub(r"\1", _WRITTEN_BREAK.sub("\n", "\0".join(parts[::2])))
    prose, code = _EMPHASIS.sub(lambda own: own[2] or own[3], prose), iter(parts[1::2])
    return re.sub("\0", lambda own: next(code, own[0]), prose)


def without_entities(text: str) -> str:
    def character(entity: re.Match[str]) -> str:
        # The library would also take "&notes;" for "&not" and some letters.
        known = entity[0][1] == "#" or entity[0][1:] in html.entities.html5
        return html.unescape(entity[0]) if known else entity[0]

    return _ENTITY.sub(character, text).replace("\xa0", " ") if _ENTITY.search(text) else text


def without_html(text: str) -> str:
    plain, pairs = _BREAK.sub("\n", _NUMBERED_LIST.sub(_numbered, text)), 1
    while pairs:
        plain, pairs = _PAIR.subn(_content, plain)
    # Editors save an empty text as an empty paragraph. A lone tag is what a question asks for.
    return without_entities(plain if plain.strip() or _EMPTY_PARAGRAPH.match(text) else text)


def _numbered(listed: re.Match[str]) -> str:
    items = _LIST_ITEM.split(re.sub("(?i)</li>", "", listed[1]))[1:]
    return "".join(f"\n{number}. {item.strip()}" for number, item in enumerate(items, 1)) + "\n"


def _content(pair: re.Match[str]) -> str:
    tag, content = (pair[1] or "").lower(), pair[3]
    if tag not in _SHIFTED or content in _ORDINAL_ENDINGS:
        return content if tag else f"\n{content}\n"
    return shifted(content, tag)


def shifted(content: str, tag: str) -> str:
    """Return text that is raised ("sup") or lowered ("sub"). 10² must not become 102."""
    characters, sign = _SHIFTED[tag]
    if set(content) <= set(_SHIFTABLE):
        return content.translate(str.maketrans(_SHIFTABLE, characters))
    return f"{sign}{content}" if len(content) == 1 else f"{sign}({content})"
