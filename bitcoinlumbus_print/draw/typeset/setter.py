"""Fit text into its room, with a finding for whatever would not print."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from msgspec.structs import replace

from bitcoinlumbus_print.draw.typeset.fonts import Font
from bitcoinlumbus_print.draw.typeset.lines import MM_PER_PT, SetText, wrap, wrap_evenly
from bitcoinlumbus_print.draw.typeset.shaping import VERTICAL, graphemes, lacking_in
from bitcoinlumbus_print.draw.typeset.words import Word, WordMaker, where_written
from bitcoinlumbus_print.model.findings import Findings, Where, quoted
from bitcoinlumbus_print.model.language import is_right_to_left
from bitcoinlumbus_print.model.rulebook import Face, Span

Texts = Sequence[Sequence[Word]]

# A word of this many letters is hyphenated rather than make the type smaller.
_LONG_WORD = 15
# For estimates: a size that still reads well, and a letter's width in ems with its share of breaks.
_READABLE_SIZE, _AVERAGE_LETTER = 8.5, 0.55


class Style(NamedTuple):
    """A face at a size. `min_size` is its own floor; without one, the typesetter's holds."""

    face: Face
    size: float
    leading: float = 1.22
    min_size: float | None = None


def sizes(largest: float, smallest: float) -> Iterator[float]:
    """Yield the type sizes to try, in steps of half a point."""
    while largest > smallest:
        yield largest
        largest -= 0.5
    yield smallest


def name_characters(chars: list[str]) -> str:
    names = [
        f"{char if char.isprintable() else unicodedata.name(char, 'a control character')} "
        f"(U+{ord(char):04X})"
        for char in chars[:5]
    ]
    return ", ".join(names) + (f" and {len(chars) - 5} more" if len(chars) > 5 else "")


class Typesetter:
    def __init__(
        self, fonts: dict[Face, list[Font]], min_size: float, findings: Findings, language: str
    ) -> None:
        self.fonts = fonts
        self.language = language
        self.right_to_left = is_right_to_left(language)
        self.min_size = min_size
        # The part of the kit that is being laid out, as findings name it.
        self.part = ""
        # How much the text will be enlarged, so that findings name its true size.
        self.zoom = 1.0
        # About how many characters the tightest place of each fitted text holds.
        self.rooms: dict[Where, int] = {}
        self._findings = findings
        self._maker = WordMaker(fonts, language)

    def measure(self, text: str, face: Face) -> list[Word]:
        return self._maker.words([(text, face)])

    def measure_spans(self, spans: Sequence[Span]) -> list[Word]:
        return self._maker.words(spans)

    def lacking(self, text: str) -> list[str]:
        """Return the characters that no font of the text face has."""
        fonts, text = self.fonts["text"], text.replace("\n", " ")
        if fonts[0].characters.issuperset(text) and not VERTICAL.search(text):
            return []
        return sorted({char for one in set(graphemes(text)) for char in lacking_in(one, fonts)})

    def length(self, text: str, style: Style) -> float:
        """Return the text's length on one line, in mm."""
        ems = sum(word.width + word.space_width for word in self.measure(text, style.face))
        return ems * style.size * MM_PER_PT

    def set(self, words: Sequence[Word], style: Style, width: float) -> SetText:
        """Set running text at the style's size. Only a word wider than a line is hyphenated."""
        hyphenable = [replace(word, hyphenation="if too wide") for word in words]
        block = wrap(hyphenable, style.size, style.leading, width)
        self._report_split_words([block])
        return block

    def fit(self, text: str, style: Style, width: float, height: float) -> SetText:
        """Set the text at the largest size, up to the style's, that fits the room."""

        def attempt(texts: Texts, size: float) -> tuple[list[SetText], bool]:
            block = wrap_evenly(texts[0], size, style.leading, width)
            return [block], block.height <= height + 1e-6

        words = self.measure(text, style.face)
        name, where = quoted(text, 40), where_written(text)
        room = _characters_in(width, height, style)
        self.rooms[where] = min(room, self.rooms.get(where, room))
        return self.shrink(name, [text], [words], style.size, attempt, style.min_size)[0]

    def shrink(
        self,
        name: str,
        texts: Sequence[str],
        measured: Texts,
        largest: float,
        attempt: Callable[[Texts, float], tuple[list[SetText], bool]],
        smallest: float | None = None,
    ) -> list[SetText]:
        """Return the first attempt that fits without a split word, from large type to small."""
        smallest = min(largest, self.min_size if smallest is None else smallest)
        for size in sizes(largest, smallest):
            blocks, fits = attempt(measured, size)
            if _is_sound(blocks, fits):
                return blocks
            # At the floor, any word may be hyphenated rather than have the text refused.
            shortest = _LONG_WORD if size > smallest else 0
            if any(len(word.text) >= shortest for words in measured for word in words):
                blocks, fits = attempt([_hyphenable(words, shortest) for words in measured], size)
                if _is_sound(blocks, fits):
                    return blocks
        if not fits:
            # A hyphen may cost a line that a split word does not.
            blocks, fits = attempt(measured, smallest)
        if fits:
            self._report_split_words(blocks)
            return blocks
        cut = _characters_over(measured, lambda shorter: attempt(shorter, smallest)[1])
        source = ", from the longest text" if len(texts) > 1 else ""
        message = (
            f"{name} does not fit, even at {round(smallest * self.zoom, 1):g} pt. "
            f"Cut about {cut} characters{source}."
        )
        self._findings.add("text-overflow", message, where_written(max(texts, key=len)))
        return blocks

    def _report_split_words(self, blocks: Sequence[SetText]) -> None:
        part = f" in the {self.part}" if self.part else ""
        for block in blocks:
            for word in block.split:
                message = (
                    f"{quoted(word)} is wider than its line{part}, and is split without a hyphen. "
                    "Shorten it, or put a soft hyphen (U+00AD) where it may break."
                )
                self._findings.add("split-word", message, word.where)

    def report_lacking_glyphs(self) -> None:
        """Add one finding for each card or label with characters that no font has."""
        for where, chars in self._maker.lacking.values():
            if vertical := [char for char in chars if VERTICAL.match(char)]:
                message = (
                    f"{name_characters(vertical)} would print wrongly: scripts that are written "
                    "only in columns are not supported."
                )
                self._findings.add("unsupported-script", message, where)
            else:
                message = (
                    f"The fonts lack {name_characters(list(chars))}. Replace them, or put a "
                    "font that has them in layouts/fonts and list it under "
                    '"fonts: fallback" in layouts/layout.yaml.'
                )
                self._findings.add("missing-glyph", message, where)


def _characters_in(width: float, height: float, style: Style) -> int:
    em = min(style.size, max(_READABLE_SIZE, 0.75 * style.size)) * MM_PER_PT
    return int(width / em / _AVERAGE_LETTER) * max(1, int(height / em / style.leading))


def _is_sound(blocks: Sequence[SetText], fits: bool) -> bool:
    return fits and not any(block.too_wide for block in blocks)


def _hyphenable(words: Sequence[Word], shortest: int) -> list[Word]:
    """Return the words, with those of `shortest` letters or more hyphenable to save a line."""
    return [
        replace(word, hyphenation="to save a line") if len(word.text) >= shortest else word
        for word in words
    ]


def _characters_over(texts: Texts, fits: Callable[[Texts], bool]) -> int:
    """Return about how many characters must go for the texts to fit, from the longest first."""
    ends = [list(accumulate(word.length for word in words)) for words in texts]

    def trimmed(length: int) -> list[Sequence[Word]]:
        return [w[: bisect_left(e, length + 1)] for w, e in zip(texts, ends, strict=True)]

    longest = max((lengths[-1] for lengths in ends if lengths), default=0)
    too_long = bisect_left(range(longest + 1), True, key=lambda length: not fits(trimmed(length)))
    kept = sum(word.length for words in trimmed(too_long - 1) for word in words)
    # Rounded up to five, since the words that replace these will break differently.
    return (sum(lengths[-1] for lengths in ends if lengths) - kept) // 5 * 5 + 5
