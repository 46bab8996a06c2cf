"""Which choice is right. How keys are written is settled once, by all of a bank's keys."""

import re
from collections.abc import Callable, Sequence
from string import ascii_uppercase

from bitcoinlumbus_print.load.banks.question import (
    KeyStyle,
    Notes,
    OptionNeededError,
    Question,
    Remedy,
)
from bitcoinlumbus_print.model.findings import quoted

_WORD = r"(?:(?:option|choice|answer)[ _]?)?"
_LETTER = re.compile(rf"{_WORD}\(?([A-Z])[).:]?", re.IGNORECASE | re.ASCII)
_LETTER_AND_TEXT = re.compile(r"\(?([A-Z])(?:[).:]| [-–]) ?(.+)", re.IGNORECASE | re.ASCII)
# A column of numbers that has passed through a data tool holds "2.0".
_NUMBER = re.compile(rf"{_WORD}\(?(\d{{1,2}})(?:[).]|\.0)?", re.IGNORECASE)
_BETWEEN_KEYS = re.compile(r"\s*(?:[,;|/&+]|\band\b)\s*")
_RUN_OF_LETTERS = re.compile(r"(?=..)A?B?C?D?E?F?")

MEANINGS: dict[KeyStyle, str] = {
    "letter": "letters (A is the first choice)",
    "number": "numbers (1 is the first choice)",
    "index": "indexes (0 is the first choice)",
    "text": "the right choice's own text",
}

Places = frozenset[int]


def _by_letter(key: str, choices: Sequence[str]) -> list[int]:
    if match := _LETTER.fullmatch(key):
        return [ascii_uppercase.index(match[1].upper())]
    return _by_letter_and_text(key, choices)


def _by_letter_and_text(key: str, choices: Sequence[str]) -> list[int]:
    """As in "B) Silver", where the two have to agree."""
    if match := _LETTER_AND_TEXT.fullmatch(key):
        place = ascii_uppercase.index(match[1].upper())
        return [place] if place in _by_text(match[2], choices) else []
    return []


def _by_index(key: str, _choices: Sequence[str]) -> list[int]:
    return [int(match[1])] if (match := _NUMBER.fullmatch(key)) else []


def _by_number(key: str, choices: Sequence[str]) -> list[int]:
    return [place - 1 for place in _by_index(key, choices)]


def _by_text(key: str, choices: Sequence[str]) -> list[int]:
    exact = [place for place, choice in enumerate(choices) if choice == key]
    alike = [place for place, choice in enumerate(choices) if choice.casefold() == key.casefold()]
    return exact or alike or _by_letter_and_text(key, choices)


_READERS: dict[KeyStyle, Callable[[str, Sequence[str]], list[int]]] = {
    "letter": _by_letter,
    "number": _by_number,
    "index": _by_index,
    "text": _by_text,
}


def read_key(key: str, choices: Sequence[str], style: KeyStyle) -> Places:
    """The choices that the key names: none, unless every part of it names one."""

    def named(part: str) -> list[int]:
        places = _READERS[style](part, choices)
        return [place for place in places if 0 <= place < len(choices) and choices[place]]

    if whole := named(key):
        return frozenset(whole)
    is_run = style == "letter" and _RUN_OF_LETTERS.fullmatch(key)
    parts = list(key) if is_run else _BETWEEN_KEYS.split(key.strip("[]"))
    if style != "text":
        parts = " ".join(parts).split()
    places = [named(part) for part in parts]
    if len(parts) < (2 if style == "text" else 1) or not all(places):
        return frozenset()
    return frozenset(place for own in places for place in own)


def settle_keys(questions: Sequence[Question], given: KeyStyle | None, notes: Notes) -> None:
    """Set each question's `right`, or reject it."""
    keyed = [q for q in questions if q.right is None and q.key and not q.fault]
    open_ones = [question for question in keyed if not question.key_style]
    found = _style_of(open_ones) if open_ones and not given else None
    for question in keyed:
        style = given or question.key_style or found
        assert style
        notes.add(f"The keys were read as {MEANINGS[style]}.")
        places = read_key(question.key, question.choices, style)
        if len(places) == 1:
            [question.right] = places
        elif len({question.choices[place] for place in places}) == 1:
            question.reject("two choices that are the same")
        elif places or len(read_key(question.key, ascii_uppercase, style)) > 1:
            question.reject("several right answers")
        else:
            question.reject("a key that names no choice")
    for question in questions:
        if question.right is None:
            question.reject("no right answer is given")


def _style_of(questions: Sequence[Question]) -> KeyStyle:
    """The style that reads most keys, if every style that contradicts it is ruled out."""
    readings = {
        style: {q: places for q in questions if (places := read_key(q.key, q.choices, style))}
        for style in MEANINGS
    }
    style = max(readings, key=lambda style: len(readings[style]))
    best = readings[style]
    for rival in readings.values():
        disputed = [q for q in rival if q in best and best[q] != rival[q]]
        # A rival is out only if it fails on a key that the best reads, and never the reverse.
        if disputed and not rival.keys() < best.keys():
            raise _ambiguous(min(disputed, key=lambda q: len(best[q])))
    if 2 * len(best) <= len(questions):
        unread = next(question for question in questions if question not in best)
        raise OptionNeededError(
            f"Most keys name no choice, such as {quoted(unread.key)} in {unread.place}. If that "
            "is the wrong column, name the right one with --column answer=HEADER.",
            *(
                Remedy(f"To take the keys that are {MEANINGS[style]}", ["--key", style])
                for style, read in readings.items()
                if read
            ),
        )
    return style


def _ambiguous(question: Question) -> OptionNeededError:
    remedies = []
    for style, meaning in MEANINGS.items():
        if places := read_key(question.key, question.choices, style):
            answer = " and ".join(quoted(question.choices[place]) for place in sorted(places))
            remedies.append(Remedy(f"If it is {answer}, the keys are {meaning}", ["--key", style]))
    return OptionNeededError(
        f"The keys can be read in more than one way. In {question.place} the key is "
        f"{quoted(question.key)}. What is the right answer to {quoted(question.text, 120)}",
        *remedies,
    )
