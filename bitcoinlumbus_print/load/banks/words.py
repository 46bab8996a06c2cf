"""The words of words.yaml, by which a bank is understood in several languages."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import msgspec
import yaml
from msgspec import Struct

from bitcoinlumbus_print.load.source import File
from bitcoinlumbus_print.load.text import read_text
from bitcoinlumbus_print.model.language import primary

_CACHED_WORDS = 50_000
# Programs write these in any language.
_PROGRAMS_TRUTHS = ("true", "false")
_TYPED_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Order(Struct):
    ordinals: list[list[str]] = []
    places: list[str] = []
    above: list[str] = []
    all: list[str] = []
    negation: list[str] = msgspec.field(name="not", default_factory=list)
    small: list[str] = []


class Words(Struct, forbid_unknown_fields=True):
    """One language's words. The top of words.yaml says what each list is for."""

    order: Order
    headers: dict[str, list[str]] = {}
    counting: list[str] = []
    difficulty: list[list[str]] = []
    truth: list[tuple[str, str]] = []
    type_lines: list[str] = []
    open_types: list[str] = []
    styles: list[str] = []
    emphasis: list[str] = []
    pictures: list[str] = []
    topics: dict[str, str] = {}
    common: list[str] = []


@cache
def languages() -> dict[str, Words]:
    text = read_text(File(Path(__file__).with_name("words.yaml")))
    return msgspec.convert(yaml.load(text, yaml.CBaseLoader), dict[str, Words])


def words_of(language: str) -> Words:
    """Return a language's words, or the English ones if it has none."""
    return languages().get(primary(language), languages()["en"])


@lru_cache(_CACHED_WORDS)
def folded(text: str) -> str:
    """Return text in lower case and without accents, as words are compared."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def words_in(text: str) -> list[str]:
    return [folded(word) for word in re.findall(r"[^\W_]+", text)]


@cache
def header_words() -> dict[str, tuple[str, int]]:
    """Return what each word of a header stands for, and its rank among the words for that."""
    known: dict[str, tuple[str, int]] = {}
    for language in languages().values():
        for meaning, words in language.headers.items():
            for rank, word in enumerate(words):
                for spelling in (word, word.translate(_TYPED_UMLAUTS)):
                    known.setdefault(folded(spelling), (meaning, rank))
    return known


def difficulty_of(text: str) -> float | None:
    """Return a difficulty from 0, the first level, to 1, the last. None if the word is unknown."""
    for language in languages().values():
        for step, words in enumerate(language.difficulty):
            if words_in(text) in map(words_in, words):
                return step / (len(language.difficulty) - 1)
    return None


def truth_pair(word: str, language: str) -> tuple[str, str] | None:
    """Return the choices, such as True and False, of which this word is one."""
    if _bare(word) in _PROGRAMS_TRUTHS:
        return words_of(language).truth[0]
    return next((pair for pair in _pairs(language) if _bare(word) in map(folded, pair)), None)


def truths_by_initial(initials: set[str], language: str) -> dict[str, str]:
    """Return the words for initials such as T and F, or nothing unless each is one of a pair."""
    words: dict[str, str] = {}
    for pair in _pairs(language):
        own = {word[0]: word for word in pair}
        if own.keys() <= initials:
            words = own | words
    return words if words.keys() == initials else {}


def _pairs(language: str) -> list[tuple[str, str]]:
    own_first = (words_of(language), *languages().values())
    return [pair for words in own_first for pair in words.truth]


def truth_of(word: str) -> bool | None:
    """Return whether a word says true or false, in any language. None if it says neither."""
    return _truths().get(_bare(word))


def _bare(word: str) -> str:
    return folded(word.rstrip(".!"))


@cache
def _truths() -> dict[str, bool]:
    pairs = (pair for language in languages().values() for pair in language.truth)
    return {folded(word): word == pair[0] for pair in pairs for word in pair}


def has_word(text: str, kind: Literal["open_types", "styles", "emphasis", "pictures"]) -> bool:
    return not _words_of_kind(kind).isdisjoint(words_in(text))


@cache
def _words_of_kind(kind: str) -> set[str]:
    return {folded(word) for language in languages().values() for word in getattr(language, kind)}


def languages_in(text: str) -> Counter[str]:
    """Count the text's words that are common in a known language, by language."""
    words = set(words_in(text))
    return +Counter({code: len(words & common) for code, common in _common_words().items()})


def main_language(texts: Iterable[str]) -> str:
    """Return the known language that most of the texts seem to be in, or ""."""
    found = Counter(next(iter(languages_in(text).most_common(1)), ("",))[0] for text in texts)
    return found.most_common(1)[0][0] if found else ""


@cache
def _common_words() -> dict[str, set[str]]:
    return {code: set(map(folded, words.common)) for code, words in languages().items()}
