"""Cut text into shaped words. Widths are in ems, so one measuring serves every size."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bitcoinlumbus_print.draw.typeset import bidi
from bitcoinlumbus_print.draw.typeset.breaks import SOFT_HYPHEN, pieces
from bitcoinlumbus_print.draw.typeset.fonts import Font
from bitcoinlumbus_print.draw.typeset.shaping import Run, shape_with_fallback
from bitcoinlumbus_print.model.findings import NOWHERE, Where
from bitcoinlumbus_print.model.language import is_right_to_left
from bitcoinlumbus_print.model.rulebook import Face
from bitcoinlumbus_print.model.text import Text

Hyphenation = Literal["never", "if too wide", "to save a line"]
# Text with its face and its bidirectional level.
_Stretch = tuple[str, Face, int]
_ENDINGS = " " + SOFT_HYPHEN


class Word(Struct, frozen=True, gc=False):
    """What lies between two places where a line may break. Runs are in the order of reading."""

    text: str
    runs: tuple[Run, ...]
    width: float
    # What follows it within a line.
    space: tuple[Run, ...] = ()
    space_width: float = 0
    # What follows it at the end of a line, if it is `soft` or gets hyphenated.
    hyphen: Run | None = None
    soft: bool = False
    # It has right-to-left or tall letters, so that its line needs more care.
    intricate: bool = False
    hyphenation: Hyphenation = "never"
    where: Where = NOWHERE

    @property
    def length(self) -> int:
        return len(self.text) + bool(self.space)

    def head(self, end: int, *, soft: bool = False) -> "Word":
        return replace(self._part(0, end), space=(), space_width=0, soft=soft)

    def tail(self, start: int) -> "Word":
        return self._part(start, len(self.text))

    def _part(self, start: int, end: int) -> "Word":
        runs, offset = [], 0
        for run in self.runs:
            if max(start, offset) < min(end, offset + len(run.text)):
                runs.append(run.part(max(0, start - offset), end - offset))
            offset += len(run.text)
        width = sum(run.width for run in runs)
        return replace(self, text=self.text[start:end], runs=tuple(runs), width=width)


class _Shaped(Struct, frozen=True, gc=False):
    text: str
    runs: tuple[Run, ...]
    width: float
    intricate: bool
    lacking: list[str]


def _gather(runs: list[Run], lacking: list[str]) -> _Shaped:
    text, width, intricate = "", 0.0, False
    for run in runs:
        text += run.text
        width += run.width
        intricate |= bool(run.level or run.reach)
    return _Shaped(text, tuple(runs), width, intricate, lacking)


def where_written(text: str) -> Where:
    return text.where if isinstance(text, Text) else NOWHERE


@lru_cache(maxsize=4)
def _caches(
    _fonts: Hashable, _language: str
) -> tuple[defaultdict[Face, dict[str, Word]], dict[_Stretch, _Shaped]]:
    """Return the caches of plain words and of shaped text, which all kits in these fonts share."""
    return defaultdict(dict), {}


class WordMaker:
    """Shapes each distinct word once, and notes the characters that no font has."""

    def __init__(self, fonts: dict[Face, list[Font]], language: str) -> None:
        self._fonts = fonts
        self._language = language
        self._right_to_left = is_right_to_left(language)
        self._plain_words, self._shaped = _caches(
            tuple((face, *own) for face, own in fonts.items()), language
        )
        self.lacking: dict[str | Where, tuple[Where, dict[str, None]]] = {}

    def words(self, spans: Sequence[tuple[str, Face]]) -> list[Word]:
        text = "".join([span[0] for span in spans])
        levels = bidi.levels(text, self._right_to_left)
        if len(spans) == 1 and levels is None:
            where, face = where_written(spans[0][0]), spans[0][1]
            known = self._plain_words[face]
            return [
                replace(known[piece], where=where)
                if piece in known
                else self._plain_word(piece, face, where)
                for piece in pieces(text, self._language)
            ]
        # A word goes on across a change of face or direction, as in a bold word and its comma.
        looks: list[tuple[Face, int]] = []
        places: list[Where] = []
        for part, face in spans:
            looks += [(face, 0)] * len(part)
            places += [where_written(part)] * len(part)
        if levels:
            looks = [(face, level) for (face, _), level in zip(looks, levels, strict=True)]
        words, start = [], 0
        for piece in pieces(text, self._language):
            words.append(self._mixed_word(piece, looks[start : start + len(piece)], places[start]))
            start += len(piece)
        return words

    def _plain_word(self, piece: str, face: Face, where: Where) -> Word:
        """Shape a word that is in one face, and runs from left to right."""
        body = piece.rstrip(_ENDINGS)
        letters, space = self._shape(body, face, 0), self._shape(piece[len(body) :], face, 0)
        word = self._word(piece, letters, space, self._shape("-", face, 0), where)
        # A faulty word is made anew each time, so that every place with it is reported.
        if not letters.lacking and not space.lacking:
            self._plain_words[face][piece] = word
        return word

    def _mixed_word(self, piece: str, looks: list[tuple[Face, int]], where: Where) -> Word:
        def shape_between(start: int, end: int) -> _Shaped:
            parts = []
            for (face, level), same in groupby(looks[start:end]):
                length = len(list(same))
                parts.append(self._shape(piece[start : start + length], face, level))
                start += length
            runs = [run for part in parts for run in part.runs]
            return _gather(runs, [char for part in parts for char in part.lacking])

        if looks[0][1] == 0 and looks.count(looks[0]) == len(looks):
            return self._plain_word(piece, looks[0][0], where)
        end = len(piece.rstrip(_ENDINGS))
        letters, space = shape_between(0, end), shape_between(end, len(piece))
        return self._word(piece, letters, space, self._shape("-", *looks[end - 1]), where)

    def _word(
        self, piece: str, letters: _Shaped, space: _Shaped, hyphen: _Shaped, where: Where
    ) -> Word:
        if letters.lacking or space.lacking:
            _, chars = self.lacking.setdefault(where.card or where, (where, {}))
            chars.update(dict.fromkeys(letters.lacking + space.lacking))
        return Word(
            letters.text,
            letters.runs,
            letters.width,
            space.runs,
            space.width,
            hyphen.runs[0] if hyphen.runs else None,
            soft=piece[-1] == SOFT_HYPHEN and not space.runs,
            intricate=letters.intricate,
            where=where,
        )

    def _shape(self, text: str, face: Face, level: int) -> _Shaped:
        if (known := self._shaped.get((text, face, level))) is None:
            shown = text.replace(SOFT_HYPHEN, "")
            known = _gather(*shape_with_fallback(shown, self._fonts[face], self._language, level))
            self._shaped[text, face, level] = known
        return known
