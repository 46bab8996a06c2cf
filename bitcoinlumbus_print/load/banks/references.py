"""Find how a text refers to choices by their letters or places, in the languages of words.yaml."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from bitcoinlumbus_print.load.banks.words import folded, header_words, languages

_TOKEN = re.compile(r"[^\W_]+|[,;.!?]")
_LETTERS, _DIGITS = "abcd", "1234"
# As in B-tree, C++, C#, d'Artagnan, R&D, °C and a.m.
_GLUED_AFTER = re.compile(r"[-'’.&]\w|[+#]")
_GLUED_BEFORE = re.compile(r"\w[-'’.&]|.?°")
# As in "B i C" and "A ve B", whatever the language.
_TWO_LETTERS = re.compile(
    r"(?<![\w'’-])([A-D])\)?(?: ?[,&+] ?| \w{1,4} |[^\x00-\x7f])\(?(?!\1)[A-D](?![\w'’+#-])"
)
_CACHED_WORDS = 50_000


class Token(NamedTuple):
    """A word's `kind`, and the `place` from 0 of the choice that it could name."""

    kind: str
    place: int | None = None


class Claim(NamedTuple):
    """That the choice at `place` is right or wrong. `is_right` is None if it is merely named."""

    place: int | None
    is_right: bool | None
    # Whether it is said of the answer, and not of the statement that the choice makes.
    is_on_answer: bool = False


def tokens_of(text: str) -> list[Token]:
    words = list(_TOKEN.finditer(text))
    tokens = [_token(folded(word[0])) for word in words]
    for at, word in enumerate(words):
        if tokens[at].kind in ("letter", "digit") and not _stands_alone(
            word, tokens[at + 1 : at + 2]
        ):
            tokens[at] = Token("small" if word[0] in "aA" else "content")
    return tokens


def _stands_alone(word: re.Match[str], following: list[Token]) -> bool:
    """Tell whether a letter is no part of a word, and no article."""
    text, start = word.string, word.start()
    if _GLUED_AFTER.match(text, word.end()) or _GLUED_BEFORE.fullmatch(
        text[max(0, start - 2) : start]
    ):
        return False
    if word[0] not in "aA" or not text[word.end() :].startswith(" "):
        return True
    starts_sentence = text[:start].rstrip()[-1:] in ("", ".", "!", "?", ":")
    is_capital_within = word[0] == "A" and not starts_sentence
    return is_capital_within or [own.kind for own in following] in (["small"], ["letter"], ["not"])


@lru_cache(_CACHED_WORDS)
def _token(word: str) -> Token:
    if word in ",;.!?":
        return Token("stop")
    for kind, labels in (("letter", _LETTERS), ("digit", _DIGITS)):
        if len(word) == 1 and word in labels:
            return Token(kind, labels.index(word))
    for token, pattern in _order_words().items():
        if pattern.fullmatch(word):
            return token
    meaning = header_words().get(word, ("",))[0]
    return Token(
        meaning if meaning in ("answer", "choice", "solution", "right", "wrong") else "content"
    )


@cache
def _order_words() -> dict[Token, re.Pattern[str]]:
    lists: dict[Token, list[str]] = {}
    for order in (language.order for language in languages().values()):
        named = {Token("place", place): words for place, words in enumerate(order.ordinals)}
        named |= {
            Token("place"): order.places,
            Token("above"): order.above,
            Token("all"): order.all,
        }
        named |= {Token("not"): order.negation, Token("small"): order.small}
        for token, words in named.items():
            lists.setdefault(token, []).extend(folded(word).replace("*", r"\w*") for word in words)
    return {token: re.compile("|".join(words)) for token, words in lists.items()}


def _kinds(text: str) -> set[str]:
    return {token.kind for token in tokens_of(text)} - {"stop"}


def may_refer(text: str) -> bool:
    """Tell whether a text holds anything at all by which it could name a choice."""
    return bool(_kinds(text) & {"letter", "place", "above"}) or bool(claims_in(text))


def holds_letter(text: str) -> bool:
    return "letter" in _kinds(text)


def labels_in(text: str) -> set[int | None]:
    """Return the places that a text's letters and ordinals would name, as "Vitamin C" the third."""
    return {token.place for token in tokens_of(text) if token.kind in ("letter", "place")}


def is_negative(question: str) -> bool:
    """Tell whether a question may ask for the choice that is false."""
    return bool(_kinds(question) & {"wrong", "not"})


def points_at_the_rest(choice: str) -> bool:
    """Tell whether a choice is one such as "All of the above", which has to come last."""
    kinds = _kinds(choice)
    is_bare = "content" not in kinds and bool(kinds & {"all", "above"})
    return is_bare or kinds >= {"all", "above"}


def places_named(choice: str) -> set[int | None]:
    """Return the places that a choice such as "Both A and B" or "The last two" names.

    None stands for a place that is not known, and an empty set for a choice that names none.
    """
    tokens = [token for token in tokens_of(choice) if token.kind != "stop"]
    named = [token for token in tokens if token.kind in ("letter", "digit", "place")]
    if any(token.kind == "content" for token in tokens):
        return {None} if _TWO_LETTERS.search(choice) or claims_in(choice) else set()
    is_a_number = all(token.kind == "digit" for token in tokens)
    if len(tokens) == 1 or is_a_number:
        return set()
    return {None if token.kind == "place" else token.place for token in named}


def claims_in(text: str) -> list[Claim]:
    """Return what phrases such as "Answer A is right" and "the second option" say of choices."""
    runs = groupby(tokens_of(text), lambda token: token.kind in ("content", "stop"))
    return [claim for is_gap, run in runs if not is_gap for claim in _claims(list(run))]


def _claims(run: list[Token]) -> Iterator[Claim]:
    """Yield the claims of one run of words that have no content of their own."""
    kinds = [token.kind for token in run]
    named = [token for at, token in enumerate(run) if _names_a_choice(kinds, at)]
    is_denied = ("wrong" in kinds) != ("not" in kinds)
    is_judged = bool({"right", "wrong"} & set(kinds))
    is_on_answer = bool({"answer", "solution"} & set(kinds))
    # "The answer is B" judges B, but "answer B" only names it.
    if named and run[-1] is named[-1] and kinds[-2:-1] == ["small"]:
        is_judged = is_judged or is_on_answer
    for token in named:
        is_clear = is_judged and len(named) == 1 and not {"right", "wrong"} <= set(kinds)
        yield Claim(token.place, not is_denied if is_clear else None, is_on_answer)


def _names_a_choice(kinds: list[str], at: int) -> bool:
    beside = set(kinds[max(0, at - 1) : at + 2])
    if kinds[at] == "letter":
        return bool({"answer", "choice", "solution", "right", "wrong"} & set(kinds))
    if kinds[at] == "digit":
        return kinds[max(0, at - 1)] == "choice"
    is_judged = "small" in kinds[at:][1:2] and kinds[-1] in ("right", "wrong")
    return kinds[at] == "place" and (bool(beside & {"answer", "choice"}) or is_judged)
