"""Read the list of answers at the end of a typed quiz, and give each question its own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bitcoinlumbus_print.load.banks.forms.text_bounds import is_no_sentence
from bitcoinlumbus_print.load.banks.forms.text_lines import Line
from bitcoinlumbus_print.load.banks.headers import read_header
from bitcoinlumbus_print.load.banks.question import SEVERAL_RIGHT
from bitcoinlumbus_print.load.banks.references import holds_letter
from bitcoinlumbus_print.load.banks.table import Record
from bitcoinlumbus_print.load.banks.words import words_in

_BARE_KEY = re.compile(r"(\d{1,4})\s*[.):=–-]?\s*\(?([A-Ja-j])\b[).]?[\s,;]*")
# A sign must follow the letter: "1. A fox" is an answer's text.
_KEY_AND_WORDS = re.compile(r"\(?([A-Ja-j])(?:(?:[).:]| ?[-–—]) +(?:[-–—] +)?(.+)| \((.+)\))")
_BOLD_LETTER = re.compile(r"^\*\*(\(?[A-Ja-j]\b[^*]*)\*\*")
# As between "Lima" and "it lies on the coast".
_BEFORE_REASON = re.compile(r" [-–—] |: |\. |\.$")
_LONGEST_ASIDE = 2
_TWO_EXPLANATIONS = "one explanation below it, and another in the list at the end"


class ListedKey(NamedTuple):
    """A question's number, its letter, any words after that, and an explanation below it."""

    number: int
    letter: str
    words: str = ""
    explanation: str = ""


def without_key_list(lines: list[Line]) -> tuple[list[Line], list[ListedKey]]:
    """Take off a list at the end such as "Answers: 1. B, 2. C", and return its keys."""
    start = max((at for at, line in enumerate(lines) if _heads_answers(line)), default=len(lines))
    keys: list[ListedKey] = []
    rest: list[Line] = []
    for at, line in enumerate(lines[start:], start):
        if (own := _keys_on(line)) is not None:
            keys += own
        elif keys and line.kind == "explanation" and not keys[-1].explanation:
            keys[-1] = keys[-1]._replace(explanation=line.rest)
        elif at > start:
            rest = lines[at:]
            break
    # A farewell may follow. It stays among the lines, to be named as no question's.
    ends_clearly = not rest or (rest[0].after_gap and not any(line.kind for line in rest))
    is_list = len(keys) == len({key.number for key in keys}) > 1
    return (lines[:start] + rest, keys) if is_list and ends_clearly else (lines, [])


def _heads_answers(line: Line) -> bool:
    """Tell whether a line is one such as "Answer key" or "Answers and explanations"."""
    first = "".join(words_in(line.text)[:1])
    is_heading = not line.kind and is_no_sentence(line) and read_header(first).field == "answer"
    return is_heading or line.kind == "answer"


def _keys_on(line: Line) -> list[ListedKey] | None:
    """Return a line's keys, or None if it holds anything else."""
    text = line.rest if line.kind == "answer" else line.text
    if line.kind == "number":
        rest = _BOLD_LETTER.sub(r"\1", line.rest)
        text = f"{line.value}. {rest}"
        if _BARE_KEY.sub("", text) and (worded := _KEY_AND_WORDS.fullmatch(rest)):
            return [ListedKey(line.value, worded[1], worded[2] or worded[3])]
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
    named, explanation = _choice_and_reason(key, record.choices)
    record.cells["answer"] = f"{key.letter}) {named}" if named else key.letter
    if _adds_an_answer(explanation, record.choices):
        record.fault = record.fault or SEVERAL_RIGHT
    explanation = f"{explanation} {key.explanation}".strip()
    if explanation and record.cells.setdefault("explanation", explanation) != explanation:
        record.fault = record.fault or _TWO_EXPLANATIONS


def _adds_an_answer(words: str, choices: Sequence[str]) -> bool:
    """Tell whether words such as "or C" name a choice, and are no sentence that explains."""
    is_sentence = not words[:1].islower() and len(words.split()) > _LONGEST_ASIDE
    names_one = holds_letter(words) or any(own and own in words for own in choices)
    return names_one and not is_sentence


def _choice_and_reason(key: ListedKey, choices: Sequence[str]) -> tuple[str, str]:
    """Return the choice that a key's words start with, if any, and those of them that explain."""
    known = {choice.casefold() for choice in choices if choice}
    if key.words.casefold() in known:
        return key.words, ""
    start, *reason = _BEFORE_REASON.split(key.words, maxsplit=1)
    if start.casefold() in known:
        return start, "".join(reason)
    # As in "Lima is on the coast."
    subjects = (choice for choice in choices if key.words.startswith(f"{choice} "))
    return max(subjects, key=len, default=""), key.words
