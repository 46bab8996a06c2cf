"""Break shaped words into lines."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bitcoinlumbus_print.draw.typeset import bidi
from bitcoinlumbus_print.draw.typeset.breaks import hyphenation_points, is_code
from bitcoinlumbus_print.draw.typeset.shaping import Reach, Run, graphemes
from bitcoinlumbus_print.draw.typeset.words import Word
from bitcoinlumbus_print.model.text import Text

MM_PER_PT = 25.4 / 72
# Half the height of a capital letter, in ems: centers a line's capitals in its leading.
_HALF_CAP = 0.35
_PLAIN_REACH = Reach(0.76, 0.24)
# Between the lowest ink of a line and the highest of the next, in ems.
_CLEARANCE = 0.06
_JOINT = re.compile("[-–/ ]+")
# No line holds more letters for each em of its width.
_MOST_LETTERS_AN_EM = 10
# A last line shorter than this share of the width is filled by narrowing the text in steps.
_SHORT_LAST_LINE, _NARROWING = 0.35, 0.93


class Line(NamedTuple):
    """A line of text: its runs from left to right, and its width in ems."""

    runs: tuple[Run, ...]
    width: float


class SetText(NamedTuple):
    """Lines at a size in points. Its measures are in mm. `too_wide` words had to be split."""

    lines: tuple[Line, ...]
    size: float
    leading: float
    too_wide: tuple[str, ...] = ()
    # Those of them that a reader would stumble over: words cut between two letters.
    split: tuple[Text, ...] = ()
    hyphenated: int = 0

    @property
    def em(self) -> float:
        return self.size * MM_PER_PT

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0) * self.em

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading * self.em

    def baseline(self, index: int) -> float:
        return ((index + 0.5) * self.leading + _HALF_CAP) * self.em


def wrap(words: Sequence[Word], size: float, leading: float, width: float) -> SetText:
    room = width / (size * MM_PER_PT)
    broken = _Breaking(words, room, save_lines=False)
    if len(broken.lines) > 1 and "to save a line" in [word.hyphenation for word in words]:
        tighter = _Breaking(words, room, save_lines=True)
        if len(tighter.lines) < len(broken.lines):
            broken = tighter
    intricate = any(word.intricate for word in words)
    lines = tuple([_join(line, intricate) for line in broken.lines])
    if intricate and len(lines) > 1:
        leading = max(leading, _leading_needed(lines))
    too_wide, split = tuple(broken.too_wide), tuple(broken.split)
    return SetText(lines, size, leading, too_wide, split, broken.hyphenated)


def wrap_evenly(words: Sequence[Word], size: float, leading: float, width: float) -> SetText:
    """Wrap into as many lines as `wrap` does, but without a lone short word on the last."""
    block = wrap(words, size, leading, width)
    while len(block.lines) > 1 and block.lines[-1].width * block.em < width * _SHORT_LAST_LINE:
        width *= _NARROWING
        narrower = wrap(words, size, leading, width)
        more_lines = len(narrower.lines) > len(block.lines)
        if more_lines or narrower.too_wide or narrower.hyphenated > block.hyphenated:
            break
        block = narrower
    return block


class _Breaking:
    """Words broken into lines, each with as much as it holds. `room` is in ems."""

    def __init__(self, words: Sequence[Word], room: float, *, save_lines: bool) -> None:
        self._room = room
        self.lines: list[list[Word]] = []
        self.too_wide: list[str] = []
        self.split: list[Text] = []
        self.hyphenated = 0
        self._last_cut: Word | None = None
        line: list[Word] = []
        used = 0.0
        for word in words:
            if used + (_width_at_line_end(word) if word.soft else word.width) > room:
                eager = save_lines and word.hyphenation == "to save a line"
                word = self._end_lines(line, room - used, word, eager)
                line, used = [], 0.0
            line.append(word)
            used += word.width + word.space_width
        if line:
            self.lines.append(line)

    def _end_lines(self, line: list[Word], left: float, word: Word, eager: bool) -> Word:
        """End the line that the word overruns, and return what is left of it for the next."""
        points = []
        if word.hyphenation != "never" and word.runs and (eager or word.width > self._room):
            points = hyphenation_points(word.text, word.runs[0].language)
        rest = word
        if line:
            if eager and (cut := _last_that_fits(word, points, left, soft=True)):
                line.append(word.head(cut, soft=True))
                rest = word.tail(cut)
                self.hyphenated += 1
            self.lines.append(line)
        while _width_at_line_end(rest) > self._room and rest.text:
            done = len(word.text) - len(rest.text)
            ahead = [point - done for point in points if point > done]
            if cut := _last_that_fits(rest, ahead, self._room, soft=True):
                self.lines.append([rest.head(cut, soft=True)])
                self.hyphenated += 1
            else:
                cut = self._forced_cut(word, rest)
                if cut == len(rest.text):
                    break
                self.lines.append([rest.head(len(rest.text[:cut].rstrip(" ")))])
            rest = rest.tail(cut)
        return rest

    def _forced_cut(self, word: Word, rest: Word) -> int:
        """Return where to cut a word without a hyphen: after a dash, slash or space if it can."""
        if word.text not in self.too_wide:
            self.too_wide.append(word.text)
        start = rest.text[: int(max(self._room, 0) + 1) * _MOST_LETTERS_AN_EM]
        joints = [joint.end() for joint in _JOINT.finditer(start, 1)]
        if cut := _last_that_fits(rest, joints, self._room):
            return cut
        if word is not self._last_cut and not is_code(word.text):
            self.split.append(Text(word.text, word.where))
        self._last_cut = word
        ends = list(accumulate(map(len, graphemes(start))))
        return _last_that_fits(rest, ends, self._room) or ends[0]


def _last_that_fits(word: Word, cuts: list[int], room: float, *, soft: bool = False) -> int:
    def overruns(cut: int) -> bool:
        return cut == len(word.text) or _width_at_line_end(word.head(cut, soft=soft)) > room

    fitting = bisect_left(cuts, True, key=overruns)
    return cuts[fitting - 1] if fitting else 0


def _width_at_line_end(word: Word) -> float:
    return word.width + (word.hyphen.width if word.soft and word.hyphen else 0)


def _join(words: list[Word], intricate: bool) -> Line:
    runs: list[Run] = []
    last = words[-1]
    width = _width_at_line_end(last)
    for word in words[:-1]:
        runs += word.runs
        runs += word.space
        width += word.width + word.space_width
    runs += last.runs
    if last.soft and last.hyphen:
        runs.append(last.hyphen)
    return Line(tuple(bidi.left_to_right(runs) if intricate else runs), width)


def _leading_needed(lines: Sequence[Line]) -> float:
    """Return the leading at which tall letters and stacked marks keep clear of the next line."""
    reaches = [run.reach or _PLAIN_REACH for line in lines for run in line.runs]
    above, below = map(max, zip(*reaches, strict=True))
    return round(float(above + below) + _CLEARANCE, 2)
