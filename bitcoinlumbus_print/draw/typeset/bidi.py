"""Find each character's direction, by Unicode's bidirectional algorithm (UAX #9).

Direction marks count. Embeddings, overrides and isolates do not. Comments name the rules.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from bitcoinlumbus_print.draw.typeset.shaping import Run

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# One letter for each class, so that the rules can be patterns. Any other class is neutral: N.
_LETTERS = {
    "L": "L", "R": "R", "AL": "A", "EN": "e", "AN": "a", "ES": "+", "ET": "$", "CS": ",",
    "NSM": "m", "BN": "m",
}  # fmt: skip
_CLOSERS = {"(": ")", "[": "]", "{": "}", "（": "）", "「": "」", "⟨": "⟩"}
_NUMBERS_AS_RIGHT = str.maketrans("ea", "RR")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def levels(text: str, edition_right_to_left: bool) -> list[int] | None:
    """Return each character's level, odd for right to left. None if all runs left to right."""
    if not has_right_to_left(text):
        return None
    classes = "".join([_LETTERS.get(unicodedata.bidirectional(char), "N") for char in text])
    base = "R" if edition_right_to_left or _reads_from_the_right(text, classes) else "L"
    classes = _resolve_neutrals(_resolve_brackets(text, _resolve_weak(classes, base), base), base)
    # I1, I2
    level = {"L": 2 if base == "R" else 0, "R": 1, "e": 2, "a": 2}
    return [level[letter] for letter in classes]


def _reads_from_the_right(text: str, classes: str) -> bool:
    """Tell whether the first word, and at least half of all words, run from right to left."""
    firsts = [re.search("[LRA]", classes[slice(*w.span())]) for w in re.finditer(r"\S+", text)]
    from_right = [first[0] != "L" for first in firsts if first]
    return from_right[:1] == [True] and 2 * sum(from_right) >= len(from_right)


def _resolve_weak(classes: str, base: str) -> str:
    classes = re.sub("(.)m+", lambda m: m[1] * len(m[0]), base + classes)  # W1
    classes = re.sub("A[^LR]*", lambda m: m[0].replace("e", "a"), classes)  # W2
    classes = classes.replace("A", "R")  # W3
    classes = re.sub("(?<=e)[+,](?=e)", "e", re.sub("(?<=a),(?=a)", "a", classes))  # W4
    classes = re.sub("[$e]+", lambda m: "e" * len(m[0]) if "e" in m[0] else m[0], classes)  # W5
    classes = re.sub("[+$,]", "N", classes)  # W6
    return re.sub("L[^R]*", lambda m: m[0].replace("e", "L"), classes)[1:]  # W7


def _bracket_pairs(text: str) -> Iterator[tuple[int, int]]:
    opened: list[int] = []
    for index, char in enumerate(text):
        if char in _CLOSERS:
            opened.append(index)
        elif matching := [start for start in opened if _CLOSERS[text[start]] == char]:
            yield matching[-1], index
            del opened[opened.index(matching[-1]) :]


def _resolve_brackets(text: str, classes: str, base: str) -> str:
    """Give both brackets of a pair one direction (N0)."""
    for start, end in sorted(_bracket_pairs(text)):
        strong = classes.translate(_NUMBERS_AS_RIGHT)
        if inside := strong[start:end].replace("N", ""):
            side = base if base in inside else (base + strong[:start]).rstrip("N")[-1]
            classes = classes[:start] + side + classes[start + 1 : end] + side + classes[end + 1 :]
    return classes


def _resolve_neutrals(classes: str, base: str) -> str:
    """Give neutrals the direction of both neighbors, or else that of the text (N1, N2)."""
    strong = base + classes.translate(_NUMBERS_AS_RIGHT) + base

    def direction(neutrals: re.Match[str]) -> str:
        before, after = strong[neutrals.start()], strong[neutrals.end() + 1]
        return (before if before == after else base) * len(neutrals[0])

    return re.sub("N+", direction, classes)


def left_to_right(runs: Sequence[Run]) -> list[Run]:
    """Return a line's runs in the order in which they stand on paper (L2)."""
    ordered = list(runs)
    for level in (2, 1):
        groups = groupby(ordered, key=lambda run: run.level >= level)
        ordered = [run for turned, same in groups for run in list(same)[:: -1 if turned else 1]]
    return ordered
