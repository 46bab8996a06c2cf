"""Read the list of answers at the end of a typed quiz, and give each question its own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bitcoinlumbus_print.load.banks.forms.text_lines import Line
from bitcoinlumbus_print.load.banks.table import Record

_BARE_KEY = re.compile(r"(\d{1,4})\s*[.):=–-]?\s*\(?([A-Ja-j])\b[).]?[\s,;]*")
# A sign must follow the letter: "1. A fox" is an answer's text.
_KEY_AND_WORDS = re.compile(r"\(?([A-Ja-j])(?:[).:]| ?[-–—]) +(?:[-–—] +)?(.+)")
_BOLD_LETTER = re.compile(r"^\*\*(\(?[A-Ja-j]\b[^*]*)\*\*")
# As between "Lima" and "it lies on the coast".
_BEFORE_REASON = re.compile(r" [-–—] |: |\. |\.$")


class ListedKey(NamedTuple):
    """A question's number, its letter, and any words after that."""

    number: int
    letter: str
    words: str = ""


def without_key_list(lines: list[Line]) -> tuple[list[Line], list[ListedKey]]:
    """Take off a list at the end such as "Answers: 1. B, 2. C", and return its keys."""
    keys: list[ListedKey] = []
    for at in reversed(range(len(lines))):
        if (own := _keys_on(lines[at])) is None:
            break
        keys += own
        if lines[at].kind == "answer":
            is_list = len(keys) == len({key.number for key in keys}) > 1
            return (lines[:at], keys) if is_list else (lines, [])
    return lines, []


def _keys_on(line: Line) -> list[ListedKey] | None:
    """Return a line's keys, or None if it holds anything else."""
    text = line.rest if line.kind == "answer" else line.text
    if line.kind == "number":
        rest = _BOLD_LETTER.sub(r"\1", line.rest)
        text = f"{line.value}. {rest}"
        if _BARE_KEY.sub("", text) and (worded := _KEY_AND_WORDS.fullmatch(rest)):
            return [ListedKey(line.value, worded[1], worded[2])]
    if _BARE_KEY.sub("", text):
        return None
    return [ListedKey(int(number), letter) for number, letter in _BARE_KEY.findall(text)]


def give_listed_keys(
    records: Sequence[Record], numbers: Sequence[int], keys: Sequence[ListedKey]
) -> None:
    """Give each question its key, unless questions were added or removed since the list was."""
    by_number = {key.number: key for key in keys}
    is_aligned = sorted(numbers) == sorted(by_number)
    for record, number in zip(records, numbers, strict=True):
        if is_aligned:
            _give_key(record, by_number[number])
        else:
            record.fault = "a list of answers whose numbers are not just those of the questions"


def _give_key(record: Record, key: ListedKey) -> None:
    """Words that repeat a choice become a part of the key, and must agree. Others explain."""
    if record.cells.get("answer", key.letter).casefold() != key.letter.casefold():
        record.fault = record.fault or "one answer below it, and another in the list at the end"
    choices = {choice.casefold() for choice in record.choices}
    start, *reason = _BEFORE_REASON.split(key.words, maxsplit=1)
    if key.words.casefold() in choices:
        answer, explanation = f"{key.letter}) {key.words}", ""
    elif start and start.casefold() in choices:
        answer, explanation = f"{key.letter}) {start}", "".join(reason)
    else:
        answer, explanation = key.letter, key.words
    if explanation and record.cells.setdefault("explanation", explanation) != explanation:
        record.fault = (
            record.fault or "one explanation below it, and another in the list at the end"
        )
    record.cells["answer"] = answer
