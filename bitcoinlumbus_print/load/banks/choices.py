"""Take off the choices what must not print: their letters, and the mark of the right one.

A star or an "A." may be text too, as in "A*" and "A. thaliana". The bank's other rows tell which.
"""

import re
from collections.abc import Sequence
from string import ascii_lowercase

from bitcoinlumbus_print.load.banks.headers import means, read_header
from bitcoinlumbus_print.load.banks.keys import MEANINGS, choices_named
from bitcoinlumbus_print.load.banks.question import MANY_CHOICES, OPEN_QUESTION, Notes, Question
from bitcoinlumbus_print.load.banks.words import truth_of, truth_pair, truths_by_initial
from bitcoinlumbus_print.model.card import FEWEST_CHOICES, MOST_CHOICES

_FILLERS = ("-", "–", "—", "--", "---", "n/a")
_TICKS = "✓✔✅☑"
_TICKED = re.compile(rf"(?:[{_TICKS}]|\[[xX]\]) ?(.+)|(.+?) ?[{_TICKS}]")
_CROSSED = re.compile(r"^(?:[✗✘❌☐]|\[ \]) ?(?=.)|(?<=.) ?[✗✘❌]$")
_REMARKED = re.compile(r"(.+?) ?(?:[(\[]([^()\[\]]+)[)\]]|(?:<-+|←| [-–] ) ?(.+))")
_STARRED = re.compile(r"\*{1,2} ?([^*]+)|([^*]+?) ?\*{1,3}")
_LABELED = re.compile(r"\(?([A-Za-z]|\d(?=\)))(\) ?|[.:] | [-–] )(.+)")


def has_mark(choice: str) -> bool:
    return bool(_without_sure_mark(choice) or _STARRED.fullmatch(choice))


def tidy_choices(questions: Sequence[Question], language: str, notes: Notes) -> None:
    _spell_out_initials(questions, language)
    for question in questions:
        _add_true_and_false(question, language)
        if sum(map(bool, question.choices)) < FEWEST_CHOICES:
            question.reject(OPEN_QUESTION)
    asked = [question for question in questions if any(question.choices)]
    marks_rows = 2 * sum(sum(map(has_mark, q.choices)) == 1 for q in asked) > len(asked)
    bolds_rows = 2 * sum(len(q.bold) == 1 and not q.key for q in asked) > len(asked)
    for question in asked:
        _take_marks(question, notes, stars_are_marks=marks_rows)
        if bolds_rows and question.bold and not question.marked:
            question.marked = question.bold
            notes.add("The choice in bold was taken as the right one", question.place)
    labels_rows = 2 * sum(bool(_labels(q.choices)) for q in asked) > len(asked)
    for question in asked:
        _take_labels(question, dots_are_labels=labels_rows)


def _spell_out_initials(questions: Sequence[Question], language: str) -> None:
    """Write out keys such as V and F, if all the bank's are such and no row has choices."""
    if any(any(question.choices) for question in questions):
        return
    keys = {question.key.upper() for question in questions if question.key}
    initials = {key if truth_of(key) is None else key[0] for key in keys}
    words = truths_by_initial(initials, language)
    for question in questions:
        question.key = words.get(question.key.upper(), question.key)


def _add_true_and_false(question: Question, language: str) -> None:
    """Give a statement whose key is a word such as "false" its two choices."""
    if not any(question.choices) and (pair := truth_pair(question.key, language)):
        question.choices = list(pair)
        question.right = 0 if truth_of(question.key) else 1


def _without_sure_mark(choice: str) -> str:
    """Return a choice without its tick or "(correct)", or "" if it has neither."""
    if ticked := _TICKED.fullmatch(choice):
        return ticked[1] or ticked[2]
    return _without_remark(choice, "right")


def _without_remark(choice: str, meaning: str) -> str:
    """Return a choice without a remark that calls it "right" or "wrong", or "" if it has none."""
    remarked = _REMARKED.fullmatch(choice)
    remark = remarked and (remarked[2] or remarked[3])
    is_mark = remark and read_header(remark).field in ("answer", "wrong") and means(remark, meaning)
    return remarked[1] if remarked and is_mark else ""


def _take_marks(question: Question, notes: Notes, *, stars_are_marks: bool) -> None:
    choices = question.choices
    bare = {at: text for at, own in enumerate(choices) if (text := _without_sure_mark(own))}
    starred = {
        at: m[m.lastindex or 0] for at, own in enumerate(choices) if (m := _STARRED.fullmatch(own))
    }
    if bare:
        choices[:] = [_CROSSED.sub("", choice) for choice in choices]
    elif stars_are_marks and len(starred) < sum(map(bool, choices)):
        bare = starred
    elif len(starred) == 1 and _is_keyed(question, starred):
        question.reject("a star on the right choice, which may be a mark or a part of it")
    if bare or question.marked:
        choices[:] = [_without_remark(choice, "wrong") or choice for choice in choices]
    for place, text in bare.items():
        question.key = text if question.key == choices[place] else question.key
        choices[place] = text
        question.marked.add(place)
        notes.add("A mark showed the right choice, and does not print", question.place)


def _is_keyed(question: Question, starred: dict[int, str]) -> bool:
    """Tell whether the key may name the starred choice by its place."""
    styles = (style for style in MEANINGS if style != "text")
    places = (choices_named(question.key, question.choices, style) for style in styles)
    return question.right in starred or any(own & starred.keys() for own in places)


def _labels(choices: Sequence[str]) -> dict[int, re.Match[str]]:
    """Return each filled choice by the place that its label gives it, if all have a label."""
    matches = [_LABELED.fullmatch(choice) for choice in choices if choice]
    if not all(matches):
        return {}
    by_place = {
        int(match[1]) - 1 if match[1].isdigit() else ascii_lowercase.index(match[1].lower()): match
        for match in matches
        if match
    }
    return by_place if sorted(by_place) == list(range(len(matches))) else {}


def _take_labels(question: Question, *, dots_are_labels: bool) -> None:
    """Remove the letters from "A) Gold", "B) Tin" and so on: a card prints its own."""
    if not (labels := _labels(question.choices)):
        return
    filled = [place for place, choice in enumerate(question.choices) if choice]
    is_in_order = list(labels) == filled
    is_keyed_by_text = bool(question.key) and question.key in question.choices
    if not is_in_order and question.key and not is_keyed_by_text:
        question.reject("choices with letters of their own in another order, so the key is unclear")
    if not (dots_are_labels or all(")" in match[2] for match in labels.values())):
        return
    moved = dict(zip(filled, labels, strict=True))
    if is_keyed_by_text:
        question.right = question.choices.index(question.key)
    if question.right in moved:
        question.right = moved[question.right]
    question.marked = {moved[place] for place in question.marked if place in moved}
    question.choices = [labels[place][3] for place in sorted(labels)]
    # A right choice that was given first has found its own place again.
    question.ordered = question.ordered or not is_in_order


def drop_empty_choices(question: Question) -> None:
    """Keep the filled choices, if a card can hold them. The key must be settled already."""
    filled = [place for place, choice in enumerate(question.choices) if choice]
    while len(filled) > FEWEST_CHOICES and _is_filler(question, filled[-1]):
        filled.pop()
    if len(filled) > MOST_CHOICES:
        question.reject(MANY_CHOICES)
    elif question.right not in filled:
        question.reject("a right choice that is empty")
    else:
        question.has_moved_up = filled != list(range(len(filled)))
        question.right = filled.index(question.right)
        question.choices = [question.choices[place] for place in filled]


def _is_filler(question: Question, place: int) -> bool:
    """Tell whether a choice only fills its cell. Among signs, a dash is a choice."""
    has_words = any(sign.isalnum() for sign in question.choices[0])
    return place != question.right and question.choices[place].lower() in _FILLERS and has_words
