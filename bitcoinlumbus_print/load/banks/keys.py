"""Settle which choice of each question is right. As a rule, a bank's keys share a style."""

import re
from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase

from bitcoinlumbus_print.load.answer_keys import KeyStyle, read_key
from bitcoinlumbus_print.load.banks.question import (
    NO_KEY,
    SEVERAL_RIGHT,
    Notes,
    OptionNeededError,
    Question,
    Remedy,
)
from bitcoinlumbus_print.load.banks.words import truth_of
from bitcoinlumbus_print.load.policy import LENIENT
from bitcoinlumbus_print.model.findings import quoted

_BETWEEN_KEYS = re.compile(r"\s*(?:[,;|/&+\n]|\band\b)\s*")
_RUN_OF_LETTERS = re.compile(r"(?=..)A?B?C?D?E?F?")
# As in "A (liver)" and "b) Paris - it lies on the Seine".
_GLOSSED = re.compile(r"([A-Za-z])(?: \((.+)\)|[).] (.+?) [-–] .+)")
_TRUTH_KEYS = {"T": True, "1": True, "F": False, "0": False}
_MIXED_STYLES = (
    "a key that could mean two choices, as the bank mixes styles of keys. Write all in one style"
)

MEANINGS: dict[KeyStyle, str] = {
    "letter": "letters (A is the first choice)",
    "number": "numbers (1 is the first choice)",
    "index": "indexes (0 is the first choice)",
    "text": "the right choice's own text",
}


def choices_named(key: str, choices: Sequence[str], style: KeyStyle) -> set[int]:
    """Return the filled choices that a key names. In a list such as "A, C", each part must."""

    def named(part: str) -> set[int]:
        places = read_key(part, choices, style, LENIENT)
        if style == "letter" and not places and (glossed := _GLOSSED.fullmatch(part)):
            places = read_key(f"{glossed[1]}) {glossed[2] or glossed[3]}", choices, style, LENIENT)
        if style == "text" and not places:
            places = _by_truth(part, choices)
        return {place for place in places if choices[place]}

    if whole := named(key):
        return whole
    is_run = style == "letter" and _RUN_OF_LETTERS.fullmatch(key)
    parts = list(key) if is_run else _BETWEEN_KEYS.split(key.strip("[]"))
    if style != "text":
        parts = " ".join(parts).split()
    places = [named(part) for part in parts]
    is_list = len(parts) > 1 or style != "text"
    return set().union(*places) if is_list and all(places) else set()


def _by_truth(key: str, choices: Sequence[str]) -> list[int]:
    """Return the place of True or False among those two, for a key such as "T", "wahr" or "0"."""
    truths = {truth_of(choice): place for place, choice in enumerate(choices) if choice}
    if truths.keys() != {True, False} or sum(map(bool, choices)) != len(truths):
        return []
    initials = {choices[place][0].upper(): truth for truth, place in truths.items()}
    meant = (_TRUTH_KEYS | initials).get(key.upper(), truth_of(key))
    return [] if meant is None else [truths[meant]]


def settle_keys(questions: Sequence[Question], given: KeyStyle | None, notes: Notes) -> None:
    """Set each question's `right`, or reject it. Each worksheet must prove its own style."""
    for _, sheet in groupby(questions, lambda question: question.place.unit):
        _settle_sheet(list(sheet), given, notes)


def _settle_sheet(questions: Sequence[Question], given: KeyStyle | None, notes: Notes) -> None:
    keyed = [q for q in questions if q.right is None and q.key and not q.fault]
    open_ones = [question for question in keyed if not question.key_style]
    found = _style_of(open_ones) if open_ones and not given else None
    styles = {question: given or question.key_style or found or "text" for question in keyed}
    strays = {q: own for q in keyed if (own := _stray_key(q, styles[q]))}
    # A true or false is often written out, and says nothing about how the other keys are.
    is_mixed = not given and any(truth_of(question.key) is None for question in strays)
    for question, style in styles.items():
        places = strays.get(question) or choices_named(question.key, question.choices, style)
        if question not in strays:
            notes.add(f"The keys were read as {MEANINGS[style]}.")
        elif truth_of(question.key) is None:
            notes.add(
                "Some keys are in another style, but can mean only one choice", question.place
            )
        if is_mixed and len(places) == 1 and _could_mean(question, style) - places:
            question.reject(_MIXED_STYLES)
        elif len(places) == 1:
            [question.right] = places
            if question.key in question.choices and question.key != question.right_choice:
                notes.add(
                    "Check these: the key was read like the others, but is another choice's text",
                    question.place,
                )
        else:
            question.reject(_key_fault(question, places, style))
    for question in questions:
        _settle_marks(question)


def _stray_key(question: Question, style: KeyStyle) -> set[int]:
    """Return what a key names as a text or a letter, if the bank's own style cannot read it."""
    key, choices = question.key, question.choices
    if choices_named(key, choices, style):
        return set()
    return choices_named(key, choices, "text") or choices_named(key, choices, "letter")


def _could_mean(question: Question, style: KeyStyle) -> set[int]:
    """Return every choice that a key could name, as "C" could name "Vitamin C"."""
    key, choices = question.key, question.choices
    counting: KeyStyle = "index" if style == "index" else "number"
    styles: tuple[KeyStyle, ...] = ("letter", "text", counting)
    places = {place for own in styles for place in choices_named(key, choices, own)}
    holding = {place for place, choice in enumerate(choices) if key in choice.split()}
    if len(key) == 1 and key not in choices and len(holding) == 1:
        places |= holding
    return places


def _key_fault(question: Question, places: set[int], style: KeyStyle) -> str:
    if len({question.choices[place] for place in places}) == 1:
        return "two choices that are the same"
    if places or len(choices_named(question.key, ascii_uppercase, style)) > 1:
        return SEVERAL_RIGHT
    return "a key that names no choice. Write its letter alone"


def _settle_marks(question: Question) -> None:
    """Take a marked choice as the right one, unless the key says otherwise."""
    if len(question.marked) > 1:
        question.reject(SEVERAL_RIGHT)
    elif question.marked and question.right not in (None, *question.marked):
        question.reject("a mark on one choice, and a key that names another")
    elif question.marked:
        [question.right] = question.marked
    elif question.right is None:
        question.reject(NO_KEY)


def _style_of(questions: Sequence[Question]) -> KeyStyle:
    """Return the style that reads most keys, if every style that contradicts it is ruled out."""
    readings = {
        style: {q: places for q in questions if (places := choices_named(q.key, q.choices, style))}
        for style in MEANINGS
    }
    style = max(readings, key=lambda style: len(readings[style]))
    best = readings[style]
    for rival_style, rival in readings.items():
        # A few texts among the keys make the bank a mixed one, whose doubtful rows are left out.
        if rival_style == "text" and 2 * len(rival) <= len(best):
            continue
        disputed = [q for q in rival if q in best and best[q] != rival[q]]
        # A rival is out only if it fails on a key that the best reads, and never the reverse.
        # But where most keys are a choice's text, the few others may be the slips.
        if disputed and (rival_style == "text" or not rival.keys() < best.keys()):
            raise _ambiguous(min(disputed, key=lambda q: len(best[q])))
    read = {*best, *readings["letter"], *readings["text"]}
    if 2 * len(read) <= len(questions):
        unread = next(question for question in questions if question not in read)
        raise OptionNeededError(
            f"Most keys name no choice, such as {quoted(unread.key)} in {unread.place}. If that "
            "is the wrong column, name the right one with --column answer=HEADER. If it holds the "
            "right choice and the others only wrong ones, name each with --column wrong=HEADER.",
            *(
                Remedy(f"To take the keys that are {MEANINGS[style]}", ["--key", style])
                for style, reading in readings.items()
                if reading
            ),
        )
    if style in ("number", "index") and _may_be_answers(questions):
        raise OptionNeededError(
            "The choices are small numbers, and no key is among its own. If the keys are the right "
            "answers and the choices only wrong ones, name each with --column wrong=HEADER.",
            Remedy(f"If the keys are {MEANINGS[style]}", ["--key", style]),
        )
    return style


def _may_be_answers(questions: Sequence[Question]) -> bool:
    """Tell whether numbers that fit as places may be the right answers to sums instead."""
    small = [q for q in questions if all(re.fullmatch(r"\d{0,2}", own) for own in q.choices)]
    return 2 * len(small) > len(questions) > 2 and not any(q.key in q.choices for q in questions)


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
        place=question.place,
    )
