"""Turn characters into placed glyphs, with HarfBuzz. Lengths are in ems."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb
from msgspec import Struct

from bitcoinlumbus_print.draw.typeset.fonts import Font
from bitcoinlumbus_print.model import icu

LATIN = "Latn"
# Unicode's default-ignorable characters steer shaping, and need no glyph.
IGNORABLE = re.compile(
    "[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u3164\ufe00-\ufe0f\ufeff\uffa0\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Mongolian and Phags-pa are written in columns only.
VERTICAL = re.compile("[\u1800-\u180a\u1810-\u18af\ua840-\ua87f]")
_COMBINING = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff]")
_WESTERN = re.compile("[ -\u024f\u2010-\u2027]+")
# These scripts need no ligature to be right, and a font's own may print 2x3 as 2×3.
_PLAIN_SCRIPTS = {LATIN, "Grek", "Cyrl", "Hani", "Hira", "Kana"}
_AS_TYPED = {"calt": False, "clig": False, "liga": False}


class Reach(NamedTuple):
    """How far ink goes from the baseline."""

    above: float
    below: float


class Glyph(NamedTuple):
    """A placed glyph. (x, y) is measured from the start of the run's baseline, with y up."""

    number: int
    x: float
    y: float
    advance: float


class Cluster(NamedTuple):
    """Characters and their glyphs that cannot be split, such as a ligature."""

    text: str
    glyphs: list[Glyph]


class Run(Struct, frozen=True, eq=False, gc=False):
    """Text in one font, script and direction. An odd `level` runs from right to left."""

    text: str
    font: Font
    script: str
    language: str
    level: int
    width: float
    # None for letters that any leading has room for.
    reach: Reach | None
    shaped: hb.Buffer

    def __repr__(self) -> str:
        return f"{self.text!r} {self.font!r} {self.script} {self.language} {self.level}"

    def part(self, start: int, end: int) -> "Run":
        return shape(self.text[start:end], self.font, self.script, self.language, self.level)

    def letter_advances(self) -> list[tuple[int, int]] | None:
        """Return each character's glyph and advance in font units.

        Return None unless the run is one unshifted glyph to a character, from left to right.
        """
        if self.level % 2 or self.reach:
            return None
        pairs = zip(self.shaped.glyph_infos, self.shaped.glyph_positions or (), strict=True)
        advances = []
        for index, (info, place) in enumerate(pairs):
            if info.cluster != index or place.x_offset or place.y_offset:
                return None
            advances.append((info.codepoint, place.x_advance))
        return advances if len(advances) == len(self.text) else None

    def clusters(self) -> list[Cluster]:
        """Return the run's clusters from left to right."""
        infos = self.shaped.glyph_infos
        glyphs: dict[int, list[Glyph]] = {}
        for info, glyph in zip(infos, _glyphs(self.shaped, self.font), strict=True):
            glyphs.setdefault(info.cluster, []).append(glyph)
        ends = dict(pairwise([*sorted(glyphs), len(self.text)]))
        return [Cluster(self.text[start : ends[start]], own) for start, own in glyphs.items()]


def shape(text: str, font: Font, script: str, language: str, level: int) -> Run:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.script = script
    buffer.language = language
    if not text.isascii():
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    plain = script in _PLAIN_SCRIPTS
    hb.shape(font.shaper, buffer, _AS_TYPED if plain else None)
    width = sum([place.x_advance for place in buffer.glyph_positions or ()]) / font.units
    tall = not plain or (not text.isascii() and _COMBINING.search(text))
    reach = _reach(buffer, font) if tall else None
    return Run(text, font, script, language, level, width, reach, buffer)


def _glyphs(buffer: hb.Buffer, font: Font) -> Iterator[Glyph]:
    pen, units = 0, font.units
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        x, y = (pen + place.x_offset) / units, place.y_offset / units
        yield Glyph(info.codepoint, x, y, place.x_advance / units)
        pen += place.x_advance


def _reach(buffer: hb.Buffer, font: Font) -> Reach:
    above = below = 0.0
    for glyph in _glyphs(buffer, font):
        if ink := font.shaper.get_glyph_extents(glyph.number):
            top = glyph.y + ink.y_bearing / font.units
            above, below = max(above, top), max(below, -top - ink.height / font.units)
    return Reach(above, below)


def graphemes(text: str) -> list[str]:
    """Split the text into letters, each with its marks."""
    return list(text) if text.isascii() else icu.graphemes(text)


def font_for(grapheme: str, fonts: Sequence[Font]) -> Font | None:
    """Return the first font that has the letter and all of its marks, and so can place them."""
    if VERTICAL.search(grapheme):
        return None
    needed = IGNORABLE.sub("", grapheme)
    return next((font for font in fonts if font.characters.issuperset(needed)), None)


def lacking_in(grapheme: str, fonts: Sequence[Font]) -> list[str]:
    """Return the characters that no font has, or else the marks that the letter's font lacks."""
    if font_for(grapheme, fonts):
        return []
    if nowhere := [char for char in grapheme if not font_for(char, fonts)]:
        return nowhere
    own = font_for(grapheme[0], fonts) or fonts[0]
    return [char for char in grapheme if not font_for(char, [own])]


def shape_with_fallback(
    text: str, fonts: Sequence[Font], language: str, level: int
) -> tuple[list[Run], list[str]]:
    """Return the runs in reading order, and the characters that no font could set."""
    if not text:
        return [], []
    if fonts[0].characters.issuperset(text) and (text.isascii() or _WESTERN.fullmatch(text)):
        return [shape(text, fonts[0], LATIN, language, level)], []
    # Digits and punctuation belong to the script around them.
    script = next(filter(None, map(_script, text)), LATIN)
    letters, lacking = [], []
    for grapheme in graphemes(text):
        script = _script(grapheme[0]) or script
        if font := font_for(grapheme, fonts):
            letters.append((grapheme, font, script))
        else:
            lacking += lacking_in(grapheme, fonts)
    runs = [
        shape("".join(letter[0] for letter in same), font, script, language, level)
        for (font, script), same in groupby(letters, key=lambda letter: letter[1:])
    ]
    return runs, lacking


@cache
def _script(char: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_str(char)
    buffer.guess_segment_properties()
    script: str | None = buffer.script
    return script
