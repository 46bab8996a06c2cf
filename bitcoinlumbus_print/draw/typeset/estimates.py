"""Tell that plain text fits without shaping it. An estimate is never less than the true width."""

import re
from functools import lru_cache

from bitcoinlumbus_print.draw.typeset.breaks import is_code, pieces
from bitcoinlumbus_print.draw.typeset.fonts import Font
from bitcoinlumbus_print.draw.typeset.lines import MM_PER_PT
from bitcoinlumbus_print.draw.typeset.setter import Style, Typesetter
from bitcoinlumbus_print.draw.typeset.words import Word

# Latin letters, punctuation and currency signs. Not the soft hyphen.
_PLAIN_RANGES = ((0x20, 0xAC), (0xAE, 0x24F), (0x2010, 0x2027), (0x202F, 0x202F), (0x20A0, 0x20BF))
# A line may break at such a space in any language. It cuts a text into stretches.
_SURE_BREAK = re.compile(r" (?<=[\w.,:;?!)/•] )(?=[\w(•])")
# It is one piece, and may be cut anywhere without a finding.
_WEB_ADDRESS = re.compile("https?://[!-~]+")
# In ems: more than shaping adds to a letter's own width.
_MOST_KERNING = 0.25


def estimated_words(setter: Typesetter, text: str, style: Style) -> list[Word] | None:
    """Return blank words that need at least as many lines as the text. None if it is not plain."""
    font = setter.fonts[style.face][0]
    if not _is_plain(set(text), font):
        return None
    return [_blank_word(font, stretch) for stretch in _SURE_BREAK.split(text) if stretch]


def surely_sets(setter: Typesetter, text: str, style: Style, width: float) -> bool:
    """Tell that `Typesetter.set` would report nothing on this text. Only long words are shaped."""
    font, room = setter.fonts[style.face][0], width / (style.size * MM_PER_PT)
    chars = set(text)
    if not _is_plain(chars, font):
        return False
    letters_that_fit = room / max(map(_widths(font).__getitem__, chars), default=1)
    return all(
        is_code(piece.rstrip(" ")) or setter.length(piece, style) <= width
        for stretch in _SURE_BREAK.split(text)
        if len(stretch) > letters_that_fit
        and not _WEB_ADDRESS.fullmatch(stretch)
        and _blank_word(font, stretch).width > room
        for piece in pieces(stretch, setter.language)
    )


def _is_plain(chars: set[str], font: Font) -> bool:
    return " " in font.characters and _widths(font).keys() >= chars


@lru_cache(maxsize=10_000)
def _blank_word(font: Font, stretch: str) -> Word:
    widths = _widths(font)
    return Word(stretch, (), sum(map(widths.__getitem__, stretch)), space_width=widths[" "])


@lru_cache(maxsize=16)
def _widths(font: Font) -> dict[str, float]:
    """Return the most that each of the font's plain characters takes, in ems."""
    shaper = font.shaper
    return {
        char: shaper.get_glyph_h_advance(shaper.get_nominal_glyph(ord(char)) or 0) / font.units
        + _MOST_KERNING
        for first, last in _PLAIN_RANGES
        for char in map(chr, range(first, last + 1))
        if char in font.characters
    }
