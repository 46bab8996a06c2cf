"""Settle which choice of each question is right. All of a bank's keys are read in one style."""

import re
from collections.abc import Sequence
from string import ascii_uppercase

from bitcoinlumbus_print.load.answer_keys import KeyStyle, read_key
from bitcoinlumbus_print.load.banks.question import Notes, OptionNeededError, Question, Remedy
from bitcoinlumbus_print.load.policy import LENIENT
from bitcoinlumbus_print.model.findings import quoted

_BETWEEN_KEYS = re.compile(r"\s*(?:[,;|/&+]|\band\b)\s*")
_RUN_OF_LETTERS = re.compile(r"(?=..)A?B?C?D?E?F?")

MEANINGS: dict[KeyStyle, str] = {
    "letter": "letters (A is the first choice)",
    "number": "numbers (1 is the first choice)",
    "index": "indexes (0 is the first choice)",
    "text": "the right choice's own text",
}


def choices_named(key: str, choices: Sequence[str], style: KeyStyle) -> set[int]:
    """Return the filled choices that a key names. In a list such as "A, C", each part must."""

    def named(part: str) -> set[int]:
        return {place for place in read_key(part, choices, style, LENIENT) if choices[place]}

    if whole := named(key):
        return whole
    is_run = style == "letter" and _RUN_OF_LETTERS.fullmatch(key)
    parts = list(key) if is_run else _BETWEEN_KEYS.split(key.strip("[]"))
    if style != "text":
        parts = " ".join(parts).split()
    places = [named(part) for part in parts]
    is_list = len(parts) > 1 or style != "text"
    return set().union(*places) if is_list and all(places) else set()


def settle_keys(questions: Sequence[Question], given: KeyStyle | None, notes: Notes) -> None:
    """Set each question's `right`, or reject it."""
    keyed = [q for q in questions if q.right is None and q.key and not q.fault]
    open_ones = [question for question in keyed if not question.key_style]
    found = _style_of(open_ones) if open_ones and not given else None
    for question in keyed:
        style = given or question.key_style or found
        assert style
        notes.add(f"The keys were read as {MEANINGS[style]}.")
        places = choices_named(question.key, question.choices, style)
        if len(places) == 1:
            [question.right] = places
        elif len({question.choices[place] for place in places}) == 1:
            question.reject("two choices that are the same")
        elif places or len(choices_named(question.key, ascii_uppercase, style)) > 1:
            question.reject("several right answers")
        else:
            question.reject("a key that names no choice")
    for question in questions:
        if question.right is None:
            question.reject("no right answer is given")


def _style_of(questions: Sequence[Question]) -> KeyStyle:
    """Return the style that reads most keys, if every style that contradicts it is ruled out."""
    readings = {
        style: {q: places for q in questions if (places := choices_named(q.key, q.choices, style))}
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
        if places := choices_named(question.key, question.choices, style):
            answer = " and ".join(quoted(question.choices[place]) for place in sorted(places))
            remedies.append(Remedy(f"If it is {answer}, the keys are {meaning}", ["--key", style]))
    return OptionNeededError(
        f"The keys can be read in more than one way. In {question.place} the key is "
        f"{quoted(question.key)}. What is the right answer to {quoted(question.text, 120)}",
        *remedies,
    )
