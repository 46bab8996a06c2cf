"""Find line breaks and hyphenation points."""

import re
from functools import cache
from typing import TYPE_CHECKING

from bitcoinlumbus_print.model import icu

if TYPE_CHECKING:
    from pyphen import Pyphen

SOFT_HYPHEN = "\xad"
_ADDRESS = re.compile(r"://|\w@\w|[a-z0-9]{2}\.[a-z]{2,}\b", re.ASCII)
_LONG_TOKEN = re.compile("[0-9A-Za-z]{16,}")
_HEXADECIMAL = re.compile("(0x)?[0-9A-Fa-f]+")
_LONGEST_READABLE_NUMBER = 20
# Unicode allows a break in each of these, but a reader would stumble.
_KEPT_WHOLE = re.compile(
    r"""(?<!\w)\w?[-–/]+(?=\w)  # e-mail, A–D, --draft
      | [-–/](?=\w(?!\w))       # km/h
      | (?<=\d)[–/](?=\d)       # 2009–2012""",
    re.VERBOSE,
)
# Most text is so plain that the rules come down to its spaces, which are quicker to find.
_WORDS_AND_SPACES = re.compile(r"(?:[A-Za-z0-9]++[.,:;?!]?+(?: |\Z))++")
_UP_TO_A_SPACE = re.compile("[^ ]+ ?")
_JOINT = re.compile(r"[-–/?!]\S")
_ASCII_CHUNK = re.compile("[!-~]+")
_LETTERS = re.compile(r"[^\W\d_]{6,}")
_SHORTEST_SYLLABLE = 3
_LONGEST_WORD = 100


def pieces(text: str, language: str) -> list[str]:
    """Cut the text wherever a line may end. Spaces stay with the piece before them."""
    if _WORDS_AND_SPACES.fullmatch(text):
        return _UP_TO_A_SPACE.findall(text)
    found = icu.line_pieces(text, language.partition("-")[0])
    if not _JOINT.search(text):
        return found
    barred = {joint.end() for joint in _KEPT_WHOLE.finditer(text)}
    if _ADDRESS.search(text):
        for chunk in _ASCII_CHUNK.finditer(text):
            if _ADDRESS.search(chunk[0]):
                barred.update(range(chunk.start() + 1, chunk.end()))
    kept: list[str] = []
    start = 0
    for piece in found:
        kept.append(kept.pop() + piece if start in barred else piece)
        start += len(piece)
    return kept


def is_code(word: str) -> bool:
    """Return whether the word is a hash, a key, an address or a very long number."""
    if not any(char.isalpha() for char in word):
        return len(word) > _LONGEST_READABLE_NUMBER
    return bool(_ADDRESS.search(word)) or any(
        _HEXADECIMAL.fullmatch(token) or len(re.findall("[0-9]+", token)) > 1
        for token in _LONG_TOKEN.findall(word)
    )


def hyphenation_points(word: str, language: str) -> list[int]:
    """Return the positions at which the word may be hyphenated.

    There are none in scripts without capitals, or in names such as OP_RETURN or scriptPubKey.
    """
    if len(word) > _LONGEST_WORD or "_" in word or is_code(word):
        return []
    return [
        letters.start() + point
        for letters in _LETTERS.finditer(word)
        if (letters[0][1:].islower() or letters[0].isupper()) and (patterns := _patterns(language))
        for point in patterns.positions(letters[0])
        # A point with data would change the spelling.
        if not point.data
    ]


@cache
def _patterns(language: str) -> "Pyphen | None":
    """Load a language's hyphenation patterns on first use: German ones take most of a second."""
    import pyphen

    main_dialect = "en-US" if language == "en" else f"{language}-{language}"
    name = pyphen.language_fallback(main_dialect)
    if name is None:
        return None
    return pyphen.Pyphen(lang=name, left=_SHORTEST_SYLLABLE, right=_SHORTEST_SYLLABLE)
