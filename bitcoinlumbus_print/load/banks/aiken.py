"""Read Moodle's Aiken text: a question, its choices as "A." or "A)", then "ANSWER: B"."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from bitcoinlumbus_print.load.banks.question import Notes, Place, Question
from bitcoinlumbus_print.load.banks.wording import tidy_question

_CHOICE = re.compile(r"([A-Za-z])(?:\)\s*|\.\s+|\.$)(.*)")
_ANSWER = re.compile(r"ANSWER\s*:\s*(.*)", re.IGNORECASE)
_EXPLANATION = re.compile(r"(?:EXPLANATION|FEEDBACK)\s*:\s*(.*)", re.IGNORECASE)
_NUMBERING = re.compile(r"^\d{1,4}[.)]\s+")


def is_aiken(text: str) -> bool:
    lines = [line.strip() for line in text.split("\n")]
    return any(map(_ANSWER.fullmatch, lines)) and any(map(_CHOICE.fullmatch, lines))


def read_aiken(text: str, notes: Notes) -> list[Question]:
    questions: list[Question] = []
    for number, line, after_gap, following in _lines(text):
        last = questions[-1] if questions else None
        unanswered = last if last and not last.key else None
        # "A. Lincoln said what?" is a question if the real first choice comes next.
        choice = None if _is_choice_a(line) and _is_choice_a(following) else _CHOICE.fullmatch(line)
        if last and (explanation := _EXPLANATION.fullmatch(line)):
            last.explanation = explanation[1]
        elif unanswered and (answer := _ANSWER.fullmatch(line)):
            unanswered.key = answer[1]
        elif unanswered and choice and (unanswered.choices or _is_choice_a(line)):
            if ascii_uppercase.index(choice[1].upper()) != len(unanswered.choices):
                unanswered.reject("choices that are not lettered A, B, C, D in order")
            unanswered.choices.append(choice[2])
        elif last and not after_gap and _continues(last, following):
            _add_line(last, line)
        else:
            place, wording = Place("line", number), _NUMBERING.sub("", line)
            questions.append(Question(place=place, text=wording, key_style="letter"))
    for question in questions:
        tidy_question(question, notes)
    return questions


def _lines(text: str) -> Iterator[tuple[int, str, bool, str]]:
    """Yield each filled line's number and text, whether a gap is above it, and the next text."""
    filled = [(n, line.strip()) for n, line in enumerate(text.split("\n"), 1) if line.strip()]
    padded = [(0, ""), *filled, (0, "")]
    for (above, _), (number, line), (_, following) in zip(padded, filled, padded[2:], strict=False):
        yield number, line, number > above + 1, following


def _is_choice_a(line: str) -> bool:
    return bool(_CHOICE.fullmatch(line)) and line[0] in "Aa"


def _continues(question: Question, following: str) -> bool:
    if question.key:
        return bool(question.explanation) and not _is_choice_a(following)
    return not (question.choices and _is_choice_a(following))


def _add_line(question: Question, line: str) -> None:
    if question.key:
        question.explanation += f"\n{line}"
    elif question.choices:
        question.choices[-1] += f"\n{line}"
    else:
        question.text += f"\n{line}"
