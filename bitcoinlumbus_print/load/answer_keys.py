"""Read an answer key in a given style, and settle a card file's keys, whose styles may be mixed."""

import re
import unicodedata
from collections.abc import Sequence
from string import ascii_uppercase
from typing import Literal

from bitcoinlumbus_print.load.policy import STRICT, Policy
from bitcoinlumbus_print.model.card import LETTERS
from bitcoinlumbus_print.model.findings import FileNotes, Findings, quoted
from bitcoinlumbus_print.model.text import Text

KeyStyle = Literal["letter", "number", "index", "text"]
# For each style that fits a key, the letters that it would mean. A bare A to D is a "capital".
Readings = dict[str, set[str]]

# The group "loose" holds what only a policy with `loose_keys` accepts.
_WORD = r"(?:option|choice|answer)[ _]?"
_LETTER = re.compile(rf"(?P<loose>{_WORD})?\(?(?P<letter>[A-Z])[).:]?", re.IGNORECASE | re.ASCII)
_LETTER_AND_TEXT = re.compile(r"\(?(?P<letter>[A-Za-z])(?:[).:]|(?P<loose> [-–])) ?(?P<text>.+)")
# A column of numbers that has passed through a data tool holds "2.0".
_NUMBER = re.compile(rf"(?:{_WORD})?\(?(\d{{1,2}})(?:[).]|\.0)?", re.IGNORECASE)
_SEVERAL_LETTERS = re.compile(r"[A-D](?: ?(?:[,;/&+]|and) ?[A-D])+", re.IGNORECASE)
_NUMBERS = {"1", "2", "3", "4"}
_READ_AS = {
    "letter": "a letter",
    "number": "a choice's number, counted from 1",
    "text": "a choice's text",
}


def read_key(key: str, choices: Sequence[str], style: KeyStyle, policy: Policy) -> list[int]:
    """Return the places, from 0, of the choices that a key names if it is in this style."""
    loose = policy.loose_keys
    if style in ("number", "index"):
        match = _NUMBER.fullmatch(key) if loose or key in _NUMBERS else None
        first = 1 if style == "number" else 0
        places = [int(match[1]) - first] if match else []
    elif style == "letter":
        # An East Asian keyboard types full-width letters. In a bank, a choice's text comes first.
        plain = key if loose and _by_text(key, choices) else unicodedata.normalize("NFKC", key)
        places = _by_letter(_LETTER.fullmatch(plain), choices, policy)
    else:
        places = _by_text(key, choices)
    # "B) Silver" is a letter. A bank has one style for all keys, so there it is text as well.
    if not places and (style == "letter" or (style == "text" and loose)):
        places = _by_letter(_LETTER_AND_TEXT.fullmatch(key), choices, policy)
    return [place for place in places if 0 <= place < len(choices)]


def _by_letter(key: re.Match[str] | None, choices: Sequence[str], policy: Policy) -> list[int]:
    """Return the place of the key's letter. Any text after the letter has to agree with it."""
    if not key or (key["loose"] and not policy.loose_keys):
        return []
    place, text = ascii_uppercase.index(key["letter"].upper()), key.groupdict().get("text")
    return [place] if not text or place in read_key(text, choices, "text", policy) else []


def _by_text(key: str, choices: Sequence[str]) -> list[int]:
    exact = [place for place, choice in enumerate(choices) if choice == key]
    return exact or [p for p, choice in enumerate(choices) if choice.casefold() == key.casefold()]


def settle_answers(
    keyed: Sequence[tuple[Text, Sequence[str]]], findings: Findings, notes: FileNotes
) -> list[str]:
    """Return the right letter for each key and its choices, or "" where that is not certain."""
    readings = [_readings(key, choices) for key, choices in keyed]
    # With a 0, or without the number of a card's last choice, numbers could be counted from 0.
    telling = [ways for (key, _), ways in zip(keyed, readings, strict=True) if key != "0"]
    shown = {style for ways in telling if len(ways) == 1 for style in ways}
    keys = {str(key) for key, _ in keyed if key}
    names_a_last = any(key == str(len(choices)) for key, choices in keyed)
    numbered = shown == {"number"} and names_a_last and keys <= _NUMBERS
    letters = []
    for (key, choices), ways in zip(keyed, readings, strict=True):
        style = "number" if numbered and key else _style_of(ways, shown)
        meant = ways.get(style, set()) if style else set()
        if style and len(meant) == 1:
            if style == "number" or len(_all_letters(ways)) > 1:
                notes.add(f"key as {style}", _how_read(key, style, ways), key.where)
            letters.append(min(meant))
        else:
            if key:
                findings.add("bad-answer", _fault(key, ways, choices), key.where)
            letters.append("")
    return letters


def _readings(key: str, choices: Sequence[str]) -> Readings:
    ways: Readings = {}
    # A bare capital is never a choice's text, even where the card has no such letter.
    if key in LETTERS[len(choices) :]:
        return ways
    for style in ("letter", "number", "text"):
        if key and (places := read_key(key, choices, style, STRICT)):
            name = "capital" if style == "letter" and key in LETTERS else style
            ways[name] = {LETTERS[place] for place in places}
    return ways


def _all_letters(ways: Readings) -> set[str]:
    return set().union(*ways.values())


def _style_of(ways: Readings, shown: set[str]) -> str | None:
    """Return the style to read a key in. `shown` has those of the file's unambiguous keys."""
    agree = len(_all_letters(ways)) == 1
    if "capital" in ways:
        # Every export writes a capital, so only a file of nothing but texts puts it in doubt.
        return "capital" if agree or shown != {"text"} else None
    if "number" in ways:
        as_text = "text" in ways and "number" not in shown and (agree or bool(shown))
        return "text" if as_text else None
    if agree:
        return next(iter(ways))
    return next((style for style in ways if shown == {style}), None)


def _how_read(key: str, style: str, ways: Readings) -> str:
    """Return the note on a key that could also be read in another way."""
    meant = min(ways[style])
    if style == "capital":
        other = min(_all_letters(ways) - {meant})
        return (
            f"The answer {quoted(key)} is read as the letter {meant}, though it is also the text "
            f'of choice {other}. To leave no doubt, write "{meant})" or "{other})".'
        )
    return (
        f"Going by the file's other answers, {quoted(key)} is read as "
        f"{_READ_AS[style]}: {meant}. If that is wrong, write the letter."
    )


def _fault(key: str, ways: Readings, choices: Sequence[str]) -> str:
    letters, own = sorted(_all_letters(ways)), LETTERS[: len(choices)]
    any_letter = f"{', '.join(own[:-1])} or {own[-1]}"
    if len(letters) > 1:
        remedy = any_letter
        if key in LETTERS:
            remedy = " or ".join(f'"{letter})"' for letter in letters)
        return f"The answer {quoted(key)} could mean {' or '.join(letters)}. Write {remedy}."
    if key == "0" or "number" in ways:
        return (
            f"The answer {quoted(key)} could count from 0 or from 1. Write {any_letter}, or move "
            'the file out of this folder and add it with "import --key number" or "--key index".'
        )
    if _SEVERAL_LETTERS.fullmatch(key):
        return (
            f"The answer {quoted(key)} names several choices, but a player picks one, and the back "
            f"shows one. Reword the card so that one is right, and write {any_letter}."
        )
    if key in LETTERS:
        return (
            f"The answer {quoted(key)} is read as a letter, and names no choice: this card has "
            f"only {len(choices)}. Write {any_letter}."
        )
    return f"The answer {quoted(key)} names no choice. Write {any_letter}."
