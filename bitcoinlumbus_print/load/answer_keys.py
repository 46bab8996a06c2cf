"""The answer keys of one file in, letters out. How keys are written is settled for all at once."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from bitcoinlumbus_print.load.file_notes import FileNotes
from bitcoinlumbus_print.model.card import LETTERS
from bitcoinlumbus_print.model.findings import Findings, quoted
from bitcoinlumbus_print.model.text import Text

Style = Literal["capital", "letter", "number", "text"]
# For each way of writing keys in which this key makes sense, the letters that it would mean.
Readings = dict[Style, set[str]]

_LETTER = re.compile(r"\(?([A-D])[).:]?", re.IGNORECASE)
_LETTER_AND_TEXT = re.compile(r"\(?([A-D])[).:] ?(.+)", re.IGNORECASE)
_NUMBERS = {str(number): letter for number, letter in enumerate(LETTERS, 1)}
_READ_AS: dict[Style, str] = {
    "capital": "a letter",
    "letter": "a letter",
    "number": "a choice's number, counted from 1",
    "text": "a choice's text",
}


def settle_answers(
    keyed: Sequence[tuple[Text, Sequence[str]]], findings: Findings, notes: FileNotes
) -> list[str]:
    """For each key and its choices, the right letter; empty where that is not certain."""
    readings = [_readings(key, choices) for key, choices in keyed]
    # With a 0, or without a 4, numbers could be counted from 0.
    telling = [ways for (key, _), ways in zip(keyed, readings, strict=True) if key != "0"]
    shown = {style for ways in telling if len(ways) == 1 for style in ways}
    keys = {str(key) for key, _ in keyed if key}
    numbered = shown == {"number"} and "4" in keys and keys <= _NUMBERS.keys()
    letters = []
    for (key, _), ways in zip(keyed, readings, strict=True):
        style = "number" if numbered and key else _style_of(ways, shown)
        meant = ways[style] if style else set()
        if style and len(meant) == 1:
            if style == "number" or (style != "capital" and len(_all_letters(ways)) > 1):
                message = (
                    f"Going by the file's other answers, {quoted(key)} is read as "
                    f"{_READ_AS[style]}: {min(meant)}. If that is wrong, write the letter."
                )
                notes.add(f"key as {style}", message, key.where)
            letters.append(min(meant))
        else:
            if key:
                findings.add("bad-answer", _fault(key, ways), key.where)
            letters.append("")
    return letters


def _readings(key: str, choices: Sequence[str]) -> Readings:
    def letters_of(text: str) -> set[str]:
        pairs = list(zip(LETTERS, choices, strict=True))
        return {letter for letter, choice in pairs if choice == text} or {
            letter for letter, choice in pairs if choice.casefold() == text.casefold()
        }

    if not key:
        return {}
    ways: Readings = {}
    if key in LETTERS:
        ways["capital"] = {str(key)}
    elif key in _NUMBERS:
        ways["number"] = {_NUMBERS[key]}
    elif (match := _LETTER.fullmatch(unicodedata.normalize("NFKC", key))) or (
        (match := _LETTER_AND_TEXT.fullmatch(key)) and match[1].upper() in letters_of(match[2])
    ):
        ways["letter"] = {match[1].upper()}
    if named := letters_of(key):
        ways["text"] = named
    return ways


def _all_letters(ways: Readings) -> set[str]:
    return set().union(*ways.values())


def _style_of(ways: Readings, shown: set[Style]) -> Style | None:
    """`shown` holds the styles of the file's keys that can be read in one way only."""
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


def _fault(key: str, ways: Readings) -> str:
    letters = sorted(_all_letters(ways))
    if len(letters) > 1:
        remedy = "A, B, C or D"
        if key in LETTERS:
            remedy = " or ".join(f'"{letter})"' for letter in letters)
        return f"The answer {quoted(key)} could mean {' or '.join(letters)}. Write {remedy}."
    if key == "0" or key in _NUMBERS:
        return (
            f"The answer {quoted(key)} could count from 0 or from 1. Write A, B, C or D, or move "
            'the file out of this folder and add it with "import --key number" or "--key index".'
        )
    return f"The answer {quoted(key)} names no choice. Write A, B, C or D."
