"""Tell what a header means, from the words in it."""

import re
from functools import lru_cache
from typing import NamedTuple

from bitcoinlumbus_print.load.banks.words import header_words, languages, words_in
from bitcoinlumbus_print.model.text import tidy

_LONGEST_HEADER = 200
_CACHED_HEADERS = 5000
_LABEL = re.compile(r"[a-j]|\d")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[^\W\d])(?=\d)")
# As in "Answer(s)", "Answer 3 (optional)" and "Question - max 120 characters".
_REMARK = re.compile(r"(?<=[\w)]) ?\((?:[^)]{2,}|s)\)| [-–] ..+")

# For each field: the meanings of which a header needs one, and those that it may have besides.
_FIELDS = {
    "question": ({"question"}, set()),
    "id": ({"id"}, {"question"}),
    "answer": ({"right", "answer", "solution"}, {"choice", "number", "id"}),
    "choices": ({"choice"}, {"answer"}),
    "wrong": ({"wrong"}, {"answer", "choice"}),
    "explanation": ({"explanation"}, {"brief", "answer", "right", "solution"}),
    "details": ({"details"}, {"explanation"}),
    "sources": ({"sources"}, set()),
    "topic": ({"topic"}, {"question"}),
    "level": ({"level"}, {"question"}),
    "also": ({"also"}, set()),
    "retired": ({"retired"}, set()),
    "picture": ({"picture"}, {"question", "sources"}),
    "code": ({"code"}, {"question"}),
    "type": ({"type"}, {"question"}),
    "number": ({"number"}, {"question"}),
}


class Header(NamedTuple):
    """What a header means. `field` is "" if it is unknown, and `label` is the B of "Option B".

    Of two headers for one field, that with the lower `rank` counts.
    """

    field: str = ""
    label: str = ""
    rank: int = 0


@lru_cache(_CACHED_HEADERS)
def read_header(text: str) -> Header:
    words = _header_words(text) if len(text) <= _LONGEST_HEADER else []
    label = next((word for word in words[-1:] + words[:1] if _LABEL.fullmatch(word)), "")
    if label:
        words.remove(label)
    known = header_words()
    if not known.keys() >= set(words):
        return Header()
    ranks = dict(known[word] for word in words)
    meanings = ranks.keys() - {"filler"}
    if label and meanings <= {"answer", "choice"}:
        return Header("choice", label)
    for field, (needed, allowed) in _FIELDS.items():
        if meanings & needed and meanings <= needed | allowed and (field == "wrong" or not label):
            return Header(field, label, min(ranks[meaning] for meaning in meanings & needed))
    return Header()


def means(text: str, meaning: str) -> bool:
    """Tell whether one of a header's words has this meaning, such as "right"."""
    return any(header_words().get(word, ("",))[0] == meaning for word in _header_words(text))


def _header_words(text: str) -> list[str]:
    spaced = _WORD_BREAK.sub(" ", _REMARK.sub("", tidy(text))).replace("#", " number ")
    return [part for word in words_in(spaced) for part in _parts(word)]


def _parts(word: str) -> list[str]:
    """Split words that are run together, as in "correctanswer" and "optiona"."""
    known = header_words()
    if word in known:
        return [word]
    for language in languages().values():
        if word in language.counting:
            return [str(language.counting.index(word) + 1)]
    for cut in range(2, len(word)):
        first, second = word[:cut], word[cut:]
        if first in known and (second in known or _LABEL.fullmatch(second)):
            return [first, second]
    return [word]
